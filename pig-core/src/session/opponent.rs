//! The computers that a newcomer is offered.

use crate::strategies::StrategicPlayer;
use crate::{Result, Rules, StrategySpec, exact};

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

    /// The same from easy to perfect under `rules`, by their results against `best`.
    ///
    /// # Errors
    ///
    /// As for [`exact::duel`].
    pub fn ranked(rules: &Rules, best: &StrategicPlayer) -> Result<Vec<Self>> {
        let mut ranked = Vec::new();
        for &opponent in Self::ALL {
            let strategy = opponent.name().parse::<StrategySpec>()?.build()?;
            ranked.push((exact::duel(&strategy, best, rules)?.win_rate(), opponent));
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(ranked.into_iter().map(|(_, opponent)| opponent).collect())
    }

    /// Its name as a [`StrategySpec`].
    pub fn name(&self) -> &'static str {
        self.0
    }

    /// How it plays, as words that follow "It".
    pub fn habit(&self) -> &'static str {
        self.1
    }
}
