//! The flags for the rules, on a command that takes its rules from a record.

use std::collections::BTreeSet;
use std::fmt::Display;

use anyhow::{Result, bail, ensure};
use clap::Args;
use pig_core::seed;
use pig_core::session::Lineup;
use pig_support::args::{loader, rules_name};
use pig_support::text::whole_number;

use pig_support::exit::BadArgument;

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Rules, which come from the record")]
pub struct RecordedRules {
    /// Refuse a record of any other game
    #[arg(long, value_name = "RULES", value_parser = rules_name)]
    rules: Option<String>,

    /// Refuse a record with any other goal
    #[arg(long, value_name = "POINTS", value_parser = whole_number)]
    goal: Option<u32>,

    /// Refuse a record whose dice have any other number of sides
    #[arg(long, value_name = "N", value_parser = whole_number)]
    sides: Option<u32>,

    /// Refuse a record with any other bad faces
    #[arg(long, value_name = "FACES", value_delimiter = ',', value_parser = whole_number)]
    bust: Option<Vec<u32>>,

    /// Refuse a record in which a player may hold after a double
    #[arg(long)]
    must_roll_doubles: bool,

    /// Refuse a record that starts from any other scores
    #[arg(long, value_name = "SCORES", value_delimiter = ',', value_parser = whole_number)]
    start: Option<Vec<u32>>,
}

impl RecordedRules {
    /// Refuses any flag that disagrees with the record.
    pub fn check(&self, lineup: &Lineup) -> Result<()> {
        let recorded = lineup.rules();
        if let Some(spec) = &self.rules {
            let given = loader().rules(spec)?.build()?;
            agree("rules", Some(given.variant()), recorded.variant())?;
            if given.table() != recorded.table() {
                bail!(disagreement("rules", "one table", "another table"));
            }
        }
        agree("goal", self.goal, recorded.goal())?;
        agree("sides", self.sides, recorded.sides())?;
        let bust = self.bust.as_ref().map(BTreeSet::from_iter);
        agree("bust", bust.map(list), list(recorded.bust()))?;
        ensure!(
            !self.must_roll_doubles || recorded.must_roll_doubles(),
            disagreement("must-roll-doubles", "given", "no such rule")
        );
        // `play` took the scores in the order named, before the seed picked who starts.
        let mut as_named = lineup.opening().scores().to_vec();
        let seats = as_named.len();
        as_named.rotate_right(
            lineup
                .seed()
                .map_or(0, |seed| seed::first_seat(seed, seats)),
        );
        let start = self.start.as_ref().filter(|&start| *start != as_named);
        agree("start", start.map(list), list(lineup.opening().scores()))
    }
}

fn agree<T: PartialEq + Display>(flag: &str, given: Option<T>, recorded: T) -> Result<()> {
    match given {
        Some(given) if given != recorded => bail!(disagreement(flag, given, recorded)),
        _ => Ok(()),
    }
}

fn disagreement(flag: &str, given: impl Display, recorded: impl Display) -> BadArgument {
    BadArgument(format!(
        "--{flag} is {given}, but the record has {recorded}; leave the flag out"
    ))
}

fn list<'a>(numbers: impl IntoIterator<Item = &'a u32>) -> String {
    let numbers: Vec<_> = numbers.into_iter().map(u32::to_string).collect();
    if numbers.is_empty() {
        "none".to_owned()
    } else {
        numbers.join(",")
    }
}
