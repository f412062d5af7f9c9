//! Heat maps: grids of cells, each in one of a few coloured bands.

use std::ops::RangeInclusive;

use anyhow::Result;
use plotters::prelude::*;

use super::{Area, Axis, INK, MUTED, RUST, axes, card, font, label};

const LEGEND_WIDTH: u32 = 150;

#[derive(Debug)]
pub struct Map {
    pub title: String,
    pub subtitle: String,
    pub size: (u32, u32),
    /// Drawn side by side, with one legend.
    pub panels: Vec<Panel>,
    pub legend: String,
    pub bands: Vec<Band>,
}

#[derive(Debug)]
pub struct Band {
    pub name: String,
    pub colour: RGBColor,
}

#[derive(Debug)]
pub struct Panel {
    x: Axis,
    y: Axis,
    blocks: Vec<Block>,
    best: Option<(u32, u32)>,
}

/// A rectangle of cells in the same band. One shape for each cell would make huge files.
#[derive(Debug, PartialEq)]
struct Block {
    x: RangeInclusive<u32>,
    y: RangeInclusive<u32>,
    band: usize,
}

impl Panel {
    /// A grid over two named ranges, where `band` gives each cell's index in [`Map::bands`].
    pub fn new(
        (x_name, xs): (&str, RangeInclusive<u32>),
        (y_name, ys): (&str, RangeInclusive<u32>),
        band: impl Fn(u32, u32) -> usize,
    ) -> Self {
        let mut blocks: Vec<Block> = Vec::new();
        for y in ys.clone() {
            let row: Vec<_> = xs.clone().map(|x| (x, band(x, y))).collect();
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                let (x, band) = (run[0].0..=run[run.len() - 1].0, run[0].1);
                let is_below = |b: &&mut Block| b.x == x && b.band == band && b.y.end() + 1 == y;
                match blocks.iter_mut().rev().find(is_below) {
                    Some(block) => block.y = *block.y.start()..=y,
                    None => blocks.push(Block { x, y: y..=y, band }),
                }
            }
        }
        Self {
            x: Axis::whole(x_name, *xs.start(), *xs.end()),
            y: Axis::whole(y_name, *ys.start(), *ys.end()),
            blocks,
            best: None,
        }
    }

    /// Marks one cell as the best.
    pub fn with_best(self, x: u32, y: u32) -> Self {
        Self {
            best: Some((x, y)),
            ..self
        }
    }

    fn draw(&self, area: &Area<'_>, bands: &[Band]) -> Result<()> {
        let mut chart = axes(area, &self.x, &self.y)?;
        chart.draw_series(self.blocks.iter().map(|Block { x, y, band }| {
            let top_left = (f64::from(*x.start()) - 0.5, f64::from(*y.end()) + 0.5);
            let bottom_right = (f64::from(*x.end()) + 0.5, f64::from(*y.start()) - 0.5);
            Rectangle::new([top_left, bottom_right], bands[*band].colour.filled())
        }))?;
        if let Some((x, y)) = self.best {
            chart.draw_series(marker((x.into(), y.into())))?;
        }
        Ok(())
    }
}

fn marker<C: Copy>(place: C) -> [Circle<C, i32>; 2] {
    [(6, WHITE), (4, RUST)].map(|(size, colour)| Circle::new(place, size, colour.filled()))
}

impl Map {
    pub fn svg(&self) -> Result<String> {
        let svg = card(self.size, [&self.title, &self.subtitle], |area| {
            let (left, right) = area.split_horizontally(area.dim_in_pixel().0 - LEGEND_WIDTH);
            let places = left.split_evenly((1, self.panels.len()));
            for (panel, place) in self.panels.iter().zip(places) {
                panel.draw(&place.margin(4, 0, 0, 10), &self.bands)?;
            }
            self.draw_legend(&right)
        })?;
        // Smoothed edges would show as seams between blocks when the picture is scaled.
        Ok(svg.replacen(
            "<rect",
            "<style>rect{shape-rendering:crispEdges}</style>\n<rect",
            1,
        ))
    }

    fn draw_legend(&self, area: &Area<'_>) -> Result<()> {
        label(area, &self.legend, &font(13.0).color(&INK), (12, 12))?;
        let text = font(12.0).color(&MUTED);
        let mut y = 36;
        for band in &self.bands {
            area.draw(&Rectangle::new(
                [(12, y - 9), (30, y + 9)],
                band.colour.filled(),
            ))?;
            label(area, &band.name, &text, (38, y))?;
            y += 21;
        }
        if self.panels.iter().any(|panel| panel.best.is_some()) {
            marker((21, y)).iter().try_for_each(|dot| area.draw(dot))?;
            label(area, "the best", &text, (38, y))?;
        }
        Ok(())
    }
}

/// The colour of step `index` of `steps`, from dark blue through green to pale yellow.
pub fn ramp(index: usize, steps: usize) -> RGBColor {
    const STOPS: [[f64; 3]; 6] = [
        [12.0, 44.0, 112.0],
        [34.0, 94.0, 168.0],
        [29.0, 145.0, 192.0],
        [98.0, 196.0, 190.0],
        [188.0, 228.0, 180.0],
        [250.0, 246.0, 190.0],
    ];
    let place = (index * (STOPS.len() - 1)) as f64 / (steps.max(2) - 1) as f64;
    let stop = (place as usize).min(STOPS.len() - 2);
    let (from, to, share) = (STOPS[stop], STOPS[stop + 1], place - stop as f64);
    let mix = |part: usize| (from[part] + share * (to[part] - from[part])).round() as u8;
    RGBColor(mix(0), mix(1), mix(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_cover_every_cell_once_with_its_own_band() {
        let band = |x: u32, y: u32| (x / 3 + y / 4) as usize % 3;
        let panel = Panel::new(("x", 2..=11), ("y", 0..=9), band);
        for (x, y) in (2..=11).flat_map(|x| (0..=9).map(move |y| (x, y))) {
            let over = panel
                .blocks
                .iter()
                .filter(|b| b.x.contains(&x) && b.y.contains(&y));
            assert_eq!(over.map(|b| b.band).collect::<Vec<_>>(), [band(x, y)]);
        }
        assert_eq!(panel.blocks.len(), 4 * 3);
    }
}
