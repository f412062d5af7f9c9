//! Finds the row of an outcome table that a part belongs to, mostly without a search.

use crate::Rules;

/// With this many ranges to a row, few of them span two rows.
const RANGES_PER_ROW: u64 = 64;

/// Keeps the list in a near cache, and quick to make.
const MAX_RANGES: u64 = 1 << 13;

/// Cuts the parts into equal ranges, and knows the row of each that lies within one.
pub(crate) struct RowFinder {
    rules: Rules,
    range_bits: u32,
    rows: Vec<Option<u16>>,
}

impl RowFinder {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (parts, rows) = (rules.parts(), rules.outcomes().len() as u64);
        let ranges = (RANGES_PER_ROW * rows).min(MAX_RANGES);
        let length = parts.div_ceil(ranges).next_power_of_two();
        let only_row = |range: u64| {
            let [first, last] = [0, length - 1].map(|part| rules.index_at(range * length + part));
            (first == last).then_some(first as u16)
        };
        Self {
            rules: rules.clone(),
            range_bits: length.ilog2(),
            rows: (0..parts.div_ceil(length)).map(only_row).collect(),
        }
    }

    /// As [`Rules::index_at`].
    #[inline]
    pub(crate) fn row(&self, part: u64) -> usize {
        let row = self.rows[(part >> self.range_bits) as usize];
        row.map_or_else(|| self.rules.index_at(part), usize::from)
    }
}
