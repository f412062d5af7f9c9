//! A list with a row for each situation, as `solve --out` or a learning agent writes it.

use super::choice::Choice;
use super::coverage::{Gap, Top, grown};
use crate::Situation;
use crate::import::sheet::Header;
use crate::limits::LISTED_GOAL;
use crate::text::counted;

#[derive(Debug)]
pub(super) struct List {
    /// The chance of rolling by score, opponent and turn, or NaN where no row gives it.
    chances: Vec<Vec<Vec<f64>>>,
    choice: Choice,
    situations: u64,
    /// The highest score of either player, and the highest score with its turn total.
    highest: Option<[u32; 2]>,
}

impl List {
    pub(super) fn read(
        header: &Header<'_>,
        columns: [usize; 3],
        choice: Choice,
    ) -> Result<Self, String> {
        let mut list = Self {
            chances: Vec::new(),
            choice,
            situations: 0,
            highest: None,
        };
        let width = header.row().width();
        header.rows().each(|row| {
            if header.is_repeated(row, [columns[0], choice.column()]) {
                return Ok(());
            }
            row.check_width(width)?;
            let [score, opponent, turn] = columns.map(|column| row.whole_number(column));
            let situation = [score?, opponent?, turn?];
            if choice.read(row)?.is_some_and(|chance| !list.add(situation, chance)) {
                let problem = "contradicts an earlier row with the same score, opponent and turn; keep one of them";
                return Err(row.complaint(choice.column(), problem));
            }
            Ok(())
        })?;
        Ok(list)
    }

    /// False if the situation already has another chance.
    fn add(&mut self, [score, opponent, turn]: [u32; 3], chance: f64) -> bool {
        let [alone, with_turn] = self.highest.get_or_insert_default();
        *alone = score.max(opponent).max(*alone);
        *with_turn = score.saturating_add(turn).max(*with_turn);
        if score.max(opponent).max(turn) >= LISTED_GOAL {
            return true;
        }
        let by_opponent = grown(&mut self.chances, score as usize, Vec::new());
        let by_turn = grown(by_opponent, opponent as usize, Vec::new());
        let known = grown(by_turn, turn as usize, f64::NAN);
        if known.is_nan() {
            *known = chance;
            self.situations += 1;
        }
        *known == chance
    }

    pub(super) fn chance_of_rolling(&self, situation: &Situation) -> Result<f64, Gap> {
        let gap = [situation.score(), situation.opponent(), situation.turn()];
        let [score, opponent, turn] = gap.map(|points| points as usize);
        let chance = || self.chances.get(score)?.get(opponent)?.get(turn).copied();
        chance().filter(|chance| !chance.is_nan()).ok_or(gap)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.situations == 0
    }

    pub(super) fn top(&self, goal: u32) -> Option<Top> {
        let [score, with_turn] = self.highest?;
        // The last scores may be out of reach, but then the turn totals still stop at the goal.
        let is_last = with_turn != goal - 1;
        Some(Top { score, is_last })
    }

    pub(super) fn reading(&self) -> String {
        let situations = counted(self.situations, "situation");
        format!(
            "a list of {situations}, each with {}",
            self.choice.reading()
        )
    }
}
