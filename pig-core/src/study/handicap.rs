//! The head start that evens a game.

use std::iter;

use super::ROUNDING;
use crate::progress::UNWATCHED;
use crate::simulate::First;
use crate::{Result, Rules, Strategy, exact};

/// What each head start does to a pairing. See [`handicap`].
#[derive(Clone, Debug, PartialEq)]
pub struct Handicap {
    /// From A's largest head start, through none, to B's largest.
    results: Vec<([u32; 2], f64)>,
    fairest: usize,
}

impl Handicap {
    /// The fairest scores for A and B to start from, of which at least one is 0, and how often A
    /// then wins.
    pub fn fairest(&self) -> ([u32; 2], f64) {
        self.results[self.fairest]
    }

    /// Each start with A's win rate, from A's largest head start, through none, to B's largest.
    pub fn results(&self) -> &[([u32; 2], f64)] {
        &self.results
    }
}

/// The head start, for either side, that brings the chance of `a` beating `b` nearest to a half.
/// Of two that are as fair, it is the smaller.
///
/// ```
/// use pig_core::Rules;
/// use pig_core::strategies::SimpleHoldPlayer;
/// use pig_core::simulate::First;
/// use pig_core::study::handicap;
///
/// let (child, parent) = (SimpleHoldPlayer::new(10)?, SimpleHoldPlayer::new(20)?);
/// let fair = handicap(&child, &parent, &Rules::default(), First::Rotating)?;
/// let (start, win_rate) = fair.fairest();
/// assert!(start[0] > 0 && (win_rate - 0.5).abs() < 0.01);
/// # Ok::<(), pig_core::Error>(())
/// ```
///
/// # Errors
///
/// As for [`exact::duel`], from any of those starts.
pub fn handicap(
    a: &dyn Strategy,
    b: &dyn Strategy,
    rules: &Rules,
    first: First,
) -> Result<Handicap> {
    let for_a = (0..rules.goal()).rev().map(|score| [score, 0]);
    let for_b = (1..rules.goal()).map(|score| [0, score]);
    let starts: Vec<_> = for_a.chain(for_b).collect();
    let duels = exact::duel_with([a, b], rules, &starts, UNWATCHED)?;
    let rates = duels.iter().map(|duel| first.win_rate(duel));
    let results: Vec<_> = iter::zip(starts, rates).collect();

    let bias = |index: usize| (results[index].1 - 0.5).abs();
    let least = (0..results.len()).map(bias).fold(1.0, f64::min);
    let fair = (0..results.len()).filter(|&index| bias(index) <= least + ROUNDING);
    let fairest = fair.min_by_key(|&index| results[index].0.iter().sum::<u32>());
    let fairest = fairest.unwrap_or_default();
    Ok(Handicap { results, fairest })
}
