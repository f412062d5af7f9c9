//! A distribution as a table with bars.

use super::{Cell, Table};

/// The most rows before values are grouped, and the share that a grouped table covers in detail.
const ROWS: u32 = 30;
const COVERED: f64 = 0.995;

/// The characters in the longest bar.
const LONGEST: f64 = 40.0;

/// `shares` has each value that occurs, from the lowest up, with its share.
pub fn histogram(headings: [&str; 2], shares: &[(u32, f64)]) -> Table {
    let rows = grouped(shares);
    let largest = rows.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    let mut table = Table::new([headings[0], headings[1], ""]);
    for (values, share) in rows {
        table.row([values, Cell::Rate(share), Cell::Text(bar(share / largest))]);
    }
    table
}

fn grouped(shares: &[(u32, f64)]) -> Vec<(Cell, f64)> {
    let single = |&(value, share): &(u32, f64)| (Cell::Count(value.into()), share);
    if shares.len() <= ROWS as usize {
        return shares.iter().map(single).collect();
    }
    // A turn that banks nothing is unlike any other, so 0 keeps a row of its own.
    let (zero, shares) = shares.split_at(usize::from(shares[0].0 == 0));
    let mut covered: f64 = zero.iter().map(|(_, share)| share).sum();
    let last = shares.iter().find(|(_, share)| {
        covered += share;
        covered >= COVERED
    });
    let (first, last) = (shares[0].0, last.unwrap_or(&shares[0]).0);
    let width = (last - first + 1).div_ceil(ROWS);
    let tail = (last - first) / width + 1;
    let band = |value: u32| ((value - first) / width).min(tail);

    let row = |values: &[(u32, f64)]| {
        let (band, share) = (band(values[0].0), values.iter().map(|v| v.1).sum());
        let low = first + band * width;
        let label = match width {
            _ if band == tail => format!("{low}+"),
            1 => low.to_string(),
            _ => format!("{low}-{}", low + width - 1),
        };
        (Cell::Span(label), share)
    };
    let bands = shares.chunk_by(|a, b| band(a.0) == band(b.0)).map(row);
    zero.iter().map(single).chain(bands).collect()
}

/// Drawn to the nearest half, with the two blocks that every console font has.
fn bar(fraction: f64) -> String {
    let halves = (2.0 * LONGEST * fraction).round() as usize;
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_tail_is_grouped_and_nothing_is_lost() {
        let tail = (5..2000).map(|value| (value, 0.005 * 0.99f64.powf(f64::from(value - 5))));
        let shares: Vec<_> = [(0, 0.5)].into_iter().chain(tail).collect();
        let rows = grouped(&shares);
        let labels: Vec<_> = rows.iter().map(|(label, _)| label.to_string()).collect();
        assert_eq!([&labels[0], &labels[1], &labels[30]], ["0", "5-20", "469+"]);
        assert!((rows.iter().map(|row| row.1).sum::<f64>() - 1.0).abs() < 1e-8);
    }
}
