//! `easy` to `perfect`

mod calibration;
mod hold_values;

use std::fmt;
use std::sync::Arc;

use super::{NashPlayer, PerRules};
use crate::exact::{Coach, check_goal};
use crate::limits::PLAYERS;
use crate::plan::{Games, Playbook, ThreePlayerBook};
use crate::player::Private;
use crate::progress::UNWATCHED;
use crate::{Progress, Result, Rules, Situation, Strategy};

/// How strong a computer is, under any rules and at any table.
///
/// Each level below `Perfect` misjudges when to hold, by as much as it takes to win its share of
/// games against best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Wins about 20% of its games against best play.
    Easy,
    /// Wins about 32%.
    Fair,
    /// Wins about 41%.
    Good,
    /// Wins about 47%.
    Hard,
    /// Plays what the [`Coach`] advises or, where there is none, the best strategy that we have.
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

    /// How it plays in a game of `players`, as words that follow "It".
    pub fn description(self, rules: &Rules, players: usize) -> &'static str {
        match (self, Best::of(rules, players)) {
            (Self::Easy, _) => "makes big mistakes, and is good for a first game",
            (Self::Fair, _) => "makes mistakes that a careful player can beat",
            (Self::Good, _) => "makes small mistakes",
            (Self::Hard, _) => "is close to best play",
            (_, Best::Nash) if players < 3 => "never makes a mistake",
            (_, Best::Nash) => "always plays what the coach advises",
            (_, Best::Strategic) => {
                "plays strategic against the leader, since best play is not known for this game"
            }
            (_, Best::Fastest) => "plays fastest, since best play is not known for this game",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["easy", "fair", "good", "hard", "perfect"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name() == name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The strongest strategy that can play a game.
pub(crate) enum Best {
    Nash,
    Strategic,
    Fastest,
}

impl Best {
    pub(crate) fn of(rules: &Rules, players: usize) -> Self {
        if check_goal(rules).is_err() {
            Self::Fastest
        } else if players <= 3 && Coach::check(rules, players).is_ok() {
            Self::Nash
        } else {
            Self::Strategic
        }
    }
}

/// Plays a level in whichever game it meets.
pub(crate) struct LevelPlayer {
    level: Level,
    best: NashPlayer,
    /// By the number of opponents.
    chosen: [PerRules<Box<dyn Strategy>>; PLAYERS],
}

impl LevelPlayer {
    pub(crate) fn new(level: Level) -> Self {
        let (best, chosen) = Default::default();
        Self {
            level,
            best,
            chosen,
        }
    }

    #[inline]
    fn strategy(
        &self,
        rules: &Rules,
        players: usize,
        progress: &Progress,
    ) -> Result<&dyn Strategy> {
        let players = players.clamp(1, PLAYERS);
        let choose = || -> Result<Box<dyn Strategy>> {
            Ok(match (self.level, Best::of(rules, players)) {
                (Level::Perfect, Best::Nash) => Box::new(self.best.clone()),
                (Level::Perfect, Best::Strategic) => Box::new(self.best.strategic().clone()),
                (Level::Perfect, Best::Fastest) => Box::new(self.best.fastest().clone()),
                (level, _) => {
                    let levels = calibration::levels(&self.best, rules, players, progress)?;
                    Box::new(levels[level as usize].clone())
                }
            })
        };
        Ok(self.chosen[players - 1].get(rules, choose)?.as_ref())
    }
}

impl Strategy for LevelPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        let players = 1 + situation.opponents().len();
        self.strategy(situation.rules(), players, UNWATCHED)?
            .is_rolling(situation)
    }

    fn prepare_for(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<()> {
        self.strategy(rules, players, progress)?
            .prepare_for(rules, players, progress)
    }

    fn label(&self) -> Option<String> {
        Some(self.level.to_string())
    }

    fn playbook(&self, games: Games, private: Private) -> Option<Result<Arc<Playbook>>> {
        let strategy = self.strategy(games.rules, games.players, UNWATCHED).ok()?;
        strategy.playbook(games, private)
    }

    fn three_player_book(&self, rules: &Rules, _: Private) -> Option<Result<&ThreePlayerBook>> {
        let strategy = self.strategy(rules, 3, UNWATCHED).ok()?;
        strategy.three_player_book(rules, Private)
    }
}
