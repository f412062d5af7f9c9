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
