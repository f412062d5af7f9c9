//! Many entrants at one table.

use super::field::Field;
use super::meter::Meter;
use super::ranking::rank_linked;
use super::{Entrant, Lab, Ranking, Standing};
use crate::simulate::{self, First};
use crate::{Error, Input, PigPlayer, Result};

impl Lab {
    /// Ranks `entrants` by their share of the games won at one table, where they sit in this order.
    ///
    /// # Errors
    ///
    /// As for [`simulate::race`], or if this lab does not simulate.
    pub fn race(&self, entrants: Vec<Entrant>, first: First) -> Result<Ranking> {
        let no_games = "a race has no exact answer; simulate it, or compare two strategies";
        let (games, seed) = self.sample.ok_or(Error::invalid(Input::Games, no_games))?;
        let simulation = Meter::new(self, games).simulation(self, games, seed)?;
        let player = |(seat, entrant): (usize, &Entrant)| match entrants.len() {
            2 => entrant.ready().player(seed, seat),
            _ => entrant.contender().player(seed, seat),
        };
        let players = entrants.iter().enumerate().map(player);
        let mut players: Vec<_> = players.collect::<Result<_>>()?;
        let mut seats: Vec<_> = players
            .iter_mut()
            .map(|p| p as &mut dyn PigPlayer)
            .collect();
        let tallies = simulate::race(&mut seats, &simulation, first)?;

        let field = Field::new(entrants);
        let standings = tallies.iter().enumerate();
        let standings =
            standings.map(|(seat, tally)| field.standing(seat, tally.win_rate().into()));
        // A game that one wins, the other cannot.
        let covariance =
            |a: &Standing, b: &Standing| -a.result.value * b.result.value / games as f64;
        Ok(field.ranking(rank_linked(standings.collect(), covariance)))
    }
}
