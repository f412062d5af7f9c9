//! A list with a row for each situation, as `solve --out` or a learning agent writes it.

use fixedbitset::FixedBitSet;

use crate::Situation;
use crate::external::action;
use crate::external::sheet::Columns;
use crate::limits::LISTED_GOAL;

pub(super) const COLUMNS: [&str; 4] = ["score", "opponent", "turn", "action"];

const SIDE: usize = LISTED_GOAL as usize;

/// A bit for each situation, at its [`index`].
#[derive(Debug)]
pub(super) struct List {
    covered: FixedBitSet,
    rolls: FixedBitSet,
}

impl List {
    pub(super) fn read(columns: Columns<'_, 4>) -> Result<Self, String> {
        let Columns {
            places: [score, opponent, turn, choice],
            header,
            mut rows,
        } = columns;
        let empty = FixedBitSet::with_capacity(SIDE.pow(3));
        let mut list = Self {
            covered: empty.clone(),
            rolls: empty,
        };
        let width = header.width();
        while let Some(row) = rows.next_row()? {
            // Files that were joined repeat their header.
            if row.cell(choice) == header.cell(choice) {
                continue;
            }
            row.check_width(width)?;
            let index = index(
                row.whole_number(score)?,
                row.whole_number(opponent)?,
                row.whole_number(turn)?,
            );
            let rolls = action(row.cell(choice).as_bytes())
                .ok_or_else(|| row.complaint(choice, "must be roll or hold"))?;
            let Some(index) = index else { continue };
            if list.covered.put(index) && list.rolls[index] != rolls {
                let problem = "contradicts an earlier row with the same score, opponent and turn; keep one of them";
                return Err(row.complaint(choice, problem));
            }
            list.rolls.set(index, rolls);
        }
        Ok(list)
    }

    pub(super) fn is_rolling(&self, situation: &Situation) -> Option<bool> {
        let index = index(situation.score(), situation.opponent(), situation.turn())?;
        self.covered[index].then(|| self.rolls[index])
    }
}

/// `None` for a situation that no goal within the limit has.
fn index(score: u32, opponent: u32, turn: u32) -> Option<usize> {
    let digits = [score, opponent, turn].map(|points| points as usize);
    digits.into_iter().try_fold(0, |index, digit| {
        (digit < SIDE).then(|| index * SIDE + digit)
    })
}
