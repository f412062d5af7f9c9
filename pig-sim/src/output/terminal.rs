//! Documents as aligned plain text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use pig_support::text::printable;
use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use super::{Block, Cell, Document, Table};

const HEADING: Style = AnsiColor::Cyan.on_default().bold();
const STRONG: Style = Style::new().bold();

/// Writes the document, with its paragraphs wrapped to `width`.
pub fn write(out: &mut impl Write, document: &Document, width: usize) -> io::Result<()> {
    for (index, block) in document.blocks().iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        match block {
            Block::Heading(text) => writeln!(out, "{HEADING}{}{HEADING:#}", printable(text))?,
            Block::Paragraph(text) => paragraph(out, &printable(text), "", width)?,
            Block::Table(rows) => table(out, rows)?,
            Block::Terms(terms) => {
                for (name, text) in terms {
                    writeln!(out, "{STRONG}{}{STRONG:#}", printable(name))?;
                    for line in text.lines() {
                        paragraph(out, &printable(line), "    ", width)?;
                    }
                }
            }
        }
    }
    Ok(())
}

fn paragraph(out: &mut impl Write, text: &str, indent: &str, width: usize) -> io::Result<()> {
    let options = Options::new(width)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    writeln!(out, "{}", textwrap::fill(text, options))
}

/// Measures the rows and then writes them one by one, since a sweep can have a million.
fn table(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let shown = |row: &Vec<Cell>| -> Vec<String> {
        let text = |cell: &Cell| printable(&cell.to_string());
        row.iter().map(text).collect()
    };
    let header: Vec<_> = table.header.iter().map(|text| printable(text)).collect();
    let mut widths: Vec<_> = header.iter().map(|text| text.width()).collect();
    for row in table.rows.iter().map(shown) {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = text.width().max(*width);
        }
    }

    let numeric = table.numeric_columns();
    let line = |cells: Vec<String>| {
        let mut line = String::new();
        for ((text, width), is_numeric) in cells.iter().zip(&widths).zip(&numeric) {
            let gap = " ".repeat(width - text.width());
            line.extend(if *is_numeric {
                [&gap, text, "  "]
            } else {
                [text, &gap, "  "]
            });
        }
        line.trim_end().to_owned()
    };
    writeln!(out, "{STRONG}{}{STRONG:#}", line(header))?;
    let rules = widths.iter().map(|&width| "-".repeat(width));
    writeln!(out, "{}", line(rules.collect()))?;
    let mut rows = table.rows.iter().map(shown);
    rows.try_for_each(|row| writeln!(out, "{}", line(row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_line_up_and_paragraphs_wrap() {
        let mut table = Table::new(["Name", "Wins"]);
        table.row([Cell::text("豚豚豚"), Cell::Count(7)]);
        table.row([Cell::text("pig"), Cell::Count(12_000)]);
        let mut document = Document::default();
        document.table(table);
        document.say("and then four-turns wins");

        let mut out = Vec::new();
        write(&mut out, &document, 16).unwrap();
        let text = anstream::adapter::strip_str(str::from_utf8(&out).unwrap()).to_string();
        assert_eq!(
            text,
            "Name      Wins\n------  ------\n豚豚豚       7\npig     12,000\n\n\
             and then\nfour-turns wins\n"
        );
    }
}
