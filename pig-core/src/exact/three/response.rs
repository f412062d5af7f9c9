//! The best response of one player to two who keep to a known strategy.
//!
//! This is the check on the equilibrium, so it takes nothing from that solver: it works out its own
//! values, weighs every turn total, and has no tolerance for ties and no limit on its steps.

use super::{race, rotations};
use crate::exact::Coach;
use crate::exact::lanes::Lanes;
use crate::exact::value::Value;
use crate::plan::{Cube, Ending, Odds};
use crate::policy::ThreePlayerTurns;
use crate::progress::report;
use crate::{Progress, Result, Rules, Strategy};

/// The most that one of three players can add to its chance of winning by a best response, while
/// the other two keep to `strategy`. They begin with the scores in `start`, and the first moves.
///
/// It is 0 for a Nash equilibrium.
///
/// # Errors
///
/// As for [`Coach::check`], if a score has reached the goal, if the strategy reads
/// [`banked`](crate::Situation::banked) or fails at any scores from `start` up, or
/// [`Error::Cancelled`](crate::Error::Cancelled).
pub fn race_exploitability(
    strategy: &dyn Strategy,
    rules: &Rules,
    start: [u32; 3],
    progress: &Progress,
) -> Result<f64> {
    Coach::check(rules, 3)?;
    rules.check_start(&start, 3)?;
    strategy.prepare_for(rules, 3, &|_| progress(0.0))?;
    let keeping = race([strategy; 3], rules, start, [1.0, 0.0, 0.0], &|_| {
        progress(0.0)
    })?;
    let responding = respond(strategy, rules, start.map(|score| score as usize), progress)?;
    let gains = responding
        .iter()
        .zip(keeping)
        .map(|(best, kept)| best - kept);
    Ok(gains.fold(0.0, f64::max))
}

/// Each seat's chance of winning from `start`, if it alone responds.
fn respond(
    strategy: &dyn Strategy,
    rules: &Rules,
    start: [usize; 3],
    progress: &Progress,
) -> Result<[f64; 3]> {
    let (goal, lowest) = (rules.goal() as usize, start.into_iter().min().unwrap_or(0));
    let (mut others, mut turn) = (ThreePlayerTurns::new(strategy, rules)?, Turn::new(rules));
    // The responder's chance with each player to move. The mover before comes last in each index.
    let mut own_move = vec![0.0; goal];
    let mut next_move = Cube::filled(goal, 0.0);
    let mut last_move = vec![vec![0.0; goal]; goal];
    let (mut chances, mut chance) = ([0.0; 3], 0.0);
    for own in (lowest..goal).rev() {
        let done = (goal - 1 - own) as f64 / (goal - lowest) as f64;
        for next in (lowest..goal).rev() {
            report(progress, done * done)?;
            for last in (lowest..goal).rev() {
                let by_next =
                    Rival::new(others.ending([next, last, own])?, &last_move[last][next..]);
                let by_last = Rival::new(others.ending([last, own, next])?, &own_move[last..]);
                let both = by_next.then(by_last);
                chance = turn.best(next_move.row([next, last, own]), both, chance);

                let by_mover = [chance, both.value(chance), by_last.value(chance)];
                [
                    own_move[last],
                    next_move[[next, last, own]],
                    last_move[last][next],
                ] = by_mover;
                for (seat, scores) in rotations(start).into_iter().enumerate() {
                    if scores == [own, next, last] {
                        chances[seat] = by_mover[(3 - seat) % 3];
                    }
                }
            }
        }
    }
    Ok(chances)
}

/// What the turns of opponents are worth to the responder.
#[derive(Clone, Copy)]
struct Rival {
    /// The responder's chances after each change of score, times the chance of that change.
    gain: f64,
    change: f64,
    bust: f64,
}

impl Rival {
    /// `held[t]` is the responder's chance after a hold at `t`. Past its end the opponent has won.
    fn new(ending: Ending, held: &[f64]) -> Self {
        let banks = ending.banks.iter().zip(held.iter().skip(ending.lowest));
        Self {
            gain: banks.map(|(chance, value)| chance * value).sum(),
            change: ending.change,
            bust: ending.bust,
        }
    }

    /// This turn and, if it busts, the `other`.
    fn then(self, other: Self) -> Self {
        Self {
            gain: self.value(other.gain),
            change: self.change + self.bust * other.change,
            bust: self.bust * other.bust,
        }
    }

    fn value(self, after_bust: f64) -> f64 {
        self.gain + self.bust * after_bust
    }
}

/// The responder's turn. An outlook is the chance of banking and then winning, and that of banking.
struct Turn {
    odds: Odds,
    /// The outlook at each total after the better choice, and after having to roll.
    chosen: Vec<Lanes<2>>,
    rolled: Vec<Lanes<2>>,
}

impl Turn {
    fn new(rules: &Rules) -> Self {
        let odds = Odds::new(rules);
        let won = vec![Lanes::ONE; rules.goal() as usize + odds.max_gain()];
        Self {
            odds,
            chosen: won.clone(),
            rolled: won,
        }
    }

    /// The best chance of winning, by policy iteration from any `guess`. Each step after the first
    /// raises the chance, and there are only so many plans, so it ends.
    fn best(&mut self, held: &[f64], rivals: Rival, guess: f64) -> f64 {
        let mut chance = self.improve(held, rivals, guess);
        loop {
            match self.improve(held, rivals, chance) {
                better if better > chance => chance = better,
                _ => return chance,
            }
        }
    }

    /// The true chance under the plan that would be best if the chance were `assumed`.
    fn improve(&mut self, held: &[f64], rivals: Rival, assumed: f64) -> f64 {
        let busted = rivals.value(assumed);
        // Indexed by score and turn total together, so that the wins past the goal stay in place.
        let score = self.chosen.len() - self.odds.max_gain() - held.len();
        let (chosen, rolled) = (&mut self.chosen[score..], &mut self.rolled[score..]);
        for (total, &hold) in held.iter().enumerate().rev() {
            let mut roll = Lanes::ZERO;
            for (gains, ahead) in [(&self.odds.free, &*chosen), (&self.odds.forced, &*rolled)] {
                for (gain, chance) in gains.iter().rev() {
                    roll = roll.plus(chance, ahead[total + gain]);
                }
            }
            let is_rolling = roll.0[0] + (1.0 - roll.0[1]) * busted > hold;
            chosen[total] = if is_rolling { roll } else { Lanes([hold, 1.0]) };
            rolled[total] = roll;
        }
        let [gain, banks] = rolled[0].0;
        (gain + (1.0 - banks) * rivals.gain) / (banks + (1.0 - banks) * rivals.change)
    }
}
