//! `pig-cli advise`: the best move in one position.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pig_core::Outcome;
use pig_core::exact::Coach;
use pig_support::exit::BadArgument;
use pig_support::notes::note;
use pig_support::progress;
use pig_support::text::whole_number;
use pig_support::words;
use serde_json::{Value, json};

use crate::args::{Format, RulesArgs};
use crate::note::with_notes;
use crate::terminal::style::{FAINT, STRONG, amount};

const USAGE: &str = "\
pig-cli advise [OPTIONS] <SCORE> <OPPONENT> <TURN>
       pig-cli advise [OPTIONS] <SCORE> <NEXT,LAST> <TURN>
       pig-cli advise [OPTIONS] --solo <SCORE> <TURN>";

const EXAMPLES: &str = "\
Examples:
  pig-cli advise 41 49 27
  pig-cli advise 22 0 0
  pig-cli advise 41 49,30 27
  pig-cli advise --solo 79 15 --rules two-dice";

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true, override_usage = USAGE, after_help = EXAMPLES)]
pub struct Advise {
    /// Your banked score
    #[arg(value_parser = whole_number)]
    score: u32,

    /// Your opponent's banked score, or those of two in playing order, such as 49,30. Leave it out
    /// with --solo
    #[arg(value_parser = scores)]
    opponent: Option<Box<[u32]>>,

    /// Your turn total, or 0 before the opening roll
    #[arg(value_parser = whole_number)]
    turn: Option<u32>,

    /// You play alone, and want to finish in the fewest turns
    #[arg(long)]
    solo: bool,

    /// How to print the advice
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    rules: RulesArgs,
}

fn scores(text: &str) -> Result<Box<[u32]>, &'static str> {
    text.split(',').map(whole_number).collect()
}

impl Advise {
    pub fn run(self) -> Result<()> {
        let position = self.position()?;
        let (rules, players) = (self.rules.rules()?, 1 + position.opponents.len());
        position.check_unfinished(rules.goal())?;
        let coach = Coach::with_progress(&rules, players, &progress::solving())?;
        let (mut text, object) = match position.turn {
            0 => position.before_opening(&coach)?,
            _ => position.at_choice(&coach)?,
        };
        match (words::caveat(players), self.format) {
            (Some(caveat), Format::Text) => {
                text += &format!("\n{FAINT}{}{FAINT:#}", textwrap::fill(caveat, 79));
            }
            (Some(caveat), Format::Json) => note(caveat),
            (None, _) => {}
        }
        Ok(match self.format {
            Format::Text => writeln!(anstream::stdout(), "{text}"),
            Format::Json => writeln!(anstream::stdout(), "{}", with_notes(object)),
        }?)
    }

    /// With `--solo`, the second number is the turn total.
    fn position(&self) -> Result<Position<'_>, BadArgument> {
        let (opponents, turn) = match (self.solo, self.opponent.as_deref(), self.turn) {
            (true, Some(&[turn]), None) => (&[][..], turn),
            (false, Some(opponents), Some(turn)) => (opponents, turn),
            (true, ..) => {
                let fix = "--solo takes two numbers, SCORE and TURN, as in --solo 79 15";
                return Err(BadArgument(fix.into()));
            }
            (false, ..) => {
                let fix = "give SCORE, OPPONENT and TURN, as in 41 49 27; for a game alone, give \
                           --solo SCORE TURN";
                return Err(BadArgument(fix.into()));
            }
        };
        Ok(Position {
            score: self.score,
            opponents,
            turn,
        })
    }
}

struct Position<'a> {
    score: u32,
    opponents: &'a [u32],
    turn: u32,
}

impl Position<'_> {
    /// The coach would refuse the same, but only after the wait for it.
    fn check_unfinished(&self, goal: u32) -> Result<(), BadArgument> {
        let (score, turn) = (self.score, self.turn);
        let reached = match self.opponents.iter().find(|&&score| score >= goal) {
            Some(opponent) => format!("the opponent's score of {opponent} reaches"),
            None if score.saturating_add(turn) >= goal => {
                format!("a score of {score} and a turn total of {turn} reach")
            }
            None => return Ok(()),
        };
        Err(BadArgument(format!(
            "there is no choice: {reached} the goal of {goal}, which wins at once; give smaller \
             numbers or a higher --goal"
        )))
    }

    fn at_choice(&self, coach: &Coach) -> Result<(String, Value)> {
        let advice = coach.advise(self.score, self.opponents, self.turn)?;
        let action = if advice.is_rolling() { "Roll" } else { "Hold" };
        let (roll, hold) = (advice.roll(), advice.hold());
        let reason = coach.reason(self.score, self.opponents, self.turn)?;
        let text = format!(
            "{STRONG}{action}.{STRONG:#} {}\n  {:>7} if you roll\n  {:>7} if you hold\n{}",
            meaning(coach),
            amount(coach.players(), roll),
            amount(coach.players(), hold),
            textwrap::fill(&reason, 79)
        );
        let mut object = object(coach, action, roll, Some(hold));
        object["reason"] = reason.into();
        Ok((text, object))
    }

    fn before_opening(&self, coach: &Coach) -> Result<(String, Value)> {
        let opening = coach.opening(self.score, self.opponents)?;
        let needed = coach.rules().goal() - self.score;
        let mut outcomes = coach.rules().chances().iter();
        let may_hold = outcomes.any(|(outcome, _)| matches!(outcome, Outcome::Gain(_)));
        let mut totals = (1..).zip(coach.advise_turn(self.score, self.opponents)?);
        let first_hold = totals.find(|(_, advice)| may_hold && !advice.is_rolling());
        let holds_at = first_hold.map(|(total, _)| total);
        let plan = match holds_at {
            Some(total) => format!("Best play first holds at a turn total of {total}."),
            None => format!(
                "Best play never holds in this turn: it rolls for the {needed} that you need."
            ),
        };
        let value = amount(coach.players(), opening);
        let text = format!(
            "{STRONG}Roll.{STRONG:#} {} {value}.\n{plan}",
            meaning(coach)
        );
        let mut object = object(coach, "Roll", opening, None);
        object["holds_at"] = holds_at.unwrap_or(needed).into();
        Ok((text, object))
    }
}

/// The words that lead up to a value.
fn meaning(coach: &Coach) -> &'static str {
    match coach.players() {
        1 => "With best play, the mean turns to finish, counting this one, are",
        2 => "With best play on both sides, your chance of winning is",
        _ => "With best play all round, your chance of winning is",
    }
}

fn object(coach: &Coach, action: &str, roll: f64, hold: Option<f64>) -> Value {
    let action = action.to_lowercase();
    match coach.players() {
        1 => json!({"action": action, "roll_turns": roll, "hold_turns": hold}),
        _ => json!({"action": action, "roll": roll, "hold": hold}),
    }
}
