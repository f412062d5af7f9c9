//! Tells what happens at the table.

use std::time::Duration;
use std::{fmt, io, thread};

use anstyle::Style;
use pig_core::session::Lineup;
use pig_core::{Event, GameState, Roll, Rules, Variant};
use pig_support::text::counted;
use pig_support::words;
use unicode_width::UnicodeWidthStr;

use super::style::{self, BAD, FAINT, GOOD, NOTE, STRONG};
use super::{Console, picture};

pub struct Narrator {
    console: Console,
    /// One for each seat.
    cast: Vec<Character>,
    /// The seats in the order shown, which is that of the first game.
    order: Vec<usize>,
    /// The wait before each step that no person is asked about.
    pace: Duration,
}

struct Character {
    name: String,
    colour: Style,
    is_human: bool,
}

impl fmt::Display for Character {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}{1}{0:#}", self.colour, self.name)
    }
}

impl Narrator {
    pub fn new(console: Console, lineup: &Lineup, pace: Duration) -> Self {
        let cast = lineup
            .players()
            .iter()
            .zip(lineup.names())
            .enumerate()
            .map(|(seat, (player, name))| Character {
                name: name.clone(),
                colour: style::player(seat),
                is_human: player.is_human(),
            })
            .collect();
        Self {
            console,
            cast,
            order: (0..lineup.players().len()).collect(),
            pace,
        }
    }

    /// Follows the players as each moves up a seat for a rematch.
    pub fn move_up(&mut self) {
        self.cast.rotate_left(1);
        self.order.rotate_right(1);
    }

    /// The line that opens a turn, with every score.
    pub fn turn(&self, state: &GameState) -> io::Result<()> {
        let scores = self.list(state.scores());
        let player = &self.cast[state.current()];
        self.console.say(format_args!(
            "\n{player}'s turn {FAINT}--{FAINT:#} {scores}"
        ))
    }

    /// Gives a watcher time to follow, before each step that no person is asked about.
    pub fn pause(&self, state: &GameState) -> io::Result<()> {
        if self.console.is_terminal() {
            self.console.flush()?;
            if !self.cast[state.current()].is_human || state.situation().is_none() {
                thread::sleep(self.pace);
            }
        }
        Ok(())
    }

    /// Tells one event. `state` is the position after it.
    pub fn event(&self, event: &Event, state: &GameState) -> io::Result<()> {
        let player = &self.cast[event.seat()];
        let outcome = outcome(event);
        let Some(roll) = event.roll() else {
            return self.console.say(format_args!("  {player} holds{outcome}"));
        };
        let line = format!("{player} {}{outcome}", action(roll, state.rules()));
        if !self.console.is_terminal() {
            self.console.say(format_args!("  {line}"))
        } else if player.is_human {
            self.large_roll(roll, line, state)
        } else {
            // One line for each roll keeps a computer's whole turn on the screen.
            self.console.say(format_args!(
                "  {}{line}",
                picture::small_dice(roll, state.rules())
            ))
        }
    }

    /// Drawn dice, with the scores beside them.
    fn large_roll(&self, roll: &Roll, line: String, state: &GameState) -> io::Result<()> {
        let dice = picture::dice(roll, state.rules());
        let blank = " ".repeat(dice[0].width());
        let mut beside = vec![String::new(), line];
        beside.extend(self.board(state));
        for row in 0..dice.len().max(beside.len()) {
            let (left, right) = (dice.get(row).unwrap_or(&blank), beside.get(row));
            let line = format!("  {left}  {}", right.map_or("", String::as_str));
            self.console.say(line.trim_end())?;
        }
        Ok(())
    }

    /// The scores and the winner of a finished game.
    pub fn result(&self, state: &GameState) -> io::Result<()> {
        self.console.say("")?;
        if self.console.is_terminal() {
            self.board(state)
                .try_for_each(|row| self.console.say(row))?;
        } else {
            self.console
                .say(format_args!("Final score: {}", self.list(state.scores())))?;
        }
        let winner = state.current();
        let (player, score) = (&self.cast[winner], state.scores()[winner]);
        let turns = counted(state.turns()[winner].into(), "turn");
        self.console.say(match self.cast.len() {
            1 => format!("{player} finishes with {score} in {STRONG}{turns}{STRONG:#}."),
            _ => format!("{player} {GOOD}wins{GOOD:#} with {score} after {turns}!"),
        })
    }

    /// Each name with its number: "Ann: 41, Bob: 49".
    pub fn list(&self, numbers: &[impl fmt::Display]) -> String {
        let pair = |&seat: &usize| format!("{}: {}", self.cast[seat], numbers[seat]);
        let pairs = self.order.iter().map(pair);
        pairs.collect::<Vec<_>>().join(", ")
    }

    /// A progress bar for each player.
    fn board(&self, state: &GameState) -> impl Iterator<Item = String> {
        let width = self
            .cast
            .iter()
            .map(|player| player.name.width())
            .max()
            .unwrap_or(0);
        self.order.iter().map(move |&seat| {
            let (player, score) = (&self.cast[seat], state.scores()[seat]);
            let turn = if seat == state.current() {
                state.turn_total()
            } else {
                0
            };
            let bar = picture::bar(score, turn, state.rules().goal());
            let at_stake = if turn > 0 {
                format!(" + {turn}")
            } else {
                String::new()
            };
            let (colour, gap) = (player.colour, style::gap(&player.name, width));
            format!("{player}{gap} {colour}{bar}{colour:#} {score}{at_stake}")
        })
    }
}

fn action(roll: &Roll, rules: &Rules) -> String {
    match (rules.variant(), roll.faces()) {
        (Variant::Piglet, [1]) => "flips tails (1)".to_owned(),
        (Variant::Piglet, _) => "flips heads (2)".to_owned(),
        _ => match words::roll(rules, roll).as_str() {
            "" => "rolls".to_owned(),
            shown => format!("rolls {STRONG}{shown}{STRONG:#}"),
        },
    }
}

fn outcome(event: &Event) -> String {
    match *event {
        Event::Rolled {
            turn, forced: true, ..
        } => format!(", turn total {turn}, and {NOTE}must roll again{NOTE:#}"),
        Event::Rolled { turn, .. } => format!(", turn total {turn}"),
        Event::Held { points, score, .. } => {
            format!(" and {GOOD}banks {points}{GOOD:#}, for a score of {score}")
        }
        Event::Busted { lost: 0, .. } => format!(": {BAD}bust!{BAD:#}"),
        Event::Busted { lost, .. } => format!(": {BAD}bust!{BAD:#} {lost} lost"),
        Event::Wiped { lost, wiped, .. } => {
            format!(": {BAD}wiped out!{BAD:#} {} lost, back to 0", lost + wiped)
        }
        Event::Won { score, .. } => format!(" and {GOOD}reaches {score}{GOOD:#}"),
        _ => String::new(),
    }
}
