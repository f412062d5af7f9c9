//! SVG charts. Each sits on a white card of its own, so it reads on a light or a dark page.

mod map;
mod plot;

use anyhow::Result;
use pig_support::text::printable;
use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub use self::map::{Band, Map, Panel, ramp};
pub use self::plot::{Mark, Plot, Series};

// These stay apart for colour-blind readers.
pub const NAVY: RGBColor = RGBColor(0, 92, 158);
pub const SKY: RGBColor = RGBColor(140, 196, 232);
pub const RUST: RGBColor = RGBColor(213, 94, 0);
pub const STONE: RGBColor = RGBColor(214, 217, 221);
const INK: RGBColor = RGBColor(31, 35, 40);
const MUTED: RGBColor = RGBColor(89, 99, 110);
const GRID: RGBColor = RGBColor(232, 235, 238);

const MARGIN: i32 = 24;
const TITLE_HEIGHT: i32 = 68;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

/// Draws a card with a title, and lets `draw` fill the rest.
fn card(
    size: (u32, u32),
    [title, subtitle]: [&str; 2],
    draw: impl FnOnce(&Area<'_>) -> Result<()>,
) -> Result<String> {
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        root.fill(&WHITE)?;
        let bold = font(17.0).style(FontStyle::Bold).color(&INK);
        label(&root, title, &bold, (MARGIN, 28))?;
        // House rules make a long subtitle, and a letter is about half as wide as it is high.
        let fits = 2.0 * f64::from(size.0 - 2 * MARGIN as u32) / subtitle.chars().count() as f64;
        label(
            &root,
            subtitle,
            &font(fits.min(13.0)).color(&MUTED),
            (MARGIN, 51),
        )?;
        draw(&root.margin(TITLE_HEIGHT, 12, 12, MARGIN))?;
        root.present()?;
    }
    // Leaving out what SVG assumes makes a map a quarter smaller.
    Ok(svg
        .replace(r#" opacity="1""#, "")
        .replace(r#" stroke="none""#, ""))
}

/// The reader's own sans-serif font. plotters divides every size by 1.24.
fn font(pixels: f64) -> FontDesc<'static> {
    ("sans-serif", pixels * 1.24).into_font()
}

/// Writes a line of text that starts at `place`, and is centred on its height.
fn label(area: &Area<'_>, text: &str, style: &TextStyle<'_>, place: (i32, i32)) -> Result<()> {
    let style = style.pos(Pos::new(HPos::Left, VPos::Center));
    Ok(area.draw_text(&printable(text), &style, place)?)
}

/// What an axis measures and where it runs.
#[derive(Clone, Debug)]
pub struct Axis {
    name: String,
    low: f64,
    high: f64,
    is_percent: bool,
}

impl Axis {
    /// Whole numbers, with room for a bar or a cell at either end.
    pub fn whole(name: &str, first: u32, last: u32) -> Self {
        Self {
            name: printable(name),
            low: f64::from(first) - 0.5,
            high: f64::from(last) + 0.5,
            is_percent: false,
        }
    }

    /// Rates, shown as percentages.
    pub fn percent(name: &str, low: f64, high: f64) -> Self {
        Self {
            name: printable(name),
            low,
            high,
            is_percent: true,
        }
    }

    /// How many ticks to allow; never so many that one falls between whole numbers.
    fn ticks(&self, most: usize) -> usize {
        if self.is_percent {
            most
        } else {
            most.min((self.high - self.low) as usize)
        }
    }

    fn tick(&self, value: f64) -> String {
        if self.is_percent {
            // Adding zero turns -0 into 0.
            format!("{}%", (value * 1e6).round() / 1e4 + 0.0)
        } else {
            (value.round() as i64).to_string()
        }
    }
}

/// Draws a pair of labelled axes over a faint grid.
fn axes<'a, 'b>(area: &'a Area<'b>, x: &Axis, y: &Axis) -> Result<Chart<'a, 'b>> {
    let mut chart = ChartBuilder::on(area)
        .x_label_area_size(44)
        .y_label_area_size(if y.is_percent { 66 } else { 52 })
        .build_cartesian_2d(x.low..x.high, y.low..y.high)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .light_line_style(TRANSPARENT)
        .bold_line_style(GRID)
        .axis_style(MUTED)
        .label_style(font(12.0).color(&MUTED))
        .axis_desc_style(font(13.0).color(&INK))
        .x_desc(&x.name)
        .y_desc(&y.name)
        .x_labels(x.ticks((area.dim_in_pixel().0 as usize / 40).min(12)))
        .y_labels(y.ticks(10))
        .x_label_formatter(&|value| x.tick(*value))
        .y_label_formatter(&|value| y.tick(*value))
        .draw()?;
    Ok(chart)
}
