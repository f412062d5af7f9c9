use std::fs;

use pig_core::Result;
use pig_core::external::{Loader, Roster};
use proptest::prelude::*;

use crate::{assert_plays_like, assert_refused, seeded, to};

fn roster(content: impl AsRef<[u8]>) -> Result<Roster> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    Roster::read(&file)
}

#[test]
fn however_a_roster_is_saved_it_reads_the_same() {
    let saved: [&[u8]; 7] = [
        "name,strategy\nCafé,hold:25\nWatch,\"watch:9,8,7\"\n".as_bytes(),
        "name,strategy\nCafé,hold:25\nWatch,watch:9,8,7".as_bytes(),
        "name, strategy\n Café , HOLD:25\n\n,\nWatch, \"watch:9,8,7\"".as_bytes(),
        "\u{FEFF}Contest, spring\r\n\r\nName;Strategy\r\nCafé;hold:25\r\nWatch;watch:9,8,7"
            .as_bytes(),
        "strategy\tnote\tNAME\nhold:25\t\"a\nb\"\tCafé\nwatch:9,8,7\t\tWatch".as_bytes(),
        "name,strategy\nCafé,hold:25\nname,strategy\nWatch,watch:9,8,7,,".as_bytes(),
        b"name;strategy\rCaf\xE9;hold:25\rWatch;watch:9,8,7",
    ];
    for content in saved {
        let roster = roster(content).unwrap();
        let entries = roster.entries().iter();
        let read: Vec<_> = entries
            .map(|entry| format!("{} {}", entry.name(), entry.strategy().unwrap()))
            .collect();
        assert_eq!(read, ["Café hold:25", "Watch watch:9,8,7"]);
    }
}

#[test]
fn a_bad_strategy_fails_only_its_own_entry() {
    let roster =
        roster("name,strategy,note\na,hodl:20\nb,\nc,watch:9,8,7,late\nd,hold:20").unwrap();
    let [a, b, c, d] = roster.entries() else {
        panic!("{roster:?}")
    };
    assert_refused(a.strategy(), &["cell B2", "hodl"]);
    assert_refused(b.strategy(), &["cell B3", "needs a strategy"]);
    assert_refused(c.strategy(), &["cell D4", "no heading"]);
    assert_eq!(d.strategy().unwrap().to_string(), "hold:20");
}

#[test]
fn a_doubtful_roster_is_refused_whole() {
    for (text, parts) in [
        (
            "name,strategy\nBig Pig,hold\nb,hold\nbig  pig,watch",
            ["cell A4", "same name as on line 2"],
        ),
        ("name,strategy\n,hold", ["cell A2", "needs a name"]),
        (
            "name,strategy,note\na,hold,\"late\nb,hold,",
            ["line 2", "never closed"],
        ),
        ("name,plan\na,hold", ["line 1", "no column `strategy`"]),
        ("a,hold", ["no header", "name,strategy"]),
        ("name,strategy\n", ["no entries", "add a row"]),
        (&"name,strategy\n".repeat(100_000), ["limit", "1 MiB"]),
    ] {
        assert_refused(roster(text), &parts);
    }
}

#[test]
fn paths_are_relative_to_the_roster_also_inside_a_counter() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("grid.csv"), ",0\n0,7").unwrap();
    fs::write(
        folder.path().join("roster.csv"),
        "name,strategy\na,counter:table:grid.csv",
    )
    .unwrap();
    let roster = Roster::read(folder.path().join("roster.csv")).unwrap();
    let loader = Loader::new().with_directory(roster.directory());
    let counter = loader
        .load(&roster.entries()[0].strategy().unwrap(), &to(30))
        .unwrap();
    assert_plays_like(&counter, "counter:hold:7", &to(30));
    assert_eq!(counter.label().unwrap(), "counter:table:grid.csv");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_named_entries_or_a_printable_refusal(
        text in "(name,strategy\n)?((?s:.){0,30}|(a|b|hold|[,;\t\n\r\": ]){0,30})",
    ) {
        match roster(text) {
            Ok(roster) => prop_assert!(roster.entries().iter().all(|entry| !entry.name().is_empty())),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
