//! `sweep hold` and `sweep watch`.

use serde_json::json;

use crate::common::{
    Run, assert_agrees, assert_near, assert_says, column, json, list, number, sim, text,
};

#[test]
fn the_hold_sweep_finds_25() {
    let exact = json("sweep hold --exact");
    assert_eq!(
        (&exact["candidates"], list(&exact["rows"]).len()),
        (&json!(21), 10)
    );
    assert_eq!(exact["rows"][0]["strategy"], "hold:25");
    assert_eq!(exact["rows"][0]["worst_against"], "hold:24");
    assert_near(&exact["rows"][0]["win_rate"], 0.503_098_421_038, 1e-9);

    let simulated = json("sweep hold --values 24-26 --seed 1");
    assert_eq!(simulated["leaders"], json!(["hold:25"]));
}

#[test]
fn the_default_values_follow_the_rules() {
    for (rules, best) in [
        ("--bust 1,2", "hold:10"),
        ("--sides 10", "hold:100"),
        ("--sides 20", "hold:100"),
        ("--rules piglet", "hold:2"),
    ] {
        let result = json(&format!("sweep hold --exact {rules}"));
        assert_eq!(result["leaders"], json!([best]), "{rules}");
    }
    let piglet = json("sweep watch --exact --rules piglet --against hold:2");
    assert!(number(&piglet["rows"][0]["win_rate"]) >= 0.502);
}

#[test]
fn against_ranks_by_one_opponent() {
    let result = json("sweep hold --values 5,25 --against hold:20 --exact");
    assert_eq!(
        column(&result["rows"], "strategy"),
        json!(["hold:25", "hold:5"])
    );
    assert_near(&result["rows"][0]["win_rate"], 0.511_724_253_122, 1e-9);
}

#[test]
fn equal_results_share_a_rank_and_keep_their_order() {
    let result = json("sweep hold --goal 10 --values 30,5,10,20 --exact --top 0");
    let order = json!(["hold:30", "hold:10", "hold:20", "hold:5"]);
    assert_eq!(column(&result["rows"], "strategy"), order);
    assert_eq!(column(&result["rows"], "rank"), json!([1, 1, 1, 4]));
}

#[test]
fn the_exact_watch_sweep_finds_the_known_best_three() {
    let result = json("sweep watch --close 22-26 --base 19-23 --divisor 5-9 --exact --top 3");
    let best = json!(["watch:24,21,7", "watch:24,21,6", "watch:24,21,8"]);
    assert_eq!(column(&result["rows"], "strategy"), best);
    assert_near(&result["rows"][0]["win_rate"], 0.526_904_358_327, 1e-9);
}

#[test]
fn the_simulated_watch_winner_is_truly_near_the_best() {
    let result = json("sweep watch --close 24 --base 21,23 --divisor 7,40 --seed 1");
    assert_eq!(result["games"], 10_000);
    let winner = &result["rows"][0];
    let name = winner["strategy"].as_str().unwrap();
    let truth = &json(&format!("compare {name} hold:25 --exact"))["win_rate"];
    assert_near(truth, 0.526_904_358_327, 0.002);
    assert_agrees(&winner["win_rate"], &winner["ci95"], number(truth));
}

#[test]
fn a_poor_candidate_is_dropped_early_and_a_close_one_is_not() {
    let result = json("sweep watch --goal 20 --close 1 --base 2,20,21 --divisor 50 --seed 1");
    let mut leaders = list(&result["leaders"]).to_vec();
    leaders.sort_by_key(ToString::to_string);
    assert_eq!(leaders, ["watch:1,20,50", "watch:1,21,50"]);
    let games = [0, 1, 2].map(|row| number(&result["rows"][row]["measured_on"]));
    assert!(
        games[0] == games[1] && games[1] > 8.0 * games[2],
        "{games:?}"
    );
    assert!(games.iter().sum::<f64>() <= 3.0 * 1_010_000.0);
}

#[test]
fn a_simulated_watch_sweep_names_the_tied_and_points_to_exact() {
    let text = text("sweep watch --goal 5 --close 5-6 --base 5 --divisor 5 --seed 1");
    for words in [
        "in rounds",
        "Tied for the lead",
        "too small to call",
        "--exact",
    ] {
        assert_says(&text, words);
    }
}

#[test]
fn intervals_hold_the_truth_19_times_in_20() {
    let line = "sweep hold --goal 30 --values 1-1000 --against hold:10 --top 0";
    let exact = json(&format!("{line} --exact"));
    let simulated = json(&format!("{line} --games 500 --seed 1"));
    let is_hit = |row: &&serde_json::Value| {
        let same = list(&exact["rows"])
            .iter()
            .find(|other| other["strategy"] == row["strategy"]);
        let truth = number(&same.unwrap()["win_rate"]);
        (number(&row["ci95"][0])..=number(&row["ci95"][1])).contains(&truth)
    };
    let hits = list(&simulated["rows"]).iter().filter(is_hit).count();
    assert!((930..=985).contains(&hits), "{hits}");
}

#[test]
fn threads_never_change_a_result() {
    for command in [
        "sweep hold --values 18-30",
        "sweep watch --goal 9 --close 1-2 --base 4 --divisor 5",
        "tournament",
        "solo",
        "compare hold watch",
    ] {
        let run = |threads| {
            json(&format!(
                "{command} --games 5001 --seed 3 --threads {threads}"
            ))
        };
        assert_eq!(run(1), run(5), "{command}");
    }
}

#[test]
fn entries_that_never_finish_fail_and_the_rest_go_on() {
    let line = "sweep hold --goal 1000 --games 20 --seed 1 --format json --values";
    let result = Run::of(sim(line).arg("999,20,25,1000")).json();
    assert_eq!(list(&result["rows"]).len(), 2);
    assert_eq!(
        column(&result["failed"], "name"),
        json!(["hold:999", "hold:1000"])
    );
    assert_says(
        result["failed"][0]["reason"].as_str().unwrap(),
        "1,000,000 turns",
    );

    let hopeless = Run::of(sim(line).args(["999", "--against", "hold:1000"]));
    assert_eq!(hopeless.status, Some(1));
    assert_says(&hopeless.stdout, r#""failed":[{"name":"hold:999""#);
}

#[test]
fn a_close_that_looks_like_a_score_gets_a_note() {
    let notes = |close| {
        let line = format!("sweep watch --close {close} --base 21 --divisor 7 --exact");
        json(&line)["notes"].to_string()
    };
    assert_says(&notes("25,75"), "write 25");
    assert_eq!(notes("25"), "[]");
}
