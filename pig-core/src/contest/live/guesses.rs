//! Guessing an entry's answers from its earlier ones. A wrong guess costs only time.

use crate::contest::program::Question;

/// A prime, so that every part of a key counts.
const SLOTS: u64 = 65_521;

/// Two ways to guess, of which the one that has lately done better is used.
pub(super) struct Guesses {
    /// What was last seen of the hold value in like situations. It suits an entry that counts.
    bounds: Vec<Bounds>,
    /// By how much rolls outnumber holds at each turn total. It suits one that is randomised.
    votes: [i8; 256],
    /// How much more often the bounds have been right than the votes.
    lead: i8,
}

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
        Self {
            bounds: vec![unknown; 2 * SLOTS as usize],
            votes: [0; 256],
            lead: 0,
        }
    }

    pub(super) fn is_rolling(&self, question: Question) -> bool {
        let by_bounds = self.by_bounds(question).filter(|_| self.lead >= 0);
        by_bounds.unwrap_or(self.votes[question.turn as usize % 256] >= 0)
    }

    fn by_bounds(&self, question: Question) -> Option<bool> {
        let turn = question.turn;
        let mut alike = slots(question).into_iter().map(|slot| self.bounds[slot]);
        let known = alike.find(|bounds| turn <= bounds.rolls_up_to || bounds.holds_from <= turn)?;
        Some(turn <= known.rolls_up_to)
    }

    pub(super) fn learn(&mut self, question: Question, rolls: bool) {
        let (turn, by_bounds) = (question.turn, self.by_bounds(question));
        let step = |is_up| if is_up { 1 } else { -1 };
        let votes = &mut self.votes[turn as usize % 256];
        if let Some(guess) = by_bounds.filter(|&guess| guess != (*votes >= 0)) {
            self.lead = self.lead.saturating_add(step(guess == rolls));
        }
        *votes = votes.saturating_add(step(rolls));
        // The latest answer overrules any that contradict it.
        for slot in slots(question) {
            let bounds = &mut self.bounds[slot];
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

/// For both scores and the count of held turns, and then without the opponent's score.
fn slots(question: Question) -> [usize; 2] {
    let own = u64::from(question.banked) * 251 + u64::from(question.score);
    let both = own * 10_007 + u64::from(question.opponent);
    [both % SLOTS, SLOTS + own % SLOTS].map(|slot| slot as usize)
}
