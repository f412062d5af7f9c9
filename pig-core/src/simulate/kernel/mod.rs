//! The tuned path for duels between strategies. It gives the very counts that the engine gives.
//!
//! Each of 64 lanes plays one batch. A round cuts a stretch of every lane's dice into a tape of
//! outcomes, and then moves all lanes along their tapes together, without a branch.

mod decisions;
mod lanes;
mod round;
mod simd;
mod tape;

use rand_chacha::ChaCha8Rng;

use self::decisions::Decisions;
use self::lanes::{LANES, Lanes};
use self::round::Round;
use self::simd::Instructions;
use self::tape::Cutter;
use super::batches::{Batch, Batches};
use super::{Simulation, engine};
use crate::dice::seed::dice_generator;
use crate::{Dice, PigGame, Policy, Result, Rules, Strategy, limits};

pub(super) struct Kernel<'a> {
    players: [&'a dyn Strategy; 2],
    decisions: Decisions,
    cutter: Cutter,
    instructions: Instructions,
}

/// The batch in one lane.
struct Job {
    batch: Batch,
    words: ChaCha8Rng,
    /// The games that were left after the last round.
    left: u32,
    /// The rolls in the rounds since one of its games ended.
    rolls: usize,
}

impl<'a> Kernel<'a> {
    /// `None` leaves the games to the engine: because they are too few to repay a table, the
    /// table would be too large, or a strategy fails somewhere that these games may never go.
    pub(super) fn if_worthwhile(
        players: [&'a dyn Strategy; 2],
        simulation: &Simulation,
    ) -> Option<Self> {
        let rules = simulation.rules();
        let is_worthwhile = simulation.games() >= 4 * u64::from(rules.goal())
            && simulation.start().iter().all(|&score| score == 0);
        is_worthwhile.then(|| Self::new(players, rules, Instructions::fastest()))?
    }

    fn new(
        players: [&'a dyn Strategy; 2],
        rules: &Rules,
        instructions: Instructions,
    ) -> Option<Self> {
        let cutter = Cutter::new(rules)?;
        let [a, b] = players.map(|player| Policy::new(player, rules));
        Some(Self {
            players,
            decisions: Decisions::new([a.ok()?.book(), b.ok()?.book()])?,
            cutter,
            instructions,
        })
    }

    /// Plays batches until none is left. Returns seat 0's wins, by the seat that started.
    pub(super) fn play(&self, batches: &Batches) -> [u64; 2] {
        let simulation = batches.simulation;
        let mut wins = [0; 2];
        let mut jobs: Vec<Job> = Vec::with_capacity(LANES);
        let mut lanes = Lanes::default();
        let mut tape = self.cutter.blank_tape();
        loop {
            while jobs.len() < LANES
                && let Some(batch) = batches.take()
            {
                lanes.start(jobs.len(), batch, &self.decisions);
                jobs.push(Job::new(simulation.seed(), batch));
            }
            if jobs.is_empty() {
                return wins;
            }

            for (lane, job) in jobs.iter_mut().enumerate() {
                self.cutter.cut(&mut job.words, &mut tape, lane);
            }
            self.instructions.run(Round {
                lanes: &mut lanes,
                busy: jobs.len(),
                tape: &tape,
                decisions: &self.decisions,
            });

            let mut finished = 0;
            for lane in (0..jobs.len()).rev() {
                let (job, left) = (&mut jobs[lane], lanes.games_left(lane));
                let won = if left == 0 {
                    Ok(job.batch.games - u64::from(lanes.second_seat_wins(lane, &self.decisions)))
                } else if job.may_reach_turn_limit(left, tape.rolls()) {
                    self.through_engine(simulation, job.batch)
                } else {
                    continue;
                };
                match won {
                    Ok(won) => wins[job.batch.first] += won,
                    Err(error) => {
                        batches.fail(job.batch, error);
                        return wins;
                    }
                }
                finished += job.batch.games;
                jobs.swap_remove(lane);
                lanes.copy(jobs.len(), lane);
            }
            if finished > 0
                && let Err(error) = simulation.report(finished)
            {
                batches.fail(Batch::default(), error);
                return wins;
            }
        }
    }

    /// Lanes do not count turns. The engine replays any batch with a game long enough to need it.
    fn through_engine(&self, simulation: &Simulation, batch: Batch) -> Result<u64> {
        let rules = simulation.rules().clone();
        let mut game = PigGame::new(rules, self.players, Dice::scripted([]))?;
        engine::count_wins(&mut game, simulation.seed(), batch)
    }
}

impl Job {
    fn new(seed: u64, batch: Batch) -> Self {
        Self {
            batch,
            words: dice_generator(seed, batch.stream),
            left: batch.games as u32,
            rolls: 0,
        }
    }

    /// Notes a round of `rolls`. Returns whether the present game could reach the limit in the
    /// next, given that each turn takes a roll.
    fn may_reach_turn_limit(&mut self, left: u32, rolls: usize) -> bool {
        if std::mem::replace(&mut self.left, left) != left {
            self.rolls = 0;
        }
        self.rolls += rolls;
        self.rolls + rolls >= limits::TURNS as usize
    }
}

#[cfg(test)]
mod tests;
