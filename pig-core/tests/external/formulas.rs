use pig_core::external::Loader;
use pig_core::{Dice, PigGame, Policy, Rules, Situation, StrategySpec, Variant};
use proptest::prelude::*;

use crate::{Loaded, assert_plays_like, assert_refused, load, seeded, to};

const FORMULA_LENGTH: usize = 1_000;
const FORMULA_NESTING: usize = 32;

fn when(formula: &str) -> Loaded {
    load(&format!("when:{formula}"), &to(100))
}

#[test]
fn formulas_equal_the_built_ins() {
    let keep_pace =
        "goal - max(score, opponent) <= 29 || turn < floor((opponent - score + 4) / 8) + 21";
    let rounded = "max(score, opponent) >= goal - 29 or turn < 21 + round((opponent - score) / 8)";
    for rules in [to(100), Rules::new(Variant::TwoDice).with_goal(50).unwrap()] {
        for (formula, built_in) in [
            ("turn < 20", "hold:20"),
            ("rolls < 4", "rolls:4"),
            (keep_pace, "keep-pace"),
            (rounded, "keep-pace"),
            (
                "turn < trunc((goal - score) / max(1, 4 - banked))",
                "four-turns",
            ),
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
fn arithmetic_is_exact_and_has_the_usual_precedence() {
    let rules = to(100);
    let situation = Situation::new(&rules, 10, 30, 7).with_banked(2);
    for formula in [
        "score == 10 && opponent == 30 && turn == 7 && banked == 2 && goal == 100",
        "trunc(-turn / 2) == -3 && INT(turn / 2) == 3 && trunc(7) == 7 && -turn % 4 == -3",
        "1/4 * 100 == 25 && 1/3 + 1/6 == 0.5 && turn / 2 % 2 == 1.5 && 1 / 3 * 3 == 1",
        "turn ≤ 7 && turn ≥ 7 && turn ≠ 8 && turn × 2 ÷ 4 − 1 == 2.5 && −turn == –7",
        "2 + 3 * 4 == 14 && 10 - 3 - 2 == 5 && 24 / 4 * 2 == 12 && score -1 == 9",
        "min(3, max(1, 2), 4) == 2 && abs(score - opponent) == +20",
        "true || false && false",
        "!(turn > 7) && turn >= 7 && turn <= 7 && turn != 8 && !(turn < 7)",
        "(turn < 8) == (score < 11) && (turn < 8) != (score < 10)",
        "turn\t<\n8",
        "score-opponent<-19&&turn--1==8&&turn++1==8&&--turn==7&&-8<-turn",
        "0x1F == 31 && 0o17 == 15 && 0B11 == 3 && 1_0_ == 010 && 0x1e-3 == 27",
        "-9223372036854775808 < 0 && max(1, 2,) == abs!(2) && 1 < 2 == 3 < 4",
        "Turn < 8 AND NOT score > 10 and (False Or MAX(1, 2) == 2)",
        "not false and false or not turn == 8",
        "0.1 * 30 == 3 && 0.1 + 0.2 == .3 && 1e-3 * 2E3 == 2. && turn < 7.000000000000000000001",
        "turn / 2.0 == 3.5 && turn / 2 == 3.5 && 1.0 * turn / 2 == 3.5 && -7.5 % 2 == -1.5",
        "abs(-0.5) == 0.5 && min(1, 1.5) / 2 == 0.5 && max(-1.5, -1) == -1 && 1 / -0.5 == -2",
        "round(5 / 2) == 3 && round(-5 / 2) == -2 && round(-2.51) == -3 && round(2.49) == 2",
        "floor(-turn / 2) == -4 && ceil(turn / 2) == 4 && ceil(-turn / 2) == -3 && ceil(8 / 2) == 4",
        "floor(1 / 3 * 3) == 1 && ceil(abs(1 / 2) + floor(7 / 2) / 2) == 2 && round(7.0) / 2 == 3.5",
        "floor(0.12345678901234568 * score + 0.00012345678901234567 * score * opponent) == 1",
        "0.50000000000000000000 * 0.50000000000000000000 == 0.25",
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
        ("turn = 20", ["==", "turn < 20"]),
        ("trun < 20", ["character 1", "did you mean `turn`?"]),
        ("turn ≤ trun(2)", ["character 8", "did you mean `trunc`?"]),
        ("turn < scor", ["character 8", "unknown name `scor`"]),
        ("0<-turn--scor", ["character 10", "unknown name `scor`"]),
        ("true || sqrt(turn) < 4", ["character 9", "`sqrt`"]),
        ("print(1)", ["character 1", "`print`"]),
        ("turn < 2 ** 4", ["character 10", "`**`"]),
        ("turn < 80 // 4", ["character 11", "one /"]),
        ("turn < 20.5.1", ["character 8", "not a number"]),
        ("turn < 2score", ["character 8", "write *"]),
        ("turn < score(2)", ["character 8", "write *"]),
        ("turn < round(7, 1)", ["character 8", "one number"]),
        ("turn < 20 and or true", ["character 15", "a value"]),
        ("turn\u{A0}<\u{A0}é", ["character 8", "`é`"]),
        ("turn < 0xFFFFFFFFFFFFFFFF", ["character 8", "64 bits"]),
        ("turn < 9223372036854775808", ["character 8", "64 bits"]),
        ("turn < 1 / (score * 0.5)", ["turn 2", "divides by zero"]),
        ("turn < 1e37 * 1e37", ["turn 2", "overflows"]),
        ("turn < floor(1e19)", ["turn 2", "overflows"]),
        ("turn < 20 / (3 - rolls)", ["rolls 3", "divides by zero"]),
        ("turn < 20 / (2 - BANKED)", ["banked 2", "divides by zero"]),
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
        assert!(assert_refused(when(formula), &parts).input().is_some());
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
        nested("+abs(", FORMULA_NESTING),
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
    assert_refused(
        when(&format!("{}true", "not ".repeat(99))),
        &["nests deeper"],
    );
    for deep in ["if ", "switch ", "while ", "2**", "1<", "x in "] {
        assert_refused(
            when(&(deep.repeat(999 / deep.len()) + "1")),
            &["at character"],
        );
    }
    assert_refused(when(&long(FORMULA_LENGTH + 1)), &["longer than the limit"]);
}

#[test]
fn only_a_formula_that_names_rolls_or_banked_has_their_lower_limit() {
    let tabulate = |formula: &str| {
        let strategy = format!("when:{formula}").parse::<StrategySpec>()?.build()?;
        Policy::new(&strategy, &to(201))
    };
    assert!(tabulate("turn < 5 + opponent / 100").is_ok());
    assert_refused(tabulate("rolls < 2 + opponent / 100"), &["rolls", "200"]);
    assert_refused(tabulate("turn < 5 + banked"), &["banked", "200"]);
}

#[test]
fn loading_without_io_finds_a_gap_and_opens_nothing() {
    let load = |name: &str| Loader::new().load_without_io(&name.parse()?, &to(20));
    assert_plays_like(&load("when:turn < 7").unwrap(), "hold:7", &to(20));
    assert_refused(load("counter:when:turn < 9 / score"), &["divides by zero"]);
    assert_refused(load("table:Cargo.toml"), &["needs a file"]);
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

/// Arithmetic with only the brackets that it needs, how tightly that binds, and its value as a
/// numerator and a denominator above 0.
type Term = (String, u8, (i128, i128));

fn terms() -> impl Strategy<Value = Term> {
    let leaf = prop_oneof![
        Just(("turn".to_owned(), 3, (7, 1))),
        (-20..20_i128).prop_map(|n| (n.to_string(), 3, (n, 1))),
        (0..99_i128).prop_map(|n| (format!("{}.{}", n / 10, n % 10), 3, (n, 10))),
    ];
    leaf.prop_recursive(3, 8, 2, |term| {
        (term.clone(), 0..5, term).prop_map(|(left, operator, right): (Term, _, Term)| {
            let ((a, b), (c, d)) = (left.2, right.2);
            let (symbol, binding, value) = match operator {
                0 => return (format!("abs({})", left.0), 3, (a.abs(), b)),
                1 => ('+', 1, (a * d + c * b, b * d)),
                2 => ('-', 1, (a * d - c * b, b * d)),
                3 if c != 0 => ('/', 2, (a * d * c.signum(), b * c.abs())),
                _ => ('*', 2, (a * c, b * d)),
            };
            let side = |(text, own, _): Term, least| match own < least {
                true => format!("({text})"),
                false => text,
            };
            let (left, right) = (side(left, binding), side(right, binding + 1));
            (format!("{left}{symbol}{right}"), binding, value)
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn arithmetic_is_that_of_fractions((text, _, (above, below)) in terms()) {
        let (floor, ceil) = (above.div_euclid(below), -(-above).div_euclid(below));
        let round = (2 * above + below).div_euclid(2 * below);
        let formula = format!(
            "when:floor({text}) == {floor} and ceil({text}) == {ceil} and round({text}) == {round} \
             and trunc({text}) == {} and ({text}) * {below} == {above} \
             and ({text}) * 1e19 / 1e19 == ({text})",
            above / below
        );
        let strategy = formula.parse::<StrategySpec>()?.build()?;
        prop_assert!(strategy.is_rolling(&Situation::new(&to(100), 0, 0, 7))?, "{formula}");
    }

    #[test]
    fn any_text_plays_or_is_a_bad_argument(
        formula in "(?s:.){0,30}|(turn|banked|min|abs|round|not|or|0x|e|true|[0-9]{1,20}|[-+*/%<>=!&|(), _.]){0,12}",
    ) {
        if let Err(error) = load(&format!("when:{formula}"), &to(8)) {
            prop_assert!(error.input().is_some());
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn the_check_of_a_formula_or_a_table_can_be_stopped() {
    let loader = Loader::new().with_progress(|_| std::ops::ControlFlow::Break(()));
    let formula = loader.load(&"when:turn < 20".parse().unwrap(), &to(100));
    let table = loader.table_from_text("mine", ",0\n0,20", &to(100));
    for stopped in [formula, table] {
        assert!(matches!(stopped, Err(pig_core::Error::Cancelled)));
    }
}
