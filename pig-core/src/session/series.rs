//! A series: one game, and then its rematches.

use std::fmt;

use super::first_player::rematch_seed;
use super::{FirstPlayer, History, Lineup};
use crate::player::Private;
use crate::{Dice, Error, Event, Input, PigGame, PigPlayer, Result, StrategySpec, seed};

/// A game and its rematches. Seats are always in the playing order of the game in hand, as in its
/// record, so each player moves up one at a rematch.
///
/// [`start`](Self::start) builds the computers and leaves each person to be moved by
/// [`roll`](Self::roll) and [`hold`](Self::hold), as a server would. [`new`](Self::new) takes a
/// player of your own for every seat, such as one that asks at a keyboard.
pub struct Session<P = Box<dyn PigPlayer>> {
    history: History,
    game: PigGame<P>,
    /// Where seat 0 was listed.
    first_place: usize,
    /// How many listed faces are still to come, if any were listed.
    faces_left: Option<usize>,
}

impl<P: PigPlayer> Session<P> {
    /// Seats `players`, listed as in `lineup`, and lets the one that `first` picks start. A lineup
    /// with no seed needs [`with_faces`](Self::with_faces).
    ///
    /// # Errors
    ///
    /// As for [`PigGame::from_state`].
    pub fn new(lineup: Lineup, first: FirstPlayer, players: Vec<P>) -> Result<Self> {
        let starter = match (first, lineup.seed()) {
            (FirstPlayer::Random, Some(seed)) => seed::first_seat(seed, players.len()),
            _ => 0,
        };
        let dice = lineup.seed().map_or(Dice::scripted([]), Dice::seeded);
        let game = PigGame::from_state(lineup.opening().clone(), players, dice)?;
        let mut session = Self {
            game: game.with_start(lineup.start())?,
            history: History::new(lineup),
            first_place: 0,
            faces_left: None,
        };
        if starter > 0 {
            session.pass_start(starter);
        }
        Ok(session)
    }

    /// Goes on from the last move of `history`. The dice to come are those of the game's seed or,
    /// if it has none, of `spare_seed`.
    ///
    /// `players` hear each move so far. A live program is also asked its choices again, so that it
    /// remembers what it did.
    ///
    /// # Errors
    ///
    /// As for [`PigGame::from_state`], or if such a program fails.
    pub fn resume(history: History, players: Vec<P>, spare_seed: u64) -> Result<Self> {
        let lineup = history.lineup();
        let mut session = Self::new(lineup.clone(), FirstPlayer::Listed, players)?;
        let mut dice = Dice::seeded(lineup.seed().unwrap_or(spare_seed));
        for event in history.events() {
            if (lineup.players()[event.seat()].strategy()).is_some_and(StrategySpec::needs_loading)
            {
                session.remind()?;
            }
            if let Some(roll) = event.roll() {
                dice.roll(lineup.rules())?;
                session.game.set_dice(Dice::scripted(roll.faces().to_vec()));
                session.game.roll()?;
            } else {
                session.game.hold()?;
            }
        }
        session.game.set_dice(dice);
        Ok(Self { history, ..session })
    }

    /// Rolls these faces in order, in this game and in rematches while any are left.
    #[must_use]
    pub fn with_faces(mut self, faces: Vec<u32>) -> Self {
        (self.faces_left, self.history.lineup.seed) = (Some(faces.len()), None);
        self.game.set_dice(Dice::scripted(faces));
        self
    }

    /// Restores the [`standings`](Self::standings), which no record holds: the place of seat 0,
    /// and the wins of each seat.
    ///
    /// # Errors
    ///
    /// If they do not fit this table.
    pub fn with_standings(mut self, first_place: usize, wins: &[u64]) -> Result<Self> {
        let seats = self.game.players().len();
        if first_place >= seats || wins.len() != seats {
            let message = format!("these standings are not for a table of {seats}");
            return Err(Error::invalid(Input::Players, message));
        }
        self.game.wins_mut().copy_from_slice(wins);
        self.first_place = first_place;
        Ok(self)
    }

