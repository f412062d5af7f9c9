//! Plans for a turn, each kept once with the chances of how it ends.

use std::collections::HashMap;

use super::{Choice, Choices, Ending, Endings, Odds, Plan, Walk};
use crate::{Error, Result, Rules};

/// The memory that the plans of one strategy may take.
const MAX_BYTES: usize = 200_000_000;

/// Stands for a pair of scores that cannot arise.
pub(crate) const NO_PLAN: Plan = 0;

#[derive(Clone, Debug)]
pub(crate) struct Plans {
    odds: Odds,
    endings: Endings,
    choices: Vec<Choices>,
    /// The mean number of rolls in each plan's turn.
    rolls: Vec<f64>,
    /// The plans past the goal, by their choices and the total at which their turn must stop.
    known: HashMap<(Choices, usize), Plan>,
    choice_bytes: usize,
}

impl Plans {
    /// Starts with every hold value up to the goal.
    pub(crate) fn new(rules: &Rules) -> Result<Self> {
        let (odds, goal) = (Odds::new(rules), rules.goal() as usize);
        let max_gain = odds.max_gain();
        check_size((goal + 1) * max_gain * size_of::<f64>())?;
        let mut plans = Self {
            endings: Endings::with_capacity(goal + 1, (goal + 1) * max_gain),
            choices: (0..=goal).map(Choices::HoldAt).collect(),
            rolls: Vec::with_capacity(goal + 1),
            known: HashMap::new(),
            choice_bytes: 0,
            odds,
        };

        // Each hold value's ending follows from the one before, by rolling at one total more.
        let (mut arrivals, mut rolls) = (vec![0.0; goal + max_gain + 1], 0.0);
        arrivals[0] = 1.0;
        for hold in 0..=goal {
            plans.push(hold, &arrivals[hold..][..max_gain], rolls);
            let here = arrivals[hold];
            rolls += here;
            for (gain, chance) in plans.odds.free.iter().chain(plans.odds.forced.iter()) {
                arrivals[hold + gain] += here * chance;
            }
        }
        Ok(plans)
    }

    #[inline]
    pub(crate) fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The plan that holds at `value`, from 1 up to the total `needed` to win.
    #[inline]
    pub(crate) fn hold_at(&mut self, value: usize, needed: usize) -> Result<Plan> {
        if self.odds.has_forced_rolls() && value < needed {
            return self.find(Choices::HoldAt(value), needed);
        }
        Ok(value as Plan)
    }

    /// The plan that rolls where `rolls` says so, from total 0, and holds past its end.
    pub(crate) fn pattern(&mut self, rolls: &[bool], needed: usize) -> Result<Plan> {
        let lowest = rolls.iter().take_while(|&&roll| roll).count();
        // Only forced rolls can cross a run of holds as long as the largest gain.
        let is_forced = self.odds.has_forced_rolls();
        let reach = if is_forced {
            needed
        } else {
            self.odds.max_gain()
        };
        let mut end = lowest;
        while let Some(gap) = rolls[end..].iter().take(reach).position(|&roll| roll) {
            end += gap + 1;
        }
        if end == lowest {
            return self.hold_at(lowest, needed);
        }
        // Without them the turn stops where the pattern does, so all scores can share the plan.
        let stop = if is_forced { needed } else { end };
        self.find(Choices::Pattern(rolls[..end].into()), stop)
    }

    /// The plan that makes each of `choices`, which are in order, in a turn that wins at `needed`.
    pub(crate) fn listed(&mut self, choices: &[Choice], needed: usize) -> Result<Plan> {
        let choices = Choices::Listed(choices.into());
        let stop = if self.odds.has_forced_rolls() {
            needed
        } else {
            needed.min(choices.end() + self.odds.max_gain())
        };
        self.find(choices, stop)
    }

    fn find(&mut self, choices: Choices, stop: usize) -> Result<Plan> {
        let key = (choices, stop);
        if let Some(&plan) = self.known.get(&key) {
            return Ok(plan);
        }
        let mut walk = Walk::default();
        key.0.follow(&self.odds, stop, &mut walk);
        let lowest = walk
            .stops
            .iter()
            .position(|&chance| chance > 0.0)
            .unwrap_or(stop);
        let highest = walk
            .stops
            .iter()
            .rposition(|&chance| chance > 0.0)
            .unwrap_or(stop);
        self.choice_bytes += key.0.bytes();
        check_size(self.choice_bytes + self.endings.bytes())?;

        let plan = self.push(
            lowest,
            &walk.stops[lowest..=highest],
            walk.rolled.iter().sum(),
        );
        self.choices.push(key.0.clone());
        self.known.insert(key, plan);
        Ok(plan)
    }

    #[inline]
    fn push(&mut self, lowest: usize, banks: &[f64], rolls: f64) -> Plan {
        self.rolls.push(rolls);
        self.endings.push(
            lowest,
            banks,
            rolls * self.odds.bust,
            rolls * self.odds.wipe,
        )
    }

    #[inline]
    pub(crate) fn endings(&self) -> &Endings {
        &self.endings
    }

    #[inline]
    pub(crate) fn ending(&self, plan: Plan) -> Ending<'_> {
        self.endings.get(plan)
    }

    /// The mean points of a turn that its ending leaves out, by counting a gain only up to the goal.
    pub(crate) fn excess(&self, plan: Plan) -> f64 {
        self.rolls[plan as usize] * self.odds.excess
    }

    /// The choices of each plan, by its number.
    #[inline]
    pub(crate) fn choices(&self) -> &[Choices] {
        &self.choices
    }

    /// The chance that `plan` rolls, or `None` at a choice that it is known never to meet.
    #[inline]
    pub(crate) fn chance(&self, plan: Plan, total: usize, rolls: u32) -> Option<f64> {
        let choices = &self.choices[plan as usize];
        let is_in_reach =
            total < choices.end() + self.odds.max_gain() || self.odds.has_forced_rolls();
        choices.chance(total, rolls).filter(|_| is_in_reach)
    }
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::intractable(
            "the strategy has too many different ways to play a turn; try a lower goal",
        ));
    }
    Ok(())
}
