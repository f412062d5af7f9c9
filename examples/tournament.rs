//! Which of four strategies is best? The figures are those of
//! `pig-sim tournament --games 100000 --seed 1`.

use pig_core::study::Lab;
use pig_core::{Result, Rules, StrategySpec};

fn main() -> Result<()> {
    let lab = Lab::simulated(&Rules::default(), 100_000, 1)?;
    let mut entrants = Vec::new();
    for name in ["hold:25", "four-turns", "watch", "strategic"] {
        entrants.push(lab.enter(name, name.parse::<StrategySpec>()?.build()?)?);
    }
    for standing in lab.round_robin(entrants)?.by_mean().standings {
        let percent = 100.0 * standing.result.value;
        println!("{} {} {percent:.2}%", standing.rank, standing.name);
    }
    Ok(())
}
