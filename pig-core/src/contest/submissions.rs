//! A roster from a folder of submissions.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::folder::children;
use crate::external::{Loader, Roster};
use crate::{Error, Result, StrategySpec};

/// What the classic assignment calls the player that students hand in.
pub const USUAL_ENTRY: &str = "StrategicPlayer";

const ENDINGS: [&str; 3] = ["java", "py", "csv"];

/// The files and folders that are looked through in one submission.
const MAX_ITEMS: usize = 20_000;

/// Where builds put copies of sources.
const BUILDS: [&str; 4] = ["bin", "build", "out", "target"];

impl Loader {
    /// The roster of a folder of submissions, in the order of their names. It starts no program.
    ///
    /// Each subfolder is an entrant, whose entry is the `.java`, `.py` or `.csv` file called `entry`,
    /// such as [`USUAL_ENTRY`], at any depth. Each file of those kinds directly in the folder is an
    /// entrant too, unless it is a roster or only serves other entries.
    ///
    /// # Errors
    ///
    /// If the folder cannot be read or has no entrant. A subfolder with no entry, or with several,
    /// fails only its own.
    pub fn submissions(&self, folder: impl AsRef<Path>, entry: &str) -> Result<Roster> {
        let refusal = |problem: String| Error::File {
            path: folder.as_ref().to_owned(),
            problem,
        };
        let folder = &self.directory.join(&folder);
        let items = children(folder).map_err(|error| {
            refusal(format!(
                "it cannot be read as a folder: {error}; name the folder that holds the submissions"
            ))
        })?;
        let contents: Vec<_> = items.iter().map(|(_, path)| sources(path)).collect();

        let paths = items.iter().map(|(_, path)| path.as_path());
        let rosters: Vec<_> = paths.filter(|path| is_roster(path)).map(read).collect();

        let mut entrants = Vec::new();
        for ((name, path), files) in items.iter().zip(&contents) {
            if path.is_dir() {
                let found = find_entry(path, files, entry);
                if found.is_err()
                    && rosters
                        .iter()
                        .any(|text| text.contains(&format!("{name}/")))
                {
                    self.note(&format!(
                        "{name} is left out: it has no {entry}, and serves a roster"
                    ));
                } else {
                    entrants.push((name.clone(), name, found.map(|file| spec(folder, file))));
                }
            } else if files.is_empty() {
                self.note(&format!(
                    "{name} is left out: an entry is a folder, or a .java, .py or .csv file"
                ));
            } else if let Some(reason) = why_no_entrant(path, contents.iter().flatten()) {
                self.note(&format!("{name} is left out: {reason}"));
            } else {
                entrants.push((stem(path), name, Ok(spec(folder, path))));
            }
        }
        if entrants.is_empty() {
            return Err(refusal(format!(
                "it has no entries; give each entrant a folder with {entry}.java, .py or .csv in it"
            )));
        }
        let is_shared = |name: &str| {
            entrants
                .iter()
                .filter(|other| other.0.to_lowercase() == name.to_lowercase())
                .count()
                > 1
        };
        let named = entrants.iter().map(|(short, full, spec)| {
            (
                if is_shared(short) { full } else { short }.clone(),
                spec.clone(),
            )
        });
        Ok(Roster::from_entries(folder, named))
    }
}

/// The files at or below `path` that could be entries, shallowest first.
fn sources(path: &Path) -> Vec<PathBuf> {
    let mut paths = vec![path.to_owned()];
    for next in 0..MAX_ITEMS {
        match paths.get(next) {
            // A link inside a submission may lead round in a circle, or to someone else's.
            Some(path) if next > 0 && path.is_symlink() => {}
            Some(path) => paths.extend(children(path).into_iter().flatten().map(|(_, path)| path)),
            None => break,
        }
    }
    paths.retain(|path| ENDINGS.contains(&ending(path).as_str()) && path.is_file());
    paths
}

