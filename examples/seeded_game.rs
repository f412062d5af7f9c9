//! One game between two strategies. The seed makes it the same game on every machine.

use pig_core::strategies::{FourTurnsPlayer, StrategicPlayer};
use pig_core::{Dice, PigGame, PigPlayer, Result, Rules, TurnEnd};

fn main() -> Result<()> {
    let players: [Box<dyn PigPlayer>; 2] = [
        Box::new(FourTurnsPlayer::new()),
        Box::new(StrategicPlayer::new()),
    ];
    let mut game = PigGame::new(Rules::default(), players, Dice::seeded(42))?;

    while game.state().winner().is_none() {
        let turn = game.play_turn()?;
        let seats: Vec<String> = game.seats().map(|seat| seat.to_string()).collect();
        let what = match turn.end {
            TurnEnd::Held => format!("holds {}", turn.points),
            TurnEnd::Won => format!("wins with {}", turn.points),
            _ => "busts".to_owned(),
        };
        println!("seat {} {what:<14} {}", turn.seat, seats.join(", "));
    }
    Ok(())
}
