//! `pig-cli play`: a new game.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use pig_core::text::whole_number;
use pig_core::{Dice, GameState, Rules, seed};

use crate::args::RulesArgs;
use crate::exit::BadArgument;
use crate::first::First;
use crate::record::{Header, RecordFile};
use crate::seat::SeatSpec;
use crate::terminal::{Session, SessionArgs};

const EXAMPLES: &str = "\
Examples:
  pig-cli play human:Ann strategic --coach --record game.jsonl
  pig-cli play human:Ann human:Bob keep-pace --rules big-pig
  pig-cli play human --rules two-dice
  pig-cli play hold:25 four-turns --seed 42 --format json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// Who plays: human, human:NAME, or a strategy (hold:N, fastest, four-turns, watch, keep-pace,
    /// strategic, counter:S, when:EXPR, table:FILE, exec:COMMAND). One player is solitaire
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<SeatSpec>,

    /// The same seed gives the same game [default: a fresh one, which is shown]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Who starts [default: random]
    #[arg(long, value_enum)]
    first: Option<First>,

    /// Roll these faces in order, such as 4,5,1. The first player listed starts
    #[arg(
        long,
        value_name = "FACES",
        value_delimiter = ',',
        conflicts_with = "seed"
    )]
    #[arg(value_parser = whole_number)]
    dice: Option<Vec<u32>>,

    /// Save the game as it goes, for resume and review
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    #[command(flatten)]
    session: SessionArgs,

    #[command(flatten)]
    rules: RulesArgs,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.rules()?;
        let state = GameState::new(rules.clone(), self.players.len())?;
        if let Some(faces) = &self.dice {
            self.check_dice(faces, &rules)?;
        }
        // Checked before the players, who may be slow to load, and made only once they have.
        self.record.as_deref().map(RecordFile::check).transpose()?;

        let seed = self.seed.unwrap_or_else(seed::fresh);
        let first = match self.dice {
            Some(_) => 0,
            None => self
                .first
                .unwrap_or_default()
                .seat(seed, self.players.len()),
        };
        let header = Header::new(rules, self.dice.is_none().then_some(seed), self.players)
            .starting_from(first);
        let mut session = Session::new(header.clone(), state, Dice::seeded(seed), &self.session)?;
        session.set_listed_at(first);
        if let Some(faces) = self.dice {
            session.script(faces);
        }
        session.run(
            self.record
                .map(|path| RecordFile::create(&path, &header))
                .transpose()?,
        )
    }

    fn check_dice(&self, faces: &[u32], rules: &Rules) -> Result<()> {
        ensure!(
            self.first != Some(First::Random),
            BadArgument("--dice has no seed to pick who starts; leave out --first random".into())
        );
        let sides = rules.sides();
        match faces.iter().find(|face| !(1..=sides).contains(face)) {
            Some(face) => Err(BadArgument(format!(
                "--dice lists {face}, which these dice do not have; give faces from 1 to {sides}"
            )))?,
            None => Ok(()),
        }
    }
}
