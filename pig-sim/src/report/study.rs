//! The two ways in which the report answers each question, and the commands that do the same.

use std::path::Path;

use anyhow::{Result, bail};
use pig_core::Rules;
use pig_core::external::Loader;
use pig_core::study::{Entrant, Lab, Ranking};
use pig_support::progress::watched;
use pig_support::text::printable;

use crate::entrants::enter;

pub struct Study {
    /// The name of the file that the rules came from, if any.
    rules_file: Option<String>,
    exact: Lab,
    simulated: Lab,
    pub games: u64,
    seed: u64,
    threads: usize,
}

impl Study {
    /// Takes its rules, games and seed from `lab`.
    pub fn new(lab: Lab, threads: usize, rules_file: Option<&Path>) -> Result<Self> {
        let (games, seed) = lab.sample().unwrap_or_default();
        Ok(Self {
            rules_file: rules_file.map(|file| printable(&file.to_string_lossy())),
            exact: Lab::exact(lab.rules())?.with_threads(threads),
            simulated: lab.with_threads(threads),
            games,
            seed,
            threads,
        })
    }

    pub fn with(&self, rules: &Rules, games: u64) -> Result<Self> {
        let lab = Lab::simulated(rules, games, self.seed)?;
        Self::new(lab, self.threads, self.rules_file.as_ref().map(Path::new))
    }

    /// With fewer games if they take `turns` each and that is very long, so that no simulation
    /// costs much more than usual.
    pub fn for_games_of(&self, turns: f64) -> Result<Self> {
        const LONG: f64 = 200.0;
        let games = (self.games as f64 * (LONG / turns).min(1.0)).ceil() as u64;
        self.with(self.rules(), games.max(1))
    }

    pub fn rules(&self) -> &Rules {
        self.exact.rules()
    }

    pub fn exact(&self) -> Lab {
        watched(&self.exact, "Calculating")
    }

    pub fn simulated(&self) -> Lab {
        watched(&self.simulated, "Playing")
    }

    pub fn enter(&self, name: &str) -> Result<Entrant> {
        enter(&self.exact, &name.parse()?, &Loader::new())
    }

    /// A flag for each rule that is not the usual one, each after a space.
    pub fn flags(&self) -> String {
        let rules = self.rules();
        let usual = Rules::new(rules.variant());
        let variant = rules.variant().to_string();
        let name = shell_words::quote(self.rules_file.as_ref().unwrap_or(&variant));
        let has_dice = rules.table().is_none();
        let faces: Vec<_> = rules.bust().iter().map(u32::to_string).collect();
        let flags = [
            (usual != Rules::default()).then(|| format!(" --rules {name}")),
            (rules.goal() != usual.goal()).then(|| format!(" --goal {}", rules.goal())),
            (has_dice && rules.sides() != usual.sides())
                .then(|| format!(" --sides {}", rules.sides())),
            rules
                .has_other_bad_faces()
                .then(|| format!(" --bust {}", faces.join(","))),
            rules
                .must_roll_doubles()
                .then(|| " --must-roll-doubles".into()),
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

/// Passes on a ranking from which nobody dropped out.
pub fn whole(ranking: Ranking) -> Result<Ranking> {
    match ranking.failures.first() {
        Some((name, error)) => bail!("{name}: {error}"),
        None => Ok(ranking),
    }
}
