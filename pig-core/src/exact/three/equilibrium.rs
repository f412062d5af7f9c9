//! Finds an approximate equilibrium by iterated best responses.
//!
//! Seeded games with `nash` depend on every plan, so the order of the responses, their number and
//! the plans that they start from can never change. Only `+`, `*` and `/` are used, in a fixed order,
//! which gives the same bits on every machine.

use std::borrow::Cow;

use super::{mean_rounds, rotations};
use crate::exact::Advice;
use crate::exact::lanes::Lanes;
use crate::exact::lookahead::Lookahead;
use crate::exact::solved::{Scores, Solved, Values};
use crate::exact::value::{Attempt, Chance, Preference, Value};
use crate::plan::{Cube, NO_PLAN, Odds, Plan, Plans, ThreePlayerBook};
use crate::progress::report;
use crate::{Progress, Result, Rules, Situation};

/// Best responses can cycle. A triple of scores keeps the plans that it has after this many.
const MAX_RESPONSES: usize = 60;

/// The chances of winning of one player, the next and the last.
type Shares = Lanes<3>;

impl Shares {
    const WON: Self = Self([1.0, 0.0, 0.0]);

    /// The same position as the player before sees it.
    #[inline]
    fn for_previous(self) -> Self {
        let [own, next, last] = self.0;
        Self([last, own, next])
    }

    #[inline]
    fn chance(self) -> Chance {
        let [own, next, last] = self.0;
        Chance::new(own, next + last)
    }
}

impl Preference for Shares {
    #[inline]
    fn beats(self, other: Self) -> bool {
        self.chance().beats(other.chance())
    }
}

#[derive(Debug)]
pub(crate) struct Equilibrium {
    pub(crate) book: ThreePlayerBook,
    /// As a player sees it whose turn has just ended: by the next score, the last, and its own.
    waiting: Cube<Shares>,
}

/// The lists that one triple of scores after another reuses.
struct Scratch {
    turn: Lookahead<Chance>,
    /// For each player, the value of stopping at each turn total.
    stops: [Vec<Chance>; 3],
}

impl Equilibrium {
    /// The rules must have passed the coach's check for three players.
    pub(crate) fn new(rules: &Rules, progress: &Progress) -> Result<Self> {
        let goal = rules.goal() as usize;
        let mut solved = Self {
            book: ThreePlayerBook {
                rules: rules.clone(),
                plans: Plans::new(rules)?,
                by_scores: Cube::filled(goal, NO_PLAN),
            },
            waiting: Cube::filled(goal, Shares::ZERO),
        };
        let mut scratch = Scratch {
            turn: Lookahead::new(),
            stops: Default::default(),
        };
        for highest in (0..goal).rev() {
            // The triples that are left, each weighted by the points that its players need.
            let left = (highest + 1) as f64 / goal as f64;
            for next in (0..=highest).rev() {
                report(progress, 1.0 - left * left * left * (2.0 - left))?;
                for last in (0..=highest).rev() {
                    let turns = rotations([highest, next, last]);
                    if turns[0] >= turns[1].max(turns[2]) {
                        solved.settle(turns, &mut scratch)?;
                    }
                }
            }
        }
        Ok(solved)
    }

    /// Lets the three `turns` of one triple respond to each other until none changes its plan.
    fn settle(&mut self, turns: [Scores; 3], Scratch { turn, stops }: &mut Scratch) -> Result<()> {
        let mut plans = [NO_PLAN; 3];
        for (player, scores) in turns.into_iter().enumerate() {
            plans[player] = self.first_plan(scores);
            self.list_stops(scores, Shares::chance, &mut stops[player]);
        }
        let mut waiting = self.evaluate(turns, plans)?;
        let mut unchanged = 0;
        for player in (0..3).cycle().take(MAX_RESPONSES) {
            stops[player][0] = waiting[player].chance();
            turn.run(self.book.plans.odds(), &stops[player], Chance::ZERO);
            let response = turn.plan(&mut self.book.plans)?;
            if response == plans[player] {
                unchanged += 1;
                if unchanged == 3 {
                    break;
                }
                continue;
            }
            // At level scores the three turns are one and the same.
            let is_same = |other: usize| turns[other] == turns[player];
            (0..3)
                .filter(|&other| is_same(other))
                .for_each(|other| plans[other] = response);
            (waiting, unchanged) = (self.evaluate(turns, plans)?, 0);
        }
        for (player, [own, next, last]) in turns.into_iter().enumerate() {
            self.book.by_scores[[own, next, last]] = plans[player];
            self.waiting[[next, last, own]] = waiting[player];
        }
        Ok(())
    }

