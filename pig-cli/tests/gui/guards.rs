//! What the server refuses, and what it bounds.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::json;

use crate::server::{Reply, Server, path, setup, with};

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let server = Server::start(&[]);
    let own = server.host_header();
    let port = server.host.rsplit(':').next().unwrap();
    for (headers, name) in [
        (vec![], "Host"),
        (vec!["Host: pig.example"], "Host"),
        (vec![&format!("Host: localhost.pig.example:{port}")], "Host"),
        (vec!["Host: 127.0.0.1.pig.example"], "Host"),
        (vec!["Host: localhost:80@pig.example"], "Host"),
        (vec![&own, "Origin: http://localhost"], "Origin"),
        (vec![&own, "Origin: http://pig.example"], "Origin"),
        (vec![&own, "Origin: null"], "Origin"),
        (
            vec![&own, &format!("Origin: http://localhost:{port}0")],
            "Origin",
        ),
    ] {
        for request in ["GET /", "GET /api/options", "POST /api/games"] {
            server.send(request, &headers, "").assert_refused(403, name);
        }
    }

    let linked = [&own, "Sec-Fetch-Site: cross-site"];
    server
        .send("GET /api/map", &linked, "")
        .assert_refused(403, "Sec-Fetch-Site");
    assert_eq!(server.send("GET /", &linked, "").status, 200);
    let (host, origin) = (
        format!("Host: localhost:{port}"),
        format!("Origin: http://localhost:{port}"),
    );
    assert_eq!(
        server
            .send("GET /api/options", &[&host, &origin], "")
            .status,
        200
    );
}

#[test]
fn a_tunnel_may_bring_the_page_to_any_port() {
    let server = Server::start(&[]);
    for host in ["localhost:8000", "127.0.0.1:1", "[::1]:8000", "LOCALHOST"] {
        let (host, origin) = (format!("Host: {host}"), format!("Origin: http://{host}"));
        server
            .send("GET /api/options", &[&host, &origin], "")
            .json();
        server
            .send(
                "GET /api/options",
                &[&host, "Origin: http://localhost:8001"],
                "",
            )
            .assert_refused(403, "Origin");
    }
}

#[test]
fn work_stops_when_its_client_leaves() {
    let server = Server::start(&[]);
    // Hours of work each, and between them more than the queue holds.
    let endless =
        json!({ "strategy": "rolls:40", "rival": "rolls:41", "goal": 1000, "games": 10_000_000 });
    for accept in ["application/json", "application/x-ndjson"] {
        let accept = format!("Accept: {accept}");
        let headers = [
            &server.host_header(),
            "Content-Type: application/json",
            &accept,
        ];
        let begin = |_| server.begin("POST /api/studies/compare", &headers, &endless.to_string());
        let clients: Vec<_> = (0..9).map(begin).collect();
        // The one that finds the queue full hears so, and by then the others are in it.
        while !clients.iter().any(has_been_refused) {
            std::thread::yield_now();
        }
        drop(clients);

        let ask = || server.post("/api/studies/turn", &json!({ "strategy": "hold:20" }));
        let reply = std::iter::repeat_with(ask).find(|reply| reply.status != 503);
        assert_eq!(reply.unwrap().json()["strategy"], "hold:20");
    }
}

fn has_been_refused(client: &TcpStream) -> bool {
    client
        .set_read_timeout(Some(Duration::from_millis(10)))
        .unwrap();
    let mut seen = [0; 4096];
    let size = client.peek(&mut seen).unwrap_or(0);
    String::from_utf8_lossy(&seen[..size]).contains("busy")
}

#[test]
fn a_solve_that_is_left_is_not_remembered_as_a_refusal() {
    let server = Server::start(&[]);
    let request = "GET /api/map?rules=two-dice&goal=60";
    let client = server.begin(
        request,
        &[&server.host_header(), "Accept: application/x-ndjson"],
        "",
    );
    let is_progress = |line: &String| line.starts_with("0.");
    assert!(
        BufReader::new(client)
            .lines()
            .map(Result::unwrap)
            .any(|line| is_progress(&line))
    );
    assert_eq!(
        server.send(request, &[&server.host_header()], "").json()["goal"],
        60
    );
}

