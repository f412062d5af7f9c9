//! The people at a table, and so whom the coach speaks to.

use pig_core::session::{Lineup, SeatSpec};

pub fn has_people(lineup: &Lineup) -> bool {
    lineup.players().iter().any(SeatSpec::is_human)
}

/// The coach speaks to the people or, if there are none, to everyone.
pub fn is_coached(lineup: &Lineup, seat: usize) -> bool {
    lineup.players().get(seat).is_some_and(SeatSpec::is_human) || !has_people(lineup)
}
