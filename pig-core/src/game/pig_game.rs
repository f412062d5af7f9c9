//! Brings players and dice to a game.

use std::fmt;

use super::seat::{self, Seat};
use crate::player::{prepare, valid_chance};
use crate::{Dice, Error, Event, GameState, Input, PigPlayer, Result, Rules, Turn, limits};

/// A game with its players and dice. The same players and seed give the same game.
///
/// `P` is the type of the players. For a mix, lend them as `&mut dyn PigPlayer` or hand them over
/// as `Box<dyn PigPlayer>`.
///
/// ```
/// use pig_core::strategies::SimpleHoldPlayer;
/// use pig_core::{Dice, PigGame, Rules, TurnEnd};
///
/// let players = [SimpleHoldPlayer::new(10)?, SimpleHoldPlayer::new(20)?];
/// let mut game = PigGame::new(Rules::default(), players, Dice::scripted([6, 5, 3, 1]))?;
///
/// assert_eq!(game.play_turn()?.points, 11);
/// assert_eq!(game.play_turn()?.end, TurnEnd::Bust);
/// let seats: Vec<String> = game.seats().map(|seat| seat.to_string()).collect();
/// assert_eq!(seats, ["hold:10: 11", "hold:20: 0"]);
/// # Ok::<(), pig_core::Error>(())
/// ```
pub struct PigGame<P = Box<dyn PigPlayer>> {
    state: GameState,
    dice: Dice,
    players: Vec<P>,
    names: Vec<String>,
    wins: Vec<u64>,
    first: usize,
    start: Vec<u32>,
}

impl<P: PigPlayer> PigGame<P> {
    /// Seats `players` in playing order, each with a score of 0.
    ///
    /// # Errors
    ///
    /// Unless there are from 1 to [`limits::PLAYERS`] players, and each can play under `rules`.
    pub fn new(rules: Rules, players: impl IntoIterator<Item = P>, dice: Dice) -> Result<Self> {
        let players: Vec<P> = players.into_iter().collect();
        Self::from_state(GameState::new(rules, players.len())?, players, dice)
    }

    /// Seats `players` at a game under way, such as [`GameState::from_scores`]. A
    /// [`reset`](Self::reset) goes back to zero with seat 0 first, not to `state`; for a head
    /// start that lasts, use [`with_start`](Self::with_start).
    ///
    /// # Errors
    ///
    /// Unless there is one player for each seat, and each can play under the rules.
    pub fn from_state(
        state: GameState,
        players: impl IntoIterator<Item = P>,
        dice: Dice,
    ) -> Result<Self> {
        let mut players: Vec<P> = players.into_iter().collect();
        let (seats, given) = (state.scores().len(), players.len());
        if seats != given {
            return Err(Error::invalid(
                Input::Players,
                format!("the game needs one player for each of its {seats} seats, not {given}"),
            ));
        }
        for player in &mut players {
            prepare(player, state.rules(), seats)?;
        }
        let wanted: Vec<Option<String>> = players.iter().map(P::name).collect();
        Ok(Self {
            names: seat::names(&wanted),
            wins: vec![0; seats],
            first: 0,
            start: vec![0; seats],
            state,
            dice,
            players,
        })
    }

    /// This game set to `scores`, one for each seat, from which each reset and rematch begins too.
    /// The players are not told, so call it before the first step.
    ///
    /// # Errors
    ///
    /// As for [`Rules::check_start`].
    pub fn with_start(mut self, scores: &[u32]) -> Result<Self> {
        self.state.rules().check_start(scores, self.players.len())?;
        self.start = scores.to_vec();
        self.state.restart(self.first, scores);
        Ok(self)
    }

    /// Takes one step, asking the current player if there is a choice.
    ///
    /// # Errors
    ///
    /// If the game is over or has reached [`limits::TURNS`], the player fails or leaves, or the
    /// dice run out. The game stays as it was.
    #[inline]
    pub fn step(&mut self) -> Result<Event> {
        let is_rolling = match self.state.situation() {
            Some(situation) => {
                match self.players[self.state.current()].chance_of_rolling(&situation)? {
                    0.0 => false,
                    1.0 => true,
                    chance => self.dice.draw(valid_chance(chance, &situation)?),
                }
            }
            None => {
                self.check_turns()?;
                true
            }
        };
        if is_rolling { self.roll() } else { self.hold() }
    }