#[test]
fn a_body_must_be_small_and_json() {
    let server = Server::start(&[]);
    let padded = |size: usize| format!("{:size$}", setup(&["human"]).to_string());
    assert_eq!(server.post("/api/games", &padded(32 * 1024)).status, 201);
    server
        .post("/api/games", &padded(32 * 1024 + 1))
        .assert_refused(413, "32 KiB");
    let as_form = [&server.host_header(), "Content-Type: text/plain"];
    server
        .send("POST /api/games", &as_form, &padded(0))
        .assert_refused(415, "application/json");
}

#[test]
fn the_game_idle_longest_makes_room() {
    let server = Server::start(&[]);
    let games: Vec<_> = (0..100)
        .map(|_| server.new_game(&setup(&["human"])).json())
        .collect();
    server.act(&games[0], "roll").json();
    server.new_game(&setup(&["human"])).json();
    server
        .get(&path(&games[1], ""))
        .assert_refused(404, "100 games");
    for kept in [0, 2, 99] {
        assert_eq!(server.get(&path(&games[kept], "")).status, 200);
    }
}

#[test]
fn only_the_command_line_raises_the_goal_that_is_solved() {
    let high = |player| with(setup(&["human", player]), json!({ "goal": 201 }));
    let server = Server::start(&[]);
    for player in ["strategic", "fastest", "counter:hold:20"] {
        server
            .new_game(&high(player))
            .assert_refused(400, "--goal 201");
    }
    server
        .get("/api/map?goal=201")
        .assert_refused(400, "up to 200");

    let server = Server::start(&["--goal", "201"]);
    assert!(server.new_game(&high("strategic")).json()["no_coach"].is_null());
    server
        .get("/api/map?rules=two-dice&goal=201")
        .assert_refused(400, "to 200");
}

#[test]
fn games_go_on_while_the_solver_is_swamped() {
    let server = Server::start(&["--goal", "1000"]);
    let game = server
        .new_game(&with(setup(&["strategic"]), json!({ "goal": 20 })))
        .json();

    // One more than the queue takes. Each needs seconds, so the first reply is the refusal.
    let (sender, replies) = std::sync::mpsc::channel();
    for sides in 92..=100 {
        let request = format!("GET /api/map?goal=1000&sides={sides}");
        let (stream, sender) = (
            server.begin(&request, &[&server.host_header()], ""),
            sender.clone(),
        );
        std::thread::spawn(move || {
            if stream.peek(&mut [0]).is_ok_and(|size| size > 0) {
                let _ = sender.send(Reply::read(stream));
            }
        });
    }
    replies.recv().unwrap().assert_refused(503, "busy");

    assert_eq!(server.get("/").status, 200);
    assert_eq!(server.play_out(game).0["winner"], 0);
}

#[test]
fn arbitrary_text_is_answered_and_never_breaks_the_server() {
    let server = Server::start(&[]);
    let config = Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    };
    let texts = (".*", "[ -~]{0,30}", "[a-z0-9%=&./]{0,20}");
    let outcome = TestRunner::new(config).run(&texts, |(text, header, address)| {
        let player = json!([{ "strategy": "human", "name": text }]);
        let replies = [
            server.post("/api/games", &text),
            server.new_game(&setup(&[&text])),
            server.new_game(&json!({ "players": player, "seed": text })),
            server.send("GET /", &[&format!("Host: {header}")], ""),
            server.send(
                "GET /",
                &[&server.host_header(), &format!("Origin: {header}")],
                "",
            ),
            server.post("/api/records", &json!({ "record": text })),
            server.post(
                "/api/map",
                &json!({ "rules": "custom", "table": text, "goal": 2 }),
            ),
            server.post("/api/studies/grade", &json!({ "pasted": text, "goal": 2 })),
            server.get(&format!("/api/games/{address}")),
            server.get(&format!("/api/map?goal=2&{address}")),
        ];
        for reply in replies {
            let is_explained = reply.status < 500 && reply.body.starts_with(r#"{"error":"#);
            prop_assert!(reply.status < 300 || is_explained, "{}", reply.head);
        }
        Ok(())
    });
    outcome.unwrap();
}
