//! A plan for each situation at the start of a turn.

use super::{NO_PLAN, Plan, Plans};
use crate::Rules;

/// For one own score, the plan against each opponent's score.
pub(crate) type Row = Vec<Plan>;

/// For one number of banked turns, a row for each own score that can arise.
pub(crate) type Layer = Vec<Option<Row>>;

/// A strategy written out in full. Its last layer serves every higher number of banked turns.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) rules: Rules,
    pub(crate) plans: Plans,
    pub(crate) layers: Vec<Layer>,
}

impl Table {
    /// A table with no layer yet.
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            plans: Plans::new(rules),
            layers: Vec::new(),
        }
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

    /// Builds the table of a strategy that has one hold value for each pair of scores.
    ///
    /// `fill(banked, score, row)` writes them, and is called only for scores that may arise.
    pub(crate) fn from_hold_values(
        rules: &Rules,
        layers: usize,
        fill: impl Fn(usize, usize, &mut [i32]),
    ) -> Self {
        let mut table = Self::new(rules);
        let (goal, most_gain) = (table.goal(), table.plans.odds().most_gain());
        let mut arises = vec![vec![false; goal]; layers];
        arises[0][0] = true;
        let mut values = vec![0; goal];
        for banked in 0..layers {
            let mut layer: Layer = vec![None; goal];
            for score in 0..goal {
                if !arises[banked][score] {
                    continue;
                }
                fill(banked, score, &mut values);
                // Narrow numbers let the compiler use vectors for this on any x86-64.
                let needed = (goal - score) as i16;
                let holds = values.iter().map(|&v| v.clamp(1, needed.into()) as i16);
                let (low, high) = holds
                    .clone()
                    .fold((needed, 0), |(low, high), v| (low.min(v), high.max(v)));
                layer[score] = Some(holds.map(|hold| hold as Plan).collect());

                let banks = score + low as usize..goal.min(score + high as usize + most_gain);
                arises[(banked + 1).min(layers - 1)][banks].fill(true);
            }
            table.layers.push(layer);
        }
        table
    }

    /// Joins the last layers for as long as they agree, since fewer are faster to evaluate.
    pub(super) fn merge_layers(&mut self) {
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
