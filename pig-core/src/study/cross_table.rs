//! Everyone's result against everyone else, and the rankings that follow from it.

use super::duel::Matchup;
use super::field::{Field, check_pairings, pair_number};
use super::ranking::rank_linked;
use super::{Entrant, Figure, Lab, ROUNDING, Ranking, Standing};
use crate::{Error, Input, Result};

/// The results of a round robin. Entrants are known by their index in the order given.
#[derive(Clone, Debug)]
pub struct CrossTable {
    field: Field,
    /// One result for each pair, as the earlier entrant sees it.
    results: Vec<Figure>,
    /// By symmetry, each beats itself half the time. No games are spent on that.
    evens: Vec<Figure>,
}

impl Lab {
    /// Plays everyone against everyone else. An entrant that fails drops out, so this fails only
    /// past a limit, with a head start, or when cancelled.
    pub fn round_robin(&self, entrants: Vec<Entrant>) -> Result<CrossTable> {
        let count = entrants.len();
        check_pairings(count as u64 * count.saturating_sub(1) as u64 / 2)?;
        if self.scores()? != [0, 0] {
            let problem = "a round robin takes no head start, since nobody is always named first";
            return Err(Error::invalid(Input::Start, problem));
        }
        let pairs = (0..count).flat_map(|b| (0..b).map(move |a| [a, b]));
        let steps = pairs.map(|pair| self.steps(&pair.map(|side| &entrants[side])));
        let meter = self.meter(steps.sum());
        let mut table = CrossTable::new(self, entrants);
        let CrossTable { field, results, .. } = &mut table;
        // Going row by row spares the later pairings of an entrant that has failed.
        for a in 0..count {
            let rivals = (a + 1..count).filter(|&b| field.is_in(a) && field.is_in(b));
            let rivals: Vec<_> = rivals.collect();
            let pairing = |&b: &usize| {
                Matchup::new([&field.entrants[a], &field.entrants[b]], pair_number(a, b))
            };
            let pairings: Vec<_> = rivals.iter().map(pairing).collect();
            let row = self.play_all(&pairings, 0, &meter)?;
            for (b, result) in rivals.into_iter().zip(row) {
                match result {
                    Ok(result) => results[pair_number(a, b)] = result,
                    Err(fault) => field.blame(self, [a, b], fault, &meter),
                }
            }
        }
        // It may have been stopped while it looked for the one to blame.
        meter.advance(0).map(|()| table)
    }
}

impl CrossTable {
    fn new(lab: &Lab, entrants: Vec<Entrant>) -> Self {
        let even = |entrant| Figure {
            value: 0.5,
            ci95: (!lab.calculates(&[entrant])).then_some([0.5; 2]),
        };
        Self {
            results: vec![Figure::from(0.5); pair_number(0, entrants.len())],
            evens: entrants.iter().map(even).collect(),
            field: Field::new(entrants),
        }
    }

    /// The index and the name of each entrant that has not failed.
    pub fn players(&self) -> impl Iterator<Item = (usize, &str)> {
        let named = |entrant: usize| (entrant, self.field.entrants[entrant].name());
        self.field.survivors().map(named)
    }

    /// How often `entrant` beats each of the [`players`](Self::players); nothing unless it is one.
    pub fn row(&self, entrant: usize) -> impl Iterator<Item = Figure> {
        let columns = self
            .field
            .survivors()
            .filter(move |_| self.field.is_in(entrant));
        columns.map(move |rival| self.get(entrant, rival))
    }

    fn get(&self, a: usize, b: usize) -> Figure {
        match a.cmp(&b) {
            std::cmp::Ordering::Less => self.results[pair_number(a, b)],
            std::cmp::Ordering::Equal => self.evens[a],
            std::cmp::Ordering::Greater => self.get(b, a).mirrored(),
        }
    }

    /// Ranks the players by their mean result against each other.
    pub fn by_mean(&self) -> Ranking {
        let mean = |a| {
            let results: Vec<_> = self.rivals(a).map(|b| self.get(a, b)).collect();
            let mean = (!results.is_empty()).then(|| Figure::mean(&results));
            self.field.standing(a, mean.unwrap_or(self.evens[a]))
        };
        let means: Vec<_> = self.field.survivors().map(mean).collect();
        // Luck in the pairing of two players raises one mean just as it lowers the other.
        let rivals = means.len() as f64 - 1.0;
        self.field.ranking(rank_linked(means, |a, b| {
            -self.get(a.entrant, b.entrant).variance() / (rivals * rivals)
        }))
    }

    /// Ranks the players by their worst result against each other.
    pub fn by_worst(&self) -> Ranking {
        let worst = |a| {
            let is_worse = |b, than| self.get(a, b).value < self.get(a, than).value - ROUNDING;
            let worse = |old, b| if is_worse(b, old) { b } else { old };
            let rival = self.rivals(a).reduce(worse);
            let standing = self.field.standing(a, self.get(a, rival.unwrap_or(a)));
            Standing { rival, ..standing }
        };
        let worsts = self.field.survivors().map(worst).collect();
        self.field.ranking(rank_linked(worsts, |a, b| {
            let is_one_pairing = a.rival == Some(b.entrant) && b.rival == Some(a.entrant);
            -f64::from(is_one_pairing) * a.result.variance()
        }))
    }

    /// [Sweeps](Lab::sweep) the players against `opponent`. One that fails leaves this table too.
    pub fn against(&mut self, lab: &Lab, opponent: &Entrant) -> Result<Ranking> {
        self.field.rank_against(lab, opponent)
    }

    fn rivals(&self, player: usize) -> impl Iterator<Item = usize> {
        self.field.survivors().filter(move |&other| other != player)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(entrants: u32, results: &[Figure]) -> CrossTable {
        let lab = Lab::exact(&crate::Rules::default()).unwrap();
        let mut table = CrossTable::new(&lab, Entrant::holds(1..=entrants).unwrap());
        table.results = results.into();
        table
    }

    fn places(ranking: Ranking) -> Vec<(usize, f64)> {
        let standings = ranking.standings.iter();
        standings.map(|s| (s.entrant, s.result.value)).collect()
    }

    #[test]
    fn self_play_counts_in_no_ranking() {
        let table = table(3, &[0.375, 1.0, 0.5625].map(Figure::from));
        let (means, worsts) = (places(table.by_mean()), places(table.by_worst()));
        assert_eq!(means, [(0, 0.6875), (1, 0.59375), (2, 0.21875)]);
        assert_eq!(worsts, [(1, 0.5625), (0, 0.375), (2, 0.0)]);
    }

    #[test]
    fn two_players_are_tied_just_when_their_interval_holds_a_half() {
        for (value, is_tied) in [(0.519, true), (0.52, false)] {
            let table = table(2, &[Figure::give_or_take(value, 0.01)]);
            assert_eq!(table.by_mean().standings[1].is_tied_for_lead, is_tied);
            assert_eq!(table.by_worst().standings[1].is_tied_for_lead, is_tied);
        }
    }
}
