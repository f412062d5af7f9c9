//! How to start a program, and how to say that it failed.

use std::ffi::OsString;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command};
use std::time::Duration;

use super::Pipe;
use super::children::Running;
use super::threads::Tail;
use crate::text::{excerpt, printable};
use crate::{Error, Input, Result};

#[derive(Clone, Debug)]
pub(crate) struct Launcher {
    /// What messages call it.
    name: String,
    program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) directory: PathBuf,
    pub(crate) timeout: Duration,
    /// What to do if the program does not exist.
    if_missing: &'static str,
    /// Added to every refusal.
    hint: String,
}

/// A program that has been started, with its pipes.
pub(crate) struct Started {
    pub(crate) running: Running,
    pub(crate) input: Pipe<ChildStdin>,
    pub(crate) output: Pipe<ChildStdout>,
    pub(crate) errors: Tail,
}

impl Launcher {
    /// For a program of our own choosing, which works on behalf of `name`.
    pub(crate) fn new(
        name: &str,
        program: impl Into<PathBuf>,
        if_missing: &'static str,
        timeout: Duration,
    ) -> Self {
        Self {
            name: name.to_owned(),
            program: program.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            directory: PathBuf::from("."),
            timeout,
            if_missing,
            hint: String::new(),
        }
    }

    /// For a command as a user wrote it.
    pub(crate) fn parse(command: &str, directory: &Path, timeout: Duration) -> Result<Self> {
        let mut launcher = Self::new(command, "", "check its name and path", timeout);
        launcher.hint = lost_backslash(command).unwrap_or_default();
        let invalid = |problem: &str| launcher.refusal(problem, Vec::new());
        let words = shell_words::split(command)
            .map_err(|_| invalid("its command has a quote that is never closed; close it"))?;
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| invalid("its command is empty; give one, as in exec:python3 bot.py"))?;
        let directory = path::absolute(Path::new(".").join(directory))
            .map_err(|error| invalid(&format!("its folder cannot be found: {error}")))?;
        Ok(Self {
            // Platforms differ on which directory a relative path to a program starts from.
            program: if program.contains(path::is_separator) {
                directory.join(program)
            } else {
                program.into()
            },
            arguments: arguments.iter().map(OsString::from).collect(),
            directory,
            ..launcher
        })
    }

    pub(crate) fn start(&self) -> Result<Started> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(&self.directory);
        command.envs(self.variables.iter().cloned());
        let started = Running::start(command).and_then(|(running, (input, output, errors))| {
            let errors = Tail::follow(errors)?;
            Ok(Started {
                running,
                input,
                output,
                errors,
            })
        });
        started.map_err(|error| self.cannot_start(&error))
    }

    pub(crate) fn cannot_start(&self, error: &io::Error) -> Error {
        let fix = match error.kind() {
            io::ErrorKind::Interrupted => return self.refusal("it was stopped", Vec::new()),
            io::ErrorKind::NotFound if !self.directory.join(&self.program).exists() => {
                self.if_missing
            }
            _ => {
                "name its interpreter, as in exec:python3 bot.py, or an executable file, as in exec:./bot"
            }
        };
        self.refusal(
            &format!("it could not be started: {error}; {fix}"),
            Vec::new(),
        )
    }

    pub(crate) fn timed_out(&self, when: &str, stderr: Vec<String>) -> Error {
        let problem = format!(
            "it timed out {when}, at the time limit of {} s; if it is only slow, raise the limit",
            self.timeout.as_secs_f64()
        );
        self.refusal(&problem, stderr).fixable_by(Input::Timeout)
    }

    pub(crate) fn refusal(&self, problem: &str, stderr: Vec<String>) -> Error {
        let lines: Vec<_> = problem.lines().map(printable).collect();
        Error::Program {
            command: excerpt(&self.name),
            problem: lines.join("\n") + &printable(&self.hint),
            stderr,
            fix: None,
        }
    }
}

/// A hint for a Windows path, whose backslashes go when the command is split.
fn lost_backslash(command: &str) -> Option<String> {
    let words = shell_words::split(command).ok()?;
    let kept = shell_words::split(&command.replace('\\', "/")).ok()?;
    let is_lost = |(word, kept): &(&String, &String)| word != kept && !word.contains('\\');
    let (word, path) = words.iter().zip(&kept).find(is_lost)?;
    (words.len() == kept.len()).then(|| {
        format!(" (a backslash is dropped from a command, which left `{word}`; write the path as `{path}`)")
    })
}
