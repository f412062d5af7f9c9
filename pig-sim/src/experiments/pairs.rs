//! What a cross-table shows about single pairings, in words.

use super::{Contest, CrossTable, Figure, ROUNDING, Verdict};
use crate::output::words::{listed, percent, points};
use crate::output::{Cell, Table};

/// Losing more often than this to one opponent is a heavy defeat.
const HEAVY: f64 = 0.55;

/// When the names are longer than this in all, the columns are numbered instead.
const WIDEST_HEADER: usize = 60;

pub struct Pairs<'a> {
    pub contest: &'a Contest,
    pub table: &'a CrossTable,
    pub players: &'a [usize],
}

/// A pairing as its winner sees it.
struct Win<'a> {
    winner: &'a str,
    loser: &'a str,
    rate: Figure,
}

impl Win<'_> {
    fn as_defeat(&self) -> String {
        format!(
            "{} loses {} to {}",
            self.loser,
            percent(self.rate.value),
            self.winner
        )
    }
}

impl Pairs<'_> {
    /// How often each row beats each column.
    pub fn grid(&self) -> Table {
        let names: Vec<_> = self
            .players
            .iter()
            .map(|&player| self.contest.name(player))
            .collect();
        let is_numbered = names.iter().map(|name| name.len()).sum::<usize>() > WIDEST_HEADER;
        let numbered = || (1..).zip(names.iter().copied());

        let column = |(number, name): (u64, &str)| {
            if is_numbered {
                number.to_string()
            } else {
                name.into()
            }
        };
        let mut grid = Table::new(
            ["Strategy".into()]
                .into_iter()
                .chain(numbered().map(column)),
        );
        for ((number, name), &a) in numbered().zip(self.players) {
            let name = if is_numbered {
                format!("{number}: {name}")
            } else {
                name.into()
            };
            let result = |&b: &usize| {
                if a == b {
                    Cell::Empty
                } else {
                    Cell::Rate(self.table.get(a, b).value)
                }
            };
            let cells = [Cell::Text(name)]
                .into_iter()
                .chain(self.players.iter().map(result));
            grid.row(cells.collect::<Vec<_>>());
        }
        grid
    }

    /// How wide the intervals of a simulated grid are.
    pub fn precision(&self) -> Option<String> {
        let arm = |Win { rate, .. }| {
            rate.ci95
                .map(|[low, high]| (rate.value - low).max(high - rate.value))
        };
        let widest = self.wins().filter_map(arm).reduce(f64::max)?;
        Some(format!(
            "Each 95% interval reaches at most {} either way.",
            points(widest)
        ))
    }

    /// The pairings whose winner is in doubt, if there are any.
    pub fn undecided(&self) -> Option<String> {
        let close = self.those(0.5, Verdict::TooSmallToCall);
        let close = listed(close.map(|win| format!("{} against {}", win.winner, win.loser)));
        (!close.is_empty()).then(|| format!("The difference is too small to call in {close}."))
    }

    /// Whether anyone loses heavily to anyone.
    pub fn heavy_defeats(&self) -> String {
        let defeats = |verdict| listed(self.those(HEAVY, verdict).map(|win| win.as_defeat()));
        let (sure, unsure) = (defeats(Verdict::Above), defeats(Verdict::TooSmallToCall));
        let mark = format!("{:.0}%", 100.0 * HEAVY);
        if !sure.is_empty() {
            return format!("Some lose over {mark} of their games to one opponent: {sure}.");
        }
        if !unsure.is_empty() {
            return format!(
                "Nobody is sure to lose over {mark} to anybody, but these are too \
                 close to that to call: {unsure}."
            );
        }
        let is_heavier = |new: &Win<'_>, old: &Win<'_>| new.rate.value > old.rate.value + ROUNDING;
        let heaviest = self
            .wins()
            .reduce(|old, new| if is_heavier(&new, &old) { new } else { old });
        match heaviest.filter(|win| win.rate.versus(0.5) != Verdict::Equal) {
            Some(win) => format!(
                "Nobody loses over {mark} to anybody: at worst, {}.",
                win.as_defeat()
            ),
            None => format!("Nobody loses over {mark} to anybody: every pairing is even."),
        }
    }

    fn those(&self, mark: f64, verdict: Verdict) -> impl Iterator<Item = Win<'_>> {
        self.wins()
            .filter(move |win| win.rate.versus(mark) == verdict)
    }

    fn wins(&self) -> impl Iterator<Item = Win<'_>> {
        let later = |(place, &a)| self.players[place + 1..].iter().map(move |&b| (a, b));
        self.players
            .iter()
            .enumerate()
            .flat_map(later)
            .map(|(a, b)| {
                let (a, b) = if self.table.get(a, b).value < 0.5 {
                    (b, a)
                } else {
                    (a, b)
                };
                let (winner, loser) = (self.contest.name(a), self.contest.name(b));
                Win {
                    winner,
                    loser,
                    rate: self.table.get(a, b),
                }
            })
    }
}
