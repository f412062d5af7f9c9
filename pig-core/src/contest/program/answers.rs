//! All that a program has answered, as a strategy.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::question::Question;
use crate::plan::Odds;
use crate::{Error, Input, Progress, Result, Rules, Situation, Strategy};

#[derive(Debug)]
pub(crate) struct Answers {
    rules: Rules,
    label: String,
    by_score: Vec<AtScore>,
    /// Whether some answer differed with nothing but `banked` changed.
    reads_banked: bool,
}

/// The answers at one own score.
#[derive(Clone, Debug, Default)]
struct AtScore {
    /// Each distinct way of playing it: a bit for each of [`Question::all`], set for a roll.
    ways: Vec<FixedBitSet>,
    /// The way for each `banked` that was asked.
    by_banked: BTreeMap<u32, usize>,
}

impl Answers {
    pub(crate) fn new(rules: &Rules, label: String) -> Self {
        let by_score = vec![AtScore::default(); rules.goal() as usize];
        Self {
            rules: rules.clone(),
            label,
            by_score,
            reads_banked: false,
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Keeps the answers to [`Question::all`] for this score and count.
    pub(crate) fn insert(&mut self, score: u32, banked: u32, rolls: &[bool]) {
        let mut way = FixedBitSet::with_capacity(rolls.len());
        way.extend((0..rolls.len()).filter(|&index| rolls[index]));
        let AtScore { ways, by_banked } = &mut self.by_score[score as usize];
        let known = ways.iter().position(|known| *known == way);
        by_banked.insert(banked, known.unwrap_or(ways.len()));
        if known.is_none() {
            ways.push(way);
        }
        self.reads_banked |= ways.len() > 1;
    }

    /// Whether the program rolls, or `None` if it was not asked.
    pub(crate) fn get(&self, question: Question) -> Option<bool> {
        let at_score = self.by_score.get(question.score as usize)?;
        let way = if self.reads_banked {
            *at_score.by_banked.get(&question.banked)?
        } else {
            0
        };
        Some(at_score.ways.get(way)?[question.index(self.rules.goal())?])
    }

    /// Has `ask` insert the answers for every score and count that they lead to, from `scores` on.
    ///
    /// Each count has the scores that the one before can bank. A wipe leads back to a count of 0,
    /// so it adds none.
    pub(crate) fn fill(
        &mut self,
        mut scores: Vec<u32>,
        mut ask: impl FnMut(&mut Self, &[u32], u32) -> Result<()>,
    ) -> Result<()> {
        let goal = self.rules.goal();
        for banked in 0..goal {
            if banked == 1 {
                // One turn can bank any score. Asking them all covers any start where the count
                // does not matter, and gives the later counts something to differ from.
                ask(self, &Vec::from_iter(1..goal), banked)?;
            } else {
                ask(self, &scores, banked)?;
            }
            scores = self.scores_after(&scores, banked);
        }
        Ok(())
    }

    /// The scores short of the goal that one turn can bank from `scores`, against any opponent.
    fn scores_after(&self, scores: &[u32], banked: u32) -> Vec<u32> {
        let (odds, goal) = (Odds::new(&self.rules), self.rules.goal());
        let mut banks = vec![false; goal as usize];
        for &score in scores {
            for opponent in 0..goal {
                let mut is_reached = vec![false; (goal - score) as usize];
                odds.mark_gains(0, &mut is_reached);
                for turn in 1..goal - score {
                    if !is_reached[turn as usize] {
                        continue;
                    }
                    let question = Question {
                        score,
                        opponent,
                        turn,
                        banked,
                    };
                    let rolls = self.get(question) == Some(true);
                    banks[(score + turn) as usize] |= !rolls;
                    if rolls || odds.has_forced_rolls() {
                        odds.mark_gains(turn as usize, &mut is_reached);
                    }
                }
            }
        }
        (0..goal).filter(|&score| banks[score as usize]).collect()
    }

    fn check_rules(&self, rules: &Rules) -> Result<()> {
        // A question gives the goal and not the dice, which only decide what `banked` can be.
        if *rules == self.rules || (rules.goal() == self.rules.goal() && !self.reads_banked) {
            return Ok(());
        }
        Err(Error::invalid(
            Input::Rules,
            format!(
                "{} was asked about {}, not {rules}; play by those rules, or load it again for these",
                self.label, self.rules
            ),
        ))
    }
}

impl Strategy for Answers {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        self.check_rules(situation.rules())?;
        if situation.turn() == 0 || situation.turn() >= situation.needed() {
            return Ok(situation.turn() < situation.needed());
        }
        // Reading `banked` would cost exact answers a layer for each count.
        let banked = if self.reads_banked {
            situation.banked()
        } else {
            0
        };
        let question = Question::new(situation, banked);
        self.get(question).ok_or_else(|| {
            let label = &self.label;
            Error::player(format!(
                "{label} was not asked about {question}, which its own play never leads to; load it again with this game's start"
            ))
        })
    }

    fn prepare_for(&self, rules: &Rules, _: usize, _: &Progress) -> Result<()> {
        self.check_rules(rules)
    }

    fn label(&self) -> Option<String> {
        Some(self.label.clone())
    }
}
