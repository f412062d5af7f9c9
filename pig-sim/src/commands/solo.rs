//! `solo`: how many turns does a strategy need alone?

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use crate::args::{Common, MethodArgs, Named};
use crate::experiments::{GAMES, Lab, Solo};
use crate::output::{Answer, Cell, Document, Fields, Setting, Table};

pub fn run(strategy: &Named, args: &MethodArgs, common: &Common) -> Result<()> {
    let lab = super::lab(common.rules()?, args, GAMES)?;
    let entrant = lab.enter(strategy, &common.loader())?;
    let solo = lab.solo(&entrant.strategy)?;
    common.format.print(&Alone {
        lab,
        name: entrant.name,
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
        if let Some(seen) = self.solo.seen {
            fields.count("min_turns", seen.min_turns.into());
            fields.count("max_turn_points", seen.max_turn_points.into());
        }
        fields
    }
}

impl Answer for Alone {
    fn setting(&self) -> Setting {
        self.lab.setting()
    }

    fn document(&self) -> Document {
        let question = format!("How many turns does {} need alone?", self.name);
        let mut document = self.lab.document(&question, "");
        let mut table = Table::new(["Measure", "Result"]);
        for (measure, result) in self.solo.rows() {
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
