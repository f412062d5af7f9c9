//! Documents as GitHub-flavoured Markdown.

use std::io::{self, Write};

use pig_support::text::printable;

use super::{Block, Document, Table};

pub fn write(out: &mut impl Write, document: &Document) -> io::Result<()> {
    for (index, block) in document.blocks().iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        match block {
            Block::Heading(text) => writeln!(out, "## {}", escaped(text))?,
            Block::Paragraph(text) => writeln!(out, "{}", paragraph(text))?,
            Block::Table(rows) => table(rows).try_for_each(|line| writeln!(out, "{line}"))?,
            Block::Terms(terms) => {
                for (name, text) in terms {
                    let lines: Vec<_> = text.lines().map(|line| escaped(line.trim())).collect();
                    writeln!(out, "- **{}**: {}", escaped(name), lines.join(" "))?;
                }
            }
        }
    }
    Ok(())
}

/// The lines of a table.
pub fn table(table: &Table) -> impl Iterator<Item = String> {
    fn line(cells: impl Iterator<Item = impl ToString>) -> String {
        let cells: Vec<_> = cells.map(|cell| escaped(&cell.to_string())).collect();
        format!("| {} |", cells.join(" | "))
    }
    let alignments = table.numeric_columns().into_iter();
    let alignments = alignments.map(|is_numeric| if is_numeric { "---:" } else { "---" });
    let rows = table.rows.iter().map(|row| line(row.iter()));
    [line(table.header.iter()), line(alignments)]
        .into_iter()
        .chain(rows)
}

/// Text that shows as itself: no emphasis, HTML, link or end of a table cell.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for letter in printable(text).chars() {
        match letter {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' => safe.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => {
                safe.extend(['\\', letter])
            }
            _ => safe.push(letter),
        }
    }
    safe.replace("://", "\\://").replace("www.", "www\\.")
}

/// A paragraph may open with a name, and a name such as `1. Pig` or `- Pig` would start a list.
fn paragraph(text: &str) -> String {
    let mut safe = escaped(text.trim_start());
    let after_digits = safe.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if ["- ", "+ ", ". ", ") "]
        .iter()
        .any(|marker| after_digits.starts_with(marker))
    {
        safe.insert(safe.len() - after_digits.len(), '\\');
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_name_stays_text() {
        assert_eq!(escaped("<b>x</b>"), "&lt;b&gt;x&lt;/b&gt;");
        assert_eq!(escaped("a || *b*"), r"a \|\| \*b\*");
        assert_eq!(escaped("[a](http://b)"), r"\[a\](http\://b)");
        assert_eq!(paragraph("1. Pig wins"), r"1\. Pig wins");
        assert_eq!(paragraph("- Pig wins"), r"\- Pig wins");
        assert_eq!(paragraph("1.5 turns"), "1.5 turns");
    }
}
