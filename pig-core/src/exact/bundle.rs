//! Several playbooks as one, whose endings have a lane for each.

use std::array;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use super::lanes::{LANES, Lanes};
use super::stages::Stages;
use super::value::Value;
use crate::plan::{Endings, Layer, NO_PLAN, Plan, Playbook};

/// Playbooks that need more differ too much to gain by sharing a sweep.
const MAX_BYTES: usize = 8_000_000;

pub(super) struct Bundle {
    layers: [Layer; 1],
    endings: Endings<Lanes<LANES>>,
    max_gain: usize,
}

impl Bundle {
    /// What `books` do against `opponent`. `None` if one has several layers, or they are too unlike.
    pub(super) fn new(books: [&Playbook; LANES], opponent: &Stages) -> Option<Self> {
        if books.iter().any(|book| book.layers.len() > 1) {
            return None;
        }
        let goal = books[0].goal();
        let mut bundle = Self {
            layers: [vec![None; goal]],
            endings: Endings::with_capacity(2 * goal, 0),
            max_gain: books[0].plans.odds().max_gain(),
        };
        // The first number stands for no plan.
        bundle.endings.push(0, &[], Lanes::ZERO, Lanes::ZERO);

        let mut known =
            HashMap::with_capacity_and_hasher(4 * goal, BuildHasherDefault::<Multiply>::new());
        let (absent, mut changes) = (vec![NO_PLAN; goal], vec![0; goal]);
        for score in 0..goal {
            let rows = books.map(|book| book.layers[0][score].as_deref());
            if rows.iter().all(Option::is_none) {
                continue;
            }
            let rows = rows.map(|row| row.unwrap_or(&absent));
            let mut row = absent.clone();
            // A row at a time, which suits vectors.
            changes.fill(0);
            for row in rows {
                for (change, (plan, before)) in
                    changes[1..].iter_mut().zip(row[1..].iter().zip(row))
                {
                    *change |= plan ^ before;
                }
            }
            for theirs in &opponent.list {
                let at = theirs.score;
                if at > 0 && changes[at] == 0 && row[at - 1] != NO_PLAN {
                    row[at] = row[at - 1];
                    continue;
                }
                row[at] = match array::from_fn(|lane| rows[lane][at]) {
                    plans if plans.iter().all(|&plan| plan == NO_PLAN) => {
                        bundle.add(books, [(goal - score) as Plan; LANES])
                    }
                    plans => *known
                        .entry(Key(plans))
                        .or_insert_with(|| bundle.add(books, plans)),
                };
            }
            bundle.layers[0][score] = Some(row);
            if bundle.endings.bytes() > MAX_BYTES {
                return None;
            }
        }
        Some(bundle)
    }

    pub(super) fn stages(&self) -> Stages<'_, Lanes<LANES>> {
        Stages::from_layers(&self.layers, &self.endings, self.max_gain)
    }

    /// Adds the ending of `plans`, one from each book.
    fn add(&mut self, books: [&Playbook; LANES], plans: [Plan; LANES]) -> Plan {
        // A lane that never gets here follows one that does, which keeps the ending narrow.
        let guide = plans.iter().position(|&plan| plan != NO_PLAN).unwrap_or(0);
        let endings: [_; LANES] = array::from_fn(|lane| {
            let lane = if plans[lane] == NO_PLAN { guide } else { lane };
            books[lane].plans.ending(plans[lane])
        });
        let (lowest, end) = endings
            .iter()
            .fold((usize::MAX, 0), |(lowest, end), ending| {
                (
                    lowest.min(ending.lowest),
                    end.max(ending.lowest + ending.banks.len()),
                )
            });
        let mut banks = vec![Lanes::ZERO; end - lowest];
        for (lane, ending) in endings.iter().enumerate() {
            for (bank, &chance) in banks[ending.lowest - lowest..].iter_mut().zip(ending.banks) {
                bank.0[lane] = chance;
            }
        }
        let (bust, wipe) = (
            endings.map(|ending| ending.bust),
            endings.map(|ending| ending.wipe),
        );
        self.endings.push(lowest, &banks, Lanes(bust), Lanes(wipe))
    }
}

/// A plan from each playbook. It is hashed and compared a plan at a time, as it was just gathered.
#[derive(Eq)]
struct Key([Plan; LANES]);

impl PartialEq for Key {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a == b)
    }
}

impl Hash for Key {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&plan| hasher.write_u32(plan));
    }
}

/// The standard hasher would take a tenth of a sweep's time.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline(always)]
    fn write_u32(&mut self, number: u32) {
        self.0 = self.0.rotate_left(7) ^ u64::from(number);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        let product = u128::from(self.0) * 0x9E37_79B9_7F4A_7C15;
        (product ^ product >> 64) as u64
    }
}
