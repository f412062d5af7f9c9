//! Which signals and closed pipes end a run, and what they leave behind.

use std::sync::Arc;
use std::{fs, io};

use signal_hook::consts::{SIGALRM, SIGHUP, SIGQUIT, SIGTERM, SIGUSR1};
use signal_hook::flag::register_conditional_default;
use tempfile::TempDir;

use crate::common::{Run, assert_says, sim};

#[test]
fn the_result_is_written_though_nobody_hears_the_rolls() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = sim("compare hold hold --games 200 --verbose --format json");
    assert_eq!(Run::of(command.stderr(writer)).json()["games"], 200);
}

#[test]
fn an_export_that_is_cut_short_is_a_failure() {
    let folder = TempDir::new().unwrap();
    let line = "mkfifo pipe; head -1 pipe & \"$SIM\" solve --goal 40 --out pipe";
    let run = Run::shell(folder.path(), line);
    assert_eq!(run.status, Some(1));
    assert_says(&run.stderr, "cannot write pipe");
}

#[test]
fn a_signal_that_was_set_aside_ends_nothing() {
    let folder = TempDir::new().unwrap();
    let bot = "kill -HUP $PPID; kill -TERM $PPID; sleep 0.1; while read l; do echo hold; done";
    fs::write(folder.path().join("bot.sh"), bot).unwrap();
    let line = "trap '' TERM; nohup \"$SIM\" solo 'exec:sh bot.sh' --goal 3 --exact";
    assert_says(&Run::shell(folder.path(), line).text(), "Mean turns");
}

#[test]
fn any_other_signal_stops_the_programs_too() {
    let folder = TempDir::new().unwrap();
    let shell = |line: &str| Run::shell(folder.path(), line);
    for signal in [SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1] {
        // These tests may run with the signal ignored. Children inherit that, but not a handler.
        register_conditional_default(signal, Arc::new(true.into())).unwrap();
        let bot = format!("echo $$ > pid; kill -{signal} $PPID; exec sleep 20");
        fs::write(folder.path().join("bot.sh"), bot).unwrap();
        let run = shell("\"$SIM\" solo 'exec:sh bot.sh' --goal 3");
        assert_eq!(run.stderr, "note: interrupted\n", "{signal}");
        assert!(run.status > Some(128), "{signal}");
        assert_ne!(shell("kill -0 $(cat pid)").status, Some(0), "{signal}");
    }
}
