//! Which way a grid runs, as its corner, its captions and the words in its labels say.

use super::holds::Layout;
use super::label::Label;
use super::shape::{OPPONENT, SCORE};
use crate::external::sheet::{Header, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Whose {
    Own,
    Opponent,
}

impl Whose {
    fn named(text: &str) -> Option<Self> {
        let word = plain(text);
        // A lone letter may be any prefix, and a bare `score` anyone's.
        if word.len() < 2 || word == "score" {
            None
        } else if OPPONENT.is(text) || word.starts_with("opp") || word == "them" {
            Some(Self::Opponent)
        } else {
            (SCORE.is(text) || ["me", "mine", "you", "own"].contains(&&*word)).then_some(Self::Own)
        }
    }

    /// As one of a pair, where `i`, `j` and `score` are clear too.
    fn paired(text: &str) -> Option<Self> {
        match &*plain(text) {
            "i" | "score" => Some(Self::Own),
            "j" => Some(Self::Opponent),
            _ => Self::named(text),
        }
    }
}

/// What has been said of a grid's edges.
#[derive(Debug, Default)]
pub(super) struct Captions {
    own_down: bool,
    opponent_down: bool,
    corner_is_opponent: bool,
}

impl Captions {
    /// Reads what stands beside and above the labels of `header`, which start at `first`.
    pub(super) fn around(header: &Header<'_>, first: usize) -> Result<Self, String> {
        let (mut captions, row) = (Self::default(), header.row());
        for corner in (0..first).map(|column| row.cell(column)) {
            captions.take_corner(corner);
        }
        let above = header.above().map_or("", |above| above.cell(first));
        let whose = if captions.corner_is_opponent {
            Whose::paired
        } else {
            Whose::named
        };
        captions.take(whose(above), false);
        captions.take(whose(&Label::read(row, first)?.word), false);
        Ok(captions)
    }

    /// Reads `side \ top`, or the two in any order with arrows.
    fn take_corner(&mut self, corner: &str) {
        let corner = corner.to_lowercase().replace(" vs", "/");
        let parts = corner.split_inclusive(['\\', '/', '|', '↓', '→']);
        let parts: Vec<_> = parts.filter(|part| !plain(part).is_empty()).collect();
        match parts[..] {
            [only] if !only.contains(['↓', '→']) => {
                self.corner_is_opponent |= Whose::paired(only) == Some(Whose::Opponent);
            }
            [only] => self.take(Whose::paired(only), only.contains('↓')),
            [first, second] => {
                // The first arrow belongs to the first part, whether it comes before or after it.
                let arrow = corner.chars().find(|symbol| "↓→".contains(*symbol));
                let only_second = !corner
                    .split(['\\', '/', '|'])
                    .next()
                    .unwrap_or("")
                    .contains(['↓', '→']);
                let is_down = arrow.is_none_or(|arrow| (arrow == '↓') != only_second);
                let opponent = |part| Whose::paired(part).filter(|&whose| whose == Whose::Opponent);
                self.take(opponent(first), is_down);
                self.take(opponent(second), !is_down);
            }
            _ => {}
        }
    }

    /// Takes a caption of the side, and says whether it names a player.
    pub(super) fn take_side(&mut self, caption: &str) -> bool {
        self.take(Whose::named(caption), true);
        Whose::paired(caption).is_some()
    }

    fn take(&mut self, whose: Option<Whose>, is_down: bool) {
        match whose.map(|whose| (whose == Whose::Own) == is_down) {
            Some(true) => self.own_down = true,
            Some(false) => self.opponent_down = true,
            None => {}
        }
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
