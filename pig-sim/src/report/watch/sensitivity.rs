//! How much each watch value matters, with the other two at their best.

use pig_core::study::ROUNDING;

use super::grid::{Grid, NAMES};
use crate::args::Values;
use crate::output::words::{listed, points};
use crate::output::{Cell, Table};

/// A value that costs less than this is nearly as good as the best.
const NEARLY: f64 = 0.0025;

/// The worst choice for one value, and what it costs.
fn worst(grid: &Grid, which: usize) -> (u32, f64) {
    let costs = grid.ranges[which]
        .clone()
        .map(|value| (value, grid.cost(&[(which, value)])));
    costs.fold((grid.best()[which], 0.0), |old, new| {
        if new.1 > old.1 + ROUNDING { new } else { old }
    })
}

pub fn summary(grid: &Grid) -> String {
    let costs = [0, 1, 2].map(|which| worst(grid, which).1);
    let named = |cost: f64| {
        let those = NAMES
            .iter()
            .zip(costs)
            .filter(|(_, other)| (other - cost).abs() <= ROUNDING);
        listed(those.map(|(name, _)| name.to_string()))
    };
    let (most, least) = (
        costs.into_iter().fold(0.0, f64::max),
        costs.into_iter().fold(1.0, f64::min),
    );
    let cheapest = if least == 0.0 {
        "not at all".into()
    } else {
        format!("least (up to {})", points(least))
    };
    if most == 0.0 {
        "Changing any one of its values makes no difference.".into()
    } else if most - least <= ROUNDING {
        format!(
            "A poor choice of any one value costs up to {}.",
            points(most)
        )
    } else {
        format!(
            "Within the ranges tried, the choice of {} matters most (a poor one costs up to {}), \
             and that of {} {cheapest}.",
            named(most),
            points(most),
            named(least)
        )
    }
}

pub fn table(grid: &Grid) -> Table {
    let nearly = format!("Costs under {}", 100.0 * NEARLY);
    let mut table = Table::new(["Value", "Best", &nearly, "Worst choice", "Its cost"]);
    for (which, range) in grid.ranges.iter().enumerate() {
        let best = grid.best()[which];
        let is_near = |&value: &u32| grid.cost(&[(which, value)]) < NEARLY;
        let low = (*range.start()..best)
            .rev()
            .take_while(is_near)
            .last()
            .unwrap_or(best);
        let high = (best + 1..=*range.end())
            .take_while(is_near)
            .last()
            .unwrap_or(best);
        let (worst, cost) = worst(grid, which);
        table.row([
            Cell::text(NAMES[which]),
            Cell::Count(best.into()),
            Cell::text(Values::from(low..=high)),
            if cost > 0.0 {
                Cell::Count(worst.into())
            } else {
                Cell::Empty
            },
            Cell::Number(100.0 * cost),
        ]);
    }
    table
}
