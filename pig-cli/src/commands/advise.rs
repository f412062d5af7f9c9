//! `pig-cli advise`: the best move in one position.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pig_core::exact::Solution;
use pig_core::text::whole_number;
use serde_json::json;

use crate::args::{Format, RulesArgs};
use crate::terminal::style::{STRONG, percent};

#[derive(Debug, Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  pig-cli advise 41 49 27"
)]
pub struct Advise {
    /// Your banked score
    #[arg(value_parser = whole_number)]
    score: u32,

    /// Your opponent's banked score
    #[arg(value_parser = whole_number)]
    opponent: u32,

    /// Your turn total
    #[arg(value_parser = whole_number)]
    turn: u32,

    /// How to print the advice
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Advise {
    pub fn run(self) -> Result<()> {
        let solution = Solution::new(&self.rules.rules()?)?;
        let advice = solution.advise(self.score, self.opponent, self.turn)?;
        let action = if advice.is_rolling() { "Roll" } else { "Hold" };
        let text = match self.format {
            Format::Text => format!(
                "{STRONG}{action}.{STRONG:#} With best play on both sides, your chance of winning is\n  \
                 {:>7} if you roll\n  {:>7} if you hold",
                percent(advice.roll()),
                percent(advice.hold())
            ),
            Format::Json => {
                json!({"action": action.to_lowercase(), "roll": advice.roll(), "hold": advice.hold()})
                    .to_string()
            }
        };
        Ok(writeln!(anstream::stdout(), "{text}")?)
    }
}
