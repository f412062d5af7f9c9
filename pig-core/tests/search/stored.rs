//! The serde forms, which are stored data.

use std::fmt::Debug;

use pig_core::{Event, GameState, Outcome, Position, Roll, Rules, Throw, Variant};
use proptest::prelude::{Just, any, prop_oneof};
use proptest::proptest;
use proptest::sample::Index;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::any_play;
use crate::common::seeded;

type Sample = (Rules, GameState, Position, Roll, Vec<Event>);

/// Never regenerate these two: they are what users have stored.
const JSON: &str = include_str!("data/sample.json");
const POSTCARD: &[u8] = include_bytes!("data/sample.postcard");

fn roll(faces: &[u32]) -> Roll {
    Roll::new(faces).unwrap()
}

/// One of each type, with each kind of event.
fn sample() -> Sample {
    let table = Rules::builder().goal(30).table([
        Throw::new(1, Outcome::Bust).named("mud"),
        Throw::new(2, Outcome::Gain(5)),
        Throw::new(0, Outcome::Wipe),
        Throw::new(1, Outcome::Again(20)).named("stampede"),
    ]);
    let rules = Rules::builder()
        .variant(Variant::TwoDice)
        .goal(20)
        .bust(&[6]);
    let rules = rules.must_roll_doubles(true).build().unwrap();
    let mut state = GameState::from_scores(rules, &[0, 7]).unwrap();
    let mut events = vec![state.roll(roll(&[5, 4])).unwrap(), state.hold().unwrap()];
    for faces in [[6, 6], [6, 1], [5, 5]] {
        events.push(state.roll(roll(&faces)).unwrap());
    }
    events.push(state.clone().roll(roll(&[5, 5])).unwrap());
    let position = state.position();
    (
        table.build().unwrap(),
        state,
        position,
        roll(&[6, 5]),
        events,
    )
}

fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// Each change to `valid` must be refused for a cause that has the words beside it.
fn assert_refuses<T: Serialize + DeserializeOwned + Debug>(valid: &T, cases: &[(Value, &str)]) {
    for (changes, cause) in cases {
        let mut form = json!(valid);
        for (pointer, value) in changes.as_object().unwrap() {
            *form.pointer_mut(pointer).unwrap() = value.clone();
        }
        let error = serde_json::from_value::<T>(form).expect_err(cause);
        assert!(error.to_string().contains(cause), "{changes}: {error}");
    }
}

#[test]
fn the_forms_are_pinned() {
    assert_eq!(serde_json::from_str::<Sample>(JSON).unwrap(), sample());
    assert_eq!(
        serde_json::from_str::<Value>(JSON).unwrap(),
        json!(sample())
    );
    assert_eq!(postcard::from_bytes::<Sample>(POSTCARD).unwrap(), sample());
    assert_eq!(postcard::to_allocvec(&sample()).unwrap(), POSTCARD);
}

#[test]
fn rules_and_rolls_are_checked_as_by_their_constructors() {
    let (table, state, ..) = sample();
    assert_refuses(
        state.rules(),
        &[
            (json!({"/goal": 0}), "the goal"),
            (json!({"/sides": 4_000_000_000_u32}), "sides"),
            (json!({"/bust": [7]}), "a bad face"),
            (json!({"/variant": "classic"}), "no doubles"),
            (json!({"/variant": "hog"}), "no rules are called"),
            (json!({"/variant": "custom"}), "need a table"),
        ],
    );
    assert_refuses(
        &table,
        &[
            (json!({"/table": []}), "rows"),
            (json!({"/table/1/result": "0"}), "cannot be 0"),
            (json!({"/table/1/weight": u64::MAX}), "weights"),
        ],
    );
    assert_refuses(
        &roll(&[1]),
        &[(json!({"": []}), "dice"), (json!({"": [1, 2, 3]}), "dice")],
    );

    let mut later = json!(table);
    later["exact_finish"] = true.into();
    assert!(
        serde_json::from_value::<Rules>(later).is_err(),
        "a rule is never ignored"
    );
}

#[test]
fn a_state_that_no_game_could_be_in_is_refused() {
    let mut state = GameState::new(Rules::default(), 3).unwrap();
    state.roll(roll(&[6])).unwrap();
    state.hold().unwrap();
    state.roll(roll(&[5])).unwrap();
    let won = |score, banked| json!({"/scores/1": score, "/banked/1": banked, "/turns/1": 1, "/turn_total": 0, "/rolls": 0});
    assert_refuses(
        &state,
        &[
            (json!({"/scores": []}), "number of scores"),
            (json!({"/scores": vec![0; 11]}), "number of scores"),
            (json!({"/current": 3}), "current seat"),
            (json!({"/turns": [1]}), "one count for each"),
            (json!({"/scores/0": 100}), "only the current seat"),
            (json!({"/scores/1": 95}), "banked at once"),
            (json!({"/turn_total": u32::MAX}), "banked at once"),
            (json!({"/turn_total": 1}), "turn_total"),
            (json!({"/turn_total": 7}), "turn_total"),
            (json!({"/turn_total": 0}), "turn_total"),
            (json!({"/rolls": 3}), "rolls"),
            (json!({"/forced": true}), "forced"),
            (json!({"/turns": [1, 1, 0]}), "playing order"),
            (json!({"/turns": [2, 0, 0]}), "playing order"),
            (json!({"/banked/0": 2}), "banked or lost"),
            (json!({"/banked/0": 4}), "more turns than the score"),
            (won(106, 1), "winning score"),
            (won(100, 0), "winning score"),
        ],
    );
}

#[test]
fn so_are_such_a_position_and_such_an_event() {
    let (.., position, _, events) = sample();
    assert_refuses(
        &position,
        &[
            (json!({"/current": 256}), "current seat"),
            (json!({"/scores/0": 10_000}), "only the current seat"),
            (json!({"/scores/1": u32::MAX, "/turn_total": 0}), "a score"),
            (json!({"/turn_total": 0, "/can_hold": true}), "hold"),
        ],
    );
    assert_refuses(
        &events,
        &[
            (json!({"/0/rolled/seat": u64::MAX}), "the seat"),
            (json!({"/0/rolled/roll": [0]}), "a face"),
            (json!({"/0/rolled/turn": 0}), "add up"),
            (json!({"/1/held/score": 8}), "add up"),
            (json!({"/2/wiped/lost": u32::MAX}), "add up"),
            (json!({"/3/busted/rolls": 2}), "add up"),
            (json!({"/5/won/rolls": 0}), "add up"),
        ],
    );
}

/// Every number in `value`.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_a_game_reaches_survives_a_round_trip(play in any_play()) {
        for (state, event) in play {
            let searched = state.situation().map(|at| GameState::from_situation(&at).unwrap());
            assert_survives(&(state.position(), event, searched, state));
        }
    }

    #[test]
    fn a_damaged_state_is_refused_or_can_be_played_on(
        play in any_play(),
        place in any::<Index>(),
        number in prop_oneof![0..12_u64, Just(u32::MAX.into()), any::<u64>()],
    ) {
        for (state, _) in play {
            let mut form = json!(state);
            **place.get_mut(&mut numbers(&mut form)) = number.into();
            let Ok(state) = serde_json::from_value::<GameState>(form) else { continue };
            for (roll, _) in state.rules().possible_rolls().take(40) {
                let mut next = state.clone();
                assert_eq!(next.roll(roll).is_ok(), state.winner().is_none());
                _ = next.hold();
                assert_survives(&next);
            }
        }
    }
}
