//! `pig-cli play`: a new game.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pig_core::session::{FirstPlayer, Lineup, SeatSpec, Session};
use pig_core::{Roll, Rules, seed};
use pig_support::exit::BadArgument;
use pig_support::text::whole_number;

use crate::args::{RulesArgs, StartArgs};
use crate::record_file::RecordFile;
use crate::terminal::{Host, HostArgs};

const EXAMPLES: &str = "\
Examples:
  pig-cli play human easy
  pig-cli play human:Ann strategic --coach --record game.jsonl
  pig-cli play human:Ann human:Bob keep-pace --rules big-pig
  pig-cli play human nash nash --coach
  pig-cli play human --rules two-dice --must-roll-doubles --coach
  pig-cli play human:Kim human:Dad --bust 6 --start 20,0
  pig-cli play hold:25 four-turns --seed 42 --format json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// Who plays: human, human:NAME, a level (easy, fair, good, hard, perfect) or a strategy
    /// (hold:N, rolls:N, random:P, fastest, four-turns, watch, keep-pace, strategic, nash,
    /// counter:S, when:EXPR, table:FILE, exec:COMMAND, java:FILE, python:FILE, live:COMMAND). One
    /// player is solitaire
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<SeatSpec>,

    /// The same seed gives the same game [default: a fresh one, which is shown]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Who starts: the one whom the seed picks, or the first listed [default: random]
    #[arg(long, value_parser = first_parser())]
    first: Option<FirstPlayer>,

    /// Roll these faces in order, such as 4,5,1, or these rows of a rules file. The first
    /// player listed starts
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
    host: HostArgs,

    #[command(flatten)]
    rules: RulesArgs,

    #[command(flatten)]
    start: StartArgs,
}

fn first_parser() -> impl TypedValueParser<Value = FirstPlayer> {
    PossibleValuesParser::new(["random", "listed"]).try_map(|name| name.parse())
}

impl Play {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.rules()?;
        let mut lineup = Lineup::new(rules.clone(), self.players.clone())?;
        if let Some(scores) = self.start.scores() {
            lineup = lineup.with_start(scores)?;
        }
        match &self.dice {
            Some(faces) => self.check_dice(faces, &rules)?,
            None => lineup = lineup.with_seed(self.seed.unwrap_or_else(seed::fresh)),
        }
        // Checked before the players, who may be slow to load, and made only once they have.
        self.record.as_deref().map(RecordFile::check).transpose()?;

        let host = Host::new(&lineup, &self.host, |players| {
            let session = Session::new(lineup.clone(), self.first.unwrap_or_default(), players)?;
            session.check_ends()?;
            Ok(match self.dice {
                Some(faces) => session.with_faces(faces),
                None => session,
            })
        })?;
        let create = |path: PathBuf| RecordFile::create(&path, host.lineup());
        let record = self.record.map(create).transpose()?;
        host.run(record)
    }

    fn check_dice(&self, faces: &[u32], rules: &Rules) -> Result<()> {
        ensure!(
            self.first != Some(FirstPlayer::Random),
            BadArgument("--dice has no seed to pick who starts; leave out --first random".into())
        );
        for &face in faces {
            let roll = Roll::new(&vec![face; rules.dice() as usize])?;
            let Err(cause) = rules.outcome(&roll) else {
                continue;
            };
            bail!(BadArgument(match rules.table() {
                Some(_) => format!("--dice lists {face}, but {cause}"),
                None => format!(
                    "--dice lists {face}, which these dice do not have; give faces from 1 to {}",
                    rules.sides()
                ),
            }));
        }
        Ok(())
    }
}
