//! Dice and progress bars, drawn in text.

use pig_core::{Outcome, Roll, Rules, Variant};

/// The number of cells in a progress bar.
const BAR: u64 = 20;

/// The five rows of a roll: its dice side by side.
pub fn dice(roll: &Roll, rules: &Rules) -> [String; 5] {
    let insides: Vec<_> = roll
        .faces()
        .iter()
        .map(|&face| match (rules.table(), rules.outcome(roll)) {
            (Some(_), Ok(outcome)) => card(outcome, rules),
            _ => inside(face, rules),
        })
        .collect();
    std::array::from_fn(|row| {
        let cells = insides.iter().map(|inside| match row {
            0 => "╭───────╮".to_owned(),
            4 => "╰───────╯".to_owned(),
            _ => format!("│{:^7}│", inside[row - 1]),
        });
        cells.collect::<Vec<_>>().join(" ")
    })
}

/// A row of a table has no face, so it shows what it does.
fn card(outcome: Outcome, rules: &Rules) -> [String; 3] {
    let middle = match outcome.points() {
        // Such a number may not fit, and wins whatever the score.
        Some(points) if points > rules.goal() => "goal".to_owned(),
        Some(points) => format!("+{points}"),
        None => outcome.to_string(),
    };
    let below = if matches!(outcome, Outcome::Again(_)) {
        "again"
    } else {
        ""
    };
    [String::new(), middle, below.to_owned()]
}

fn inside(face: u32, rules: &Rules) -> [String; 3] {
    let number = face.to_string();
    let rows = match face {
        1 if rules.variant() == Variant::Piglet => ["", "tails", ""],
        _ if rules.variant() == Variant::Piglet => ["", "heads", ""],
        _ if rules.sides() > 6 => ["", &number, ""],
        1 => ["", "●", ""],
        2 => ["●    ", "", "    ●"],
        3 => ["●    ", "●", "    ●"],
        4 => ["●   ●", "", "●   ●"],
        5 => ["●   ●", "●", "●   ●"],
        _ => ["●   ●"; 3],
    };
    rows.map(str::to_owned)
}

/// A roll in one character for each die, where the dice have pips.
pub fn small_dice(roll: &Roll, rules: &Rules) -> String {
    if matches!(rules.variant(), Variant::Piglet | Variant::Custom) || rules.sides() > 6 {
        return String::new();
    }
    let glyphs = roll
        .faces()
        .iter()
        .filter_map(|&face| "⚀⚁⚂⚃⚄⚅".chars().nth(face as usize - 1));
    glyphs.flat_map(|glyph| [glyph, ' ']).collect()
}

/// The way to the goal: what is banked, what is at stake, and what is left.
pub fn bar(score: u32, turn: u32, goal: u32) -> String {
    let cells = |points: u32| (u64::from(points) * BAR / u64::from(goal)).min(BAR) as usize;
    let (banked, reached) = (cells(score), cells(score + turn));
    [
        "█".repeat(banked),
        "▒".repeat(reached - banked),
        "·".repeat(BAR as usize - reached),
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_has_as_many_pips_as_its_face() {
        for face in 1..=6 {
            let rows = dice(&Roll::new(&[face]).unwrap(), &Rules::default());
            assert_eq!(rows.concat().matches('●').count(), face as usize);
            assert!(rows.iter().all(|row| row.chars().count() == 9));
        }
    }

    #[test]
    fn large_dice_show_numbers() {
        let rules = Rules::new(Variant::TwoDice).with_sides(100).unwrap();
        let roll = Roll::new(&[3, 100]).unwrap();
        assert_eq!(dice(&roll, &rules)[2], "│   3   │ │  100  │");
        assert_eq!(small_dice(&roll, &rules), "");
    }

    #[test]
    fn a_row_of_a_table_shows_what_it_does() {
        let outcomes = [Outcome::Wipe, Outcome::Again(8), Outcome::Gain(123_456_789)];
        let table = outcomes.map(|outcome| pig_core::Throw::new(1, outcome));
        let rules = Rules::builder().table(table).build().unwrap();
        let shown = [
            "│ wipe  ││       │",
            "│  +8   ││ again │",
            "│ goal  ││       │",
        ];
        for (row, shown) in (1..).zip(shown) {
            let roll = Roll::new(&[row]).unwrap();
            assert_eq!(dice(&roll, &rules)[2..4].concat(), shown);
            assert_eq!(small_dice(&roll, &rules), "");
        }
    }

    #[test]
    fn a_bar_is_full_only_at_the_goal() {
        assert_eq!(bar(40, 15, 100), "████████▒▒▒·········");
        assert_eq!(bar(99, 0, 100), "███████████████████·");
        assert_eq!(bar(130, 0, 100), "████████████████████");
    }
}
