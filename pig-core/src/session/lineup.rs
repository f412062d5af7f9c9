//! All that is settled before the first roll.

use super::seat_spec::clean_name;
use super::{NAME_LIMIT, SeatSpec};
use crate::error::in_range;
use crate::text::printable;
use crate::{GameState, Input, Result, Rules};

/// The rules, the seed and the named seats of one game, in playing order.
///
/// No two seats have one name: a second Ann is `Ann (2)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    opening: GameState,
    players: Vec<SeatSpec>,
    names: Vec<String>,
    pub(super) seed: Option<u64>,
}

impl Lineup {
    /// A game with no seed. A computer is named after its strategy or its level, and an unnamed
    /// person is `Player 1`, `Player 2` and so on.
    ///
    /// # Errors
    ///
    /// Unless there are from 1 to [`PLAYERS`](crate::limits::PLAYERS) players.
    pub fn new(rules: Rules, players: Vec<SeatSpec>) -> Result<Self> {
        let opening = GameState::new(rules, players.len())?;
        Ok(Self {
            opening,
            names: usual_names(&players),
            players,
            seed: None,
        })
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
        tell_apart(&mut self.names);
        Ok(self)
    }

    /// Gives each seat a score to start from, which follows its player through rematches.
    ///
    /// # Errors
    ///
    /// Unless there is one score for each seat, and each is below the goal.
    pub fn with_start(self, scores: &[u32]) -> Result<Self> {
        self.rules().check_start(scores, self.players.len())?;
        let opening = GameState::from_scores(self.rules().clone(), scores)?;
        Ok(Self { opening, ..self })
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

    /// The score that each player starts from.
    pub(crate) fn start(&self) -> &[u32] {
        self.opening.scores()
    }

    /// The position before the first roll.
    pub fn opening(&self) -> &GameState {
        &self.opening
    }

    /// Whether anyone starts above 0.
    #[cfg(feature = "record")]
    pub(crate) fn has_head_start(&self) -> bool {
        self.start().iter().any(|&score| score > 0)
    }

    /// Lets `first` start. Everyone keeps their name and their start.
    pub(super) fn rotate(&mut self, first: usize) {
        let mut start = self.start().to_vec();
        start.rotate_left(first);
        self.opening.restart(0, &start);
        self.players.rotate_left(first);
        self.names.rotate_left(first);
    }

    /// Gives `seat` to `player`, under `name` or else under the usual one.
    pub(super) fn replace(&mut self, seat: usize, player: SeatSpec, name: &str) -> Result<()> {
        in_range(Input::Players, "the seat", seat, 0..=self.names.len() - 1)?;
        let wanted = clean_name(name)?.unwrap_or_else(|| usual_name(&player, seat));
        self.players[seat] = player;
        self.names.remove(seat);
        self.names.insert(seat, unused(&wanted, &self.names));
        Ok(())
    }
}

fn usual_names(players: &[SeatSpec]) -> Vec<String> {
    let seats = players.iter().enumerate();
    let mut names: Vec<_> = seats.map(|(seat, it)| usual_name(it, seat)).collect();
    tell_apart(&mut names);
    names
}

fn usual_name(player: &SeatSpec, seat: usize) -> String {
    let name = match (player.strategy(), player.name()) {
        (Some(_), _) if player.is_migrated => printable(&player.to_string()),
        (Some(spec), _) => printable(&spec.to_string()),
        (None, Some(name)) => name.to_owned(),
        (None, None) => format!("Player {}", seat + 1),
    };
    match name.chars().count() {
        ..=NAME_LIMIT => name,
        _ => name.chars().take(NAME_LIMIT - 1).chain(['…']).collect(),
    }
}

fn tell_apart(names: &mut [String]) {
    for seat in 1..names.len() {
        if names[..seat].contains(&names[seat]) {
            names[seat] = unused(&names[seat], names);
        }
    }
}

/// `wanted`, with a number if that is needed to make it none of `taken`.
fn unused(wanted: &str, taken: &[String]) -> String {
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while taken.contains(&name) {
        number += 1;
        let suffix = format!(" ({number})");
        let kept = wanted.chars().take(NAME_LIMIT - suffix.len());
        name = kept.chain(suffix.chars()).collect();
    }
    name
}
