//! A place at the table.

use std::fmt;

/// One seat of a [`PigGame`](crate::PigGame) as it stands. It displays as `NAME: SCORE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat<'a> {
    pub(super) name: &'a str,
    pub(super) score: u32,
    pub(super) won: bool,
    pub(super) wins: u64,
}

impl<'a> Seat<'a> {
    /// Its name, free of control codes.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Its banked score.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether it has won this game.
    pub fn won(&self) -> bool {
        self.won
    }

    /// Its win record: the games won at this table, which outlives a reset.
    pub fn wins(&self) -> u64 {
        self.wins
    }
}

impl fmt::Display for Seat<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.score)
    }
}

/// Gives each seat the name it wants, unless it wants none or shares it.
pub(crate) fn names(wanted: &[Option<String>]) -> Vec<String> {
    let is_unique = |name: &&String| wanted.iter().flatten().filter(|n| n == name).count() == 1;
    (1..)
        .zip(wanted)
        .map(|(number, name)| match name.as_ref().filter(is_unique) {
            Some(name) => crate::text::printable(name),
            None => format!("Player {number}"),
        })
        .collect()
}
