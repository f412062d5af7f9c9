//! The game in each lane.

use super::codes::{WIPE, is_lost};
use super::decisions::Openings;
use super::row::{LANES, Row};
use super::turns::Turns;
use crate::simulate::batches::Batch;

/// Whose turn it is in a lane with no game to play.
const NOBODY: u16 = u16::MAX;

pub(super) struct Lanes {
    goal: u16,
    seats: Vec<Seat>,
    /// The seat whose turn it is.
    current: Row,
    /// The seat that starts each game.
    first: Row,
    games_left: Row,
    /// The points that the last turn banked, and 1 if they won.
    pub(super) points: Row,
    pub(super) has_won: Row,
}

/// One seat in every lane.
struct Seat {
    start: u16,
    score: Row,
    banked: Row,
    wins: Row,
}

impl Lanes {
    /// Lanes with no game yet, whose seats begin each one with the scores in `start`.
    pub(super) fn new(goal: u32, start: &[u32]) -> Self {
        let seat = |&start: &u32| Seat {
            start: start as u16,
            score: Row::filled(start as u16),
            banked: Row::default(),
            wins: Row::default(),
        };
        Self {
            goal: goal as u16,
            seats: start.iter().map(seat).collect(),
            current: Row::filled(NOBODY),
            first: Row::default(),
            games_left: Row::default(),
            points: Row::default(),
            has_won: Row::default(),
        }
    }

    pub(super) fn start(&mut self, lane: usize, batch: Batch) {
        self.first[lane] = batch.first as u16;
        self.current[lane] = batch.first as u16;
        self.games_left[lane] = batch.games as u16;
        for seat in &mut self.seats {
            (seat.score[lane], seat.banked[lane], seat.wins[lane]) = (seat.start, 0, 0);
        }
    }

    /// Leaves the games of `lane` unfinished.
    pub(super) fn stop(&mut self, lane: usize) {
        self.current[lane] = NOBODY;
    }

    pub(super) fn is_stopped(&self, lane: usize) -> bool {
        self.current[lane] == NOBODY
    }

    pub(super) fn games_left(&self, lane: usize) -> u64 {
        self.games_left[lane].into()
    }

    /// The games that each seat has won in the batch of `lane`.
    pub(super) fn wins(&self, lane: usize) -> impl Iterator<Item = u64> {
        self.seats.iter().map(move |seat| seat.wins[lane].into())
    }

    /// Says how the turn of `seat` begins, in each lane.
    #[inline(always)]
    pub(super) fn open_turns(&self, seat: usize, reads_opponent: bool, openings: &mut Openings) {
        if reads_opponent {
            let mut opponent = Row::filled(0);
            for other in (0..self.seats.len()).filter(|&other| other != seat) {
                let score = &self.seats[other].score;
                for lane in 0..LANES {
                    opponent[lane] = opponent[lane].max(score[lane]);
                }
            }
            openings.opponent = opponent;
        }
        (openings.score, openings.banked) = (self.seats[seat].score, self.seats[seat].banked);
        for lane in 0..LANES {
            openings.is_playing[lane] = self.current[lane] == seat as u16;
        }
    }

    /// Scores the turns of `seat` and passes the dice, or begins the next game.
    #[inline(always)]
    pub(super) fn close_turns(&mut self, seat: usize, turns: &Turns) {
        let next = if seat + 1 < self.seats.len() {
            seat as u16 + 1
        } else {
            0
        };
        let mover = &mut self.seats[seat];
        for lane in 0..LANES {
            let is_playing = self.current[lane] == seat as u16;
            let is_held = is_playing & !is_lost(turns.last[lane]);
            let is_wiped = is_playing & (turns.last[lane] == WIPE);
            let points = choose(is_held, turns.total[lane], 0);
            let score = choose(is_wiped, 0, mover.score[lane] + points);
            let has_won = score >= self.goal;
            mover.score[lane] = score;
            mover.banked[lane] = choose(is_wiped, 0, mover.banked[lane] + u16::from(is_held));
            mover.wins[lane] += u16::from(has_won);
            (self.points[lane], self.has_won[lane]) = (points, has_won.into());

            self.games_left[lane] -= u16::from(has_won);
            let opener = choose(self.games_left[lane] == 0, NOBODY, self.first[lane]);
            let follower = choose(is_playing, next, self.current[lane]);
            self.current[lane] = choose(has_won, opener, follower);
        }
        for seat in &mut self.seats {
            let start = seat.start;
            for lane in 0..LANES {
                let is_over = self.has_won[lane] != 0;
                seat.score[lane] = choose(is_over, start, seat.score[lane]);
                seat.banked[lane] = choose(is_over, 0, seat.banked[lane]);
            }
        }
    }
}

/// An `if` that works out both sides, and so needs no branch.
#[inline(always)]
fn choose(condition: bool, yes: u16, no: u16) -> u16 {
    std::hint::select_unpredictable(condition, yes, no)
}
