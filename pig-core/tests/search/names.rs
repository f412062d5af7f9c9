//! What a wrong name is told.

use pig_core::{Input, StrategySpec};

fn refusal(text: &str) -> String {
    let error = text.parse::<StrategySpec>().unwrap_err();
    assert_eq!(error.input(), Some(Input::Strategy));
    error.to_string()
}

#[test]
fn a_suggestion_keeps_the_values_that_were_typed() {
    for (typed, meant) in [
        ("hold 25", "\"hold:25\""),
        ("Hold25", "\"hold:25\""),
        ("hold = 25", "\"hold:25\""),
        ("hold(25)", "\"hold:25\""),
        ("hodl-25", "\"hold:25\""),
        ("25", "\"hold:25\""),
        ("hodl:25", "write hold:25"),
        ("rolls 5", "\"rolls:5\""),
        ("random 0.8", "\"random:0.8\""),
        ("watch 1, 2 3", "\"watch:1,2,3\""),
        ("counter hold:25", "\"counter:hold:25\""),
        ("counter:hold 25", "\"hold:25\""),
        ("when turn < 20", "\"when:turn < 20\""),
        ("rolls < 5", "\"when:rolls < 5\""),
        ("turn ≤ 20", "\"when:turn ≤ 20\""),
        ("turn = 20", "write == to compare"),
        ("trun < 20", "`turn`"),
        ("keep pace", "\"keep-pace\""),
        ("eazy", "\"easy\""),
        ("tabel:grid.csv", "\"table\""),
        ("easy:3", "takes no values"),
    ] {
        assert!(refusal(typed).contains(meant), "{}", refusal(typed));
    }
}

#[test]
fn only_what_every_caller_can_play_is_offered() {
    let loaded = ["table", "exec", "java", "python", "live"];
    for typed in ["zzz", "tabel", "jav", "exe c"] {
        let message = refusal(typed);
        assert!(
            !loaded.iter().any(|name| message.contains(name)),
            "{message}"
        );
    }
    assert!(refusal("zzz").contains("easy, fair"));
}
