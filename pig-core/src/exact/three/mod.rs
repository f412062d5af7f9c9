//! Exact answers for three players, under rules without wipes.
//!
//! No score falls, so each triple of scores depends only on higher ones and on itself, through busts.

mod equilibrium;
mod race;
mod response;

pub(crate) use self::equilibrium::Equilibrium;
pub(crate) use self::race::race;
pub use self::response::race_exploitability;
use crate::Result;

/// A list in playing order, as each of the three players sees it.
#[inline]
fn rotations<T: Copy>([a, b, c]: [T; 3]) -> [[T; 3]; 3] {
    [[a, b, c], [b, c, a], [c, a, b]]
}

/// The mean number of rounds until a score changes, given each turn's chances of a change and a bust.
#[inline]
fn mean_rounds([a, b, c]: [(f64, f64); 3]) -> Result<f64> {
    // This is 1 less the chance of three busts, without the cancellation.
    let change = a.0 + a.1 * (b.0 + b.1 * c.0);
    if !change.is_normal() {
        return Err(super::never_ends());
    }
    Ok(1.0 / change)
}
