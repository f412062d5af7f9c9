//! Finds best play: against best play, or against a known strategy.
//!
//! Short of a wipe no score falls, so the solver goes down through the pairs of scores. Only the
//! two turns of one pair depend on each other, and policy iteration settles them. Wipes add an
//! outer round of policy iteration, in which the restarts of each round's plans are solved.

use std::mem::replace;
use std::sync::Arc;

use super::best_play::{BestPlay, Values};
use super::elimination::solve_restarts;
use super::iteration::iterate;
use super::lookahead::Lookahead;
use super::stages::Stages;
use super::sweep::Sweep;
use super::value::{Attempt, Chance, standoff};
use crate::plan::{NO_PLAN, Odds, Plan, Playbook};
use crate::progress::report;
use crate::text::grouped;
use crate::{Error, Progress, Result, Rules};

/// Policy iteration takes a handful of steps. This many means that it is going round in circles.
pub(super) const MAX_STEPS: usize = 100;

/// A step that changes the values by less than this fraction has only swapped a tie.
pub(super) const SETTLED: f64 = 1e-11;

/// Iteration's error is small beside a chance of at least this, as the rule for ties needs it to be.
const MIN_ITERATED: f64 = 0.005;

/// Plans that still change after this many rounds may be following that error.
const MAX_ITERATED_ROUNDS: usize = 12;

/// Rounding adds up over a game, and past this many wipes could hide the better move.
const MAX_WIPES: u32 = 100_000;

/// The scores, or pairs of them, that are settled between two reports of progress.
pub(super) const REPORT_EVERY: usize = 128;

/// The share of the work that is finished once `round` has the share `done`. Wipes take an unknown
/// number of rounds, so each is given a part of what is left.
pub(super) fn share_done(odds: &Odds, round: usize, done: f64) -> f64 {
    if odds.has_wipes() {
        1.0 - 0.7_f64.powf(round as f64 + done)
    } else {
        done
    }
}

/// Best play against `opponent`, a single layer with every row, or else against itself.
pub(crate) fn solve(
    rules: &Rules,
    opponent: Option<Playbook>,
    progress: &Progress,
) -> Result<BestPlay> {
    super::check_goal(rules)?;
    let mut book = Playbook::new(rules)?;
    let goal = book.goal();
    book.layers.push(vec![Some(vec![NO_PLAN; goal]); goal]);

    let mut solver = Solver {
        me: Side::new(book),
        fixed: opponent.map(Side::new),
        turn: Lookahead::new(),
    };
    for round in 0..MAX_STEPS {
        solver.sweep(round, progress)?;
        if !solver.me.book.plans.odds().has_wipes() || solver.update_wipes(round, progress)? {
            let Side { book, values } = solver.me;
            let book = Arc::new(book);
            return Ok(BestPlay { book, values });
        }
    }
    Err(unsettled())
}

pub(super) fn unsettled() -> Error {
    Error::intractable("the search for best play did not converge; try a lower goal")
}

struct Side {
    book: Playbook,
    values: Values,
}

impl Side {
    fn new(book: Playbook) -> Self {
        let goal = book.goal();
        let width = goal + book.plans.odds().max_gain();
        let values = Values {
            waiting: vec![vec![Chance::WON; width]; goal],
            wiped: vec![Chance::EVEN; goal],
        };
        Self { book, values }
    }

    /// The plan to start from: the last round's, or else the one next door, which is close.
    fn first_plan(&self, score: usize, opponent: usize) -> Plan {
        let plan = |opponent| self.book.plan(0, score, opponent);
        let for_the_goal = (self.book.goal() - score) as Plan;
        plan(opponent)
            .or_else(|| plan(opponent + 1))
            .unwrap_or(for_the_goal)
    }

    fn attempt(&self, score: usize, opponent: usize, plan: Plan) -> Attempt<Chance> {
        let Values { waiting, wiped } = &self.values;
        let ending = self.book.plans.ending(plan);
        Attempt::new(ending, &waiting[opponent][score..], wiped[opponent])
    }

    /// Stores the best plan for the present values, and returns it.
    fn improve(
        &mut self,
        score: usize,
        opponent: usize,
        turn: &mut Lookahead<Chance>,
    ) -> Result<Plan> {
        let (Values { waiting, wiped }, plans) = (&self.values, &mut self.book.plans);
        turn.run(plans.odds(), &waiting[opponent][score..], wiped[opponent]);
        let plan = turn.plan(plans)?;
        if let Some(row) = &mut self.book.layers[0][score] {
            row[opponent] = plan;
        }
        Ok(plan)
    }
}

struct Solver {
    me: Side,
    /// The opponent, unless it too plays best, in which case `me` serves for both.
    fixed: Option<Side>,
    turn: Lookahead<Chance>,
}

impl Solver {
    fn rival(&mut self) -> &mut Side {
        self.fixed.as_mut().unwrap_or(&mut self.me)
    }

