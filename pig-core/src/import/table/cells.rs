//! A grid of hold values that is written a cell to a row.

use super::holds::{Holds, Layout};
use super::label::Label;
use crate::import::sheet::Header;
use crate::limits::GOAL;

pub(super) fn read(header: &Header<'_>, columns: [usize; 3]) -> Result<Holds, String> {
    let [score, opponent, hold] = columns;
    let mut holds = Holds::new(Layout::Cells);
    let width = header.row().width();
    header.rows().each(|row| {
        if header.is_repeated(row, [score, opponent]) {
            return Ok(());
        }
        row.check_width(width)?;
        let (own, other) = (Label::read(row, score)?, Label::read(row, opponent)?);
        // No game reaches such a band, and leaving it out bounds the memory.
        if own.start.max(other.start) > GOAL {
            return Ok(());
        }
        let side = holds.side.add(&own, row, score)?.0.index;
        let top = holds.top.add(&other, row, opponent)?.0.index;
        if row.cell(hold).is_empty() {
            return Ok(());
        }
        let value = row.whole_number(hold)?;
        if holds.set(side, top, value).is_some_and(|was| was != value) {
            let problem = "contradicts an earlier row with the same score and opponent; keep one \
                           of them, or if another column is the turn total, name it `turn`";
            return Err(row.complaint(hold, problem));
        }
        Ok(())
    })?;
    holds.checked()
}