    /// The plan to start from: the one next door, which is close, or else to roll for the goal.
    #[inline]
    fn first_plan(&self, [own, next, last]: Scores) -> Plan {
        let (plans, goal) = (&self.book.by_scores, self.book.rules.goal() as usize);
        match () {
            () if last + 1 < goal => plans[[own, next, last + 1]],
            () if next + 1 < goal => plans[[own, next + 1, last]],
            () => (goal - own) as Plan,
        }
    }

    /// What each player has after a bust, under `plans`.
    fn evaluate(&self, turns: [Scores; 3], plans: [Plan; 3]) -> Result<[Shares; 3]> {
        let attempts = [0, 1, 2].map(|player| self.attempt(turns[player], plans[player]));
        let rounds = mean_rounds(attempts.map(|turn| (turn.change, turn.bust)))?;
        Ok(rotations(attempts).map(|[own, next, last]| {
            let from_last = last.gain.plus(last.bust, own.gain.for_previous());
            let from_next = next.gain.plus(next.bust, from_last.for_previous());
            from_next.for_previous().times(rounds)
        }))
    }

    fn attempt(&self, [own, next, last]: Scores, plan: Plan) -> Attempt<Shares> {
        let (ending, held) = (
            self.book.plans.ending(plan),
            self.waiting.row([next, last, own]),
        );
        let stop = |total: usize| held.get(total).copied().unwrap_or(Shares::WON);
        let banks = (ending.lowest..).zip(ending.banks);
        Attempt {
            gain: banks.fold(Shares::ZERO, |sum, (total, &chance)| {
                sum.plus(chance, stop(total))
            }),
            change: ending.change,
            bust: ending.bust,
        }
    }

    /// Lists the value of stopping at each turn total, on past the goal by the largest gain.
    #[inline(always)]
    fn list_stops<V: Clone>(
        &self,
        [own, next, last]: Scores,
        value: impl Fn(Shares) -> V,
        stops: &mut Vec<V>,
    ) {
        let held = self.waiting.row([next, last, own]);
        stops.clear();
        stops.extend(held.iter().map(|&shares| value(shares)));
        stops.resize(
            held.len() + self.book.plans.odds().max_gain(),
            value(Shares::WON),
        );
    }

    /// Any position of three may be asked about, even one that this play would never get into.
    #[inline]
    pub(crate) fn is_rolling(&self, situation: &Situation) -> bool {
        if situation.turn() >= situation.needed() {
            return false;
        }
        let (mut scores, turn) = ([situation.score() as usize; 3], situation.turn() as usize);
        for (slot, score) in scores[1..].iter_mut().zip(situation.opponents()) {
            *slot = score.min(situation.goal() - 1) as usize;
        }
        match self.book.plans.chance(self.book.by_scores[scores], turn, 0) {
            Some(chance) => chance > 0.0,
            None => self.look_ahead(scores).0.rolls[turn],
        }
    }
}

impl Solved for Equilibrium {
    type Value = Shares;
    const PLAYERS: usize = 3;

    fn game(&self) -> (&Rules, &Odds) {
        (&self.book.rules, self.book.plans.odds())
    }

    fn endings(&self, scores: Scores) -> (Cow<'_, [Shares]>, Shares) {
        let mut stops = Vec::new();
        self.list_stops(scores, |shares| shares, &mut stops);
        (stops.into(), Shares::ZERO)
    }

    fn before_turn(&self, scores: Scores) -> Values {
        Self::values(self.waiting[scores].for_previous().for_previous())
    }

    fn values(shares: Shares) -> Values {
        rotations(shares.0).map(|seen| Lanes(seen).chance().of_winning())
    }

    fn advice(roll: Shares, hold: Shares) -> Advice {
        Advice::from_chances(roll.chance(), hold.chance())
    }
}
