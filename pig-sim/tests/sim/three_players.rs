//! Exact answers for three.

use crate::common::{Run, assert_agrees, assert_near, assert_says, data, json, number, sim};

#[test]
fn no_best_response_gains_a_millionth() {
    for rules in ["classic", "piglet", "cases/rules/uneven.csv --goal 40"] {
        let line = format!("solve --players 3 --format json --rules {rules}");
        let solved = Run::in_folder(&data(), &line).json();
        assert!(number(&solved["exploitability"]) < 1e-6, "{solved}");
    }
}

#[test]
fn head_starts_give_the_same_chances_solved_raced_and_simulated() {
    let flags = "--goal 30 --start 0,9,4";
    let race = format!("race nash nash nash --first listed {flags}");
    let solved = json(&format!("solve --players 3 {flags}"));
    let exact = json(&format!("{race} --exact"));
    let simulated = json(&format!("{race} --games 30000 --seed 2 --threads 1"));
    assert_eq!(simulated, json(&format!("{race} --games 30000 --seed 2")));
    assert!(exact.get("ci95").is_none() && exact.get("seed").is_none());
    for seat in 0..3 {
        let truth = number(&solved["win_rates"][seat]);
        assert_near(&exact["win_rates"][seat], truth, 1e-12);
        assert_agrees(
            &simulated["win_rates"][seat],
            &simulated["ci95"][seat],
            truth,
        );
    }
}

#[test]
fn an_exact_race_of_two_is_a_comparison() {
    let race = json("race hold:20 keep-pace --exact --start 10,0");
    let duel = json("compare hold:20 keep-pace --exact --start 10,0");
    assert_eq!(race["win_rates"][0], duel["win_rate"]);
}

#[test]
fn every_format_says_once_that_the_equilibrium_is_approximate() {
    for command in ["solve --players 3", "race nash nash hold --exact"] {
        for format in ["table", "markdown", "csv"] {
            let run = Run::of(&mut sim(&format!("{command} --goal 9 --format {format}")));
            let said = format!("{}{}", run.stdout, run.stderr);
            assert_eq!(said.matches("approximate").count(), 1, "{said}");
        }
    }
}

#[test]
fn what_cannot_be_solved_is_refused_with_what_to_use_instead() {
    for (line, cause, fix) in [
        ("solve --players 4", "not 4", "simulate"),
        ("solve --players 1", "--players 1", "solo"),
        ("solve --players 3 --rules two-dice", "wiped", "simulate"),
        ("solve --players 3 --goal 151", "150", "lower the goal"),
        ("solve --players 3 --out best.csv", "--out", "advise"),
        (
            "race hold hold hold hold --exact",
            "not 4",
            "without --exact",
        ),
        (
            "race hold hold hold --exact --goal 5000",
            "150",
            "without --exact",
        ),
        (
            "race hold hold four-turns --exact",
            "four-turns",
            "simulate",
        ),
        ("race nash hold hold hold", "not 4", "strategic"),
        ("race nash hold hold --rules two-dice", "wiped", "strategic"),
    ] {
        let run = Run::of(&mut sim(line));
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{line}");
        assert_says(&run.stderr, cause);
        assert_says(&run.stderr, fix);
    }
}
