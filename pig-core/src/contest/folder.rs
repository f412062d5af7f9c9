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

/// The names and paths of what is in `folder`, in order and without clutter.
pub(crate) fn children(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut items: Vec<_> = fs::read_dir(folder)?
        .flatten()
        .map(|item| (item.file_name().to_string_lossy().into_owned(), item.path()))
        .filter(|(name, _)| !name.starts_with(['.', '~']) && !CLUTTER.contains(&name.as_str()))
        .collect();
    items.sort();
    Ok(items)
}
