//! Lines, bars and dots over one pair of axes.

use anyhow::Result;
use plotters::prelude::*;

use super::{Area, Axis, Chart, INK, axes, card, font, label};

const SIZE: (u32, u32) = (820, 460);
const LEGEND_HEIGHT: i32 = 32;

#[derive(Debug)]
pub struct Plot {
    pub title: String,
    pub subtitle: String,
    pub x: Axis,
    pub y: Axis,
    /// Later series are drawn over earlier ones.
    pub series: Vec<Series>,
}

#[derive(Debug)]
pub struct Series {
    name: String,
    colour: RGBColor,
    mark: Mark,
    points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Line,
    /// Bars of this width.
    Bars(f64),
    Dots,
    /// A thin line between the first two points, the next two, and so on.
    Whiskers,
}

impl Plot {
    pub fn svg(&self) -> Result<String> {
        card(SIZE, [&self.title, &self.subtitle], |area| {
            let (top, rest) = area.split_vertically(LEGEND_HEIGHT);
            self.legend(&top)?;
            let mut chart = axes(&rest, &self.x, &self.y)?;
            self.series
                .iter()
                .try_for_each(|series| series.draw(&mut chart))
        })
    }

    /// One row above the plot, where it hides nothing.
    fn legend(&self, area: &Area<'_>) -> Result<()> {
        let (mut x, y) = (12, 10);
        for series in &self.series {
            let fill = series.colour.filled();
            match series.mark {
                Mark::Line => area.draw(&Rectangle::new([(x, y - 1), (x + 18, y + 1)], fill))?,
                Mark::Bars(_) => {
                    area.draw(&Rectangle::new([(x + 3, y - 6), (x + 15, y + 6)], fill))?
                }
                Mark::Whiskers => {
                    area.draw(&Rectangle::new([(x + 8, y - 6), (x + 10, y + 6)], fill))?
                }
                Mark::Dots => area.draw(&Circle::new((x + 9, y), 3, fill))?,
            }
            label(area, &series.name, &font(12.0).color(&INK), (x + 24, y))?;
            // The font is the reader's, so the width of the text is a generous guess.
            x += 44 + 13 * series.name.chars().count() as i32 / 2;
        }
        Ok(())
    }
}

impl Series {
    pub fn new(
        name: impl Into<String>,
        mark: Mark,
        colour: RGBColor,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        Self {
            name: name.into(),
            colour,
            mark,
            points: points.into_iter().collect(),
        }
    }

    fn draw(&self, chart: &mut Chart<'_, '_>) -> Result<()> {
        let points = self.points.iter().copied();
        let fill = self.colour.filled();
        match self.mark {
            Mark::Line => {
                chart.draw_series(LineSeries::new(points, self.colour.stroke_width(2)))?
            }
            Mark::Dots => chart.draw_series(points.map(|point| Circle::new(point, 3, fill)))?,
            Mark::Whiskers => {
                let whisker = |ends| PathElement::new(ends, self.colour.stroke_width(2));
                chart.draw_series(self.points.chunks(2).map(whisker))?
            }
            Mark::Bars(width) => {
                let half = 0.42 * width;
                let bar = |(x, y)| Rectangle::new([(x - half, y), (x + half, 0.0)], fill);
                chart.draw_series(points.map(bar))?
            }
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        let name = "<script>&\u{1b}";
        let plot = Plot {
            title: name.into(),
            subtitle: name.into(),
            x: Axis::whole(name, 1, 1),
            y: Axis::percent(name, 0.0, 1.0),
            series: vec![Series::new(name, Mark::Dots, INK, [(1.0, 0.5)])],
        };
        let svg = plot.svg().unwrap();
        assert_eq!(svg.matches("&lt;script&gt;&amp;").count(), 5);
        assert!(!svg.contains('\u{1b}'));
    }
}
