//! All that a program has answered, as a strategy.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::question::Question;
use crate::{Error, Input, Result, Rules, Situation, Strategy};

#[derive(Debug)]
pub(in crate::external) struct Answers {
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
    pub(super) fn new(rules: &Rules, label: String) -> Self {
        let by_score = vec![AtScore::default(); rules.goal() as usize];
        Self {
            rules: rules.clone(),
            label,
            by_score,
            reads_banked: false,
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Keeps the answers to [`Question::all`] for this score and count.
    pub(super) fn insert(&mut self, score: u32, banked: u32, rolls: &[bool]) {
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
    pub(super) fn get(&self, question: Question) -> Option<bool> {
        let at_score = self.by_score.get(question.score as usize)?;
        let way = if self.reads_banked {
            *at_score.by_banked.get(&question.banked)?
        } else {
            0
        };
        Some(at_score.ways.get(way)?[question.index(self.rules.goal())?])
    }
}

impl Strategy for Answers {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        self.prepare(situation.rules())?;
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
                "{label} was not asked about {question}, which its own play never leads to; start the game from 0"
            ))
        })
    }

    fn prepare(&self, rules: &Rules) -> Result<()> {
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

    fn label(&self) -> Option<String> {
        Some(self.label.clone())
    }
}
