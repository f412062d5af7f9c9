//! `pig-cli advise`: the best move in one position.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pig_core::exact::Solution;
use pig_core::text::whole_number;
use serde_json::{Value, json};

use crate::args::{Format, RulesArgs};
use crate::exit::BadArgument;
use crate::terminal::Spinner;
use crate::terminal::style::{STRONG, percent};

const CHANCE: &str = "With best play on both sides, your chance of winning is";

#[derive(Debug, Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  pig-cli advise 41 49 27\n  pig-cli advise 22 0 0"
)]
pub struct Advise {
    /// Your banked score
    #[arg(value_parser = whole_number)]
    score: u32,

    /// Your opponent's banked score
    #[arg(value_parser = whole_number)]
    opponent: u32,

    /// Your turn total, or 0 before the opening roll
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
        let rules = self.rules.rules()?;
        self.check_unfinished(rules.goal())?;
        let best = Solution::with_progress(&rules, &Spinner::solving())?;
        let (text, object) = match self.turn {
            0 => self.before_opening(&best)?,
            _ => self.at_choice(&best)?,
        };
        Ok(match self.format {
            Format::Text => writeln!(anstream::stdout(), "{text}"),
            Format::Json => writeln!(anstream::stdout(), "{object}"),
        }?)
    }

    /// The solution would refuse the same, but only after the wait for it.
    fn check_unfinished(&self, goal: u32) -> Result<(), BadArgument> {
        let (score, opponent, turn) = (self.score, self.opponent, self.turn);
        let reached = match () {
            () if opponent >= goal => format!("the opponent's score of {opponent} reaches"),
            () if score.saturating_add(turn) >= goal => {
                format!("a score of {score} and a turn total of {turn} reach")
            }
            () => return Ok(()),
        };
        Err(BadArgument(format!(
            "there is no choice: {reached} the goal of {goal}, which wins at once; give smaller \
             numbers or a higher --goal"
        )))
    }

    fn at_choice(&self, best: &Solution) -> Result<(String, Value)> {
        let advice = best.advise(self.score, self.opponent, self.turn)?;
        let action = if advice.is_rolling() { "Roll" } else { "Hold" };
        let (roll, hold) = (advice.roll(), advice.hold());
        let text = format!(
            "{STRONG}{action}.{STRONG:#} {CHANCE}\n  {:>7} if you roll\n  {:>7} if you hold",
            percent(roll),
            percent(hold)
        );
        let action = action.to_lowercase();
        Ok((text, json!({"action": action, "roll": roll, "hold": hold})))
    }

    fn before_opening(&self, best: &Solution) -> Result<(String, Value)> {
        let opening = best.opening(self.score, self.opponent)?;
        let needed = best.rules().goal() - self.score;
        let plan = match opening.holds_at() {
            Some(total) => format!("Best play first holds at a turn total of {total}."),
            None => format!(
                "Best play never holds in this turn: it rolls for the {needed} that you need."
            ),
        };
        let (roll, holds_at) = (opening.chance(), opening.holds_at().unwrap_or(needed));
        let chance = percent(roll);
        let text = format!("{STRONG}Roll.{STRONG:#} {CHANCE} {chance}.\n{plan}");
        let object = json!({"action": "roll", "roll": roll, "hold": null, "holds_at": holds_at});
        Ok((text, object))
    }
}
