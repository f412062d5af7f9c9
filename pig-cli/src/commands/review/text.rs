//! A review, for people.

use std::io::{Result, Write};

use pig_cli::people::is_coached;
use pig_core::exact::Mistake;
use pig_core::session::{History, SeatSpec};
use pig_support::text::counted;
use pig_support::words;
use unicode_width::UnicodeWidthStr;

use super::notation::notation;
use super::stints::Stint;
use super::verdict::Verdict;
use crate::terminal::rulebook;
use crate::terminal::style::{self, FAINT, STRONG, amount, gap, title};

/// How many mistakes get their reason.
const EXPLAINED: usize = 3;

pub fn write(out: &mut impl Write, history: &History, verdict: Option<&Verdict>) -> Result<()> {
    let (players, names) = (history.lineup().players(), history.lineup().names());
    let stints = Vec::from_iter((0..names.len()).map(|seat| Stint::all(history, seat)));
    let all_names = stints.iter().flatten().map(|stint| stint.name);
    let page = Page {
        history,
        names,
        hero: players.iter().position(SeatSpec::is_human).unwrap_or(0),
        name_width: all_names
            .map(|name| name.width())
            .fold("Player".len(), usize::max),
        stints,
    };
    writeln!(out, "{}\n", title(history.lineup()))?;
    page.house_rules(out)?;
    page.turns(out, verdict)?;
    page.result(out)?;
    if let Some(verdict) = verdict {
        page.mistakes(out, verdict)?;
        page.costliest(out, verdict)?;
        page.luck_and_skill(out, verdict)?;
        if let Some(caveat) = words::caveat(verdict.coach.players()) {
            writeln!(out, "\n{FAINT}{}{FAINT:#}", textwrap::fill(caveat, 79))?;
        }
    }
    Ok(())
}

/// What a review's figures are called.
struct Words {
    column: &'static str,
    value: &'static str,
    cost: &'static str,
}

impl Words {
    fn of(verdict: &Verdict) -> Self {
        let (column, value, cost) = match verdict.coach.players() {
            1 => ("Turns", "expected turns for the whole game", "turns"),
            _ => ("Chance", "chance of winning", "winning chance"),
        };
        Self {
            column,
            value,
            cost,
        }
    }
}

struct Page<'a> {
    history: &'a History,
    names: &'a [String],
    /// By seat.
    stints: Vec<Vec<Stint<'a>>>,
    /// The seat whose prospects are followed: the first person, if there is one.
    hero: usize,
    name_width: usize,
}

