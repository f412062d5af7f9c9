//! How far a strategy is from best play, and where.

mod breakdown;
mod exploitability;
mod losses;
mod summary;
mod visits;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::breakdown::Breakdown;
pub use self::breakdown::GradedMistake;
use self::exploitability::exploitability;
use self::losses::Losses;
pub(super) use self::losses::late_from;
use self::summary::Summary;
use super::{Solution, duel_with};
use crate::plan::Games;
use crate::progress::UNWATCHED;
use crate::{Policy, Progress, Result, Strategy};

/// Measures `strategy` against best play, and finds the `top` decisions that cost it most.
///
/// ```
/// use pig_core::Rules;
/// use pig_core::exact::{Solution, grade};
/// use pig_core::strategies::SimpleHoldPlayer;
///
/// let grade = grade(&SimpleHoldPlayer::new(20)?, &Solution::new(&Rules::default())?, 10)?;
/// assert_eq!(format!("{:.4}", 0.5 - grade.win_rate()), "0.0399");
/// assert_eq!(format!("{:.4}", grade.losses()["hold"]["late"]["behind"]), "0.0284");
/// # Ok::<(), pig_core::Error>(())
/// ```
///
/// # Errors
///
/// As for [`duel`](super::duel).
pub fn grade(strategy: &dyn Strategy, solution: &Solution, top: usize) -> Result<Grade> {
    Grade::with_progress(strategy, solution, top, UNWATCHED)
}

/// How a strategy does against best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    win_rate: f64,
    exploitability: Option<f64>,
    losses: Losses,
    filled: f64,
    mistakes: Vec<GradedMistake>,
}

impl Grade {
    /// As [`grade`], telling `progress` as it goes.
    ///
    /// # Errors
    ///
    /// As for [`grade`], or [`Error::Cancelled`](crate::Error::Cancelled).
    pub fn with_progress(
        strategy: &dyn Strategy,
        solution: &Solution,
        top: usize,
        progress: &Progress,
    ) -> Result<Self> {
        let (rules, start, poll) = (solution.rules(), &[[0, 0]], &|_| progress(0.0));
        let policy = Policy::for_games(strategy, Games::duels(rules, start), poll)?;
        let best = Policy::from_book(Arc::clone(&solution.0.book));
        let win_rate = duel_with([&policy, &best], rules, start, poll)?[0].win_rate();
        let breakdown = Breakdown::count(strategy, policy.book(), solution, top, &|done| {
            progress(done / 2.0)
        })?;
        Ok(Self {
            win_rate,
            exploitability: exploitability(policy.book(), &|done| progress(0.5 + done / 2.0))?,
            filled: breakdown.filled_share(),
            losses: breakdown.losses,
            mistakes: breakdown.mistakes,
        })
    }

    /// Its chance of beating best play, with each going first in half the games.
    pub fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// How far above 0.5 the best response to it wins, with each going first in half the games.
    /// Best play has 0. A strategy can hold its own against best play and still be exploitable,
    /// by going wrong only where best play never leads it.
    ///
    /// It is `None` if the strategy's choices depend on [`banked`](crate::Situation::banked), which
    /// an opponent cannot see, or if the best response cannot be proved.
    pub fn exploitability(&self) -> Option<f64> {
        self.exploitability
    }

    /// All of its shortfall from 0.5 in eight groups, as `losses()[action][stage][standing]`.
    ///
    /// | key | values |
    /// | --- | --- |
    /// | action | the wrong choice: `"hold"` or `"roll"` |
    /// | stage | `"late"` once either banked score is at least 70% of the goal, and `"early"` before |
    /// | standing | `"behind"` if its banked score is the lower one, and otherwise `"ahead"` |
    pub fn losses(&self) -> ByName<ByName<ByName<f64>>> {
        let mut nested = ByName::<ByName<ByName<f64>>>::new();
        for (group, loss) in self.losses.groups() {
            let [action, stage, standing] = group.names();
            let stages = nested.entry(action).or_default();
            stages.entry(stage).or_default().insert(standing, loss);
        }
        nested
    }

    /// The part of its shortfall that it loses in turns that start at these scores: by holding, and
    /// by rolling. Both are 0 from the goal up.
    pub fn loss_at(&self, score: u32, opponent: u32) -> [f64; 2] {
        self.losses.at(score, opponent)
    }

    /// The share of its choices, in games against best play, that fall in the gaps of a table and
    /// are made by the fill. See [`Strategy::is_filled`].
    pub fn filled(&self) -> f64 {
        self.filled
    }

    /// A few short paragraphs about the strategy called `name`: its result, how much of it is a
    /// fill's, where it loses most, and how far it can be exploited.
    pub fn summary(&self, name: &str) -> Vec<String> {
        let summary = Summary {
            win_rate: self.win_rate,
            exploitability: self.exploitability,
            filled: self.filled,
            losses: &self.losses,
        };
        summary.paragraphs(name)
    }

    /// Its mistakes against best play, the largest [`loss`](GradedMistake::loss) first.
    pub fn mistakes(&self) -> &[GradedMistake] {
        &self.mistakes
    }
}

type ByName<T> = BTreeMap<&'static str, T>;
