//! `tournament`: which strategy is best?

mod answer;
mod roster;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Result, ensure};
use pig_core::StrategySpec;

use super::leaderboard::Leaderboard;
use crate::args::{Common, Named, TournamentArgs};
use crate::exit::BadArgument;
use crate::experiments::{
    Contest, CrossTable, Entrant, Failure, Figure, GAMES, Lab, Standing, check_pairings,
    pairings_among, rank,
};
use crate::interrupt;
use crate::output::note;

struct Tournament {
    lab: Lab,
    against: Option<String>,
    /// Those who did not fail, in the order given.
    players: Vec<usize>,
    table: CrossTable,
    board: Leaderboard,
    /// Each entry's result against best play, for a roster.
    against_strategic: Option<BTreeMap<usize, Figure>>,
}

/// Who plays.
struct Field {
    entrants: Vec<Entrant>,
    failed: Vec<Failure>,
    against: Option<Entrant>,
    strategic: Option<Entrant>,
}

pub fn run(mut args: TournamentArgs, common: &Common) -> Result<()> {
    args.method.exact |= args.roster.is_some() && args.method.simulation.games.is_none();
    let lab = super::lab(common.rules()?, &args.method, GAMES)?;
    let field = match &args.roster {
        Some(path) => Field::from_roster(path, args.against.as_ref(), &lab, common)?,
        None => Field::from_names(&args.strategies, args.against.as_ref(), &lab, common)?,
    };
    interrupt::yield_to_handler();
    let tournament = field.play(lab)?;
    common.format.print(&tournament)?;
    tournament.board.outcome()
}

impl Field {
    fn from_names(
        names: &[Named],
        against: Option<&Named>,
        lab: &Lab,
        common: &Common,
    ) -> Result<Self> {
        check_pairings(pairings_among(names.len() as u64), "name fewer strategies")?;
        let mut seen = HashSet::new();
        for Named { name, .. } in names {
            ensure!(
                seen.insert(name),
                BadArgument(format!("{name} is there twice; name it once"))
            );
        }
        if let ([Named { name, .. }], None) = (names, against) {
            let problem = format!("{name} has nobody to play; name two strategies, or --against");
            return Err(BadArgument(problem).into());
        }

        let mut entrants = lab.enter_all(names.iter().chain(against), &common.loader())?;
        let against = against.and_then(|_| entrants.pop());
        Ok(Self {
            entrants,
            failed: Vec::new(),
            against,
            strategic: None,
        })
    }

    fn from_roster(
        path: &Path,
        against: Option<&Named>,
        lab: &Lab,
        common: &Common,
    ) -> Result<Self> {
        let (roster, loader) = (roster::read(path)?, common.loader());
        let against = against.map(|named| lab.enter(named, &loader)).transpose()?;
        let strategic = Named {
            name: "strategic".into(),
            spec: StrategySpec::Strategic,
        };
        // A simulated contest can have a goal that is too large to solve.
        let strategic = lab.enter(&strategic, &loader);
        if let Err(error) = &strategic {
            note(&format!(
                "results against best play are left out: {error:#}"
            ));
        }
        let (entrants, failed) = roster::load(&roster, lab, loader);
        Ok(Self {
            entrants,
            failed,
            against,
            strategic: strategic.ok(),
        })
    }

    fn play(self, lab: Lab) -> Result<Tournament> {
        let Self {
            entrants,
            mut failed,
            against,
            strategic,
        } = self;
        let mut contest = Contest::new(entrants);
        let table = contest.round_robin(&lab)?;
        let mut face =
            |opponent: &Entrant| contest.against(&lab, &contest.survivors(), &opponent.strategy);
        let against_strategic = strategic.as_ref().map(&mut face).transpose()?;
        let results = against.as_ref().map(&mut face).transpose()?;

        let players = contest.survivors();
        let standings = results.map_or_else(|| table.by_mean(&players), rank);
        let by_entrant =
            |results: Vec<Standing>| results.iter().map(|s| (s.entrant, s.result)).collect();
        failed.extend(contest.failures());
        Ok(Tournament {
            lab,
            against: against.map(|opponent| opponent.name),
            players,
            table,
            board: Leaderboard {
                contest,
                standings,
                failed,
                top: usize::MAX,
            },
            against_strategic: against_strategic.map(by_entrant),
        })
    }
}
