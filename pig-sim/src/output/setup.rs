//! What it takes to repeat a run, in words and as data.

use std::path::PathBuf;

use pig_core::Rules;
use pig_core::study::Lab;
use pig_support::text::counted;
use serde_json::json;

use super::{Document, Setting};

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    /// Where an outcome table came from.
    pub rules_file: Option<PathBuf>,
    /// Empty, unless `--start` was given.
    pub start: Vec<u32>,
    pub fill: Option<String>,
    /// The games and the seed, if anything was simulated.
    pub sample: Option<(u64, u64)>,
}

impl Setup {
    pub fn in_lab(self, lab: &Lab) -> Self {
        let sample = lab.sample();
        Self { sample, ..self }
    }

    /// The score that `player` starts from.
    pub fn score(&self, player: usize) -> u32 {
        self.start.get(player).copied().unwrap_or(0)
    }

    /// Beyond the first three, a key is there only if its flag was used.
    pub fn setting(&self) -> Setting {
        let rules = &self.rules;
        let file = self.rules_file.as_ref().map(|file| file.to_string_lossy());
        let has_bust = rules.has_other_bad_faces();
        let keys = [
            ("rules", Some(json!(rules.variant().to_string()))),
            ("goal", Some(json!(rules.goal()))),
            ("sides", Some(json!(rules.sides()))),
            ("rules_file", file.map(Into::into)),
            ("bust", has_bust.then(|| json!(rules.bust()))),
            (
                "must_roll_doubles",
                rules.must_roll_doubles().then_some(json!(true)),
            ),
            ("start", (!self.start.is_empty()).then(|| json!(self.start))),
            ("fill", self.fill.as_deref().map(Into::into)),
            ("games", self.sample.map(|(games, _)| games.into())),
            ("seed", self.sample.map(|(_, seed)| seed.into())),
        ];
        let used = keys
            .into_iter()
            .filter_map(|(key, value)| Some((key.into(), value?)));
        used.collect()
    }

    /// As in `classic to 100` or `pigs.csv to 100`.
    pub fn game(&self) -> String {
        match &self.rules_file {
            Some(file) => format!("{} to {}", file.display(), self.rules.goal()),
            None => self.rules.to_string(),
        }
    }

    /// A document that opens with its question and how it was answered. `each` follows the
    /// number of games.
    pub fn document(&self, question: &str, each: &str) -> Document {
        let mut words = format!("Rules: {}.", self.game());
        if !self.start.is_empty() {
            let scores: Vec<_> = self.start.iter().map(u32::to_string).collect();
            words += &format!(" Start: {}.", scores.join(", "));
        }
        if let Some(fill) = &self.fill {
            words += &format!(" Gaps in tables: {fill}.");
        }
        words += &match self.sample {
            None => " Calculated exactly.".into(),
            Some((games, seed)) => format!(
                " Simulated: {}{each}, seed {seed}. In brackets: 95% intervals.",
                counted(games, "game"),
            ),
        };
        let mut document = Document::default();
        document.heading(question);
        document.say(words);
        document
    }
}
