//! A real server on a free port, and a client that can also send what a browser would not.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

pub struct Server {
    child: Child,
    /// As in a `Host` header.
    pub host: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

pub fn pig_cli() -> Command {
    Command::new(env!("CARGO_BIN_EXE_pig-cli"))
}

/// Runs another command of `pig-cli` with this input, and reads the objects that it prints.
pub fn run_for_json(args: &[&str], input: &str) -> Vec<Value> {
    let mut command = assert_cmd::Command::from_std(pig_cli());
    let command = command
        .args(args)
        .args(["--format", "json"])
        .write_stdin(input);
    let output = command.assert().success().get_output().stdout.clone();
    let objects = serde_json::Deserializer::from_slice(&output).into_iter();
    objects.map(Result::unwrap).collect()
}

/// A set-up with listed seating and a seed whose first roll scores.
pub fn setup(players: &[&str]) -> Value {
    let players: Vec<_> = players.iter().map(|p| json!({ "strategy": p })).collect();
    json!({ "players": players, "seed": "42", "first": "listed" })
}

/// `object` with the keys of `more`.
pub fn with(mut object: Value, more: Value) -> Value {
    for (key, value) in more.as_object().unwrap() {
        object[key] = value.clone();
    }
    object
}

/// The path of a game, or of something below it.
pub fn path(game: &Value, rest: &str) -> String {
    format!("/api/games/{}{rest}", game["id"].as_str().unwrap())
}

/// One key of each player.
pub fn column(game: &Value, key: &str) -> Value {
    let players = game["players"].as_array().unwrap();
    players.iter().map(|player| player[key].clone()).collect()
}

impl Server {
    pub fn start(args: &[&str]) -> Self {
        let mut child = (pig_cli()
            .args(["gui", "--port", "0", "--no-open"])
            .args(args))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let host = line
            .trim_start_matches("http://")
            .trim_end_matches("/\n")
            .to_owned();
        let server = Self { child, host };
        assert!(server.host.starts_with("127.0.0.1:"), "{line:?}");
        server
    }

    /// Sends a request such as `GET /` with just these header lines, and leaves its reply unread.
    pub fn begin(&self, request: &str, headers: &[&str], body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let ending = format!("Connection: close\r\nContent-Length: {}", body.len());
        let headers = [headers, &[&ending]].concat().join("\r\n");
        let text = format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n{body}");
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    pub fn send(&self, request: &str, headers: &[&str], body: &str) -> Reply {
        Reply::read(self.begin(request, headers, body))
    }

    pub fn host_header(&self) -> String {
        format!("Host: {}", self.host)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[&self.host_header()], "")
    }

    pub fn post(&self, path: &str, body: &impl ToString) -> Reply {
        let headers = [&self.host_header(), "Content-Type: application/json"];
        self.send(&format!("POST {path}"), &headers, &body.to_string())
    }

    pub fn new_game(&self, setup: &Value) -> Reply {
        self.post("/api/games", setup)
    }

    pub fn act(&self, game: &Value, action: &str) -> Reply {
        if action == "rematch" {
            return self.post(&path(game, "/rematch"), &"{}");
        }
        let request = json!({ "version": game["version"], "action": action });
        self.post(&path(game, "/moves"), &request)
    }

    /// Plays to the end, people holding at 12. Also gives their decisions as terminal input.
    pub fn play_out(&self, mut game: Value) -> (Value, String) {
        let mut input = String::new();
        while game["winner"].is_null() {
            let actions = game["actions"].as_array().unwrap();
            let is_holding = actions.len() == 2 && game["turn"].as_u64().unwrap() >= 12;
            if actions.len() == 2 {
                input += if is_holding { "h\n" } else { "\n" };
            }
            game = self
                .act(&game, actions[usize::from(is_holding)].as_str().unwrap())
                .json();
        }
        (game, input)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        // A server that refuses a body before reading it resets the connection after its reply.
        let _ = stream.read_to_string(&mut text);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert!(self.status < 300, "{}: {}", self.status, self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        let reply: Value = serde_json::from_str(&self.body).unwrap();
        assert!(reply["error"].as_str().unwrap().contains(words), "{reply}");
    }
}
