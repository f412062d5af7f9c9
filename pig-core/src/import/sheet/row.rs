//! One row of a sheet, and its cells as text or numbers.

use csv::StringRecord;

use crate::text::excerpt;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub(super) record: StringRecord,
    pub(super) place: Place,
}

/// Where a row is, counting from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    pub(crate) line: usize,
    /// The row's number in a spreadsheet, which falls behind once a cell has had two lines.
    pub(super) row: usize,
}

impl Place {
    /// Names a cell both for a text editor and for a spreadsheet.
    pub(crate) fn cell(self, column: usize) -> String {
        format!("line {}, cell {}{}", self.line, letters(column), self.row)
    }
}

impl Row {
    pub(crate) fn place(&self) -> Place {
        self.place
    }

    /// A cell without the spaces and quotes around it. Cells past the end are empty.
    pub(crate) fn cell(&self, column: usize) -> &str {
        clean(self.record.get(column).unwrap_or(""))
    }

    /// The columns that have something in them.
    pub(crate) fn filled(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.record.len()).filter(|&column| !self.cell(column).is_empty())
    }

    /// The first column that has something in it.
    pub(crate) fn start(&self) -> usize {
        self.filled().next().unwrap_or(0)
    }

    /// All its cells that have something in them, as one text.
    pub(crate) fn text(&self) -> String {
        let cells: Vec<_> = self.filled().map(|column| self.cell(column)).collect();
        cells.join(", ")
    }

    /// The number of columns up to the last that has something in it.
    pub(crate) fn width(&self) -> usize {
        self.filled().next_back().map_or(0, |last| last + 1)
    }

    /// The cells from `column` on, as they were before `separator` split them.
    pub(crate) fn rejoined(&self, column: usize, separator: &str) -> String {
        let cells: Vec<_> = self.record.iter().take(self.width()).skip(column).collect();
        clean(&cells.join(separator)).to_owned()
    }

    /// A cell without the apostrophe, or the ="20", with which a spreadsheet keeps a number as text.
    pub(crate) fn numeral(&self, column: usize) -> &str {
        clean(self.cell(column).trim_start_matches(['\'', '=']))
    }

    /// A cell as a number, with a decimal point or a decimal comma.
    pub(crate) fn number(&self, column: usize) -> Option<f64> {
        let text = self.numeral(column);
        let number = text
            .parse()
            .or_else(|_| text.replace(',', ".").replace('−', "-").parse());
        number.ok().filter(|number: &f64| !number.is_nan())
    }

    /// How many cells are numbers.
    pub(crate) fn numbers(&self) -> usize {
        self.filled()
            .filter_map(|column| self.number(column))
            .count()
    }

    pub(crate) fn is_mostly_numbers(&self) -> bool {
        2 * self.numbers() > self.filled().count()
    }

    pub(crate) fn whole_number(&self, column: usize) -> Result<u32, String> {
        whole_number(self.numeral(column)).map_err(|problem| self.complaint(column, &problem))
    }

    pub(super) fn starts_with_word(&self) -> bool {
        let first = self.start();
        self.number(first).is_none() && self.cell(first).contains(char::is_alphabetic)
    }

    /// The message for a number whose `mark` could be the decimal one or that of thousands.
    pub(crate) fn two_readings(&self, column: usize, mark: char) -> String {
        let text = self.numeral(column);
        let whole = text.replace(mark, "");
        self.complaint(
            column,
            &format!("could mean {whole} or {text}0; write one of those"),
        )
    }

    /// Refuses a row that is wider than its header, since its cells may have shifted.
    pub(crate) fn check_width(&self, width: usize) -> Result<(), String> {
        let stray = (width..self.record.len()).find(|&column| !self.cell(column).is_empty());
        stray.map_or(Ok(()), |column| Err(self.unheaded(column)))
    }

    /// The message for a cell that has nothing above it.
    pub(crate) fn unheaded(&self, column: usize) -> String {
        self.complaint(
            column,
            "has no heading; give it one, or quote any cell with a comma in it",
        )
    }

    /// A message about one cell: its place, what it holds, and then `problem`.
    pub(crate) fn complaint(&self, column: usize, problem: &str) -> String {
        let content = match self.cell(column) {
            "" => "the empty cell".to_owned(),
            text => format!("`{}`", excerpt(text)),
        };
        format!("{}: {content} {problem}", self.place.cell(column))
    }
}

/// Reads `20`, `20.0`, `20,0` or `2e1`.
pub(crate) fn whole_number(text: &str) -> Result<u32, String> {
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    if let Some((head, "000")) = text.split_once(['.', ','])
        && matches!(head.parse(), Ok(1..=999_u32))
    {
        return Err(format!(
            "could mean {head} or {head}000; write one of those"
        ));
    }
    match text.replace(',', ".").parse::<f64>() {
        Ok(number) if f64::from(number as u32) == number => Ok(number as u32),
        _ => Err("must be a whole number from 0 up, such as 20".to_owned()),
    }
}

/// Whether `text` is a whole number with `mark` between its thousands.
pub(crate) fn is_grouped(text: &str, mark: char) -> bool {
    let is_group = |(index, group): (usize, &str)| {
        let fits = match index {
            0 => (1..=3).contains(&group.len()) && !group.starts_with('0'),
            _ => group.len() == 3,
        };
        fits && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.split(mark).enumerate().all(is_group)
}

fn clean(cell: &str) -> &str {
    // Pasted text brings zero-width spaces, and joined files a byte order mark.
    let is_blank =
        |symbol: char| symbol.is_whitespace() || "\u{200B}\u{FEFF}\u{1A}".contains(symbol);
    let cell = cell.trim_matches(is_blank);
    // The CSV reader leaves the quotes on a cell that has a space before them.
    let unquoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.map_or(cell, str::trim)
}

/// A column as a spreadsheet names it: A to Z, then AA.
fn letters(column: usize) -> String {
    let before = if column < 26 {
        String::new()
    } else {
        letters(column / 26 - 1)
    };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
