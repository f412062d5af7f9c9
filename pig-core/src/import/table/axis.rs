//! The words with which people say whose scores run along which edge of a grid.

use super::headings::{OPPONENT, SCORE};
use crate::import::sheet::plain;

const OWN: [&str; 5] = ["my", "your", "own", "our", "player"];
const OTHERS: [&str; 2] = ["their", "other"];
const POINTS: [&str; 5] = ["score", "scores", "points", "pts", "total"];
const RIVALS: [&str; 6] = ["opp", "opps", "opponent", "opponents", "enemy", "rival"];
const DISTANCES: [&str; 5] = ["need", "needs", "needed", "lead", "remaining"];
/// What else an axis's name can have in it and still mean a banked score.
const FILLERS: &str = "i j me mine you yours us self agent them theirs players others the of s \
                       banked current game row rows column columns col cols";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whose {
    Own,
    Opponent,
}

impl Whose {
    /// The player whom a caption names, such as `Opp. pts` or `my score`.
    pub(super) fn named(caption: &str) -> Option<Self> {
        let (words, whole) = (words(caption), plain(caption));
        let is_other =
            |name: &&str| ["", "s", "score", "player"].contains(&whole.trim_start_matches(name));
        if OPPONENT.is(caption)
            || OTHERS
                .iter()
                .any(|name| whole.starts_with(name) && is_other(name))
        {
            Some(Self::Opponent)
        } else if SCORE.is(caption) || whole == "own" {
            Some(Self::Own)
        } else {
            Self::at_start_of(&words).or(Self::pronoun(&whole))
        }
    }

    fn at_start_of(words: &[String]) -> Option<Self> {
        let (first, rest) = words.split_first()?;
        // As in `other player's score` and `my banked score`.
        let has_points = rest.iter().take(3).any(|word| POINTS.contains(&&**word));
        match &**first {
            name if RIVALS.contains(&name) || name.starts_with("opponent") => Some(Self::Opponent),
            _ if has_points && OTHERS.contains(&&**first) => Some(Self::Opponent),
            _ => (has_points && OWN.contains(&&**first)).then_some(Self::Own),
        }
    }

    fn pronoun(word: &str) -> Option<Self> {
        match word {
            "me" | "mine" | "you" | "yours" => Some(Self::Own),
            "them" | "theirs" => Some(Self::Opponent),
            _ => None,
        }
    }
}

/// Whether an axis's name has no word that could make it something else than a banked score, as
/// `needs` and `turn` do.
pub(super) fn are_known_words(name: &str) -> bool {
    let is_known = |word: &String| {
        let mut known = OWN
            .into_iter()
            .chain(OTHERS)
            .chain(POINTS)
            .chain(RIVALS)
            .chain(FILLERS.split(' '));
        known.any(|known| known == word) || SCORE.is(word) || OPPONENT.is(word)
    };
    words(name).iter().all(is_known)
}

/// Whether a name is that of a distance from the goal or from the opponent, such as `points to go`.
pub(super) fn names_distance(name: &str) -> bool {
    let words = words(name);
    let is_distance = |word: &String| DISTANCES.contains(&&**word);
    words.iter().any(is_distance) || words.ends_with(&["to".into(), "go".into()])
}

/// What a legend such as `Rows: my score` or `opponent down the side` says: whose scores, and
/// whether they run down.
pub(super) fn legend(text: &str) -> Vec<(Whose, bool)> {
    let words = words(text);
    let mut edges: Vec<(usize, bool)> = Vec::new();
    let mut players: Vec<(usize, Option<Whose>)> = Vec::new();
    let mut is_in_name = false;
    for (at, word) in words.iter().enumerate() {
        let before = at.checked_sub(1).map_or("the", |at| &words[at]);
        if let Some(is_down) = edge(word, before) {
            // `down the side` names one edge.
            if edges.last().is_none_or(|&(_, last)| last != is_down) {
                edges.push((at, is_down));
            }
            is_in_name = false;
            continue;
        }
        // A pronoun counts only right after its edge, since `made by me` is no legend.
        let follows_edge = edges.last().is_some_and(|&(edge, _)| {
            (words[edge + 1..at].iter()).all(|word| ["is", "are", "for"].contains(&&**word))
        });
        let whose =
            Whose::at_start_of(&words[at..]).or(Whose::pronoun(word).filter(|_| follows_edge));
        // A bare `score` may be anyone's, but it keeps the others in step with their edges.
        let is_points = POINTS.contains(&&**word);
        if !is_in_name && (whose.is_some() || is_points) {
            players.push((at, whose));
        }
        is_in_name = (is_in_name || whose.is_some()) && !is_points && word != "and";
    }
    let player = |(index, &(at, is_down)): (usize, &(usize, bool))| {
        let nearest = || players.iter().min_by_key(|(place, _)| place.abs_diff(at));
        let in_order = players.get(index).filter(|_| players.len() == edges.len());
        Some((in_order.or_else(nearest)?.1?, is_down))
    };
    edges.iter().enumerate().filter_map(player).collect()
}

/// Whether a word means the side rather than the top, if it means either.
fn edge(word: &str, before: &str) -> Option<bool> {
    match word {
        "row" | "rows" | "down" | "vertical" => Some(true),
        "column" | "columns" | "col" | "cols" | "across" | "horizontal" => Some(false),
        "side" | "left" | "top" if before == "the" => Some(word != "top"),
        _ => None,
    }
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