    /// Plays a seeded game of pure strategies unseen from its opening, to find out whether it
    /// would end. Any other game passes.
    ///
    /// # Errors
    ///
    /// [`Error::Endless`] if it would reach the limit on turns.
    pub fn check_ends(&self) -> Result<()> {
        let (lineup, players) = (self.history.lineup(), self.game.players().iter());
        let strategies: Option<Vec<_>> = players.map(|one| one.as_strategy(Private)).collect();
        let (Some(strategies), Some(seed)) = (strategies, lineup.seed()) else {
            return Ok(());
        };
        let mut game =
            PigGame::from_state(lineup.opening().clone(), strategies, Dice::seeded(seed))?;
        match game.play_game() {
            Err(endless @ Error::Endless) => Err(endless),
            _ => Ok(()),
        }
    }

    /// As [`PigGame::step`], errors included.
    pub fn step(&mut self) -> Result<Event> {
        self.play(PigGame::step)
    }

    /// As [`PigGame::roll`], errors included.
    pub fn roll(&mut self) -> Result<Event> {
        self.play(PigGame::roll)
    }

    /// As [`PigGame::hold`], errors included.
    pub fn hold(&mut self) -> Result<Event> {
        self.play(PigGame::hold)
    }

    /// Starts again with the next seat first. The new seed follows from the last, or from
    /// `spare_seed` if there was none, and is one that would itself pick that starter.
    pub fn rematch(&mut self, spare_seed: u64) {
        let seats = self.game.players().len();
        self.pass_start(1 % seats);
        if self.faces_left.unwrap_or(0) == 0 {
            let last = self.history.lineup.seed.unwrap_or(spare_seed);
            let seed = rematch_seed(last, self.first_place, seats);
            self.history.lineup.seed = Some(seed);
            self.game.set_dice(Dice::seeded(seed));
        }
    }

    /// The game in hand.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The seat of the person who must now choose between [`roll`](Self::roll) and
    /// [`hold`](Self::hold). Any other move of an unfinished game is for [`step`](Self::step).
    pub fn waiting_for(&self) -> Option<usize> {
        let (state, players) = (self.history.state(), self.history.lineup().players());
        let seat = state.situation().map(|_| state.current());
        seat.filter(|&seat| players[seat].is_human())
    }

    /// For each seat: where its player was listed, from 0, and the games that it has won.
    pub fn standings(&self) -> impl Iterator<Item = (usize, u64)> {
        let places = (0..self.game.players().len()).cycle();
        let wins = self.game.seats().map(|seat| seat.wins());
        places.skip(self.first_place).zip(wins)
    }

    fn play(&mut self, step: fn(&mut PigGame<P>) -> Result<Event>) -> Result<Event> {
        let roll = match step(&mut self.game) {
            Err(Error::OutOfDice { .. }) if self.faces_left.is_none() => Err(Error::OutOfDice {
                reason: "the lineup has no seed; give it one, or list the faces",
            }),
            event => event.map(|event| event.roll().cloned()),
        }?;
        let faces = roll.as_ref().map_or(0, |roll| roll.faces().len());
        self.faces_left = self.faces_left.map(|left| left.saturating_sub(faces));
        self.history.play(roll)
    }

    /// Puts the choice at hand to a player who may remember it, and ignores the answer.
    fn remind(&mut self) -> Result<()> {
        let state = self.game.state().clone();
        let player = &mut self.game.players_mut()[state.current()];
        if let (Some(choice), None) = (state.situation(), player.as_strategy(Private)) {
            player.chance_of_rolling(&choice)?;
        }
        Ok(())
    }

    fn pass_start(&mut self, starter: usize) {
        let mut lineup = self.history.lineup.clone();
        lineup.rotate(starter);
        self.first_place = (self.first_place + starter) % lineup.players().len();
        self.game.move_up(starter);
        self.history = History::new(lineup);
    }
}

/// Not derived, since a boxed player is not `Debug`.
impl<P> fmt::Debug for Session<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("history", &self.history)
            .field("game", &self.game)
            .finish_non_exhaustive()
    }
}
