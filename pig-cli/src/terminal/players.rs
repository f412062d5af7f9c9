//! From seats to the players who take them.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use pig_core::session::{Lineup, SeatSpec};
use pig_core::strategies::StrategicPlayer;
use pig_core::{PigPlayer, Strategy, StrategySpec};

use super::Console;
use super::style::FAINT;
use super::user::UserPigPlayer;
use crate::args::ProgramArgs;

/// Up to this goal, nothing that is built in keeps a player waiting.
const QUICK_GOAL: u32 = 200;

/// Makes a player for each seat. This opens tables and starts programs, so any that `lineup`
/// names must have come from the command line.
pub fn load(
    lineup: &Lineup,
    console: &Console,
    best: &StrategicPlayer,
    programs: &ProgramArgs,
) -> Result<Vec<Box<dyn PigPlayer>>> {
    let may_be_slow =
        lineup.rules().goal() > QUICK_GOAL || lineup.players().iter().any(SeatSpec::needs_loading);
    if may_be_slow && console.is_terminal() {
        console.say(format_args!("{FAINT}Getting ready...{FAINT:#}"))?;
        console.flush()?;
    }
    // Seats with the same strategy share it, and the coach shares best play.
    let mut loaded: HashMap<_, Arc<dyn Strategy>> = HashMap::new();
    loaded.insert(&StrategySpec::Strategic, Arc::new(best.clone()));
    let mut players: Vec<Box<dyn PigPlayer>> = Vec::new();
    for seat in lineup.players() {
        players.push(match seat.strategy() {
            None => Box::new(UserPigPlayer::new(console.clone())),
            Some(spec) => {
                if !loaded.contains_key(spec) {
                    loaded.insert(spec, programs.loader().load(spec, lineup.rules())?);
                }
                Box::new(Arc::clone(&loaded[spec]))
            }
        });
    }
    Ok(players)
}
