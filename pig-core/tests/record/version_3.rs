//! Version 3, and the players of earlier versions whose names have changed their meaning.

use pig_core::record::{Record, to_string};
use pig_core::session::{History, Lineup};
use pig_core::{Roll, Rules, Situation};
use proptest::prelude::*;
use serde_json::json;

fn header(version: u32, rules: &str, player: &str) -> String {
    let player = json!(player);
    format!(
        r#"{{"format":"pig-record","version":{version},"rules":"{rules}","goal":100,"sides":6,"players":["human",{player}]}}"#
    ) + "\n"
}

fn read(text: &str) -> History {
    Record::read(text.as_bytes()).unwrap().into_history()
}

/// What the computer of a record plays, as it is spelled today.
fn computer(history: &History) -> &pig_core::StrategySpec {
    history.lineup().players()[1].strategy().unwrap()
}

fn rolls_at_7(history: &History) -> bool {
    let strategy = computer(history).build().unwrap();
    (strategy.is_rolling(&Situation::new(history.lineup().rules(), 0, 0, 7))).unwrap()
}

#[test]
fn version_3_is_written_only_when_it_is_needed() {
    for (version, players) in [
        (1, &["hold:8", "nash", "when:turn < 0.25 * goal % 30"][..]),
        (
            3,
            &["easy", "perfect", "counter:hard", "when:turn < goal / 4"],
        ),
        (
            3,
            &[
                "counter:when:turn < goal ÷ 4",
                "when:turn ≤ 20",
                "when:turn < int(20.5)",
            ],
        ),
    ] {
        for player in players {
            let seats = vec!["human".parse().unwrap(), player.parse().unwrap()];
            let history = History::new(Lineup::new(Rules::default(), seats).unwrap());
            assert_eq!(to_string(&history), header(version, "classic", player));
            assert_eq!(read(&to_string(&history)), history);
        }
    }
}

#[test]
fn an_old_formula_truncates_where_it_did_and_is_saved_as_it_was() {
    for (old, new) in [
        ("when:turn < 1/4 * goal", "when:turn < trunc(1/4) * goal"),
        (
            "when:turn < 1 + 2 * goal / 3 / -2",
            "when:turn < 1 + trunc(trunc(2 * goal / 3) / -2)",
        ),
        ("when:not(turn)/2>9", "when:not trunc((turn)/2)>9"),
        (
            "when:turn\u{a0}< round(7 / 2) / 2 + 1.0 * 7 / 2",
            "when:turn\u{a0}< trunc(round(7 / 2) / 2) + 1.0 * 7 / 2",
        ),
        (
            "when:turn < floor(abs(goal / 3))",
            "when:turn < floor(abs(goal / 3))",
        ),
        (
            "counter:when:turn < goal / 3",
            "counter:when:turn < trunc(goal / 3)",
        ),
        ("when:turn < 1 / /", "when:turn < 1 / /"),
    ] {
        let text = header(1, "classic", old);
        assert_eq!(computer(&read(&text)).to_string(), new);
        assert_eq!(to_string(&read(&text)), text);
    }
}

#[test]
fn an_old_formula_at_the_limits_still_plays() {
    let long = format!("when:turn==15/2{}", "/1".repeat(495));
    let deep = format!("when:turn=={}15/2{}", "(".repeat(32), ")/1".repeat(32));
    for formula in [long, deep] {
        assert!(rolls_at_7(&read(&header(1, "classic", &formula))));
        assert!(!rolls_at_7(&read(&header(3, "classic", &formula))));
    }
}

#[test]
fn an_old_level_is_the_strategy_that_it_stood_for() {
    for (rules, level, strategy) in [
        ("classic", "easy", "hold:8"),
        ("classic", "counter:fair", "counter:hold:20"),
        ("classic", "good", "fastest"),
        ("classic", "hard", "keep-pace"),
        ("big-pig", "perfect", "strategic"),
    ] {
        let history = read(&header(1, rules, level));
        assert_eq!(to_string(&history), header(1, rules, strategy));
    }
}

#[test]
fn a_change_of_player_is_kept_at_its_move() {
    let mut history = read(&header(1, "classic", "when:turn == 15 / 2"));
    history.play(Some(Roll::new(&[5]).unwrap())).unwrap();
    history
        .replace_player(0, "hold:2".parse().unwrap())
        .unwrap();
    history.play(None).unwrap();
    history
        .replace_player(0, "human:Bo".parse().unwrap())
        .unwrap();

    let text = to_string(&history);
    let again = read(&text);
    assert!(text.contains(r#""version":3"#) && again == history && rolls_at_7(&again));
    assert_eq!(
        [0, 1, 2].map(|step| again.name_at(0, step)),
        ["Player 1", "hold:2", "Bo"]
    );

    for unnamed in ["", r#","name":null"#] {
        assert_eq!(read(&text.replace(r#","name":"hold:2""#, unnamed)), history);
    }

    for (from, to, cause) in [
        (r#""version":3"#, r#""version":1"#, "not a move"),
        (r#""seat":0"#, r#""seat":2"#, "the seat"),
        (r#""player":"hold:2""#, r#""player":"hodl""#, "no strategy"),
    ] {
        let error = Record::read(text.replace(from, to).as_bytes()).unwrap_err();
        assert!(
            error.to_string().starts_with("line 3: ") && error.to_string().contains(cause),
            "{error}"
        );
    }
}

/// Arithmetic on whole numbers with only the brackets that it needs, how tightly that binds, and
/// its value where `/` truncates.
fn terms() -> impl Strategy<Value = (String, u8, i64)> {
    let number = (-20..20_i64).prop_map(|number| (number.to_string(), 3, number));
    let leaf = prop_oneof![Just(("turn".to_owned(), 3, 7)), number];
    leaf.prop_recursive(4, 12, 2, |term| {
        (term.clone(), 0..5, term).prop_map(|(left, operator, right)| {
            let (symbol, binding, value) = match (operator, left.2, right.2) {
                (0, a, b) => ('-', 1, a - b),
                (1, a, b) if b != 0 => ('%', 2, a % b),
                (2 | 3, a, b) if b != 0 => ('/', 2, a / b),
                (_, a, b) => ('*', 2, a.saturating_mul(b)),
            };
            let side = |(text, own, _), least| {
                if own < least {
                    format!("({text})")
                } else {
                    text
                }
            };
            let (left, right) = (side(left, binding), side(right, binding + 1));
            (format!("{left}{symbol}{right}"), binding, value)
        })
    })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_old_arithmetic_keeps_its_value((text, _, value) in terms()) {
        let record = header(1, "classic", &format!("when:{text} == {value}"));
        prop_assert!(rolls_at_7(&read(&record)), "{record}");
    }
}
