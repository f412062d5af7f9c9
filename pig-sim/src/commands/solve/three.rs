//! The equilibrium for three.

use anyhow::Result;
use pig_core::GameState;
use pig_core::exact::race_exploitability;
use pig_core::strategies::NashPlayer;
use serde::Serialize;
use serde_json::json;

use crate::output::{Answer, Cell, Document, Format, Setting, Setup, Table, caveat, progress};

pub fn run(setup: Setup, format: Format) -> Result<()> {
    let (nash, rules) = (NashPlayer::new(), &setup.rules);
    let start = [0, 1, 2].map(|seat| setup.score(seat));
    let coach = nash.coach(rules, 3, &progress::bar("Solving"))?;
    let win_rates = coach.values(&GameState::from_scores(rules.clone(), &start)?)?;
    let exploitability = race_exploitability(&nash, rules, start, &progress::bar("Checking"))?;
    format.print(&Solved {
        setup,
        win_rates,
        exploitability,
        caveat: caveat(pig_support::words::caveat(3), format),
    })
}

struct Solved {
    setup: Setup,
    win_rates: Vec<f64>,
    exploitability: f64,
    caveat: Option<&'static str>,
}

impl Solved {
    fn seats(&self, header: &[&str], more: &[Cell]) -> Table {
        let mut table = Table::new(header.iter().copied());
        for (seat, &rate) in (1..).zip(&self.win_rates) {
            table.row([&[Cell::Count(seat), Cell::Rate(rate)], more].concat());
        }
        table
    }
}

impl Answer for Solved {
    fn setting(&self) -> Setting {
        let mut setting = self.setup.setting();
        setting.insert("players".into(), self.win_rates.len().into());
        setting
    }

    fn document(&self) -> Document {
        let question = "What is each seat's chance among three under best play?";
        let mut document = self.setup.document(question, "");
        document.table(self.seats(&["Seat", "Win rate"], &[]));
        self.caveat.into_iter().for_each(|it| document.say(it));
        document.say(format!(
            "Its exploitability is {:.1e}: the most that one seat can add to its chance, as a \
             fraction, by a best response to the other two.",
            self.exploitability
        ));
        document
    }

    fn csv(&self) -> Table {
        let header = ["seat", "win_rate", "exploitability"];
        self.seats(&header, &[Cell::Number(self.exploitability)])
    }

    fn json(&self) -> impl Serialize {
        json!({"win_rates": self.win_rates, "exploitability": self.exploitability})
    }
}
