//! The two ways in which the report answers each question, and the commands that do the same.

use anyhow::Result;
use pig_core::Rules;
use pig_core::external::Loader;

use crate::experiments::{Entrant, Lab};

pub struct Study {
    pub exact: Lab,
    pub simulated: Lab,
    games: u64,
    seed: u64,
}

impl Study {
    pub fn new(rules: Rules, games: u64, seed: u64) -> Result<Self> {
        Ok(Self {
            exact: Lab::exact(rules.clone())?,
            simulated: Lab::simulated(rules, games, seed),
            games,
            seed,
        })
    }

    pub fn with_rules(&self, rules: Rules) -> Result<Self> {
        Self::new(rules, self.games, self.seed)
    }

    /// With fewer games if they take `turns` each and that is very long, so that no simulation
    /// costs much more than usual.
    pub fn for_games_of(&self, turns: f64) -> Result<Self> {
        const LONG: f64 = 200.0;
        let games = (self.games as f64 * (LONG / turns).min(1.0)).ceil() as u64;
        Self::new(self.rules().clone(), games, self.seed)
    }

    pub fn rules(&self) -> &Rules {
        &self.exact.rules
    }

    pub fn enter(&self, name: &str) -> Result<Entrant> {
        self.exact.enter(&name.parse()?, &Loader::new())
    }

    /// A flag for each rule that is not the usual one, each after a space.
    pub fn flags(&self) -> String {
        let rules = self.rules();
        let usual = Rules::new(rules.variant());
        let flags = [
            (usual != Rules::default()).then(|| format!(" --rules {}", rules.variant())),
            (rules.goal() != usual.goal()).then(|| format!(" --goal {}", rules.goal())),
            (rules.sides() != usual.sides()).then(|| format!(" --sides {}", rules.sides())),
        ];
        flags.into_iter().flatten().collect()
    }

    pub fn command(&self, words: &str) -> String {
        format!("pig-sim {words}{}", self.flags())
    }

    pub fn exact_command(&self, words: &str) -> String {
        format!("{} --exact", self.command(words))
    }

    pub fn simulated_command(&self, words: &str) -> String {
        format!(
            "{} --games {} --seed {}",
            self.command(words),
            self.games,
            self.seed
        )
    }

    pub fn both_commands(&self, words: &str) -> [String; 2] {
        [self.exact_command(words), self.simulated_command(words)]
    }
}

/// Whether games of this many turns on average stay well clear of the limit on turns.
pub fn can_be_simulated(turns: f64) -> bool {
    turns < f64::from(pig_core::limits::TURNS) / 100.0
}
