//! The coach, the review and the map.

use std::fs;

use pig_core::strategies::FastestPlayer;
use pig_core::{Rules, exact};
use serde_json::{Value, json};

use crate::server::{Server, column, path, run_for_json, setup, with};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_coach_agrees_with_advise_and_prices_a_mistake() {
    let server = Server::start(&[]);
    let game = server.new_game(&setup(&["human", "human"])).json();
    let opening = server.get(&path(&game, "/coach")).json();
    assert!((number(&opening["values"][0]) - 0.5306).abs() < 1e-4);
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
    assert!((number(&coach["values"][0]) - number(&advice["hold"])).abs() < 1e-12);
}

#[test]
fn a_review_adds_up_and_matches_that_of_the_downloaded_record() {
    let server = Server::start(&[]);
    let (game, _) = server.play_out(server.new_game(&setup(&["human", "strategic"])).json());
    let review = server.get(&path(&game, "/review")).json();
    let (chances, luck, cost) = (&review["values"][0], &review["luck"], &review["cost"]);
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
        (setup(&["human"; 4]), "three"),
        (
            with(setup(&["human"; 3]), json!({ "rules": "two-dice" })),
            "wipe",
        ),
        (
            with(setup(&["human"; 2]), json!({ "goal": 10_000 })),
            "up to 200, not 10,000",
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
fn alone_and_among_three_the_coach_agrees_with_advise_and_the_review_adds_up() {
    let server = Server::start(&[]);
    for (players, scores, [roll, hold], measure) in [
        (
            &["human"][..],
            ["--solo", "0"],
            ["roll_turns", "hold_turns"],
            "turns",
        ),
        (
            &["human", "nash", "easy"],
            ["0", "0,0"],
            ["roll", "hold"],
            "chance",
        ),
    ] {
        let game = server.new_game(&with(setup(players), json!({ "goal": 30 })));
        let game = server.act(&game.json(), "roll").json();
        let coach = server.get(&path(&game, "/coach")).json();
        let turn = game["turn"].to_string();
        let terminal =
            &run_for_json(&["advise", scores[0], scores[1], &turn, "--goal", "30"], "")[0];
        assert_eq!(coach["measure"], measure);
        assert_eq!(coach["advice"]["roll"], terminal[roll]);
        assert_eq!(coach["advice"]["hold"], terminal[hold]);
        assert_eq!(coach["caveat"].is_string(), players.len() == 3);

        let (game, _) = server.play_out(game);
        let review = server.get(&path(&game, "/review")).json();
        let of = |key: &str| number(&review[key][0]);
        let (start, gain) = (
            number(&review["values"][0][0]),
            of("luck") - of("cost") + of("by_others"),
        );
        let (sum, result) = match measure {
            "turns" => (start - gain, number(&game["players"][0]["turns"])),
            _ => (start + gain, f64::from(game["winner"] == 0)),
        };
        assert!((sum - result).abs() < 1e-9, "{sum} is not {result}");
    }
}

#[test]
fn a_request_that_may_not_solve_gets_only_what_is_ready() {
    let server = Server::start(&[]);
    let game = server.new_game(&with(setup(&["human"; 2]), json!({ "goal": 20 })));
    let review = path(&game.json(), "/review?solve=false");
    server
        .get(&review)
        .assert_refused(409, "not been worked out");
    server.get("/api/map?goal=20").json();
    assert_eq!(server.get(&review).json()["version"], 0);
}

#[test]
fn the_map_alone_has_the_turns_of_fastest() {
    let map = Server::start(&[]).get("/api/map?solo=true").json();
    let fastest = exact::solo(&FastestPlayer::new(), &Rules::default()).unwrap();
    assert!((number(&map["cells"][0][0]["turns"]) - fastest.mean_turns()).abs() < 1e-9);
    assert_eq!(map["cells"][0][0]["holds"][0][0], 19);
    assert_eq!(map["cells"][99][0]["holds"], json!([]));
}

#[test]
fn the_map_alone_counts_the_turn_total() {
    let map = Server::start(&[])
        .get("/api/map?solo=true&rules=two-dice")
        .json();
    assert_eq!(
        format!("{:.2}", number(&map["cells"][8][29]["turns"])),
        "13.18"
    );
    assert_eq!(map["cells"][8].as_array().unwrap().len(), 92);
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

/// Ann holds too soon at move 1, and wins.
fn finished_record(server: &Server, players: [&str; 2]) -> Value {
    let header = json!({
        "format": "pig-record", "version": 1, "rules": "classic", "goal": 10, "sides": 6,
        "seed": 1, "players": players,
    });
    let moves = r#"{"roll":[2]} {"hold":true} {"roll":[1]} {"roll":[6]} {"roll":[6]} "#;
    let record = format!("{header}\n{}", moves.replace(' ', "\n"));
    server
        .post("/api/records", &json!({ "record": record }))
        .json()
}

#[test]
fn the_coach_speaks_of_people_or_else_of_everyone() {
    let server = Server::start(&[]);
    // The first seat chooses at moves 1 and 4, and the second never does.
    for (players, last) in [
        (["human", "hold:20"], json!(4)),
        (["hold:20", "hold:20"], json!(4)),
        (["hold:20", "human"], Value::Null),
    ] {
        let game = finished_record(&server, players);
        let coach = server.get(&path(&game, "/coach")).json();
        assert_eq!(coach["last"]["move"], last, "{players:?}");
    }
}

#[test]
fn a_position_has_the_table_as_it_was_and_the_choice_made_there() {
    let server = Server::start(&[]);
    let game = finished_record(&server, ["human:Ann", "hold:20"]);
    let at = |moves: u64| server.get(&path(&game, &format!("/position?move={moves}")));
    let mistake = server.get(&path(&game, "/review")).json()["mistakes"][0].take();
    let position = at(mistake["move"].as_u64().unwrap()).json();
    assert_eq!(position["last"], mistake);
    assert_eq!(mistake["severity"], "blunder");
    assert_eq!(mistake["reason"], position["advice"]["reason"]);
    assert_eq!(position["table"]["turn"], 2);
    assert_eq!(column(&position["table"], "score"), json!([0, 0]));
    assert_eq!(at(5).json()["table"]["log"], game["log"]);
    assert_eq!(game["log"][2]["move"], 3);
    at(6).assert_refused(400, "0 to 5, not 6");
}

#[test]
fn practice_leaves_the_game_its_record_and_its_rematch_alone() {
    let server = Server::start(&[]);
    for players in [["human:Ann", "hold:20"], ["hold:2", "hold:20"]] {
        let game = finished_record(&server, players);
        let from = |moves| server.post(&path(&game, "/practice"), &json!({ "move": moves }));
        let first = from(1).json();
        assert_eq!(first["practice"], json!({ "game": game["id"], "move": 1 }));
        assert_eq!(first["actions"], json!(["roll", "hold"]));
        assert!(first["seed"].is_null(), "the dice to come are not known");

        let again = server
            .act(&server.play_out(first.clone()).0, "rematch")
            .json();
        assert_eq!((&again["id"], &again["log"]), (&first["id"], &first["log"]));
        server.act(&first, "roll").assert_refused(409, "version");
        from(5).assert_refused(400, "over");

        assert_eq!(server.get(&path(&game, "")).json(), game);
        let rematch = server.act(&game, "rematch").json();
        assert_eq!(column(&rematch, "wins"), json!([0, 1]));
    }
}

#[test]
fn a_game_whose_computer_cannot_play_here_is_only_reviewed() {
    let server = Server::start(&[]);
    let game = finished_record(&server, ["human:Ann", "table:grid.csv"]);
    assert_eq!(game["actions"], json!([]));
    assert!(game["no_play"].as_str().unwrap().contains("grid.csv"));
    server
        .act(&game, "rematch")
        .assert_refused(400, "never opens a file");
    assert_eq!(server.get(&path(&game, "/review")).status, 200);
}
