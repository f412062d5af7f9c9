//! `first-advantage` and `compare`.

use crate::common::{Run, assert_agrees, assert_near, assert_says, json, number, sim, text};

#[test]
fn the_first_players_advantage_is_the_published_one() {
    let exact = json("first-advantage --exact");
    assert_near(&exact["win_rate"], 0.534_698_326_165, 1e-9);
    assert!(exact.get("ci95").is_none() && exact.get("seed").is_none());

    let simulated = json("first-advantage --seed 1");
    assert_eq!(simulated["games"], 1_000_000);
    assert_agrees(
        &simulated["win_rate"],
        &simulated["ci95"],
        0.534_698_326_165,
    );
    assert_eq!(
        number(&simulated["wins"][0]) / 1e6,
        number(&simulated["win_rate"])
    );
}

#[test]
fn four_turns_beats_hold_25() {
    let exact = json("compare four-turns hold:25 --exact");
    assert_near(&exact["as_first"], 0.532_059_081_857, 1e-9);
    assert_near(&exact["as_second"], 0.472_330_429_399, 1e-9);
    assert_near(&exact["win_rate"], 0.502_194_755_628, 1e-9);

    let line = "compare four-turns hold:25 --seed 1 --games";
    assert_says(
        &text(&format!("{line} 2e6")),
        "four-turns is better than hold:25",
    );
    assert_says(&text(&format!("{line} 1000")), "too small to call");
}

#[test]
fn the_rules_flags_reach_the_game() {
    let two_dice = json("compare strategic hold --rules two-dice --exact");
    assert_near(&two_dice["as_first"], 0.553_243_249_875, 1e-9);
    let coin = json("first-advantage --goal 2 --sides 2 --exact");
    assert_near(&coin["win_rate"], 2.0 / 3.0, 1e-12);
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_run() {
    let first = json("compare hold watch --games 5000");
    assert!(first["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(
        json(&format!(
            "compare hold watch --games 5000 --seed {}",
            first["seed"]
        )),
        first
    );
}

#[test]
fn verbose_shows_the_very_games_counted() {
    let line = "compare hold:20 four-turns --games 301 --seed 7 --format json";
    let verbose = Run::of(sim(line).arg("--verbose"));
    let log = verbose.stderr.clone();
    let result = verbose.json();
    assert_eq!(result, Run::of(&mut sim(line)).json());
    assert_eq!(result["wins"][0], log.matches("hold:20 wins").count());
    assert_eq!(result["wins"][1], log.matches("four-turns wins").count());
    assert_eq!(log.matches("hold:20 goes first").count(), 151);
    assert_eq!(log.matches("four-turns goes first").count(), 150);
}

#[test]
fn simulation_goes_past_the_largest_table() {
    let result = json("compare hold:20 when:turn<3 --goal 10000 --games 10 --seed 1");
    assert_eq!(result["wins"][0], 10);
}

#[test]
fn an_almost_endless_pairing_stops_when_simulated_but_has_an_exact_answer() {
    let line = "first-advantage hold:1000 --goal 1000";
    let run = Run::of(sim(line).args(["--games", "2", "--seed", "1"]));
    assert_eq!(run.status, Some(1));
    assert_says(&run.stderr, "1,000,000 turns");
    assert_near(&json(&format!("{line} --exact"))["win_rate"], 0.5, 1e-9);
}
