//! Tables as CSV.

use std::io::{self, Write};

use pig_support::text::printable;

use super::{Cell, Setting, Table};

/// Writes the table, with the setting at the end of every row. Short rows are padded.
pub fn write(out: impl Write, table: &Table, setting: &Setting) -> io::Result<()> {
    let constants = setting.values().map(|value| match value.as_str() {
        Some(text) => inert(text),
        None => value.to_string(),
    });
    let constants: Vec<_> = constants.collect();

    let mut writer = csv::Writer::from_writer(out);
    let names = table.header.iter().chain(setting.keys());
    writer
        .write_record(names.map(|name| inert(name)))
        .map_err(unwrapped)?;
    for row in &table.rows {
        let cells = (0..table.header.len()).map(|column| row.get(column).unwrap_or(&Cell::Empty));
        let fields = cells.map(field).chain(constants.iter().cloned());
        writer.write_record(fields).map_err(unwrapped)?;
    }
    writer.flush()
}

fn field(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) | Cell::Span(text) => inert(text),
        Cell::Count(count) => count.to_string(),
        Cell::Number(n) | Cell::Rate(n) | Cell::Small(n) | Cell::SmallRate(n) => format!("{n:?}"),
        Cell::Measured(figure) => format!("{:?}", figure.value),
    }
}

/// Text that a spreadsheet will not run as a formula.
fn inert(text: &str) -> String {
    let text = text.lines().map(printable).collect::<Vec<_>>().join(" ");
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}

/// Keeps the kind of an I/O error, which tells a closed pipe from a failure.
fn unwrapped(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
