//! What a cross-table shows about single pairings, in words.

use std::cmp::Ordering;

use pig_core::study::{CrossTable, Figure, ROUNDING};

use super::words::{listed, percent, points};
use super::{Cell, Document, Table};

/// Losing more often than this to one opponent is a heavy defeat.
const HEAVY: f64 = 0.55;

/// When the names are longer than this in all, the columns are numbered instead.
const WIDEST_HEADER: usize = 60;

pub struct Pairs<'a>(pub &'a CrossTable);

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
    /// Adds the grid, and all that there is to say about it.
    pub fn describe(&self, document: &mut Document) {
        document.heading("How often each row beats each column");
        document.table(self.grid());
        let remarks = [
            self.precision(),
            self.undecided(),
            Some(self.heavy_defeats()),
        ];
        for remark in remarks.into_iter().flatten() {
            document.say(remark);
        }
    }

    /// How often each row beats each column.
    pub fn grid(&self) -> Table {
        let length: usize = self.0.players().map(|(_, name)| name.len()).sum();
        let mut grid = Table::new(["Strategy"]);
        for (place, (entrant, name)) in self.0.players().enumerate() {
            let (column, name) = match length {
                ..=WIDEST_HEADER => (name.into(), name.into()),
                _ => ((place + 1).to_string(), format!("{}: {name}", place + 1)),
            };
            let mut cells = vec![Cell::Text(name)];
            cells.extend(self.0.row(entrant).map(|result| Cell::Rate(result.value)));
            cells[1 + place] = Cell::Empty;
            grid.header.push(column);
            grid.row(cells);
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
        let close = self.those(0.5, None);
        let close = listed(close.map(|win| format!("{} against {}", win.winner, win.loser)));
        (!close.is_empty()).then(|| format!("The difference is too small to call in {close}."))
    }

    /// Whether anyone loses heavily to anyone.
    pub fn heavy_defeats(&self) -> String {
        let defeats = |verdict| listed(self.those(HEAVY, verdict).map(|win| win.as_defeat()));
        let (sure, unsure) = (defeats(Some(Ordering::Greater)), defeats(None));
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
        match heaviest.filter(|win| win.rate.versus(0.5) != Some(Ordering::Equal)) {
            Some(win) => format!(
                "Nobody loses over {mark} to anybody: at worst, {}.",
                win.as_defeat()
            ),
            None => format!("Nobody loses over {mark} to anybody: every pairing is even."),
        }
    }

    fn those(&self, mark: f64, verdict: Option<Ordering>) -> impl Iterator<Item = Win<'_>> {
        self.wins()
            .filter(move |win| win.rate.versus(mark) == verdict)
    }

    fn wins(&self) -> impl Iterator<Item = Win<'_>> {
        let rows = self.0.players().enumerate();
        let pairings = rows.flat_map(|(place, (entrant, a))| {
            let later = self.0.players().zip(self.0.row(entrant)).skip(place + 1);
            later.map(move |((_, b), rate)| (a, b, rate))
        });
        pairings.map(|(a, b, rate)| {
            let (winner, loser, rate) = match rate.value {
                ..0.5 => (b, a, rate.mirrored()),
                _ => (a, b, rate),
            };
            Win {
                winner,
                loser,
                rate,
            }
        })
    }
}
