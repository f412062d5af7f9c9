//! Guessing an entry's answers from its earlier ones. A wrong guess costs only time.

use crate::external::program::Question;

/// A prime, so that every part of a key counts.
const SLOTS: u64 = 65_521;

/// What is known of the hold value in like situations: from the most alike to any at all.
pub(super) struct Guesses(Vec<Bounds>);

#[derive(Clone, Copy)]
struct Bounds {
    rolls_up_to: u32,
    holds_from: u32,
}

impl Guesses {
    pub(super) fn new() -> Self {
        let unknown = Bounds {
            rolls_up_to: 0,
            holds_from: u32::MAX,
        };
        Self(vec![unknown; 2 * SLOTS as usize + 1])
    }

    pub(super) fn is_rolling(&self, question: Question) -> bool {
        let turn = question.turn;
        let mut alike = slots(question).into_iter().map(|slot| self.0[slot]);
        alike
            .find(|bounds| turn <= bounds.rolls_up_to || bounds.holds_from <= turn)
            .is_none_or(|bounds| turn <= bounds.rolls_up_to)
    }

    /// The latest answer overrules any that contradict it.
    pub(super) fn learn(&mut self, question: Question, rolls: bool) {
        for slot in slots(question) {
            let (bounds, turn) = (&mut self.0[slot], question.turn);
            if rolls {
                bounds.rolls_up_to = bounds.rolls_up_to.max(turn);
                bounds.holds_from = bounds.holds_from.max(turn + 1);
            } else {
                bounds.rolls_up_to = bounds.rolls_up_to.min(turn - 1);
                bounds.holds_from = bounds.holds_from.min(turn);
            }
        }
    }
}

fn slots(question: Question) -> [usize; 3] {
    let own = u64::from(question.banked) * 251 + u64::from(question.score);
    let both = own * 10_007 + u64::from(question.opponent);
    [both % SLOTS, SLOTS + own % SLOTS, 2 * SLOTS].map(|slot| slot as usize)
}
