//! A table: its game in hand, and the wins from the games before.

use std::sync::Arc;

use axum::http::StatusCode;
use pig_core::text::grouped;
use pig_core::{Dice, Event, GameState, PigGame, seed};

use super::action::{Action, Decision};
use super::failure::{Failure, Result};
use super::player::Player;
use super::strategies::Strategies;
use crate::first::rematch_seed;
use crate::record::Header;

/// The most moves in one game, all of which are kept for its record.
const MOVES: usize = 100_000;

type Step = fn(&mut PigGame<Player>) -> pig_core::Result<Event>;

/// What lasts from one game to its rematch.
#[derive(Clone, Copy)]
pub struct Standing {
    /// The player's place in the set-up.
    pub seat: usize,
    pub wins: u64,
}

pub struct Table {
    header: Header,
    game: PigGame<Player>,
    events: Vec<Event>,
    /// The last choice that a person made.
    decision: Option<Decision>,
    /// In playing order.
    standings: Vec<Standing>,
    /// Counts the actions taken, so that a request sent twice acts once.
    version: u64,
}

impl Table {
    /// Seats the players of `header`, of whom `first` starts.
    pub fn new(header: Header, first: usize, strategies: &Arc<Strategies>) -> Result<Self> {
        let seats = 0..header.players.len();
        let mut standings: Vec<_> = seats.map(|seat| Standing { seat, wins: 0 }).collect();
        standings.rotate_left(first);
        let header = header.starting_from(first);

        let players = header
            .players
            .iter()
            .map(|seat| Player::new(seat, &header.rules, strategies))
            .collect::<Result<Vec<_>>>()?;
        let dice = Dice::seeded(header.seed.unwrap_or_else(seed::fresh));
        Ok(Self {
            game: PigGame::new(header.rules.clone(), players, dice)?,
            events: Vec::new(),
            decision: None,
            version: 0,
            header,
            standings,
        })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn state(&self) -> &GameState {
        self.game.state()
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn decision(&self) -> Option<Decision> {
        self.decision
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// What may be done now.
    pub fn actions(&self) -> &'static [Action] {
        let state = self.state();
        if state.winner().is_some() {
            &[Action::Rematch]
        } else if !self.header.players[state.current()].is_human() {
            &[Action::Next]
        } else if state.situation().is_some() {
            &[Action::Roll, Action::Hold]
        } else {
            &[Action::Roll]
        }
    }

    /// Takes an action, if the table is still at the `version` that it was chosen for.
    pub fn act(
        &mut self,
        version: u64,
        action: Action,
        strategies: &Arc<Strategies>,
    ) -> Result<()> {
        if version != self.version {
            let now = self.version;
            let message = format!("the game is at version {now}, not {version}; fetch it again");
            return Err(Failure::new(StatusCode::CONFLICT, message));
        }
        if !self.actions().contains(&action) {
            return Err(Failure::bad_request(format!(
                "the action {} is not open now; choose from {}",
                serde_json::json!(action),
                serde_json::json!(self.actions())
            )));
        }
        match action {
            Action::Roll => self.decide(action, PigGame::roll)?,
            Action::Hold => self.decide(action, PigGame::hold)?,
            Action::Next => self.play(PigGame::step)?,
            Action::Rematch => *self = self.rematch(strategies)?,
        }
        self.version = version + 1;
        Ok(())
    }

    fn decide(&mut self, action: Action, step: Step) -> Result<()> {
        let decision = self.state().situation().map(|at| Decision {
            step: self.events.len(),
            player: self.state().current(),
            score: at.score(),
            opponent: at.opponent(),
            turn: at.turn(),
            action,
        });
        self.play(step)?;
        self.decision = decision.or(self.decision);
        Ok(())
    }

    fn play(&mut self, step: Step) -> Result<()> {
        if self.events.len() >= MOVES {
            return Err(Failure::bad_request(format!(
                "the game has reached the page's limit of {} moves; download its record and go \
                 on with pig-cli resume",
                grouped(MOVES as u64)
            )));
        }
        self.events.push(step(&mut self.game)?);
        if let Some(winner) = self.game.state().winner() {
            self.standings[winner].wins += 1;
        }
        Ok(())
    }

    fn rematch(&self, strategies: &Arc<Strategies>) -> Result<Self> {
        let players = self.standings.len();
        let first = 1 % players;
        let next_seed = |last| rematch_seed(last, self.standings[first].seat, players);
        let header = Header {
            seed: self.header.seed.map(next_seed),
            ..self.header.clone()
        };
        let mut next = Self::new(header, first, strategies)?;
        next.standings.clone_from(&self.standings);
        next.standings.rotate_left(first);
        Ok(next)
    }
}
