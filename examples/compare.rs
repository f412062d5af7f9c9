//! Does `four-turns` beat `hold:25`? A simulation closes in on what can also be calculated.

use pig_core::simulate::{Simulation, compare_players};
use pig_core::strategies::{FourTurnsPlayer, SimpleHoldPlayer};
use pig_core::{Result, Rules, exact};

fn main() -> Result<()> {
    let rules = Rules::default();
    let (mut a, mut b) = (FourTurnsPlayer::new(), SimpleHoldPlayer::new(25)?);

    for games in [10_000, 100_000, 1_000_000] {
        let rate = compare_players(&mut a, &mut b, &Simulation::new(&rules, games, 1)?)?.win_rate();
        let (low, high) = rate.ci95();
        println!(
            "{games:>9} games: {:.4} ({low:.4} to {high:.4})",
            rate.value()
        );
    }
    println!(
        "        exactly: {:.10}",
        exact::duel(&a, &b, &rules)?.win_rate()
    );
    Ok(())
}
