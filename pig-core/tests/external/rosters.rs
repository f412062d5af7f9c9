use std::fs;

use pig_core::Result;
use pig_core::external::{Loader, Roster};
use proptest::prelude::*;

use crate::{assert_plays_like, assert_refused, noting, seeded, to};

fn roster(content: impl AsRef<[u8]>) -> Result<Roster> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    Loader::new().roster(&file)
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
fn a_row_with_no_name_and_a_note_fail_alone() {
    let text =
        "name,strategy\n,hold\nb,java:B.java 3\nc,python:c.py\nd,live:./d\nLate ones next week";
    let roster = roster(text).unwrap();
    let [nameless, entries @ .., note] = roster.entries() else {
        panic!("{roster:?}")
    };
    assert_eq!(nameless.name(), "(line 2)");
    assert_refused(nameless.strategy(), &["cell A2", "needs a name"]);
    assert_refused(note.strategy(), &["cell B6", "is a note"]);
    let named = entries
        .iter()
        .map(|entry| entry.strategy().unwrap().to_string());
    assert!(named.eq(["java:B.java 3", "python:c.py", "live:./d"]));
}

#[test]
fn an_older_encoding_is_detected_and_said() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (label, names) in [
        ("windows-1251", "Иван Петров,Мария,Дмитрий"),
        ("windows-1252", "Çà et là,Hélène,François"),
        ("windows-1252", "Jürgen,Strauß,Björn"),
        ("windows-1250", "Ivana Marić,Šimić,Đorđe Kovačević"),
        ("windows-1250", "Łukasz,Michał,Małgorzata"),
        ("windows-1253", "Γιώργος,Μαρία,Νίκος"),
        ("windows-1254", "Işık,Çağla,Gökhan"),
        ("windows-1255", "אברהם,שרה"),
        ("windows-1256", "محمد,فاطمة"),
        ("Shift_JIS", "さくら,山田太郎,田中"),
        ("GBK", "王小明,张伟"),
        ("EUC-KR", "김민준,이서연"),
    ] {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let text = format!("name,strategy\n{},hold\n", names.replace(',', ",hold\n"));
        fs::write(&file, encoding.encode(&text).0).unwrap();
        let (roster, notes) = noting(|loader| loader.roster(&file).unwrap());
        let read: Vec<_> = roster.entries().iter().map(|entry| entry.name()).collect();
        assert_eq!(read.join(","), names);
        assert!(matches!(&notes[..], [note] if note.contains("not UTF-8")));
    }
    fs::write(&file, "name,strategy\nИван,hold").unwrap();
    assert!(noting(|loader| loader.roster(&file)).1.is_empty());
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
    let roster = Loader::new()
        .roster(folder.path().join("roster.csv"))
        .unwrap();
    let loader = Loader::new().with_roster(&roster);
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
