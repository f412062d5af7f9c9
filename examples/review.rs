//! Was a recorded game decided by luck or by skill? The figures are those of
//! `pig-cli review examples/game.jsonl`.

use pig_core::exact::Solution;
use pig_core::record::Record;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Record::read(&include_bytes!("game.jsonl")[..])?.into_history();
    let review = game.review(&Solution::new(game.lineup().rules())?)?;

    // Each figure is a change in the first player's chance of winning.
    for (seat, name) in game.lineup().names().iter().enumerate() {
        let scale = if seat == 0 { 100.0 } else { -100.0 };
        println!("{:+.2}% from {name}'s dice", scale * review.luck(seat));
        println!(
            "{:+.2}% from {name}'s mistakes",
            0.0 - scale * review.cost(seat)
        );
    }
    Ok(())
}
