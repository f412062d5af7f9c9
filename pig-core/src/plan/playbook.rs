//! A plan for each situation at the start of a turn.

use super::{NO_PLAN, Plan, Plans};
use crate::{Result, Rules};

/// For one own score, the plan against each opponent's score.
pub(crate) type Row = Vec<Plan>;

/// For one number of banked turns, a row for each own score that can arise.
pub(crate) type Layer = Vec<Option<Row>>;

/// The games that a playbook is wanted for.
///
/// It is `pub` only because a hidden method of `Strategy` takes it.
#[derive(Clone, Copy, Debug)]
pub struct Games<'a> {
    pub(crate) rules: &'a Rules,
    /// The player's own score and an opponent's, which is 0 when alone.
    pub(crate) starts: &'a [[u32; 2]],
    pub(crate) players: usize,
}

impl<'a> Games<'a> {
    pub(crate) fn duels(rules: &'a Rules, starts: &'a [[u32; 2]]) -> Self {
        Self {
            rules,
            starts,
            players: 2,
        }
    }

    /// The length of a row: alone, the opponent's score is always 0.
    pub(crate) fn opponent_scores(&self) -> usize {
        match self.players {
            1 => 1,
            _ => self.rules.goal() as usize,
        }
    }
}

/// A strategy written out in full. Its last layer serves every higher number of banked turns.
///
/// It is `pub` only because a hidden method of `Strategy` returns it.
#[derive(Clone, Debug)]
pub struct Playbook {
    pub(crate) rules: Rules,
    pub(crate) plans: Plans,
    pub(crate) layers: Vec<Layer>,
    /// Whether the strategy was seen to look at the highest other score.
    pub(crate) reads_opponent: bool,
    /// Whether the strategy looked at each opponent, and so may play otherwise in a larger or
    /// smaller game.
    pub(crate) reads_opponents: bool,
    /// Where layers were joined, the only own and opponent's scores that a game may start from.
    only_from: Option<Vec<[u32; 2]>>,
}

impl Playbook {
    /// A playbook with no layer yet.
    pub(crate) fn new(rules: &Rules) -> Result<Self> {
        Ok(Self {
            rules: rules.clone(),
            plans: Plans::new(rules)?,
            layers: Vec::new(),
            reads_opponent: false,
            reads_opponents: false,
            only_from: None,
        })
    }

    /// Whether it has a plan for all that games from these own and opponent's scores can bring.
    pub(crate) fn covers(&self, start: [u32; 2]) -> bool {
        let is_allowed = self
            .only_from
            .as_ref()
            .is_none_or(|starts| starts.contains(&start));
        is_allowed && self.plan(0, start[0] as usize, start[1] as usize).is_some()
    }

    /// Whether its layers were joined, which may give it a wrong plan for a turn that only a table
    /// of three or more can bring.
    pub(crate) fn is_for_duels_only(&self) -> bool {
        self.only_from.is_some()
    }

    #[inline]
    pub(crate) fn goal(&self) -> usize {
        self.rules.goal() as usize
    }

    /// The plan for a turn, unless that turn cannot arise.
    #[inline]
    pub(crate) fn plan(&self, banked: usize, score: usize, opponent: usize) -> Option<Plan> {
        let layer = self.layers.get(banked).or(self.layers.last())?;
        let plan = *layer.get(score)?.as_ref()?.get(opponent)?;
        (plan != NO_PLAN).then_some(plan)
    }

    /// Each row with its layer and score, in an order that a player only moves forward through.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (usize, usize, &[Plan])> {
        self.layers.iter().enumerate().flat_map(|(banked, layer)| {
            let rows = layer.iter().enumerate();
            rows.filter_map(move |(score, row)| Some((banked, score, row.as_deref()?)))
        })
    }

    /// The playbook, for `games`, of a strategy with one hold value for each pair of scores.
    ///
    /// `fill(banked, score, row)` writes them, and is called only for scores that may arise. Their
    /// narrow type lets the compiler use vectors on any x86-64.
    pub(crate) fn from_hold_values(
        games: Games,
        layers: usize,
        fill: impl Fn(usize, usize, &mut [i16]),
    ) -> Result<Self> {
        let mut book = Self::new(games.rules)?;
        let (goal, odds) = (book.goal(), book.plans.odds());
        let is_forced = odds.has_forced_rolls();
        let reach = if is_forced { goal } else { odds.max_gain() };
        let mut arises = vec![vec![false; goal]; layers];
        arises[0][0] = odds.has_wipes();
        for &[own, _] in games.starts {
            arises[0][own as usize] = true;
        }
        let mut values = vec![0; games.opponent_scores()];
        for banked in 0..layers {
            let mut layer: Layer = vec![None; goal];
            for score in 0..goal {
                if !arises[banked][score] {
                    continue;
                }
                fill(banked, score, &mut values);
                let needed = (goal - score) as i16;
                let (mut low, mut high) = (needed, 0);
                for value in &mut values {
                    *value = (*value).min(needed).max(1);
                    (low, high) = (low.min(*value), high.max(*value));
                }
                let row = layer[score].insert(
                    values
                        .iter()
                        .map(|hold| hold.cast_unsigned().into())
                        .collect(),
                );
                if is_forced {
                    for run in row.chunk_by_mut(Plan::eq) {
                        run.fill(book.plans.hold_at(run[0] as usize, goal - score)?);
                    }
                }

                let banks = score + low as usize..goal.min(score + high as usize + reach);
                arises[(banked + 1).min(layers - 1)][banks].fill(true);
            }
            book.layers.push(layer);
        }
        Ok(book)
    }

    /// Joins the last layers for as long as they agree in games from `starts`, since fewer are
    /// faster to evaluate.
    pub(crate) fn merge_layers(&mut self, starts: &[[u32; 2]]) {
        self.only_from = Some(starts.to_vec());
        while let [.., earlier, last] = &mut self.layers[..]
            && agree(earlier, last)
        {
            for (kept, row) in earlier.iter_mut().zip(last) {
                match (kept, row.take()) {
                    (Some(kept), Some(row)) => {
                        for (kept, plan) in kept.iter_mut().zip(row) {
                            *kept = plan.max(*kept);
                        }
                    }
                    (kept @ None, row) => *kept = row,
                    (Some(_), None) => {}
                }
            }
            self.layers.pop();
        }
    }
}

fn agree(a: &Layer, b: &Layer) -> bool {
    let mut shared = a
        .iter()
        .zip(b)
        .filter_map(|(a, b)| Some(a.as_ref()?.iter().zip(b.as_ref()?)))
        .flatten();
    shared.all(|(&a, &b)| a == b || a == NO_PLAN || b == NO_PLAN)
}
