use std::fmt::Write;
use std::fs;

use pig_core::external::Loader;
use pig_core::{Rules, Situation};
use proptest::prelude::*;

use crate::{Loaded, assert_plays_like, assert_refused, load, savings, seeded, to};

const GRID: &str = "é,0,10\n0,5,8\n10,4,6\n";

pub fn table(content: impl AsRef<[u8]>, rules: &Rules) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t.csv"), content).unwrap();
    Loader::new()
        .with_directory(folder.path())
        .load(&"table:t.csv".parse()?, rules)
}

/// Every decision of a built-in strategy, as a list.
pub fn list_of(built_in: &str, rules: &Rules) -> String {
    let (strategy, goal) = (load(built_in, rules).unwrap(), rules.goal());
    let mut list = "score,opponent,turn,action\n".to_owned();
    for (score, opponent) in (0..goal * goal).map(|pair| (pair / goal, pair % goal)) {
        for turn in 1..goal - score {
            let rolls = strategy
                .is_rolling(&Situation::new(rules, score, opponent, turn))
                .unwrap();
            writeln!(
                list,
                "{score},{opponent},{turn},{}",
                if rolls { "roll" } else { "hold" }
            )
            .unwrap();
        }
    }
    list
}

#[test]
fn keep_pace_as_a_grid_equals_the_built_in() {
    let mut grid = (0..100).fold(String::new(), |line, opponent| format!("{line},{opponent}"));
    for score in 0..100_i32 {
        write!(grid, "\n{score}").unwrap();
        for opponent in 0..100 {
            let pace = 21 + (opponent - score + 4).div_euclid(8);
            write!(
                grid,
                ",{}",
                if score.max(opponent) >= 71 { 100 } else { pace }
            )
            .unwrap();
        }
    }
    assert_plays_like(&table(grid, &to(100)).unwrap(), "keep-pace", &to(100));
}

#[test]
fn lists_equal_the_built_ins_that_they_spell_out() {
    let rules = to(100);
    for built_in in ["keep-pace", "strategic"] {
        assert_plays_like(
            &table(list_of(built_in, &rules), &rules).unwrap(),
            built_in,
            &rules,
        );
    }
}

#[test]
fn each_label_starts_a_band_at_any_goal() {
    let rules = to(10_000);
    for text in [
        GRID,
        ",10,0\n10,6,4\n0,8,5",
        "score,opponent\n,,0,10\nmine,0,5,8\n,10,4,6",
    ] {
        let grid = table(text, &rules).unwrap();
        for (score, opponent, hold) in [
            (0, 0, 5),
            (9, 9, 5),
            (9, 10, 8),
            (10, 9, 4),
            (9000, 9999, 6),
        ] {
            let rolls = |turn| {
                grid.is_rolling(&Situation::new(&rules, score, opponent, turn))
                    .unwrap()
            };
            assert!(
                rolls(hold - 1) && !rolls(hold),
                "{text} at {score} to {opponent}"
            );
        }
    }
}

#[test]
fn however_a_table_is_saved_it_plays_the_same() {
    let rules = to(20);
    let formula = "when:turn < 5 - int(score / 10) + int(opponent / 10) * (3 - int(score / 10))";
    for saved in savings(GRID)
        .into_iter()
        .chain(savings(&list_of(formula, &rules)))
    {
        assert_plays_like(&table(saved, &rules).unwrap(), formula, &rules);
    }
}

#[test]
fn a_list_needs_only_what_its_choices_lead_to_in_any_column_order() {
    let list = "Action,note,turn,opponent,score\nhold,x,2,0,0\nroll,,2,2,0\n";
    assert_plays_like(&table(list, &to(3)).unwrap(), "when:opponent > 0", &to(3));
    let short = list.replace("roll,,2,2,0\n", "");
    assert_refused(
        table(short, &to(3)),
        &["does not cover score 0, opponent 2, turn 2"],
    );
}

#[test]
fn a_doubtful_table_is_refused_with_the_cell() {
    for (text, parts) in [
        (",0,10\n0,5,8\n10,4,x", ["line 3, cell C3", "`x`"]),
        (
            "\"a\nb\"\r\n\r\n,0,10\r\n0,5,8.5",
            ["line 5, cell C4", "whole number"],
        ),
        (",0\n0,-5", ["cell B2", "from 0 up"]),
        (",0\n0,NaN", ["cell B2", "whole number"]),
        (";0\n0;1,000", ["cell B2", "1 or 1000"]),
        (",#N/A,10\n0,5,8", ["cell B1", "`#N/A`"]),
        (",0,10\n0,5\0,8", ["line 2", "zero byte"]),
        (",0,1O\n0,5,8", ["cell C1", "`1O`"]),
        (",0-9,10-19\n0-9,5,8", ["score 10", "up to the goal"]),
        (",0,0\n0,5,8", ["cell C1", "second column"]),
        (",0\n0,5\n0,6", ["cell A3", "line 2"]),
        (",0,10\n0,5,0,8,0", ["cell D2", "no heading"]),
        (",0,10\n0,5,", ["score 0, opponent 10, turn 2", "cell C2"]),
        (",5,10\n0,5,8", ["score 0, opponent 0", "start the columns"]),
        (",0\n10,5", ["score 0, opponent 0", "start the rows"]),
        (",0\n0,\"5\n10,6\n", ["line 2", "never closed"]),
        (
            "score,opponent,turn,action\n0,0,2,wait",
            ["cell D2", "roll or hold"],
        ),
        (
            "score,opponent,turn,action\n0,0,2,roll\n0,0,2,hold",
            ["cell D3", "contradicts"],
        ),
        (
            "score,opponent,turn,action\n0,0,2,0,roll",
            ["cell E2", "no heading"],
        ),
        (
            "score,opponent,turn,action,Turn",
            ["cell E1", "second column"],
        ),
        (
            "score,opponent,turn,move\n0,0,2,roll",
            ["line 1", "no column `action`"],
        ),
        (",\x000\0\n\x000\0,\x005\0", ["zero byte", "CSV UTF-8"]),
        ("", ["t.csv", "no header"]),
        ("PK\x03\x04", ["workbook", "CSV"]),
    ] {
        assert!(
            assert_refused(table(text, &to(20)), &parts)
                .input()
                .is_none()
        );
    }
}

#[test]
fn files_and_goals_past_the_limits_are_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    assert_refused(
        load(&format!("table:{}", file.path().display()), &to(20)),
        &["limit of 512 MiB"],
    );
    assert_refused(load("table:.", &to(20)), &["not an ordinary file"]);
    assert_refused(
        load("table:missing.csv", &to(20)),
        &["missing.csv", "cannot be read"],
    );
    let error = assert_refused(
        table("score,opponent,turn,action", &to(201)),
        &["200", "201"],
    );
    assert!(error.input().is_some());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn any_file_plays_or_is_refused_by_name(
        header in "(score,opponent,turn,action\n|i,j,hold\n|i j k roll\n|,0,3\n|j\\\\i,X0\n|\u{FEFF})?",
        text in "(?s:.){0,30}|(roll|hold|é|\u{FEFF}|[0-9]|[0,;\t\n\r\". +<-]){0,40}",
        bytes in prop::collection::vec(any::<u8>(), 0..3),
    ) {
        if let Err(error) = table([header.as_bytes(), text.as_bytes(), &bytes].concat(), &to(6)) {
            prop_assert!(error.to_string().contains("t.csv"));
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
