//! Programs that play real games, in every command.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, assert_agrees, assert_says, column, list, number, sim};

/// Holds at 5, and crashes in the game that its argument names, if it has one.
const BOT: &str = r#"games=0
while read word a b turn rest; do
    case $word in
    start) echo ready ;;
    game) games=$((games + 1)); [ $games != "$1" ] || { echo out of cheese >&2; exit 3; } ;;
    choose) [ $turn -lt 5 ] && echo roll || echo hold ;;
    esac
done"#;

/// Runs `line`, with the program in place of `BOT`, beside a roster with `rows`.
fn run(line: &str, rows: &str) -> Run {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bot.sh"), BOT).unwrap();
    fs::write(
        folder.path().join("roster.csv"),
        format!("name,strategy\n{rows}"),
    )
    .unwrap();
    let words = line
        .split(' ')
        .map(|word| word.replace("BOT", "live:sh bot.sh"));
    Run::of(
        sim("--goal 8 --format json")
            .args(words)
            .current_dir(folder.path()),
    )
}

#[test]
fn it_plays_the_very_games_of_its_pure_twin() {
    for (command, key) in [
        ("first-advantage BOT", "wins"),
        ("compare BOT random --start 1,2", "wins"),
        ("compare BOT hold:2 --verbose", "wins"),
        ("tournament BOT hold:2 hold:3", "win_rates"),
        ("sweep hold --values 2-3 --against BOT", "rows"),
        ("race hold:2 BOT rolls:2", "win_rates"),
        ("solo BOT --within 2", "within"),
    ] {
        let line = format!("{command} --games 150 --seed 1");
        let [live, twin] =
            [line.clone(), line.replace("BOT", "hold:5")].map(|l| run(&l, "").json());
        assert!(!live[key].is_null() && live[key] == twin[key], "{command}");
    }
}

#[test]
fn an_exact_question_refuses_it() {
    for line in [
        "compare BOT hold --exact",
        "solo BOT --exact",
        "grade BOT",
        "turn BOT",
        "handicap BOT",
    ] {
        let run = run(line, "");
        assert_eq!(run.status, Some(2), "{line}");
        assert_says(&run.stderr, "real games");
    }
}

#[test]
fn a_roster_simulates_only_it_and_a_late_crash_fails_alone() {
    let rows = "Crash,live:sh bot.sh 500\nTwin,hold:5\nLive,live:sh bot.sh\nTimid,hold:1\n";
    let result = run(
        "tournament --roster roster.csv --against hold:3 --seed 1",
        rows,
    )
    .json();
    assert_eq!(result["games"], 10_000);
    assert_eq!(column(&result["failed"], "name"), json!(["Crash"]));
    assert_says(
        result["failed"][0]["reason"].as_str().unwrap(),
        "out of cheese",
    );

    let row = |name| {
        list(&result["rows"])
            .iter()
            .find(|row| row["strategy"] == name)
            .unwrap()
    };
    let (live, twin) = (row("Live"), row("Twin"));
    assert_eq!([&live["method"], &twin["method"]], ["simulated", "exact"]);
    assert_agrees(&live["win_rate"], &live["ci95"], number(&twin["win_rate"]));
    assert!(result["ci95"][0][2].is_null() && result["ci95"][0][1].is_array());

    let exact = run("tournament --roster roster.csv --exact", rows).json();
    assert_eq!(column(&exact["failed"], "name"), json!(["Crash", "Live"]));
}

#[test]
fn a_large_class_is_ranked_against_one_opponent_without_playing_itself() {
    let class = |pure: u32| -> Value {
        let rows: String = (1..=pure).map(|n| format!("{n},hold:{n}\n")).collect();
        let line = "tournament --roster roster.csv --against hold:3 --games 20 --seed 1";
        run(line, &format!("A,live:sh bot.sh\nB,live:sh bot.sh\n{rows}")).json()
    };
    let (small, large) = (class(24), class(25));
    assert!(small["win_rates"].is_array() && large["win_rates"].is_null());
    assert_eq!(list(&large["strategies"]).len(), 27);
    let figures = |result: &Value| {
        let a = list(&result["rows"])
            .iter()
            .find(|row| row["strategy"] == "A");
        a.map(|row| [row["win_rate"].clone(), row["against_strategic"].clone()])
    };
    assert_eq!(figures(&small).unwrap(), figures(&large).unwrap());
}
