//! Every command under house rules.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{Run, assert_near, assert_says, json, list, number};

/// A folder with rules that force rolls and wipe, rules with no bust, and one submission.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write(
        "wild.csv",
        "weight,result,name\n3,bust,mud\n0,9\n8,2\n2,3 again\n1,wipe\n1,500\n",
    );
    write("safe.csv", "weight,result\n1,1\n2,3\n");
    fs::create_dir(folder.path().join("class")).unwrap();
    write("class/Ann.csv", ",0\n0,5\n");
    folder
}

#[test]
fn every_command_answers_and_says_which_rules_it_used() {
    let folder = folder();
    for (flags, words, key, value) in [
        ("--bust 2,6", "busting on 2 or 6", "bust", json!([2, 6])),
        (
            "--rules big-pig --must-roll-doubles",
            "after doubles",
            "must_roll_doubles",
            json!(true),
        ),
        (
            "--rules wild.csv",
            "wild.csv to 12",
            "rules_file",
            json!("wild.csv"),
        ),
        (
            "--rules safe.csv",
            "safe.csv to 12",
            "rules_file",
            json!("safe.csv"),
        ),
    ] {
        for command in [
            "first-advantage rolls:2 --games 99",
            "compare random counter:hold:4 --exact",
            "sweep hold --values 2-5 --exact",
            "sweep watch --close 2 --base 3-4 --divisor 2 --exact",
            "tournament --games 99",
            "contest class --against fastest",
            "race hold:3 strategic keep-pace --games 99",
            "handicap",
            "turn",
            "solo --within 3 --exact",
            "solve --out best.csv --force",
            "grade four-turns",
            "report --out report --force --games 99",
        ] {
            let line = format!("{command} {flags} --goal 12");
            let run = |format| Run::in_folder(folder.path(), &format!("{line} --format {format}"));
            let text = run("table").text();
            assert_says(&text, words);
            assert!(!text.contains("NaN"), "{line}");
            assert_eq!(run("json").json()[key], value, "{line}");
        }
        let graded = format!("grade table:best.csv {flags} --goal 12 --format json");
        assert_near(
            &Run::in_folder(folder.path(), &graded).json()["win_rate"],
            0.5,
            1e-9,
        );
    }
}

#[test]
fn a_reports_commands_repeat_its_house_rules() {
    let folder = folder();
    for flags in [
        "--rules wild.csv --goal 12",
        "--rules two-dice --goal 12 --bust 6 --must-roll-doubles",
    ] {
        Run::in_folder(
            folder.path(),
            &format!("report --out r --force --games 99 --seed 1 {flags}"),
        )
        .text();
        let page = fs::read_to_string(folder.path().join("r/README.md")).unwrap();
        assert_says(&page, &format!("pig-sim handicap {flags}\n"));
        assert!(
            page.lines()
                .all(|line| !line.starts_with("pig-sim ") || line.contains(flags))
        );
    }
}

#[test]
fn a_start_is_shown_only_where_one_was_given() {
    assert_eq!(json("turn --start 30,55")["start"], json!([30, 55]));
    assert!(json("turn").get("start").is_none() && json("turn").get("bust").is_none());
}

#[test]
fn dice_tests_a_table_against_its_weights() {
    let line = "dice --rules wild.csv --rolls 150000 --seed 1 --format json";
    let result = Run::in_folder(folder().path(), line).json();
    for (count, weight) in list(&result["counts"])
        .iter()
        .zip([3.0, 0.0, 8.0, 2.0, 1.0, 1.0])
    {
        assert_near(count, 1e4 * weight, 400.0 * f64::sqrt(weight));
    }
    assert!((0.001..0.999).contains(&number(&result["p_value"])));
}

#[test]
fn verbose_names_the_rows_of_a_table() {
    let line = "first-advantage --rules wild.csv --games 9 --seed 1 -v";
    assert_says(
        &Run::in_folder(folder().path(), line).text(),
        "1 (mud) and busts",
    );
}

#[test]
fn an_export_does_not_replace_the_rules() {
    let run = Run::in_folder(folder().path(), "solve --rules safe.csv --out ./safe.csv");
    assert_eq!(run.status, Some(2));
    assert_says(&run.stderr, "holds the rules");
}
