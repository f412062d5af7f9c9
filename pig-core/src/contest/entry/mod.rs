//! `java:FILE` and `python:FILE`: entries as students hand them in.

mod adapter;
mod data_files;
mod java;
mod python;
mod ready;
mod source;
mod trial;
mod verdict;

use std::sync::{Arc, Mutex};

use self::adapter::Adapter;
use self::ready::Entry;
pub(super) use self::source::Language;
use self::source::Source;
use self::verdict::Verdict;
use super::host::Host;
use super::process::lock;
use crate::{Contender, Result};

/// Each language's adapter, made ready when first needed.
#[derive(Debug, Default)]
pub(super) struct Tools([Mutex<Option<Arc<Adapter>>>; 2]);

/// An entry is a strategy if real games confirm its table, and otherwise plays live.
pub(super) fn load(
    language: Language,
    text: &str,
    label: &str,
    host: &Host<'_>,
    tools: &Tools,
    notes: &mut Vec<String>,
) -> Result<Contender> {
    let source = Source::find(text, host, language)?;
    let adapter = tools.adapter(language, label)?;
    let (goal, mut own) = (host.rules.goal(), Vec::new());
    let (mut launcher, classes) = match language {
        Language::Java => java::compile(&adapter, &source, label, goal, &mut own)
            .map(|(launcher, classes)| (launcher, Some(classes)))?,
        Language::Python => (python::launcher(&adapter, &source, label), None),
    };
    launcher.timeout = host.timeout;
    let entry = Entry {
        label: label.to_owned(),
        goal,
        launcher,
        source,
        _files: (adapter, classes),
    };
    // What was changed in it may be why it fails.
    let verdict = Verdict::of(&entry, host, &mut own);
    notes.extend(
        own.iter()
            .map(|note| format!("{}: {note}", entry.source.name)),
    );
    Ok(match verdict? {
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
