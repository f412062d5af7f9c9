//! Iterated best responses for three players as the textbook has them: the solver's plain twin, and
//! its baseline for speed. Every triple starts afresh, and every turn total is weighed.

use pig_core::{Outcome, Rules};

use super::textbook::outcomes;

/// Each round lets all three players respond once.
const MAX_ROUNDS: usize = 20;

/// The chances that a turn banks and each player then wins, from the mover on, and that it busts.
type Outlook = [f64; 4];

pub struct TextbookThree {
    goal: usize,
    outcomes: Vec<(Outcome, f64)>,
    /// Each player's chance before a turn, by the scores. Both are in playing order.
    chances: Vec<[f64; 3]>,
}

impl TextbookThree {
    pub fn solve(rules: &Rules) -> Self {
        let goal = rules.goal() as usize;
        let mut book = Self {
            goal,
            outcomes: outcomes(rules),
            chances: vec![[0.0; 3]; goal * goal * goal],
        };
        for a in (0..goal).rev() {
            for b in (0..=a).rev() {
                for c in (0..=a).rev() {
                    let turns = [[a, b, c], [b, c, a], [c, a, b]];
                    if turns.iter().all(|turn| *turn <= turns[0]) {
                        book.settle(turns);
                    }
                }
            }
        }
        book
    }

    pub fn chances(&self, [a, b, c]: [usize; 3]) -> [f64; 3] {
        self.chances[(a * self.goal + b) * self.goal + c]
    }

    fn settle(&mut self, turns: [[usize; 3]; 3]) {
        let mut outlooks = turns.map(|turn| self.respond(turn, 0.0));
        for _ in 0..MAX_ROUNDS {
            let before = outlooks;
            for player in 0..3 {
                let [_, _, after_bust] = before_turn(outlooks, (player + 1) % 3);
                outlooks[player] = self.respond(turns[player], after_bust);
            }
            if outlooks == before {
                break;
            }
        }
        for (player, [a, b, c]) in turns.into_iter().enumerate() {
            self.chances[(a * self.goal + b) * self.goal + c] = before_turn(outlooks, player);
        }
    }

    /// The best turn for one whose chance after a bust is `after_bust`.
    fn respond(&self, [own, next, last]: [usize; 3], after_bust: f64) -> Outlook {
        let (needed, won) = (self.goal - own, [1.0, 0.0, 0.0, 0.0]);
        // At each total: after the better choice, and after a roll.
        let mut ahead = vec![[won; 2]; needed + 1];
        for total in (0..needed).rev() {
            let mut roll = [0.0; 4];
            for &(outcome, chance) in &self.outcomes {
                let after = match outcome {
                    Outcome::Gain(gain) => ahead[needed.min(total + gain as usize)][0],
                    Outcome::Again(gain) => ahead[needed.min(total + gain as usize)][1],
                    _ => [0.0, 0.0, 0.0, 1.0],
                };
                for (sum, part) in roll.iter_mut().zip(after) {
                    *sum += chance * part;
                }
            }
            let [second, third, first] = self.chances([next, last, own + total]);
            let is_rolling = roll[0] + roll[3] * after_bust > first * (1.0 + 1e-12);
            let hold = [first, second, third, 0.0];
            ahead[total] = [if is_rolling { roll } else { hold }, roll];
        }
        ahead[0][1]
    }
}

/// Each player's chance, from `mover` on, when that one is about to begin a turn.
fn before_turn(outlooks: [Outlook; 3], mover: usize) -> [f64; 3] {
    let (mut chances, mut reached) = ([0.0; 3], 1.0);
    for turn in 0..3 {
        let outlook = outlooks[(mover + turn) % 3];
        for player in 0..3 {
            chances[(turn + player) % 3] += reached * outlook[player];
        }
        reached *= outlook[3];
    }
    chances.map(|chance| chance / (1.0 - reached))
}
