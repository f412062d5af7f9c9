//! Does `four-turns` beat the best hold value?

use std::cmp::Ordering;

use anyhow::Result;
use pig_core::simulate::First;
use pig_core::study::{DuelResult, Entrant, Figure};

use super::{Section, Study};
use crate::output::words::{self, points};
use crate::output::{Cell, Table};

pub fn section(study: &Study, hold: &Entrant) -> Result<Section> {
    let four_turns = study.enter("four-turns")?;
    let exact = study.exact().duel(&four_turns, hold, First::Rotating)?;
    let simulated = study.simulated().duel(&four_turns, hold, First::Rotating)?;

    let (name, rate) = (hold.name(), exact.win_rate);
    let wins = format!("It wins {} of games against `{name}`", words::rate(rate));
    let edge = points(rate.value - 0.5);
    let answer = match rate.versus(0.5) {
        Some(Ordering::Greater) => format!("Yes. {wins}, {edge} more than half."),
        Some(Ordering::Less) => format!("No. {wins}, {edge} less than half."),
        _ => format!("No, they are evenly matched. {wins}."),
    };
    let mut section = Section::new("Does `four-turns` beat the best hold value?", answer);
    section.say(format!("`four-turns` {DESCRIPTION}"));

    let mut table = Table::new(["four-turns wins", "Exact", "Simulated"]);
    let rates = |duel: DuelResult| duel.by_seat.into_iter().flatten().chain([duel.win_rate]);
    let seats = ["Going first", "Going second", "Overall"].into_iter();
    for (seat, (exact, simulated)) in seats.zip(rates(exact).zip(rates(simulated))) {
        table.row([
            Cell::text(seat),
            Cell::Measured(exact),
            Cell::Measured(simulated),
        ]);
    }
    section.table(&table);
    section.say(agreement(rate, simulated.win_rate));
    section.commands(study.both_commands(&format!("compare four-turns {name}")));
    Ok(section)
}

pub const DESCRIPTION: &str = "plans to win in four scoring turns. It divides the points that it \
    still needs by the scoring turns that it has left, and holds there, so one lucky turn lowers \
    the target of the others.";

/// What the simulation alone would have told us.
fn agreement(exact: Figure, simulated: Figure) -> &'static str {
    match simulated.versus(0.5) {
        None if exact.versus(0.5) == Some(Ordering::Equal) => {
            "The simulation agrees: its interval includes 50%."
        }
        None => {
            "The simulation alone would leave this too small to call, since its interval \
             includes 50%."
        }
        verdict if verdict == exact.versus(0.5) => {
            "The simulation agrees: its whole interval lies on the same side of 50%."
        }
        _ => "The simulation alone would have misled here, as now and then one must.",
    }
}
