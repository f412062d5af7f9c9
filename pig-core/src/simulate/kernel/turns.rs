//! One turn in every lane.

use super::codes::{END, is_lost};
use super::decisions::{Decisions, Openings};
use super::grids::Grid;
use super::leap::leap;
use super::row::{LaneSet, Row};
use super::tapes::Tapes;
use super::{Codes, LANES};

/// The turn in each lane.
pub(super) struct Turns<'a> {
    codes: &'a Codes,
    tapes: Tapes<'a>,
    /// The place of the next roll.
    place: Row<u32>,
    windows: Row<u64>,
    rolls: Row<u8>,
    grid: [Grid; LANES],
    /// The turn total, unless the turn is lost.
    pub(super) total: Row,
    /// The code of the last roll.
    pub(super) last: Row<u8>,
}

impl<'a> Turns<'a> {
    pub(super) fn new(codes: &'a Codes, tapes: Tapes<'a>) -> Self {
        Self {
            codes,
            tapes,
            place: Row::default(),
            windows: Row::default(),
            rolls: Row::default(),
            grid: [Grid::default(); LANES],
            total: Row::default(),
            last: Row::default(),
        }
    }

    /// Gives `lane` the dice and draws of `stream`.
    pub(super) fn start(&mut self, lane: usize, stream: u64) {
        self.place[lane] = self.tapes.start(lane, stream);
    }

    /// Refills the tape of `lane` if it has fewer than `rolls`. That is cheaper than in mid-turn.
    pub(super) fn top_up(&mut self, lane: usize, rolls: usize) {
        if self.tapes.rolls_left(lane, self.place[lane]) < rolls {
            self.place[lane] = self.tapes.refill(lane, self.place[lane]);
        }
    }

    /// Plays the turns. Returns the lanes for which `decisions` have no plan.
    #[inline(always)]
    pub(super) fn play(&mut self, openings: &Openings, decisions: &Decisions) -> LaneSet {
        let open = self.leap(openings, decisions);
        if open.is_empty() {
            return open;
        }
        self.roll_on(open, openings, decisions)
    }

    /// Returns the lanes whose turns are not over.
    #[inline(always)]
    fn leap(&mut self, openings: &Openings, decisions: &Decisions) -> LaneSet {
        let targets = decisions.targets(openings);
        self.tapes.read_windows(&self.place, &mut self.windows);
        let leaps = leap(&self.windows, &targets);
        (self.rolls, self.last) = (leaps.rolls, leaps.code);
        let mut is_open = Row::filled(false);
        for lane in 0..LANES {
            let is_playing = openings.is_playing[lane];
            self.place[lane] += u32::from(leaps.rolls[lane] * u8::from(is_playing));
            self.total[lane] = leaps.total[lane].into();
            is_open[lane] = is_playing & !leaps.is_over[lane];
        }
        LaneSet::from(*is_open)
    }

    /// Finishes the `open` turns a roll at a time. The lanes take it in turns, so that the end of
    /// a turn is not a branch for the processor to guess.
    #[inline(always)]
    fn roll_on(
        &mut self,
        mut open: LaneSet,
        openings: &Openings,
        decisions: &Decisions,
    ) -> LaneSet {
        let mut unplanned = LaneSet::default();
        open.retain(|lane| {
            let grid = decisions.grid(openings, lane);
            match grid {
                Some(grid) => self.grid[lane] = grid.after(self.rolls[lane].into()),
                None => unplanned.insert(lane),
            }
            grid.is_some()
        });
        while !open.is_empty() {
            open.retain(
                #[inline(always)]
                |lane| self.roll(lane, openings.score[lane], decisions),
            );
        }
        unplanned
    }

    /// Rolls once in `lane`, for a player with `score`. Returns whether the turn goes on.
    #[inline(always)]
    fn roll(&mut self, lane: usize, score: u16, decisions: &Decisions) -> bool {
        let mut place = self.place[lane];
        if self.tapes.code(place) == END {
            place = self.tapes.refill(lane, place);
        }
        let code = self.tapes.code(place);
        let gain = self.codes.gain(code);
        let (total, grid) = (self.total[lane] + gain.points, self.grid[lane].after(1));
        (self.place[lane], self.grid[lane]) = (place + 1, grid);
        (self.total[lane], self.last[lane]) = (total, code);

        let draw = self.tapes.draw(lane, place + 1);
        let is_rolling = gain.is_forced | decisions.grids.is_rolling(grid, total, draw);
        is_rolling & !is_lost(code) & (score + total < decisions.goal)
    }
}
