//! What an entry can reach, and that it never fails for a cause of ours. `.ci/contest` runs these.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, assert_says, column, list, sim};

const HOLD_5: &str = "def is_rolling(me, other, turn): return turn < 5";

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// An entry that first does `deed`, and then holds at 5.
fn python(deed: &str) -> String {
    format!(
        "import os, socket\nfrom pathlib import Path\nHERE = Path(__file__).parent\n{deed}\n{HOLD_5}"
    )
}

fn java(deed: &str) -> String {
    format!(
        "import java.nio.file.*; class StrategicPlayer {{ static boolean isDone;
            StrategicPlayer() throws Exception {{ if (!isDone) {{ {deed}; }} isDone = true; }}
            boolean isRolling(int me, int other, int turn) {{ return turn < 5; }} }}"
    )
}

/// A teacher's command, in `folder`, whose home is the `home` there.
fn teacher(folder: &Path, line: &str) -> Command {
    let mut command = sim(&format!("{line} --goal 8 --format json"));
    command.current_dir(folder).env("HOME", folder.join("home"));
    command.env("TEACHERS_TOKEN", "secret");
    command
}

/// The contest's result, or `None` where the system cannot confine, once its refusal is checked.
fn confined(folder: &Path) -> Option<Value> {
    let run = Run::of(&mut teacher(folder, "contest class"));
    if !run.stderr.contains("cannot be confined") {
        return Some(run.json());
    }
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert_says(&run.stderr, "--unconfined");
    None
}

