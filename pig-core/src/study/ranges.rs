//! The values that a sweep should try under the rules in force.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Entrant, Lab, ROUNDING, Ranking};
use crate::strategies::{SimpleHoldPlayer, WatchOpponentPlayer};
use crate::{Error, Result, exact, seed};

/// The classic assignment's ranges, which stand wherever they hold the best values.
const USUAL_HOLDS: RangeInclusive<u32> = 15..=35;
const USUAL_WATCHES: RangeInclusive<u32> = 5..=50;

/// How far any other range goes beyond the values that it must hold.
const HOLD_MARGIN: u32 = 10;
const WATCH_MARGIN: u32 = 22;

/// The most games for each pairing of a search that cannot be exact.
const SEARCH_GAMES: u64 = 10_000;

impl Lab {
    /// The hold values worth ranking, which then have the leaders that every value up to the goal
    /// would. They are 15 to 35 in the classic game.
    ///
    /// They suit a [sweep](Self::sweep) against `opponent`. With none, they suit a round robin
    /// ranked [by worst result](super::CrossTable::by_worst), or [solitaire](Self::rank_solo) if this
    /// lab [starts](Self::with_start) from just one score.
    ///
    /// It searches for them exactly, even in a lab that simulates, unless the goal is too high for
    /// that or the opponent is live.
    ///
    /// ```
    /// use pig_core::Rules;
    /// use pig_core::study::{Entrant, Lab};
    ///
    /// let lab = Lab::exact(&Rules::default().with_sides(20)?)?;
    /// let candidates = Entrant::holds(lab.hold_values(None)?)?;
    /// let ranking = lab.round_robin(candidates)?.by_worst();
    /// assert_eq!(ranking.standings[0].name, "hold:100");
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`sweep`](Self::sweep).
    pub fn hold_values(&self, opponent: Option<&Entrant>) -> Result<RangeInclusive<u32>> {
        let (lab, all) = (self.for_search(), Entrant::holds(self.plausible())?);
        let best = |ranking: Ranking| {
            let best = ranking.standings.into_iter().filter(|s| s.rank == 1);
            best.map(|s| s.entrant as u32 + 1).collect()
        };
        let needed = match opponent {
            Some(opponent) => best(lab.sweep(all, opponent)?),
            None if self.start.len() == 1 => best(lab.rank_solo(&all, None)?.0),
            None => lab.maximin_hold()?.1,
        };
        let fallback = self.break_even();
        let [&low, &high] = [needed.first(), needed.last()].map(|end| end.unwrap_or(&fallback));
        let (first, last) = USUAL_HOLDS.into_inner();
        Ok(match first < low && high < last && last <= self.highest() {
            true => USUAL_HOLDS,
            false => self.around(low, high, HOLD_MARGIN),
        })
    }

    /// The values of CLOSE, BASE and DIVISOR worth a sweep of [`Entrant::watches`] against
    /// `opponent`. Each is 5 to 50 in the classic game. Under other rules they move to suit the best
    /// hold value, and to take in any better values that an exact search finds from there.
    ///
    /// # Errors
    ///
    /// If it is cancelled.
    pub fn watch_values(&self, opponent: &Entrant) -> Result<[RangeInclusive<u32>; 3]> {
        let (lab, goal) = (self.for_search(), self.rules().goal());
        let hold = lab.clone().with_start(&[])?.maximin_hold()?.0;
        let (first, last) = USUAL_WATCHES.into_inner();
        let first = if hold < 10 || goal < 30 { 1 } else { first };
        let usual = first..=last.min(self.highest());
        let mut ranges = [usual.clone(), usual.clone(), usual];
        if hold > 40 {
            ranges[1] = hold - 30..=goal.min(hold + 15);
        }

        let mut best = [hold, hold, WatchOpponentPlayer::default().divisor()];
        if lab.calculates(&[opponent]) {
            best = lab.climb(best, opponent)?;
        }
        for (range, value) in ranges.iter_mut().zip(best) {
            let beside = self.around(value.min(self.highest()), value, 1);
            if !range.contains(beside.start()) || !range.contains(beside.end()) {
                *range = self.around(value, value, WATCH_MARGIN);
            }
        }
        Ok(ranges)
    }

    /// A lab that is exact where it can be. A search has no known length, so it reports only 0.
    fn for_search(&self) -> Self {
        let mut lab = self.clone().with_progress(self.meter(1).part(0));
        lab.is_exact = exact::check_goal(self.rules()).is_ok();
        lab.sample =
            (self.sample).map(|(games, seed)| (games.min(SEARCH_GAMES), seed::remeasure(seed)));
        lab
    }

    /// The hold value whose worst result is best, and the values that it takes to show that: its
    /// equals, and a rival that holds each other value to less.
    ///
    /// Every value plays the most promising one. That settles the worst result of that one, and
    /// bounds all the others', so a few such passes do the work of a whole round robin.
    fn maximin_hold(&self) -> Result<(u32, BTreeSet<u32>)> {
        let candidates = Entrant::holds(self.plausible())?;
        let mut bounds: Vec<_> = vec![Some(1.0_f64); candidates.len()];
        let (mut best, mut needed) = ((self.break_even(), 0.0), BTreeSet::new());
        let mut next = Some(best.0);
        while let Some(value) = next {
            let rival = Entrant::new(SimpleHoldPlayer::new(value)?);
            let Ranking { mut standings, .. } = self.sweep(candidates.clone(), &rival)?;
            standings.retain(|s| s.entrant as u32 + 1 != value);
            // A value that failed, or has been settled, has no bound from now on.
            let before = std::mem::replace(&mut bounds, vec![None; candidates.len()]);
            for s in &standings {
                bounds[s.entrant] = before[s.entrant].map(|bound| bound.min(s.result.value));
            }
            needed.insert(value);
            if let Some(strongest) = standings.first() {
                needed.insert(strongest.entrant as u32 + 1);
                let worst = 1.0 - strongest.result.value;
                let is_lower_equal = worst >= best.1 - ROUNDING && value < best.0;
                if worst > best.1 + ROUNDING || is_lower_equal {
                    best = (value, worst);
                }
            }
            let open = (1..)
                .zip(&bounds)
                .filter_map(|(value, bound)| Some((value, (*bound)?)));
            let open = open.filter(|&(_, bound)| bound >= best.1 - ROUNDING);
            next = open
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(value, _)| value);
        }
        Ok((best.0, needed))
    }

    /// Improves one of the watch `values` at a time, until none can be improved.
    fn climb(&self, mut values: [u32; 3], opponent: &Entrant) -> Result<[u32; 3]> {
        let mut lab = self.clone();
        // The luck of simulated games would pass for improvements.
        lab.sample = None;
        let (mut which, mut settled) = (0, 0);
        while settled < values.len() {
            let mut ranges = values.map(|value| value..=value);
            ranges[which] = self.plausible();
            let ranking = match lab.sweep(Entrant::watches(ranges)?, opponent) {
                Err(Error::OutOfRange { .. }) => break,
                ranking => ranking?,
            };
            let present = ranking.of(values[which].min(*self.plausible().end()) as usize - 1);
            match ranking.standings.first() {
                Some(best) if present.is_none_or(|present| present.rank > 1) => {
                    (values[which], settled) = (best.entrant as u32 + 1, 1);
                }
                _ => settled += 1,
            }
            which = (which + 1) % values.len();
        }
        Ok(values)
    }

    /// Every value from the goal up plays alike. Even at a goal of 1, a sweep needs two.
    fn highest(&self) -> u32 {
        self.rules().goal().max(2)
    }

    fn break_even(&self) -> u32 {
        let total = exact::break_even(self.rules(), 0).unwrap_or(u32::MAX);
        total.min(self.highest())
    }

    /// The values that a search looks at. A turn that aims at four times the break-even total banks
    /// about a fifth as much as one that stops there.
    fn plausible(&self) -> RangeInclusive<u32> {
        1..=(4 * self.break_even()).max(100).min(self.highest())
    }

    fn around(&self, low: u32, high: u32, margin: u32) -> RangeInclusive<u32> {
        low.saturating_sub(margin).max(1)..=(high + margin).min(self.highest())
    }
}
