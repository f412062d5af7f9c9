//! Everyone's result against everyone else, and the rankings that follow from it.

use super::ranking::{rank, rank_linked};
use super::{Figure, ROUNDING, Standing};

pub struct CrossTable {
    /// One result for each pair, as the earlier entrant sees it.
    results: Vec<Figure>,
    /// By symmetry, a strategy beats itself half the time. No games are spent on that.
    even: Figure,
}

impl CrossTable {
    pub(super) fn new(entrants: usize, is_exact: bool) -> Self {
        let ci95 = (!is_exact).then_some([0.5; 2]);
        let even = Figure { value: 0.5, ci95 };
        let results = vec![even; Self::index(0, entrants)];
        Self { results, even }
    }

    /// Numbers the pairs `a < b` from 0, so that adding an entrant renumbers none.
    pub(super) fn index(a: usize, b: usize) -> usize {
        b * b.saturating_sub(1) / 2 + a
    }

    pub(super) fn set(&mut self, a: usize, b: usize, result: Figure) {
        self.results[Self::index(a, b)] = result;
    }

    /// How often `a` beats `b`.
    pub fn get(&self, a: usize, b: usize) -> Figure {
        match a.cmp(&b) {
            std::cmp::Ordering::Less => self.results[Self::index(a, b)],
            std::cmp::Ordering::Equal => self.even,
            std::cmp::Ordering::Greater => self.get(b, a).mirrored(),
        }
    }

    /// Ranks `players` by their mean result against each other.
    pub fn by_mean(&self, players: &[usize]) -> Vec<Standing> {
        if let &[only] = players {
            return rank(vec![Standing::new(only, self.even)]);
        }
        let mean = |&a: &usize| {
            let results: Vec<_> = rivals(a, players).map(|b| self.get(a, b)).collect();
            Standing::new(a, Figure::mean(&results))
        };
        // Luck in the pairing of two players raises one mean just as it lowers the other.
        let rivals = players.len() as f64 - 1.0;
        rank_linked(players.iter().map(mean).collect(), |a, b| {
            -self.get(a.entrant, b.entrant).variance() / (rivals * rivals)
        })
    }

    /// Ranks `players` by their worst result against each other.
    pub fn by_worst(&self, players: &[usize]) -> Vec<Standing> {
        let worst = |&a: &usize| {
            let is_worse = |b, than| self.get(a, b).value < self.get(a, than).value - ROUNDING;
            let rival = rivals(a, players).reduce(|old, b| if is_worse(b, old) { b } else { old });
            let result = self.get(a, rival.unwrap_or(a));
            Standing {
                rival,
                ..Standing::new(a, result)
            }
        };
        rank_linked(players.iter().map(worst).collect(), |a, b| {
            let is_one_pairing = a.rival == Some(b.entrant) && b.rival == Some(a.entrant);
            if is_one_pairing {
                -a.result.variance()
            } else {
                0.0
            }
        })
    }
}

fn rivals(player: usize, players: &[usize]) -> impl Iterator<Item = usize> {
    players
        .iter()
        .copied()
        .filter(move |&other| other != player)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(standings: &[Standing]) -> Vec<(usize, f64)> {
        standings
            .iter()
            .map(|s| (s.entrant, s.result.value))
            .collect()
    }

    #[test]
    fn self_play_counts_in_no_ranking() {
        let mut table = CrossTable::new(3, true);
        table.set(0, 1, Figure::exact(0.375));
        table.set(0, 2, Figure::exact(1.0));
        table.set(1, 2, Figure::exact(0.5625));
        let all = [0, 1, 2];
        assert_eq!(
            places(&table.by_mean(&all)),
            [(0, 0.6875), (1, 0.59375), (2, 0.21875)]
        );
        assert_eq!(
            places(&table.by_worst(&all)),
            [(1, 0.5625), (0, 0.375), (2, 0.0)]
        );
    }

    #[test]
    fn two_players_are_tied_just_when_their_interval_holds_a_half() {
        for (value, is_tied) in [(0.519, true), (0.52, false)] {
            let mut table = CrossTable::new(2, false);
            table.set(0, 1, Figure::give_or_take(value, 0.01));
            assert_eq!(table.by_mean(&[0, 1])[1].is_tied_for_lead, is_tied);
            assert_eq!(table.by_worst(&[0, 1])[1].is_tied_for_lead, is_tied);
        }
    }
}
