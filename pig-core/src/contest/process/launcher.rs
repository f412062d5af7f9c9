//! How to start a program, and how to say that it failed.

use std::ffi::OsString;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::sandbox::Sandbox;
use super::{Group, Pipes};
use crate::text::{excerpt, printable};
use crate::{Error, Input, Result};

/// Where lines for the user go.
pub(crate) type Notes = Arc<dyn Fn(&str) + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Launcher {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) directory: PathBuf,
    pub(crate) timeout: Duration,
    pub(crate) sandbox: Option<Sandbox>,
    /// Only the user's own command has them.
    notes: Option<Notes>,
    /// What to do if the program does not exist.
    if_missing: &'static str,
    /// Added to every refusal.
    hint: String,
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
            sandbox: None,
            notes: None,
            if_missing,
            hint: String::new(),
        }
    }

    /// For a command as a user wrote it.
    pub(crate) fn parse(
        command: &str,
        directory: &Path,
        timeout: Duration,
        notes: Notes,
    ) -> Result<Self> {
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
            notes: Some(notes),
            ..launcher
        })
    }

    pub(super) fn spawn(&self) -> io::Result<(Group, Pipes)> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(&self.directory);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        if self.sandbox.is_some() {
            Sandbox::clean(&mut command, &self.directory);
        }
        command.stderr(Stdio::piped()).envs(self.variables.clone());
        match &self.sandbox {
            Some(sandbox) => sandbox.run(&self.directory, || Group::spawn(command)),
            None => Group::spawn(command),
        }
    }

    pub(super) fn is_users_own(&self) -> bool {
        self.notes.is_some()
    }

    pub(super) fn report_kill(&self) -> Option<Box<dyn Fn() + Send + Sync>> {
        let notes = self.notes.clone()?;
        let note = format!(
            "program `{}` was killed, since it did not exit within the time limit of {} s after its \
             input ended; what it was saving may be cut short, so raise the limit if it needs longer",
            excerpt(&self.name),
            self.timeout.as_secs_f64()
        );
        Some(Box::new(move || notes(&note)))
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

    pub(crate) fn refusal(&self, problem: &str, stderr: Vec<String>) -> Error {
        let mut lines: Vec<_> = problem.lines().map(printable).collect();
        let message = format!("{problem}\n{}", stderr.join("\n"));
        let cause = (self.sandbox.as_ref()).and_then(|sandbox| sandbox.explanation(&message));
        lines.extend(cause.map(String::from));
        Error::Program {
            command: excerpt(&self.name),
            problem: lines.join("\n") + &printable(&self.hint),
            stderr,
            fix: cause.map(|_| Input::Confinement),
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
