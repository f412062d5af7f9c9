//! Finds a strategy's plan for one turn, by asking it.

use crate::game::Probe;
use crate::plan::{Choice, Odds, Plan, Plans, Walk};
use crate::player::valid_chance;
use crate::{Error, Result, Situation, Strategy};

/// Asks a strategy about one turn after another, reusing its lists.
#[derive(Default)]
pub(crate) struct PlanFinder {
    /// The course of the last turn.
    pub(crate) walk: Walk,
    probe: Probe,
    choices: Vec<Choice>,
    pattern: Vec<bool>,
}

impl PlanFinder {
    /// The plan that `strategy` follows in the turn that begins at `start`.
    pub(crate) fn plan(
        &mut self,
        strategy: &dyn Strategy,
        start: Situation,
        plans: &mut Plans,
    ) -> Result<Plan> {
        let needed = start.needed() as usize;
        self.follow(strategy, start, plans.odds())?;
        let is_plain = |choice: &Choice| choice.rolls == 0 && matches!(choice.chance(), 0.0 | 1.0);
        if !self.choices.iter().all(is_plain) {
            self.choices.sort_unstable();
            return plans.listed(&self.choices, needed);
        }

        // A total that cannot arise repeats the answer before it, which keeps a hold value whole.
        self.pattern.clear();
        let mut is_rolling = true;
        for choice in &self.choices {
            self.pattern.resize(choice.total as usize, is_rolling);
            is_rolling = choice.chance() > 0.0;
        }
        if is_rolling {
            self.pattern.resize(needed, true);
        }
        plans.pattern(&self.pattern, needed)
    }

    /// Asks about each choice of the turn: once for each total, unless the rolls turn out to matter.
    pub(crate) fn follow(
        &mut self,
        strategy: &dyn Strategy,
        start: Situation,
        odds: &Odds,
    ) -> Result<()> {
        (self.probe.opponent, self.probe.opponents, self.probe.rolls) = Default::default();
        for counts_rolls in [false, true] {
            self.choices.clear();
            let start = start.with_probe(&self.probe);
            self.walk.run(
                odds,
                start.needed() as usize,
                counts_rolls,
                |total, rolls| {
                    let situation = start.with_turn(total as u32).with_rolls(rolls);
                    let chance = valid_chance(strategy.chance_of_rolling(&situation)?, &situation)?;
                    self.choices.push(Choice::new(
                        total,
                        if counts_rolls { rolls } else { 0 },
                        chance,
                    ));
                    Ok::<_, Error>(chance)
                },
            )?;
            if !self.read_rolls() {
                break;
            }
        }
        Ok(())
    }

    /// Whether the last turn depended on the opponent's score.
    pub(crate) fn read_opponent(&mut self) -> bool {
        *self.probe.opponent.get_mut()
    }

    /// Whether the last turn depended on more of the opponents than their highest score.
    pub(crate) fn read_opponents(&mut self) -> bool {
        *self.probe.opponents.get_mut()
    }

    /// Whether the last turn depended on the number of rolls.
    pub(crate) fn read_rolls(&mut self) -> bool {
        *self.probe.rolls.get_mut()
    }

    /// Whether any turn so far depended on the number of banked turns.
    pub(crate) fn read_banked(&mut self) -> bool {
        *self.probe.banked.get_mut()
    }
}
