//! Version 2: games with house rules or a head start.

use pig_core::record::{Record, Writer, to_string};
use pig_core::session::{FirstPlayer, History, Lineup, Session};
use pig_core::{Outcome, Rules, Throw, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const HEADER: &str = r#"{"format":"pig-record","version":2,"rules":"custom","goal":9,"sides":2,"players":["hold"],"start":[3],"table":[{"weight":1,"result":"bust"},{"weight":3,"result":"2"}]}"#;

fn rules() -> impl Strategy<Value = Rules> {
    let outcome = prop_oneof![
        (1..40_u32).prop_map(Outcome::Gain),
        (1..9_u32).prop_map(Outcome::Again),
        select(&[Outcome::Bust, Outcome::Wipe][..]),
    ];
    let weight = prop_oneof![0..9_u64, 0..10_u64.pow(17)];
    let row = (weight, outcome, "(?s).{0,5}");
    let row = row.prop_map(|(weight, outcome, name)| Throw::new(weight, outcome).named(&name));
    let table = vec(row, 1..9).prop_map(|rows| Rules::builder().table(rows));
    let dice = (select(Variant::ALL), vec(1..7_u32, 0..3), any::<bool>());
    let dice = dice.prop_map(|(variant, bust, doubles)| {
        Rules::builder()
            .variant(variant)
            .bust(&bust)
            .must_roll_doubles(doubles)
    });
    prop_oneof![table, dice].prop_filter_map("unplayable", |rules| rules.goal(30).build().ok())
}

fn players(lineup: &Lineup) -> Vec<std::sync::Arc<dyn pig_core::Strategy>> {
    let specs = lineup.players().iter().filter_map(|seat| seat.strategy());
    specs.map(|spec| spec.build().unwrap()).collect()
}

/// Plays up to move 200, as some tables hardly ever score.
fn play(mut session: Session<impl pig_core::PigPlayer>) -> History {
    while session.history().events().len() < 200 && session.step().is_ok() {}
    session.history().clone()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_record_replays_and_resumes_to_the_same_game(
        rules in rules(),
        seats in vec((select(&["hold:6", "rolls:2", "random"][..]), prop_oneof![Just(0), 0..30_u32]), 1..4),
        seed: u64,
        cut: Index,
    ) {
        let (names, start): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let is_plain = rules.table().is_none() && rules.bust() == [1] && !rules.must_roll_doubles() && start.iter().all(|&score| score == 0);
        let seats = names.iter().map(|name| name.parse().unwrap()).collect();
        let lineup = Lineup::new(rules, seats).unwrap().with_start(&start).unwrap().with_seed(seed);
        let game = play(Session::new(lineup.clone(), FirstPlayer::Random, players(&lineup)).unwrap());

        let text = to_string(&game);
        prop_assert_eq!(text.contains(r#""version":1,"#), is_plain);
        let record = Record::read(text.as_bytes()).unwrap();
        prop_assert_eq!((record.notes().len(), &record.into_history()), (0, &game));

        let lines = 1 + cut.index(game.events().len());
        let part: String = text.split_inclusive('\n').take(lines).collect();
        let part = Record::read(part.as_bytes()).unwrap().into_history();
        prop_assert_eq!(play(Session::resume(part, players(game.lineup()), 0).unwrap()), game);
    }
}

#[test]
fn a_header_that_cannot_be_played_is_refused_with_the_cause() {
    assert_eq!(
        Record::read(HEADER.as_bytes())
            .unwrap()
            .into_history()
            .state()
            .scores(),
        [3]
    );
    for (from, to, cause) in [
        (r#""start":[3]"#, r#""start":[9]"#, "not 9"),
        (
            r#""start":[3]"#,
            r#""start":[3,3]"#,
            "2 scores for 1 player",
        ),
        (r#""start":[3]"#, r#""start":[3],"bust":[2]"#, "no faces"),
        (r#""start""#, r#""strat""#, "`start`"),
        (r#""table""#, r#""tabel""#, "need a table"),
        (r#""custom""#, r#""classic""#, "not both"),
        (r#""custom""#, r#""pigs.csv""#, "no rules are called"),
        (r#""weight":3"#, r#""weight":0"#, "nothing scores"),
        (r#""weight":3"#, r#""weight":-3"#, "-3"),
        (r#""result":"2""#, r#""result":"0""#, "bust"),
        (r#""version":2"#, r#""version":1"#, "need a table"),
        (r#""version":2"#, r#""version":4"#, "version 4"),
    ] {
        let error = Record::read(HEADER.replace(from, to).as_bytes()).unwrap_err();
        assert!(
            error.to_string().starts_with("line 1: ") && error.to_string().contains(cause),
            "{to}: {error}"
        );
    }
}

#[test]
fn a_header_survives_an_editor_or_says_what_the_editor_did() {
    let clean = format!("{HEADER}\n{{\"roll\":[2]}}\n");
    let read = |text: String| Record::read(text.as_bytes()).map(Record::into_history);
    for (from, to) in [
        ("\n", "\r\n"),
        ("custom", "Custom"),
        (r#""2"}"#, r#""2","name":null}"#),
    ] {
        assert_eq!(
            read(clean.replace(from, to)).unwrap(),
            read(clean.clone()).unwrap()
        );
    }
    let refusal = read(clean.replace('\n', "\r")).unwrap_err();
    assert!(refusal.to_string().contains("CR alone"), "{refusal}");
}

#[test]
fn version_1_ignores_the_keys_of_version_2() {
    let plain = r#"{"format":"pig-record","version":1,"rules":"classic","goal":9,"sides":6,"players":["hold"]}"#;
    let read = |text: &str| Record::read(text.as_bytes()).unwrap().into_history();
    let noted = plain.replace('}', r#","start":"noon","table":4,"bust":[6]}"#);
    assert_eq!(read(&noted), read(plain));
}

#[test]
fn a_header_too_long_to_read_back_is_not_written() {
    let row = Throw::new(1, Outcome::Gain(1)).named(&"x".repeat(16 << 20));
    let rules = Rules::builder().table([row]).build().unwrap();
    let lineup = Lineup::new(rules, vec!["fastest".parse().unwrap()]).unwrap();
    let mut output = Vec::new();
    let refusal = Writer::new(&mut output, &lineup).unwrap_err();
    assert!(refusal.kind() == std::io::ErrorKind::InvalidInput && output.is_empty());
}
