//! Where a strategy's shortfall from 0.5 is lost.

use std::fmt;

/// A game is late once either banked score is this percentage of the goal.
const LATE_PERCENT: u32 = 70;

/// The lowest banked score that makes a game late.
pub(in crate::exact) fn late_from(goal: u32) -> u32 {
    (goal * LATE_PERCENT).div_ceil(100)
}

/// The win rate lost at each pair of scores, by holding and by rolling.
#[derive(Clone, PartialEq)]
pub(super) struct Losses {
    pub(super) goal: u32,
    cells: Vec<[f64; 2]>,
}

/// One of the eight kinds of mistake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) rolled: bool,
    pub(super) is_late: bool,
    pub(super) is_behind: bool,
}

impl Group {
    /// Its action, stage and standing.
    pub(super) fn names(self) -> [&'static str; 3] {
        [
            if self.rolled { "roll" } else { "hold" },
            if self.is_late { "late" } else { "early" },
            if self.is_behind { "behind" } else { "ahead" },
        ]
    }
}

impl Losses {
    pub(super) fn new(goal: u32) -> Self {
        let cells = vec![[0.0; 2]; (goal * goal) as usize];
        Self { goal, cells }
    }

    pub(super) fn add(&mut self, score: u32, opponent: u32, rolled: bool, loss: f64) {
        self.cells[(score * self.goal + opponent) as usize][usize::from(rolled)] += loss;
    }

    pub(super) fn at(&self, score: u32, opponent: u32) -> [f64; 2] {
        match score.max(opponent) < self.goal {
            true => self.cells[(score * self.goal + opponent) as usize],
            false => [0.0; 2],
        }
    }

    /// All eight groups, the largest loss first.
    pub(super) fn groups(&self) -> Vec<(Group, f64)> {
        let (late_from, mut sums) = (late_from(self.goal), [[[0.0; 2]; 2]; 2]);
        for (score, row) in (0..).zip(self.cells.chunks(self.goal as usize)) {
            for (opponent, [hold, roll]) in (0..).zip(row) {
                let is_late = u32::max(score, opponent) >= late_from;
                let sum = &mut sums[usize::from(is_late)][usize::from(score < opponent)];
                *sum = [sum[0] + hold, sum[1] + roll];
            }
        }
        let group = |bits: usize| {
            let [late, behind, rolled] = [bits / 4, bits / 2 % 2, bits % 2];
            let group = Group {
                rolled: rolled == 1,
                is_late: late == 1,
                is_behind: behind == 1,
            };
            (group, sums[late][behind][rolled])
        };
        let mut groups: Vec<_> = (0..8).map(group).collect();
        groups.sort_by(|a, b| b.1.total_cmp(&a.1));
        groups
    }
}

impl fmt::Debug for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.groups()).finish()
    }
}
