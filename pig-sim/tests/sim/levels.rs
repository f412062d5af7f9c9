//! The five levels, under many rules and at many tables.

use crate::common::{json, number};

const LEVELS: [&str; 5] = ["easy", "fair", "good", "hard", "perfect"];

fn against_perfect(rules: &str) -> [f64; 5] {
    LEVELS
        .map(|level| number(&json(&format!("compare {level} perfect --exact {rules}"))["win_rate"]))
}

#[test]
fn in_the_classic_game_they_are_near_their_targets() {
    let rates = against_perfect("");
    for (rate, target) in rates.into_iter().zip([0.20, 0.32, 0.41, 0.47, 0.5]) {
        assert!((rate - target).abs() < 0.015, "{rates:?}");
    }
}

/// A record names a level and not its choices, so a saved game depends on these staying as they are.
#[test]
fn their_play_does_not_change() {
    for (rules, expected) in [
        ("", [0.206183, 0.320071, 0.414041, 0.469848]),
        ("--rules piglet", [0.162939, 0.275807, 0.413064, 0.468339]),
    ] {
        let rates = against_perfect(rules);
        let mut pairs = rates.iter().zip(expected);
        assert!(
            pairs.all(|(rate, expected)| (rate - expected).abs() < 1e-6),
            "{rates:?}"
        );
    }
}

#[test]
fn under_other_rules_they_are_at_least_two_points_apart() {
    for rules in [
        "--rules piglet",
        "--rules two-dice --goal 50",
        "--rules big-pig --must-roll-doubles --goal 60",
        "--bust 1,2,3,4 --goal 30",
        "--sides 20",
        "--bust 1,2,3,4,5",
        "--goal 20",
        "--goal 150",
    ] {
        let rates = against_perfect(rules);
        assert!(
            rates.is_sorted_by(|a, b| a + 0.02 <= *b),
            "{rules}: {rates:?}"
        );
    }
}

#[test]
fn alone_perfect_is_first_and_the_rest_follow_in_order() {
    for rules in ["classic", "two-dice", "piglet"] {
        let ranking = json(&format!(
            "solo {} --exact --rules {rules}",
            LEVELS.join(" ")
        ));
        for (place, level) in LEVELS.into_iter().rev().enumerate() {
            let row = &ranking["rows"][place];
            assert!(
                row["strategy"] == level && row["rank"] == place + 1,
                "{ranking}"
            );
        }
    }
}

#[test]
fn among_three_perfect_is_nash() {
    let race = json("race perfect nash nash --exact --goal 40");
    for seat in 0..3 {
        assert!((number(&race["win_rates"][seat]) - 1.0 / 3.0).abs() < 1e-9);
    }
}

#[test]
fn at_a_table_of_five_they_keep_their_order_and_perfect_says_what_it_plays() {
    for rules in ["classic", "piglet"] {
        let race = json(&format!(
            "race {} --seed 1 --games 50000 --rules {rules}",
            LEVELS.join(" ")
        ));
        let rates = Vec::from_iter((0..5).map(|seat| number(&race["win_rates"][seat])));
        assert!(rates.is_sorted(), "{rules}: {rates:?}");
        assert!(
            race["notes"].to_string().contains("plays strategic"),
            "{race}"
        );
    }
}
