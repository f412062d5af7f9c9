//! One thread's share of the games.

use super::Kernel;
use super::decisions::Openings;
use super::lanes::Lanes;
use super::row::LANES;
use super::solo::SoloLanes;
use super::tapes::Tapes;
use super::turns::Turns;
use crate::limits;
use crate::simulate::batches::{Batch, Batches};
use crate::simulate::counts::Counts;
use crate::simulate::engine;

/// The turns after which finished batches give way to fresh ones.
const TURNS_PER_REFILL: u32 = 48;

/// That many turns seldom take more rolls than this.
const ROLLS_PER_REFILL: usize = 5 * TURNS_PER_REFILL as usize;

/// All lanes together take long to reach the limit on turns. So the first game to last this many
/// goes to the engine, which soon finds out if games are endless.
const SUSPECT_TURNS: u32 = limits::TURNS / 32;

/// The refills between two reports to the watcher: about a millisecond's worth.
const REFILLS_PER_REPORT: u32 = 128;

impl Kernel<'_> {
    /// Plays batches until none is left.
    pub(in crate::simulate) fn play(&self, batches: &Batches) -> Counts {
        Worker::new(self, batches).play()
    }
}

struct Worker<'a> {
    kernel: &'a Kernel<'a>,
    batches: &'a Batches<'a>,
    jobs: [Option<Job>; LANES],
    lanes: Lanes,
    openings: Openings,
    turns: Turns<'a>,
    solo: SoloLanes,
    /// The seat that plays next.
    seat: usize,
    /// The turns that a game may have before it goes to the engine.
    max_turns: u32,
    counts: Counts,
    /// The games that the watcher has not heard of.
    unreported: u64,
}

/// The batch in one lane.
#[derive(Clone, Copy)]
struct Job {
    batch: Batch,
    /// The games that were left at the last refill.
    games_left: u64,
    /// No fewer than the turns that the present game has had.
    turns: u32,
}

impl<'a> Worker<'a> {
    fn new(kernel: &'a Kernel, batches: &'a Batches) -> Self {
        let simulation = batches.simulation;
        let has_draws = kernel.decisions.iter().any(|seat| seat.grids.has_draws());
        let tapes = Tapes::new(&kernel.decoder, simulation, has_draws);
        Self {
            kernel,
            batches,
            jobs: [None; LANES],
            lanes: Lanes::new(simulation.rules().goal(), &batches.start),
            openings: Openings::default(),
            turns: Turns::new(&kernel.decoder.codes, tapes),
            solo: SoloLanes::default(),
            seat: 0,
            max_turns: SUSPECT_TURNS,
            counts: Counts::default(),
            unreported: 0,
        }
    }

    fn play(mut self) -> Counts {
        loop {
            for _ in 0..REFILLS_PER_REPORT {
                if !self.fill_lanes() {
                    self.batches.report(self.unreported);
                    return self.counts;
                }
                self.batches.simulation.instructions().run(
                    #[inline(always)]
                    || self.play_until_refill(),
                );
                (0..LANES).for_each(|lane| self.review(lane));
            }
            self.batches.report(std::mem::take(&mut self.unreported));
        }
    }

    /// Gives a batch to each lane that has none. Returns whether there is anything to play.
    fn fill_lanes(&mut self) -> bool {
        for (lane, job) in self.jobs.iter_mut().enumerate() {
            if job.is_none() {
                let Some(batch) = self.batches.take() else {
                    break;
                };
                self.lanes.start(lane, batch);
                self.turns.start(lane, batch.stream);
                self.solo.clear(lane);
                *job = Some(Job {
                    batch,
                    games_left: batch.games,
                    turns: 0,
                });
            }
        }
        self.jobs.iter().any(Option::is_some)
    }

    /// Ends the job of `lane`, unless it can play on.
    fn review(&mut self, lane: usize) {
        let Some(job) = &mut self.jobs[lane] else {
            return;
        };
        let (batch, games_left) = (job.batch, self.lanes.games_left(lane));
        let finished = std::mem::replace(&mut job.games_left, games_left) - games_left;
        job.turns = TURNS_PER_REFILL + if finished > 0 { 0 } else { job.turns };
        self.unreported += finished;
        let may_be_endless = job.turns + TURNS_PER_REFILL > self.max_turns;
        if may_be_endless {
            self.max_turns = limits::TURNS;
        }
        if !self.lanes.is_stopped(lane) && !may_be_endless && self.batches.is_wanted(batch) {
            return self.turns.top_up(lane, ROLLS_PER_REFILL);
        }

        self.jobs[lane] = None;
        self.lanes.stop(lane);
        for (seat, wins) in self.lanes.wins(lane).enumerate() {
            self.counts.wins[batch.first][seat] += wins;
        }
        // Only the engine can tell whether a game is endless, or ask about a turn with no plan.
        if games_left > 0 && self.batches.is_wanted(batch) {
            let counted = batch.games - games_left;
            let rest = std::iter::once(Batch { counted, ..batch });
            let more = engine::play_strategies(self.kernel.players, self.batches, rest);
            self.counts = std::mem::take(&mut self.counts).merge(more);
        }
    }

    #[inline(always)]
    fn play_until_refill(&mut self) {
        let seats = self.kernel.decisions.len();
        for _ in 0..TURNS_PER_REFILL {
            let (seat, decisions) = (self.seat, &*self.kernel.decisions[self.seat]);
            self.lanes
                .open_turns(seat, decisions.reads_opponent(), &mut self.openings);
            self.turns.play(&self.openings, decisions, |unplanned| {
                self.lanes.stop(unplanned)
            });
            self.lanes.close_turns(seat, &self.turns);
            if seats == 1 {
                self.solo.note(&self.lanes, &mut self.counts.solo);
            }
            self.seat = if seat + 1 < seats { seat + 1 } else { 0 };
        }
    }
}
