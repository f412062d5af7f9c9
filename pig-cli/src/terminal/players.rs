//! From seats to the players who take them.

use std::collections::HashMap;

use anyhow::{Context, Result};
use pig_core::session::Lineup;
use pig_core::strategies::NashPlayer;
use pig_core::{Contender, PigPlayer, StrategySpec, seed};
use pig_support::progress;

use super::user::UserPigPlayer;
use crate::args::ProgramArgs;

/// Makes a player for each seat. This opens tables and starts programs, so any that `lineup`
/// names must have come from the command line.
pub fn load(
    lineup: &Lineup,
    person: &UserPigPlayer,
    best: &NashPlayer,
    programs: &ProgramArgs,
) -> Result<Vec<Box<dyn PigPlayer>>> {
    // Seats with the same strategy share it, and the coach shares best play.
    let mut loaded = HashMap::from([
        (
            "strategic".parse::<StrategySpec>()?,
            Contender::from(best.strategic().clone()),
        ),
        ("nash".parse()?, Contender::from(best.clone())),
    ]);
    let (rules, seed) = (lineup.rules(), lineup.seed().unwrap_or_else(seed::fresh));
    let seats = lineup.players().len();
    // Its clones share the adapters, so Java's is compiled once for all the seats.
    let loader = programs.loader().with_start(lineup.opening().scores());
    let mut players: Vec<Box<dyn PigPlayer>> = Vec::new();
    for (player, name) in lineup.players().iter().zip(lineup.names()) {
        let Some(spec) = player.strategy() else {
            players.push(Box::new(person.clone()));
            continue;
        };
        let bar = progress::bar(&format!("Getting {spec} ready"));
        // `perfect` is loaded for its note, and then shares the solution of what it plays.
        let played = spec.resolve(rules, seats);
        for spec in [spec, &played] {
            if !loaded.contains_key(spec) {
                loaded.insert(spec.clone(), loader.contender(spec, rules)?);
            }
        }
        let contender = &loaded[&played];
        if let Ok(strategy) = contender.strategy() {
            (strategy.prepare_for(rules, seats, &bar))
                .with_context(|| format!("{spec} cannot play this game"))?;
        }
        // By name and not by seat, so that its random choices are the same when the game is resumed.
        let number = lineup.names().iter().filter(|&other| other < name).count();
        players.push(contender.player(seed, number)?);
    }
    Ok(players)
}
