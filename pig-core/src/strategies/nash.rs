//! `nash`

use std::sync::Arc;

use super::{FastestPlayer, PerRules, StrategicPlayer};
use crate::exact::{Coach, Equilibrium};
use crate::plan::{Games, Playbook, ThreePlayerBook};
use crate::player::Private;
use crate::progress::UNWATCHED;
use crate::{Progress, Result, Rules, Situation, Strategy};

/// Plays as [`FastestPlayer`] alone and as [`StrategicPlayer`] against one opponent. Against two it
/// plays an approximate Nash equilibrium, which looks at both their scores. It holds on a tie.
///
/// It solves the game when first needed, and it and its clones keep each solution. To solve ahead,
/// call [`prepare_for`](Strategy::prepare_for). With more than two players it refuses what
/// [`Coach::check`] refuses.
#[derive(Clone, Debug, Default)]
pub struct NashPlayer {
    fastest: FastestPlayer,
    strategic: StrategicPlayer,
    equilibria: PerRules<Arc<Equilibrium>>,
}

impl NashPlayer {
    /// The strategy, with nothing solved yet.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn fastest(&self) -> &FastestPlayer {
        &self.fastest
    }

    /// What it plays against one opponent. A clone shares its solutions.
    pub fn strategic(&self) -> &StrategicPlayer {
        &self.strategic
    }

    /// A coach that shares its solution for a game of `players`, telling `progress` if it has to
    /// solve that game.
    ///
    /// # Errors
    ///
    /// As for [`Coach::with_progress`]. After a cancelled solve, the next call starts afresh.
    pub fn coach(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<Coach> {
        Coach::check(rules, players)?;
        Ok(match players {
            1 => Coach::sharing(self.fastest.solved(rules, progress)?),
            2 => self.strategic.solved(rules, progress)?.clone().into(),
            _ => Coach::sharing(self.equilibrium(rules, players, progress)?),
        })
    }

    #[inline]
    fn equilibrium(
        &self,
        rules: &Rules,
        players: usize,
        progress: &Progress,
    ) -> Result<&Arc<Equilibrium>> {
        if players != 3 {
            Coach::check(rules, players)?;
        }
        let solve = || {
            Coach::check(rules, 3)?;
            Equilibrium::new(rules, progress).map(Arc::new)
        };
        self.equilibria.get(rules, solve)
    }
}

impl Strategy for NashPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        match 1 + situation.opponents().len() {
            1 => self.fastest.is_rolling(situation),
            2 => self.strategic.is_rolling(situation),
            players => Ok(self
                .equilibrium(situation.rules(), players, UNWATCHED)?
                .is_rolling(situation)),
        }
    }

    fn prepare_for(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<()> {
        match players {
            1 => self.fastest.prepare_for(rules, 1, progress),
            _ => self.coach(rules, players, progress).map(drop),
        }
    }

    fn label(&self) -> Option<String> {
        Some("nash".to_owned())
    }

    fn playbook(&self, games: Games, private: Private) -> Option<Result<Arc<Playbook>>> {
        (games.players == 2).then(|| self.strategic.playbook(games, private))?
    }

    fn three_player_book(&self, rules: &Rules, _: Private) -> Option<Result<&ThreePlayerBook>> {
        Some(
            self.equilibrium(rules, 3, UNWATCHED)
                .map(|solved| &solved.book),
        )
    }
}
