//! Text and tables, before a format is chosen. Everything in them is plain text, which each
//! format escapes in its own way.

use std::fmt;

use pig_core::study::Figure;
use pig_support::text::grouped;

use super::words::{self, percent};

/// An answer for people to read.
#[derive(Debug, Default)]
pub struct Document(Vec<Block>);

#[derive(Debug)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    Table(Table),
    /// Names, each with a text that is too long for a column.
    Terms(Vec<(String, String)>),
}

impl Document {
    pub fn heading(&mut self, text: impl Into<String>) {
        self.0.push(Block::Heading(text.into()));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.0.push(Block::Paragraph(text.into()));
    }

    pub fn table(&mut self, table: Table) {
        self.0.push(Block::Table(table));
    }

    pub fn terms(&mut self, terms: impl IntoIterator<Item = (String, String)>) {
        self.0.push(Block::Terms(terms.into_iter().collect()));
    }

    pub fn blocks(&self) -> &[Block] {
        &self.0
    }
}

#[derive(Debug)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            header: header.into_iter().map(Into::into).collect(),
            rows: Vec::new(),
        }
    }

    pub fn row(&mut self, cells: impl Into<Vec<Cell>>) {
        self.rows.push(cells.into());
    }

    /// Adds a last column, whose cells follow from their rows.
    pub fn add_column(&mut self, heading: &str, cell: impl Fn(&[Cell]) -> Cell) {
        for row in &mut self.rows {
            row.resize(self.header.len(), Cell::Empty);
            row.push(cell(row));
        }
        self.header.push(heading.to_owned());
    }

    /// For each column, whether it holds numbers, which line up on the right.
    pub fn numeric_columns(&self) -> Vec<bool> {
        let is_text = |cell: Option<&Cell>| matches!(cell, Some(Cell::Text(_)));
        (0..self.header.len())
            .map(|column| !self.rows.iter().any(|row| is_text(row.get(column))))
            .collect()
    }
}

/// One value. It is rounded for people, and written in full in CSV.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    /// Numbers already written out, such as a range, which line up as numbers do.
    Span(String),
    Count(u64),
    Number(f64),
    Rate(f64),
    /// A number or a rate that needs more decimals.
    Small(f64),
    SmallRate(f64),
    /// A rate with its interval, if it has one.
    Measured(Figure),
}

impl Cell {
    pub fn text(text: impl fmt::Display) -> Self {
        Self::Text(text.to_string())
    }

    /// A figure as three CSV columns: the value and the two ends of its interval.
    pub fn with_interval(figure: Figure) -> [Self; 3] {
        let [low, high] = figure
            .ci95
            .map_or([Self::Empty, Self::Empty], |ends| ends.map(Self::Number));
        [Self::Number(figure.value), low, high]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) | Self::Span(text) => f.write_str(text),
            Self::Count(count) => f.write_str(&grouped(*count)),
            Self::Number(number) => write!(f, "{number:.2}"),
            Self::Rate(rate) => f.write_str(&percent(*rate)),
            Self::Small(number) => write!(f, "{number:.4}"),
            Self::SmallRate(rate) => write!(f, "{:.4}%", 100.0 * rate),
            Self::Measured(figure) => f.write_str(&words::rate(*figure)),
        }
    }
}
