//! The computers that a newcomer is offered.

use crate::progress::UNWATCHED;
use crate::strategies::StrategicPlayer;
use crate::{Error, Progress, Result, Rules, StrategySpec, exact};

/// Opponents are ranked at this goal at most, so that nobody waits for it.
const RANKING_GOAL: u32 = 100;

/// A built-in strategy, with a few words on how it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opponent(&'static str, &'static str);

impl Opponent {
    /// From easy to perfect under the classic rules.
    pub const ALL: &[Self] = &[
        Self("hold:8", "stops at 8, whatever the score"),
        Self("hold:20", "stops at 20, whatever the score"),
        Self("fastest", "races to the goal, and ignores you"),
        Self("keep-pace", "takes more risks when it is behind"),
        Self("strategic", "never makes a mistake"),
    ];

    /// What each place in [`ranked`](Self::ranked) is called: the names of [`Level::ALL`](crate::Level::ALL).
    pub const LEVELS: &[&str] = &["easy", "fair", "good", "hard", "perfect"];

    /// All of them from easy to perfect under `rules`, by their exact results against best play at
    /// a goal of at most 100. Where there are none, the order is that of [`ALL`](Self::ALL).
    pub fn ranked(rules: &Rules) -> Vec<Self> {
        Self::ranked_with(rules, UNWATCHED).expect("nothing stops it")
    }

    /// Fails only if `progress` stops it.
    pub(super) fn ranked_with(rules: &Rules, progress: &Progress) -> Result<Vec<Self>> {
        let rules = rules.clone().with_goal(rules.goal().min(RANKING_GOAL))?;
        let best = StrategicPlayer::new();
        if let Err(Error::Cancelled) = best.solution_with(&rules, progress) {
            return Err(Error::Cancelled);
        }
        let strength = |opponent: &Self| -> Result<u64> {
            let duel = exact::duel(&opponent.spec().build()?, &best, &rules)?;
            // Rounded, so that equals keep their order.
            Ok((duel.win_rate() * 1e9).round() as u64)
        };
        let mut ranked = Self::ALL.to_vec();
        let imperfect = &mut ranked[..Self::ALL.len() - 1];
        imperfect.sort_by_cached_key(|opponent| strength(opponent).ok());
        Ok(ranked)
    }

    /// The strategy that it plays.
    pub fn spec(&self) -> StrategySpec {
        self.0.parse().expect("each is built in")
    }

    /// The name of that strategy.
    pub fn name(&self) -> &'static str {
        self.0
    }

    /// How it plays, as words that follow "It".
    pub fn habit(&self) -> &'static str {
        self.1
    }
}
