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

/// Gives each seat the name it wants, or else `Player N`. A second `hold:20` is `hold:20 (2)`.
pub(super) fn names(wanted: &[Option<String>]) -> Vec<String> {
    let name = |(seat, name): (usize, &Option<String>)| {
        let earlier = wanted[..seat].iter().filter(|other| *other == name).count();
        match (name.as_deref().map(crate::text::printable), earlier) {
            (None, _) => format!("Player {}", seat + 1),
            (Some(name), 0) => name,
            (Some(name), _) => format!("{name} ({})", earlier + 1),
        }
    };
    wanted.iter().enumerate().map(name).collect()
}
