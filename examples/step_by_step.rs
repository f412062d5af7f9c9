//! Drives a game with no players, as a user interface or a search would.

use pig_core::{Dice, Event, GameState, Result, Rules};

fn main() -> Result<()> {
    let rules = Rules::default().with_goal(30)?;
    let mut state = GameState::new(rules.clone(), 2)?;
    let mut dice = Dice::seeded(7);

    while state.winner().is_none() {
        // There is a situation only when there is a choice: a turn's first roll is compulsory.
        let event = match state.situation() {
            Some(situation) if situation.turn() >= 12 => state.hold()?,
            _ => state.roll(dice.roll(&rules)?)?,
        };
        print!("seat {} ", event.seat());
        match event {
            Event::Rolled { roll, turn, .. } => println!("rolls {roll}, for {turn} this turn"),
            Event::Held { score, .. } => println!("holds, and has {score}"),
            Event::Busted { lost, .. } => println!("rolls 1, and loses {lost}"),
            Event::Won { roll, score, .. } => println!("rolls {roll}, and wins with {score}"),
            other => println!("{other:?}"),
        }
    }
    Ok(())
}
