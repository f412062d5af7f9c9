//! Mistakes, and requests past a limit.

use std::fs;

use tempfile::TempDir;

use crate::common::{Run, assert_says, sim};

/// Each line must end with `status`, say its words, print no result and make no file.
fn assert_refused(status: i32, cases: &[(&str, &str)]) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    for (line, words) in cases {
        let run = Run::in_folder(folder.path(), line);
        assert_eq!(
            (run.status, run.stdout.as_str()),
            (Some(status), ""),
            "{line}"
        );
        assert_says(&run.stderr, words);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{line}");
    }
}

#[test]
fn a_wrong_argument_exits_2_and_says_the_fix() {
    assert_refused(
        2,
        &[
            ("compare hold stratgic", r#"did you mean "strategic"?"#),
            ("compare hold when:turn<", "syntax"),
            ("compare hold hold --games 0", "at least 1"),
            ("compare hold hold --threads 0", "at least 1"),
            ("compare hold hold --exact --verbose", "cannot be used with"),
            ("solo --program-timeout 0", "above 0"),
            ("solo --rules piglet --sides 6", "must be 2"),
            ("solo --goal -5", "not negative"),
            ("strategies --goal 0", "not 0"),
            ("sweep hold --values 35-15", "write 15-35"),
            ("sweep hold --values 20", "--against"),
            ("sweep hold --values 0-5", "not 0"),
            ("sweep watch --divisor 0-5", "divisor"),
            ("tournament hold", "nobody to play"),
            ("tournament hold watch hold", "hold is there twice"),
            ("tournament hold --roster file", "cannot be used with"),
            ("report --out new --games 1", "at least 2"),
        ],
    );
}

#[test]
fn a_wrong_rule_start_or_table_of_players_exits_2() {
    assert_refused(
        2,
        &[
            ("solo --rules two-dise", "two-dice"),
            ("solo --bust 7", "not 7"),
            ("solo --bust -1", "not negative"),
            ("dice --bust 1,2,3,4,5,6", "nothing scores"),
            ("solve --must-roll-doubles", "no doubles"),
            ("compare hold hold --start 30", "1 score for 2 players"),
            ("solo --start 1,2", "2 scores for 1 player"),
            ("race hold hold hold --start 1,2", "for 3 players"),
            ("turn --start 0,100", "not 100"),
            ("solve --start -1,0", "not negative"),
            ("tournament --start 1,2", "--start"),
            ("race hold", "use solo"),
            ("race hold hold hold hold --exact", "without --exact"),
            (&format!("race {}", "hold ".repeat(11)), "at most 10"),
            ("handicap --goal 1001", "1,000"),
        ],
    );
}

#[test]
fn a_request_past_a_limit_exits_2_and_names_it() {
    assert_refused(
        2,
        &[
            ("solo --goal 10001", "10,000"),
            ("dice --sides 101", "100"),
            ("solo --games 1000000000001", "1,000,000,000,000"),
            ("sweep watch --exact --goal 1001", "1,000"),
            ("tournament --goal 1001", "1,000"),
            ("grade hold --rules two-dice --goal 201", "200"),
            ("compare strategic when:banked<9 --exact --goal 1000", "200"),
            ("solve --goal 201 --out new.csv", "200"),
            ("report --goal 201 --out new", "200"),
            (
                "sweep hold --values 1-1415",
                "1,000,405 pairings are past the limit of 1,000,000",
            ),
            (
                "sweep watch --close 0-4294967295 --base 1-4294967295",
                "limit of 1,000,000",
            ),
        ],
    );
}

#[test]
fn a_bad_file_exits_1_before_any_long_work() {
    assert_refused(
        1,
        &[
            (
                "solve --out missing/best.csv",
                "cannot write missing/best.csv",
            ),
            ("solve --out missing/", "cannot write missing/"),
            ("solve --out .", "cannot write ."),
            (
                "report --games 1e12 --out file",
                "cannot make the folder file",
            ),
            ("solo table:missing.csv --games 1e12", "missing.csv"),
            ("tournament --roster missing.csv", "missing.csv"),
            ("contest missing", "missing"),
            ("turn --rules missing.csv", "missing.csv"),
        ],
    );
}

#[test]
fn a_report_checks_each_of_its_files_first() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("solitaire.svg")).unwrap();
    let run = Run::in_folder(folder.path(), "report --games 1e12 --out .");
    assert_eq!(run.status, Some(1));
    assert_says(&run.stderr, "solitaire.svg");
}

#[test]
fn a_refused_argument_brings_no_control_codes() {
    for line in ["solo A\x1b[2J", "A\x1b[2J", "solo --A\x1b[2J"] {
        let run = Run::of(sim(line).env("CLICOLOR_FORCE", "1"));
        assert_eq!(run.status, Some(2));
        assert!(!run.stderr.contains("\x1b[2J"), "{:?}", run.stderr);
    }
}
