//! An entry's trial games, which show whether it gives one answer in each situation.

use std::collections::HashMap;
use std::sync::Arc;

use super::ready::Entry;
use crate::contest::host::Host;
use crate::contest::live::LivePlayer;
use crate::contest::program::Question;
use crate::simulate::{Simulation, compare_players};
use crate::strategies::from_fn;
use crate::study::Pairing;
use crate::text::grouped;
use crate::{Error, Event, Input, PigPlayer, Result, Situation};

/// As many as a contest plays, so that a behaviour which would show there shows here.
const GAMES: u64 = 10_000;

/// An entry that cannot play this many in its time would hold a contest up for hours.
const MIN_GAMES: u64 = 1_000;

/// Fixed, so that an entry gets the same verdict every time.
const SEED: u64 = 1;

/// Keeps an entry's answers, and stops its games as soon as it is known to have no table.
pub(super) struct Trial<'a> {
    pub(super) player: LivePlayer,
    pub(super) reads_banked: bool,
    pub(super) by_question: HashMap<Question, bool>,
    pub(super) in_order: Vec<bool>,
    /// Why it has no table, if the games showed that.
    pub(super) obstacle: Option<String>,
    pub(super) is_late: bool,
    entry: &'a Entry,
    max_answers: usize,
    games: u64,
}

impl<'a> Trial<'a> {
    /// Plays the games, or as many as take `max_answers`. A failure in them is the entry's own.
    pub(super) fn play(
        entry: &'a Entry,
        host: &Host<'_>,
        max_answers: usize,
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        let (started, reads_banked) = entry.start(SEED, notes)?;
        // An opponent that is now timid and now bold leads to games of every kind.
        let mut opponent = from_fn(|s| s.rolls() <= (s.score() + s.opponent()) % 8);
        let mut simulation = Simulation::new(host.rules, GAMES, SEED)?;
        if let [low, .., high] | [low @ high] = *host.start {
            simulation = simulation.with_start(&[low, high])?;
        }
        let pairing = Pairing {
            simulation: &simulation,
            started: simulation.halves(),
            seat: 0,
            opponent: Some(Arc::new(opponent)),
        };
        let mut trial = Self {
            player: LivePlayer::new(started, &entry.label, entry.goal)
                .working_ahead(Some(&pairing))?,
            reads_banked,
            by_question: HashMap::new(),
            in_order: Vec::new(),
            obstacle: None,
            is_late: false,
            entry,
            max_answers,
            games: 0,
        };
        match compare_players(&mut trial, &mut opponent, &simulation) {
            Ok(_) | Err(Error::Left) => Ok(trial),
            Err(error) => Err(error),
        }
    }
}

impl PigPlayer for Trial<'_> {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        let rolls = self.player.is_rolling(situation)?;
        let banked = if self.reads_banked {
            situation.banked()
        } else {
            0
        };
        self.in_order.push(rolls);
        self.is_late = self.player.conversation.age() > self.entry.patience();
        if self
            .by_question
            .insert(Question::new(situation, banked), rolls)
            == Some(!rolls)
        {
            self.obstacle = Some(format!(
                "it remembers or is randomised: it both rolled and held at {situation}"
            ));
        } else if self.is_late {
            let games = grouped(self.games);
            let problem = self.entry.too_slow(&format!("play {games} trial games"));
            if self.games < MIN_GAMES && self.max_answers == usize::MAX {
                let refusal = self.entry.launcher.refusal(&problem, Vec::new());
                return Err(refusal.fixable_by(Input::Timeout));
            }
            self.obstacle = Some(problem);
        }
        let goes_on = self.obstacle.is_none() && self.in_order.len() < self.max_answers;
        goes_on.then_some(rolls).ok_or(Error::Left)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.player.observe(own_seat, event);
    }

    fn reset(&mut self) {
        self.games += 1;
        self.player.reset();
    }
}
