//! The chart of how many turns a game takes.

use anyhow::Result;
use pig_core::study::SoloResult;
use pig_support::text::counted;

use crate::report::Study;
use crate::report::charts::{Axis, Mark, NAVY, Plot, SKY, Series};

/// The most bars in the histogram, and the share of games that they cover at least.
const BARS: u32 = 60;
const COVERED: f64 = 0.995;

pub fn svg(study: &Study, exact: &SoloResult, simulated: &SoloResult) -> Result<String> {
    let [exact, simulated] =
        [exact, simulated].map(|solo| solo.histogram.as_deref().unwrap_or_default());
    let mut covered = 0.0;
    let last = simulated.iter().find(|(_, share)| {
        covered += share;
        covered >= COVERED
    });
    let longest = last.map_or(1, |&(turns, _)| turns);
    let width = longest.div_ceil(BARS);
    let bars = longest.div_ceil(width);

    let bin = |histogram: &[(u32, f64)]| -> Vec<(f64, f64)> {
        let same_bar = |a: &(u32, f64), b: &(u32, f64)| (a.0 - 1) / width == (b.0 - 1) / width;
        let point = |bar: &[(u32, f64)]| {
            let middle = f64::from((bar[0].0 - 1) / width * width) + f64::from(width + 1) / 2.0;
            (middle, bar.iter().map(|(_, share)| share).sum())
        };
        histogram
            .chunk_by(same_bar)
            .filter(|bar| bar[0].0 <= bars * width)
            .map(point)
            .collect()
    };
    let (exact, simulated) = (bin(exact), bin(simulated));
    let tallest = exact
        .iter()
        .chain(&simulated)
        .map(|point| point.1)
        .fold(0.0, f64::max);
    let mut series = vec![Series::new(
        "Simulated",
        Mark::Bars(width.into()),
        SKY,
        simulated,
    )];
    series.extend((!exact.is_empty()).then(|| Series::new("Exact", Mark::Dots, NAVY, exact)));
    let plot = Plot {
        title: super::CHART.title.into(),
        subtitle: format!(
            "Rules: {}. {} of fastest; the bars cover at least {}% of them.",
            study.rules(),
            counted(study.games, "game"),
            100.0 * COVERED
        ),
        x: Axis::whole("Turns", 1, bars * width),
        y: Axis::percent("Share of games", 0.0, 1.07 * tallest),
        series,
    };
    plot.svg()
}
