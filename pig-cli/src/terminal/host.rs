//! Runs a session in the terminal: seats the players, tells each move and offers rematches.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use pig_cli::people::has_people;
use pig_core::exact::Coach;
use pig_core::session::{Lineup, SeatSpec, Session};
use pig_core::strategies::NashPlayer;
use pig_core::{Error, PigPlayer, StrategySpec, seed};
use pig_support::notes::note;
use pig_support::text::printable;
use pig_support::words;

use super::coach::{self, Commentator};
use super::keyboard::Keyboard;
use super::narrator::Narrator;
use super::solver::Solver;
use super::style::{FAINT, title};
use super::user::UserPigPlayer;
use super::{Console, players, result, rulebook};
use crate::args::{Format, ProgramArgs};
use crate::record_file::RecordFile;
use crate::{interrupt, shell};

/// The flags that `play` and `resume` share.
#[derive(Debug, Default, Args)]
pub struct HostArgs {
    /// After a decision that was not the best, say what it cost and why. Type ? for a hint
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

pub struct Host {
    session: Session,
    console: Console,
    narrator: Narrator,
    coach: Option<Commentator>,
    /// The solve that the coach or `nash` needs.
    solver: Option<Solver>,
    format: Format,
    programs: ProgramArgs,
}

impl Host {
    /// Makes the players of `lineup` for `seat` to make a session of. That may take a while:
    /// tables are read, and best play is solved.
    pub fn new(
        lineup: &Lineup,
        args: &HostArgs,
        seat: impl FnOnce(Vec<Box<dyn PigPlayer>>) -> pig_core::Result<Session>,
    ) -> Result<Self> {
        let console = Console::new(args.format);
        let best = NashPlayer::new();
        let solver = solver_for(lineup, args.coach);
        let coach = solver.clone().filter(|_| args.coach);
        let person = UserPigPlayer::new(console.clone(), coach.clone());
        let players = players::load(lineup, &person, &best, &args.programs)?;
        if let Some(solver) = &solver {
            solve(solver, &best, lineup, &console);
        }
        let session = seat(players)?;
        let commentator = |solver| Commentator::new(console.clone(), solver);
        let usual_pace = if has_people(lineup) { 500 } else { 100 };
        let pace = Duration::from_millis(args.pace.unwrap_or(usual_pace).into());
        let history = session.history();
        Ok(Self {
            narrator: Narrator::new(console.clone(), history.lineup(), pace),
            coach: coach.and_then(commentator),
            solver,
            format: args.format,
            programs: args.programs.clone(),
            console,
            session,
        })
    }

    pub fn lineup(&self) -> &Lineup {
        self.session.history().lineup()
    }

    /// Plays the game to its end, and then as many rematches as are wanted.
    pub fn run(mut self, mut record: Option<RecordFile>) -> Result<()> {
        let first_path: Option<PathBuf> = record.as_ref().map(|record| record.path().to_owned());
        if record.is_some() || self.format == Format::Json {
            self.console.outlive_reader();
        }
        if rulebook::is_needed(self.lineup().rules()) {
            let rules = rulebook::describe(self.lineup());
            self.console.say(format_args!("{rules}\n"))?;
        }
        if let Some(solver) = self.solver.as_ref().filter(|it| it.result().is_none()) {
            self.console.say(format_args!(
                "{FAINT}Working out best play... {:.0}%. The game can go on meanwhile.{FAINT:#}",
                100.0 * solver.done()
            ))?;
        }
        loop {
            self.introduce(record.as_ref().map(RecordFile::path))?;
            let played = self.play(record);
            self.console.flush()?;
            played?;
            result::print(self.session.history(), self.format)?;
            if !self.offer_rematch()? {
                return Ok(());
            }
            self.session.rematch(seed::fresh());
            self.narrator.move_up();
            let beside = |path| RecordFile::create_beside(path, self.lineup());
            record = first_path.as_deref().map(beside).transpose()?;
        }
    }

    fn introduce(&self, record: Option<&Path>) -> Result<()> {
        self.console.say(title(self.lineup()))?;
        if let Some(start) =
            words::head_start(self.lineup().names(), self.lineup().opening().scores())
        {
            self.console.say(start)?;
        }
        if let Some(path) = record {
            let path = printable(&path.to_string_lossy());
            self.console
                .say(format_args!("{FAINT}Recording to {path}{FAINT:#}"))?;
        }
        let command = |path| resume_command(path, self.lineup(), &self.programs);
        interrupt::set_resume_command(record.map(command));
        Ok(())
    }

