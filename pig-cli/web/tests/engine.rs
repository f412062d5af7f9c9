//! The engine of the single file, compiled natively. `.ci/browser` tests it as WebAssembly.

#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

use pig_web::Engine;
use serde_json::{Value, json};

const HEADER: &str = r#"{"format":"pig-record","version":1,"rules":"classic","goal":100,"sides":6,"players":["human","hold:20"]}"#;

fn ask(engine: &Engine, path: &str, body: Option<Value>, saved: &Value) -> Value {
    let request =
        json!({ "path": path, "body": body.map(|body| body.to_string()), "saved": saved });
    serde_json::from_str(&engine.answer(request.to_string().as_bytes())).unwrap()
}

fn engine() -> Engine {
    Engine::new(|_| {}, || 1)
}

/// Two games of a sitting, with each move made by the engine that `next` gives.
fn sitting(next: impl Fn(Engine) -> (Engine, bool)) -> Value {
    let players = ["random:0.8", "strategic", "four-turns"].map(|name| json!({ "strategy": name }));
    let setup = json!({ "players": players, "goal": 30, "start": [5, 0, 2], "seed": "3" });
    let mut current = engine();
    let mut reply = ask(&current, "games", Some(setup), &Value::Null);
    let wins = |game: &Value| -> u64 {
        let players = game["players"].as_array().unwrap().iter();
        players.map(|player| player["wins"].as_u64().unwrap()).sum()
    };
    while wins(&reply["body"]) < 2 {
        let game = &reply["body"];
        let route = match game["winner"] {
            Value::Null => "moves",
            _ => "rematch",
        };
        let path = format!("games/{}/{route}", game["id"].as_str().unwrap());
        let action = json!({ "version": game["version"], "action": game["actions"][0] });
        let is_new;
        (current, is_new) = next(current);
        let saved = if is_new {
            &reply["saved"]
        } else {
            &Value::Null
        };
        reply = ask(&current, &path, Some(action), saved);
    }
    reply
}

#[test]
fn a_new_engine_for_every_move_plays_the_same_games() {
    assert_eq!(sitting(|_| (engine(), true)), sitting(|same| (same, false)));
}

#[test]
fn a_game_stored_by_the_first_release_still_opens() {
    let saved = json!({
        "id": "a",
        "version": 2,
        "previous": "b",
        "standings": { "places": [1, 0], "wins": [0, 3] },
        "record": format!("{HEADER}\n{{\"roll\":[5]}}\n{{\"hold\":true}}\n"),
    });
    let reply = ask(&engine(), "games/a", None, &saved);
    assert_eq!(reply["saved"], saved);
    assert_eq!(reply["body"]["players"][0]["score"], 5);
    assert_eq!(reply["body"]["players"][1]["wins"], 3);
}

#[test]
fn no_refusal_names_a_flag_or_a_program() {
    let seat = |strategy: &str| json!({ "players": [{ "strategy": strategy }] });
    let long = format!("{HEADER}\n{}", "{\"roll\":[1]}\n".repeat(100_001));
    let strategies = [
        "xyzzy",
        "table:a.csv",
        "exec:a",
        "counter:java:A",
        "hold 25",
        "=turn<20",
        "",
    ];
    let records = [
        "",
        "{}",
        &HEADER.replace(":1,", ":99,"),
        &HEADER.replace("classic", "x"),
        &long,
    ];
    let requests = (strategies
        .map(|strategy| ("games", seat(strategy)))
        .into_iter())
    .chain(records.map(|record| ("records", json!({ "record": record }))))
    .chain([
        ("map", json!({ "goal": 250 })),
        ("map", json!({ "goal": "1,000" })),
        ("rules", json!({ "rules": "piglet", "bust": "2" })),
        ("studies/grade", json!({ "formula": "" })),
        (
            "studies/grade",
            json!({ "pasted": "score,opponent,turn,action\n0,0,2,roll" }),
        ),
    ]);
    let engine = engine();
    for (path, body) in requests {
        let reply = ask(&engine, path, Some(body), &Value::Null);
        let message = reply["body"]["error"].as_str().unwrap();
        for word in [
            "--",
            "pig-cli",
            "pig-sim",
            "command line",
            "exec,",
            "java,",
            "table,",
        ] {
            assert!(!message.contains(word), "{message}");
        }
    }
}
