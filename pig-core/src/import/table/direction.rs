//! Which way a grid runs. Only what labels its axes has a say: its corner, its labels, a caption
//! that stands alone by them, or a legend.

use super::axis::{Whose, legend};
use super::label::Label;
use crate::import::sheet::{Header, Row, plain};

const DIVIDERS: [char; 3] = ['\\', '/', '|'];
const ARROWS: [char; 2] = ['↓', '→'];

/// Whose scores run down the side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    OwnDown,
    OpponentDown,
    /// The own, though the corner names only the opponent, which could be meant for either edge.
    Doubtful,
}

/// What has been said of a grid's edges.
#[derive(Debug, Default)]
pub(super) struct Captions {
    own_down: bool,
    opponent_down: bool,
    corner_is_opponent: bool,
}

impl Captions {
    /// Reads any legend above `header`.
    pub(super) fn in_titles(header: &Header<'_>) -> Self {
        let mut captions = Self::default();
        for title in header.titles() {
            captions.take_legend(&title.text());
        }
        captions
    }

    /// Also reads what stands beside and above the labels of `header`, which start at `first`.
    pub(super) fn around(header: &Header<'_>, first: usize) -> Result<Self, String> {
        let (mut captions, row) = (Self::in_titles(header), header.row());
        for column in 0..first {
            captions.take_corner(row.cell(column));
        }
        let above = header.titles().last();
        // Above the labels, a bare `score` may be anyone's.
        if let Some(caption) = above.and_then(|above| top_caption(above, first))
            && (plain(caption) != "score" || captions.corner_is_opponent)
        {
            captions.take(caption, false);
        }
        captions.take(&Label::read(row, first)?.word, false);
        Ok(captions)
    }

    /// Reads a legend, `side \ top`, or the two in any order with arrows.
    fn take_corner(&mut self, corner: &str) {
        if self.take_legend(corner) {
            return;
        }
        let mut corner = corner.to_lowercase().replace(" vs", "/");
        if !corner.contains(DIVIDERS) {
            corner = match corner.starts_with(ARROWS) {
                true => corner.replace('↓', "/↓").replace('→', "/→"),
                false => corner.replace('↓', "↓/").replace('→', "→/"),
            };
        }
        let parts = corner.split(DIVIDERS).filter(|part| !part.is_empty());
        let parts: Vec<_> = parts.collect();
        for (index, part) in parts.iter().enumerate() {
            let is_opponent = Whose::named(part) == Some(Whose::Opponent);
            // A slash is common in other text, and a bare `score` may be anyone's.
            let is_plain = is_opponent || corner.contains('\\') && plain(part) != "score";
            if part.contains(ARROWS) {
                self.take(part, part.contains('↓'));
            } else if is_plain && parts.len() == 2 {
                self.take(part, index == 0);
            } else {
                self.corner_is_opponent |= is_opponent;
            }
        }
    }

    /// Says whether the text is a legend.
    fn take_legend(&mut self, text: &str) -> bool {
        let said = legend(text);
        said.iter()
            .for_each(|&(whose, is_down)| self.set(whose, is_down));
        !said.is_empty()
    }

    /// Takes a caption of the side or the top, and says whether it names a player.
    pub(super) fn take(&mut self, caption: &str, is_down: bool) -> bool {
        let whose = Whose::named(caption);
        whose.inspect(|&whose| self.set(whose, is_down)).is_some()
    }

    fn set(&mut self, whose: Whose, is_down: bool) {
        match (whose == Whose::Own) == is_down {
            true => self.own_down = true,
            false => self.opponent_down = true,
        }
    }

    /// Refuses the grid at `header` if what was said cannot all be true.
    pub(super) fn direction(&self, header: &Header<'_>) -> Result<Direction, String> {
        match (self.own_down, self.opponent_down) {
            (true, true) => Err(format!(
                "line {}: the legend, corner, captions and labels disagree on whose scores run down \
                 the side; keep only a corner of `score \\ opponent` or `opponent \\ score`",
                header.line()
            )),
            (false, true) => Ok(Direction::OpponentDown),
            (false, false) if self.corner_is_opponent => Ok(Direction::Doubtful),
            (_, false) => Ok(Direction::OwnDown),
        }
    }
}

/// The one text over the labels, if the row has nothing else but the side's caption.
fn top_caption(row: &Row, first: usize) -> Option<&str> {
    let caption = row.cell(row.filled().find(|&at| at >= first)?);
    let fits = |at| match at < first {
        true => Whose::named(row.cell(at)).is_some_and(|side| Whose::named(caption) != Some(side)),
        false => row.cell(at) == caption,
    };
    (row.filled().all(fits) && legend(caption).is_empty()).then_some(caption)
}
