//! What `--out` does to whatever its path leads to.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown, symlink};

use tempfile::TempDir;

use crate::common::{Run, assert_says};

const HEADER: &str = "score,opponent,turn,action,roll,hold\n";

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.jsonl");
    fs::write(&path, "a game").unwrap();
    symlink(&path, folder.path().join("link")).unwrap();
    for name in ["game.jsonl", "link"] {
        let run = Run::in_folder(folder.path(), &format!("solve --out {name}"));
        assert_eq!(run.status, Some(1));
        assert_says(&run.stderr, "--force");
        assert_eq!(fs::read_to_string(&path).unwrap(), "a game");
    }
    Run::in_folder(folder.path(), "solve --goal 3 --out game.jsonl --force").text();
    assert_says(&fs::read_to_string(&path).unwrap(), HEADER);
    Run::in_folder(folder.path(), "solve --goal 3 --out /dev/null").text();
}

#[test]
fn a_file_that_is_already_open_is_added_to() {
    for ending in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
        "log >> log",
    ] {
        let folder = TempDir::new().unwrap();
        let line = format!("echo old > log; \"$SIM\" solve --goal 3 --out {ending} && cat log");
        let output = Run::shell(folder.path(), &line).text();
        assert_says(&output, &format!("old\n{HEADER}"));
        assert_says(&output, "the first player wins");
    }
}

#[test]
fn the_answer_follows_the_export_in_one_file() {
    let folder = TempDir::new().unwrap();
    let line = "\"$SIM\" solve --goal 3 --out /dev/stdout > log && cat log";
    let log = Run::shell(folder.path(), line).text();
    assert!(log.starts_with(HEADER) && log.ends_with("of games.\n"));
}

#[test]
fn a_dangling_link_is_written_through() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("in")).unwrap();
    symlink("in/next", path("link")).unwrap();
    symlink("new.csv", path("in/next")).unwrap();
    Run::in_folder(folder.path(), "solve --goal 3 --out link").text();
    assert!(path("link").is_symlink() && path("in/next").is_symlink());
    assert_says(&fs::read_to_string(path("in/new.csv")).unwrap(), HEADER);

    symlink("loop", path("loop")).unwrap();
    let run = Run::in_folder(folder.path(), "solve --goal 3 --out loop");
    assert!(run.status == Some(1) && path("loop").is_symlink());
}

#[test]
fn a_file_keeps_its_owner_and_its_other_names() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    let owner = || fs::metadata(path("a")).map(|a| (a.uid(), a.gid())).unwrap();
    fs::write(path("a"), "old").unwrap();
    // Only root can give a file away.
    let _ = chown(path("a"), Some(1234), Some(1234));
    let before = owner();
    Run::in_folder(folder.path(), "solve --goal 4 --out a --force").text();
    assert_eq!(owner(), before);

    fs::hard_link(path("a"), path("b")).unwrap();
    Run::in_folder(folder.path(), "solve --goal 2 --out a --force").text();
    assert_eq!(fs::read_to_string(path("b")).unwrap().lines().count(), 3);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
