//! The names of strategies.

use pig_core::StrategySpec;
use proptest::proptest;

use crate::common::seeded;

fn parse(text: &str) -> StrategySpec {
    text.parse().unwrap()
}

#[test]
fn short_names_have_full_ones_which_are_also_labels() {
    let cases = [
        ("hold", "hold:20"),
        (" HOLD: 25 ", "hold:25"),
        ("watch", "watch:24,21,7"),
        ("watch:1, 2, 3", "watch:1,2,3"),
        ("optimal", "strategic"),
        ("counter:hold", "counter:hold:20"),
        ("four-turns", "four-turns"),
        ("keep-pace", "keep-pace"),
        ("fastest", "fastest"),
    ];
    for (text, full) in cases {
        assert_eq!(parse(text).to_string(), full);
        assert_eq!(parse(text).build().unwrap().label().unwrap(), full);
    }
}

#[test]
fn a_wrong_name_gets_its_cause_and_a_fix() {
    let cases = [
        ("stratgic", "did you mean \"strategic\"?"),
        ("fourturns", "did you mean \"four-turns\"?"),
        ("hodl:20", "did you mean \"hold\"?"),
        ("zzz", "choose from hold, fastest"),
        ("hold:0", "the hold value must be from 1"),
        ("hold:-1", "\"-1\" is not a whole number"),
        ("watch:1,2", "must be 3, not 2; for example: watch:24,21,7"),
        ("watch:1,2,0", "the divisor must be from 1"),
        ("keep-pace:3", "takes no values"),
        ("table:", "something must follow"),
        ("counter:counter:hold", "cannot be countered"),
    ];
    for (text, expected) in cases {
        let message = text.parse::<StrategySpec>().unwrap_err().to_string();
        assert!(
            message.contains(expected) && message.contains(text),
            "{message}"
        );
    }
}

#[test]
fn naming_is_not_loading() {
    for text in ["table:grid.csv", "exec:true", "counter:exec:true"] {
        assert!(parse(text).needs_loading() && parse(text).build().is_err());
    }
    assert!(!parse("counter:when:turn < 20").needs_loading());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_reads_back_or_is_refused(text in "(hold|watch|counter|when|table|exec|fastest|[:, ]|[0-9]{1,11}|.){0,8}") {
        match text.parse::<StrategySpec>() {
            Ok(spec) => assert_eq!(parse(&spec.to_string()), spec),
            Err(error) => assert!(error.input().is_some() && !error.to_string().contains(char::is_control)),
        }
    }
}
