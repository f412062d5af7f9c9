//! The questions of the Study view.

use pig_core::simulate::{Simulation, compare_players};
use pig_core::strategies::{KeepPacePlayer, SimpleHoldPlayer};
use pig_core::{Rules, exact};
use serde_json::{Value, json};

use crate::server::{Server, with};

fn ask(server: &Server, study: &str, question: Value) -> Value {
    server
        .post(&format!("/api/studies/{study}"), &question)
        .json()
}

fn assert_close(figure: &Value, wanted: f64, within: f64) {
    assert!(
        (figure.as_f64().unwrap() - wanted).abs() < within,
        "{figure} is not {wanted}"
    );
}

#[test]
fn a_turn_of_hold_20_has_its_known_figures() {
    let turn = ask(&Server::start(&[]), "turn", json!({ "strategy": "hold" }));
    assert_eq!(
        (&turn["strategy"], &turn["break_even"]),
        (&json!("hold:20"), &json!(20))
    );
    assert_close(&turn["mean"], 8.1418, 1e-4);
    assert_close(&turn["rows"][0]["chance"], 0.6245, 1e-4);
}

#[test]
fn each_row_of_a_comparison_is_the_simulation_of_that_many_games() {
    let question =
        json!({ "strategy": "keep-pace", "rival": "hold:20", "games": 300, "seed": "7" });
    let answer = ask(&Server::start(&[]), "compare", question);
    let (mut a, mut b) = (KeepPacePlayer::new(), SimpleHoldPlayer::default());
    let rules = Rules::default();
    assert_close(
        &answer["exact"],
        exact::duel(&a, &b, &rules).unwrap().win_rate(),
        1e-12,
    );
    for (index, games) in [10, 20, 50, 100, 200, 300].into_iter().enumerate() {
        let simulation = Simulation::new(&rules, games, 7).unwrap();
        let wins = compare_players(&mut a, &mut b, &simulation).unwrap().wins();
        let row = &answer["rows"][index];
        assert_eq!((&row["games"], &row["wins"]), (&json!(games), &json!(wins)));
    }
}

#[test]
fn past_the_goals_that_are_solved_a_comparison_is_only_simulated() {
    let question = json!({ "strategy": "hold:20", "rival": "hold:25", "games": 10, "goal": 500 });
    let answer = ask(&Server::start(&[]), "compare", question);
    assert!(answer["exact"].is_null() && answer["no_exact"].as_str().unwrap().contains("200"));
}

#[test]
fn the_best_hold_value_wins_most_or_finishes_soonest() {
    let server = Server::start(&[]);
    for (rival, sign) in [(json!("hold:20"), 1.0), (Value::Null, -1.0)] {
        let answer = ask(
            &server,
            "holds",
            json!({ "rival": rival, "from": 18, "to": 27 }),
        );
        let worth = |row: &Value| sign * row["value"].as_f64().unwrap();
        let rows = answer["rows"].as_array().unwrap();
        let best = &rows[answer["best"].as_u64().unwrap() as usize - 18];
        assert!(rows.len() == 10 && rows.iter().all(|row| worth(row) <= worth(best)));
    }
}

#[test]
fn a_formula_and_a_table_get_the_grade_of_the_strategy_that_they_spell() {
    let server = Server::start(&[]);
    for own in [
        json!({ "formula": "turn < 20" }),
        json!({ "pasted": ",0\n0,20" }),
        json!({ "pasted": "score,opponent,turn,action\n0,0,2,roll", "fill": "hold:20" }),
    ] {
        let grade = ask(&server, "grade", own);
        assert_close(&grade["win_rate"], 1.0 - 0.53992, 1e-5);
        assert_eq!(grade["others"][1]["strategy"], "hold:20");
        assert_close(&grade["others"][1]["win_rate"], 1.0 - 0.53992, 1e-5);
        assert_eq!(grade["mistakes"].as_array().unwrap().len(), 10);
    }
}

