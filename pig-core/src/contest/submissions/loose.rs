//! Whether a source file directly in a contest's folder is an entry, or the teacher's base class,
//! game or test. No other file can make one that decides be left out.

use std::fs;
use std::path::{Path, PathBuf};

use crate::contest::folder::{ending, stem};

/// A source file, in lower case and without underscores.
pub(super) struct Code {
    pub(super) path: PathBuf,
    text: String,
}

impl Code {
    /// Good enough to find a name in, whatever the encoding.
    pub(super) fn read(path: &Path) -> Self {
        let text = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).to_lowercase();
        Self {
            path: path.to_owned(),
            text: text.replace(['\0', '_'], ""),
        }
    }

    /// Why it is no entry, given `all` the sources of the contest.
    pub(super) fn why_left_out(&self, all: &[Self]) -> Option<String> {
        let is_peer =
            |other: &&Self| other.path != self.path && ending(&other.path) == ending(&self.path);
        let others: Vec<_> = all.iter().filter(is_peer).collect();
        if self.plays(&others, 0) {
            return None;
        }
        let signs = ["junit", "import unittest", "import pytest"];
        if signs.iter().any(|sign| self.text.contains(sign)) {
            return Some("it is a test".to_owned());
        }
        let name = stem(&self.path).to_lowercase().replace('_', "");
        let user = others
            .iter()
            .find(|other| words(&other.text).any(|word| word == name))?;
        let user = user.path.file_name()?.to_string_lossy();
        Some(format!(
            "it has no isRolling that decides, and {user} names it"
        ))
    }

    /// Whether it decides, or takes its `isRolling` from a source that does.
    fn plays(&self, others: &[&Self], depth: usize) -> bool {
        const MAX_DEPTH: usize = 4;
        let bases = self.bases();
        let is_base = |other: &&&Self| other.names().any(|name| bases.contains(&name.as_str()));
        let mut bases = others.iter().filter(is_base);
        self.decides() || depth < MAX_DEPTH && bases.any(|base| base.plays(others, depth + 1))
    }

    /// Whether it has an `isRolling` with a body that returns something.
    pub(super) fn decides(&self) -> bool {
        self.text.match_indices("isrolling").any(|(at, name)| {
            let line = &self.text[self.text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
            let after = self.text[at + name.len()..].trim_start();
            if line.trim() == "def" {
                let indent = |line: &str| line.len() - line.trim_start().len();
                // A signature may take several lines, and a comment may start anywhere.
                let is_inside = |next: &&str| {
                    indent(next) > indent(line)
                        || !next.trim_start().starts_with(char::is_alphabetic)
                };
                let mut lines = after.lines();
                let body = lines.next().into_iter().chain(lines.take_while(is_inside));
                return body.flat_map(words).any(|word| word == "return");
            }
            let is_assigned = line.trim().is_empty() && after.starts_with('=');
            let body = after
                .strip_prefix('(')
                .and_then(|rest| rest.split_once(')'));
            let has_body = body.is_some_and(|(_, rest)| {
                let rest = rest.trim_start();
                !rest.starts_with([')', ';'])
                    && rest
                        .find('{')
                        .is_some_and(|brace| !rest[..brace].contains(';'))
            });
            is_assigned || has_body && self.text[..at].trim_end().ends_with("boolean")
        })
    }

    /// What its classes extend, and any module that it imports an `isRolling` from.
    fn bases(&self) -> Vec<&str> {
        let after = |keyword| self.text.split(keyword).skip(1);
        let headers = after("class ").filter_map(|rest| rest.split(['{', ':', '\n']).next());
        let imports = after("from ").filter_map(|rest| rest.lines().next());
        let imports = imports.filter(|line| line.contains("isrolling"));
        let bases = headers.flat_map(|header| words(header).skip(1));
        bases.chain(imports.flat_map(words)).collect()
    }

    /// The names of its module and of its classes.
    fn names(&self) -> impl Iterator<Item = String> {
        let classes = self.text.split("class ").skip(1);
        let classes = classes.filter_map(|rest| words(rest).next().map(str::to_owned));
        classes.chain([stem(&self.path).to_lowercase().replace('_', "")])
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty())
}
