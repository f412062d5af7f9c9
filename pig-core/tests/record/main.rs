//! Whatever is thrown at the readers of records and seats, they answer and never panic.

#![cfg(feature = "record")]
#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod house_rules;
mod version_3;

use pig_core::record::{Record, to_string};
use pig_core::session::{FirstPlayer, History, Lineup, SeatSpec, Session};
use pig_core::strategies::SimpleHoldPlayer;
use pig_core::{Rules, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A whole game, under names that need escaping.
fn game(variant: Variant, seed: u64, name: &str) -> History {
    let rules = Rules::new(variant).with_goal(12).unwrap();
    let seats = vec![
        format!("human:{name}").parse().unwrap(),
        "human".parse().unwrap(),
    ];
    let lineup = Lineup::new(rules, seats).unwrap().with_seed(seed);
    let players = vec![SimpleHoldPlayer::new(3).unwrap(); 2];
    let mut session = Session::new(lineup, FirstPlayer::Random, players).unwrap();
    while session.step().is_ok() {}
    session.history().clone()
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(variant in select(Variant::ALL), seed: u64, name in "(?s).{0,20}") {
        let game = game(variant, seed, &name);
        let record = Record::read(to_string(&game).as_bytes()).unwrap();
        prop_assert_eq!(record.notes().len(), 0);
        prop_assert_eq!(record.into_history(), game);
    }

    #[test]
    fn a_cut_record_keeps_its_whole_lines(variant in select(Variant::ALL), seed: u64, cut: Index) {
        let game = game(variant, seed, "Zoë");
        let text = to_string(&game);
        let kept = &text.as_bytes()[..cut.index(text.len())];
        let whole_lines = kept.iter().filter(|&&byte| byte == b'}').count();
        let read = Record::read(kept).ok().map(|record| record.into_history().events().to_vec());
        prop_assert_eq!(read.as_deref(), whole_lines.checked_sub(1).map(|moves| &game.events()[..moves]));
    }

    #[test]
    fn damage_is_read_as_a_legal_game_or_refused_with_a_line(
        seed: u64,
        at: Index,
        damage in prop_oneof![any::<Vec<u8>>(), r#"[0-9{}\[\]",:\n-]{1,3}"#.prop_map(String::into_bytes)],
    ) {
        let game = game(Variant::TwoDice, seed, "Ann");
        let mut bytes = to_string(&game).into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..=at, damage);
        match Record::read(&bytes[..]) {
            Ok(record) => {
                let game = record.into_history();
                let again = Record::read(to_string(&game).as_bytes());
                prop_assert_eq!(again.unwrap().into_history(), game);
            }
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }

    #[test]
    fn any_text_is_a_seat_that_reads_back_or_an_error(text in "(?s)(human|HUMAN:|human:|hold:|)?.{0,20}") {
        if let Ok(seat) = text.parse::<SeatSpec>() {
            prop_assert!(!seat.to_string().contains(char::is_control));
            prop_assert_eq!(seat.to_string().parse::<SeatSpec>().unwrap(), seat);
        }
    }
}
