//! The coach, the review and the map.

use std::fs;

use serde_json::{Value, json};

use crate::server::{Server, path, run_for_json, setup, with};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_coach_agrees_with_advise_and_prices_a_mistake() {
    let server = Server::start(&[]);
    let game = server.new_game(&setup(&["human", "human"])).json();
    let opening = server.get(&path(&game, "/coach")).json();
    assert!((number(&opening["chances"][0]) - 0.5306).abs() < 1e-4);
    assert!(opening["advice"].is_null() && opening["last"].is_null());

    let game = server.act(&game, "roll").json();
    let advice = server.get(&path(&game, "/coach")).json()["advice"].take();
    let terminal = &run_for_json(&["advise", "0", "0", &game["turn"].to_string()], "")[0];
    for key in ["action", "roll", "hold"] {
        assert_eq!(advice[key], terminal[key]);
    }

    let game = server.act(&game, "hold").json();
    let coach = server.get(&path(&game, "/coach")).json();
    let cost = number(&advice["roll"]) - number(&advice["hold"]);
    assert_eq!(coach["last"]["action"], "hold");
    assert!((number(&coach["last"]["cost"]) - cost).abs() < 1e-12);
    assert!((number(&coach["chances"][0]) - number(&advice["hold"])).abs() < 1e-12);
}

#[test]
fn a_review_adds_up_and_matches_that_of_the_downloaded_record() {
    let server = Server::start(&[]);
    let (game, _) = server.play_out(server.new_game(&setup(&["human", "strategic"])).json());
    let review = server.get(&path(&game, "/review")).json();
    let (chances, luck, cost) = (&review["chances"], &review["luck"], &review["cost"]);
    let sum = number(&chances[0]) + number(&luck[0]) - number(&luck[1]) - number(&cost[0])
        + number(&cost[1]);
    assert!((sum - f64::from(game["winner"] == 0)).abs() < 1e-9);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, server.get(&path(&game, "/record")).body).unwrap();
    let terminal = &run_for_json(&["review", file.path().to_str().unwrap()], "")[0];
    let mistakes = review["mistakes"].as_array().unwrap();
    assert!(!mistakes.is_empty());
    assert_eq!(
        mistakes.len(),
        terminal["mistakes"].as_array().unwrap().len()
    );
    for (index, mistake) in mistakes.iter().enumerate() {
        for key in ["player", "score", "opponent", "turn", "cost"] {
            assert_eq!(mistake[key], terminal["mistakes"][index][key]);
        }
        let before = mistake["move"].as_u64().unwrap() as usize;
        if mistake["action"] == "hold" {
            let fall = number(&chances[before]) - number(&chances[before + 1]);
            assert!((fall - number(&mistake["cost"])).abs() < 1e-12);
        }
    }
}

#[test]
fn without_an_exact_coach_the_game_says_why_and_goes_on() {
    let server = Server::start(&[]);
    for (request, reason) in [
        (setup(&["human"; 3]), "two players"),
        (
            with(setup(&["human"; 2]), json!({ "goal": 10_000 })),
            "to 1,000, not 10000",
        ),
    ] {
        let game = server.new_game(&request).json();
        assert!(game["no_coach"].as_str().unwrap().contains(reason));
        server
            .get(&path(&game, "/coach"))
            .assert_refused(400, reason);
        assert_eq!(server.act(&game, "roll").json()["version"], 1);
    }
}

#[test]
fn the_map_keeps_every_run_of_holds() {
    let map = Server::start(&[]).get("/api/map").json();
    let holds = &map["cells"][41][49]["holds"];
    assert_eq!(holds[0], json!([22, 26]));
    assert_eq!(holds[1][0], 28);
    assert_eq!(map["last_turns"][41], 58);
    assert_eq!(map["cells"][0][99]["holds"], json!([]));
}

#[test]
fn a_query_that_is_not_clear_is_refused_in_plain_words() {
    let server = Server::start(&[]);
    for (query, words) in [
        ("goal=1.5", "give a whole number"),
        ("goal=5&goal=6", "twice"),
    ] {
        server
            .get(&format!("/api/map?{query}"))
            .assert_refused(400, words);
    }
}
