//! What was assumed about each entrant, and which files were left out.

use pig_core::external::Roster;
use serde::Serialize;

use crate::output::{Document, note};

#[derive(Default)]
pub struct Remarks {
    /// Each entrant's name, with its notes.
    notes: Vec<(String, Vec<String>)>,
    skipped: Vec<Skipped>,
}

#[derive(Serialize)]
pub struct Skipped {
    name: String,
    reason: String,
}

impl Remarks {
    pub fn of(roster: &Roster) -> Self {
        let skipped = roster.skipped().map(|(name, reason)| Skipped {
            name: name.to_owned(),
            reason: reason.to_owned(),
        });
        Self {
            notes: Vec::new(),
            skipped: skipped.collect(),
        }
    }

    /// Keeps an entrant's notes, which are notes of the whole run too.
    pub fn add(&mut self, name: &str, notes: Vec<String>) {
        notes.iter().for_each(note);
        if !notes.is_empty() {
            self.notes.push((name.to_owned(), notes));
        }
    }

    pub fn on(&self, name: &str) -> &[String] {
        let found = self.notes.iter().find(|(entrant, _)| entrant == name);
        found.map_or(&[], |(_, notes)| notes)
    }

    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    pub fn describe(&self, document: &mut Document) {
        if !self.notes.is_empty() {
            document.heading("Notes");
            let notes = self.notes.iter();
            document.terms(notes.map(|(name, notes)| (name.clone(), notes.join("\n"))));
        }
        if !self.skipped.is_empty() {
            document.heading("Left out");
            let skipped = self.skipped.iter();
            document.terms(skipped.map(|file| (file.name.clone(), file.reason.clone())));
        }
    }
}
