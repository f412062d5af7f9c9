//! `tournament`, with strategies named on the command line.

use serde_json::json;

use crate::common::{assert_agrees, assert_near, assert_says, column, json, list, number, text};

#[test]
fn strategic_wins_the_default_tournament_and_nobody_loses_heavily() {
    let (exact, simulated) = (
        json("tournament --exact"),
        json("tournament --games 200000 --seed 1"),
    );
    for result in [&exact, &simulated] {
        assert_eq!(
            result["strategies"],
            json!(["hold:25", "four-turns", "watch", "strategic"])
        );
        assert_eq!(
            result["ranking"],
            json!(["strategic", "watch", "four-turns", "hold:25"])
        );
        let mut rates = list(&result["win_rates"]).iter().flat_map(list);
        assert!(rates.all(|rate| number(rate) < 0.55));
    }
    assert_near(&exact["win_rates"][3][0], 0.521_069_279_405, 1e-9);
    assert_near(&exact["win_rates"][0][3], 0.478_930_720_595, 1e-9);
    assert_eq!(exact["win_rates"][2][2], 0.5);
    assert_agrees(
        &simulated["win_rates"][3][0],
        &simulated["ci95"][3][0],
        0.521_069_279_405,
    );
    assert_says(&text("tournament --exact"), "Nobody loses over 55%");
}

#[test]
fn the_mean_leaves_out_self_play() {
    let result = json("tournament hold:25 hold:20 --exact");
    assert_eq!(result["rows"][0]["win_rate"], result["win_rates"][0][1]);
}

#[test]
fn a_heavy_defeat_is_named() {
    assert_says(
        &text("tournament hold:20 hold:10 --exact"),
        "to one opponent: hold:10 loses",
    );
}

#[test]
fn against_ranks_by_that_result_alone() {
    // Best play wins the cross-table, but the counter gains more from this one opponent.
    let line = "tournament strategic counter:hold:20 --exact";
    assert_eq!(json(line)["ranking"][0], "strategic");
    let result = json(&format!("{line} --against hold:20"));
    assert_eq!(result["ranking"][0], "counter:hold:20");
    assert_near(&result["rows"][0]["win_rate"], 0.554_874_796_814, 1e-9);
}

#[test]
fn two_spellings_of_one_strategy_tie() {
    let line = "tournament when:turn<20 hold:5 hold:20";
    let result = json(&format!("{line} --exact"));
    assert_eq!(
        result["ranking"],
        json!(["when:turn<20", "hold:20", "hold:5"])
    );
    assert_eq!(column(&result["rows"], "rank"), json!([1, 1, 3]));
    assert_says(
        &text(&format!("{line} --games 2000 --seed 1")),
        "too small to call",
    );
}
