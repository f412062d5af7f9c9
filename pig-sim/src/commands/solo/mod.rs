//! `solo`: how many turns does a strategy need alone?

mod ranking;

use std::io::{self, IsTerminal};

use anyhow::Result;
use pig_core::study::SoloResult;
use pig_support::progress::{counting_games, watched};
use pig_support::text::counted;
use serde::Serialize;
use serde_json::json;

use self::ranking::{Ranked, fields};
use crate::args::{Common, GAMES, SoloArgs};
use crate::entrants::enter_all;
use crate::output::{
    Answer, Cell, Document, Fields, Format, Setting, Setup, Table, histogram, words,
};

pub fn run(args: &SoloArgs, common: &Common) -> Result<()> {
    let setup = common.setup_from(&args.start.scores, 1)?;
    // Knowing that there is one seat, the lab prepares nobody for a duel.
    let lab = super::lab(&setup, &args.method, GAMES)?.with_start(&[setup.score(0)])?;
    let loader = common.loader().with_start(&setup.start);
    let entrants = enter_all(&lab, &args.strategies, &loader)?;
    let setup = setup.in_lab(&lab);
    let [entrant] = &entrants[..] else {
        let ranked = watched(&lab, "Playing").rank_solo(&entrants, args.within)?;
        return Ranked::new(setup, &entrants, ranked, args.within).print(common.format);
    };
    let solo = counting_games(&lab).solo(entrant, args.within)?;
    let is_watched = common.format == Format::Table && io::stdout().is_terminal();
    common.format.print(&Alone {
        setup,
        name: entrant.name().into(),
        solo,
        within: args.within,
        has_bars: is_watched || args.within.is_some(),
    })
}

struct Alone {
    setup: Setup,
    name: String,
    solo: SoloResult,
    within: Option<u32>,
    has_bars: bool,
}

impl Alone {
    fn fields(&self) -> Fields {
        fields(Fields::default(), &self.name, &self.solo, self.within)
    }
}

impl Answer for Alone {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let question = format!("How many turns does {} need alone?", self.name);
        let mut document = self.setup.document(&question, "");
        let mut table = Table::new(["Measure", "Result"]);
        for (measure, result) in words::solo(&self.solo) {
            if let Some(result) = result {
                table.row([Cell::text(measure), Cell::Text(result)]);
            }
        }
        if let Some((turns, chance)) = self.within.zip(self.solo.within) {
            let measure = format!("Finishes within {}", counted(turns.into(), "turn"));
            table.row([measure, words::rate(chance)].map(Cell::Text));
        }
        document.table(table);
        if let Some(shares) = self.solo.histogram.as_ref().filter(|_| self.has_bars) {
            document.table(histogram(["Turns", "Games"], shares));
        }
        document
    }

    fn csv(&self) -> Table {
        self.fields().table
    }

    fn json(&self) -> impl Serialize {
        let mut object = self.fields().object;
        object.insert("histogram".into(), json!(self.solo.histogram));
        object
    }
}
