//! What is legal in a formula, and almost surely not what was meant.

use super::tree::{Condition, Whole};
use crate::{Rules, Situation};

/// Scores are tried in this many steps at most.
const STEPS: u32 = 100;

/// A `/` between whole numbers, which drops the remainder.
#[derive(Debug)]
pub(super) struct Division {
    /// As it was typed.
    pub(super) text: String,
    pub(super) sides: [Whole; 2],
}

pub(super) fn notes(condition: &Condition, divisions: &[Division], rules: &Rules) -> Vec<String> {
    let mut notes: Vec<_> = divisions.iter().filter_map(|it| it.note(rules)).collect();
    let holds = |situation: Situation| matches!(condition.holds(&situation), Ok(false));
    if notes.is_empty() && samples(rules, |_| 1).all(holds) {
        notes.push(
            "it holds after the first roll at low turn totals, whatever the scores; a formula \
             says when to roll, as in turn < 20, and not when to hold"
                .to_owned(),
        );
    }
    notes
}

impl Division {
    /// For one that loses the same fraction everywhere, or all of its value.
    fn note(&self, rules: &Rules) -> Option<String> {
        let all = samples(rules, |_| 1).chain(samples(rules, |needed| needed - 1));
        let sides = |at: Situation| {
            Some([
                self.sides[0].value(&at).ok()?,
                self.sides[1].value(&at).ok()?,
            ])
        };
        let mut values = all.filter_map(sides).filter(|[_, below]| *below != 0);
        let first @ [above, below] = values.next()?;
        let (whole, text) = (above.checked_div(below)?, &self.text);
        let (mut is_constant, mut is_lost) = (true, false);
        for sides @ [above, below] in [first].into_iter().chain(values) {
            is_constant &= sides == first;
            // A share such as `(goal - score) / goal` is 1 at one end.
            let is_share = above.unsigned_abs() <= below.unsigned_abs();
            is_lost |= above != 0 && above.unsigned_abs() < below.unsigned_abs();
            if !is_constant && !is_share {
                return None;
            }
        }
        let cause = "as / between whole numbers drops the remainder";
        if !is_constant {
            let fix = "to keep it, write 1.0 * before it";
            return is_lost.then(|| format!("`{text}` is 0 until it reaches 1, {cause}; {fix}"));
        }
        // A share of the goal is meant to be whole.
        (above % below != 0 && !text.contains(char::is_alphabetic)).then(|| {
            let exact = above as f64 / below as f64;
            format!("`{text}` is {whole}, {cause}; {exact} is not")
        })
    }
}

/// Situations across all the scores, each with the turn total that `turn` gives for the points needed.
fn samples(rules: &Rules, turn: fn(u32) -> u32) -> impl Iterator<Item = Situation<'_>> {
    let goal = rules.goal();
    let scores = move || {
        (0..goal)
            .rev()
            .step_by(goal.div_ceil(STEPS) as usize)
            .chain([0])
    };
    scores().flat_map(move |score| {
        let turn = turn(goal - score).max(1);
        scores().map(move |opponent| {
            let situation = Situation::new(rules, score, opponent, turn);
            situation.with_rolls(turn).with_banked(score.min(opponent))
        })
    })
}
