//! A new game: from the form, or from a record.

use std::sync::Arc;

use pig_core::record::Record;
use pig_core::session::{FirstPlayer, Lineup, SeatSpec};
use pig_core::{GameState, Input, Rules};
use serde_json::Value;

use super::caller::Caller;
use super::failure::{Blame, Failure, Result};
use super::fields::{Fields, as_number, missing, refusal};
use super::game::Game;
use super::rules;
use super::strategies::{self, Strategies};

/// The game that a form describes, once every computer in it is ready to play.
pub fn start(fields: Fields, strategies: &Arc<Strategies>, caller: &Caller) -> Result<Game> {
    let (lineup, first) = fields.only(|fields| read(fields, caller))?;
    let (rules, players) = (lineup.rules(), lineup.players());
    let computers = (0..).zip(players).filter_map(|(seat, player)| {
        let spec = player.strategy()?;
        strategies
            .live(spec, rules)
            .is_none()
            .then_some((seat, spec))
    });
    let computers = Vec::from_iter(computers);
    for (index, &(seat, spec)) in computers.iter().enumerate() {
        let caller = caller.step(index, computers.len());
        let checked = strategies.checked(spec, rules, lineup.opening().scores(), &caller);
        checked.map_err(|failure| failure.at("strategy").in_seat(seat))?;
    }
    let mut game = Game::new(lineup, first, strategies)?;
    game.notes = caller.notes();
    Ok(game)
}

/// The game in a record.
pub fn open(fields: Fields, strategies: &Arc<Strategies>, caller: &Caller) -> Result<Game> {
    let text = fields
        .only(|fields| fields.text("record"))?
        .unwrap_or_default();
    let record = Record::read(text.as_bytes())
        .map_err(|error| Failure::bad_request(error.to_string()).at("record"))?;
    let notes = record.notes().to_vec();
    let mut game = Game::resume(record.into_history(), None, strategies, caller)?;
    game.notes = notes;
    Ok(game)
}

/// The players as they were listed, and how the starter is chosen.
fn read(fields: &mut Fields, caller: &Caller) -> Result<(Lineup, FirstPlayer)> {
    let rules = rules::read(fields, caller)?;
    let players = fields.list("players")?.ok_or_else(|| missing("players"))?;
    // Refuses too few or too many players before any of them is read.
    GameState::new(rules.clone(), players.len())?;
    let entrant = |player: &Value| Fields::of(player.clone())?.only(read_player);
    let (players, names): (Vec<_>, Vec<_>) = by_seat(&players, entrant)?.into_iter().unzip();
    let start = match fields.list("start")? {
        Some(scores) => by_seat(&scores, |score| head_start(score, &rules))?,
        None => vec![0; players.len()],
    };
    let seed = fields.seed()?.unwrap_or_else(|| caller.fresh_seed());
    let first = fields
        .text("first")?
        .map_or(Ok(FirstPlayer::Random), |name| name.parse());
    let lineup = Lineup::new(rules, players)?
        .with_seed(seed)
        .with_start(&start)?;
    Ok((lineup.with_names(names)?, first.blame("first")?))
}

fn read_player(fields: &mut Fields) -> Result<(SeatSpec, String)> {
    let strategy = fields.needed("strategy")?;
    let name = fields.text("name")?.unwrap_or_default();
    let person = format!("human:{name}").parse::<SeatSpec>().blame("name")?;
    let player = match strategy.parse::<SeatSpec>() {
        Ok(player) if player.is_human() && player.name().is_none() => person,
        Ok(player) => player,
        Err(error) if error.input() == Some(Input::Players) => Err(error).blame("strategy")?,
        Err(_) => strategies::parse(&strategy).blame("strategy")?.into(),
    };
    Ok((player, name))
}

fn head_start(value: &Value, rules: &Rules) -> Result<u32> {
    let score = as_number(value).map_err(|fix| refusal("start", value, fix))?;
    rules.check_start(&[score], 1)?;
    Ok(score)
}

/// Reads one item for each seat, and names the seat of the first that fails.
fn by_seat<T, U>(items: &[T], read: impl Fn(&T) -> Result<U>) -> Result<Vec<U>> {
    let in_seat = |(seat, item)| read(item).map_err(|failure| failure.in_seat(seat));
    items.iter().enumerate().map(in_seat).collect()
}
