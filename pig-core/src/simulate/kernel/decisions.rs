//! A playbook, laid out for the kernel: how far each turn can leap, and its choices from there.

use super::grids::{Grid, Grids};
use super::leap::Target;
use super::roll_limit::RollLimit;
use super::row::{LANES, Row, for_each_lane};
use crate::plan::{Choices, NO_PLAN, Plan, Playbook, Walk};

/// Where each lane's turn begins.
#[derive(Default)]
pub(super) struct Openings {
    pub(super) is_playing: Row<bool>,
    pub(super) score: Row,
    pub(super) banked: Row,
    pub(super) opponent: Row,
}

pub(super) struct Decisions {
    pub(super) goal: u16,
    pub(super) grids: Grids,
    pub(super) roll_limit: Option<RollLimit>,
    lookup: Lookup,
}

enum Lookup {
    /// Every turn is played alike until it wins, as by `hold:20`, `rolls:5` or `random`.
    Always(Threshold, Grid),
    ByOpening(Cells),
}

/// A *cell* is the number of an opening, made of its layer of the playbook and its two scores.
struct Cells {
    score_bits: u32,
    /// 0 if the opponent's score never matters.
    opponent_bits: u32,
    last_layer: u16,
    targets: Vec<Target>,
    plans: Vec<Plan>,
    /// For each plan that is used.
    grids: Vec<Option<Grid>>,
}

/// The turn total below which a plan is sure to roll, and whether it is sure to hold from there.
#[derive(Clone, Copy)]
struct Threshold {
    total: u8,
    then_holds: bool,
}

impl Decisions {
    /// For a table of `seats`. `None` if they would take too much memory.
    pub(super) fn new(book: &Playbook, seats: usize) -> Option<Self> {
        let mut grids = Grids::default();
        let only_plan = only_plan(book, seats);
        let roll_limit = only_plan.and_then(RollLimit::of);
        let lookup = match only_plan {
            Some(choices) if roll_limit.is_some() => {
                Lookup::Always(Threshold::ROLLS_ON, grids.add(choices)?)
            }
            Some(choices) => Lookup::Always(Threshold::of(choices), grids.add(choices)?),
            None => Lookup::ByOpening(Cells::new(book, &mut grids)?),
        };
        let goal = book.goal() as u16;
        Some(Self {
            goal,
            grids,
            roll_limit,
            lookup,
        })
    }

    #[inline(always)]
    pub(super) fn reads_opponent(&self) -> bool {
        matches!(&self.lookup, Lookup::ByOpening(cells) if cells.opponent_bits > 0)
    }

    #[inline(always)]
    pub(super) fn targets(&self, openings: &Openings) -> Row<Target> {
        let mut targets = Row::filled(Target::UNKNOWN);
        match &self.lookup {
            &Lookup::Always(certainty, _) => {
                let mut needed = Row::filled(0);
                for lane in 0..LANES {
                    needed[lane] = Target::clamp(self.goal - openings.score[lane]);
                }
                for lane in 0..LANES {
                    targets[lane] = certainty.target(needed[lane]);
                }
            }
            Lookup::ByOpening(cells) => {
                // Looking up in a loop of its own leaves this one to vectors.
                let (mut numbers, by_cell) = (Row::filled(0), &cells.targets[..]);
                for lane in 0..LANES {
                    numbers[lane] = cells.of(openings, lane);
                }
                for_each_lane(|lane| targets[lane] = by_cell[numbers[lane] as usize]);
            }
        }
        targets
    }

    /// `None` if the playbook has no plan for the turn in `lane`.
    #[inline(always)]
    pub(super) fn grid(&self, openings: &Openings, lane: usize) -> Option<Grid> {
        match &self.lookup {
            Lookup::Always(_, grid) => Some(*grid),
            Lookup::ByOpening(cells) => {
                cells.grids[cells.plans[cells.of(openings, lane) as usize] as usize]
            }
        }
    }
}

