//! Listing a folder as its owner sees it.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// What archives and tools leave in a folder, besides anything that starts with a dot.
const CLUTTER: [&str; 5] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
];

/// The names and paths of what is in `folder`, in order.
pub(super) fn items(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut items: Vec<_> = fs::read_dir(folder)?
        .flatten()
        .map(|item| (item.file_name().to_string_lossy().into_owned(), item.path()))
        .collect();
    items.sort();
    Ok(items)
}

/// The same without clutter, or nothing if it is no folder.
pub(super) fn children(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let items = items(folder).into_iter().flatten();
    items.filter(|(name, _)| !is_clutter(name))
}

pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with(['.', '~']) || CLUTTER.contains(&name)
}

pub(super) fn stem(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

pub(super) fn ending(file: &Path) -> String {
    let ending = file.extension().unwrap_or_default();
    ending.to_string_lossy().to_lowercase()
}
