//! The rules in plain English, for every front end. The functions are not part of the stable API.

use std::fmt;
use std::mem::discriminant;

use super::{Outcome, Roll, Rules, Variant};
use crate::text::counted;

impl Rules {
    /// What a roll does, in a few sentences.
    pub fn description(&self) -> String {
        let bad = faces(self.bust());
        let text = match self.variant() {
            Variant::Custom => self.describe_table(),
            Variant::Classic if self.has_other_bad_faces() => format!(
                "Roll one die. Rolling {bad} ends your turn with nothing; any other face adds to \
                 your turn total."
            ),
            Variant::TwoDice if self.has_other_bad_faces() => format!(
                "Roll two dice. One die showing {bad} ends your turn with nothing, and two also \
                 wipe your score; any other roll adds its sum to your turn total."
            ),
            variant => variant.description().to_owned(),
        };
        let text = match self.sides() {
            _ if self.table().is_some() => text,
            sides if sides == self.variant().usual_sides() => text,
            sides => text.replacen('.', &format!(" with {sides} sides."), 1),
        };
        match self.must_roll_doubles() {
            true => text + " After a double that scores, you must roll again.",
            false => text,
        }
    }

    fn describe_table(&self) -> String {
        let points = || {
            self.chances()
                .iter()
                .filter_map(|(outcome, _)| outcome.points())
        };
        let (least, most) = (points().min().unwrap_or(0), points().max().unwrap_or(0));
        let range = if least < most {
            format!("{least} to ")
        } else {
            String::new()
        };
        let mut text = format!(
            "A roll that scores adds {range}{} to your turn total.",
            counted(most.into(), "point")
        );
        // Each kind of outcome, whatever its points.
        for (kind, effect) in [
            (Outcome::Bust, "end your turn with nothing"),
            (Outcome::Wipe, "end your turn and wipe your score"),
            (Outcome::Again(1), "score, but must be rolled on"),
        ] {
            let all = self.chances().iter();
            let matching = all.filter(|(outcome, _)| discriminant(outcome) == discriminant(&kind));
            match 100.0 * matching.map(|(_, chance)| chance).sum::<f64>() {
                0.0 => {}
                ..0.05 => text += &format!(" Under 0.1% of rolls {effect}."),
                percent => text += &format!(" {percent:.1}% of rolls {effect}."),
            }
        }
        text
    }
}

/// The choice that a player has, and what wins a game of so many `players`.
pub fn goal(rules: &Rules, players: usize) -> String {
    let mut outcomes = rules.chances().iter();
    let choice = match outcomes.any(|(outcome, _)| matches!(outcome, Outcome::Gain(_))) {
        true => "Roll again, or hold to bank your turn total.",
        false => "These rules never let you hold.",
    };
    let goal = rules.goal();
    match players {
        1 => format!("{choice} Reach {goal} in as few turns as you can."),
        _ => format!("{choice} The first to reach {goal} wins."),
    }
}

/// Who starts above 0, if anyone does: `Ann starts from 20, and Bo from 5.`
pub fn head_start(names: &[impl AsRef<str>], scores: &[u32]) -> Option<String> {
    let ahead = names.iter().zip(scores).filter(|&(_, &score)| score > 0);
    let mut ahead = ahead.map(|(name, score)| (name.as_ref(), score)).peekable();
    let (name, score) = ahead.next()?;
    let mut text = format!("{name} starts from {score}");
    while let Some((name, score)) = ahead.next() {
        let and = if ahead.peek().is_none() { "and " } else { "" };
        text += &format!(", {and}{name} from {score}");
    }
    Some(text + ".")
}

/// Why a pair of dice scores other than its sum, if it does: `a double counts twice, for 12`.
pub fn scoring(rules: &Rules, roll: &Roll) -> Option<String> {
    let points = rules.outcome(roll).ok()?.points()?;
    match *roll.faces() {
        [a, b] if points == a + b => None,
        [a, b] if points == 2 * (a + b) => Some(format!("a double counts twice, for {points}")),
        [a, _] => Some(format!("two {a}s score {points}")),
        _ => None,
    }
}

/// `6`, `1 or 2`, `1, 2 or 3`.
fn faces(faces: &[u32]) -> String {
    let faces: Vec<String> = faces.iter().map(u32::to_string).collect();
    match &faces[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => faces.concat(),
    }
}

/// As in `classic to 100`, with whatever is not as usual.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.variant(), self.goal())?;
        if let Some(table) = self.table() {
            write!(f, " with {}", counted(table.len() as u64, "row"))?;
        } else if self.sides() != self.variant().usual_sides() {
            write!(f, " with {} sides", self.sides())?;
        }
        if self.has_other_bad_faces() {
            write!(f, ", busting on {}", faces(self.bust()))?;
        }
        if self.must_roll_doubles() {
            f.write_str(", rolling on after doubles")?;
        }
        Ok(())
    }
}
