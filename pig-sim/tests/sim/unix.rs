//! Pipes, signals, links and programs.

use std::fs::{self, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::common::{Run, assert_near, assert_says, column, sim};

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in [
        "strategies",
        "completions bash",
        "solve --goal 5 --format json",
        "solve --goal 5 --format markdown",
        "solve --goal 5 --out /dev/stdout",
        "sweep hold --goal 5 --values 1-900 --against hold --exact --top 0 --format csv",
        "first-advantage --goal 1 --games 1e12 --verbose",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let run = Run::of(sim(line).stdout(writer));
        assert_eq!(run.status, Some(0), "{line}");
        assert!(!run.stderr.contains("error"), "{line}: {}", run.stderr);
    }
}

#[test]
fn ctrl_c_stops_with_a_short_message() {
    let mut command = sim("first-advantage --games 1e12 --verbose");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // Once it prints, its handler is in place.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(output.stderr, b"note: interrupted\n");
}

#[test]
fn ctrl_c_is_not_blamed_on_the_program_that_it_stops() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("bot.sh", "kill -INT $PPID; exec sleep 600");
    write("roster.csv", "name,strategy\nBot,exec:sh bot.sh\n");
    let run = Run::in_folder(folder.path(), "tournament --goal 5 --roster roster.csv");
    assert_eq!(run.status, Some(130));
    assert_eq!([run.stdout, run.stderr], ["", "note: interrupted\n"]);
}

#[test]
fn replacing_a_file_keeps_its_link_and_permissions() {
    let folder = TempDir::new().unwrap();
    let (file, link) = (
        folder.path().join("file.csv"),
        folder.path().join("link.csv"),
    );
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();

    Run::in_folder(folder.path(), "solve --goal 3 --out link.csv --force").text();
    assert!(link.is_symlink());
    assert_says(&fs::read_to_string(&file).unwrap(), "score,opponent");
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_rosters_programs_run_from_its_folder_and_fail_alone() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write(
        "five.sh",
        "while read s o t rest; do [ $t -lt 5 ] && echo roll || echo hold; done",
    );
    write("crash.sh", "echo out of cheese >&2; exit 3");
    write(
        "roster.csv",
        "name,strategy\nCrash,exec:sh crash.sh\nScript,exec:sh five.sh\nFive,hold:5\n",
    );

    let mut command = sim("tournament --goal 12 --format json --roster");
    let result = Run::of(command.arg(folder.path().join("roster.csv"))).json();
    assert_eq!(column(&result["rows"], "rank"), json!([1, 1]));
    assert_near(&result["win_rates"][0][1], 0.5, 1e-12);
    assert_says(
        result["failed"][0]["reason"].as_str().unwrap(),
        "out of cheese",
    );
}

#[test]
fn a_program_that_counts_its_banked_turns_is_asked_about_every_head_start() {
    let folder = TempDir::new().unwrap();
    let bot = "while read s o t b g; do [ $t -lt $((3 + b)) ] && echo roll || echo hold; done";
    fs::write(folder.path().join("bot.sh"), bot).unwrap();
    let [program, formula] = ["exec:sh bot.sh", "when:turn < 3 + banked"].map(|name| {
        let mut command = sim("handicap --goal 9 --format json hold:9");
        Run::of(command.arg(name).current_dir(folder.path())).json()
    });
    assert_eq!(program["rows"], formula["rows"]);
}

#[test]
fn the_time_limit_for_programs_can_be_set() {
    let run = Run::of(sim("solo --goal 5 --program-timeout 0.05").arg("exec:sleep 1000"));
    assert_eq!(run.status, Some(1));
    assert_says(&run.stderr, "--program-timeout");
}
