//! Both players' tables in one flat list, where a single gather finds each lane's next decisions.

use crate::plan::{Choices, NO_PLAN, Plan, Plans, Playbook};

/// Keeps the list to 128 MiB of addresses. Most of a long one is never touched.
const MOST_WORDS: usize = 1 << 25;

/// A word of a pattern starts at every `1 << STRIDE_BITS` turn totals.
pub(super) const STRIDE_BITS: u32 = 3;

/// So a word always tells of at least this many totals past the one that it is read for.
const FORESIGHT: usize = 32 - (1 << STRIDE_BITS);

/// A player's *standing* packs, from the low bits up: its score, its seat, and how many more
/// layers its table has. A *cell* is a standing followed by the opponent's score.
pub(super) struct Decisions {
    /// A hold value for each cell. Or, if `has_patterns`, a plane of cells for each stride, with
    /// a bit set for each turn total at which to roll.
    pub(super) words: Vec<u32>,
    pub(super) has_patterns: bool,
    pub(super) has_wipes: bool,
    /// A gather is the dearest step, and one in so many rolls is enough: a turn that begins
    /// between two of them cannot yet have reached a hold.
    pub(super) rolls_per_gather: usize,
    pub(super) goal: u32,
    pub(super) score_bits: u32,
    pub(super) cell_bits: u32,
    /// Each seat's standing at a score of 0.
    pub(super) starts: [u32; 2],
}

impl Decisions {
    /// `None` if the list would be too large.
    pub(super) fn new(tables: [&Playbook; 2]) -> Option<Self> {
        let (goal, odds) = (tables[0].goal(), tables[0].plans.odds());
        let score_bits = goal.next_power_of_two().ilog2();
        let standing = |seat: usize, banked: usize, score: usize| {
            let layers_left = tables[seat].layers.len() - 1 - banked;
            (layers_left << 1 | seat) << score_bits | score
        };
        let layers = tables[0].layers.len().max(tables[1].layers.len());
        let cell_bits = layers.next_power_of_two().ilog2() + 1 + 2 * score_bits;
        let choices = || tables.iter().flat_map(|table| table.plans.choices());
        if choices().any(|choices| matches!(choices, Choices::Listed(_))) {
            return None;
        }
        let has_patterns = choices().any(|choices| matches!(choices, Choices::Pattern(_)));
        let planes = if has_patterns {
            goal.div_ceil(1 << STRIDE_BITS)
        } else {
            1
        };
        let size = planes.checked_mul(1 << cell_bits)?;

        let mut words = vec![0; Some(size).filter(|&size| size <= MOST_WORDS)?];
        let mut always_rolled = FORESIGHT;
        for (seat, table) in tables.iter().enumerate() {
            for (banked, score, row) in table.rows() {
                let cells = &mut words[standing(seat, banked, score) << score_bits..];
                let plans = row.iter().enumerate().filter(|&(_, &plan)| plan != NO_PLAN);
                for (opponent, &plan) in plans {
                    let first_hold = table.plans.ending(plan).lowest;
                    if score + first_hold < goal {
                        always_rolled = always_rolled.min(first_hold - 1);
                    }
                    if has_patterns {
                        let planes = cells[opponent..].iter_mut().step_by(1 << cell_bits);
                        write_rolls(&table.plans, plan, planes);
                    } else {
                        cells[opponent] = plan;
                    }
                }
            }
        }
        Some(Self {
            words,
            has_patterns,
            has_wipes: odds.has_wipes(),
            rolls_per_gather: 1 + always_rolled / odds.most_gain(),
            goal: goal as u32,
            score_bits,
            cell_bits,
            starts: [0, 1].map(|seat| standing(seat, 0, 0) as u32),
        })
    }
}

fn write_rolls<'a>(plans: &Plans, plan: Plan, planes: impl Iterator<Item = &'a mut u32>) {
    let pattern = match &plans.choices()[plan as usize] {
        Choices::Pattern(pattern) => Some(&pattern[..]),
        _ => None,
    };
    let end = pattern.map_or(plan as usize, <[bool]>::len);
    for (word, first) in planes.zip((0..end).step_by(1 << STRIDE_BITS)) {
        let totals = first..end.min(first + 32);
        *word = match pattern {
            Some(rolls) => rolls[totals]
                .iter()
                .rfold(0, |word, &roll| word << 1 | u32::from(roll)),
            None => u32::MAX >> (32 - totals.len()),
        };
    }
}
