//! Turns random words into codes: the very rolls of [`Dice`](crate::Dice), several at a lookup.

use super::codes::{Codes, END};
use crate::Rules;
use crate::dice::{Mapping, RowFinder, next_digit};

/// The longest list of groups. A longer one would not stay in a near cache.
const MAX_GROUPS: usize = 1 << 14;

/// The codes of up to four rolls in a row. It is written whole, however many of them count.
type Group = [u8; 4];

pub(super) struct Decoder {
    pub(super) codes: Codes,
    mapping: Mapping,
    rolls_per_word: usize,
    lookup: Lookup,
}

enum Lookup {
    /// The group for each way in which `rolls` rolls can fall, read as the digits of a number.
    Groups { groups: Vec<Group>, rolls: usize },
    /// For a table with too many parts to list: the code of each row.
    Rows { rows: RowFinder, codes: Vec<u8> },
}

impl Decoder {
    /// A gain counts for no more than `most` points. `None` if there are too few codes.
    pub(super) fn new(rules: &Rules, most: u32) -> Option<Self> {
        let mut codes = Codes::new(rules.goal());
        let code = |outcome: &Option<_>| outcome.map_or(Some(END), |o| codes.assign(o, most));
        let by_row: Vec<u8> = rules.outcomes().iter().map(code).collect::<Option<_>>()?;

        let mapping = Mapping::for_rules(rules);
        let rolls_per_word = (mapping.faces_per_word() / rules.dice()) as usize;
        let suits = |&rolls: &usize| {
            let groups = rules.parts().saturating_pow(rolls as u32);
            rolls_per_word.is_multiple_of(rolls) && groups <= MAX_GROUPS as u64
        };
        let lookup = match [4, 2, 1].into_iter().find(suits) {
            Some(rolls) => {
                let by_part = (0..rules.parts()).map(|part| by_row[rules.index_at(part)]);
                let groups = groups(&by_part.collect::<Vec<_>>(), rolls);
                Lookup::Groups { groups, rolls }
            }
            None => Lookup::Rows {
                rows: RowFinder::new(rules),
                codes: by_row,
            },
        };
        Some(Self {
            codes,
            mapping,
            rolls_per_word,
            lookup,
        })
    }

    pub(super) fn rolls_per_word(&self) -> usize {
        self.rolls_per_word
    }

    /// Writes the codes of `words`, and returns their number. `tape` needs three bytes to spare.
    #[inline(always)]
    pub(super) fn decode(&self, words: &[[u8; 8]], tape: &mut [u8]) -> usize {
        match &self.lookup {
            Lookup::Groups { groups, rolls } => {
                let groups = &groups[..];
                let (base, group) = (groups.len() as u64, |digit| groups[digit as usize]);
                // Naming the numbers of six-sided dice and of a coin lets the compiler unroll their loops.
                match (self.rolls_per_word, *rolls, base) {
                    (20, 4, 1296) => self.write(words, tape, [20, 4], 1296, group),
                    (10, 2, 1296) => self.write(words, tape, [10, 2], 1296, group),
                    (56, 4, 16) => self.write(words, tape, [56, 4], 16, group),
                    (all, rolls, _) => self.write(words, tape, [all, rolls], base, group),
                }
            }
            Lookup::Rows { rows, codes } => {
                let group = |part| [codes[rows.row(part)]; 4];
                self.write(
                    words,
                    tape,
                    [self.rolls_per_word, 1],
                    self.mapping.sides(),
                    group,
                )
            }
        }
    }

    #[inline(always)]
    fn write(
        &self,
        words: &[[u8; 8]],
        mut tape: &mut [u8],
        [rolls_per_word, rolls_per_group]: [usize; 2],
        base: u64,
        group: impl Fn(u64) -> Group,
    ) -> usize {
        let (mapping, length) = (self.mapping, tape.len());
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        for mut word in words {
            let Some(room) = tape.get_mut(..rolls_per_word + 3) else {
                break;
            };
            for at in (0..rolls_per_word).step_by(rolls_per_group) {
                room[at..at + 4].copy_from_slice(&group(next_digit(&mut word, base)));
            }
            if mapping.accepts_rest(word) {
                tape = &mut tape[rolls_per_word..];
            } else {
                std::hint::cold_path();
            }
        }
        length - tape.len()
    }
}

/// Every run of `rolls` codes, with the last roll changing fastest.
fn groups(codes: &[u8], rolls: usize) -> Vec<Group> {
    (0..rolls).fold(vec![Group::default()], |shorter, place| {
        let extend = |mut group: Group| {
            codes.iter().map(move |&code| {
                group[place] = code;
                group
            })
        };
        shorter.into_iter().flat_map(extend).collect()
    })
}
