//! A strategy of one's own, measured exactly and graded against best play.

use pig_core::exact::{self, Solution};
use pig_core::{Result, Rules, Situation, Strategy};

/// Holds at 20, but goes for the win once the opponent is nearly home.
struct LastChance;

impl Strategy for LastChance {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(situation.turn() < 20 || situation.opponent() + 20 >= situation.goal())
    }
}

fn main() -> Result<()> {
    let grade = exact::grade(&LastChance, &Solution::new(&Rules::default())?, 3)?;
    println!(
        "It beats best play in {:.2}% of games.",
        100.0 * grade.win_rate()
    );
    for habit in grade.mistakes() {
        let mistake = habit.mistake;
        println!(
            "At {} to {} with {} in hand it should {}; that loses {:.4}% of all games.",
            mistake.score,
            mistake.opponent,
            mistake.turn,
            if mistake.rolled { "hold" } else { "roll" },
            100.0 * habit.loss(),
        );
    }
    Ok(())
}
