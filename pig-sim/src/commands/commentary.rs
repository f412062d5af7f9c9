//! `--verbose`: every roll of the games that are counted.

use std::io::{self, Write};

use pig_core::{Event, PigPlayer, Result, Roll, Rules, Situation};
use pig_support::exit;
use pig_support::text::{grouped, printable};
use pig_support::words;

use crate::output::{Format, on_stdout};

/// Stands in for a player, and writes down each turn of both sides.
pub struct Commentator {
    player: Box<dyn PigPlayer + Send>,
    /// Its own name, then its opponent's.
    names: [String; 2],
    out: Box<dyn Write + Send>,
    is_on_stdout: bool,
    games: u64,
    is_mid_game: bool,
    /// The rolls of the turn so far.
    rolls: Vec<String>,
    rules: Rules,
}

impl Commentator {
    pub fn new(player: Box<dyn PigPlayer + Send>, names: &[String; 2], format: Format) -> Self {
        Self {
            player,
            names: names.each_ref().map(|name| printable(name)),
            // Standard output must stay valid JSON, CSV or Markdown.
            out: match format {
                Format::Table => Box::new(io::stdout()),
                _ => Box::new(io::stderr()),
            },
            is_on_stdout: format == Format::Table,
            games: 0,
            is_mid_game: false,
            rolls: Vec::new(),
            rules: Rules::default(),
        }
    }

    fn describe(&mut self, own_seat: usize, event: &Event) -> io::Result<()> {
        let name = &self.names[usize::from(event.seat() != own_seat)];
        if !self.is_mid_game {
            self.is_mid_game = true;
            self.games += 1;
            writeln!(self.out, "Game {}: {name} goes first", grouped(self.games))?;
        }
        self.rolls
            .extend(event.roll().map(|roll| shown(roll, &self.rules)));
        let Some(turn) = event.ended_turn() else {
            return Ok(());
        };

        let ending = match event {
            Event::Busted { .. } => "busts".into(),
            Event::Wiped { .. } => "is wiped out".into(),
            Event::Won { .. } => format!("banks {}", turn.points),
            _ => format!("holds {}", turn.points),
        };
        let rolls = std::mem::take(&mut self.rolls).join(" ");
        writeln!(
            self.out,
            "  {name} rolls {rolls} and {ending}: score {}",
            turn.score
        )?;
        if let Event::Won { .. } = event {
            self.is_mid_game = false;
            writeln!(self.out, "  {name} wins\n")?;
        }
        Ok(())
    }
}

/// The faces, or the number of a table's row. That would pass for its points, so its name or its
/// result follows.
fn shown(roll: &Roll, rules: &Rules) -> String {
    match (
        words::row_name(rules, roll),
        rules.table().and(rules.outcome(roll).ok()),
    ) {
        (Some(name), _) => format!("{roll} ({})", printable(name)),
        (None, Some(outcome)) => match outcome.points() {
            Some(points) => format!("{roll} (+{points})"),
            None => format!("{roll} ({outcome})"),
        },
        (None, None) => roll.to_string(),
    }
}

impl PigPlayer for Commentator {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        self.player.is_rolling(situation)
    }

    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        self.player.chance_of_rolling(situation)
    }

    fn name(&self) -> Option<String> {
        self.player.name()
    }

    fn reset(&mut self) {
        self.player.reset();
    }

    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        self.rules = rules.clone();
        self.player.prepare(rules)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        // The commentary needs both sides, whatever the player asked to hear.
        if event.seat() == own_seat || self.player.observes_opponents() {
            self.player.observe(own_seat, event);
        }
        match self.describe(own_seat, event) {
            Ok(()) => {}
            // An observer cannot stop a simulation, which might have hours to go.
            Err(error) if self.is_on_stdout => exit::with_error(&on_stdout(error)),
            // Nobody hears the rolls, but the result is still wanted.
            Err(_) => self.out = Box::new(io::sink()),
        }
    }
}