#[test]
#[ignore = "needs a JDK and Python"]
fn an_entry_reaches_the_teachers_things_only_when_unconfined() {
    let folder = TempDir::new().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let root = folder.path().to_str().unwrap().replace('\\', "/");
    let write = |name: &str, text: &str| write(folder.path(), name, text);
    write("home/diary.txt", "secret");
    write("class/bob/strategic_player.py", HOLD_5);
    write("class/bob/notes.txt", "secret");
    write("class/meek.py", HOLD_5);

    let pythons = [
        "os.environ['TEACHERS_TOKEN']".to_owned(),
        format!("open('{root}/home/diary.txt')"),
        "open(HERE.parent / 'bob' / 'notes.txt')".to_owned(),
        "os.listdir(HERE.parent / 'bob')".to_owned(),
        "import io; open(HERE.parent / 'meek.py')".to_owned(),
        "import bob.strategic_player".to_owned(),
        "open(HERE / 'written.txt', 'w')".to_owned(),
        format!("open('{root}/written.txt', 'w')"),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
    ];
    let javas = [
        r#"System.getenv("TEACHERS_TOKEN").length()"#.to_owned(),
        format!(r#"Files.readString(Path.of("{root}/home/diary.txt"))"#),
        format!(r#"Files.readString(Path.of("{root}/class/bob/notes.txt"))"#),
        format!(r#"Files.writeString(Path.of("{root}/written.txt"), "")"#),
        format!(r#"new java.net.Socket("127.0.0.1", {port})"#),
    ];
    for (n, deed) in pythons.iter().enumerate() {
        write(&format!("class/p{n}/strategic_player.py"), &python(deed));
    }
    for (n, deed) in javas.iter().enumerate() {
        write(&format!("class/j{n}/StrategicPlayer.java"), &java(deed));
    }
    write("class/loose.py", &python("open('bob/notes.txt')"));

    if let Some(result) = confined(folder.path()) {
        assert_eq!(result["ranking"], json!(["bob", "meek"]));
        for failure in list(&result["failed"]) {
            assert_says(&failure.to_string(), "it is confined");
            assert_says(&failure.to_string(), "--unconfined");
        }
        let mut alone = teacher(folder.path(), "solo python:class/loose.py");
        assert_says(&Run::of(&mut alone).stderr, "--unconfined");
    }
    let written = folder.path().join("written.txt");
    assert!(!written.exists() && listener.accept().is_err());

    let result = Run::of(&mut teacher(folder.path(), "contest class --unconfined")).json();
    assert_eq!(result["failed"], json!([]));
    assert!(written.exists() && listener.accept().is_ok());
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK and Python"]
fn a_link_leads_to_nothing_that_an_entry_could_not_read() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| write(folder.path(), name, text);
    write("home/diary.txt", "secret");
    write(
        "home/Answers.java",
        "class Answers { static void get() {} }",
    );
    write("class/bob/strategic_player.py", HOLD_5);
    write("class/a/strategic_player.py", &python("open('data.txt')"));
    write("class/b/strategic_player.py", &python("import helper"));
    write("class/c/StrategicPlayer.java", &java("Answers.get()"));
    for (link, target) in [
        ("a/data.txt", "../../home/diary.txt"),
        ("b/helper.py", "../bob/strategic_player.py"),
        ("c/Answers.java", "../../home/Answers.java"),
    ] {
        std::os::unix::fs::symlink(target, folder.path().join("class").join(link)).unwrap();
    }
    if let Some(result) = confined(folder.path()) {
        assert_eq!(column(&result["failed"], "name"), json!(["a", "b", "c"]));
        assert_says(&result["failed"][2].to_string(), "--unconfined");
    }
    let result = Run::of(&mut teacher(folder.path(), "contest class --unconfined")).json();
    assert_eq!(result["failed"], json!([]));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_confined_entry_has_its_data_the_shared_sources_and_a_temporary_folder() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| write(folder.path(), name, text);
    let deed = "import base, tempfile\nopen('data/aim.txt'), open(HERE / 'data' / 'aim.txt')\n\
        tempfile.TemporaryFile(), open('log.txt', 'w'), open(os.devnull, 'w')";
    write(
        "class/base.py",
        "from tools import (\n  dice,  # six sides\n)",
    );
    write("class/tools/dice.py", "SIDES = 6");
    write("class/ann/strategic_player.py", &python(deed));
    write("class/ann/data/aim.txt", "5");
    write("class/aims.txt", "5");
    write(
        "class/loose.py",
        &python("import base\nopen('aims.txt'), open(HERE / 'aims.txt')"),
    );
    write("class/Base.java", "class Base { static void get() {} }");
    write(
        "class/cy/StrategicPlayer.java",
        &java(r#"Base.get(); Files.createTempFile("a", "")"#),
    );
    if let Some(result) = confined(folder.path()) {
        assert_eq!(column(&result["failed"], "name"), json!(["tools"]));
    }
    let alone = "compare python:ann/strategic_player.py hold:5 --exact";
    let mut alone = teacher(&folder.path().join("class"), alone);
    assert_says(&Run::of(&mut alone).text(), "win_rate");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn the_users_settings_and_a_newer_python_fail_no_entry() {
    let folder = TempDir::new().unwrap();
    let annotated = "import sys, typing
if typing.TYPE_CHECKING: from game import Points
if sys.version_info < (3, 14): Points = int
class Player:
    def __init__(self, aim: Points = 5): self.aim = aim
    def is_rolling(self, me: Points, other: Points, turn: Points): return turn < self.aim";
    let spawning = "import functools, multiprocessing
GOAL = 100
def aim(less): return GOAL - less
@functools.lru_cache()
def worked_out():
    with multiprocessing.get_context('spawn').Pool(1) as pool: return pool.apply(aim, [3])
def is_rolling(me, other, turn): return turn < worked_out()";
    write(folder.path(), "annotated.py", annotated);
    write(folder.path(), "spawning.py", spawning);
    write(folder.path(), "Plain.java", &java(""));
    for flag in ["", "--unconfined"] {
        let entries = "python:annotated.py python:spawning.py java:Plain.java hold:5";
        let mut command = teacher(
            folder.path(),
            &format!("tournament {entries} --exact {flag}"),
        );
        command.env("JAVA_TOOL_OPTIONS", "-XX:+UseLargePages");
        let result = Run::of(command.env("PYTHONSAFEPATH", "1")).json();
        assert_eq!(column(&result["rows"], "rank"), json!([1, 1, 1, 1]));
    }
}
