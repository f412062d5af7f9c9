//! The entries of a contest.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::sheet::{Columns, Row, Sheet, refusal};
use crate::limits::ROSTER_BYTES;
use crate::{Result, StrategySpec};

/// A CSV file with the columns `name` and `strategy`, in any order and among any others.
///
/// Reading a roster opens no table and starts no program. That takes a [`Loader`](super::Loader).
///
/// ```no_run
/// use pig_core::Rules;
/// use pig_core::external::{Loader, Roster};
///
/// let roster = Roster::read("contest/roster.csv")?;
/// let loader = Loader::new().with_directory(roster.directory());
/// for entry in roster.entries() {
///     match entry.strategy().and_then(|spec| loader.load(&spec, &Rules::default())) {
///         Ok(_) => println!("{} plays", entry.name()),
///         Err(error) => println!("{} failed: {error}", entry.name()),
///     }
/// }
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roster {
    directory: PathBuf,
    entries: Vec<Entry>,
}

/// One row of a [`Roster`].
#[derive(Clone, Debug)]
pub struct Entry {
    name: String,
    strategy: Result<StrategySpec>,
}

impl Roster {
    /// Reads the roster at `path`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, lacks a column or has no entries, or if a name is missing or
    /// used twice. A bad strategy is no error here, since it fails only its own entry.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let entries = read_entries(path).map_err(|problem| refusal(path, &problem))?;
        let parent = path
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty());
        Ok(Self {
            directory: parent.unwrap_or(Path::new(".")).to_owned(),
            entries,
        })
    }

    /// The entries, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The roster's folder, which its paths are relative to and its programs run from.
    pub fn directory(&self) -> &Path {
        &self.directory
    }
}

impl Entry {
    /// The name as it was typed, with any control codes still in it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The strategy that the row names.
    ///
    /// # Errors
    ///
    /// If its cell does not name one.
    pub fn strategy(&self) -> Result<StrategySpec> {
        self.strategy.clone()
    }
}

fn read_entries(path: &Path) -> Result<Vec<Entry>, String> {
    let sheet = Sheet::read(path, ROSTER_BYTES)?;
    let Columns {
        places: [name, strategy],
        header,
        mut rows,
    } = sheet
        .columns(["name", "strategy"])?
        .ok_or("no header was found; start the file with the line name,strategy")?;
    let separator = rows.separator();
    let mut lines = HashMap::new();
    let mut entries = Vec::new();
    while let Some(row) = rows.next_row()? {
        if [name, strategy]
            .iter()
            .all(|&column| row.cell(column) == header.cell(column))
        {
            continue;
        }
        // Names that differ only in case or spacing could not be told apart in a ranking.
        let words: Vec<_> = row
            .cell(name)
            .split_whitespace()
            .map(str::to_lowercase)
            .collect();
        if words.is_empty() {
            return Err(row.complaint(name, "needs a name"));
        }
        if let Some(line) = lines.insert(words, row.place().line) {
            let problem = format!("is the same name as on line {line}; give each entry its own");
            return Err(row.complaint(name, &problem));
        }
        let strategy = parse_strategy(row, strategy, header.width(), separator);
        let strategy = strategy.map_err(|problem| refusal(path, &problem));
        entries.push(Entry {
            name: row.cell(name).to_owned(),
            strategy,
        });
    }
    if entries.is_empty() {
        return Err("it has no entries; add a row with a name and a strategy for each".to_owned());
    }
    Ok(entries)
}

fn parse_strategy(
    row: &Row,
    column: usize,
    width: usize,
    separator: char,
) -> Result<StrategySpec, String> {
    // In the last column, `watch:24,21,7` typed without quotes can mean only one thing.
    let text = if column + 1 == width && separator == ',' {
        row.rejoined(column, ",")
    } else {
        row.check_width(width)?;
        row.cell(column).to_owned()
    };
    if text.is_empty() {
        return Err(row.complaint(column, "needs a strategy, such as hold:20"));
    }
    text.parse()
        .map_err(|error| format!("{}: {error}", row.place().cell(column)))
}
