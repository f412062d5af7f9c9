//! `sweep hold` and `sweep watch`.

use std::array;

use anyhow::{Result, ensure};
use pig_core::study::{Entrant, Ranking, Standing};
use pig_support::exit::BadArgument;
use pig_support::progress::watched;
use pig_support::text::{counted, grouped};
use serde::Serialize;

use super::leaderboard::{Leaderboard, Row, check_pairings, pairings_among, remedy};
use crate::args::{Common, GAMES, SweepHoldArgs, SweepWatchArgs, Top, Values};
use crate::entrants::enter;
use crate::output::{Cell, Document, Setup, Table};

/// Games for each of the many watch candidates, unless the user says otherwise.
const WATCH_GAMES: u64 = 10_000;

const CHOOSING: &str = "Choosing the values to try";

pub fn hold(args: &SweepHoldArgs, common: &Common) -> Result<()> {
    let check = |values: &Values| {
        let pairings = match args.against {
            Some(_) => values.count().into(),
            None => pairings_among(values.count()),
        };
        check_pairings(pairings, &format!("narrow --values {values}"))?;
        let alone = format!("--values {values} has nobody to play; give two values, or --against");
        ensure!(pairings > 0, BadArgument(alone));
        Ok(())
    };
    args.values.iter().try_for_each(check)?;

    let setup = common.setup()?;
    let lab = super::lab(&setup, &args.method, GAMES)?;
    let enter = |named| enter(&lab, named, &common.loader());
    let against = args.against.as_ref().map(enter).transpose()?;
    let values = match &args.values {
        Some(values) => values.clone(),
        None => watched(&lab, CHOOSING)
            .hold_values(against.as_ref())?
            .into(),
    };
    check(&values)?;
    let candidates = Entrant::holds(&values)?;
    let ranking = match &against {
        Some(opponent) => watched(&lab, "Playing").sweep(candidates, opponent)?,
        None => watched(&lab, "Playing").round_robin(candidates)?.by_worst(),
    };
    let swept = Swept {
        question: "Which hold value is best?",
        values: format!("hold values {values}"),
        setup: setup.in_lab(&lab),
        against: against.as_ref().map(Entrant::name),
        board: board(ranking, against.as_ref(), args.top),
    };
    swept.print(common)
}

pub fn watch(args: &SweepWatchArgs, common: &Common) -> Result<()> {
    let given = [&args.close, &args.base, &args.divisor];
    check_grid(given.into_iter().flatten())?;

    let setup = common.setup()?;
    let lab = super::lab(&setup, &args.method, WATCH_GAMES)?;
    if let Some(close) = args.close.iter().flatten().max() {
        // Loading the largest gives the note on a CLOSE that looks like a score.
        let largest = format!("watch:{close},1,1").parse()?;
        common.loader().contender(&largest, &setup.rules)?;
    }
    let opponent = enter(&lab, &args.against, &common.loader())?;
    let grid = match given {
        [Some(close), Some(base), Some(divisor)] => [close, base, divisor].map(Values::clone),
        _ => {
            let usual = watched(&lab, CHOOSING).watch_values(&opponent)?;
            array::from_fn(|i| given[i].clone().unwrap_or_else(|| usual[i].clone().into()))
        }
    };
    check_grid(&grid)?;
    let candidates = Entrant::watches(grid.each_ref())?;
    let ranking = watched(&lab, "Playing").sweep_in_rounds(candidates, &opponent)?;
    let [close, base, divisor] = grid;
    let swept = Swept {
        question: "Which watch values are best?",
        values: format!("CLOSE {close}, BASE {base} and DIVISOR {divisor}"),
        setup: setup.in_lab(&lab),
        against: Some(opponent.name()),
        board: board(ranking, Some(&opponent), args.top),
    };
    swept.print(common)
}

fn check_grid<'a>(grid: impl IntoIterator<Item = &'a Values>) -> Result<()> {
    let counts = grid.into_iter().map(|values| u128::from(values.count()));
    check_pairings(counts.product(), "narrow --close, --base or --divisor")
}

fn board(ranking: Ranking, against: Option<&Entrant>, top: Top) -> Leaderboard {
    Leaderboard {
        ranking,
        top: top.rows(),
        remedy: remedy(against),
    }
}

struct Swept<'a> {
    question: &'a str,
    /// Which were tried, in words.
    values: String,
    setup: Setup,
    against: Option<&'a str>,
    board: Leaderboard,
}

impl Swept<'_> {
    fn print(&self, common: &Common) -> Result<()> {
        let (document, csv) = (|| self.document(), || self.csv());
        (common.format).print(self.setup.setting(), document, csv, self.json())?;
        self.board.outcome()
    }

    fn candidates(&self) -> u64 {
        (self.board.ranking.standings.len() + self.board.ranking.failures.len()) as u64
    }

    fn has_rounds(&self) -> bool {
        self.board.shown().iter().any(|row| row.games.is_some())
    }

    /// The heading of the one column that only some sweeps have.
    fn extra<'h>(&self, rival: &'h str, games: &'h str) -> Vec<&'h str> {
        let rival = self.against.is_none().then_some(rival);
        rival
            .into_iter()
            .chain(self.has_rounds().then_some(games))
            .collect()
    }

    fn extra_cell(&self, standing: &Standing) -> Vec<Cell> {
        let rival = self.board.rival(standing).map(Cell::text);
        rival
            .into_iter()
            .chain(standing.games.map(Cell::Count))
            .collect()
    }

    fn document(&self) -> Document {
        let each = match self.has_rounds() {
            true => " for each candidate, shared out in rounds",
            false => " for each pairing",
        };
        let mut document = self.setup.document(self.question, each);
        let candidates = counted(self.candidates(), "candidate");
        let (measure, method) = match self.against {
            Some(opponent) => ("Win rate", format!("the result against {opponent}")),
            None => ("Worst result", "the worst result against each other".into()),
        };
        let values = &self.values;
        document.say(format!("{candidates}, with {values}, ranked by {method}."));

        let (shown, ranked) = (self.board.shown().len(), self.board.ranking.standings.len());
        if shown > 0 {
            let extra = self.extra("Against", "Games");
            document.table(self.board.table(measure, &extra, |s| self.extra_cell(s)));
        }
        if shown < ranked {
            document.say(format!(
                "--top 0 shows all {} rows.",
                grouped(ranked as u64)
            ));
        }
        self.board.verdict(&mut document);
        self.board.list_failures(&mut document);
        document
    }

    fn csv(&self) -> Table {
        let extra = self.extra("worst_against", "measured_on");
        self.board.csv(&extra, |standing| self.extra_cell(standing))
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct SweepRow<'a> {
            #[serde(flatten)]
            row: Row<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            measured_on: Option<u64>,
        }

        #[derive(Serialize)]
        struct Json<'a> {
            against: Option<&'a str>,
            candidates: u64,
            rows: Vec<SweepRow<'a>>,
            leaders: Vec<&'a str>,
            failed: Vec<serde_json::Value>,
        }

        let row = |standing| SweepRow {
            row: self.board.row(standing),
            measured_on: standing.games,
        };
        Json {
            against: self.against,
            candidates: self.candidates(),
            rows: self.board.shown().iter().map(row).collect(),
            leaders: self.board.leaders(),
            failed: self.board.failed(),
        }
    }
}
