//! The rules in plain English.

use std::fmt;
use std::mem::discriminant;

use super::{Outcome, Rules, Variant};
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
