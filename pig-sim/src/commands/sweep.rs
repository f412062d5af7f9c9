//! `sweep hold` and `sweep watch`.

use anyhow::{Result, ensure};
use pig_core::study::{Entrant, Ranking, Standing};
use pig_support::exit::BadArgument;
use pig_support::progress::watched;
use pig_support::text::{counted, grouped};
use serde::Serialize;

use super::leaderboard::{Leaderboard, Row, check_pairings, pairings_among, remedy};
use crate::args::{Common, GAMES, SweepHoldArgs, SweepWatchArgs, Top};
use crate::entrants::enter;
use crate::output::{Answer, Cell, Document, Setting, Setup, Table};

/// Games for each of the many watch candidates, unless the user says otherwise.
const WATCH_GAMES: u64 = 10_000;

pub fn hold(args: &SweepHoldArgs, common: &Common) -> Result<()> {
    let (values, count) = (&args.values, args.values.count());
    let pairings = match args.against {
        Some(_) => count.into(),
        None => pairings_among(count),
    };
    check_pairings(pairings, &format!("narrow --values {values}"))?;
    let alone = format!("--values {values} has nobody to play; give two values, or --against");
    ensure!(pairings > 0, BadArgument(alone));

    let setup = common.setup()?;
    let lab = super::lab(&setup, &args.method, GAMES)?;
    let candidates = Entrant::holds(values)?;
    let enter = |named| enter(&lab, named, &common.loader());
    let against = args.against.as_ref().map(enter).transpose()?;
    let ranking = match &against {
        Some(opponent) => watched(&lab, "Playing").sweep(candidates, opponent)?,
        None => watched(&lab, "Playing").round_robin(candidates)?.by_worst(),
    };
    let (question, setup) = ("Which hold value is best?", setup.in_lab(&lab));
    Swept::new(question, setup, against.as_ref(), ranking, args.top).print(common)
}

pub fn watch(args: &SweepWatchArgs, common: &Common) -> Result<()> {
    let grid = [&args.close, &args.base, &args.divisor];
    let pairings = grid
        .iter()
        .map(|values| u128::from(values.count()))
        .product();
    check_pairings(pairings, "narrow --close, --base or --divisor")?;

    let setup = common.setup()?;
    let lab = super::lab(&setup, &args.method, WATCH_GAMES)?;
    let candidates = Entrant::watches(grid)?;
    if let Some(close) = args.close.into_iter().max() {
        // Loading the largest gives the note on a CLOSE that looks like a score.
        let largest = format!("watch:{close},1,1").parse()?;
        common.loader().contender(&largest, &setup.rules)?;
    }
    let opponent = enter(&lab, &args.against, &common.loader())?;
    let sweep = watched(&lab, "Playing").sweep_with_finals(candidates, &opponent)?;
    let (question, setup) = ("Which watch values are best?", setup.in_lab(&lab));
    Swept::new(question, setup, Some(&opponent), sweep, args.top).print(common)
}

struct Swept<'a> {
    question: &'a str,
    setup: Setup,
    against: Option<&'a str>,
    board: Leaderboard,
}

impl<'a> Swept<'a> {
    fn new(
        question: &'a str,
        setup: Setup,
        against: Option<&'a Entrant>,
        ranking: Ranking,
        top: Top,
    ) -> Self {
        let (top, remedy) = (top.rows(), remedy(against));
        Self {
            question,
            setup,
            against: against.map(Entrant::name),
            board: Leaderboard {
                ranking,
                top,
                remedy,
            },
        }
    }

    fn print(&self, common: &Common) -> Result<()> {
        common.format.print(self)?;
        self.board.outcome()
    }

    fn candidates(&self) -> u64 {
        (self.board.ranking.standings.len() + self.board.ranking.failures.len()) as u64
    }

    /// How many games are behind a standing, in a sweep where that varies.
    fn games(&self, standing: &Standing) -> Option<u64> {
        let finals = self.board.ranking.finals?;
        let is_finalist = standing.rank <= finals.places;
        is_finalist
            .then_some(finals.games)
            .or(self.setup.sample.map(|(games, _)| games))
    }

    /// The heading of the one column that only some sweeps have.
    fn extra<'h>(&self, rival: &'h str, games: &'h str) -> Vec<&'h str> {
        let rival = self.against.is_none().then_some(rival);
        rival
            .into_iter()
            .chain(self.board.ranking.finals.map(|_| games))
            .collect()
    }

    fn extra_cell(&self, standing: &Standing) -> Vec<Cell> {
        let rival = self.board.rival(standing).map(Cell::text);
        rival
            .into_iter()
            .chain(self.games(standing).map(Cell::Count))
            .collect()
    }
}

impl Answer for Swept<'_> {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let mut document = self.setup.document(self.question, " for each pairing");
        let candidates = counted(self.candidates(), "candidate");
        let (measure, method) = match self.against {
            Some(opponent) => ("Win rate", format!("the result against {opponent}")),
            None => ("Worst result", "the worst result against each other".into()),
        };
        document.say(format!("{candidates}, ranked by {method}."));
        if let Some(finals) = self.board.ranking.finals.filter(|finals| finals.places > 0) {
            document.say(format!(
                "The best of many noisy results flatters itself, so the best {} were \
                 measured again, on {} fresh games each. Luck may still have kept a better \
                 candidate out of them; --exact leaves nothing to luck.",
                finals.places,
                grouped(finals.games)
            ));
        }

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
            measured_on: self.games(standing),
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
