//! Nothing is assumed in silence: what a reader ignores or doubts is in its notes, or is refused.

use std::fs;

use pig_core::external::Loader;
use pig_core::{Outcome, Throw};

use crate::{assert_refused, to};

#[track_caller]
fn assert_noted(notes: &[String], parts: &[&str]) {
    let has_all = |note: &String| parts.iter().all(|part| note.contains(part));
    assert!(notes.iter().any(has_all), "{parts:?} is not in {notes:?}");
}

fn rules(text: &str) -> (pig_core::Result<Vec<Throw>>, Vec<String>) {
    Loader::new().collect_notes(|loader| loader.rules_table_from_text("r", text))
}

fn notes_on(name: &str) -> Vec<String> {
    let spec = name.parse().unwrap();
    let (strategy, notes) = Loader::new().collect_notes(|loader| loader.load(&spec, &to(100)));
    assert!(strategy.is_ok(), "{name}");
    notes
}

#[test]
fn a_rules_file_shows_the_game_as_it_was_read() {
    let (_, notes) = rules("weight,result,name\n1279,bust\n2,337,5\n508,10");
    assert_noted(&notes, &["bust (71.49%)", "337 (0.11%)", "10 (28.40%)"]);
}

#[test]
fn an_ignored_column_is_named() {
    let (_, notes) = rules("weight,result,reroll\n1,bust,no\n4,5,no\n1,20,yes");
    assert_noted(&notes, &["ignored", "`reroll`"]);
    let cells = "score,opponent,hold,hold if behind\n0,0,20,30";
    let (_, notes) = Loader::new().collect_notes(|it| it.table_from_text("t", cells, &to(20)));
    assert_noted(&notes, &["ignored", "`hold if behind`"]);
}

#[test]
fn two_columns_that_could_be_the_result_are_refused() {
    let (table, _) = rules("outcome,probability,points\n1,1/2,bust\n2,1/2,2");
    assert_refused(table, &["could each be the result", "`result`"]);
    let (table, _) = rules("outcome,probability,result\n1,1/2,bust\n2,1/2,2");
    assert_eq!(table.unwrap()[0].outcome(), Outcome::Bust);
}

#[test]
fn a_total_is_not_played_as_a_roll() {
    for total in ["Total", "SUM", "total:"] {
        let text = format!("name,weight,result\nmud,1,bust\ntrot,4,5\nbig,1,20\n{total},6,25");
        assert_refused(rules(&text).0, &["line 5", total]);
    }
}

#[test]
fn a_roster_shows_a_strategy_that_a_comma_may_have_split() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "name,strategy,email\nA,random:0,8\nB,hold:20,b@x").unwrap();
    let (roster, notes) = Loader::new().collect_notes(|loader| loader.roster(&file).unwrap());
    assert_noted(&notes, &["A plays random:0;", "B plays hold:20"]);
    assert_noted(roster.entries()[0].notes(), &["cell B2", "`8`"]);
    assert!(roster.entries()[1].notes().is_empty());
}

#[test]
fn a_legal_strategy_that_was_hardly_meant_gets_a_note() {
    for (name, parts) in [
        ("when:turn >= 20", ["when to roll", "turn < 20"]),
        ("watch:75,21,7", ["counts back", "write 25"]),
        ("counter:watch:75,21,7", ["counts back", "write 25"]),
    ] {
        assert_noted(&notes_on(name), &parts);
    }
    for name in [
        "when:turn < (goal - score) / 4",
        "when:turn < 1/4 * goal",
        "watch:25,21,7",
    ] {
        assert_eq!(notes_on(name), [""; 0], "{name}");
    }
}
