//! `java:FILE` and `python:FILE`: entries as students hand them in.

mod adapter;
mod files;
mod java;
mod python;
mod ready;
mod source;
mod trial;
mod verdict;

use std::sync::{Arc, Mutex};

use self::adapter::Adapter;
use self::files::Files;
use self::ready::Entry;
pub(super) use self::source::Language;
use self::source::Source;
use self::verdict::Verdict;
use super::host::Host;
use super::live::LivePlayer;
use super::process::lock;
use crate::{Contender, Result};

/// Each language's adapter, made ready when first needed.
#[derive(Default)]
pub(crate) struct Adapters([Mutex<Option<Arc<Adapter>>>; 2]);

/// An entry is a strategy if real games confirm its table, and otherwise plays live.
pub(super) fn load(
    language: Language,
    text: &str,
    label: &str,
    host: &Host<'_>,
    adapters: &Adapters,
) -> Result<Contender> {
    let source = Source::find(text, host, language)?;
    let adapter = adapters.get(language, label)?;
    let files = Files::of(&source, host);
    let mut launcher = adapter.launcher(label, &source, host.is_confined.then_some(&files.sandbox));
    let (goal, mut notes) = (host.rules.goal(), Vec::new());
    let classes = match language {
        Language::Java => Some(java::compile(
            &mut launcher,
            &source,
            &files,
            goal,
            &mut notes,
        )?),
        Language::Python => {
            python::enter(&mut launcher, &source);
            None
        }
    };
    launcher.timeout = host.timeout;
    let entry = Entry {
        label: label.to_owned(),
        goal,
        launcher,
        data: files.data,
        _folders: (adapter, classes),
    };
    // What was changed in it may be why it fails.
    let verdict = Verdict::of(&entry, host, &mut notes);
    for note in notes {
        (host.notes)(&format!("{}: {note}", source.name));
    }
    Ok(match verdict? {
        Verdict::Pure(answers) => Contender::from(answers),
        Verdict::Live(reason) => Contender::live_because(label, reason, move |seed, pairing| {
            let (adapter, _) = entry.start(seed, &mut Vec::new())?;
            let player = LivePlayer::new(adapter, &entry.label, goal);
            Ok(Box::new(player.working_ahead(pairing)?))
        }),
    })
}

impl Adapters {
    fn get(&self, language: Language, label: &str) -> Result<Arc<Adapter>> {
        let mut slot = lock(&self.0[language as usize]);
        let adapter = match (slot.take(), language) {
            (Some(adapter), _) => adapter,
            (None, Language::Java) => Arc::new(java::adapter(label)?),
            (None, Language::Python) => Arc::new(python::adapter(label)?),
        };
        Ok(Arc::clone(slot.insert(adapter)))
    }
}