    fn sweep(&mut self, round: usize, progress: &Progress) -> Result<()> {
        let goal = self.me.book.goal();
        for mine in (0..goal).rev() {
            // The work of a pair grows with the points needed, and so may the pairs of a row.
            let (lowest, power) = if self.fixed.is_some() {
                (0, 2)
            } else {
                (mine, 3)
            };
            let done = ((goal - mine) as f64 / goal as f64).powi(power);
            for theirs in (lowest..goal).rev() {
                self.settle(mine, theirs)?;
                if (theirs - lowest) % REPORT_EVERY == 0 {
                    report(progress, share_done(self.me.book.plans.odds(), round, done))?;
                }
            }
        }
        Ok(())
    }

    /// Solves one pair of scores. The rival's reply is settled before each change of my plan,
    /// as in Hoffman and Karp's method, since changing both at once can go round in circles.
    fn settle(&mut self, mine: usize, theirs: usize) -> Result<()> {
        let mut plans = [
            self.me.first_plan(mine, theirs),
            self.rival().first_plan(theirs, mine),
        ];
        let mut waiting = self.evaluate(mine, theirs, plans);
        'step: for _ in 0..MAX_STEPS {
            let rival = self.fixed.is_none().then_some((1, theirs, mine));
            for (side, score, opponent) in rival.into_iter().chain([(0, mine, theirs)]) {
                // Stored for each side in turn, since at level scores they share one entry.
                self.me.values.waiting[opponent][score] = waiting[side];
                let plan = self.me.improve(score, opponent, &mut self.turn)?;
                if plan != plans[side] {
                    plans[side] = plan;
                    let before = replace(&mut waiting, self.evaluate(mine, theirs, plans));
                    if !waiting[side].is_near(before[side], SETTLED) {
                        continue 'step;
                    }
                }
            }
            self.rival().values.waiting[mine][theirs] = waiting[1];
            self.me.values.waiting[theirs][mine] = waiting[0];
            return Ok(());
        }
        Err(unsettled())
    }

    /// Each side's chances under `plans` when the other is to move.
    fn evaluate(&mut self, mine: usize, theirs: usize, plans: [Plan; 2]) -> [Chance; 2] {
        let my_turn = self.me.attempt(mine, theirs, plans[0]);
        let mut their_turn = self.rival().attempt(theirs, mine, plans[1]);
        their_turn.gain = their_turn.gain.flipped();
        let (moving, waiting) = standoff(my_turn, their_turn);
        [waiting, moving.flipped()]
    }

    /// Works out what a wipe is worth under the present plans. Returns whether the last sweep
    /// already assumed as much, which proves its plans the best.
    fn update_wipes(&mut self, round: usize, progress: &Progress) -> Result<bool> {
        let rival = self.fixed.as_ref().unwrap_or(&self.me);
        let (a, b) = (Stages::new(&self.me.book), Stages::new(&rival.book));
        let progress = &|_| progress(share_done(self.me.book.plans.odds(), round, 1.0));
        let iterated = match Sweep::new(&a, &b, progress) {
            Ok(sweep) if round < MAX_ITERATED_ROUNDS => {
                iterated_restarts(sweep, [&self.me, rival])?
            }
            _ => None,
        };
        let (restarts, wipes) = iterated.map_or_else(|| solve_restarts(&a, &b, progress), Ok)?;
        // An error in the value of a wipe is made again at each wipe.
        let is_settled = self.assumed(&restarts, SETTLED / wipes);
        self.assume(&restarts);

        if is_settled && wipes > MAX_WIPES.into() {
            return Err(Error::intractable(format!(
                "a game would have more than {} wipes, too many to tell the best moves apart; \
                 try a lower goal or more sides",
                grouped(MAX_WIPES.into())
            )));
        }
        Ok(is_settled)
    }

    /// Whether the last sweep took the restarts to be worth this, to within the fraction `tolerance`.
    fn assumed(&self, restarts: &[Chance], tolerance: f64) -> bool {
        let theirs = self.fixed.iter().flat_map(|fixed| &fixed.values.wiped);
        let assumed = self
            .me
            .values
            .wiped
            .iter()
            .copied()
            .chain(theirs.map(|chance| chance.flipped()));
        assumed
            .zip(restarts)
            .all(|(old, new)| new.is_near(old, tolerance))
    }

    fn assume(&mut self, restarts: &[Chance]) {
        let (mine, theirs) = restarts.split_at(self.me.book.goal());
        self.me.values.wiped = mine.to_vec();
        if let Some(fixed) = &mut self.fixed {
            fixed.values.wiped = theirs.iter().map(|chance| chance.flipped()).collect();
        }
    }
}

/// What [`solve_restarts`] gives, unless iteration cannot give it precisely enough.
fn iterated_restarts(
    mut sweep: Sweep<f64, 1>,
    [me, rival]: [&Side; 2],
) -> Result<Option<(Vec<Chance>, f64)>> {
    // The last round's values are close.
    let theirs = rival.values.wiped.iter().map(|chance| chance.lose);
    let guess = me
        .values
        .wiped
        .iter()
        .map(|chance| chance.win)
        .chain(theirs);
    let chance =
        |win: f64| (win.min(1.0 - win) >= MIN_ITERATED).then(|| Chance::new(win, 1.0 - win));
    Ok(
        iterate(&mut sweep, guess.map(Into::into), &[])?.and_then(|found| {
            let restarts = found.restarts.iter().map(|win| chance(win.0[0]));
            Some((restarts.collect::<Option<_>>()?, found.max_restarts.0[0]))
        }),
    )
}