    fn play(&mut self, mut record: Option<RecordFile>) -> Result<()> {
        let mut is_new_turn = true;
        let mut keyboard = Keyboard::default();
        while self.session.history().state().winner().is_none() {
            if is_new_turn {
                self.narrator.turn(self.session.history().state())?;
            }
            self.narrator.pause(self.session.history().state())?;
            if keyboard.changes_hands(self.session.history()) {
                self.console.drop_typed_ahead();
            }
            self.wait_for_nash()?;
            let before = self.session.history().state().clone();
            let event = self.session.step().map_err(|error| self.explain(error))?;
            // Recorded before it is shown, so that no move that was seen can be lost.
            if let Some(record) = &mut record {
                record.append(&event)?;
            }
            let history = self.session.history();
            if let Some(coach) = &mut self.coach {
                coach.comment(before, history)?;
            }
            self.narrator.event(&event, history.state())?;
            is_new_turn = event.ended_turn().is_some();
        }
        interrupt::set_resume_command(None);
        Ok(self.narrator.result(self.session.history().state())?)
    }

    /// Shows the progress of the solve, if the next move cannot be made without it.
    fn wait_for_nash(&self) -> Result<()> {
        let state = self.session.history().state();
        if let Some(solver) = &self.solver
            && is_nash(self.lineup(), state.current())
            && state.situation().is_some()
        {
            solver.wait()?;
        }
        Ok(())
    }

    fn offer_rematch(&self) -> Result<bool> {
        let seats = self.lineup().players().iter();
        let people = seats.filter(|seat| seat.is_human()).count();
        if people == 0 || (self.console.is_closed() && self.format == Format::Text) {
            return Ok(false);
        }
        if people > 1 {
            self.console.drop_typed_ahead();
        }
        let wins: Vec<_> = self.session.standings().map(|(_, wins)| wins).collect();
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

    fn explain(&self, error: Error) -> anyhow::Error {
        let seat = self.session.history().state().current();
        match error {
            Error::Left => anyhow!(interrupt::farewell("the input ended before the game did.")),
            Error::OutOfDice { .. } => anyhow!(interrupt::farewell(
                "the dice ran out; list more faces after --dice."
            )),
            // Unwrapped, so that a closed pipe at a prompt is known for what it is.
            Error::Player { ref cause, .. }
                if self.lineup().players()[seat].is_human()
                    && let Some(cause) = cause.downcast_ref::<io::Error>() =>
            {
                io::Error::new(cause.kind(), cause.to_string()).into()
            }
            error => error.into(),
        }
    }
}

fn is_nash(lineup: &Lineup, seat: usize) -> bool {
    let (rules, players) = (lineup.rules(), lineup.players());
    (players[seat].strategy()).is_some_and(|it| it.resolve(rules, players.len()).kind() == "nash")
}

/// A solve that has yet to start, if the game can be solved and a coach or `nash` needs that.
fn solver_for(lineup: &Lineup, is_coached: bool) -> Option<Solver> {
    let seats = lineup.players().len();
    if let Err(reason) = Coach::check(lineup.rules(), seats) {
        if is_coached {
            coach::switch_off(&reason);
        }
        return None;
    }
    if !is_coached && !(0..seats).any(|seat| is_nash(lineup, seat)) {
        return None;
    }
    Some(Solver::default())
}

/// Three players take so long that people at a terminal start meanwhile. A transcript never
/// depends on the timing.
fn solve(solver: &Solver, best: &NashPlayer, lineup: &Lineup, console: &Console) {
    let seats = lineup.players().len();
    words::caveat(seats).into_iter().for_each(note);
    solver.start(best, lineup);
    if seats < 3 || !has_people(lineup) || !console.is_terminal() {
        // Whoever needs the solution reports a failure.
        _ = solver.wait();
    }
}

/// The command that goes on with the game recorded at `path`.
pub fn resume_command(path: &Path, lineup: &Lineup, programs: &ProgramArgs) -> String {
    let loaded = lineup
        .players()
        .iter()
        .filter(|seat| seat.strategy().is_some_and(StrategySpec::needs_loading));
    let fill = programs
        .fill
        .iter()
        .flat_map(|fill| ["--fill".to_owned(), fill.to_string()]);
    shell::resume_command(path, loaded.map(SeatSpec::to_string).chain(fill))
}
