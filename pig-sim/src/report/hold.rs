//! Which hold value is best, and how was that decided?

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use pig_core::strategies::SimpleHoldPlayer;
use pig_core::study::{Entrant, Figure, Lab, Ranking};
use pig_support::text::counted;

use super::charts::{Axis, Mark, NAVY, Plot, RUST, STONE, Series};
use super::{ChartFile, Section, Study, one_turn};
use crate::args::Values;
use crate::output::words::{self, listed};
use crate::output::{Cell, Table};

pub const CHART: ChartFile = ChartFile {
    name: "hold-values.svg",
    title: "Result against hold value",
};

/// How far either side of the best value the table and the simulation go.
const NEARBY: u32 = 5;

/// A sweep of consecutive hold values.
struct Swept {
    values: RangeInclusive<u32>,
    sweep: Ranking,
}

impl Swept {
    fn against(lab: &Lab, values: RangeInclusive<u32>, best: u32) -> Result<Self> {
        let opponent = Entrant::new(SimpleHoldPlayer::new(best)?);
        let sweep = lab.sweep(Entrant::holds(values.clone())?, &opponent)?;
        Ok(Self { values, sweep })
    }

    fn value(&self, entrant: usize) -> u32 {
        self.values.start() + entrant as u32
    }

    fn result(&self, value: u32) -> Option<Figure> {
        let entrant = value.checked_sub(*self.values.start())?;
        Some(self.sweep.of(entrant as usize)?.result)
    }

    /// Chart points for the `parts` of each result.
    fn points<P: IntoIterator<Item = f64>>(
        &self,
        values: RangeInclusive<u32>,
        parts: impl Fn(Figure) -> P,
    ) -> Vec<(f64, f64)> {
        let results = values.filter_map(|value| Some((f64::from(value), self.result(value)?)));
        results
            .flat_map(|(x, result)| parts(result).into_iter().map(move |y| (x, y)))
            .collect()
    }

    fn words(&self) -> String {
        format!(
            "sweep hold --values {} --top 0",
            Values::from(self.values.clone())
        )
    }
}

/// The section, and the best value.
pub fn section(study: &Study) -> Result<(Section, u32)> {
    let values = study.exact().hold_values(None)?;
    let candidates = Entrant::holds(values.clone())?;
    let sweep = study.exact().round_robin(candidates)?.by_worst();
    let worst = Swept {
        values: values.clone(),
        sweep,
    };
    let leader = worst
        .sweep
        .standings
        .first()
        .context("no hold value could be evaluated")?;
    let best = worst.value(leader.entrant);

    let nearby =
        best.saturating_sub(NEARBY).max(*values.start())..=(best + NEARBY).min(*values.end());
    // Every value from the goal up plays alike.
    let exact = Swept::against(&study.exact(), 1..=study.rules().goal().max(2), best)?;
    let simulated = Swept::against(&study.simulated(), nearby.clone(), best)?;

    let mut section = Section::new("Which hold value is best?", answer(&worst, best));
    section.say(format!(
        "A strategy can do well on average and still have a rival that beats it, so every value \
         from {} to {} played every other, and they were ranked by their *worst* result. A worst \
         result above 50% means beating them all. No value outside that range has a better one.",
        values.start(),
        values.end()
    ));
    let failed = worst.sweep.failures.len() as u64;
    if failed > 0 {
        section.say(format!(
            "No exact answer was found for {}.",
            counted(failed, "value")
        ));
    }
    let svg = chart(study, best, &exact, &simulated)?;
    section.show(CHART, "The share of games won, for each hold value", svg);
    section.say(
        "The curve need not be smooth. Points past the goal are wasted, which favours the values \
         that split it into a whole number of turns.",
    );

    let against = format!("Against hold:{best}, exact");
    let mut table = Table::new(["Holds at", "Worst result, exact", &against, "Simulated"]);
    for value in nearby {
        let cell = |swept: &Swept| swept.result(value).map_or(Cell::Empty, Cell::Measured);
        table.row([
            Cell::Count(value.into()),
            cell(&worst),
            cell(&exact),
            cell(&simulated),
        ]);
    }
    section.table(&table);
    let against = |swept: &Swept| format!("{} --against hold:{best}", swept.words());
    section.commands([
        study.exact_command(&worst.words()),
        study.exact_command(&against(&exact)),
        study.simulated_command(&against(&simulated)),
    ]);
    one_turn::explain(study, best, &mut section)?;
    Ok((section, best))
}

fn answer(worst: &Swept, best: u32) -> String {
    let standings = &worst.sweep.standings;
    let equals = worst.sweep.leaders().skip(1);
    let equals = listed(equals.map(|standing| worst.value(standing.entrant).to_string()));
    let opening = match equals.as_str() {
        "" => format!("Hold at {best}."),
        _ => format!("Hold at {best}, or at {equals}, which is just as good."),
    };
    let result = standings[0].result;
    let rival = standings[0].rival.map_or(best, |rival| worst.value(rival));
    let rate = words::rate(result);
    match result.versus(0.5) {
        Some(Ordering::Greater) => format!(
            "{opening} It beats every other value, winning {rate} against its closest rival, \
             {rival}."
        ),
        Some(Ordering::Less) => format!(
            "{opening} No value beats all the others, but its worst result, {rate} against \
             {rival}, is the least bad."
        ),
        _ => format!("{opening} No other value beats it."),
    }
}

fn chart(study: &Study, best: u32, exact: &Swept, simulated: &Swept) -> Result<String> {
    // Far from the best value there is only a long slide to see, which would flatten the rest.
    let first = (best / 2).min(*simulated.values.start()).max(1);
    let last = (2 * best)
        .min(*exact.values.end())
        .max(*simulated.values.end());
    let intervals = simulated.points(first..=last, |result| result.ci95.into_iter().flatten());
    let [exact, simulated] =
        [exact, simulated].map(|swept| swept.points(first..=last, |result| [result.value]));
    let rates = || exact.iter().chain(&intervals).map(|point| point.1);
    let (low, high) = (rates().fold(0.5, f64::min), rates().fold(0.5, f64::max));
    let even = [(f64::from(first) - 0.5, 0.5), (f64::from(last) + 0.5, 0.5)];
    let plot = Plot {
        title: CHART.title.into(),
        subtitle: format!(
            "Rules: {}. Each value plays the best one, hold:{best}.",
            study.rules()
        ),
        x: Axis::whole("Hold value", first, last),
        y: Axis::percent("Games won", (low - 0.013).max(0.0), high + 0.013),
        series: vec![
            Series::new("Even", Mark::Line, STONE, even),
            Series::new("Exact", Mark::Line, NAVY, exact),
            Series::new("Simulated", Mark::Dots, RUST, simulated),
            Series::new(
                "95% interval, if larger than its dot",
                Mark::Whiskers,
                RUST,
                intervals,
            ),
        ],
    };
    plot.svg()
}
