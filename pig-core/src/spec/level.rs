//! `easy` to `perfect`

use std::fmt;
use std::sync::Arc;

use super::{Opponent, StrategySpec};
use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::progress::UNWATCHED;
use crate::strategies::PerRules;
use crate::{Progress, Result, Rules, Situation, Strategy};

/// How strong a computer is. Each stands for a built-in strategy, [ranked](Opponent::ranked) for
/// the rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// The weakest of the five: `hold:8` under the classic rules.
    Easy,
    /// `hold:20` under the classic rules.
    Fair,
    /// `fastest` under the classic rules.
    Good,
    /// `keep-pace` under the classic rules.
    Hard,
    /// `strategic`, under any rules.
    Perfect,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Fair,
        Self::Good,
        Self::Hard,
        Self::Perfect,
    ];

    fn name(self) -> &'static str {
        Opponent::LEVELS[self as usize]
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name() == name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Plays whichever strategy a level stands for under the rules that it meets.
pub(super) struct LevelPlayer {
    level: Level,
    resolved: PerRules<Arc<dyn Strategy>>,
}

impl LevelPlayer {
    pub(super) fn new(level: Level) -> Self {
        let resolved = PerRules::default();
        Self { level, resolved }
    }

    #[inline]
    fn strategy(&self, rules: &Rules, progress: &Progress) -> Result<&Arc<dyn Strategy>> {
        let spec = || StrategySpec::Level(self.level).resolve_with(rules, progress);
        self.resolved.get(rules, || spec()?.build())
    }
}

impl Strategy for LevelPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        self.strategy(situation.rules(), UNWATCHED)?
            .is_rolling(situation)
    }

    fn prepare_for(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<()> {
        self.strategy(rules, progress)?
            .prepare_for(rules, players, progress)
    }

    fn label(&self) -> Option<String> {
        Some(self.level.to_string())
    }

    fn playbook(&self, games: Games, private: Private) -> Option<Result<Arc<Playbook>>> {
        let strategy = self.strategy(games.rules, UNWATCHED).ok()?;
        strategy.playbook(games, private)
    }
}
