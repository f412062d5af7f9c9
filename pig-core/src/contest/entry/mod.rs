//! `java:FILE` and `python:FILE`: entries as students hand them in.

mod java;
mod python;
mod source;
mod trial;
mod workplace;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io};

use self::source::Source;
use self::trial::Verdict;
use super::live::{self, AdaptedPlayer};
use super::process::{Conversation, Launcher, Scratch, lock};
use crate::contender::Pairing;
use crate::external::Loader;
use crate::{Contender, Result, Rules};

/// The least time that a compiler gets. A short limit is meant for entries.
const TOOL_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Language {
    Java,
    Python,
}

/// Each language's adapter, made ready when first needed and shared by a loader's entries.
#[derive(Debug, Default)]
pub(crate) struct Tools([Mutex<Option<Arc<Adapter>>>; 2]);

#[derive(Debug)]
struct Adapter {
    /// `java` or `python3`, or where that is.
    runtime: PathBuf,
    folder: Scratch,
}

/// An entry that is ready to be started.
struct Entry {
    label: String,
    goal: u32,
    launcher: Launcher,
    source: Source,
    /// What the launcher's arguments point to.
    _files: (Arc<Adapter>, Option<Scratch>),
}

/// An entry is a strategy if real games confirm its table, and otherwise plays live.
pub(crate) fn load(
    loader: &Loader,
    language: Language,
    text: &str,
    label: &str,
    rules: &Rules,
) -> Result<Contender> {
    let source = Source::find(text, &loader.directory, language)?;
    let note = |line: &str| loader.note(&format!("{}: {line}", source.name));
    let adapter = loader.tools.adapter(language, label)?;
    let (launcher, classes) = match language {
        Language::Java => {
            let classes = java::compile(&adapter, &source, label, rules.goal(), note)?;
            (
                java::launcher(&adapter, &classes, &source, label),
                Some(classes),
            )
        }
        Language::Python => (python::launcher(&adapter, &source, label), None),
    };
    let mut entry = Entry {
        label: label.to_owned(),
        goal: rules.goal(),
        launcher,
        source: source.clone(),
        _files: (adapter, classes),
    };
    entry.launcher.timeout = loader.timeout;
    Ok(match trial::judge(&entry, rules, loader, note)? {
        Verdict::Pure(answers) => Contender::new(answers),
        Verdict::Live(reason) => Contender::live_because(label, reason, move |seed, pairing| {
            Ok(Box::new(entry.player(seed, pairing)?))
        }),
    })
}

impl Tools {
    fn adapter(&self, language: Language, label: &str) -> Result<Arc<Adapter>> {
        let mut slot = lock(&self.0[language as usize]);
        let adapter = match (slot.take(), language) {
            (Some(adapter), _) => adapter,
            (None, Language::Java) => Arc::new(java::adapter(label)?),
            (None, Language::Python) => Arc::new(python::adapter(label)?),
        };
        Ok(Arc::clone(slot.insert(adapter)))
    }
}

impl Entry {
    /// Starts it in a folder of its own, so that no start sees what another wrote.
    fn start(&self) -> Result<(Conversation, Scratch)> {
        let folder = scratch(&self.launcher, |folder| {
            workplace::copy_data_files(folder, &self.source.file);
            Ok(())
        })?;
        let mut launcher = self.launcher.clone();
        launcher.directory = folder.path().to_owned();
        launcher.variables.push(("TMPDIR", folder.path().into()));
        Ok((Conversation::start(launcher)?, folder))
    }

    fn player(&self, seed: u64, pairing: Option<&Pairing>) -> Result<AdaptedPlayer> {
        let mut started = self.start()?;
        live::greet(&mut started.0, self.goal, seed, |_| ())?;
        AdaptedPlayer::new(started, &self.label, self.goal, pairing)
    }
}

/// A temporary folder for the program of `launcher`, which is named if there can be none.
fn scratch(
    launcher: &Launcher,
    fill: impl FnOnce(&std::path::Path) -> io::Result<()>,
) -> Result<Scratch> {
    Scratch::new(fill).map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => launcher.cannot_start(&error),
        _ => launcher.refusal(
            &format!("no temporary folder could be made for it: {error}; make room, or set TMPDIR"),
            Vec::new(),
        ),
    })
}

/// A temporary folder with these files, each a name and its text.
fn unpack(launcher: &Launcher, files: &[(&str, &str)]) -> Result<Scratch> {
    scratch(launcher, |folder| {
        files
            .iter()
            .try_for_each(|(name, text)| fs::write(folder.join(name), text))
    })
}
