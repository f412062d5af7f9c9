//! Cuts a simulation into batches, and shares them among threads.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Simulation;
use crate::{Error, Result, threads};

/// Part of what a seed means, so it can never change.
pub(crate) const BATCH_GAMES: u64 = 128;

/// A thread is only worth starting for this many games.
const GAMES_PER_THREAD: u64 = 8 * BATCH_GAMES;

/// More threads than this would only cost memory.
const MAX_THREADS: usize = 256;

/// Games that share one stream of dice.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Batch {
    pub(super) stream: u64,
    pub(super) games: u64,
    /// The seat that starts each of its games.
    pub(super) first: usize,
    /// How many of its first games are counted already, and are played only to use up their dice.
    pub(super) counted: u64,
}

/// The batches still to be played.
pub(super) struct Batches<'a> {
    pub(super) simulation: &'a Simulation,
    /// The score that each seat begins with.
    pub(super) start: Vec<u32>,
    /// How many games each seat starts.
    games: Vec<u64>,
    streams: u64,
    next: AtomicU64,
    /// The streams from this one on no longer matter, since it has failed.
    unwanted_from: AtomicU64,
    /// The failure with the lowest stream, so that threads do not decide which is reported.
    failure: Mutex<Option<(u64, Error)>>,
}

impl<'a> Batches<'a> {
    /// For a table of `seats`, each of which starts as many of the games as `games` says.
    pub(super) fn new(simulation: &'a Simulation, seats: usize, games: &[u64]) -> Result<Self> {
        let mut games = games.to_vec();
        // Solitaire has the streams of the first of two seats.
        games.resize(seats.max(2), 0);
        let most = games.iter().copied().max().unwrap_or(0);
        Ok(Self {
            simulation,
            start: simulation.start_for(seats)?,
            streams: games.len() as u64 * most.div_ceil(BATCH_GAMES),
            games,
            next: AtomicU64::new(0),
            unwanted_from: AtomicU64::new(u64::MAX),
            failure: Mutex::new(None),
        })
    }

    /// Hands out the next batch, unless all are out or one has failed.
    pub(super) fn take(&self) -> Option<Batch> {
        loop {
            let stream = self.next.fetch_add(1, Ordering::Relaxed);
            if stream >= self.streams {
                return None;
            }
            let seats = self.games.len() as u64;
            let first = (stream % seats) as usize;
            let left = self.games[first].saturating_sub(stream / seats * BATCH_GAMES);
            if left > 0 {
                let games = left.min(BATCH_GAMES);
                return Some(Batch {
                    stream,
                    games,
                    first,
                    counted: 0,
                });
            }
        }
    }

    /// The batches that are left, each taken only when it is asked for.
    pub(super) fn left(&self) -> impl Iterator<Item = Batch> {
        std::iter::from_fn(|| self.take())
    }

    /// Whether `batch`, once out, could still change the result.
    pub(super) fn is_wanted(&self, batch: Batch) -> bool {
        batch.stream < self.unwanted_from.load(Ordering::Relaxed)
    }

    /// Tells the watcher of `games` more. If it has had enough, no batch is wanted any longer.
    pub(super) fn report(&self, games: u64) {
        if let Err(error) = self.simulation.report(games) {
            self.fail(Batch::default(), error);
        }
    }

    pub(super) fn fail(&self, batch: Batch, error: Error) {
        self.unwanted_from
            .fetch_min(batch.stream, Ordering::Relaxed);
        self.next.store(self.streams, Ordering::Relaxed);
        let mut failure = self.failure.lock().unwrap_or_else(PoisonError::into_inner);
        if failure.as_ref().is_none_or(|(s, _)| batch.stream < *s) {
            *failure = Some((batch.stream, error));
        }
    }

    /// Runs `work` on each of the simulation's threads, and returns what each made.
    pub(super) fn share<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        let useful = self.simulation.games().div_ceil(GAMES_PER_THREAD);
        let useful = useful.min(MAX_THREADS as u64) as usize;
        threads::on_each(useful.min(self.simulation.threads()), work)
    }

    /// Whether every batch was played.
    pub(super) fn finish(self) -> Result<()> {
        let failure = self.failure.into_inner();
        match failure.unwrap_or_else(PoisonError::into_inner) {
            Some((_, error)) => Err(error),
            None => Ok(()),
        }
    }
}
