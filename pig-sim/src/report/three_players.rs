//! What changes with three players?

use std::cmp::Ordering;

use anyhow::Result;
use pig_core::exact::{Coach, race_exploitability};
use pig_core::simulate::First;
use pig_core::study::{Entrant, Figure, Lab};

use super::{Section, Study};
use crate::output::words::{percent, points, rate};
use crate::output::{Cell, Table, progress};

const QUESTION: &str = "What changes with three players?";
const SEATS: [&str; 3] = ["First", "Second", "Third"];

pub fn section(study: &Study) -> Result<Section> {
    let strategic = study.enter("strategic")?;
    if let Err(reason) = Coach::check(study.rules(), 3) {
        return simulated_only(study, &strategic, &reason);
    }
    let nash = study.enter("nash")?;
    let (level, mixed) = ([&nash; 3], [&nash, &strategic, &strategic]);
    let seats = shares(&study.exact(), level, First::Listed)?;
    let against = shares(&study.exact(), mixed, First::Rotating)?;
    let answer = format!("{} {}", seat_answer("nash", seats), edge_answer(against[0]));
    let mut section = Section::new(QUESTION, answer);

    let (strategy, bar) = (nash.strategy()?, progress::bar("Checking"));
    let exploitability = race_exploitability(strategy, study.rules(), [0; 3], &bar)?;
    drop(bar);
    section.say(format!(
        "`nash` looks at both opponents' scores. With three players best responses can cycle, so \
         it is an approximate equilibrium: while the other two keep to it, a best response gains \
         {}.",
        points(exploitability)
    ));

    section.say("### How much the seat matters");
    section.say("All three play `nash`, and the same one starts every game:");
    let simulated = shares(&study.simulated(), level, First::Listed)?;
    section.table(&table("Seat", SEATS, seats, simulated));
    section.commands([
        study.command("solve --players 3"),
        study.simulated_command("race nash nash nash --first listed"),
    ]);

    section.say("### `nash` against two of `strategic`");
    section.say(
        "`strategic` plays as if the leader were its only opponent. Each player starts a third of \
         the games:",
    );
    let simulated = shares(&study.simulated(), mixed, First::Rotating)?;
    let players = ["nash", "strategic, after it", "strategic, before it"];
    section.table(&table("Player", players, against, simulated));
    section.commands(study.both_commands("race nash strategic strategic"));
    Ok(section)
}

fn simulated_only(study: &Study, player: &Entrant, reason: &pig_core::Error) -> Result<Section> {
    let seats = shares(&study.simulated(), [player; 3], First::Listed)?;
    let answer = seat_answer(player.name(), seats);
    let mut section = Section::new(QUESTION, format!("{answer} `nash` cannot play this game."));
    section.say(format!("These figures are only simulated, since {reason}."));
    let mut table = Table::new(["Seat", "Simulated"]);
    for (seat, share) in SEATS.into_iter().zip(seats) {
        table.row([Cell::text(seat), Cell::Measured(share)]);
    }
    section.table(&table);
    section
        .commands([study.simulated_command("race strategic strategic strategic --first listed")]);
    Ok(section)
}

/// Each one's share of the games, in the order given.
fn shares(lab: &Lab, players: [&Entrant; 3], first: First) -> Result<[Figure; 3]> {
    let mut standings = lab
        .race(players.map(Entrant::clone).into(), first)?
        .standings;
    standings.sort_by_key(|standing| standing.entrant);
    Ok([0, 1, 2].map(|seat| standings[seat].result))
}

fn table(heading: &str, rows: [&str; 3], exact: [Figure; 3], simulated: [Figure; 3]) -> Table {
    let mut table = Table::new([heading, "Exact", "Simulated"]);
    for (row, (exact, simulated)) in rows.into_iter().zip(exact.into_iter().zip(simulated)) {
        table.row([
            Cell::text(row),
            Cell::Measured(exact),
            Cell::Measured(simulated),
        ]);
    }
    table
}

fn seat_answer(strategy: &str, seats: [Figure; 3]) -> String {
    let [first, second, third] = seats.map(rate);
    format!(
        "When all play `{strategy}`, the first seat wins {first} of games, the second {second} and \
         the third {third}."
    )
}

fn edge_answer(share: Figure) -> String {
    const THIRD: f64 = 1.0 / 3.0;
    let edge = points(share.value - THIRD);
    let size = match share.versus(THIRD) {
        Some(Ordering::Greater) => format!("{edge} more than a third"),
        Some(Ordering::Less) => format!("{edge} less than a third"),
        _ => "which is just its third".into(),
    };
    let share = percent(share.value);
    format!("Against two of `strategic`, `nash` wins {share}, {size}.")
}
