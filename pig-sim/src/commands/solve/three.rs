//! The equilibrium for three.

use anyhow::Result;
use pig_core::GameState;
use pig_core::exact::race_exploitability;
use pig_core::strategies::NashPlayer;
use serde_json::json;

use crate::output::{Cell, Format, Setup, Table, progress};

pub fn run(setup: &Setup, format: Format) -> Result<()> {
    let (nash, rules) = (NashPlayer::new(), &setup.rules);
    let start = [0, 1, 2].map(|seat| setup.score(seat));
    let coach = nash.coach(rules, 3, &progress::bar("Solving"))?;
    let win_rates = coach.values(&GameState::from_scores(rules.clone(), &start)?)?;
    let exploitability = race_exploitability(&nash, rules, start, &progress::bar("Checking"))?;
    let seats = |header: &[&str], more: &[Cell]| {
        let mut table = Table::new(header.iter().copied());
        for (seat, &rate) in (1..).zip(&win_rates) {
            table.row([&[Cell::Count(seat), Cell::Rate(rate)], more].concat());
        }
        table
    };

    let question = "What is each seat's chance among three under best play?";
    let mut document = setup.document(question, "");
    document.table(seats(&["Seat", "Win rate"], &[]));
    format.caveat(&mut document, pig_support::words::caveat(3));
    document.say(format!(
        "Its exploitability is {exploitability:.1e}: the most that one seat can add to its chance, \
         as a fraction, by a best response to the other two."
    ));
    let header = ["seat", "win_rate", "exploitability"];
    let csv = seats(&header, &[Cell::Number(exploitability)]);
    let json = json!({"win_rates": win_rates, "exploitability": exploitability});
    let mut setting = setup.setting();
    setting.insert("players".into(), 3.into());
    format.print(setting, || document, || csv, json)
}
