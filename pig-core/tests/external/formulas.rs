use pig_core::limits::{FORMULA_LENGTH, FORMULA_NESTING};
use pig_core::{Dice, PigGame, Rules, Situation, StrategySpec, Variant};
use proptest::prelude::*;

use crate::{Loaded, assert_plays_like, assert_refused, load, seeded, to};

fn when(formula: &str) -> Loaded {
    load(&format!("when:{formula}"), &to(100))
}

#[test]
fn formulas_equal_the_built_ins() {
    // The 800 makes division that truncates round down.
    let keep_pace = "goal - max(score, opponent) <= 29 || turn < (opponent - score + 804) / 8 - 79";
    for rules in [to(100), Rules::new(Variant::TwoDice).with_goal(50).unwrap()] {
        for (formula, built_in) in [
            ("turn < 20", "hold:20"),
            (keep_pace, "keep-pace"),
            ("turn < (goal - score) / max(1, 4 - banked)", "four-turns"),
        ] {
            assert_plays_like(
                &load(&format!("when:{formula}"), &rules).unwrap(),
                built_in,
                &rules,
            );
        }
    }
}

#[test]
fn arithmetic_is_whole_and_has_the_usual_precedence() {
    let rules = to(100);
    let situation = Situation::new(&rules, 10, 30, 7).with_banked(2);
    for formula in [
        "score == 10 && opponent == 30 && turn == 7 && banked == 2 && goal == 100",
        "-turn / 2 == -3 && turn / 2 == 3 && -turn % 4 == -3",
        "2 + 3 * 4 == 14 && 10 - 3 - 2 == 5 && 24 / 4 * 2 == 12 && score -1 == 9",
        "min(3, max(1, 2), 4) == 2 && abs(score - opponent) == +20",
        "true || false && false",
        "!(turn > 7) && turn >= 7 && turn <= 7 && turn != 8 && !(turn < 7)",
        "(turn < 8) == (score < 11) && (turn < 8) != (score < 10)",
        "turn\t<\n8",
        "score-opponent<-19&&turn--1==8&&turn++1==8&&--turn==7&&-8<-turn",
    ] {
        assert!(
            when(formula).unwrap().is_rolling(&situation).unwrap(),
            "{formula}"
        );
        let opposite = when(&format!("!({formula})")).unwrap();
        assert!(!opposite.is_rolling(&situation).unwrap(), "{formula}");
    }
}

#[test]
fn a_bad_formula_is_refused_with_the_place_or_the_situation() {
    for (formula, parts) in [
        ("turn < < 20", ["character 8", "syntax error"]),
        ("turn < (20", ["character 1", "syntax error"]),
        ("turn = 20", ["character 6", "syntax error"]),
        ("turn < scor", ["character 8", "unknown name `scor`"]),
        ("0<-turn--scor", ["character 10", "unknown name `scor`"]),
        ("true || sqrt(turn) < 4", ["character 9", "`sqrt`"]),
        ("print(1)", ["character 1", "`print`"]),
        ("turn < 2 ** 4", ["character 10", "`**`"]),
        ("turn < 80 // 4", ["character 11", "one /"]),
        ("turn < 20.5", ["character 10", "whole numbers"]),
        ("turn < 20; 1", ["character 10", "`;`"]),
        ("turn < min(20)", ["character 8", "two or more"]),
        ("turn + 20", ["character 6", "true or false"]),
        ("true && turn", ["character 9", "true or false"]),
        ("1 < turn < 20", ["character 3", "a number is needed"]),
        (
            "turn < 20 / score",
            ["score 0, opponent 0, turn 2", "divides by zero"],
        ),
        ("turn < 20 / (2 - banked)", ["banked 2", "divides by zero"]),
        ("turn * 9223372036854775807 > 0", ["turn 2", "overflows"]),
    ] {
        assert!(assert_refused(when(formula), &parts).is_bad_argument());
    }
}

#[test]
fn a_guarded_or_unreachable_division_by_zero_is_no_error() {
    for formula in [
        "turn < 20 && (score == 0 || 1 / score < 9)",
        "turn < 20 + 0 / (score - 5)",
    ] {
        assert_plays_like(&when(formula).unwrap(), "hold:20", &to(100));
    }
}

#[test]
fn length_and_nesting_are_allowed_up_to_their_limits() {
    let nested =
        |open: &str, depth| format!("turn < {}20{}", open.repeat(depth), ")".repeat(depth));
    let long = |length: usize| format!("turn<{}20", "0+".repeat((length - 7).div_ceil(2)));
    let rules = to(30);
    for formula in [
        nested("(", FORMULA_NESTING),
        nested("0+1*abs(", FORMULA_NESTING),
        long(FORMULA_LENGTH - 1),
    ] {
        assert_plays_like(
            &load(&format!("when:{formula}"), &rules).unwrap(),
            "hold:20",
            &rules,
        );
    }
    assert_refused(when(&nested("(", FORMULA_NESTING + 1)), &["nests deeper"]);
    assert_refused(when(&format!("{}true", "!".repeat(900))), &["nests deeper"]);
    for deep in ["if ", "switch ", "while ", "2**", "1<", "x in "] {
        assert_refused(
            when(&(deep.repeat(999 / deep.len()) + "1")),
            &["at character"],
        );
    }
    assert_refused(when(&long(FORMULA_LENGTH + 1)), &["longer than the limit"]);
}

#[test]
fn a_formula_needs_no_loader_and_plays_to_the_highest_goal() {
    let rules = to(10_000);
    let built = "when:turn < 20"
        .parse::<StrategySpec>()
        .unwrap()
        .build()
        .unwrap();
    let loaded = load("when:turn < 20 + banked % 2", &rules).unwrap();
    let mut game = PigGame::new(rules, [built, loaded], Dice::seeded(1)).unwrap();
    let winner = game.play_game().unwrap();
    assert!(game.state().scores()[winner] >= 10_000);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn any_text_plays_or_is_a_bad_argument(
        formula in "(?s:.){0,30}|(turn|banked|min|abs|if|in|this|Fn|true|[0-9]{1,20}|[-+*/%<>=!&|(), _]){0,12}",
    ) {
        if let Err(error) = load(&format!("when:{formula}"), &to(8)) {
            prop_assert!(error.is_bad_argument());
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
