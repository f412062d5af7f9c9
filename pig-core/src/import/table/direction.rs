//! Which way a grid runs. Only what labels its axes has a say: its corner, its labels, a caption
//! that stands alone by them, or a legend.

use super::axis::{Whose, are_known_words, legend, names_distance};
use super::label::Label;
use crate::import::sheet::{Header, Row, plain};
use crate::text::excerpt;

const DIVIDERS: [char; 3] = ['\\', '/', '|'];
const ARROWS: [char; 2] = ['↓', '→'];

/// A longer text beside a slash is part of a title, and no name of an axis.
const AXIS_WORDS: usize = 3;

/// Whose scores run down the side.
#[derive(Debug)]
pub(super) enum Direction {
    OwnDown,
    OpponentDown,
    /// The corner speaks of the axes, but nothing says which is whose.
    Unclear {
        corner: String,
    },
}

/// What has been said of a grid's edges.
#[derive(Debug, Default)]
pub(super) struct Captions {
    own_down: bool,
    opponent_down: bool,
    corner_is_opponent: bool,
    unclear_corner: Option<String>,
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
    fn take_corner(&mut self, text: &str) {
        if self.take_legend(text) {
            return;
        }
        let mut corner = text.to_lowercase().replace(" vs", "/");
        if !corner.contains(DIVIDERS) {
            corner = match corner.starts_with(ARROWS) {
                true => corner.replace('↓', "/↓").replace('→', "/→"),
                false => corner.replace('↓', "↓/").replace('→', "→/"),
            };
        }
        let parts = corner.split(DIVIDERS).filter(|part| !part.is_empty());
        let parts: Vec<_> = parts.collect();
        let is_known = parts.iter().all(|part| are_known_words(part))
            && parts.iter().any(|part| Whose::named(part).is_some());
        if names_axes(&corner, &parts) && !is_known {
            self.unclear_corner = Some(text.to_owned());
            return;
        }
        for (index, part) in parts.iter().enumerate() {
            let is_opponent = Whose::named(part) == Some(Whose::Opponent);
            // A slash is common in other text, and a bare `score` may be anyone's.
            let is_plain = is_opponent || corner.contains('\\') && plain(part) != "score";
            if part.contains(ARROWS) {
                self.take(part, part.contains('↓'));
            } else if is_plain && parts.len() == 2 {
                self.take(part, index == 0);
            } else if is_opponent {
                // Alone, it could be meant for either edge.
                self.corner_is_opponent = true;
                self.unclear_corner = Some(text.to_owned());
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
            (true, false) => Ok(Direction::OwnDown),
            (false, false) => Ok(match self.unclear_corner.clone() {
                Some(corner) => Direction::Unclear { corner },
                None => Direction::OwnDown,
            }),
        }
    }
}

/// Whether a corner with these `parts` names axes, in any language, and is not a title or a date.
fn names_axes(corner: &str, parts: &[&str]) -> bool {
    let is_worded = |part: &&str| part.contains(char::is_alphabetic);
    let is_short = |part: &&str| part.split_whitespace().count() <= AXIS_WORDS;
    match parts {
        _ if !parts.iter().all(is_worded) || plain(corner) == "na" => false,
        [_, _] => corner.contains(['\\', '↓', '→']) || parts.iter().all(is_short),
        // Alone, `turn total` may be a title for the cells, but `points needed` can only be an axis.
        [name] if is_short(name) && names_distance(name) => true,
        _ => corner.contains(ARROWS),
    }
}

/// The refusal of a grid whose `corner`, on `line`, leaves its direction unclear.
pub(super) fn two_readings(corner: &str, line: usize) -> String {
    format!(
        "line {line}: the corner `{}` leaves the grid with two readings. Both edges must be banked \
         scores: write `score \\ opponent` in the corner if your own run down the side, or \
         `opponent \\ score` if the opponent's do",
        excerpt(corner)
    )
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
