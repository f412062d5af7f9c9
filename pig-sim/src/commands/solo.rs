//! `solo`: how many turns does a strategy need alone?

use anyhow::Result;
use pig_core::study::{Lab, Solo};
use serde::Serialize;
use serde_json::json;

use crate::args::{Common, GAMES, MethodArgs, Named};
use crate::entrants::enter;
use crate::output::progress::watched;
use crate::output::{Answer, Cell, Document, Fields, Setting, Table, setting, words};

pub fn run(strategy: &Named, args: &MethodArgs, common: &Common) -> Result<()> {
    let lab = super::lab(common, args, GAMES)?;
    let entrant = enter(&lab, strategy, &common.loader())?;
    let solo = watched(&lab, "Playing").solo(&entrant)?;
    common.format.print(&Alone {
        lab,
        name: strategy.name.clone(),
        solo,
    })
}

struct Alone {
    lab: Lab,
    name: String,
    solo: Solo,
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
        fields
    }
}

impl Answer for Alone {
    fn setting(&self) -> Setting {
        setting(&self.lab)
    }

    fn document(&self) -> Document {
        let question = format!("How many turns does {} need alone?", self.name);
        let mut document = Document::new(&self.lab, &question, "");
        let mut table = Table::new(["Measure", "Result"]);
        for (measure, result) in words::solo(&self.solo) {
            if let Some(result) = result {
                table.row([Cell::text(measure), Cell::Text(result)]);
            }
        }
        document.table(table);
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
