//! A game in progress, and what can be done in it.

use std::sync::Arc;

use pig_core::session::{FirstPlayer, History, Lineup, SeatSpec, Session};
use pig_support::text::grouped;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::caller::Caller;
use super::failure::{Failure, Result};
use super::fields::{Fields, missing};
use super::host::Limit;
use super::player::{self, Player};
use super::strategies::Strategies;

/// The most moves in one game, all of which are kept for its record.
const MAX_MOVES: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Roll,
    Hold,
    /// Let the computer make one move.
    Next,
    Rematch,
}

impl Action {
    pub fn choice(is_rolling: bool) -> Self {
        if is_rolling { Self::Roll } else { Self::Hold }
    }
}

/// An action, and the version of the game that it was chosen for.
pub fn read_move(fields: &mut Fields) -> Result<(u64, Action)> {
    let version = fields.take("version", |value| {
        value.as_u64().ok_or("give the game's own")
    })?;
    let action = |value: &Value| match Action::deserialize(value) {
        Ok(Action::Rematch) => Err("a rematch is a new game, so ask the game's rematch route"),
        action => action.or(Err("choose roll, hold or next")),
    };
    let action = fields.take("action", action)?;
    Ok((
        version.ok_or_else(|| missing("version"))?,
        action.ok_or_else(|| missing("action"))?,
    ))
}

/// What lasts from one game to its rematch, and is in no record.
#[derive(Deserialize, Serialize)]
pub struct Standings {
    /// Each player's place in the set-up, in playing order.
    pub places: Vec<usize>,
    pub wins: Vec<u64>,
}

pub struct Game {
    session: Session<Player>,
    /// Counts the actions taken, so that a request sent twice acts once.
    pub version: u64,
    /// How its rules, formulas or record were read.
    pub notes: Vec<String>,
    /// In a practice game, how many of its moves come from the real one.
    pub practice_from: Option<usize>,
    /// Why it can only be looked at: one of its computers cannot play here.
    pub no_play: Option<String>,
}

impl Game {
    pub fn new(lineup: Lineup, first: FirstPlayer, strategies: &Arc<Strategies>) -> Result<Self> {
        let players = player::seat(&lineup, strategies)?;
        Ok(Self::of(Session::new(lineup, first, players)?, strategies))
    }

    /// Goes on from the last move of `history`.
    pub fn resume(
        history: History,
        standings: Option<Standings>,
        strategies: &Arc<Strategies>,
        caller: &Caller,
    ) -> Result<Self> {
        check_length(history.events().len(), strategies)?;
        let players = player::seat(history.lineup(), strategies)?;
        let mut session = Session::resume(history, players, caller.fresh_seed())?;
        if let Some(Standings { places, wins }) = standings {
            session = session.with_standings(places.first().copied().unwrap_or(0), &wins)?;
        }
        Ok(Self::of(session, strategies))
    }

    fn of(session: Session<Player>, strategies: &Strategies) -> Self {
        let lineup = session.history().lineup();
        let refusal = |spec| {
            strategies
                .check(spec, lineup.rules(), lineup.players().len())
                .err()
        };
        let mut computers = lineup.players().iter().filter_map(SeatSpec::strategy);
        Self {
            no_play: computers.find_map(refusal).map(|why| why.to_string()),
            practice_from: None,
            session,
            version: 0,
            notes: Vec::new(),
        }
    }

    pub fn history(&self) -> &History {
        self.session.history()
    }

    pub fn standings(&self) -> Standings {
        let (places, wins) = self.session.standings().unzip();
        Standings { places, wins }
    }

    /// What may be done now.
    pub fn actions(&self) -> &'static [Action] {
        let (lineup, state) = (self.history().lineup(), self.history().state());
        if self.no_play.is_some() {
            &[]
        } else if state.winner().is_some() {
            &[Action::Rematch]
        } else if !lineup.players()[state.current()].is_human() {
            &[Action::Next]
        } else if state.situation().is_some() {
            &[Action::Roll, Action::Hold]
        } else {
            &[Action::Roll]
        }
    }

    /// Takes an action, if the game is still at the `version` that it was chosen for.
    pub fn act(
        &mut self,
        version: u64,
        action: Action,
        strategies: &Strategies,
        caller: &Caller,
    ) -> Result<()> {
        if version != self.version {
            let now = self.version;
            let message = format!("the game is at version {now}, not {version}; fetch it again");
            return Err(Failure::new(409, message));
        }
        self.check_open(action)?;
        check_length(self.history().events().len() + 1, strategies)?;
        match action {
            Action::Roll => _ = self.session.roll()?,
            Action::Hold => _ = self.session.hold()?,
            _ => self.step(strategies, caller)?,
        }
        self.version += 1;
        Ok(())
    }

    /// The rematch of a finished game as a new game, which leaves this one to be looked at.
    pub fn rematch(&self, strategies: &Arc<Strategies>, caller: &Caller) -> Result<Self> {
        let (history, standings) = (self.history().clone(), self.standings());
        let mut next = Self::resume(history, Some(standings), strategies, caller)?;
        next.session.rematch(caller.fresh_seed());
        Ok(next)
    }

    pub fn check_open(&self, action: Action) -> Result<()> {
        if self.actions().contains(&action) {
            return Ok(());
        }
        if let Some(reason) = &self.no_play {
            return Err(Failure::bad_request(reason));
        }
        let (action, open) = (json!(action), json!(self.actions()));
        let message = format!("the action {action} is not open now; choose from {open}");
        Err(Failure::bad_request(message))
    }

    fn step(&mut self, strategies: &Strategies, caller: &Caller) -> Result<()> {
        let (lineup, state) = (self.history().lineup(), self.history().state());
        let spec = lineup.players()[state.current()].strategy();
        // Solved here, if it has been forgotten, where the caller can watch and stop it.
        if let Some(spec) = spec.filter(|spec| strategies.live(spec, lineup.rules()).is_none()) {
            strategies.get(spec, lineup.rules(), lineup.players().len(), caller)?;
        }
        self.session.step()?;
        Ok(())
    }
}

fn check_length(moves: usize, strategies: &Strategies) -> Result<()> {
    if moves > MAX_MOVES {
        let max = grouped(MAX_MOVES as u64);
        let message = format!("the page holds a game of up to {max} moves; play a shorter one");
        return Err(strategies.host.refuse(Limit::Moves, message));
    }
    Ok(())
}
