//! The exact result of every watch candidate, and its heat map.

use std::ops::RangeInclusive;

use anyhow::Result;
use pig_core::study::{Entrant, ROUNDING, Standing};

use crate::report::charts::{Band, Map, Panel, ramp};
use crate::report::section::ChartFile;
use crate::report::study::{Study, whole};

pub const CHART: ChartFile = ChartFile {
    name: "watch-values.svg",
    title: "How much each watch value matters",
};

pub const NAMES: [&str; 3] = ["CLOSE", "BASE", "DIVISOR"];

/// The edges of the heat map's bands, in percentage points behind the best.
const BANDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 5.0];

/// A value for each of [`NAMES`].
pub type Candidate = [u32; 3];

pub struct Grid {
    pub ranges: [RangeInclusive<u32>; 3],
    /// Best first.
    pub standings: Vec<Standing>,
    /// How many are equal at the top.
    pub leaders: usize,
    /// In the order of [`Entrant::watches`].
    rates: Vec<f64>,
}

impl Grid {
    pub fn sweep(study: &Study, opponent: &Entrant) -> Result<Self> {
        let ranges = study.exact().watch_values(opponent)?;
        let candidates = Entrant::watches(ranges.clone())?;
        let ranking = whole(study.exact().sweep(candidates, opponent)?)?;
        let (leaders, standings) = (ranking.leaders().count(), ranking.standings);
        let mut rates = vec![0.0; standings.len()];
        for standing in &standings {
            rates[standing.entrant] = standing.result.value;
        }
        Ok(Self {
            ranges,
            standings,
            leaders,
            rates,
        })
    }

    pub fn best(&self) -> Candidate {
        let mut rest = self.standings[0].entrant as u32;
        let mut candidate = [0; 3];
        for (value, range) in candidate.iter_mut().zip(&self.ranges).rev() {
            *value = range.start() + rest % width(range);
            rest /= width(range);
        }
        candidate
    }

    /// How far behind the best a candidate is that differs from it by `changes`: pairs of an
    /// index into [`NAMES`] and a value.
    pub fn cost(&self, changes: &[(usize, u32)]) -> f64 {
        let mut candidate = self.best();
        for &(which, value) in changes {
            candidate[which] = value;
        }
        let parts = candidate.iter().zip(&self.ranges);
        let index = parts.fold(0, |index, (value, range)| {
            index * width(range) + value - range.start()
        });
        let cost = self.standings[0].result.value - self.rates[index as usize];
        if cost > ROUNDING { cost } else { 0.0 }
    }

    /// One panel for each pair of values, with the third at its best.
    pub fn heat_map(&self, study: &Study, opponent: &str) -> Result<String> {
        let best = self.best();
        let panel = |(x, y): (usize, usize)| {
            let axis = |which: usize| (NAMES[which], self.ranges[which].clone());
            let band = |across, up| {
                let points = 100.0 * self.cost(&[(x, across), (y, up)]);
                BANDS.partition_point(|&edge| edge <= points)
            };
            Panel::new(axis(x), axis(y), band).with_best(best[x], best[y])
        };
        let band = |index: usize| Band {
            name: match (
                index.checked_sub(1).map(|below| BANDS[below]),
                BANDS.get(index),
            ) {
                (Some(low), Some(high)) => format!("{low} to {high}"),
                (Some(low), None) => format!("{low} or more"),
                (None, _) => format!("under {}", BANDS[0]),
            },
            colour: ramp(index, BANDS.len() + 1),
        };
        let map = Map {
            title: CHART.title.into(),
            subtitle: format!(
                "Rules: {}. Percentage points lost against {opponent}, with the \
                 third value at its best.",
                study.rules()
            ),
            size: (1000, 350),
            panels: [(0, 1), (2, 1), (0, 2)].map(panel).into(),
            legend: "Win rate lost".into(),
            bands: (0..=BANDS.len()).map(band).collect(),
        };
        map.svg()
    }
}

fn width(range: &RangeInclusive<u32>) -> u32 {
    range.end() - range.start() + 1
}