fn find_entry<'a>(folder: &Path, files: &'a [PathBuf], entry: &str) -> Result<&'a PathBuf> {
    let inside = |file: &'a PathBuf| file.strip_prefix(folder).unwrap_or(file);
    let mut found: Vec<_> = files.iter().filter(|file| is_called(file, entry)).collect();
    let is_built = |file: &&'a PathBuf| {
        inside(file)
            .iter()
            .any(|part| BUILDS.iter().any(|build| part == *build))
    };
    if !found.iter().all(is_built) {
        found.retain(|file| !is_built(file));
    }
    // Of copies that are the same, the one with most beside it is likeliest to have all that it needs.
    let neighbours = |file: &Path| {
        files
            .iter()
            .filter(|other| other.parent() == file.parent())
            .count()
    };
    found.sort_by_cached_key(|file| Reverse(neighbours(file)));
    let list = |files: &[&'a PathBuf]| {
        let names: Vec<_> = files
            .iter()
            .take(6)
            .map(|file| inside(file).to_string_lossy())
            .collect();
        names.join(", ") + if files.len() > 6 { ", ..." } else { "" }
    };
    let problem = match found[..] {
        [first, ref copies @ ..]
            if copies
                .iter()
                .all(|copy| fs::read(copy).ok() == fs::read(first).ok()) =>
        {
            return Ok(first);
        }
        [_, ..] => format!(
            "it has several entries that differ ({}); keep one",
            list(&found)
        ),
        [] if files.is_empty() => {
            "it has no .java, .py or .csv file; if it has an archive, unpack it".to_owned()
        }
        [] => format!(
            "it has no file called {entry}, only {}; choose another name with --entry",
            list(&Vec::from_iter(files))
        ),
    };
    Err(Error::File {
        path: folder.to_owned(),
        problem,
    })
}

/// `StrategicPlayer` is also `strategic_player.py`, and the `StrategicPlayer (1).java` or
/// `StrategicPlayer-2.java` of a second download.
fn is_called(file: &Path, entry: &str) -> bool {
    let plain = |name: &str| name.replace(['_', '-', ' '], "").to_lowercase();
    let stem = stem(file);
    let original = match stem.trim_end_matches(')').rsplit_once(['(', '-']) {
        Some((original, copy)) if copy.parse::<u8>().is_ok() => original,
        _ => &stem,
    };
    [&stem, original, &format!("{stem}.{}", ending(file))]
        .map(plain)
        .contains(&plain(entry))
}

/// A file in the contest's own folder may be the teacher's roster, base class or game.
fn why_no_entrant<'a>(file: &Path, all: impl Iterator<Item = &'a PathBuf>) -> Option<&'static str> {
    if ending(file) == "csv" {
        return is_roster(file).then_some("it is a roster");
    }
    let text = read(file);
    if decides(&text) {
        return None;
    }
    let mut others = all.filter(|other| *other != file && ending(other) == ending(file));
    let name = stem(file);
    let is_used = others.any(|other| {
        read(other)
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .any(|word| word == name)
    });
    let is_test = ["junit", "import unittest", "import pytest"]
        .iter()
        .any(|sign| text.contains(sign));
    (is_used || is_test).then_some("it is a test, or serves other entries")
}

fn is_roster(file: &Path) -> bool {
    ending(file) == "csv" && Roster::read(file).is_ok()
}

/// Good enough to find a name in, whatever the encoding.
fn read(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).replace('\0', "")
}

/// Whether the source has an `isRolling` with a body that returns something.
fn decides(source: &str) -> bool {
    let source = source.replace('_', "").to_lowercase();
    source.match_indices("isrolling").any(|(at, _)| {
        let (before, after) = (source[..at].trim_end(), &source[at..]);
        let body = after.split("def ").next().unwrap_or(after);
        let has_braces = after
            .find('{')
            .is_some_and(|brace| !after[..brace].contains(';'));
        before.ends_with("def") && body.contains("return ")
            || before.ends_with("boolean") && has_braces
    })
}

fn spec(folder: &Path, file: &Path) -> StrategySpec {
    let path = file.strip_prefix(folder).unwrap_or(file);
    let text = path.to_string_lossy().into_owned();
    match ending(file).as_str() {
        "java" => StrategySpec::Java(text),
        "py" => StrategySpec::Python(text),
        _ => StrategySpec::Table(path.to_owned()),
    }
}

fn stem(file: &Path) -> String {
    file.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn ending(file: &Path) -> String {
    file.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}
