//! One entrant, playing alone.

use super::ranking::rank;
use super::{Entrant, Figure, Lab, Ranking, Standing};
use crate::{Error, Policy, Result, exact, simulate};

/// Past this mean number of turns, the exact histogram would take long and show little.
const LONGEST_HISTOGRAM: f64 = 1_000.0;

/// How an entrant does alone.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SoloResult {
    /// The turns that it takes to reach the goal.
    pub mean_turns: Figure,
    /// The points banked over the turns that banked any.
    pub mean_scoring_turn: Figure,
    /// The chance of finishing in time, if that was asked.
    pub within: Option<Figure>,
    /// Each number of turns that occurs, from the fewest, with its share of the games, unless exact games run too long to
    /// follow, as they do from a mean of 1,000.
    pub histogram: Option<Vec<(u32, f64)>>,
    /// The most points seen in one turn, when simulated.
    pub max_turn_points: Option<u32>,
}

/// A ranking puts the largest first.
fn negated(figure: Figure) -> Figure {
    Figure {
        value: -figure.value,
        ci95: figure.ci95.map(|[low, high]| [-high, -low]),
    }
}

impl Lab {
    /// Ranks `entrants` by their [mean turns](SoloResult::mean_turns) alone, the fewest first. With
    /// that comes each one's [`solo`](Self::solo) result in the order given, or `None` if it failed.
    pub fn rank_solo(
        &self,
        entrants: &[Entrant],
        within: Option<u32>,
    ) -> Result<(Ranking, Vec<Option<SoloResult>>)> {
        self.scores::<1>()?;
        let meter = self.meter(entrants.iter().map(|one| self.steps(&[one])).sum());
        let (mut standings, mut failures, mut results) = (Vec::new(), Vec::new(), Vec::new());
        for (index, entrant) in entrants.iter().enumerate() {
            let lab = self
                .clone()
                .with_progress(meter.part(self.steps(&[entrant])));
            let (name, result) = (&entrant.name_at(index), lab.solo(entrant, within));
            match &result {
                Ok(solo) => standings.push(Standing::new(index, name, negated(solo.mean_turns))),
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => failures.push((name.clone(), error.clone())),
            }
            results.push(result.ok());
        }
        let mut standings = rank(standings);
        for standing in &mut standings {
            standing.result = negated(standing.result);
        }
        Ok((
            Ranking {
                standings,
                failures,
            },
            results,
        ))
    }

    /// How `entrant` does alone, and its chance of finishing `within` so many turns if that is
    /// given. Fails if it does, or if it almost never finishes.
    pub fn solo(&self, entrant: &Entrant, within: Option<u32>) -> Result<SoloResult> {
        let ([score], rules) = (self.scores()?, self.rules());
        let calculate = || {
            let meter = self.meter(2);
            meter.advance(0)?;
            exact::check_goal(rules)?;
            let strategy = entrant.strategy()?;
            let strategy = &Policy::for_solitaire(strategy, rules, score, &meter.part(0))?;
            let means = exact::solo_from(strategy, rules, score)?;
            meter.advance(1)?;
            let follow = |last| exact::finishing_turns(strategy, score, last);
            let is_short = means.mean_turns() <= LONGEST_HISTOGRAM;
            let turns = is_short.then(|| follow(u32::MAX));
            // A short mean can hide a very long tail.
            let turns = turns.filter(|turns| !matches!(turns, Err(Error::Intractable { .. })));
            meter.advance(1)?;
            let within = within.map(|turns| follow(turns).map(|ends| ends.at_most(turns)));
            Ok(SoloResult {
                mean_turns: Figure::from(means.mean_turns()),
                mean_scoring_turn: Figure::from(means.mean_scoring_turn()),
                within: within.transpose()?.map(Figure::from),
                histogram: turns.transpose()?.map(|turns| turns.iter().collect()),
                max_turn_points: None,
            })
        };
        self.answer(&[entrant], calculate, |games, seed| {
            let simulation = self.meter(games).watch(self.simulation(games, seed)?);
            let stats = simulate::solo(&mut *entrant.seated(seed, 0, None)?, &simulation)?;
            let share = |(turns, count)| (turns, count as f64 / games as f64);
            Ok(SoloResult {
                mean_turns: stats.mean_turns().into(),
                mean_scoring_turn: stats.mean_scoring_turn().into(),
                within: within.map(|turns| stats.within(turns).into()),
                histogram: Some(stats.histogram().map(share).collect()),
                max_turn_points: Some(stats.max_turn_points()),
            })
        })
    }
}
