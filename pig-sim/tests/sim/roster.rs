//! `tournament --roster`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{Run, assert_near, assert_says, column, list};

/// A roster with these rows in the folder `class`, beside a grid that holds at 25.
fn class(rows: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("roster.csv"), format!("name,strategy\n{rows}")).unwrap();
    fs::write(class.join("grid.csv"), ",0\n0,25\n").unwrap();
    folder
}

fn play(folder: &TempDir, flags: &str) -> Run {
    Run::in_folder(
        folder.path(),
        &format!("tournament --roster class/roster.csv {flags}"),
    )
}

#[test]
fn a_roster_is_ranked_exactly_and_measured_against_best_play() {
    let folder = class("Twenty,hold:20\nGrid,table:grid.csv\n");
    let result = play(&folder, "--format json").json();
    assert!(result.get("seed").is_none());
    assert_eq!(result["ranking"], json!(["Grid", "Twenty"]));
    assert_near(&result["win_rates"][1][0], 0.511_724_253_122, 1e-9);
    assert_near(
        &result["rows"][0]["against_strategic"],
        0.478_930_720_595,
        1e-9,
    );

    let simulated = play(&folder, "--format json --games 1000 --seed 1").json();
    assert_eq!(simulated["games"], 1000);
    assert_eq!(
        list(&simulated["rows"][0]["against_strategic_ci95"]).len(),
        2
    );
}

#[test]
fn an_entry_that_fails_is_listed_and_the_others_play() {
    let folder = class(
        "Typo,hlod:20\nTwenty,hold:20\nLost,table:lost.csv\nZero,when:turn/score<1\n\
         Missing,exec:./no-such-program\nGrid,table:grid.csv\n",
    );
    let result = play(&folder, "--format json --against hold:24").json();
    assert_eq!(result["strategies"], json!(["Twenty", "Grid"]));
    assert_eq!(
        column(&result["failed"], "name"),
        json!(["Typo", "Lost", "Zero", "Missing"])
    );
    assert_near(&result["rows"][0]["win_rate"], 0.503_098_421_038, 1e-9);
    for format in ["table", "csv", "markdown"] {
        assert_says(
            &play(&folder, &format!("--format {format}")).text(),
            "did you mean",
        );
    }
}

#[test]
fn an_entry_that_fails_in_mid_game_takes_nobody_with_it() {
    // This goal is too large to tabulate, so the division by zero only shows in play.
    let folder = class("Twenty,hold:20\nZero,when:turn/score<1\nTen,hold:10\n");
    let run = play(&folder, "--goal 2000 --games 10 --seed 1 --format json");
    assert_says(&run.stderr, "against best play are left out");
    let result = run.json();
    assert_eq!(result["ranking"], json!(["Twenty", "Ten"]));
    assert_eq!(column(&result["failed"], "name"), json!(["Zero"]));
}

#[test]
fn one_survivor_is_ranked_and_none_is_a_failure() {
    let result = play(&class("Typo,hlod\nTwenty,hold\n"), "--format json").json();
    assert_eq!(result["ranking"], json!(["Twenty"]));

    let run = play(&class("Typo,hlod\n"), "");
    assert_eq!(run.status, Some(1));
    assert_says(&run.stderr, "every entry failed");
}

#[test]
fn names_stay_text() {
    let folder =
        class("=1+1,hold:20\n<b>x</b>|*y*,hold:21\n\u{1b}[2J\u{9b}z,hold:22\n@bad,\u{1b}c\n");
    let output = |format| play(&folder, &format!("--goal 30 --format {format}")).text();
    for format in ["table", "json", "csv", "markdown"] {
        assert!(
            output(format).chars().all(|c| c == '\n' || !c.is_control()),
            "{format}"
        );
    }
    assert_says(&output("table"), "<b>x</b>|*y*");
    assert_says(&output("json"), r#""=1+1""#);
    assert_says(&output("markdown"), r"| &lt;b&gt;x&lt;/b&gt;\|\*y\* |");
    let csv = output("csv");
    assert_says(&csv, ",'=1+1,");
    assert!(
        !csv.split([',', '\n'])
            .any(|field| field.starts_with(['=', '+', '-', '@']))
    );
}

#[test]
fn a_roster_past_a_limit_is_refused_before_anything_is_loaded() {
    let rows: String = (1..=1415)
        .map(|n| format!("{n},table:lost.csv\n"))
        .collect();
    for (folder, flags, limit) in [
        (class(&rows), "", "1,000,000"),
        (
            class("Lost,table:lost.csv\n"),
            "--rules two-dice --goal 201",
            "200",
        ),
    ] {
        let run = play(&folder, flags);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert_says(&run.stderr, limit);
    }
}
