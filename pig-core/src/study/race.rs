//! Many entrants at one table.

use super::field::Field;
use super::ranking::rank_linked;
use super::{Entrant, Figure, Lab, Ranking, Standing};
use crate::error::in_range;
use crate::exact::{self, Coach};
use crate::simulate::{self, First};
use crate::{Input, PigPlayer, Result, Strategy, limits};

impl Lab {
    /// Ranks `entrants` by their share of the games that they all play together, seated in this
    /// order. Only an [exact](Self::exact) lab calculates the shares; any other simulates.
    ///
    /// # Errors
    ///
    /// As for [`simulate::race`]. An exact lab also refuses what [`Coach::check`] does and, among
    /// three, a strategy that reads [`banked`](crate::Situation::banked).
    pub fn race(&self, entrants: Vec<Entrant>, first: First) -> Result<Ranking> {
        let what = "the number of players in a race";
        in_range(Input::Players, what, entrants.len(), 2..=limits::PLAYERS)?;
        let shares = match self.sample {
            Some((games, seed)) => self.simulate_race(&entrants, first, games, seed)?,
            None => self.calculate_race(&entrants, first)?,
        };
        let field = Field::new(entrants);
        let standings = shares.into_iter().enumerate();
        let standings = standings.map(|(seat, share)| field.standing(seat, share));
        // A game that one wins, the other cannot.
        let games = self.sample.map_or(f64::INFINITY, |(games, _)| games as f64);
        let covariance = |a: &Standing, b: &Standing| -a.result.value * b.result.value / games;
        Ok(field.ranking(rank_linked(standings.collect(), covariance)))
    }

    fn calculate_race(&self, entrants: &[Entrant], first: First) -> Result<Vec<Figure>> {
        Coach::check(self.rules(), entrants.len())?;
        let [a, b, c] = entrants else {
            let share = self.duel(&entrants[0], &entrants[1], first)?.win_rate;
            return Ok(vec![share, share.mirrored()]);
        };
        let start = self.scores()?;
        let [a, b, c] = [a, b, c].map(|entrant| entrant.strategy());
        let players: [&dyn Strategy; 3] = [a?, b?, c?];
        self.prepare_race(entrants)?;
        let first = match first {
            First::Rotating => [1.0 / 3.0; 3],
            First::Listed => [1.0, 0.0, 0.0],
        };
        let shares = exact::race(players, self.rules(), start, first, &*self.watcher.0)?;
        Ok(shares.map(Figure::from).into())
    }

    /// Solves what the entrants need for a game of this size, where that can be stopped.
    fn prepare_race(&self, entrants: &[Entrant]) -> Result<()> {
        let mut strategies = entrants.iter().flat_map(|entrant| entrant.strategy());
        let poll = |_| self.watcher.0(0.0);
        strategies
            .try_for_each(|strategy| strategy.prepare_for(self.rules(), entrants.len(), &poll))
    }

    fn simulate_race(
        &self,
        entrants: &[Entrant],
        first: First,
        games: u64,
        seed: u64,
    ) -> Result<Vec<Figure>> {
        self.prepare_race(entrants)?;
        let simulation = self.meter(games).watch(self.simulation(games, seed)?);
        let player = |(seat, entrant): (usize, &Entrant)| entrant.seated(seed, seat, None);
        let players = entrants.iter().enumerate().map(player);
        let mut players: Vec<_> = players.collect::<Result<_>>()?;
        let mut seats: Vec<_> = players
            .iter_mut()
            .map(|p| &mut **p as &mut dyn PigPlayer)
            .collect();
        let tallies = simulate::race(&mut seats, &simulation, first)?;
        Ok(tallies
            .iter()
            .map(|tally| tally.win_rate().into())
            .collect())
    }
}
