//! `pig-cli resume`: the rest of a recorded game.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use pig_core::session::{History, Lineup, SeatSpec, Session};
use pig_core::{StrategySpec, seed};
use pig_support::exit::BadArgument;
use pig_support::notes::inform;

use crate::args::RecordedRules;
use crate::record_file::RecordFile;
use crate::terminal::style::title;
use crate::terminal::{Console, Host, HostArgs, Narrator, result, resume_command};

const EXAMPLES: &str = "\
Examples:
  pig-cli resume game.jsonl --coach
  pig-cli resume game.jsonl table:grid.csv";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Resume {
    /// A record, as play --record writes it. The rest of the game is added to it
    file: PathBuf,

    /// The players that are tables or programs, again, as a record never opens a file or starts a program.
    /// Or one player for every seat, to change who plays
    #[arg(value_name = "PLAYER")]
    players: Vec<SeatSpec>,

    #[command(flatten)]
    host: HostArgs,

    #[command(flatten)]
    rules: RecordedRules,
}

impl Resume {
    pub fn run(self) -> Result<()> {
        let (mut file, record) = RecordFile::resume(&self.file)?;
        record.notes().iter().for_each(inform);
        let mut history = record.into_history();
        self.rules.check(history.lineup())?;
        if history.state().winner().is_some() {
            return self.show_finished(&history);
        }
        let has_newcomers = self.seat_players(&mut history)?;
        let lineup = history.lineup().clone();
        if lineup.seed().is_none() {
            inform("the record has no seed, so the dice are fresh");
        }
        let resume = |players| Session::resume(history.clone(), players, seed::fresh());
        let host = Host::new(&lineup, &self.host, resume)?;
        // Only now, so that a newcomer who cannot play leaves the record as it was.
        if has_newcomers {
            file = file.rewrite(&history)?;
        }
        host.run(Some(file))
    }

    fn show_finished(&self, history: &History) -> Result<()> {
        inform("this game is already over; `pig-cli review` replays it");
        let console = Console::new(self.host.format);
        console.say(title(history.lineup()))?;
        Narrator::new(console.clone(), history.lineup(), Duration::ZERO).result(history.state())?;
        console.flush()?;
        Ok(result::print(history, self.host.format)?)
    }

    /// A player named again keeps its seat, wherever it is listed. The rest fill the open seats in
    /// playing order. No seat is left with a table or a program that only the record names.
    /// Returns whether any seat changed hands.
    fn seat_players(&self, history: &mut History) -> Result<bool> {
        let recorded = &history.lineup().clone();
        let mut newcomers = self.players.clone();
        let names_everyone = newcomers.len() == recorded.players().len();
        let mut open = Vec::new();
        for (seat, player) in recorded.players().iter().enumerate() {
            // An old record's formula is named again as it is spelled there, and plays as it did.
            let is_same = |it: &SeatSpec| it == player || it.to_string() == player.to_string();
            if let Some(listed) = newcomers.iter().position(is_same) {
                newcomers.remove(listed);
            } else if names_everyone
                || (player.strategy().is_some_and(StrategySpec::needs_loading)
                    && !self.players.contains(player))
            {
                open.push(seat);
            }
        }
        if newcomers.len() != open.len() {
            bail!(self.miscount(recorded, newcomers.len() < open.len()));
        }
        for (seat, newcomer) in open.iter().copied().zip(newcomers) {
            let former = &recorded.players()[seat];
            inform(format_args!("{newcomer} plays in place of {former}"));
            history.replace_player(seat, newcomer)?;
        }
        Ok(!open.is_empty())
    }

    fn miscount(&self, recorded: &Lineup, too_few: bool) -> BadArgument {
        BadArgument(if too_few {
            format!(
                "a record never opens a file or starts a program, so such players must be named \
                 again. If you trust them, run:\n  {}",
                resume_command(&self.file, recorded, &self.host.programs)
            )
        } else {
            let players: Vec<_> = recorded.players().iter().map(SeatSpec::to_string).collect();
            format!(
                "the players named do not fit the record's seats ({}); name one for every seat, \
                 or only those that need a file or a program",
                players.join(" ")
            )
        })
    }
}
