//! The entries of a contest.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::sheet::{Heading, NOTE, Row, Sheet};
use crate::external::Loader;
use crate::limits::ROSTER_BYTES;
use crate::{Result, StrategySpec};

const NAME: Heading = Heading(&["name"]);
const STRATEGY: Heading = Heading(&["strategy"]);
const HEADER: &str = "start the file with the line name,strategy";

/// A CSV file with the columns `name` and `strategy`, in any order and among any others.
///
/// Reading a roster opens no table and starts no program. That takes a [`Loader`].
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
    /// Reads the roster at `path`. [`Loader::roster`] also tells of an encoding that it guessed.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, lacks a column or has no entries, or if a name is used twice.
    /// A missing name or a bad strategy is no error here, since it fails only its own entry.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Loader::new().roster(path)
    }

    pub(crate) fn from_entries(
        directory: impl Into<PathBuf>,
        entries: impl IntoIterator<Item = (String, Result<StrategySpec>)>,
    ) -> Self {
        let entry = |(name, strategy)| Entry { name, strategy };
        Self {
            directory: directory.into(),
            entries: entries.into_iter().map(entry).collect(),
        }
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
    /// The name as it was typed, with any control codes still in it. A row without one is called
    /// after its line, as in `(line 3)`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The strategy that the row names.
    ///
    /// # Errors
    ///
    /// If its cell does not name one, or the row has no name.
    pub fn strategy(&self) -> Result<StrategySpec> {
        self.strategy.clone()
    }
}

impl Loader {
    /// Reads a roster as [`Roster::read`] does, with a note if its encoding had to be guessed.
    ///
    /// # Errors
    ///
    /// As for [`Roster::read`].
    pub fn roster(&self, path: impl AsRef<Path>) -> Result<Roster> {
        let path = self.directory.join(path);
        let sheet = self.sheet(&path, ROSTER_BYTES)?;
        let entries = read_entries(&sheet).map_err(|problem| sheet.refusal(&problem))?;
        let parent = path
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty());
        Ok(Roster::from_entries(
            parent.unwrap_or(Path::new(".")),
            entries,
        ))
    }
}

fn read_entries(sheet: &Sheet) -> Result<Vec<(String, Result<StrategySpec>)>, String> {
    let header = sheet.headed(&[&[NAME], &[STRATEGY]]);
    let header = header.ok_or_else(|| format!("no header was found; {HEADER}"))?;
    let (name, strategy) = (
        header.require(NAME, HEADER)?,
        header.require(STRATEGY, HEADER)?,
    );
    let mut lines = HashMap::new();
    let mut entries = Vec::new();
    let mut nameless = None;
    let mut rows = header.rows();
    while let Some(row) = rows.next_row()? {
        if header.is_repeated(row, [name, strategy]) {
            continue;
        }
        // Names that differ only in case or spacing could not be told apart in a ranking.
        let words = row.cell(name).split_whitespace().map(str::to_lowercase);
        let (words, line): (Vec<_>, _) = (words.collect(), row.place().line);
        let (name, strategy) = if words.is_empty() {
            let problem = row.complaint(name, "needs a name");
            nameless.get_or_insert_with(|| problem.clone());
            (format!("(line {line})"), Err(problem))
        } else if let Some(line) = lines.insert(words, line) {
            let problem = format!("is the same name as on line {line}; give each entry its own");
            return Err(row.complaint(name, &problem));
        } else {
            let spec = parse_strategy(row, strategy, header.row().width(), header.separator());
            (row.cell(name).to_owned(), spec)
        };
        let hint = if row.filled().count() == 1 { NOTE } else { "" };
        entries.push((
            name,
            strategy.map_err(|problem| sheet.refusal(&(problem + hint))),
        ));
    }
    if lines.is_empty() {
        let problem = "it has no entries; add a row with a name and a strategy for each";
        return Err(nameless.unwrap_or_else(|| problem.to_owned()));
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
