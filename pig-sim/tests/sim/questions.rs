//! `turn`, `race`, `handicap` and `solo --within`.

use serde_json::json;

use crate::common::{assert_agrees, assert_near, assert_says, column, json, list, number, text};

#[test]
fn a_turn_lists_what_it_can_bring_from_0_up() {
    let result = json("turn");
    assert_eq!(
        column(&result["rows"], "points"),
        json!([0, 20, 21, 22, 23, 24, 25])
    );
    assert_near(&result["rows"][1]["chance"], 0.099_713, 1e-6);
    assert_eq!(result["break_even"], 20);
    assert_eq!(json("turn --bust 6")["break_even"], 15);
}

#[test]
fn a_turn_starts_from_the_own_score_and_the_opponents() {
    let result = json("turn --start 98,0");
    assert_eq!(column(&result["rows"], "points"), json!([0, 2, 3, 4, 5, 6]));
    assert_eq!(
        json("turn keep-pace --start 0,80")["rows"][1]["points"],
        100
    );
    assert_says(&text("turn --start 98,0"), "only 2 points to win");
}

#[test]
fn a_race_of_two_is_a_duel() {
    let flags = "--games 20000 --seed 1 --start 9,30";
    let race = json(&format!("race hold:20 hold:10 {flags}"));
    let duel = json(&format!("compare hold:20 hold:10 {flags}"));
    assert_near(&race["win_rates"][0], number(&duel["win_rate"]), 1e-12);
}

#[test]
fn equals_at_one_table_differ_only_by_who_starts() {
    let line = "race hold hold hold hold --games 40000 --seed 1";
    let rotating = json(line);
    assert_eq!(
        rotating["strategies"],
        json!(["hold", "hold", "hold", "hold"])
    );
    for seat in 0..4 {
        assert_agrees(&rotating["win_rates"][seat], &rotating["ci95"][seat], 0.25);
    }
    assert_says(&text(line), "too small to call");
    assert_says(
        &text(&format!("{line} --first listed")),
        "hold (seat 1) is best",
    );
}

#[test]
fn the_weaker_side_gets_the_head_start() {
    let result = json("handicap hold:5 hold:20 --goal 50");
    let start = number(&result["start"][0]);
    assert!(start > 0.0 && result["start"][1] == 0);
    let duel = json(&format!(
        "compare hold:5 hold:20 --goal 50 --exact --start {start},0"
    ));
    assert_near(&result["win_rate"], number(&duel["win_rate"]), 1e-12);
    assert_eq!(json("handicap hold:20 hold:5 --goal 50")["start"][1], start);
    assert_says(
        &text("handicap hold hold --goal 50"),
        "No head start is fairer",
    );
}

#[test]
fn solve_and_first_advantage_take_a_start_in_playing_order() {
    let solved = json("solve --start 0,4");
    assert_near(&solved["win_rate"], 0.501_594_743_047, 1e-9);
    let played = json("first-advantage strategic --start 0,4 --exact");
    assert_near(&played["win_rate"], 0.501_594_743_047, 1e-9);
    assert_says(
        &text("first-advantage --start 0,40 --exact"),
        "From this start Player 2 wins",
    );
}

#[test]
fn within_is_the_head_of_the_histogram() {
    let line = "solo hold:20 --start 37 --within 6";
    let (exact, simulated) = (
        json(&format!("{line} --exact")),
        json(&format!("{line} --games 20000 --seed 1")),
    );
    assert_agrees(
        &simulated["within"],
        &simulated["within_ci95"],
        number(&exact["within"]),
    );
    for result in [exact, simulated] {
        let head = list(&result["histogram"])
            .iter()
            .filter(|bar| number(&bar[0]) <= 6.0);
        assert_near(
            &result["within"],
            head.map(|bar| number(&bar[1])).sum(),
            1e-12,
        );
    }
}
