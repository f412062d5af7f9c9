//! The commands with no pairing to choose: `solo`, `dice`, `solve`, `grade` and the lists.

use std::fs;

use tempfile::TempDir;

use crate::common::{Run, assert_agrees, assert_near, assert_says, json, list, number, text};

#[test]
fn solo_agrees_with_itself_and_the_known_mean() {
    let exact = json("solo --rules two-dice --exact");
    assert_near(&exact["mean_turns"], 16.922_830_580_4, 2e-8);
    assert!(exact.get("min_turns").is_none());

    let simulated = json("solo --rules two-dice --games 20000 --seed 1");
    assert_agrees(
        &simulated["mean_turns"],
        &simulated["ci95"],
        16.922_830_580_4,
    );
    let truth = number(&exact["mean_scoring_turn"]);
    assert_agrees(
        &simulated["mean_scoring_turn"],
        &simulated["mean_scoring_turn_ci95"],
        truth,
    );
    assert_eq!(simulated["min_turns"], simulated["histogram"][0][0]);
    for result in [exact, simulated] {
        let terms = list(&result["histogram"])
            .iter()
            .map(|bar| number(&bar[0]) * number(&bar[1]));
        assert_near(&result["mean_turns"], terms.sum(), 1e-9);
    }
}

#[test]
fn solo_sees_the_records_that_can_be_worked_out() {
    // The best turn is 19 and a 6, and two of those make 50.
    let result = json("solo hold:20 --goal 50 --games 20000 --seed 1");
    assert_eq!(
        (&result["max_turn_points"], &result["min_turns"]),
        (&25.into(), &2.into())
    );
}

#[test]
fn dice_counts_every_roll() {
    let result = json("dice --sides 20 --rolls 1100000 --seed 1");
    assert_eq!(list(&result["counts"]).len(), 20);
    assert_eq!(
        list(&result["counts"]).iter().map(number).sum::<f64>(),
        1_100_000.0
    );
    assert!((0.001..0.999).contains(&number(&result["p_value"])));
    assert_eq!(json("dice --sides 1 --rolls 9")["counts"][0], 9);
    assert_says(&text("dice --rolls 29"), "too few rolls");
}

#[test]
fn solve_gives_the_published_chances() {
    assert_near(&json("solve")["win_rate"], 0.530_592_725_274, 1e-9);
    assert_near(
        &json("solve --rules piglet --goal 2")["win_rate"],
        4.0 / 7.0,
        1e-12,
    );
}

#[test]
fn the_export_has_every_situation_and_plays_as_well_as_strategic() {
    let folder = TempDir::new().unwrap();
    let (path, run) = (folder.path().join("best.csv"), |line| {
        Run::in_folder(folder.path(), line)
    });
    fs::write(&path, "old").unwrap();
    run("solve --goal 40 --out best.csv --force").text();

    let csv = fs::read_to_string(&path).unwrap();
    assert!(csv.starts_with("score,opponent,turn,action,roll,hold\n0,0,1,roll,0."));
    assert_eq!(csv.lines().count(), 1 + 40 * 40 * 39 / 2);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    let grade = run("grade table:best.csv --goal 40 --format json").json();
    assert_near(&grade["win_rate"], 0.5, 1e-12);
    assert!(list(&grade["mistakes"]).is_empty());
}

#[test]
fn grade_lists_the_costliest_mistakes_first() {
    let result = json("grade hold:20");
    assert_near(&result["win_rate"], 0.460_079_752_588, 1e-9);
    assert_eq!(list(&result["mistakes"]).len(), 10);

    let all = json("grade hold:10 --goal 25 --top 0");
    let losses: Vec<_> = list(&all["mistakes"])
        .iter()
        .map(|m| number(&m["loss"]))
        .collect();
    assert!(losses.is_sorted_by(|a, b| a >= b));
    assert_near(&all["win_rate"], 0.5 - losses.iter().sum::<f64>(), 1e-9);
    assert_says(&text("grade strategic"), "makes no mistakes");
}

#[test]
fn strategies_explains_every_kind() {
    let text = text("strategies");
    for (syntax, description) in pig_support::catalog::KINDS {
        assert_says(&text, syntax);
        assert_says(&text, description);
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_says(&text(&format!("completions {shell}")), "first-advantage");
    }
}

#[test]
fn flags_that_ask_for_what_a_command_does_anyway_are_accepted() {
    for (line, flags) in [
        ("solve --goal 20", "--exact --threads 1"),
        ("grade hold:5 --goal 20", "--exact --threads 2"),
        ("dice --rolls 60 --seed 1", "--threads 2"),
    ] {
        assert_eq!(json(&format!("{line} {flags}")), json(line));
    }
}
