//! The command line, and the page that the server carries.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use serde_json::json;

use crate::server::{Server, column, pig_cli, setup, with};

/// The exit status and the message of a `pig-cli gui` that does not start.
fn refusal(args: &[&str]) -> (Option<i32>, String) {
    let output = pig_cli()
        .args(["gui", "--no-open"])
        .args(args)
        .output()
        .unwrap();
    assert!(output.stdout.is_empty());
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_port_in_use_is_named_with_the_fix() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let (status, message) = refusal(&["--port", &port]);
    assert_eq!(status, Some(1));
    assert!(
        message.contains(&format!("port {port} is already in use")),
        "{message}"
    );
    assert!(message.contains("--port 0"), "{message}");
}

#[test]
fn a_wrong_argument_exits_2() {
    for args in [
        &["--port", "65536"][..],
        &["--port", "0", "--goal", "0"],
        &["--port", "0", "when:turn <"],
    ] {
        assert_eq!(refusal(args).0, Some(2), "{args:?}");
    }
}

#[test]
fn every_file_of_the_page_is_served_and_no_other() {
    let server = Server::start(&[]);
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui/page")).unwrap() {
        let file = file.unwrap();
        if file.file_name() != "types.js" {
            let reply = server.get(&format!("/{}", file.file_name().display()));
            assert_eq!(reply.body, fs::read_to_string(file.path()).unwrap());
            assert!(reply.head.contains("default-src 'self'"));
        }
    }
    server
        .get("/../mod.rs")
        .assert_refused(404, "nothing is here");
}

#[test]
fn a_table_named_at_the_start_is_offered_and_never_read_again() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("grid.csv");
    fs::write(&file, ",0\n0,20\n").unwrap();
    let table = format!("table:{}", file.display());

    let stranger = Server::start(&[]);
    for player in [&table, &format!("counter:{table}")] {
        stranger
            .new_game(&setup(&[player]))
            .assert_refused(400, "command line");
    }

    let server = Server::start(&[&table]);
    fs::remove_file(file).unwrap();
    let options = server.get("/api/options").json();
    assert_eq!(options["opponents"][0]["strategy"], table);
    assert_eq!(
        column(&options["setup"], "strategy"),
        json!(["human", table])
    );
    let scores = |player| {
        column(
            &server
                .play_out(server.new_game(&setup(&[player, "watch"])).json())
                .0,
            "score",
        )
    };
    assert_eq!(scores(&table), scores("hold:20"));
    server
        .new_game(&with(setup(&[&table]), json!({ "goal": 50 })))
        .assert_refused(400, "--goal");
}

#[cfg(unix)]
#[test]
fn a_request_never_starts_a_program() {
    let directory = tempfile::tempdir().unwrap();
    let (script, trace) = (
        directory.path().join("bot.sh"),
        directory.path().join("bot.sh.ran"),
    );
    fs::write(
        &script,
        "touch \"$0.ran\"; while read -r line; do echo hold; done",
    )
    .unwrap();
    let program = format!("exec:sh '{}'", script.display());
    let request = |goal: u32| with(setup(&[&program]), json!({ "goal": goal }));

    Server::start(&[])
        .new_game(&request(10))
        .assert_refused(400, "command line");
    assert!(!trace.exists());

    let server = Server::start(&[&program, "--goal", "10"]);
    fs::remove_file(&trace).unwrap();
    let (game, _) = server.play_out(server.new_game(&request(10)).json());
    server.act(&game, "rematch").json();
    server.new_game(&request(11)).assert_refused(400, "--goal");
    assert!(!trace.exists());
}

#[test]
fn a_table_of_rules_comes_back_from_the_form_as_it_was_loaded() {
    let directory = tempfile::tempdir().unwrap();
    let (rules, grid) = (
        directory.path().join("rules.csv"),
        directory.path().join("grid.csv"),
    );
    fs::write(
        &rules,
        "name,weight,result\n\"a, \"\"b\"\"\",33.5%,5 again\n,36.5%,3\n,30%,bust\n",
    )
    .unwrap();
    fs::write(&grid, ",0\n0,20\n").unwrap();
    let table = format!("table:{}", grid.display());
    let server = Server::start(&[
        "human",
        &table,
        "--rules",
        rules.to_str().unwrap(),
        "--start",
        "0,7",
    ]);

    let offered = server.get("/api/options").json()["setup"].take();
    assert_eq!(column(&offered, "start"), json!([null, "7"]));
    let request = |start| {
        with(
            with(offered.clone(), setup(&["human", &table])),
            json!({ "start": [0, start] }),
        )
    };
    let (game, _) = server.play_out(server.new_game(&request(7)).json());
    assert!(
        game["log"]
            .to_string()
            .contains(r#"{"name":"a, \"b\"","result":"5 again"}"#)
    );
    server.new_game(&request(8)).assert_refused(400, "--start");
}

#[cfg(unix)]
#[test]
fn one_live_program_plays_games_that_take_turns_as_it_plays_each_alone() {
    let directory = tempfile::tempdir().unwrap();
    let (script, trace) = (
        directory.path().join("bot.sh"),
        directory.path().join("bot.sh.ran"),
    );
    // It holds at every third choice of a game.
    let bot = "touch \"$0.ran\"; while read -r word rest; do case $word in
        start) echo ready ;;
        game) asked=0 ;;
        choose) asked=$((asked + 1)); [ $((asked % 3)) = 0 ] && echo hold || echo roll ;;
    esac; done";
    fs::write(&script, bot).unwrap();
    let program = format!("live:sh '{}'", script.display());
    let server = Server::start(&[&program, "--goal", "40"]);
    fs::remove_file(&trace).unwrap();

    let seeds = ["1", "2"];
    let request = |seed| {
        with(
            setup(&[&program, "hold:9"]),
            json!({ "goal": 40, "seed": seed }),
        )
    };
    let mut games = seeds.map(|seed| server.new_game(&request(seed)).json());
    while games.iter().any(|game| game["winner"].is_null()) {
        for game in games.iter_mut().filter(|game| game["winner"].is_null()) {
            *game = server.act(game, "next").json();
        }
    }
    assert!(!trace.exists());
    for (game, seed) in games.iter().zip(seeds) {
        let args = [
            "play", &program, "hold:9", "--goal", "40", "--first", "listed", "--seed", seed,
        ];
        assert_eq!(
            column(game, "score"),
            crate::server::run_for_json(&args, "")[0]["scores"]
        );
    }
}