    /// Rolls for the current player, without asking it.
    ///
    /// # Errors
    ///
    /// If the game is over, or the dice run out.
    #[inline]
    pub fn roll(&mut self) -> Result<Event> {
        // Checked first, so that a refused roll uses up no dice.
        self.state.check_unfinished()?;
        let roll = self.dice.roll(self.state.rules())?;
        let event = self.state.roll(roll)?;
        Ok(self.announce(event))
    }

    /// Holds for the current player, without asking it.
    ///
    /// # Errors
    ///
    /// As for [`GameState::hold`].
    #[inline]
    pub fn hold(&mut self) -> Result<Event> {
        let event = self.state.hold()?;
        Ok(self.announce(event))
    }

    /// Plays to the end of the current turn.
    ///
    /// # Errors
    ///
    /// As for [`step`](Self::step). The steps before the failure stand.
    pub fn play_turn(&mut self) -> Result<Turn> {
        loop {
            if let Some(turn) = self.step()?.ended_turn() {
                return Ok(turn);
            }
        }
    }

    /// Plays to the end of the game, and returns the winner's seat.
    ///
    /// # Errors
    ///
    /// As for [`step`](Self::step), except that a finished game is no error.
    pub fn play_game(&mut self) -> Result<usize> {
        loop {
            match self.state.winner() {
                Some(winner) => return Ok(winner),
                None => self.play_turn()?,
            };
        }
    }

    /// Starts again, from zero or the [start](Self::with_start), with the same seat first.
    /// Names and win records stay, and the dice go on from where they are.
    pub fn reset(&mut self) {
        self.restart(self.first);
    }

    /// As [`reset`](Self::reset), but the next seat starts.
    pub fn rematch(&mut self) {
        self.restart((self.first + 1) % self.players.len());
    }

    pub(crate) fn restart(&mut self, first: usize) {
        self.first = first;
        self.state.restart(first, &self.start);
        self.players.iter_mut().for_each(P::reset);
    }

    /// Starts again with everyone moved up so many `seats`, each with name, wins and start.
    pub(crate) fn move_up(&mut self, seats: usize) {
        self.players.rotate_left(seats);
        self.names.rotate_left(seats);
        self.wins.rotate_left(seats);
        self.start.rotate_left(seats);
        self.restart(0);
    }

    fn check_turns(&self) -> Result<()> {
        let turns: u64 = self.state.turns().iter().copied().map(u64::from).sum();
        if turns >= limits::TURNS.into() {
            return self.state.check_unfinished().and(Err(Error::Endless));
        }
        Ok(())
    }

    #[inline]
    fn announce(&mut self, event: Event) -> Event {
        if let Event::Won { seat, .. } = event {
            self.wins[seat] = self.wins[seat].saturating_add(1);
        }
        for (seat, player) in self.players.iter_mut().enumerate() {
            if seat == event.seat() || player.observes_opponents() {
                player.observe(seat, &event);
            }
        }
        event
    }
}

impl<P> PigGame<P> {
    /// Where the game stands.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The dice. Save them with the [`state`](Self::state), and [`from_state`](Self::from_state)
    /// goes on with the same game.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// The seats, in playing order.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat<'_>> {
        self.names.iter().enumerate().map(|(seat, name)| Seat {
            name,
            score: self.state.scores()[seat],
            won: self.state.winner() == Some(seat),
            wins: self.wins[seat],
        })
    }

    /// Uses other dice from now on.
    pub(crate) fn set_dice(&mut self, dice: Dice) {
        self.dice = dice;
    }

    pub(crate) fn wins_mut(&mut self) -> &mut [u64] {
        &mut self.wins
    }

    /// The players, in playing order.
    pub fn players(&self) -> &[P] {
        &self.players
    }

    pub(crate) fn players_mut(&mut self) -> &mut [P] {
        &mut self.players
    }
}

impl<P> fmt::Debug for PigGame<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PigGame")
            .field("state", &self.state)
            .field("names", &self.names)
            .field("wins", &self.wins)
            .finish_non_exhaustive()
    }
}
