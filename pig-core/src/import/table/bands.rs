//! One player's scores, divided into bands.

use std::collections::BTreeMap;

use super::label::{End, Label};
use crate::import::sheet::{Place, Row};
use crate::text::excerpt;

/// The bands, by where they start.
#[derive(Debug, Default)]
pub(super) struct Bands(BTreeMap<u32, Band>);

#[derive(Debug)]
pub(super) struct Band {
    pub(super) start: u32,
    end: End,
    /// How many bands were added before it.
    pub(super) index: usize,
    /// Where its label first stands, and as what.
    pub(super) place: Place,
    pub(super) column: usize,
    text: String,
}

impl Bands {
    /// The band of `label`, which stands in this cell, and whether it is the first to.
    pub(super) fn add(
        &mut self,
        label: &Label,
        row: &Row,
        column: usize,
    ) -> Result<(&Band, bool), String> {
        let index = self.0.len();
        let band = self.0.entry(label.start).or_insert_with(|| Band {
            start: label.start,
            end: label.end,
            index,
            place: row.place(),
            column,
            text: excerpt(row.cell(column)),
        });
        if band.end != label.end {
            return Err(row.complaint(column, &overlaps(band)));
        }
        Ok((band, band.index == index))
    }

    /// Refuses ranges that overlap or leave scores out between them.
    pub(super) fn check(&self) -> Result<(), String> {
        for (band, next) in self.0.values().zip(self.0.values().skip(1)) {
            let problem = match band.end {
                End::Unsaid => continue,
                End::At(last) if last == next.start - 1 => continue,
                End::At(last) if last < next.start => {
                    let (text, start) = (&band.text, last + 1);
                    format!("leaves a gap after `{text}`; start a band at {start}")
                }
                _ => overlaps(band),
            };
            let cell = next.place.cell(next.column);
            return Err(format!("{cell}: `{}` {problem}", next.text));
        }
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn of(&self, score: u32) -> Option<&Band> {
        let (_, band) = self.0.range(..=score).next_back()?;
        (!matches!(band.end, End::At(last) if last < score)).then_some(band)
    }

    /// How to make these bands, which are the `what` of a table, take in `score`.
    pub(super) fn fix(&self, score: u32, what: &str) -> String {
        match self.0.range(..=score).next() {
            Some(_) => format!("add {what} up to the goal"),
            None => format!("start the {what} at score 0"),
        }
    }

    /// The highest score that the labels name, and whether they seem to stop there for the goal.
    pub(super) fn top(&self) -> Option<(u32, bool)> {
        let mut bands = self.0.values().rev();
        let last = bands.next()?;
        Some(match last.end {
            End::At(end) => (end, true),
            End::Never => (last.start, false),
            End::Unsaid => {
                let counts_by_one = bands
                    .nth(2)
                    .is_some_and(|band| band.start + 3 == last.start);
                (last.start, counts_by_one)
            }
        })
    }
}

fn overlaps(band: &Band) -> String {
    format!("overlaps `{}`; put each score in one band", band.text)
}
