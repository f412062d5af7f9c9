//! A copy of a simulation's games that can be played on ahead of them.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::simulate::BATCH_GAMES;
use crate::study::Pairing;
use crate::{Dice, Event, GameState, Result, Roll, Situation, Strategy};

/// Follows the games that [`simulate`](crate::simulate#which-games-are-played) documents.
pub(super) struct Preview {
    seat: usize,
    /// `None` if it is live. It could not take back an answer given in a game that never happens.
    opponent: Option<Arc<dyn Strategy>>,
    seed: u64,
    start: Vec<u32>,
    /// How many games each seat has yet to start, after this batch.
    unstarted: [u64; 2],
    next_stream: u64,
    /// The games of this batch after the one in hand, and the seat that starts them.
    left: u64,
    first: usize,
    state: GameState,
    dice: Dice,
    /// The rolls that have been drawn from `dice` and are yet to fall.
    coming: VecDeque<Roll>,
}

/// What comes next, for the player who looks ahead.
pub(super) enum Step<'a> {
    Choice(Situation<'a>),
    Event(Event),
    Game,
}

impl Preview {
    pub(super) fn new(pairing: &Pairing) -> Result<Self> {
        let simulation = pairing.simulation;
        Ok(Self {
            seat: pairing.seat,
            opponent: pairing.opponent.clone(),
            seed: simulation.seed(),
            start: simulation.start_for(2)?,
            unstarted: pairing.started,
            next_stream: 0,
            left: 0,
            first: 0,
            state: GameState::new(simulation.rules().clone(), 2)?,
            dice: Dice::scripted([]),
            coming: VecDeque::new(),
        })
    }

    pub(super) fn seat(&self) -> usize {
        self.seat
    }

    /// Follows the simulation into its next game.
    pub(super) fn reset(&mut self) {
        while self.left == 0 && self.unstarted != [0; 2] {
            self.first = (self.next_stream % 2) as usize;
            self.left = self.unstarted[self.first].min(BATCH_GAMES);
            self.unstarted[self.first] -= self.left;
            self.dice = Dice::stream(self.seed, self.next_stream);
            self.coming.clear();
            self.next_stream += 1;
        }
        self.left = self.left.saturating_sub(1);
        self.state.restart(self.first, &self.start);
    }

    /// Follows the simulation by one step. Were the two ever to part, the guesses would not fit
    /// the questions, and that is checked.
    pub(super) fn follow(&mut self, event: &Event) {
        let _ = match event.roll() {
            Some(_) => self.roll(0).and_then(|roll| {
                self.coming.pop_front();
                self.state.roll(roll)
            }),
            None => self.state.hold(),
        };
    }

    /// Plays on from here, as far as can be known, showing `visit` each step. It returns whether to
    /// roll at a choice and anything at other steps, or `None` to stop.
    pub(super) fn play(&mut self, mut visit: impl FnMut(Step) -> Option<bool>) -> Option<()> {
        let (mut state, mut left, mut rolls) = (self.state.clone(), self.left, 0);
        loop {
            if state.winner().is_some() {
                left = left.checked_sub(1)?;
                state.restart(self.first, &self.start);
                visit(Step::Game)?;
            }
            let is_rolling = match state.situation() {
                None => true,
                Some(choice) if state.current() == self.seat => visit(Step::Choice(choice))?,
                Some(choice) => match self.opponent.as_ref()?.chance_of_rolling(&choice).ok()? {
                    0.0 => false,
                    1.0 => true,
                    _ => return None,
                },
            };
            let event = if is_rolling {
                rolls += 1;
                state.roll(self.roll(rolls - 1).ok()?)
            } else {
                state.hold()
            };
            visit(Step::Event(event.ok()?))?;
        }
    }

    /// The roll that comes after `others` more.
    fn roll(&mut self, others: usize) -> Result<Roll> {
        while self.coming.len() <= others {
            self.coming.push_back(self.dice.roll(self.state.rules())?);
        }
        Ok(self.coming[others].clone())
    }
}
