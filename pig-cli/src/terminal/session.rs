//! A sitting at the table: one game, and then its rematches.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, iter};

use anyhow::{Result, anyhow};
use clap::Args;
use pig_core::strategies::StrategicPlayer;
use pig_core::text::printable;
use pig_core::{Dice, Error, GameState, PigGame, seed};

use super::coach::Coach;
use super::narrator::Narrator;
use super::style::{FAINT, title};
use super::{Console, players, result};
use crate::args::{Format, ProgramArgs};
use crate::first::rematch_seed;
use crate::interrupt;
use crate::record::{Header, RecordFile};
use crate::seat::SeatSpec;

/// The flags that `play` and `resume` share.
#[derive(Debug, Default, Args)]
pub struct SessionArgs {
    /// After a decision that was not the best, say what it cost
    #[arg(long)]
    pub coach: bool,

    /// With json, print one object for each game, and send the play to standard error
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,

    /// The wait between moves on a terminal [default: 500, or 100 with no people]
    #[arg(long, value_name = "MILLISECONDS")]
    pub pace: Option<u16>,

    #[command(flatten)]
    pub programs: ProgramArgs,
}

pub struct Session {
    /// The table as it sat down, with the seed of the game in hand.
    header: Header,
    /// The seat that starts the game in hand.
    first: usize,
    /// Where seat 0 came on the command line.
    listed_at: usize,
    game: PigGame,
    console: Console,
    narrator: Narrator,
    coach: Option<Coach>,
    format: Format,
    /// How many faces of `--dice` are still to come.
    scripted: Option<usize>,
}

impl Session {
    /// Seats the players, which may take a while: tables are read, and best play is solved.
    pub fn new(header: Header, state: GameState, dice: Dice, args: &SessionArgs) -> Result<Self> {
        let console = Console::new(args.format);
        let best = StrategicPlayer::new();
        let players = players::load(&header, &console, &best, &args.programs)?;
        let pace = args
            .pace
            .unwrap_or(if header.has_people() { 500 } else { 100 });
        Ok(Self {
            game: PigGame::from_state(state, players, dice)?,
            narrator: Narrator::new(console.clone(), &header, Duration::from_millis(pace.into())),
            coach: args.coach.then(|| Coach::hire(&best, &header)).flatten(),
            format: args.format,
            scripted: None,
            first: 0,
            listed_at: 0,
            console,
            header,
        })
    }

    /// Says where the first player was listed, which the seeds of rematches take into account.
    pub fn set_listed_at(&mut self, position: usize) {
        self.listed_at = position;
    }

    /// Plays with these faces, in order.
    pub fn script(&mut self, faces: Vec<u32>) {
        self.scripted = Some(faces.len());
        self.game.set_dice(Dice::scripted(faces));
    }

    /// Plays the game to its end, and then as many rematches as are wanted.
    pub fn run(mut self, mut record: Option<RecordFile>) -> Result<()> {
        let first_path: Option<PathBuf> = record.as_ref().map(|record| record.path().to_owned());
        loop {
            self.introduce(record.as_ref().map(RecordFile::path))?;
            let played = self.play(record);
            self.console.flush()?;
            played?;
            result::print(&self.header, self.game.state(), self.first, self.format)?;
            if !self.offer_rematch()? {
                return Ok(());
            }
            self.rematch();
            let header = self.header.starting_from(self.first);
            let beside = |path| RecordFile::create_beside(path, &header);
            record = first_path.as_deref().map(beside).transpose()?;
        }
    }

    fn introduce(&self, record: Option<&Path>) -> Result<()> {
        self.console.say(title(&self.header))?;
        if let Some(path) = record {
            let path = printable(&path.to_string_lossy());
            self.console
                .say(format_args!("{FAINT}Recording to {path}{FAINT:#}"))?;
        }
        interrupt::set_resume_command(record.map(|path| resume_command(path, &self.header)));
        Ok(())
    }

    fn play(&mut self, mut record: Option<RecordFile>) -> Result<()> {
        let mut is_new_turn = true;
        while self.game.state().winner().is_none() {
            if is_new_turn {
                self.narrator.turn(self.game.state())?;
            }
            self.narrator.pause(self.game.state())?;
            let before = self.game.state().clone();
            let event = self.game.step().map_err(explain)?;
            // Recorded before it is shown, so that no move that was seen can be lost.
            if let Some(record) = &mut record {
                record.append(&event)?;
            }
            if let (Some(left), Some(roll)) = (&mut self.scripted, event.roll()) {
                *left -= roll.faces().len();
            }
            if let (Some(coach), Some(situation)) = (&self.coach, before.situation())
                && (self.header.players[event.seat()].is_human() || !self.header.has_people())
                && let Some(comment) = coach.comment(&situation, event.roll().is_some())?
            {
                self.console.say(comment)?;
            }
            self.narrator.event(&event, self.game.state())?;
            is_new_turn = event.ended_turn().is_some();
        }
        interrupt::set_resume_command(None);
        Ok(self.narrator.result(self.game.state())?)
    }

    fn offer_rematch(&self) -> Result<bool> {
        if !self.header.has_people() {
            return Ok(false);
        }
        let wins: Vec<_> = self.game.seats().map(|seat| seat.wins()).collect();
        if wins.len() > 1 {
            self.console
                .say(format_args!("Games won -- {}", self.narrator.list(&wins)))?;
        }
        let is_wanted = self.console.confirm("\nRematch?")?;
        if is_wanted {
            self.console.say("")?;
        }
        Ok(is_wanted)
    }

    fn rematch(&mut self) {
        self.game.rematch();
        self.first = self.game.state().current();
        self.scripted = self.scripted.filter(|&left| left > 0);
        if self.scripted.is_none() {
            let (last, players) = (self.header.seed, self.header.players.len());
            let starter = (self.listed_at + self.first) % players;
            let seed = rematch_seed(last.unwrap_or_else(seed::fresh), starter, players);
            self.header.seed = Some(seed);
            self.game.set_dice(Dice::seeded(seed));
        }
    }
}

/// The command that goes on with the game recorded at `path`.
pub fn resume_command(path: &Path, header: &Header) -> String {
    let loaded = header
        .players
        .iter()
        .filter(|player| player.needs_loading());
    let words = iter::once(path.display().to_string()).chain(loaded.map(SeatSpec::to_string));
    printable(&format!("pig-cli resume {}", shell_words::join(words)))
}

fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::Left => anyhow!(interrupt::farewell("the input ended before the game did.")),
        Error::OutOfDice { .. } => {
            anyhow!(interrupt::farewell(
                "the dice ran out; list more faces after --dice."
            ))
        }
        // Unwrapped, so that a closed pipe at a prompt is known for what it is.
        Error::Player { ref cause, .. } if let Some(cause) = cause.downcast_ref::<io::Error>() => {
            io::Error::new(cause.kind(), cause.to_string()).into()
        }
        error => error.into(),
    }
}
