//! An entry's working folder: a copy of its data files, so that it can read them and write freely.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use super::source::Source;
use crate::contest::folder::children;

/// What is copied at most, nearest first. The entry may lie in a folder that holds much else.
const MAX_ITEMS: usize = 300;
const MAX_BYTES: u64 = 64 << 20;

const NOT_DATA: [&str; 10] = [
    "class", "jar", "java", "py", "pyc", "zip", "pdf", "docx", "png", "jpg",
];

/// Copies what lies beside `entry`, and beside any `src` above it, where an IDE would run it.
///
/// What cannot be copied is left out. If the entry needs it, it will say so.
pub(super) fn copy_data_files(destination: &Path, source: &Source) {
    let entry = source.file.as_path();
    let text = String::from_utf8_lossy(&fs::read(entry).unwrap_or_default()).into_owned();
    // Beside a loose entry, the other folders are its classmates' unless it names them.
    let is_foreign = |name: &str, path: &Path| {
        source.own_folders == 0
            && path.parent() == entry.parent()
            && path.is_dir()
            && !text.contains(name)
    };
    let project = entry
        .ancestors()
        .take(8)
        .find(|folder| folder.ends_with("src"));
    let homes = [Some(entry), project]
        .into_iter()
        .flatten()
        .filter_map(Path::parent);
    let mut queue: VecDeque<(PathBuf, PathBuf)> = homes
        .map(|home| (home.to_owned(), destination.to_owned()))
        .collect();
    let (mut items, mut bytes) = (0, MAX_BYTES);
    while let Some((folder, copy)) = queue.pop_front() {
        let _ = fs::create_dir(&copy);
        for (name, path) in children(&folder).filter(|(name, path)| !is_foreign(name, path)) {
            let is_data = !path
                .extension()
                .is_some_and(|ending| NOT_DATA.iter().any(|other| ending == *other));
            let Some(metadata) = path
                .metadata()
                .ok()
                .filter(|_| is_data && !destination.starts_with(&path))
            else {
                continue;
            };
            let copy = copy.join(name);
            items += 1;
            if items > MAX_ITEMS {
                return;
            } else if metadata.is_dir() {
                queue.push_back((path, copy));
            } else if metadata.is_file() && metadata.len() <= bytes && !copy.exists() {
                bytes -= fs::copy(path, copy).unwrap_or(0);
            }
        }
    }
}
