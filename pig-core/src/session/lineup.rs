//! All that is settled before the first roll.

use super::SeatSpec;
use super::seat_spec::clean_name;
use crate::error::in_range;
use crate::game::seat_names;
use crate::{GameState, Input, Result, Rules};

/// The rules, the seed and the named seats of one game, in playing order.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    opening: GameState,
    players: Vec<SeatSpec>,
    names: Vec<String>,
    pub(super) seed: Option<u64>,
}

impl Lineup {
    /// A game with no seed. Unnamed people, and computers that would share a name, are numbered.
    ///
    /// # Errors
    ///
    /// Unless there are from 1 to [`PLAYERS`](crate::limits::PLAYERS) players.
    pub fn new(rules: Rules, players: Vec<SeatSpec>) -> Result<Self> {
        let lineup = Self {
            opening: GameState::new(rules, players.len())?,
            names: usual_names(&players),
            players,
            seed: None,
        };
        Ok(lineup)
    }

    /// The same game with the dice of `seed`.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Option<u64>>) -> Self {
        let seed = seed.into();
        Self { seed, ..self }
    }

    /// Names the seats in order. A blank name leaves its seat's as it is.
    ///
    /// # Errors
    ///
    /// If a name is longer than [`NAME_LIMIT`](super::NAME_LIMIT).
    pub fn with_names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        for (name, given) in self.names.iter_mut().zip(names) {
            if let Some(given) = clean_name(given.as_ref())? {
                *name = given;
            }
        }
        Ok(self)
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        self.opening.rules()
    }

    /// The seed of the dice, unless they are listed or real.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Who plays.
    pub fn players(&self) -> &[SeatSpec] {
        &self.players
    }

    /// What each player is called.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The position before the first roll.
    pub fn opening(&self) -> &GameState {
        &self.opening
    }

    /// Whether any player is a person.
    pub fn has_people(&self) -> bool {
        self.players.iter().any(SeatSpec::is_human)
    }

    /// Lets `first` start. Everyone keeps their name.
    pub(super) fn rotate(&mut self, first: usize) {
        self.players.rotate_left(first);
        self.names.rotate_left(first);
    }

    pub(super) fn replace(&mut self, seat: usize, player: SeatSpec) -> Result<()> {
        in_range(Input::Players, "the seat", seat, 0..=self.names.len() - 1)?;
        self.players[seat] = player;
        self.names[seat] = usual_names(&self.players).swap_remove(seat);
        Ok(())
    }
}

fn usual_names(players: &[SeatSpec]) -> Vec<String> {
    let wanted = |player: &SeatSpec| match player.strategy() {
        Some(spec) => clean_name(&spec.to_string()).ok().flatten(),
        None => player.name().map(str::to_owned),
    };
    let names = seat_names(&players.iter().map(wanted).collect::<Vec<_>>());
    let own_first = |(player, name): (&SeatSpec, _)| player.name().map_or(name, str::to_owned);
    players.iter().zip(names).map(own_first).collect()
}
