//! `solo`: how many turns does a strategy need alone?

use std::io::{self, IsTerminal};

use anyhow::Result;
use pig_core::study::{Figure, Solo};
use pig_core::text::counted;
use serde::Serialize;
use serde_json::json;

use crate::args::{Common, GAMES, SoloArgs};
use crate::entrants::enter;
use crate::output::progress::watched;
use crate::output::{
    Answer, Cell, Document, Fields, Format, Setting, Setup, Table, histogram, words,
};

pub fn run(args: &SoloArgs, common: &Common) -> Result<()> {
    let setup = common.setup_from(&args.start.scores, 1)?;
    let lab = super::lab(&setup, &args.method, GAMES)?;
    let entrant = enter(
        &lab,
        &args.strategy,
        &common.loader().with_start(&setup.start),
    )?;
    let solo = match args.within {
        Some(turns) => watched(&lab, "Playing").solo_within(&entrant, turns)?,
        None => watched(&lab, "Playing").solo(&entrant)?,
    };
    let is_watched = common.format == Format::Table && io::stdout().is_terminal();
    common.format.print(&Alone {
        setup: setup.in_lab(&lab),
        name: entrant.name().into(),
        within: args.within.zip(solo.within),
        has_bars: is_watched || args.within.is_some(),
        solo,
    })
}

struct Alone {
    setup: Setup,
    name: String,
    solo: Solo,
    /// A number of turns, and the chance of needing no more.
    within: Option<(u32, Figure)>,
    has_bars: bool,
}

impl Alone {
    fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.text("strategy", &self.name);
        fields.figure("mean_turns", "ci95", self.solo.mean_turns);
        fields.figure(
            "mean_scoring_turn",
            "mean_scoring_turn_ci95",
            self.solo.mean_scoring_turn,
        );
        if let Some((turns, points)) = self.solo.min_turns.zip(self.solo.max_turn_points) {
            fields.count("min_turns", turns.into());
            fields.count("max_turn_points", points.into());
        }
        if let Some((turns, chance)) = self.within {
            fields.count("within_turns", turns.into());
            fields.figure("within", "within_ci95", chance);
        }
        fields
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
        if let Some((turns, chance)) = self.within {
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
