use serde_json::json;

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
