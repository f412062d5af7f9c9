//! `turn`: how many points does one turn bank?

use anyhow::{Context, Result};
use pig_core::Situation;
use pig_core::exact::{self, Distribution};
use pig_core::study::Figure;
use serde::Serialize;
use serde_json::json;

use crate::args::{Common, Named};
use crate::entrants::strategy;
use crate::output::{Answer, Cell, Document, Setting, Setup, Table, histogram, words};

pub fn run(named: &Named, start: &[u32], common: &Common) -> Result<()> {
    let setup = common.setup_from(start, 2)?;
    let (rules, score) = (&setup.rules, setup.score(0));
    let strategy = strategy(named, rules, &common.loader().with_start(start))?;
    let points = exact::turn_points(&strategy, &Situation::new(rules, score, setup.score(1), 0));
    common.format.print(&Turn {
        name: &named.name,
        points: points.with_context(|| named.refusal())?,
        break_even: exact::break_even(rules, score),
        setup,
    })
}

struct Turn<'a> {
    setup: Setup,
    name: &'a str,
    points: Distribution,
    break_even: Option<u32>,
}

impl Turn<'_> {
    /// Nothing, and then each number of points that the turn can bank.
    fn rows(&self) -> impl Iterator<Item = (u32, f64)> {
        let scoring = self.points.iter().filter(|&(points, _)| points > 0);
        [(0, self.points.chance(0))].into_iter().chain(scoring)
    }
}

impl Answer for Turn<'_> {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let question = format!("How many points does one turn of {} bank?", self.name);
        let mut document = self.setup.document(&question, "");
        document.table(histogram(
            ["Points", "Chance"],
            &Vec::from_iter(self.rows()),
        ));
        let mean = words::number(Figure::from(self.points.mean()));
        let (rules, score) = (&self.setup.rules, self.setup.score(0));
        let caveat = pig_support::words::wipe_caveat(rules, score);
        document.say(format!("On average it banks {mean} points{caveat}."));
        document.say(pig_support::words::break_even(rules, score));
        document
    }

    fn csv(&self) -> Table {
        let mut table = Table::new(["points", "chance", "strategy", "mean", "break_even"]);
        let mean = self.points.mean();
        for (points, chance) in self.rows() {
            table.row([
                Cell::Count(points.into()),
                Cell::Rate(chance),
                Cell::text(self.name),
                Cell::Number(mean),
                self.break_even
                    .map_or(Cell::Empty, |total| Cell::Count(total.into())),
            ]);
        }
        table
    }

    fn json(&self) -> impl Serialize {
        let row = |(points, chance)| json!({"points": points, "chance": chance});
        json!({
            "strategy": self.name,
            "mean": self.points.mean(),
            "break_even": self.break_even,
            "rows": Vec::from_iter(self.rows().map(row)),
        })
    }
}
