//! How many turns does it take to reach 100 alone, when two 1s wipe the score?

use pig_core::simulate::{self, Simulation};
use pig_core::{Result, Rules, StrategySpec, Variant, exact};

fn main() -> Result<()> {
    let rules = Rules::new(Variant::TwoDice);
    let simulation = Simulation::new(&rules, 100_000, 1)?;

    println!("strategy    simulated    exact  fewest  best turn");
    for name in ["hold:20", "four-turns", "fastest"] {
        let mut strategy = name.parse::<StrategySpec>()?.build()?;
        let seen = simulate::solo(&mut strategy, &simulation)?;
        println!(
            "{name:<10} {:>10.3} {:>8.3} {:>7} {:>10}",
            seen.mean_turns().value(),
            exact::solo(&strategy, &rules)?.mean_turns(),
            seen.min_turns(),
            seen.max_turn_points(),
        );
    }
    Ok(())
}
