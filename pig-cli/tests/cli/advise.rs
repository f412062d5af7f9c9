use serde_json::{Value, json};

use crate::support::run;

#[test]
fn the_chances_are_those_worked_by_hand_for_piglet_to_two() {
    // With one head in hand, holding leaves the opponent to move at 0 to 1, which wins 2/5.
    // Rolling wins at once on heads, and on tails the opponent starts afresh and wins 4/7.
    let advice = run("advise 0 0 1 --rules piglet --goal 2 --format json", "").json();
    assert_eq!(advice["action"], "roll");
    assert!((advice["roll"].as_f64().unwrap() - 5.0 / 7.0).abs() < 1e-9);
    assert!((advice["hold"].as_f64().unwrap() - 3.0 / 5.0).abs() < 1e-9);
}

#[test]
fn best_play_is_not_one_hold_value() {
    for (turn, action) in [
        (21, "Roll"),
        (22, "Hold"),
        (26, "Hold"),
        (27, "Roll"),
        (28, "Hold"),
    ] {
        let advice = run(&format!("advise 41 49 {turn}"), "").exits(0);
        assert!(advice.out.starts_with(action), "{turn}: {}", advice.out);
    }
}

#[test]
fn before_the_opening_roll_it_gives_the_chance_and_where_to_hold() {
    let advice = run("advise 22 0 0 --format json", "").json();
    assert!((advice["roll"].as_f64().unwrap() - 0.694_098_717_394).abs() < 1e-9);
    assert_eq!(
        advice,
        json!({"action": "roll", "roll": advice["roll"], "hold": null, "holds_at": 19})
    );
    run("advise 22 0 0", "")
        .says("69.41%")
        .says("turn total of 19");

    assert_eq!(
        run("advise 0 99 0 --format json", "").json()["holds_at"],
        100
    );
    run("advise 0 99 0", "").says("never holds");
}

#[test]
fn house_rules_change_the_advice() {
    let action =
        |flags| run(&format!("advise 0 0 17 {flags} --format json"), "").json()["action"].clone();
    assert_eq!([action(""), action("--bust 6")], ["roll", "hold"]);
}

#[test]
fn a_position_with_no_choice_is_refused() {
    for position in [
        "100 0 0",
        "0 100 0",
        "90 0 10",
        "100 0 5",
        "0 100 5",
        "4294967295 0 4294967295",
        "-1 0 5",
    ] {
        assert_eq!(run(&format!("advise {position}"), "").exits(2).out, "");
    }
}

/// The expected values come from a separate, plain solver.
fn assert_advises(position: &str, values: [(&str, f64); 2], precision: f64) -> Value {
    let advice = run(&format!("advise {position} --format json"), "").json();
    for (key, truth) in values {
        let found = advice[key].as_f64().unwrap();
        assert!((found - truth).abs() < precision, "{position}: {advice}");
    }
    advice
}

#[test]
fn alone_it_takes_the_choice_that_needs_fewer_turns() {
    for (position, roll, hold) in [
        (
            "--solo 79 15 --rules two-dice",
            3.088_607_888_94,
            3.158_929_793_2,
        ),
        (
            "--solo 0 21 --rules two-dice",
            15.388_595_457_1,
            15.358_400_518_4,
        ),
        ("--solo 60 19", 3.798_945_024_94, 3.786_754_729_96),
    ] {
        let advice = assert_advises(position, [("roll_turns", roll), ("hold_turns", hold)], 1e-9);
        assert_eq!(advice["action"], if roll < hold { "roll" } else { "hold" });
    }
    run("advise 60 19 --solo", "")
        .says("Hold.")
        .says("3.799 if you roll");
    let opening = run("advise --solo 0 0 --format json", "").json();
    assert_eq!(
        (&opening["hold_turns"], &opening["holds_at"]),
        (&json!(null), &json!(19))
    );
}

#[test]
fn among_three_it_takes_the_choice_that_wins_more() {
    for (position, roll, hold) in [
        ("41 49,30 27", 0.574_546_081_236, 0.577_122_881_804),
        ("10 70,65 35", 0.114_125_190_163, 0.110_408_047_43),
        ("60 20,75 14", 0.462_675_965_791, 0.381_380_085_342),
        ("5 20,0 12 --goal 30", 0.571_779_378_285, 0.188_675_461_216),
    ] {
        let advice = assert_advises(position, [("roll", roll), ("hold", hold)], 1e-4);
        assert_eq!(advice["action"], if roll > hold { "roll" } else { "hold" });
    }
    run("advise 5 20,0 0 --goal 30", "").says("approximate");
}

#[test]
fn a_flag_may_stand_between_the_numbers() {
    assert_eq!(
        run("advise 4 9 --goal 30 7", "").exits(0),
        run("advise 4 9 7 --goal 30", "")
    );
}

#[test]
fn numbers_that_fit_no_game_are_refused_with_the_fix() {
    for (arguments, words) in [
        ("41 27", "--solo"),
        ("--solo 41", "SCORE and TURN"),
        ("--solo 41 49 27", "SCORE and TURN"),
        ("--solo 41 4,9", "SCORE and TURN"),
        ("--solo 90 10", "wins at once"),
        ("1 2,100 3", "score of 100"),
        ("1 2, 3", "whole number"),
        ("1 2,3,4 5", "not 4"),
        ("1 2,3 4 --rules two-dice", "wiped"),
        ("1 2,3 4 --goal 151", "150"),
    ] {
        run(&format!("advise {arguments}"), "")
            .exits(2)
            .warns(words);
    }
}
