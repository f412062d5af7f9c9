use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// The program with these arguments. They are split at spaces, so a formula must have none.
pub fn sim(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pig-sim"));
    command.args(line.split_whitespace());
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

pub fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data")
}

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn in_folder(folder: &Path, line: &str) -> Self {
        Self::of(sim(line).current_dir(folder))
    }

    /// Runs a line of shell, in which `$SIM` is the program.
    #[cfg(unix)]
    pub fn shell(folder: &Path, line: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.env("SIM", env!("CARGO_BIN_EXE_pig-sim"));
        Self::of(shell.args(["-c", line]).current_dir(folder))
    }

    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }
}

#[track_caller]
pub fn text(line: &str) -> String {
    Run::of(&mut sim(line)).text()
}

#[track_caller]
pub fn json(line: &str) -> Value {
    Run::of(sim(line).args(["--format", "json"])).json()
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One key of every object in a list.
#[track_caller]
pub fn column(objects: &Value, key: &str) -> Value {
    list(objects)
        .iter()
        .map(|object| object[key].clone())
        .collect()
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, within: f64) {
    assert!(
        (number(value) - expected).abs() <= within,
        "{value} is not {expected}"
    );
}

/// Allows twice the interval, which is about four standard errors.
#[track_caller]
pub fn assert_agrees(value: &Value, ci95: &Value, truth: f64) {
    let (low, high) = (number(&ci95[0]), number(&ci95[1]));
    assert!(low < number(value) && number(value) < high);
    assert_near(value, truth, high - low);
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}
