//! `contest`, and tables with gaps.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{Run, assert_near, assert_says, column, data, list};

/// The folder `class`, with these files in it.
fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn a_folder_is_ranked_as_a_roster_is() {
    let folder = class(&[
        ("Ann/src/StrategicPlayer.csv", ",0\n0,25\n"),
        ("Bo.csv", ",0\n0,20\n"),
        ("Cy/notes.txt", "I forgot"),
    ]);
    let run = |flags| Run::in_folder(folder.path(), &format!("contest class {flags}"));
    let result = run("--format json").json();
    assert_eq!(result["ranking"], json!(["Ann", "Bo"]));
    assert_eq!(column(&result["rows"], "method"), json!(["exact", "exact"]));
    assert_eq!(column(&result["failed"], "name"), json!(["Cy"]));
    assert_near(&result["win_rates"][0][1], 0.511_724_253_122, 1e-9);
    assert_near(
        &result["rows"][0]["against_strategic"],
        0.478_930_720_595,
        1e-9,
    );
    assert!(result.get("seed").is_none());

    // Unlike a roster, a contest simulates nothing that it can calculate.
    assert_eq!(run("--format json --games 10").json(), result);
    assert_says(&run("--format csv").text(), ",exact,");
}

#[test]
fn the_entry_may_have_another_name() {
    let folder = class(&[("Ann/Mine.csv", ",0\n0,25\n"), ("Bo/Mine.csv", ",0\n0,5\n")]);
    let line = "contest class --entry Mine --goal 30 --format json";
    assert_eq!(
        Run::in_folder(folder.path(), line).json()["ranking"],
        json!(["Ann", "Bo"])
    );
}

#[test]
fn a_goal_past_exact_answers_is_simulated() {
    let folder = class(&[("Ann.csv", ",0\n0,20\n"), ("Bo.csv", ",0\n0,5\n")]);
    let line = "contest class --goal 1001 --games 10 --format json";
    let result = Run::in_folder(folder.path(), line).json();
    assert_eq!(
        column(&result["rows"], "method"),
        json!(["simulated", "simulated"])
    );
}

#[test]
fn a_gap_is_refused_unless_it_is_filled_and_each_reading_is_told() {
    let line = "compare table:cases/tables/cells-with-a-gap.csv hold:25 --exact --format json";
    let refused = Run::in_folder(&data(), line);
    assert_eq!(refused.status, Some(1));
    assert_says(&refused.stderr, "--fill");

    let filled = Run::in_folder(&data(), &format!("{line} --fill hold:20"));
    assert_says(&filled.stderr, "note: cases/tables/cells-with-a-gap.csv");
    assert_eq!(filled.json()["fill"], "hold:20");
}

#[test]
fn notes_travel_with_their_row_and_every_file_left_out_is_listed() {
    let folder = class(&[
        ("Ann.csv", "score,opponent,hold,why\n0,0,25,bold\n"),
        ("Bo.csv", ",0\n0,20\n"),
        ("marks.xlsx", ""),
    ]);
    let run = |format| Run::in_folder(folder.path(), &format!("contest class --goal 30 {format}"));
    let result = run("--format json").json();
    let row = |name| {
        list(&result["rows"])
            .iter()
            .find(|row| row["strategy"] == name)
            .unwrap()
    };
    assert_says(&row("Ann")["notes"].to_string(), "`why`");
    assert!(!row("Bo")["notes"].to_string().contains("`why`"));
    assert_says(&result["notes"].to_string(), "`why`");
    assert_eq!(column(&result["skipped"], "name"), json!(["marks.xlsx"]));
    assert_says(&result["skipped"][0]["reason"].to_string(), ".csv file");

    assert_says(&run("--format csv").text(), "`why`");
    let printed = run("");
    assert_says(&printed.stderr, "`why`");
    for part in ["* see below", "`why`", "Left out", "marks.xlsx"] {
        assert_says(&printed.stdout, part);
    }
}

#[test]
fn a_failure_names_the_flag_that_mends_it() {
    let folder = class(&[("Ann/Mine.csv", ",0\n0,25\n"), ("Bo.csv", ",0\n0,5\n")]);
    let result = Run::in_folder(folder.path(), "contest class --goal 30 --format json").json();
    assert_says(&result["failed"][0]["reason"].to_string(), "--entry");
}
