//! One turn in every lane.

use std::hint::select_unpredictable;

use super::codes::{Codes, END, SPECIAL, is_lost};
use super::decisions::{Decisions, Openings};
use super::grids::Grid;
use super::leap::leap;
use super::row::{LANES, Row, for_each_set};
use super::tapes::Tapes;
use super::windows::Windows;

/// The turn in each lane.
pub(super) struct Turns<'a> {
    codes: &'a Codes,
    tapes: Tapes<'a>,
    /// The place of the next roll.
    place: Row<u32>,
    windows: Windows,
    /// The lanes whose turns their leaps did not finish.
    open: Row<u8>,
    /// The choices of such a turn, and the total that wins it.
    grid: Row<Grid>,
    needed: Row,
    /// The turn total, unless the turn is lost.
    pub(super) total: Row,
    /// The code of the roll that lost the turn, if one did.
    pub(super) last: Row<u8>,
}

impl<'a> Turns<'a> {
    pub(super) fn new(codes: &'a Codes, tapes: Tapes<'a>) -> Self {
        Self {
            codes,
            tapes,
            place: Row::default(),
            windows: Windows::default(),
            open: Row::default(),
            grid: Row::default(),
            needed: Row::default(),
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

    /// Plays the turns, and calls `give_up` for each lane in which `decisions` have no plan.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        openings: &Openings,
        decisions: &Decisions,
        mut give_up: impl FnMut(usize),
    ) {
        let targets = decisions.targets(openings);
        self.tapes.read_windows(&self.place, &mut self.windows);
        let limits = decisions.roll_limit.map(
            #[inline(always)]
            |limit| limit.rolls(&mut self.tapes, &self.place),
        );
        let leaps = leap(self.windows.transpose(), &targets, limits);
        self.last = leaps.code;
        // With one width to a loop, each fills its vectors.
        let (mut is_open, mut taken) = (Row::filled(false), Row::filled(0));
        for lane in 0..LANES {
            taken[lane] = select_unpredictable(openings.is_playing[lane], leaps.rolls[lane], 0);
            is_open[lane] = openings.is_playing[lane] & !leaps.is_over[lane];
        }
        for lane in 0..LANES {
            self.place[lane] += u32::from(taken[lane]);
        }
        for lane in 0..LANES {
            self.total[lane] = leaps.total[lane].into();
        }

        // The rest are finished a roll at a time. The lanes take it in turns, so that the end of a
        // turn is not a branch for the processor to guess.
        let mut count = 0;
        for_each_set(
            &is_open,
            #[inline(always)]
            |lane| {
                let Some(grid) = decisions.grid(openings, lane) else {
                    return give_up(lane);
                };
                self.grid[lane] = grid.after(leaps.rolls[lane].into());
                self.needed[lane] = decisions.goal - openings.score[lane];
                let is_put_back = leaps.code[lane] >= SPECIAL;
                self.open[count % LANES] = lane as u8;
                count += usize::from(is_put_back || self.is_rolling(lane, false, decisions));
            },
        );
        while count > 0 {
            let mut goes_on = Row::filled(false);
            for index in 0..count.min(LANES) {
                goes_on[index] = self.roll(usize::from(self.open[index]) % LANES, decisions);
            }
            // In the same loop, each roll would wait for the one before to move `count`.
            for index in 0..std::mem::take(&mut count).min(LANES) {
                self.open[count % LANES] = self.open[index];
                count += usize::from(goes_on[index]);
            }
        }
    }

    /// Rolls once in `lane`. Returns whether the turn goes on.
    #[inline(always)]
    fn roll(&mut self, lane: usize, decisions: &Decisions) -> bool {
        let mut place = self.place[lane];
        if self.tapes.code(place) == END {
            place = self.tapes.refill(lane, place);
        }
        let code = self.tapes.code(place);
        let gain = self.codes.gain(code);
        self.total[lane] += gain.points;
        self.grid[lane] = self.grid[lane].after(1);
        (self.place[lane], self.last[lane]) = (place + 1, code);
        !is_lost(code) & self.is_rolling(lane, gain.is_forced, decisions)
    }

    #[inline(always)]
    fn is_rolling(&mut self, lane: usize, must_roll: bool, decisions: &Decisions) -> bool {
        let (total, [draw]) = (self.total[lane], self.tapes.draws(lane, self.place[lane]));
        let is_chosen = decisions.grids.is_rolling(self.grid[lane], total, draw);
        (total < self.needed[lane]) & (must_roll | is_chosen)
    }
}