impl Cells {
    fn new(book: &Playbook, grids: &mut Grids) -> Option<Self> {
        let score_bits = book.goal().next_power_of_two().ilog2();
        let is_level = |row: &[Plan]| row.iter().all(|&plan| plan == row[0]);
        let is_blind = book.rows().all(|(_, _, row)| is_level(row));
        let opponent_bits = if is_blind { 0 } else { score_bits };
        let count = book.layers.len() << (score_bits + opponent_bits);
        let mut cells = Self {
            score_bits,
            opponent_bits,
            last_layer: book.layers.len() as u16 - 1,
            targets: vec![Target::UNKNOWN; count],
            plans: vec![NO_PLAN; count],
            grids: vec![None; book.plans.choices().len()],
        };
        for (layer, score, row) in book.rows() {
            let row = if is_blind { &row[..1] } else { row };
            let mut cell = cells.number(layer as u16, score as u16, 0) as usize;
            cells.plans[cell..][..row.len()].copy_from_slice(row);
            for run in row.chunk_by(Plan::eq) {
                if run[0] != NO_PLAN {
                    let choices = &book.plans.choices()[run[0] as usize];
                    if let grid @ None = &mut cells.grids[run[0] as usize] {
                        *grid = Some(grids.add(choices)?);
                    }
                    let target =
                        Threshold::of(choices).target(Target::clamp((book.goal() - score) as u16));
                    cells.targets[cell..][..run.len()].fill(target);
                }
                cell += run.len();
            }
        }
        Some(cells)
    }

    #[inline(always)]
    fn number(&self, banked: u16, score: u16, opponent: u16) -> u32 {
        let [layer, score, opponent] =
            [banked.min(self.last_layer), score, opponent].map(u32::from);
        let opponent = opponent & ((1 << self.opponent_bits) - 1);
        (layer << self.score_bits | score) << self.opponent_bits | opponent
    }

    #[inline(always)]
    fn of(&self, openings: &Openings, lane: usize) -> u32 {
        self.number(
            openings.banked[lane],
            openings.score[lane],
            openings.opponent[lane],
        )
    }
}

impl Threshold {
    const ROLLS_ON: Self = Self {
        total: u8::MAX,
        then_holds: false,
    };

    fn of(choices: &Choices) -> Self {
        let first_doubt = match choices {
            Choices::HoldAt(_) => None,
            Choices::Pattern(rolls) => rolls.iter().position(|&is_rolling| !is_rolling),
            Choices::Listed(list) => {
                let doubt = list.iter().find(|choice| choice.chance() < 1.0);
                doubt.map(|choice| choice.total as usize)
            }
        };
        Self {
            total: Target::clamp(first_doubt.unwrap_or(choices.end()) as u16),
            then_holds: first_doubt.is_none(),
        }
    }

    /// For a turn that wins at `needed`, which is clamped as its own total is.
    #[inline(always)]
    fn target(self, needed: u8) -> Target {
        Target::new(
            self.total.min(needed),
            self.then_holds | (self.total >= needed),
        )
    }
}

/// The choices that `book` makes in every turn, whatever the scores, if it is so steady.
fn only_plan(book: &Playbook, seats: usize) -> Option<&Choices> {
    // A gap cannot be met unless there is a third seat.
    let plan_of = |row: &[Plan]| {
        let mut plans = row.iter().filter(|&&plan| plan != NO_PLAN || seats > 2);
        let plan = *plans.next().filter(|&&plan| plan != NO_PLAN)?;
        plans
            .all(|&other| other == plan)
            .then(|| &book.plans.choices()[plan as usize])
    };
    let (first, mut walk) = (plan_of(book.rows().next()?.2)?, Walk::default());
    for (_, score, row) in book.rows() {
        let choices = plan_of(row)?;
        let compare = |total, rolls| {
            let chance = choices.chance(total, rolls);
            chance
                .filter(|_| chance == first.chance(total, rolls))
                .ok_or(())
        };
        let counts_rolls = choices.counts_rolls() || first.counts_rolls();
        walk.run(
            book.plans.odds(),
            book.goal() - score,
            counts_rolls,
            compare,
        )
        .ok()?;
    }
    Some(first)
}
