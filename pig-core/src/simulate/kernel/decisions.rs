//! Both players' tables in one flat list, where a single gather finds a decision for each lane.

use crate::policy::{NO_PLAN, Plan, Plans, Table};

/// Keeps the list to 32 MiB.
const MOST_WORDS: usize = 1 << 23;

/// A player's *standing* packs, from the low bits up: its score, its seat, and how many more
/// layers its table has. A *cell* is a standing followed by the opponent's score.
pub(super) struct Decisions {
    /// A hold value for each cell. Or, if `has_patterns`, a plane of cells for each 32 turn
    /// totals, with a bit set for each total at which to roll.
    pub(super) words: Vec<u32>,
    pub(super) has_patterns: bool,
    pub(super) has_wipes: bool,
    pub(super) goal: u32,
    pub(super) score_bits: u32,
    pub(super) cell_bits: u32,
    /// Each seat's standing at a score of 0.
    pub(super) starts: [u32; 2],
}

impl Decisions {
    /// `None` if the list would be too large.
    pub(super) fn new(tables: [&Table; 2]) -> Option<Self> {
        let goal = tables[0].goal();
        let score_bits = goal.next_power_of_two().ilog2();
        let standing = |seat: usize, banked: usize, score: usize| {
            let layers_left = tables[seat].layers.len() - 1 - banked;
            (layers_left << 1 | seat) << score_bits | score
        };
        let layers = tables[0].layers.len().max(tables[1].layers.len());
        let cell_bits = layers.next_power_of_two().ilog2() + 1 + 2 * score_bits;
        let has_patterns = tables.iter().any(|table| table.plans.has_patterns());
        let planes = if has_patterns { goal.div_ceil(32) } else { 1 };
        let size = planes.checked_mul(1 << cell_bits)?;

        let mut words = vec![0; Some(size).filter(|&size| size <= MOST_WORDS)?];
        for (seat, table) in tables.iter().enumerate() {
            for (banked, score, row) in table.rows() {
                let cells = &mut words[standing(seat, banked, score) << score_bits..];
                if !has_patterns {
                    cells[..goal].copy_from_slice(row);
                    continue;
                }
                for (opponent, &plan) in row.iter().enumerate().filter(|(_, p)| **p != NO_PLAN) {
                    let planes = cells[opponent..].iter_mut().step_by(1 << cell_bits);
                    write_rolls(&table.plans, plan, planes);
                }
            }
        }
        Some(Self {
            words,
            has_patterns,
            has_wipes: tables[0].plans.odds().has_wipes(),
            goal: goal as u32,
            score_bits,
            cell_bits,
            starts: [0, 1].map(|seat| standing(seat, 0, 0) as u32),
        })
    }
}

fn write_rolls<'a>(plans: &Plans, plan: Plan, planes: impl Iterator<Item = &'a mut u32>) {
    match plans.pattern(plan) {
        Some(pattern) => {
            for (word, rolls) in planes.zip(pattern.chunks(32)) {
                let bits = rolls.iter().rev();
                *word = bits.fold(0, |word, &roll| word << 1 | u32::from(roll));
            }
        }
        None => {
            for (word, first) in planes.zip((0..plan).step_by(32)) {
                *word = u32::MAX >> 32_u32.saturating_sub(plan - first);
            }
        }
    }
}
