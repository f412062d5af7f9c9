//! `pig-cli resume`: the rest of a recorded game.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use pig_core::{Dice, seed};

use crate::args::RecordedRules;
use crate::exit::BadArgument;
use crate::record::{Header, Record, RecordFile};
use crate::seat::{self, SeatSpec};
use crate::terminal::style::title;
use crate::terminal::{Console, Narrator, Session, SessionArgs, note, result, resume_command};

const EXAMPLES: &str = "\
Examples:
  pig-cli resume game.jsonl --coach
  pig-cli resume game.jsonl table:grid.csv";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Resume {
    /// A record, as play --record writes it. The rest of the game is added to it
    file: PathBuf,

    /// The table: and exec: players again, as a record never opens a file or starts a program.
    /// Or one player for every seat, to change who plays
    #[arg(value_name = "PLAYER")]
    players: Vec<SeatSpec>,

    #[command(flatten)]
    session: SessionArgs,

    #[command(flatten)]
    rules: RecordedRules,
}

impl Resume {
    pub fn run(self) -> Result<()> {
        let (file, mut record) = RecordFile::resume(&self.file)?;
        self.rules.check(&record.header.rules)?;
        record.notes().for_each(note);
        if record.state.winner().is_some() {
            return self.show_finished(&record);
        }
        let header = self.seat_players(&record.header)?;
        let dice = record.take_dice().unwrap_or_else(|| {
            note("the record has no seed, so the dice are fresh");
            Dice::seeded(seed::fresh())
        });
        Session::new(header, record.state, dice, &self.session)?.run(Some(file))
    }

    fn show_finished(&self, Record { header, state, .. }: &Record) -> Result<()> {
        note("this game is already over; `pig-cli review` replays it");
        let console = Console::new(self.session.format);
        console.say(title(header))?;
        Narrator::new(console.clone(), header, Duration::ZERO).result(state)?;
        console.flush()?;
        Ok(result::print(header, state, 0, self.session.format)?)
    }

    /// A player named again keeps its seat, wherever it is listed. The rest fill the open seats in
    /// playing order. No seat is left with a table or a program that only the record names.
    fn seat_players(&self, recorded: &Header) -> Result<Header> {
        let mut newcomers = self.players.clone();
        let names_everyone = newcomers.len() == recorded.players.len();
        let mut open = Vec::new();
        for (seat, player) in recorded.players.iter().enumerate() {
            if let Some(listed) = newcomers.iter().position(|newcomer| newcomer == player) {
                newcomers.remove(listed);
            } else if names_everyone || (player.needs_loading() && !self.players.contains(player)) {
                open.push(seat);
            }
        }
        if newcomers.len() != open.len() {
            bail!(self.miscount(recorded, newcomers.len() < open.len()));
        }
        let mut header = recorded.clone();
        for (&seat, newcomer) in open.iter().zip(newcomers) {
            note(format_args!(
                "{newcomer} plays in place of {}",
                header.players[seat]
            ));
            header.players[seat] = newcomer;
        }
        let names = seat::names(&header.players);
        for seat in open {
            header.names[seat].clone_from(&names[seat]);
        }
        Ok(header)
    }

    fn miscount(&self, recorded: &Header, too_few: bool) -> BadArgument {
        BadArgument(if too_few {
            format!(
                "a record never opens a file or starts a program, so such players must be named \
                 again. If you trust them, run:\n  {}",
                resume_command(&self.file, recorded)
            )
        } else {
            let players: Vec<_> = recorded.players.iter().map(SeatSpec::to_string).collect();
            format!(
                "the players named do not fit the record's seats ({}); name one for every seat, \
                 or only those that need a file or a program",
                players.join(" ")
            )
        })
    }
}
