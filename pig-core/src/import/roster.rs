//! The entries of a contest.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Noted;
use super::sheet::{Header, Heading, NOTE, Row, Sheet};
use crate::limits::ROSTER_BYTES;
use crate::spec::Kind;
use crate::text::excerpt;
use crate::{Result, StrategySpec};

const NAME: Heading = Heading(&["name"]);
const STRATEGY: Heading = Heading(&["strategy"]);
const HEADER: &str = "start the file with the line name,strategy";

/// A CSV file with the columns `name` and `strategy`, in any order and among any others.
///
/// [`Loader::roster`](crate::external::Loader::roster) reads one.
///
/// ```no_run
/// use pig_core::Rules;
/// use pig_core::external::Loader;
///
/// let roster = Loader::new().roster("contest/roster.csv")?;
/// let loader = Loader::new().with_roster(&roster);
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
    pub(crate) directory: PathBuf,
    pub(crate) entries: Vec<Entry>,
    pub(crate) notes: Vec<String>,
    pub(crate) skipped: Vec<(String, String)>,
    /// Whether it lists a folder of submissions, whose loose files belong to different entrants.
    pub(crate) is_folder: bool,
}

/// One row of a [`Roster`].
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) name: String,
    pub(crate) strategy: Result<StrategySpec>,
    pub(crate) notes: Vec<String>,
}

impl Roster {
    pub(crate) fn read(path: impl AsRef<Path>) -> Result<Self> {
        let sheet = Sheet::read(path.as_ref(), ROSTER_BYTES)?;
        let (entries, notes) = read_entries(&sheet).map_err(|problem| sheet.refusal(&problem))?;
        let parent = sheet.path().parent();
        let parent = parent.filter(|parent| !parent.as_os_str().is_empty());
        Ok(Self {
            directory: parent.unwrap_or(Path::new(".")).to_owned(),
            entries,
            notes: sheet.notes(notes),
            skipped: Vec::new(),
            is_folder: false,
        })
    }

    /// Each file of a folder of submissions that was left out: its name, and the reason.
    pub fn skipped(&self) -> impl Iterator<Item = (&str, &str)> {
        let skipped = self.skipped.iter();
        skipped.map(|(name, reason)| (name.as_str(), reason.as_str()))
    }

    /// The entries, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The file of each entry that has one, followed by any arguments.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let directory = Path::new(".").join(&self.directory);
        let directory = std::path::absolute(&directory).unwrap_or(directory);
        let file = |entry: &Entry| match &entry.strategy.as_ref().ok()?.0 {
            Kind::Java(text) | Kind::Python(text) => Some(directory.join(text)),
            Kind::Table(path) => Some(directory.join(path)),
            _ => None,
        };
        self.entries.iter().filter_map(file).collect()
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

    /// What is doubtful about how its row was read.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

fn read_entries(sheet: &Sheet) -> Result<Noted<Vec<Entry>>, String> {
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
        let (name, spec) = if words.is_empty() {
            let problem = row.complaint(name, "needs a name");
            nameless.get_or_insert_with(|| problem.clone());
            (format!("(line {line})"), Err(problem))
        } else if let Some(line) = lines.insert(words, line) {
            let problem = format!("is the same name as on line {line}; give each entry its own");
            return Err(row.complaint(name, &problem));
        } else {
            let spec = parse_strategy(row, strategy, &header);
            (row.cell(name).to_owned(), spec)
        };
        let hint = if row.filled().count() == 1 { NOTE } else { "" };
        entries.push(Entry {
            name,
            notes: Vec::from_iter(note_on_split(row, strategy, &header)),
            strategy: spec.map_err(|problem| sheet.refusal(&(problem + hint))),
        });
    }
    if lines.is_empty() {
        let problem = "it has no entries; add a row with a name and a strategy for each";
        return Err(nameless.unwrap_or_else(|| problem.to_owned()));
    }
    // A comma in a strategy would have sent its end into one of the ignored columns.
    let ignored = header.note_on_ignored(&[name, strategy]);
    let reading = ignored.is_some().then(|| reading(&entries));
    let notes = [reading, header.note_on_titles(), ignored];
    Ok((entries, notes.into_iter().flatten().collect()))
}

fn reading(entries: &[Entry]) -> String {
    let describe = |entry: &Entry| {
        let strategy = entry.strategy.as_ref().ok()?;
        Some(excerpt(&format!("{} plays {strategy}", entry.name)))
    };
    let all: Vec<_> = entries.iter().filter_map(describe).collect();
    format!("as it was read, {}", all.join("; "))
}

/// For a strategy that ends in a digit and has only digits in the next column, as `random:0,8` does.
fn note_on_split(row: &Row, column: usize, header: &Header<'_>) -> Option<String> {
    let (strategy, next) = (row.cell(column), row.cell(column + 1));
    let may_be_split = header.separator() == ','
        && column + 1 < header.row().width()
        && strategy.ends_with(|last: char| last.is_ascii_digit())
        && next.parse::<u16>().is_ok();
    let problem = format!("was read without the `{next}` after it; write any decimal with a point");
    may_be_split.then(|| row.complaint(column, &problem))
}

fn parse_strategy(row: &Row, column: usize, header: &Header<'_>) -> Result<StrategySpec, String> {
    let (width, separator) = (header.row().width(), header.separator());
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
