//! `report`.

use std::collections::BTreeMap;
use std::fs;

use tempfile::TempDir;

use crate::common::{Run, assert_says, json};

/// The files of a report, by name.
fn report(flags: &str) -> BTreeMap<String, String> {
    let folder = TempDir::new().unwrap();
    Run::in_folder(
        folder.path(),
        &format!("report --out a/b --games 3000 --seed 5 {flags}"),
    )
    .text();
    let read = |file: fs::DirEntry| {
        (
            file.file_name().into_string().unwrap(),
            fs::read_to_string(file.path()).unwrap(),
        )
    };
    let files = fs::read_dir(folder.path().join("a/b")).unwrap();
    files.map(|file| read(file.unwrap())).collect()
}

#[test]
fn it_is_the_same_on_any_number_of_threads() {
    assert_eq!(
        report("--rules piglet --threads 1"),
        report("--rules piglet --threads 4")
    );
}

#[test]
fn it_replaces_a_file_only_with_force() {
    for name in ["README.md", "best-play.svg"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, "mine").unwrap();
        let run = Run::in_folder(folder.path(), "report --out . --games 1e12");
        assert_eq!(run.status, Some(1));
        assert_says(&run.stderr, name);
        assert_says(&run.stderr, "--force");
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        Run::in_folder(folder.path(), "report --out . --games 9 --goal 3 --force").text();
        assert_ne!(fs::read_to_string(&path).unwrap(), "mine");
        // An earlier report is no exception, since a student may have added to it.
        let again = Run::in_folder(folder.path(), "report --out . --games 9 --goal 3");
        assert_says(&again.stderr, "--force");
    }
}

#[test]
fn it_is_whole_under_any_rules() {
    for flags in [
        "--goal 1",
        "--rules two-dice --goal 9 --sides 3",
        "--rules big-pig --goal 12",
    ] {
        let files = report(flags);
        assert_eq!(files.len(), 5);
        assert_eq!(files["README.md"].matches("\n## ").count(), 7);
        for (name, text) in &files {
            assert!(
                !text.contains("NaN") && !text.contains("inf"),
                "{name} for {flags}"
            );
            if name != "README.md" {
                assert_says(&files["README.md"], &format!("]({name})"));
                assert!(text.starts_with("<svg") && text.ends_with("</svg>\n"));
            }
        }
    }
}

#[test]
fn its_verdicts_follow_the_rules() {
    let page = &report("--goal 1")["README.md"];
    for verdict in [
        "85.71%",
        "just as good",
        "evenly matched",
        "All four are equally good",
    ] {
        assert_says(page, verdict);
    }
    let page = &report("--rules piglet")["README.md"];
    for verdict in [
        "Hold at 2.",
        "No. It wins",
        "`strategic`, which wins",
        "Some lose over 55%",
    ] {
        assert_says(page, verdict);
    }
}

#[test]
fn it_sets_one_turn_against_a_game_and_finds_the_fair_head_start() {
    let page = &report("--goal 25")["README.md"];
    assert_says(page, "### Why 20 is best for one turn, but not for a game");
    assert_says(page, "16.67% of the time, and otherwise adds 4.00 points");
    assert_says(page, "| 20 | 8.142 |");
    let start = &json("handicap --goal 25")["start"][1];
    assert_says(page, &format!("gives the second player {start} points"));
    assert_says(&report("--goal 9")["README.md"], "gives no reason to hold");
}

#[test]
fn games_too_long_to_simulate_are_only_calculated() {
    let page = &report("--rules piglet --goal 20")["README.md"];
    assert_says(page, "| hold:20 | 50.00% | its games are too long |");
}

#[test]
fn the_commands_of_each_section_give_the_figures_in_its_tables() {
    let folder = TempDir::new().unwrap();
    let files = report("--goal 24 --sides 3");
    for section in files["README.md"].split("\n## ").skip(1) {
        let commands = section
            .lines()
            .filter_map(|line| line.strip_prefix("pig-sim "));
        let output: String = commands
            .map(|line| Run::in_folder(folder.path(), line).text())
            .collect();

        let rows = section.lines().filter(|line| line.starts_with('|'));
        let is_figure = |cell: &&str| cell.contains('%') || cell.contains('(');
        let figures: Vec<_> = rows
            .flat_map(|row| row.split('|'))
            .filter(is_figure)
            .collect();
        assert!(figures.len() >= 2, "{section}");
        for figure in figures {
            assert_says(
                &output,
                &figure.trim().replace("&lt;", "<").replace("&gt;", ">"),
            );
        }
    }
}

#[test]
fn it_answers_for_three_or_says_why_it_only_simulates() {
    let page = &report("--goal 30")["README.md"];
    assert_says(page, "the first seat wins 42.74% of games");
    assert_says(page, "Against two of `strategic`, `nash` wins");
    assert_says(&report("--rules two-dice --goal 9")["README.md"], "wiped");
}
