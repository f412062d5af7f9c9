//! The fastest strategy, in plain English.

use anyhow::Result;
use pig_core::strategies::SimpleHoldPlayer;
use pig_core::study::{Figure, ROUNDING};
use pig_core::{Rules, Situation, Strategy, exact};

use crate::output::{Cell, Table, words};
use crate::report::{Section, Study};

/// Puts the strategy into words, and returns the best single hold value to compare it with.
pub fn explain(study: &Study, fastest: &dyn Strategy, section: &mut Section) -> Result<u32> {
    let rules = study.rules();
    let holds = (0..rules.goal()).map(|score| first_hold(fastest, rules, score));
    let holds = holds.collect::<Result<Vec<_>>>()?;
    let dash = holds
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |last| last + 1);
    let risk = match rules.can_wipe() {
        true => "every roll risks all that is banked, and because ",
        false => "",
    };
    if dash == 0 {
        section
            .say("**The strategy for a turn:** never hold. The goal is near enough to roll for.");
    } else {
        section.say(format!(
            "**The strategy for a turn:** roll until the turn total reaches the number below, then \
             hold. From a score of {dash} on, never hold, but roll for the goal. The number \
             depends on the score because {risk}what is left to do should split into as few turns \
             as it can. To watch it play, run `pig-cli play fastest{}`.",
            study.flags().replace('`', "?")
        ));
        section.table(&hold_table(&holds[..dash]));
    }

    let mut best = (1, f64::INFINITY);
    for value in 1..=rules.goal() {
        let turns = exact::solo(&SimpleHoldPlayer::new(value)?, rules)?.mean_turns();
        if turns < best.1 * (1.0 - ROUNDING) {
            best = (value, turns);
        }
    }
    section.say(format!(
        "If you would rather remember one number, the best is to hold at {}, which needs {} turns.",
        best.0,
        words::number(Figure::from(best.1))
    ));
    Ok(best.0)
}

/// The lowest turn total at which it holds with this score, if it holds short of the goal.
fn first_hold(strategy: &dyn Strategy, rules: &Rules, score: u32) -> Result<Option<u32>> {
    for turn in 1..rules.goal() - score {
        if !strategy.is_rolling(&Situation::new(rules, score, 0, turn))? {
            return Ok(Some(turn));
        }
    }
    Ok(None)
}

fn hold_table(holds: &[Option<u32>]) -> Table {
    let span = |low: u32, high: u32| {
        if low == high {
            low.to_string()
        } else {
            format!("{low} to {high}")
        }
    };
    let width = if holds.len() > 100 {
        20
    } else if holds.len() > 40 {
        10
    } else {
        5
    };
    let mut table = Table::new(["Score", "Hold at about", "Range over these scores"]);
    for (start, band) in (0..).step_by(width).zip(holds.chunks(width)) {
        let mut values: Vec<_> = band.iter().flatten().copied().collect();
        values.sort_unstable();
        let range = values
            .first()
            .zip(values.last())
            .map(|(&low, &high)| span(low, high));
        let never = band.contains(&None).then(|| "never".to_owned());
        let median = values.get(values.len() / 2);
        table.row([
            Cell::Text(span(start, start + band.len() as u32 - 1)),
            median.map_or(Cell::Empty, |&value| Cell::Count(value.into())),
            Cell::Text(
                range
                    .into_iter()
                    .chain(never)
                    .collect::<Vec<_>>()
                    .join(", or "),
            ),
        ]);
    }
    table
}
