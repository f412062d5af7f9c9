//! Games that end before their time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::support::{Folder, run};

const PLAY: &str = "play human hold --seed 7 --record";

/// Starts a game, holds `holds` times, and returns once it waits at the next prompt.
fn waiting_game(folder: &Folder, line: &str, holds: usize) -> Child {
    let mut command = folder.command(line);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut game = command.spawn().unwrap();
    game.stdin
        .as_mut()
        .unwrap()
        .write_all("h\n".repeat(holds).as_bytes())
        .unwrap();
    let prompts = BufReader::new(game.stdout.as_mut().unwrap()).split(b'>');
    assert_eq!(prompts.take(holds + 1).count(), holds + 1);
    game
}

#[cfg(unix)]
fn shell(script: &str) -> std::process::Command {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_pig-cli")]);
    command
}

#[test]
fn input_that_ends_in_mid_game_says_how_to_go_on() {
    let folder = Folder::new();
    let stopped = folder.run(&format!("{PLAY} 'my game'"), "h\n");
    stopped
        .exits(1)
        .warns("input ended")
        .warns(match cfg!(windows) {
            true => r#"pig-cli resume "my game""#,
            false => "pig-cli resume 'my game'",
        });
    assert_eq!(folder.run("review 'my game'", "").exits(0).err, "");
}

#[test]
fn a_killed_game_resumes_with_the_same_dice_to_come() {
    let folder = Folder::new();
    let holds = "h\n".repeat(100);
    folder.run(&format!("{PLAY} whole"), &holds).exits(0);

    let mut game = waiting_game(&folder, &format!("{PLAY} killed"), 2);
    game.kill().unwrap();
    assert!(!game.wait().unwrap().success());
    assert!(folder.read("killed").contains("{\"hold\":true}"));
    folder.run("resume killed", &holds).exits(0);
    assert_eq!(folder.read("killed"), folder.read("whole"));
}

#[test]
fn two_games_never_share_a_file() {
    let folder = Folder::new();
    let mut game = waiting_game(&folder, &format!("{PLAY} game"), 0);
    folder
        .run("resume game", "h\n")
        .exits(1)
        .warns("in use by another game");
    folder.run("review game", "").exits(0).says("not finished");
    drop(game.stdin.take());
    game.wait().unwrap();
    folder.run("resume game", "h\n".repeat(100)).exits(0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_with_a_short_message_and_a_whole_record() {
    let folder = Folder::new();
    let mut game = waiting_game(&folder, &format!("{PLAY} game"), 1);
    let _still_open = game.stdin.take();
    let interrupt = format!("kill -INT {}", game.id());
    assert!(shell(&interrupt).status().unwrap().success());

    let output = game.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        message,
        "\nStopped.\nThe game is saved. To go on: pig-cli resume game\n"
    );
    assert_eq!(folder.run("review game", "").exits(0).err, "");
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_a_program_is_asked_does_not_blame_the_program() {
    let folder = Folder::with("bot.sh", "kill -INT $PPID; exec sleep 600");
    let stopped = folder.run("play 'exec:sh bot.sh'", "").exits(130);
    assert_eq!(stopped.err, "\nStopped.\n");
}

#[cfg(unix)]
#[test]
fn a_hangup_that_was_set_aside_ends_nothing() {
    let bot = "kill -HUP $PPID; while read line; do echo hold; done";
    let folder = Folder::with("bot.sh", bot);
    let mut nohup = shell("trap '' HUP; exec \"$0\" play 'exec:sh bot.sh' --goal 5");
    nohup.current_dir(folder.path(""));
    crate::support::Run::of(nohup, "").exits(0).says("finishes");
}

#[cfg(unix)]
#[test]
fn sigquit_stops_a_program_too() {
    // A background job ignores SIGQUIT. Children inherit that, but not a handler.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGQUIT, always).unwrap();

    // The program keeps the pipe open, so reading it to its end waits until the program is gone.
    let folder = Folder::with("bot.sh", "exec 3>alive; kill -QUIT $PPID; exec sleep 600");
    let made = shell("mkfifo alive").current_dir(folder.path("")).status();
    assert!(made.unwrap().success());
    let game = folder
        .command("play 'exec:sh bot.sh'")
        .stderr(Stdio::null())
        .spawn();
    assert_eq!(folder.read("alive"), "");
    assert_eq!(game.unwrap().wait().unwrap().code(), Some(131));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with("game", crate::support::FIXTURE);
    for line in [
        "",
        "play hold hold",
        "play human",
        "advise 0 0 5",
        "review game",
        "completions bash",
    ] {
        let output = folder.command(line).stdout(closed_pipe()).output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{line}"
        );
    }
}

fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_loses_no_result_that_is_owed_elsewhere() {
    let folder = Folder::with("answers", "h\n".repeat(100));
    let answers = || std::fs::File::open(folder.path("answers")).unwrap();
    for (number, players) in ["hold hold", "human hold"].into_iter().enumerate() {
        let play = format!("play {players} --seed 7");
        let json = format!("{play} --format json");
        let whole = folder.run(
            &format!("{json} --record whole{number}"),
            folder.read("answers"),
        );

        let mut command = folder.command(&json);
        let output = command
            .stdin(answers())
            .stderr(closed_pipe())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stdout),
            (Some(0), whole.out.into_bytes())
        );

        let mut command = folder.command(&format!("{play} --record unseen{number}"));
        let status = command
            .stdin(answers())
            .stdout(closed_pipe())
            .status()
            .unwrap();
        assert!(status.success());
        assert_eq!(
            folder.read(&format!("unseen{number}")),
            folder.read(&format!("whole{number}"))
        );
    }
}

#[test]
fn a_game_that_would_never_end_is_refused_before_it_is_told() {
    let folder = Folder::new();
    let refused = folder.run(
        "play hold:1000 hold:1000 --goal 1000 --seed 1 --record game",
        "",
    );
    assert_eq!(refused.exits(1).warns("almost never finish").out, "");
    assert!(!folder.path("game").exists());
}

#[test]
fn an_endless_line_of_input_is_an_error() {
    run("play human --dice 2", "x".repeat(2 << 20))
        .exits(1)
        .warns("1 MiB");
}
