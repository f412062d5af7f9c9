//! Many pairings that have one entrant in common, spread over the threads.

use super::duel::{Fault, Matchup};
use super::meter::{EXACT_STEPS, Meter};
use super::{Figure, Lab};
use crate::exact::{self, LANES};
use crate::{Error, Result, Strategy, threads};

/// The most exact pairings that are calculated in one call.
const BLOCK: usize = 512;

impl Lab {
    /// How often the first beats the second in each pairing. All have the same entrant on the side
    /// `common`, so the results end where that one is at fault.
    pub(super) fn play_all(
        &self,
        pairings: &[Matchup],
        common: usize,
        meter: &Meter,
    ) -> Result<Vec<Result<Figure, Fault>>> {
        // Blocks must not depend on the number of threads, or the last bits of a result might.
        let size = (pairings.len() / 8)
            .next_multiple_of(LANES)
            .clamp(LANES, BLOCK);
        let is_exact = |pairing: &Matchup| self.calculates(&pairing.sides);
        let runs = pairings.chunk_by(|a, b| is_exact(a) && is_exact(b));
        let blocks: Vec<_> = runs.flat_map(|run| run.chunks(size)).collect();

        // A thread for each block wastes least, once there are enough to keep them all busy. Only
        // simulated games between strategies can share threads.
        let can_share = |pairing: &Matchup| !is_exact(pairing) && !pairing.is_live();
        let is_few = pairings.len() < 4 * self.threads && pairings.iter().all(can_share);
        let (outer, inner) = if is_few {
            (1, self.threads)
        } else {
            (self.threads, 1)
        };
        let lab = self.clone().with_threads(inner);

        let is_last = |fault: &Fault| fault.side == Some(common) || stops_all(fault);
        let results = threads::share(
            outer,
            &blocks,
            |block| lab.play_block(block, common, meter),
            |results| faults(results).any(is_last),
        );
        let results: Vec<_> = results.into_iter().flatten().collect();
        let stop = faults(&results).find(|fault| stops_all(fault)).cloned();
        stop.map_or(Ok(results), |fault| Err(fault.error))
    }

    fn play_block(
        &self,
        block: &[Matchup],
        common: usize,
        meter: &Meter,
    ) -> Vec<Result<Figure, Fault>> {
        let mut known = self.calculate(block, common, meter).into_iter().flatten();
        let result = |&pairing: &Matchup| match known.next().flatten() {
            Some(rate) => Ok(rate),
            // Played alone, it is simulated or says what is wrong.
            None => Ok(self.play(pairing, meter)?.win_rate),
        };
        block.iter().map(result).collect()
    }

    /// The results that [`exact::duels`] can give.
    fn calculate(
        &self,
        block: &[Matchup],
        common: usize,
        meter: &Meter,
    ) -> Option<Vec<Option<Figure>>> {
        let first = block
            .first()
            .filter(|first| self.calculates(&first.sides))?;
        let rivals = block.iter().map(|pairing| pairing.strategy(1 - common));
        let rivals: Vec<&dyn Strategy> = rivals.collect::<Result<_>>().ok()?;
        let start = self.scores::<2>().ok()?;
        let start = [start[1 - common], start[common]];

        let progress = meter.part(block.len() as u64 * EXACT_STEPS);
        let opponent = first.strategy(common).ok()?;
        // Once stopped, the meter refuses the pairings played alone too.
        let duels = exact::duels(&rivals, opponent, self.rules(), start, &progress).ok()?;
        let rate = |duel: Result<exact::Duel>| {
            let rate = Figure::from(duel.ok()?.win_rate());
            Some(if common == 0 { rate.mirrored() } else { rate })
        };
        Some(duels.into_iter().map(rate).collect())
    }
}

fn faults(results: &[Result<Figure, Fault>]) -> impl Iterator<Item = &Fault> {
    results.iter().filter_map(|result| result.as_ref().err())
}

/// A request that is past a limit or cancelled is no entrant's fault.
fn stops_all(fault: &Fault) -> bool {
    fault.side.is_none() && matches!(fault.error, Error::OutOfRange { .. } | Error::Cancelled)
}
