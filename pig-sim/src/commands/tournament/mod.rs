//! `tournament` and `contest`: which strategy is best?

mod answer;
mod field;
mod remarks;

use anyhow::{Context, Result};
use pig_core::exact::Coach;
use pig_core::study::{CrossTable, Entrant, Figure, Lab, Ranking};
use pig_support::interrupt;
use pig_support::progress::watched;

use self::field::Field;
use self::remarks::Remarks;
use super::leaderboard::{Leaderboard, remedy};
use super::{NO_DICE, lab};
use crate::args::{Common, ContestArgs, GAMES, MethodArgs, TournamentArgs};
use crate::output::{Setup, inform};

/// Games for each pairing of a roster or a contest that cannot be calculated.
const REAL_GAMES: u64 = 10_000;

/// The most pairings of real games that are played for a cross-table that nobody is ranked by.
const SPARE_PAIRINGS: u128 = 50;

struct Tournament {
    setup: Setup,
    against: Option<String>,
    /// Left out where it would take long and decide nothing.
    table: Option<CrossTable>,
    board: Leaderboard,
    /// Each entry's result against best play, for a roster.
    against_strategic: Option<Ranking>,
    /// Whether each row says if it is exact or simulated.
    shows_method: bool,
    remarks: Remarks,
}

pub fn run(args: &TournamentArgs, common: &Common) -> Result<()> {
    let (setup, against, method) = (common.setup()?, args.against.as_ref(), &args.method);
    let loader = common.loader();
    let Some(path) = &args.roster else {
        let lab = lab(&setup, method, GAMES)?;
        let field = Field::from_names(&args.strategies, against, &lab, &loader)?;
        return Tournament::play(field, setup, &lab)?.print(common);
    };
    let is_mixed = method.simulation.games.is_none();
    let lab = if is_mixed {
        Coach::check(&setup.rules, 2)?;
        mixed_lab(&setup, method)?
    } else {
        lab(&setup, method, GAMES)?
    };
    let field = Field::from_roster(
        &loader.roster(path)?,
        against,
        &lab,
        &loader,
        method.simulation.threads(),
    )?;
    let mut tournament = Tournament::play(field, setup, &lab)?;
    if is_mixed {
        tournament.settle_method(method);
    }
    tournament.print(common)
}

pub fn contest(args: &ContestArgs, common: &Common) -> Result<()> {
    let (setup, loader) = (common.setup()?, common.loader());
    let lab = mixed_lab(&setup, &args.method)?;
    let roster = loader.submissions(&args.folder, &args.entry)?;
    let field = Field::from_roster(
        &roster,
        args.against.as_ref(),
        &lab,
        &loader,
        args.method.simulation.threads(),
    )?;
    let mut contest = Tournament::play(field, setup, &lab)?;
    contest.settle_method(&args.method);
    contest.shows_method = true;
    contest.print(common)
}

/// Simulates only what cannot be calculated, and with `--exact` nothing.
fn mixed_lab(setup: &Setup, method: &MethodArgs) -> Result<Lab> {
    if method.exact {
        return lab(setup, method, REAL_GAMES);
    }
    let args = &method.simulation;
    let lab = Lab::mixed(
        &setup.rules,
        args.games.unwrap_or(REAL_GAMES),
        args.seed.or_fresh(),
    )?;
    Ok(lab.with_threads(args.threads()))
}

impl Tournament {
    fn play(field: Field, setup: Setup, lab: &Lab) -> Result<Self> {
        let remedy = remedy(field.entrants.iter().chain(&field.against));
        let has_table = field.against.is_none() || field.live_pairings() <= SPARE_PAIRINGS;
        let play_all = || watched(lab, "Playing each other").round_robin(field.entrants.clone());
        let mut table = has_table.then(play_all).transpose()?;
        let mut face = |opponent: &Entrant| {
            let lab = watched(lab, &format!("Playing {}", opponent.name()));
            let ranking = match &mut table {
                Some(table) => table.against(&lab, opponent),
                None => lab.sweep(field.entrants.clone(), opponent),
            };
            ranking.with_context(|| format!("cannot play against {}", opponent.name()))
        };
        let against_strategic = field.strategic.as_ref().map(&mut face).transpose()?;
        let ranking = field.against.as_ref().map(&mut face).transpose()?;
        let ranking = ranking.or_else(|| table.as_ref().map(CrossTable::by_mean));
        let mut ranking = ranking.expect("there is a table unless there is an opponent");
        ranking.failures.splice(..0, field.failed);
        Ok(Self {
            setup: setup.in_lab(lab),
            against: field.against.map(|opponent| opponent.name().into()),
            table,
            board: Leaderboard::whole(ranking, remedy),
            against_strategic,
            shows_method: false,
            remarks: field.remarks,
        })
    }

    /// Says of a run from [`mixed_lab`] that it was simulated only if some of it was.
    fn settle_method(&mut self, method: &MethodArgs) {
        let rankings = self.against_strategic.iter().chain([&self.board.ranking]);
        let results = rankings
            .flat_map(|ranking| &ranking.standings)
            .map(|s| s.result);
        let cells = self.matrix(|result| result).into_iter().flatten().flatten();
        self.shows_method = results.chain(cells).any(|figure| figure.ci95.is_some());
        let was_unused = !self.shows_method && self.setup.sample.take().is_some();
        if was_unused && method.simulation.is_given() {
            inform(NO_DICE);
        }
    }

    /// One `part` of every result: row against column, in the order given.
    fn matrix<T>(&self, part: impl Fn(Figure) -> T) -> Option<Vec<Vec<T>>> {
        let table = self.table.as_ref()?;
        let row = |(entrant, _)| table.row(entrant).map(&part).collect();
        Some(table.players().map(row).collect())
    }

    fn print(&self, common: &Common) -> Result<()> {
        // Programs that a signal has stopped must not be listed as failures.
        interrupt::yield_to_handler();
        let (document, csv) = (|| self.document(), || self.csv());
        (common.format).print(self.setup.setting(), document, csv, self.json())?;
        self.board.outcome()
    }
}
