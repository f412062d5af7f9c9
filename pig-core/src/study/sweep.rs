//! Many candidates, ranked by one measure.

use super::field::Field;
use super::{Entrant, Lab, Ranking};
use crate::Result;

/// Whom the candidates of a [sweep](Lab::sweep) play, which decides how they are ranked.
#[derive(Clone, Copy, Debug)]
pub enum Opponents<'a> {
    /// They are ranked by their win rate against this entrant.
    One(&'a Entrant),
    /// They are ranked by their worst result against each other.
    EachOther,
    /// They play alone, and the fewest mean turns come first.
    Nobody,
}

impl<'a> From<&'a Entrant> for Opponents<'a> {
    fn from(opponent: &'a Entrant) -> Self {
        Self::One(opponent)
    }
}

impl Lab {
    /// Ranks `candidates` by their result against one entrant, or other [`Opponents`]. One that
    /// fails drops out, so this fails only past a limit, when cancelled, or if a live opponent does.
    pub fn sweep<'a>(
        &self,
        candidates: Vec<Entrant>,
        opponents: impl Into<Opponents<'a>>,
    ) -> Result<Ranking> {
        match opponents.into() {
            Opponents::One(opponent) => Field::new(candidates).rank_against(self, opponent),
            Opponents::EachOther => Ok(self.round_robin(candidates)?.by_worst()),
            Opponents::Nobody => Ok(self.rank_solo(&candidates, None)?.0),
        }
    }
}