impl Page<'_> {
    fn house_rules(&self, out: &mut impl Write) -> Result<()> {
        let lineup = self.history.lineup();
        if rulebook::is_needed(lineup.rules()) {
            writeln!(out, "{}\n", rulebook::describe(lineup))?;
        }
        if lineup.opening().scores().iter().any(|&score| score > 0) {
            writeln!(
                out,
                "At the start -- {}\n",
                self.list(lineup.opening().scores())
            )?;
        }
        Ok(())
    }

    fn turns(&self, out: &mut impl Write, verdict: Option<&Verdict>) -> Result<()> {
        let value = verdict.map(|verdict| format!("  {:>7}", Words::of(verdict).column));
        let value = value.unwrap_or_default();
        writeln!(
            out,
            "{FAINT}Turn  {:1$}  Score{value}  Moves{FAINT:#}",
            "Player", self.name_width
        )?;
        let seats = self.names.len();
        let mut mistakes = verdict
            .into_iter()
            .flat_map(|it| it.review.mistakes())
            .peekable();
        let (mut scores, mut step) = (self.history.lineup().opening().scores().to_vec(), 0);
        let turns = self
            .history
            .events()
            .split_inclusive(|event| event.ended_turn().is_some());
        for (number, events) in turns.enumerate() {
            let seat = number % seats;
            let (mut moves, player) = (String::new(), self.player(seat, step));
            for (index, event) in events.iter().enumerate() {
                let name = self.history.name_at(seat, step);
                if index > 0 && name != self.history.name_at(seat, step - 1) {
                    moves += &format!(" ({name} takes over)");
                }
                let made = mistakes.next_if(|made| made.step == step);
                let severity = verdict.zip(made).map(|(it, made)| it.severity(made));
                moves += &notation(event, severity, self.history.lineup().rules());
                scores[seat] = event.ended_turn().map_or(scores[seat], |turn| turn.score);
                step += 1;
            }
            let value = verdict.map(|verdict| format!("  {:>7}", self.value(verdict, step)));
            let (round, score) = (number / seats + 1, scores[seat]);
            writeln!(
                out,
                "{round:4}  {player}  {score:5}{} {moves}",
                value.unwrap_or_default()
            )?;
        }
        if let Some(verdict) = verdict {
            let (Words { column, value, .. }, hero) = (Words::of(verdict), self.hero_name());
            writeln!(
                out,
                "{FAINT}{column} is {hero}'s {value}.\n\
                 ?! marks an inaccuracy, ? a mistake and ?? a blunder.{FAINT:#}"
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

    fn mistakes(&self, out: &mut impl Write, verdict: &Verdict) -> Result<()> {
        if verdict.review.mistakes().is_empty() {
            return writeln!(out, "\n{STRONG}No mistakes.{STRONG:#}");
        }
        writeln!(
            out,
            "\n{STRONG}Mistakes{STRONG:#}, and what each cost in {}",
            Words::of(verdict).cost
        )?;
        let others = ["", "  Opponent", "  Next,last"][verdict.coach.players() - 1];
        writeln!(
            out,
            "{FAINT}{:1$}  Score{others}  Turn total  Played     Cost  Severity{FAINT:#}",
            "Player", self.name_width
        )?;
        for made in verdict.review.mistakes() {
            let mistake = made.mistake;
            let opponents: Vec<_> = made.opponents().iter().map(u32::to_string).collect();
            writeln!(
                out,
                "{}  {:5}{:>width$}  {:10}  {:6}  {:>7}  {}",
                self.player(made.seat, made.step),
                mistake.score,
                opponents.join(","),
                mistake.turn,
                if mistake.rolled { "roll" } else { "hold" },
                amount(verdict.coach.players(), mistake.cost),
                verdict.severity(made),
                width = others.len(),
            )?;
        }
        Ok(())
    }

    /// The reasons for the few mistakes that there is most to learn from.
    fn costliest(&self, out: &mut impl Write, verdict: &Verdict) -> Result<()> {
        let mistakes = verdict.review.mistakes().iter();
        let mut own =
            Vec::from_iter(mistakes.filter(|it| is_coached(self.history.lineup(), it.seat)));
        own.sort_by(|a, b| b.mistake.cost.total_cmp(&a.mistake.cost));
        if !own.is_empty() {
            writeln!(out, "\n{STRONG}Why{STRONG:#}, for the costliest")?;
        }
        for made in own.into_iter().take(EXPLAINED) {
            let Mistake {
                score,
                turn,
                rolled,
                ..
            } = made.mistake;
            let name = self.history.name_at(made.seat, made.step);
            let played = if rolled { "rolled" } else { "held" };
            let reason = textwrap::indent(&textwrap::fill(&verdict.reason(made), 77), "  ");
            writeln!(
                out,
                "{name} {played} with a score of {score} and a turn total of {turn}.\n{reason}"
            )?;
        }
        Ok(())
    }

    fn luck_and_skill(&self, out: &mut impl Write, verdict: &Verdict) -> Result<()> {
        writeln!(
            out,
            "\n{STRONG}Luck and skill{STRONG:#}, in {}'s {}",
            self.hero_name(),
            Words::of(verdict).value
        )?;
        writeln!(out, "{:>9}  at the start", self.value(verdict, 0))?;
        for (gain, cause) in self.gains(verdict) {
            match verdict.coach.players() {
                1 => {
                    let change = if gain > 0.0 { "fewer" } else { "extra" };
                    writeln!(out, "{:9.3}  {change} turns from {cause}", gain.abs())?;
                }
                // Adding zero turns -0 into 0.
                _ => writeln!(out, "{:+8.2}%  from {cause}", 100.0 * gain + 0.0)?,
            }
        }
        let end = self.value(verdict, self.history.events().len());
        writeln!(out, "{end:>9}  at the end")
    }

    /// What the hero gained by each cause. Only between two is one's loss the other's gain.
    fn gains(&self, verdict: &Verdict) -> Vec<(f64, String)> {
        let seats = match verdict.coach.players() {
            2 => vec![self.hero, 1 - self.hero],
            _ => vec![self.hero],
        };
        let (mut dice, mut mistakes) = (Vec::new(), Vec::new());
        for seat in seats {
            let sign = if seat == self.hero { 1.0 } else { -1.0 };
            for stint @ Stint { name, .. } in &self.stints[seat] {
                dice.push((sign * stint.luck(&verdict.review), format!("{name}'s dice")));
                mistakes.push((
                    -sign * stint.cost(&verdict.review),
                    format!("{name}'s mistakes"),
                ));
            }
        }
        let others = "the others' dice and choices".to_owned();
        let others =
            (verdict.coach.players() > 2).then_some((verdict.review.by_others(self.hero), others));
        dice.into_iter().chain(mistakes).chain(others).collect()
    }

    /// The hero's value after so many steps.
    fn value(&self, verdict: &Verdict, steps: usize) -> String {
        amount(
            verdict.coach.players(),
            verdict.review.values(self.hero)[steps],
        )
    }

    /// Each name with its score: "Ann: 41, Bob: 49".
    fn list(&self, scores: &[u32]) -> String {
        let pairs = self.names.iter().zip(scores);
        let pairs: Vec<_> = pairs
            .map(|(name, score)| format!("{name}: {score}"))
            .collect();
        pairs.join(", ")
    }

    fn hero_name(&self) -> String {
        Vec::from_iter(self.stints[self.hero].iter().map(|stint| stint.name)).join("'s and then ")
    }

    fn player(&self, seat: usize, step: usize) -> String {
        let (name, colour) = (self.history.name_at(seat, step), style::player(seat));
        format!("{colour}{name}{colour:#}{}", gap(name, self.name_width))
    }
}
