//! Plans whose number of rolls is known as the turn opens, so that a leap can play them.

use super::row::{LANES, Row};
use super::tapes::Tapes;
use super::windows::WINDOW;
use crate::dice::draws_that_roll;
use crate::plan::Choices;

/// When a plan holds, if the turn total does not matter to it.
#[derive(Clone, Copy)]
pub(super) enum RollLimit {
    /// After this many rolls, as `rolls:5` does.
    Count(u8),
    /// At the first draw that is at least this, as `random` does.
    Draw(u32),
}

impl RollLimit {
    pub(super) fn of(choices: &Choices) -> Option<Self> {
        let Choices::Listed(list) = choices else {
            return None;
        };
        let doubts = list.iter().filter(|choice| choice.chance() < 1.0);
        let first = doubts.min_by_key(|choice| choice.rolls)?;
        if list.iter().all(|choice| choice.chance() == first.chance()) {
            return draws_that_roll(first.chance())
                .try_into()
                .ok()
                .map(Self::Draw);
        }
        let counts =
            (list.iter()).all(|choice| choice.chance() == f64::from(choice.rolls < first.rolls));
        first
            .rolls
            .try_into()
            .ok()
            .filter(|_| counts)
            .map(Self::Count)
    }

    /// After how many rolls each lane's turn from `places` is held. Past [`WINDOW`], it is not exact.
    #[inline(always)]
    pub(super) fn rolls(self, tapes: &mut Tapes, places: &Row<u32>) -> Row<u8> {
        let lowest = match self {
            Self::Count(rolls) => return Row::filled(rolls),
            Self::Draw(lowest) => lowest,
        };
        let mut rolls = Row::filled(0);
        for lane in 0..LANES {
            let draws: [u32; WINDOW] = tapes.draws(lane, places[lane] + 1);
            let holds = (0..WINDOW).fold(0_u8, |holds, roll| {
                holds | u8::from(draws[roll] >= lowest) << roll
            });
            rolls[lane] = 1 + holds.trailing_zeros() as u8;
        }
        rolls
    }
}
