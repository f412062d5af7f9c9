//! One turn in every lane.

use std::hint::select_unpredictable;

use super::codes::{END, SPECIAL, is_lost};
use super::decisions::{Decisions, Openings};
use super::grids::Grid;
use super::leap::leap;
use super::row::{Row, for_each_set};
use super::tapes::Tapes;
use super::windows::Windows;
use super::{Codes, LANES};

/// The turn in each lane.
pub(super) struct Turns<'a> {
    codes: &'a Codes,
    tapes: Tapes<'a>,
    /// The place of the next roll.
    place: Row<u32>,
    windows: Windows,
    open: [OpenTurn; LANES],
    /// The turn total, unless the turn is lost.
    pub(super) total: Row,
    /// The code of the roll that lost the turn, if one did.
    pub(super) last: Row<u8>,
}

/// A turn that its leap did not finish.
#[derive(Clone, Copy, Default)]
struct OpenTurn {
    grid: Grid,
    lane: u16,
    needed: u16,
}

impl OpenTurn {
    #[inline(always)]
    fn lane(self) -> usize {
        usize::from(self.lane) % LANES
    }
}

impl<'a> Turns<'a> {
    pub(super) fn new(codes: &'a Codes, tapes: Tapes<'a>) -> Self {
        Self {
            codes,
            tapes,
            place: Row::default(),
            windows: Windows::default(),
            open: [OpenTurn::default(); LANES],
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
                let turn = OpenTurn {
                    grid: grid.after(leaps.rolls[lane].into()),
                    lane: lane as u16,
                    needed: decisions.goal - openings.score[lane],
                };
                let is_put_back = leaps.code[lane] >= SPECIAL;
                self.open[count % LANES] = turn;
                count += usize::from(self.is_rolling(turn, is_put_back, decisions));
            },
        );
        while count > 0 {
            for index in 0..std::mem::take(&mut count) {
                let turn = self.open[index % LANES];
                let turn = OpenTurn {
                    grid: turn.grid.after(1),
                    ..turn
                };
                self.open[count % LANES] = turn;
                count += usize::from(self.roll(turn, decisions));
            }
        }
    }

    /// Rolls once. Returns whether the turn goes on.
    #[inline(always)]
    fn roll(&mut self, turn: OpenTurn, decisions: &Decisions) -> bool {
        let lane = turn.lane();
        let mut place = self.place[lane];
        if self.tapes.code(place) == END {
            place = self.tapes.refill(lane, place);
        }
        let code = self.tapes.code(place);
        let gain = self.codes.gain(code);
        self.total[lane] += gain.points;
        (self.place[lane], self.last[lane]) = (place + 1, code);
        !is_lost(code) & self.is_rolling(turn, gain.is_forced, decisions)
    }

    #[inline(always)]
    fn is_rolling(&mut self, turn: OpenTurn, must_roll: bool, decisions: &Decisions) -> bool {
        let lane = turn.lane();
        let (total, [draw]) = (self.total[lane], self.tapes.draws(lane, self.place[lane]));
        (total < turn.needed) & (must_roll | decisions.grids.is_rolling(turn.grid, total, draw))
    }
}
