//! One running program for all of the page's games, since a request may not start another.

use std::sync::{Arc, Mutex};

use pig_cli::api::lock;
use pig_core::{Contender, Event, PigPlayer, Result, Rules, Situation, seed};

/// Starts the one player of a live `contender` now, and returns a contender that lends it out.
pub fn share(label: &str, contender: &Contender, rules: &Rules) -> Result<Contender> {
    let mut player = contender.player(seed::fresh(), 0)?;
    player.prepare(rules)?;
    let met = Vec::new();
    let program = Arc::new(Mutex::new(Program { player, met }));
    Ok(Contender::live(label, move |_| {
        let (program, game) = (Arc::clone(&program), Vec::new());
        Ok(Box::new(Seat { program, game }))
    }))
}

/// What a seat has met in its game.
#[derive(Clone, PartialEq)]
enum Step {
    Heard(usize, Event),
    /// The score, the opponent's, the turn total, the turns banked and the rolls.
    Asked([u32; 5]),
}

struct Program {
    player: Box<dyn PigPlayer + Send>,
    met: Vec<Step>,
}

struct Seat {
    program: Arc<Mutex<Program>>,
    game: Vec<Step>,
}

impl PigPlayer for Seat {
    fn is_rolling(&mut self, at: &Situation) -> Result<bool> {
        let Program { player, met } = &mut *lock(&self.program);
        // If it was last in another game, it is taken through this one, so that it remembers it.
        if !self.game.starts_with(met) {
            player.reset();
            met.clear();
        }
        for step in &self.game[met.len()..] {
            met.push(step.clone());
            match *step {
                Step::Heard(seat, ref event) => player.observe(seat, event),
                Step::Asked([score, opponent, turn, banked, rolls]) => {
                    let earlier = Situation::new(at.rules(), score, opponent, turn);
                    player.is_rolling(&earlier.with_banked(banked).with_rolls(rolls))?;
                }
            }
        }
        let step = Step::Asked([
            at.score(),
            at.opponent(),
            at.turn(),
            at.banked(),
            at.rolls(),
        ]);
        met.push(step.clone());
        self.game.push(step);
        player.is_rolling(at)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.game.push(Step::Heard(own_seat, event.clone()));
    }

    fn reset(&mut self) {
        self.game.clear();
    }
}