#[test]
fn a_question_past_a_limit_or_for_a_file_is_refused() {
    let server = Server::start(&[]);
    for (study, question, words) in [
        (
            "turn",
            json!({ "strategy": "table:grid.csv" }),
            "never opens a file",
        ),
        (
            "turn",
            json!({ "strategy": "hold", "score": 100 }),
            "from 0 to 99",
        ),
        (
            "compare",
            json!({ "strategy": "hold", "rival": "exec:true" }),
            "never opens a file",
        ),
        ("compare", json!({ "games": 10_000_001 }), "10,000,000"),
        ("holds", json!({ "from": 30, "to": 20 }), "from 30 to 100"),
        (
            "grade",
            json!({ "formula": "true", "goal": 201 }),
            "up to 200",
        ),
        (
            "grade",
            json!({ "pasted": ",0\n0,20", "fill": "exec:true" }),
            "never opens a file",
        ),
        ("grade", json!({ "rules": "rules.csv" }), "rules.csv"),
    ] {
        server
            .post(&format!("/api/studies/{study}"), &question)
            .assert_refused(400, words);
    }
}

#[test]
fn hold_values_follow_the_rules_and_equal_ones_share_the_lead() {
    let server = Server::start(&[]);
    let leaders = |question| ask(&server, "holds", question)["leaders"].clone();
    assert_eq!(
        leaders(json!({ "rival": "hold:20", "sides": 20 })),
        json!([100])
    );
    // No roll scores 1.
    assert_eq!(leaders(json!({ "to": 2 })), json!([1, 2]));
}

#[test]
fn hold_values_that_start_high_go_on_from_there() {
    let answer = ask(&Server::start(&[]), "holds", json!({ "from": 60 }));
    assert_eq!(answer["rows"].as_array().unwrap().len(), 41);
}

#[test]
fn a_strategy_field_takes_a_level_or_a_bare_formula_and_passes_on_its_notes() {
    let server = Server::start(&[]);
    let turn = |strategy| ask(&server, "turn", json!({ "strategy": strategy }));
    assert_eq!(turn("fair")["strategy"], "fair");
    assert_eq!(turn("turn < 20")["mean"], turn("hold:20")["mean"]);
    let notes = turn("turn > 20")["notes"].to_string();
    assert!(notes.contains("when to roll"), "{notes}");
}

#[test]
fn a_table_with_a_gap_names_the_field_that_fills_it() {
    let (server, gap) = (Server::start(&[]), "score,opponent,turn,action\n0,0,2,roll");
    let question = json!({ "pasted": gap, "goal": 20 });
    (server.post("/api/studies/grade", &question)).assert_refused(400, "Fill any gap with");
    let filled = ask(&server, "grade", with(question, json!({ "fill": "easy" })));
    assert!(
        filled["notes"].to_string().contains("fills its"),
        "{filled}"
    );
}

#[test]
fn turns_that_are_played_close_in_on_the_exact_chances() {
    let server = Server::start(&[]);
    let question =
        json!({ "strategy": "keep-pace", "rules": "two-dice", "score": 85, "opponent": 9 });
    let mut points = Vec::new();
    for seed in 0..10 {
        let more = json!({ "turns": 1000, "seed": seed.to_string() });
        let sample = ask(&server, "sample", with(question.clone(), more));
        points.extend(sample["points"].as_array().unwrap().clone());
    }
    assert_eq!(points.len(), 10_000);
    for row in ask(&server, "turn", question)["rows"].as_array().unwrap() {
        let times = points
            .iter()
            .filter(|&banked| *banked == row["points"])
            .count();
        assert_close(&row["chance"], times as f64 / 10_000.0, 0.015);
    }
}

#[test]
fn the_picture_of_the_loss_adds_up_to_the_shortfall() {
    let grade = ask(
        &Server::start(&[]),
        "grade",
        json!({ "formula": "turn < 9", "goal": 37 }),
    );
    let cells: Vec<Vec<[f64; 2]>> =
        serde_json::from_value(grade["loss_map"]["cells"].clone()).unwrap();
    assert_eq!((cells.len(), &grade["loss_map"]["width"]), (10, &json!(4)));
    assert_close(
        &grade["win_rate"],
        0.5 - cells.iter().flatten().flatten().sum::<f64>(),
        1e-10,
    );
}

#[test]
fn a_faulty_formula_is_not_taken_for_a_name() {
    let server = Server::start(&[]);
    for strategy in ["turn = 20", "trun ≤ 20", "min(turn, 20"] {
        let reply = server.post("/api/studies/turn", &json!({ "strategy": strategy }));
        reply.assert_refused(400, "at character");
    }
}
