//! `handicap`: which head start is fairest?

use anyhow::Result;
use pig_core::exact;
use pig_core::simulate::First;
use pig_core::study::{Handicap, handicap};
use pig_support::text::counted;
use serde::Serialize;
use serde_json::json;

use crate::args::{Common, Named};
use crate::entrants::strategy;
use crate::output::words::percent;
use crate::output::{Answer, Cell, Document, Setting, Setup, Table, head_starts, progress};

pub fn run(a: &Named, b: Option<&Named>, common: &Common) -> Result<()> {
    let (setup, loader) = (common.setup()?, common.loader().with_every_start());
    exact::check_goal(&setup.rules)?;
    let first = strategy(a, &setup.rules, &loader)?;
    let second = b.map(|b| strategy(b, &setup.rules, &loader)).transpose()?;
    let seating = b.map_or(First::Listed, |_| First::Rotating);

    let spinner = progress::bar("Calculating");
    let fair = handicap(
        &first,
        second.as_ref().unwrap_or(&first),
        &setup.rules,
        seating,
    )?;
    drop(spinner);
    common.format.print(&HandicapOutput {
        setup,
        names: [&a.name, &b.unwrap_or(a).name],
        seating,
        fair,
    })
}

struct HandicapOutput<'a> {
    setup: Setup,
    names: [&'a str; 2],
    seating: First,
    fair: Handicap,
}

impl Answer for HandicapOutput<'_> {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let [a, b] = self.names;
        let question = match self.seating {
            First::Listed => format!("Which head start is fairest when {a} plays itself?"),
            _ => format!("Which head start is fairest between {a} and {b}?"),
        };
        let mut document = self.setup.document(&question, "");
        let [a, b] = super::duel::sides(self.names, self.seating);
        document.say(match self.seating {
            First::Listed => format!("{a} always goes first."),
            _ => "Each goes first in half the games.".into(),
        });

        document.table(head_starts::table(&self.fair, [&a, &b]));

        let (wins, start) = (percent(self.fair.win_rate()), self.fair.start());
        let points = counted((start[0] + start[1]).into(), "point");
        document.say(match start {
            [0, 0] => format!("No head start is fairer than none: {a} wins {wins}."),
            [_, 0] => format!("The fairest is {points} for {a}, who then wins {wins}."),
            _ => format!("The fairest is {points} for {b}, and {a} then wins {wins}."),
        });
        document
    }

    fn csv(&self) -> Table {
        let mut table = Table::new(["strategy", "against", "start_a", "start_b", "win_rate"]);
        let [a, b] = self.names.map(Cell::text);
        let [start_a, start_b] = self.fair.start().map(|score| Cell::Count(score.into()));
        table.row([a, b, start_a, start_b, Cell::Rate(self.fair.win_rate())]);
        table
    }

    fn json(&self) -> impl Serialize {
        let row = |(start, rate)| json!({"start": start, "win_rate": rate});
        json!({
            "strategy": self.names[0],
            "against": self.names[1],
            "start": self.fair.start(),
            "win_rate": self.fair.win_rate(),
            "rows": Vec::from_iter(head_starts::rows(&self.fair).map(row)),
        })
    }
}
