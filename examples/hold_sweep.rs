//! Which hold value is best? The figures are those of
//! `pig-sim sweep hold --values 20-30 --games 100000 --seed 1 --top 0`.

use pig_core::study::{Entrant, Lab};
use pig_core::{Result, Rules};

fn main() -> Result<()> {
    let lab = Lab::simulated(&Rules::default(), 100_000, 1)?;
    let ranking = lab.round_robin(Entrant::holds(20..=30)?)?.by_worst();
    for standing in &ranking.standings {
        let percent = 100.0 * standing.result.value;
        println!("{} {} {percent:.2}%", standing.rank, standing.name);
    }
    Ok(())
}
