//! A roster from a folder of submissions.

mod loose;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use self::loose::Code;
use super::folder::{children, ending, is_clutter, items, stem};
use crate::import::roster::{Entry, Roster};
use crate::spec::Kind;
use crate::{Error, Input, Result, StrategySpec};

const ENDINGS: [&str; 3] = ["java", "py", "csv"];

/// The files and folders that are looked through in one submission.
const MAX_ITEMS: usize = 20_000;

/// Where builds put copies of sources.
const BUILDS: [&str; 4] = ["bin", "build", "out", "target"];

/// What an item of the folder is.
enum Item {
    /// Its file, or why it has none.
    Entrant(Result<PathBuf>),
    /// With the reason.
    LeftOut(String),
}

/// The roster of `folder`, in which each subfolder's entry is the file called `entry`.
pub(crate) fn submissions(folder: &Path, entry: &str) -> Result<Roster> {
    let items = items(folder).map_err(|error| {
        let fix = "name the folder that holds the submissions";
        Error::file(
            folder,
            &format!("it cannot be read as a folder: {error}; {fix}"),
        )
    })?;
    let sources_in = |(name, path): &(String, PathBuf)| match is_clutter(name) {
        true => Vec::new(),
        false => sources(path),
    };
    let contents: Vec<_> = items.iter().map(sources_in).collect();
    let programs = contents
        .iter()
        .flatten()
        .filter(|file| ending(file) != "csv");
    let code: Vec<_> = programs.map(|file| Code::read(file)).collect();
    let paths = items.iter().map(|(_, path)| path);
    let rosters: Vec<_> = paths.filter(|path| is_roster(path)).collect();
    let roster_bytes: Vec<_> = rosters.iter().flat_map(fs::read).collect();
    let is_in_a_roster = |name: &str| {
        let mut texts = roster_bytes
            .iter()
            .map(|bytes| String::from_utf8_lossy(bytes));
        texts.any(|text| text.replace('\0', "").contains(&format!("{name}/")))
    };

    let judge = |name: &str, path: &PathBuf, files: &[PathBuf]| {
        let left_out = |reason: &str| Item::LeftOut(reason.to_owned());
        if is_clutter(name) {
            left_out("it is hidden, or was made by a tool")
        } else if path.is_dir() {
            match find_entry(path, files, entry) {
                Err(_) if is_in_a_roster(name) => {
                    Item::LeftOut(format!("it has no {entry}, and serves a roster"))
                }
                found => Item::Entrant(found.cloned()),
            }
        } else if files.is_empty() {
            left_out("an entry is a folder, or a .java, .py or .csv file")
        } else if rosters.contains(&path) {
            left_out("it is a roster")
        } else if let Some(own) = code.iter().find(|source| source.path == *path)
            && let Some(reason) = own.why_left_out(&code)
        {
            Item::LeftOut(reason)
        } else {
            Item::Entrant(Ok(path.clone()))
        }
    };
    let (mut entrants, mut skipped) = (Vec::new(), Vec::new());
    for ((name, path), files) in items.iter().zip(&contents) {
        let short = if path.is_dir() {
            name.clone()
        } else {
            stem(path)
        };
        match judge(name, path, files) {
            Item::Entrant(file) => entrants.push((short, name, file)),
            Item::LeftOut(reason) => skipped.push((name.clone(), reason)),
        }
    }
    if entrants.is_empty() {
        let fix = format!("give each entrant a folder with {entry}.java, .py or .csv in it");
        return Err(Error::file(folder, &format!("it has no entries; {fix}")));
    }

    let to_entry = |(short, full, file): &(String, &String, Result<PathBuf>)| {
        let namesakes = entrants
            .iter()
            .filter(|other| other.0.to_lowercase() == short.to_lowercase());
        Entry {
            name: if namesakes.count() > 1 { full } else { short }.clone(),
            strategy: file.clone().map(|file| spec(folder, &file)),
            notes: Vec::new(),
        }
    };
    let note = |(name, reason): &(String, String)| format!("{name} is left out: {reason}");
    Ok(Roster {
        directory: folder.to_owned(),
        entries: entrants.iter().map(to_entry).collect(),
        notes: skipped.iter().map(note).collect(),
        skipped,
        is_folder: true,
    })
}

/// Whether `folder` holds a player, and so is someone's work rather than data.
pub(super) fn has_player(folder: &Path) -> bool {
    let mut code = sources(folder)
        .into_iter()
        .filter(|file| ending(file) != "csv");
    code.any(|file| Code::read(&file).decides())
}

/// The files at or below `path` that could be entries, shallowest first.
fn sources(path: &Path) -> Vec<PathBuf> {
    let mut paths = vec![path.to_owned()];
    for next in 0..MAX_ITEMS {
        match paths.get(next) {
            // A link inside a submission may lead round in a circle, or to someone else's.
            Some(path) if next > 0 && path.is_symlink() => {}
            Some(path) => paths.extend(children(path).map(|(_, path)| path)),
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
        [] => {
            let others = list(&Vec::from_iter(files));
            let problem = format!(
                "it has no file called {entry}, only {others}; rename the entry, or look for another name"
            );
            return Err(Error::file(folder, &problem).fixable_by(Input::Entry));
        }
    };
    Err(Error::file(folder, &problem))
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

fn is_roster(file: &Path) -> bool {
    ending(file) == "csv" && Roster::read(file).is_ok()
}

fn spec(folder: &Path, file: &Path) -> StrategySpec {
    let path = file.strip_prefix(folder).unwrap_or(file);
    let text = path.to_string_lossy().into_owned();
    StrategySpec(match ending(file).as_str() {
        "java" => Kind::Java(text),
        "py" => Kind::Python(text),
        _ => Kind::Table(path.to_owned()),
    })
}
