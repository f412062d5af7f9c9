//! What happens only on a terminal, for which a pseudo-terminal stands in.

#![cfg(unix)]

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::Child;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use crate::support::{Folder, HEADER, run};

struct Terminal {
    screen: File,
    program: Child,
}

impl Terminal {
    fn start(folder: &Folder, line: &str) -> Self {
        let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&screen).unwrap();
        pty::unlockpt(&screen).unwrap();
        let name = pty::ptsname(&screen, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let end = || rustix::fs::open(OsStr::from_bytes(name.as_bytes()), flags, Mode::empty());
        let mut command = folder.command(line);
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        command.stdin(end().unwrap()).stdout(end().unwrap());
        Self {
            program: command.stderr(end().unwrap()).spawn().unwrap(),
            screen: screen.into(),
        }
    }

    /// What is shown from here to `end`.
    fn read_to(&mut self, end: &str) -> String {
        let (mut shown, mut byte) = (Vec::new(), [0]);
        while !shown.ends_with(end.as_bytes()) {
            let read = self.screen.read_exact(&mut byte);
            assert!(read.is_ok(), "no {end:?} in {}", shown.escape_ascii());
            shown.extend(byte);
        }
        String::from_utf8(shown).unwrap()
    }

    fn type_at(&mut self, prompt: &str, keys: &str) {
        self.read_to(prompt);
        self.screen.write_all(keys.as_bytes()).unwrap();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }
}

#[test]
fn spare_enters_do_not_play_for_the_next_person() {
    let folder = Folder::new();
    for (players, faces, turn) in [
        ("human:Ann human:Bob", "4,1,5,6", "Bob"),
        ("human:Ann hold:2 human:Bob", "4,1,2,5,6", "Bob"),
        ("human:Ann human:Bob", "4,1,1,5,6", "Ann"),
    ] {
        let mut game = Terminal::start(&folder, &format!("play {players} --pace 0 --dice {faces}"));
        game.type_at("Turn total 4.", "\n\n\n");
        game.type_at("Turn total 5.", " \n");
        game.read_to(&format!("{turn} holds and banks 5"));
    }
}

#[test]
fn spare_enters_do_not_turn_down_a_rematch_for_everyone() {
    let folder = Folder::new();
    let mut game = Terminal::start(&folder, "play human human --goal 8 --pace 0 --dice 4,4,3");
    game.type_at("Turn total 4.", "\n\n");
    game.type_at("Rematch?", "y\n");
    game.read_to("Turn total 3.");
}

#[test]
fn a_long_solve_shows_its_progress() {
    let header = HEADER.replace("\"goal\":10", "\"goal\":1000");
    let folder = Folder::with("game", header);
    for line in [
        "advise 1 1 5 --goal 1000",
        "play human strategic --goal 1000",
        "play human counter:hold --goal 1000",
        "resume game --coach",
        "review game",
    ] {
        let shown = Terminal::start(&folder, line).read_to("%");
        let bar = shown.lines().last().unwrap();
        assert!(
            bar.contains("best play [") || bar.contains("ready ["),
            "{shown}"
        );
    }
}

#[test]
fn one_person_and_a_pipe_may_answer_ahead() {
    let folder = Folder::new();
    let mut game = Terminal::start(&folder, "play human:Ann hold:2 --pace 0 --dice 4,1,2,5,6");
    game.type_at("Turn total 4.", "\n\nh\n");
    game.read_to("Ann holds and banks 11");
    run("play human human:Bob --dice 4,1,5,6", "\n\nh\n").says("Bob holds and banks 11");
}

#[test]
fn three_can_play_while_their_game_is_solved() {
    let folder = Folder::new();
    let line = "play human:Ann human human --coach --pace 0 --goal 150 --dice 2,6";
    let mut game = Terminal::start(&folder, line);
    game.read_to("can go on meanwhile");
    game.type_at("Turn total 2.", "h\n");
    game.read_to("Ann holds and banks 2");
}

#[test]
fn a_mistake_made_during_the_solve_is_told_before_the_game_ends() {
    let folder = Folder::new();
    let line = "play human human human --coach --pace 0 --start 0,98,0 --dice 2,6";
    let mut game = Terminal::start(&folder, line);
    game.type_at("Turn total 2.", "h\n");
    assert!(game.read_to("Rematch?").contains("rolling was better"));
}
