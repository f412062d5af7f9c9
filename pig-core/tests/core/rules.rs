//! The rules, and their invariants under random play.

use pig_core::{Dice, Error, GameState, Outcome, Roll, Rules, TurnEnd, Variant};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::proptest;

use crate::common::{assert_refused, rules, seeded, small_rules};

fn roll(faces: &[u32]) -> Roll {
    Roll::new(faces).unwrap()
}

#[test]
fn each_variant_reads_its_faces() {
    use Outcome::{Bust, Gain, Wipe};
    let cases: [(Variant, &[u32], Outcome); 13] = [
        (Variant::Classic, &[1], Bust),
        (Variant::Classic, &[5], Gain(5)),
        (Variant::TwoDice, &[1, 1], Wipe),
        (Variant::TwoDice, &[1, 4], Bust),
        (Variant::TwoDice, &[4, 1], Bust),
        (Variant::TwoDice, &[3, 3], Gain(6)),
        (Variant::BigPig, &[1, 1], Gain(25)),
        (Variant::BigPig, &[1, 2], Bust),
        (Variant::BigPig, &[2, 1], Bust),
        (Variant::BigPig, &[3, 3], Gain(12)),
        (Variant::BigPig, &[3, 4], Gain(7)),
        (Variant::Piglet, &[1], Bust),
        (Variant::Piglet, &[2], Gain(1)),
    ];
    for (variant, faces, outcome) in cases {
        assert_eq!(
            Rules::new(variant).outcome(&roll(faces)).unwrap(),
            outcome,
            "{variant} {faces:?}"
        );
    }
}

/// Plays a `two-dice` turn, holding if the rolls do not end it.
fn two_dice_turn(before: u32, rolls: &[[u32; 2]]) -> (u32, TurnEnd) {
    let mut state = GameState::from_scores(Rules::new(Variant::TwoDice), &[before]).unwrap();
    let events: Vec<_> = rolls
        .iter()
        .map(|faces| state.roll(roll(faces)).unwrap())
        .collect();
    let ended = events.last().unwrap().ended_turn();
    let turn = ended
        .or_else(|| state.hold().unwrap().ended_turn())
        .unwrap();
    assert_eq!(state.scores(), [turn.score]);
    (turn.score, turn.end)
}

#[test]
fn a_turn_ends_in_a_bust_a_wipe_a_win_or_a_hold() {
    assert_eq!(two_dice_turn(67, &[[1, 5]]), (67, TurnEnd::Bust));
    assert_eq!(two_dice_turn(67, &[[1, 1]]), (0, TurnEnd::Wiped));
    assert_eq!(two_dice_turn(90, &[[6, 5]]), (101, TurnEnd::Won));
    assert_eq!(two_dice_turn(67, &[[6, 6], [5, 3]]), (87, TurnEnd::Held));
}

#[test]
fn rules_are_checked_and_named() {
    let classic = Rules::default;
    assert!(classic().with_goal(0).is_err() && classic().with_sides(1).is_err());
    let error = classic().with_goal(10_001).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the goal must be from 1 to 10,000, not 10001"
    );
    assert!(classic().with_sides(101).is_err());
    assert!(Rules::new(Variant::Piglet).with_sides(6).is_err());
    assert_eq!(Rules::new(Variant::Piglet).to_string(), "piglet to 10");
    assert_eq!(
        rules("Big-Pig", 10_000, 100).to_string(),
        "big-pig to 10000 with 100 sides"
    );
    assert_refused("hog".parse::<Variant>(), "classic, two-dice");
}

#[test]
fn each_variant_is_described() {
    for (variant, words) in Variant::ALL.iter().zip(["one die", "wipe", "25", "coin"]) {
        assert_eq!(Rules::new(*variant).variant(), *variant);
        assert!(
            Rules::new(*variant).description().contains(words),
            "{variant}"
        );
    }
}

#[test]
fn a_table_seats_1_to_10_below_the_goal() {
    let state = |scores: &[u32]| GameState::from_scores(Rules::default(), scores);
    assert!(state(&[]).is_err() && state(&[0; 11]).is_err() && state(&[0, 100]).is_err());
    assert!(state(&[99; 10]).is_ok());
}

#[test]
fn an_illegal_step_is_refused_and_changes_nothing() {
    let mut state = GameState::from_scores(Rules::default(), &[98, 0]).unwrap();
    let before = state.clone();
    assert!(matches!(state.hold(), Err(Error::IllegalMove { .. })));
    let error = state.roll(roll(&[7])).unwrap_err();
    assert_eq!(
        error.to_string(),
        "7 cannot be rolled with 1 die of 6 sides"
    );
    assert!(state.roll(roll(&[0])).is_err() && state.roll(roll(&[2, 2])).is_err());
    assert_eq!(state, before);

    state.roll(roll(&[2])).unwrap();
    let over = state.clone();
    assert!(state.roll(roll(&[2])).is_err() && state.hold().is_err());
    assert_eq!((state.winner(), state), (Some(0), over));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_play_keeps_the_invariants(rules in small_rules(60), players in 1..=10_usize, holds in vec(any::<bool>(), 400), seed in any::<u64>()) {
        let (mut state, mut dice) = (GameState::new(rules.clone(), players)?, Dice::seeded(seed));
        let (mut banked, mut turns) = (vec![0; players], vec![0; players]);
        for hold in holds {
            let (seat, total, mut scores) = (state.current(), state.turn_total(), state.scores().to_vec());
            assert_eq!(state.situation().is_some(), total > 0);
            if let Some(at) = state.situation() {
                let highest = (0..players).filter(|&s| s != seat).map(|s| scores[s]).max();
                let expected = (scores[seat], highest.unwrap_or(0), total, banked[seat]);
                assert_eq!((at.score(), at.opponent(), at.turn(), at.banked()), expected);
                assert!(at.score() + total < rules.goal());
            }
            let event = if hold && total > 0 { state.hold()? } else { state.roll(dice.roll(&rules)?)? };
            assert_eq!(event.seat(), seat);
            let Some(turn) = event.ended_turn() else {
                assert!(state.turn_total() > total && state.current() == seat && state.scores() == scores);
                continue;
            };
            match turn.end {
                TurnEnd::Held => (scores[seat], banked[seat]) = (scores[seat] + total, banked[seat] + 1),
                TurnEnd::Wiped => (scores[seat], banked[seat]) = (0, 0),
                _ => scores[seat] += turn.points,
            }
            turns[seat] += 1;
            assert_eq!((state.scores(), state.turns(), turn.score), (&scores[..], &turns[..], scores[seat]));
            assert_eq!(state.winner(), (scores[seat] >= rules.goal()).then_some(seat));
            if turn.end == TurnEnd::Won {
                break;
            }
            assert_eq!(state.current(), (seat + 1) % players);
        }
    }

    #[test]
    fn any_text_is_a_variant_or_an_error(text in "\\PC*|classic|piglet") {
        match text.parse::<Variant>() {
            Ok(variant) => assert!(variant.to_string().eq_ignore_ascii_case(&text)),
            Err(error) => assert!(error.input().is_some()),
        }
    }
}

#[test]
fn the_description_follows_the_house_rules() {
    let rules = Rules::builder()
        .variant(Variant::TwoDice)
        .sides(8)
        .bust(&[6, 8]);
    let text = rules.must_roll_doubles(true).build().unwrap().description();
    for part in ["two dice with 8 sides.", "6 or 8", "must roll again"] {
        assert!(text.contains(part) && !text.contains('1'), "{text}");
    }
}
