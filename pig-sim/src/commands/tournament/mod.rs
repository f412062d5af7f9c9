//! `tournament` and `contest`: which strategy is best?

mod answer;
mod field;

use anyhow::{Context, Result};
use pig_core::study::{CrossTable, Entrant, Figure, Lab, Ranking};
use pig_core::{exact, interrupt};

use self::field::Field;
use super::leaderboard::{Leaderboard, remedy};
use super::{NO_DICE, lab};
use crate::args::{Common, ContestArgs, GAMES, MethodArgs, TournamentArgs};
use crate::output::progress::watched;
use crate::output::{Setup, note};

/// Games for each pairing of a roster or a contest that cannot be calculated.
const REAL_GAMES: u64 = 10_000;

struct Tournament {
    setup: Setup,
    against: Option<String>,
    table: CrossTable,
    board: Leaderboard,
    /// Each entry's result against best play, for a roster.
    against_strategic: Option<Ranking>,
    /// Whether each row says if it is exact or simulated.
    shows_method: bool,
}

pub fn run(args: &TournamentArgs, common: &Common) -> Result<()> {
    let (setup, against, method) = (common.setup()?, args.against.as_ref(), &args.method);
    let loader = common.loader();
    let Some(path) = &args.roster else {
        let lab = lab(&setup, method, GAMES)?;
        let field = Field::from_names(&args.strategies, against, &lab, &loader)?;
        return Tournament::play(field, setup, &lab)?.print(common);
    };
    if method.simulation.games.is_some() {
        let lab = lab(&setup, method, GAMES)?;
        let field = Field::from_roster(&loader.roster(path)?, against, &lab, &loader)?;
        return Tournament::play(field, setup, &lab)?.print(common);
    }
    exact::check_goal(&setup.rules)?;
    let lab = mixed_lab(&setup, method)?;
    let field = Field::from_roster(&loader.roster(path)?, against, &lab, &loader)?;
    Tournament::play(field, setup, &lab)?
        .mixed(method)
        .print(common)
}

pub fn contest(args: &ContestArgs, common: &Common) -> Result<()> {
    let (setup, loader) = (common.setup()?, common.loader());
    let lab = mixed_lab(&setup, &args.method)?;
    let roster = loader.submissions(&args.folder, &args.entry)?;
    let field = Field::from_roster(&roster, args.against.as_ref(), &lab, &loader)?;
    let mut contest = Tournament::play(field, setup, &lab)?.mixed(&args.method);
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
        let mut table = watched(lab, "Playing each other").round_robin(field.entrants)?;
        let mut face = |opponent: &Entrant| {
            let task = format!("Playing {}", opponent.name());
            let ranking = table.against(&watched(lab, &task), opponent);
            ranking.with_context(|| format!("cannot play against {}", opponent.name()))
        };
        let against_strategic = field.strategic.as_ref().map(&mut face).transpose()?;
        let ranking = field.against.as_ref().map(&mut face).transpose()?;
        let mut ranking = ranking.unwrap_or_else(|| table.by_mean());
        ranking.failures.splice(..0, field.failed);
        Ok(Self {
            setup: setup.in_lab(lab),
            against: field.against.map(|opponent| opponent.name().into()),
            table,
            board: Leaderboard::whole(ranking, remedy),
            against_strategic,
            shows_method: false,
        })
    }

    /// Settles how a run from [`mixed_lab`] was answered.
    fn mixed(mut self, method: &MethodArgs) -> Self {
        let is_simulated = self.figures().any(|figure| figure.ci95.is_some());
        self.shows_method = is_simulated;
        if !is_simulated && self.setup.sample.take().is_some() && method.simulation.is_given()
        {
            note(NO_DICE);
        }
        self
    }

    fn figures(&self) -> impl Iterator<Item = Figure> {
        let rankings = self.against_strategic.iter().chain([&self.board.ranking]);
        let standings = rankings.flat_map(|ranking| &ranking.standings);
        let cells = self
            .table
            .players()
            .flat_map(|(entrant, _)| self.table.row(entrant));
        standings.map(|standing| standing.result).chain(cells)
    }

    fn print(&self, common: &Common) -> Result<()> {
        // Programs that a signal has stopped must not be listed as failures.
        interrupt::yield_to_handler();
        common.format.print(self)?;
        self.board.outcome()
    }
}
