//! Which way a grid runs, as its corner, its captions and the words in its labels say.

use super::holds::Layout;
use super::label::Label;
use super::shape::{OPPONENT, SCORE};
use crate::import::sheet::{Header, plain};

const DIVIDERS: [char; 3] = ['\\', '/', '|'];
const ARROWS: [char; 2] = ['↓', '→'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Whose {
    Own,
    Opponent,
}

impl Whose {
    fn named(text: &str) -> Option<Self> {
        let word = plain(text);
        let others = ["opp", "their", "other", "enemy", "rival"];
        if OPPONENT.is(text) || word == "them" || others.iter().any(|other| word.starts_with(other))
        {
            Some(Self::Opponent)
        } else {
            (SCORE.is(text) || ["me", "mine", "you", "own"].contains(&&*word)).then_some(Self::Own)
        }
    }
}

/// What has been said of a grid's edges.
#[derive(Debug, Default)]
pub(super) struct Captions {
    own_down: bool,
    opponent_down: bool,
    /// On its own, the corner could be the caption of either edge.
    corner_is_opponent: bool,
}

impl Captions {
    /// Reads what stands beside and above the labels of `header`, which start at `first`.
    pub(super) fn around(header: &Header<'_>, first: usize) -> Result<Self, String> {
        let (mut captions, row) = (Self::default(), header.row());
        for column in 0..first {
            captions.take_corner(row.cell(column));
        }
        let above = header.above().map_or("", |above| above.cell(first));
        // Above the labels, a bare `score` may be anyone's.
        if plain(above) != "score" || captions.corner_is_opponent {
            captions.take(above, false);
        }
        captions.take(&Label::read(row, first)?.word, false);
        Ok(captions)
    }

    /// Reads `side \ top`, or the two in any order with arrows.
    fn take_corner(&mut self, corner: &str) {
        let mut corner = corner.to_lowercase().replace(" vs", "/");
        if !corner.contains(DIVIDERS) {
            corner = match corner.starts_with(ARROWS) {
                true => corner.replace('↓', "/↓").replace('→', "/→"),
                false => corner.replace('↓', "↓/").replace('→', "→/"),
            };
        }
        let parts: Vec<_> = corner
            .split(DIVIDERS)
            .filter(|part| !part.is_empty())
            .collect();
        for (index, part) in parts.iter().enumerate() {
            let is_opponent = Whose::named(part) == Some(Whose::Opponent);
            if part.contains(ARROWS) {
                self.take(part, part.contains('↓'));
            } else if is_opponent && parts.len() == 2 {
                self.take(part, index == 0);
            } else {
                self.corner_is_opponent |= is_opponent;
            }
        }
    }

    /// Takes a caption of the side or the top, and says whether it names a player.
    pub(super) fn take(&mut self, caption: &str, is_down: bool) -> bool {
        let whose = Whose::named(caption);
        match whose.map(|whose| (whose == Whose::Own) == is_down) {
            Some(true) => self.own_down = true,
            Some(false) => self.opponent_down = true,
            None => {}
        }
        whose.is_some()
    }

    /// `None` if what was said cannot all be true.
    pub(super) fn layout(&self) -> Option<Layout> {
        match (self.own_down, self.opponent_down) {
            (true, true) => None,
            (false, true) => Some(Layout::TransposedGrid),
            (false, false) if self.corner_is_opponent => Some(Layout::DoubtfulGrid),
            (_, false) => Some(Layout::Grid),
        }
    }
}
