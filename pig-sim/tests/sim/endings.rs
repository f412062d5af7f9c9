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

/// A live program that logs each game, runs `choose` at each question, and then `save`.
fn learner(choose: &str, save: &str, line: &str) -> (Run, String) {
    let folder = TempDir::new().unwrap();
    let bot = format!(
        "while read word rest; do case $word in
           start) echo ready;;
           game) echo episode $((games += 1)) >&2;;
           choose) {choose}; echo hold;;
         esac; done
         [ $games ] || exit 0
         echo header > model; {save}; echo weights >> model"
    );
    fs::write(folder.path().join("bot.sh"), bot).unwrap();
    let line = format!("\"$SIM\" compare 'live:sh bot.sh' hold:20 {line}");
    let run = Run::shell(folder.path(), &line);
    (
        run,
        fs::read_to_string(folder.path().join("model")).unwrap(),
    )
}

#[test]
fn a_live_program_keeps_its_log_and_has_time_to_save() {
    let (run, model) = learner(":", "sleep 1; seq 50000", "--games 10");
    assert_eq!((run.status, model.as_str()), (Some(0), "header\nweights\n"));
    let log = String::from_iter((1..=10).map(|game| format!("episode {game}\n")));
    assert_says(&run.stderr, &log);
}

#[test]
fn a_program_that_has_to_be_killed_is_reported() {
    let (run, model) = learner(":", "sleep 600", "--games 10 --program-timeout 2");
    assert_eq!(model, "header\n");
    assert_says(&run.stderr, "`sh bot.sh` was killed");
}

#[test]
fn ctrl_c_lets_a_live_program_save() {
    let once = "[ $sent ] || kill -INT $PPID; sent=yes";
    let (run, model) = learner(once, "sleep 1", "--games 1e9");
    assert_eq!(
        (run.status, model.as_str()),
        (Some(130), "header\nweights\n")
    );
}

#[test]
fn time_for_which_we_are_suspended_does_not_count() {
    let once = "[ $sent ] || { kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 0.2; }; sent=yes";
    let (run, _) = learner(once, ":", "--games 10 --program-timeout 2");
    assert_eq!(run.status, Some(0), "{}", run.stderr);
}
