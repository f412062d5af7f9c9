//! Players as the command line names them, which may be by level.

use std::str::FromStr;

use pig_core::session::{Opponent, SeatSpec};
use pig_core::{Error, Result, Rules};

/// A seat, or a word such as `easy`, whose meaning waits for the rules.
#[derive(Clone, Debug)]
pub enum PlayerArg {
    Seat(SeatSpec),
    Level(usize),
}

impl FromStr for PlayerArg {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |level: &&str| level.eq_ignore_ascii_case(text.trim());
        match Opponent::LEVELS.iter().position(is_named) {
            Some(level) => Ok(Self::Level(level)),
            None => text.parse().map(Self::Seat),
        }
    }
}

/// The seats that `players` stand for under `rules`.
pub fn seats(players: &[PlayerArg], rules: &Rules) -> Vec<SeatSpec> {
    let mut ranked = None;
    let seat = |player: &PlayerArg| match *player {
        PlayerArg::Seat(ref seat) => seat.clone(),
        PlayerArg::Level(level) => {
            let ranked = ranked.get_or_insert_with(|| Opponent::ranked(rules));
            ranked[level].spec().into()
        }
    };
    players.iter().map(seat).collect()
}
