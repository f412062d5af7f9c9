//! Sentences about the game in hand, for the terminal and the page.

use pig_core::{Outcome, Roll, Rules, exact};

use crate::text::counted;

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

/// What an outcome table calls `roll`, if it has a name for it.
pub fn row_name<'a>(rules: &'a Rules, roll: &Roll) -> Option<&'a str> {
    let row = roll.faces().first()?.checked_sub(1)?;
    rules.table()?.get(row as usize)?.name()
}

/// What fell and what it scores, to follow "rolls": `5`, `4 and 4 for 8` or `snouter for 10`. It
/// is empty for a row that has no name and scores nothing.
pub fn roll(rules: &Rules, roll: &Roll) -> String {
    let fallen = match (rules.table(), roll.faces()) {
        (Some(_), _) => row_name(rules, roll).map(str::to_owned),
        (None, [a, b]) => Some(format!("{a} and {b}")),
        (None, _) => return roll.to_string(),
    };
    let points = rules.outcome(roll).ok().and_then(|it| it.points());
    match (fallen, points, scoring(rules, roll)) {
        (Some(fallen), _, Some(why)) => format!("{fallen} ({why})"),
        (Some(fallen), Some(points), None) => format!("{fallen} for {points}"),
        (Some(fallen), None, None) => fallen,
        (None, points, _) => points.map_or(String::new(), |points| points.to_string()),
    }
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

/// What the coach's values are in a game of so many `players`, as the JSON names it.
pub fn measure(players: usize) -> &'static str {
    if players == 1 { "turns" } else { "chance" }
}

/// What a user should be told once about best play for so many `players`, if it is not exact.
pub fn caveat(players: usize) -> Option<&'static str> {
    (players == 3).then_some(
        "With three players, best play is an approximate equilibrium. Its chances assume that all \
         three play nash from here on.",
    )
}

/// [`exact::break_even`] in a sentence.
pub fn break_even(rules: &Rules, score: u32) -> String {
    let needed = rules.goal().saturating_sub(score);
    match exact::break_even(rules, score) {
        None => "No roll can lose points, so one more always pays.".into(),
        Some(total) if total >= needed => format!(
            "One more roll stops paying at a turn total of {total}, but it takes only {} to win.",
            counted(needed.into(), "point")
        ),
        Some(total) => format!(
            "One more roll stops paying at a turn total of {total}: from there on, it loses at \
             least as much as it adds on average."
        ),
    }
}

/// The clause, if any, that must follow the mean of [`exact::turn_points`] in a sentence.
pub fn wipe_caveat(rules: &Rules, score: u32) -> &'static str {
    match rules.can_wipe() && score > 0 {
        true => ", not counting what a wipe takes from the score",
        false => "",
    }
}
