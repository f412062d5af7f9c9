//! A strategy's choices in an average game against best play, and what the wrong ones lose.

use std::collections::BTreeMap;

use super::losses::Losses;
use super::visits::turns_played;
use crate::exact::stages::Stages;
use crate::exact::{Mistake, Solution};
use crate::plan::{Plan, Plans, Playbook, Walk};
use crate::progress::report;
use crate::{Progress, Result, Situation, Strategy};

/// A mistake that a strategy makes, and how often.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedMistake {
    /// The decision.
    pub mistake: Mistake,
    /// How many times it is made in an average game against best play.
    pub per_game: f64,
}

impl GradedMistake {
    /// The win rate lost to it. Over all mistakes these add up to the shortfall from 0.5.
    pub fn loss(&self) -> f64 {
        self.per_game * self.mistake.cost
    }
}

pub(super) struct Breakdown {
    pub(super) losses: Losses,
    pub(super) mistakes: Vec<GradedMistake>,
    /// How many choices its own table makes in a game, and how many its fill does.
    choices: [f64; 2],
}

impl Breakdown {
    /// Goes through every choice of `strategy`, whose plans are in `book`, and keeps the `top` mistakes.
    pub(super) fn count(
        strategy: &dyn Strategy,
        book: &Playbook,
        solution: &Solution,
        top: usize,
        progress: &Progress,
    ) -> Result<Self> {
        let (goal, stages) = (solution.rules().goal(), Stages::new(book));
        let turns = turns_played(&stages, &Stages::new(&solution.0.book), progress)?;
        let mut by_score: BTreeMap<u32, Vec<_>> = BTreeMap::new();
        for (stage, turns) in stages.list.iter().zip(&turns) {
            let layers = by_score.entry(stage.score as u32).or_default();
            layers.push((stage, turns));
        }

        let mut breakdown = Self {
            losses: Losses::new(goal),
            mistakes: Vec::new(),
            choices: [0.0; 2],
        };
        for (score, layers) in by_score {
            report(progress, f64::from(score) / f64::from(goal))?;
            for opponent in 0..goal as usize {
                let played = layers.iter().map(|(s, n)| (s.plan(opponent), n[opponent]));
                let played: Vec<(Plan, f64)> = played.filter(|&(_, turns)| turns > 0.0).collect();
                if !played.is_empty() {
                    let choices = choices(&book.plans, &played, (goal - score) as usize);
                    breakdown.add(strategy, solution, [score, opponent as u32], &choices)?;
                }
            }
            if breakdown.mistakes.len() / 2 > top {
                breakdown.keep_worst(top);
            }
        }
        breakdown.keep_worst(top);
        Ok(breakdown)
    }

    /// Adds the `choices` that are made at one pair of scores.
    fn add(
        &mut self,
        strategy: &dyn Strategy,
        solution: &Solution,
        [score, opponent]: [u32; 2],
        choices: &[[f64; 2]],
    ) -> Result<()> {
        for ((turn, made), advice) in (1..)
            .zip(choices)
            .zip(solution.advise_turn(score, opponent)?)
        {
            let rolled = !advice.is_rolling();
            let (cost, per_game) = (advice.cost(rolled), made[usize::from(rolled)]);
            if cost > 0.0 && per_game > 0.0 {
                self.losses.add(score, opponent, rolled, per_game * cost);
                let mistake = Mistake {
                    score,
                    opponent,
                    turn,
                    rolled,
                    cost,
                };
                self.mistakes.push(GradedMistake { mistake, per_game });
            }
        }
        for (turn, [holds, rolls]) in (1..).zip(choices) {
            let situation = Situation::new(solution.rules(), score, opponent, turn);
            let Some(is_filled) = strategy.is_filled(&situation) else {
                break;
            };
            self.choices[usize::from(is_filled)] += holds + rolls;
        }
        Ok(())
    }

    fn keep_worst(&mut self, top: usize) {
        self.mistakes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        self.mistakes.truncate(top);
    }

    pub(super) fn filled_share(&self) -> f64 {
        let [own, filled] = self.choices;
        if filled > 0.0 {
            filled / (own + filled)
        } else {
            0.0
        }
    }
}

/// The holds and the rolls in an average game at each turn total from 1 to below `needed`, where
/// each plan in `played` gets so many turns a game.
fn choices(plans: &Plans, played: &[(Plan, f64)], needed: usize) -> Vec<[f64; 2]> {
    let (mut choices, mut walk) = (vec![[0.0; 2]; needed - 1], Walk::default());
    for &(plan, turns) in played {
        plans.choices()[plan as usize].follow(plans.odds(), needed, &mut walk);
        let chances = walk.stops[1..].iter().zip(&walk.chosen[1..]);
        for ([holds, rolls], (hold, roll)) in choices.iter_mut().zip(chances) {
            *holds += turns * hold;
            *rolls += turns * roll;
        }
    }
    choices
}
