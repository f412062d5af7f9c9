//! `tournament`: which strategy is best?

mod answer;
mod roster;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use pig_core::interrupt;
use pig_core::study::{CrossTable, Entrant, Failure, Lab, Ranking};

use super::leaderboard::{Leaderboard, check_pairings, pairings_among};
use crate::args::{Common, GAMES, Named, TournamentArgs};
use crate::entrants::{enter, enter_all};
use crate::exit::BadArgument;
use crate::output::note;
use crate::output::progress::watched;

struct Tournament {
    lab: Lab,
    against: Option<String>,
    table: CrossTable,
    board: Leaderboard,
    /// Each entry's result against best play, for a roster.
    against_strategic: Option<Ranking>,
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
    let lab = super::lab(common, &args.method, GAMES)?;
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

        let mut entrants = enter_all(lab, names.iter().chain(against), &common.loader())?;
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
        let against = against
            .map(|named| enter(lab, named, &loader))
            .transpose()?;
        // A simulated contest can have a goal that is too large to solve.
        let strategic = enter(lab, &"strategic".parse()?, &loader);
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
        let mut table = watched(&lab, "Playing").round_robin(self.entrants)?;
        let mut face = |opponent: &Entrant| table.against(&watched(&lab, "Playing"), opponent);
        let against_strategic = self.strategic.as_ref().map(&mut face).transpose()?;
        let ranking = self.against.as_ref().map(&mut face).transpose()?;
        let (mut ranking, top) = (ranking.unwrap_or_else(|| table.by_mean()), usize::MAX);
        ranking.failures.splice(..0, self.failed);
        Ok(Tournament {
            lab,
            against: self.against.map(|opponent| opponent.name().into()),
            table,
            board: Leaderboard { ranking, top },
            against_strategic,
        })
    }
}
