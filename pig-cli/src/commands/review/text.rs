//! A review, for people.

use std::io::{Result, Write};

use pig_core::exact::Review;
use pig_core::session::{History, SeatSpec};
use pig_core::text::counted;
use unicode_width::UnicodeWidthStr;

use super::notation::notation;
use crate::terminal::rulebook;
use crate::terminal::style::{self, FAINT, STRONG, gap, percent, title};

pub fn write(out: &mut impl Write, history: &History, review: Option<&Review>) -> Result<()> {
    let (players, names) = (history.lineup().players(), history.lineup().names());
    let page = Page {
        history,
        names,
        hero: players.iter().position(SeatSpec::is_human).unwrap_or(0),
        name_width: names
            .iter()
            .map(|name| name.width())
            .fold("Player".len(), usize::max),
    };
    writeln!(out, "{}\n", title(history.lineup()))?;
    page.house_rules(out)?;
    page.turns(out, review)?;
    page.result(out)?;
    if let Some(review) = review {
        page.mistakes(out, review)?;
        page.luck_and_skill(out, review)?;
    }
    Ok(())
}

struct Page<'a> {
    history: &'a History,
    names: &'a [String],
    /// The seat whose chance of winning is followed: the first person, if there is one.
    hero: usize,
    name_width: usize,
}

impl Page<'_> {
    fn house_rules(&self, out: &mut impl Write) -> Result<()> {
        let lineup = self.history.lineup();
        if lineup.rules().has_house_rules() {
            writeln!(out, "{}\n", rulebook::describe(lineup))?;
        }
        if lineup.has_head_start() {
            writeln!(out, "At the start -- {}\n", self.list(lineup.start()))?;
        }
        Ok(())
    }

    fn turns(&self, out: &mut impl Write, review: Option<&Review>) -> Result<()> {
        let chance = if review.is_some() { "   Chance" } else { "" };
        writeln!(
            out,
            "{FAINT}Turn  {:1$}  Score{chance}  Moves{FAINT:#}",
            "Player", self.name_width
        )?;
        let seats = self.names.len();
        let mut mistakes = review.into_iter().flat_map(Review::mistakes).peekable();
        let (mut scores, mut step) = (self.history.lineup().start().to_vec(), 0);
        let turns = self
            .history
            .events()
            .split_inclusive(|event| event.ended_turn().is_some());
        for (number, events) in turns.enumerate() {
            let seat = number % seats;
            let mut moves = String::new();
            for event in events {
                let is_mistake = mistakes.next_if(|made| made.step == step).is_some();
                moves += &notation(event, is_mistake, self.history.lineup().rules());
                scores[seat] = event.ended_turn().map_or(scores[seat], |turn| turn.score);
                step += 1;
            }
            let chance = review.map(|review| format!("  {:>7}", self.chance(review, step)));
            let (round, player, score) = (number / seats + 1, self.player(seat), scores[seat]);
            writeln!(
                out,
                "{round:4}  {player}  {score:5}{} {moves}",
                chance.unwrap_or_default()
            )?;
        }
        if review.is_some() {
            let hero = &self.names[self.hero];
            writeln!(
                out,
                "{FAINT}Chance is {hero}'s, of winning. A ? marks a mistake.{FAINT:#}"
            )?;
        }
        Ok(())
    }

    fn result(&self, out: &mut impl Write) -> Result<()> {
        let (names, state) = (self.names, self.history.state());
        let verdict = match state.winner() {
            None => "The game is not finished".to_owned(),
            Some(seat) => {
                let verb = if names.len() == 1 {
                    "finished in"
                } else {
                    "won after"
                };
                format!(
                    "{} {verb} {}",
                    names[seat],
                    counted(state.turns()[seat].into(), "turn")
                )
            }
        };
        writeln!(
            out,
            "\n{STRONG}{verdict}{STRONG:#} -- {}",
            self.list(state.scores())
        )
    }

    fn mistakes(&self, out: &mut impl Write, review: &Review) -> Result<()> {
        if review.mistakes().is_empty() {
            return writeln!(out, "\n{STRONG}No mistakes.{STRONG:#}");
        }
        writeln!(
            out,
            "\n{STRONG}Mistakes{STRONG:#}, and what each cost in winning chance"
        )?;
        let columns = "Score  Opponent  Turn total  Played     Cost";
        writeln!(
            out,
            "{FAINT}{:1$}  {columns}{FAINT:#}",
            "Player", self.name_width
        )?;
        for made in review.mistakes() {
            let mistake = made.mistake;
            writeln!(
                out,
                "{}  {:5}  {:8}  {:10}  {:6}  {:>7}",
                self.player(made.seat),
                mistake.score,
                mistake.opponent,
                mistake.turn,
                if mistake.rolled { "roll" } else { "hold" },
                percent(mistake.cost)
            )?;
        }
        Ok(())
    }

    fn luck_and_skill(&self, out: &mut impl Write, review: &Review) -> Result<()> {
        let (hero, rival) = (self.hero, 1 - self.hero);
        let names = self.names;
        writeln!(
            out,
            "\n{STRONG}Luck and skill{STRONG:#}, in {}'s chance of winning",
            names[hero]
        )?;
        writeln!(out, "{:>9}  at the start", self.chance(review, 0))?;
        for (change, seat, cause) in [
            (review.luck(hero), hero, "dice"),
            (-review.luck(rival), rival, "dice"),
            (-review.cost(hero), hero, "mistakes"),
            (review.cost(rival), rival, "mistakes"),
        ] {
            // Adding zero turns -0 into 0.
            writeln!(
                out,
                "{:+8.2}%  from {}'s {cause}",
                100.0 * change + 0.0,
                names[seat]
            )?;
        }
        writeln!(
            out,
            "{:>9}  at the end",
            self.chance(review, self.history.events().len())
        )
    }

    /// The hero's chance after so many steps.
    fn chance(&self, review: &Review, steps: usize) -> String {
        let first_wins = review.chances()[steps];
        percent(if self.hero == 0 {
            first_wins
        } else {
            1.0 - first_wins
        })
    }

    /// Each name with its score: "Ann: 41, Bob: 49".
    fn list(&self, scores: &[u32]) -> String {
        let pairs = self.names.iter().zip(scores);
        let pairs: Vec<_> = pairs
            .map(|(name, score)| format!("{name}: {score}"))
            .collect();
        pairs.join(", ")
    }

    fn player(&self, seat: usize) -> String {
        let (name, colour) = (&self.names[seat], style::player(seat));
        format!("{colour}{name}{colour:#}{}", gap(name, self.name_width))
    }
}
