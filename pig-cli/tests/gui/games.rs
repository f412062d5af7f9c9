//! Playing through the server.

use std::{fs, thread};

use serde_json::json;

use crate::server::{Server, column, path, run_for_json, setup, with};

#[test]
fn a_seeded_game_is_the_terminal_game_down_to_its_record() {
    let server = Server::start(&[]);
    let directory = tempfile::tempdir().unwrap();
    for (rules, first, players) in [
        ("classic", "listed", &["human:Ann", "strategic"][..]),
        ("two-dice", "listed", &["human"]),
        (
            "big-pig",
            "random",
            &["hold:9", "human", "hold:9", "four-turns", "when:turn < 30"],
        ),
        ("piglet", "random", &["fastest", "counter:hold:2"]),
    ] {
        let request = with(setup(players), json!({ "rules": rules, "first": first }));
        let (game, input) = server.play_out(server.new_game(&request).json());

        let file = directory.path().join(rules);
        let flags = ["--rules", rules, "--first", first, "--seed", "42"];
        let args = [
            &["play", "--record", file.to_str().unwrap()],
            players,
            &flags,
        ]
        .concat();
        let terminal = &run_for_json(&args, &input)[0];
        assert_eq!(column(&game, "score"), terminal["scores"]);
        assert_eq!(column(&game, "turns"), terminal["turns"]);
        assert_eq!(game["winner"], terminal["winner"]);
        assert_eq!(
            server.get(&path(&game, "/record")).body,
            fs::read_to_string(file).unwrap()
        );
    }
}

#[test]
fn a_rematch_is_the_terminal_rematch_and_keeps_the_wins() {
    let server = Server::start(&[]);
    let players = ["human:Ann", "hold:20", "hold:25"];
    let (first, first_input) = server.play_out(server.new_game(&setup(&players)).json());
    let (second, second_input) = server.play_out(server.act(&first, "rematch").json());

    let args = [&["play", "--first", "listed", "--seed", "42"][..], &players].concat();
    let terminal = &run_for_json(&args, &format!("{first_input}y\n{second_input}"))[1];
    assert_eq!(column(&second, "strategy"), terminal["players"]);
    assert_eq!(column(&second, "score"), terminal["scores"]);
    assert_eq!(second["seed"], terminal["seed"].to_string());

    assert_eq!(column(&second, "seat"), json!([1, 2, 0]));
    let mut wins = [0; 3];
    wins[(first["winner"].as_u64().unwrap() as usize + 2) % 3] += 1;
    wins[second["winner"].as_u64().unwrap() as usize] += 1;
    assert_eq!(column(&second, "wins"), json!(wins));
}

#[test]
fn a_move_sent_many_times_at_once_is_made_once() {
    let server = Server::start(&[]);
    let game = server.new_game(&setup(&["human"])).json();
    let mut statuses = thread::scope(|scope| {
        let clicks = [(); 4].map(|()| scope.spawn(|| server.act(&game, "roll").status));
        clicks.map(|click| click.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
    assert_eq!(server.get(&path(&game, "/record")).body.lines().count(), 2);
}

#[test]
fn an_action_out_of_turn_changes_nothing() {
    let server = Server::start(&[]);
    for (player, actions) in [
        ("human", ["hold", "next", "rematch"]),
        ("hold", ["roll", "hold", "rematch"]),
    ] {
        let game = server.new_game(&setup(&[player])).json();
        for action in actions {
            server.act(&game, action).assert_refused(400, action);
        }
        assert_eq!(server.get(&path(&game, "")).json(), game);
    }
}

#[test]
fn names_stay_as_typed_but_for_control_codes() {
    let server = Server::start(&[]);
    let players = json!([
        { "strategy": "human", "name": "<b>x</b>" },
        { "strategy": "hold", "name": "Bell\u{7}" },
        { "strategy": "human" },
    ]);
    let game = server
        .new_game(&with(setup(&[]), json!({ "players": players })))
        .json();
    let bell = pig_support::text::printable("Bell\u{7}");
    assert_eq!(column(&game, "name"), json!(["<b>x</b>", bell, "Player 3"]));
}

#[test]
fn any_seed_is_kept_whole_and_a_fresh_one_is_shown() {
    let server = Server::start(&[]);
    let seed_of = |seed| {
        server
            .new_game(&with(setup(&["human"]), json!({ "seed": seed })))
            .json()["seed"]
            .take()
    };
    assert_eq!(seed_of(Some(u64::MAX.to_string())), u64::MAX.to_string());
    assert!(seed_of(None).as_str().unwrap().parse::<u64>().unwrap() < 1 << 53);
}

#[test]
fn a_bad_setup_is_refused_by_name() {
    let server = Server::start(&[]);
    for (change, words) in [
        (json!({ "goal": 10_001 }), "10,000"),
        (json!({ "sides": 1 }), "sides"),
        (json!({ "rules": "hog" }), "hog"),
        (json!({ "seed": "-1" }), "not -1"),
        (json!({ "gaol": 5 }), "gaol"),
        (json!({ "players": [] }), "from 1 to 10"),
        (setup(&["human"; 11]), "not 11"),
        (setup(&["stratejic"]), "strategic"),
        (setup(&["when:turn <"]), "turn <"),
        (
            setup(&[&format!("human:{}", "x".repeat(101))]),
            "100 characters",
        ),
    ] {
        server
            .new_game(&with(setup(&["human"]), change))
            .assert_refused(400, words);
    }
}

#[test]
fn a_refusal_names_the_field_and_the_seat_at_fault() {
    let server = Server::start(&[]);
    for (change, field, seat) in [
        (json!({ "seed": "abc" }), "seed", None),
        (json!({ "goal": 99_999_999_999_u64 }), "goal", None),
        (json!({ "bust": [7] }), "bust", None),
        (
            json!({ "rules": "custom", "table": "weight,result\n1,0" }),
            "table",
            None,
        ),
        (json!({ "start": [0, "x"] }), "start", Some(1)),
        (json!({ "start": [0] }), "start", None),
        (json!({ "goal": 500 }), "goal", Some(1)),
        (
            setup(&["human", "when:turn < 100 / score"]),
            "strategy",
            Some(1),
        ),
    ] {
        let reply = server.new_game(&with(setup(&["human", "strategic"]), change));
        let refusal: serde_json::Value = serde_json::from_str(&reply.body).unwrap();
        assert_eq!(reply.status, 400, "{refusal}");
        assert_eq!(
            (&refusal["field"], &refusal["seat"]),
            (&json!(field), &json!(seat)),
            "{refusal}"
        );
    }
}

#[test]
fn a_game_has_one_rematch_which_leaves_it_as_it_was() {
    let server = Server::start(&[]);
    let request = with(
        setup(&["human", "random:0.7"]),
        json!({ "start": [30, 0], "bust": [6] }),
    );
    let game = server.new_game(&request).json();
    server
        .post(&path(&game, "/rematch"), &"{}")
        .assert_refused(400, "not open");
    let (finished, _) = server.play_out(game);

    let apart = server.post(&path(&finished, "/rematch"), &"{}").json();
    assert_eq!(apart["previous"], finished["id"]);
    assert_eq!(column(&apart, "score"), json!([0, 30]));
    assert_eq!(server.get(&path(&finished, "")).json(), finished);
    assert_eq!(server.act(&finished, "rematch").json(), apart);
    let as_a_move = json!({ "version": finished["version"], "action": "rematch" });
    server
        .post(&path(&finished, "/moves"), &as_a_move)
        .assert_refused(400, "rematch route");
}
