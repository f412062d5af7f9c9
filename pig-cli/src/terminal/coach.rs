//! Says what a decision cost, when it was not the best.

use anyhow::Result;
use pig_core::Situation;
use pig_core::exact::Solution;
use pig_core::strategies::StrategicPlayer;

use super::note;
use super::style::{NOTE, percent};
use crate::record::Header;

pub struct Coach {
    solution: Solution,
}

impl Coach {
    /// A coach for this game or, where none could be exact, a note that says why.
    pub fn hire(best: &StrategicPlayer, header: &Header) -> Option<Self> {
        let reason = match header.players.len() {
            2 => match best.solution(&header.rules) {
                Ok(solution) => {
                    return Some(Self {
                        solution: solution.clone(),
                    });
                }
                Err(error) => error.to_string(),
            },
            players => format!("it knows two-player games, and this table seats {players}"),
        };
        note(format_args!(
            "the coach cannot be exact here, so the game goes on without it: {reason}"
        ));
        None
    }

    /// What there is to say about rolling, or holding, in this situation.
    pub fn comment(&self, situation: &Situation, rolled: bool) -> Result<Option<String>> {
        let advice =
            self.solution
                .advise(situation.score(), situation.opponent(), situation.turn())?;
        let cost = advice.cost(rolled);
        let better = if rolled { "holding" } else { "rolling" };
        Ok((cost > 0.0).then(|| {
            format!(
                "  {NOTE}Coach:{NOTE:#} {better} was better. That cost {} (roll wins {}, hold {}).",
                percent(cost),
                percent(advice.roll()),
                percent(advice.hold())
            )
        }))
    }
}
