//! Which three watch values are best, and how much does each matter?

mod grid;
mod sensitivity;

use anyhow::Result;
use pig_core::study::{Entrant, ROUNDING};
use pig_support::text::{counted, grouped};

pub use self::grid::{CHART, Candidate};
use self::grid::{Grid, NAMES};
use super::{Section, Study};
use crate::args::Values;
use crate::output::words::{self, listed, points};

/// How many of the best candidates are shown, and simulated.
const LEADERS: usize = 5;

pub fn name([close, base, divisor]: Candidate) -> String {
    format!("watch:{close},{base},{divisor}")
}

/// The section, and the best values.
pub fn section(study: &Study, opponent: &Entrant) -> Result<(Section, Candidate)> {
    let grid = Grid::sweep(study, opponent)?;
    let best = grid.best();
    let equals = match grid.leaders - 1 {
        0 => String::new(),
        count => format!(" and ties with {}", counted(count as u64, "other")),
    };
    let answer = format!(
        "`{}`, which wins {} of games against `{}`{equals}. {}",
        name(best),
        words::rate(grid.standings[0].result),
        opponent.name(),
        sensitivity::summary(&grid)
    );
    let mut section = Section::new("Which three watch values are best?", answer);

    let spans = NAMES.iter().zip(&grid.ranges);
    let spans =
        spans.map(|(name, range)| format!("{name} from {} to {}", range.start(), range.end()));
    section.say(format!(
        "`watch:CLOSE,BASE,DIVISOR` keeps an eye on its opponent. Once either score is within \
         CLOSE of the goal, it rolls until it wins or busts. Before that it holds at BASE, plus \
         one for every DIVISOR points that it is behind, or minus one for as many ahead. All {} \
         candidates with {} were evaluated exactly, and the leaders were also simulated.",
        grouped(grid.standings.len() as u64),
        listed(spans)
    ));
    show_leaders(study, &grid, opponent, &mut section)?;

    section.say("### How much does each value matter?");
    let svg = grid.heat_map(study, opponent.name())?;
    section.show(
        CHART,
        "Heat maps of the result for each pair of watch values",
        svg,
    );
    section.say(
        "Changing one value while the other two stay at their best costs this much of the win \
         rate, in percentage points:",
    );
    section.table(&sensitivity::table(&grid));
    section.commands((0..NAMES.len()).map(|which| {
        let mut ranges = best.map(|value| value..=value);
        ranges[which] = grid.ranges[which].clone();
        study.exact_command(&format!(
            "{} --top 0",
            words(ranges.map(Values::from), opponent)
        ))
    }));
    Ok((section, best))
}

fn words([close, base, divisor]: [Values; 3], opponent: &Entrant) -> String {
    let against = opponent.name();
    format!("sweep watch --close {close} --base {base} --divisor {divisor} --against {against}")
}

fn show_leaders(
    study: &Study,
    grid: &Grid,
    opponent: &Entrant,
    section: &mut Section,
) -> Result<()> {
    let leaders = &grid.standings[..LEADERS.min(grid.standings.len())];
    let names: Vec<_> = leaders.iter().map(|leader| &*leader.name).collect();
    let entrants = names.iter().map(|name| study.enter(name));
    let entrants = entrants.collect::<Result<_>>()?;
    let simulated = study.simulated().sweep(entrants, opponent)?.standings;
    section.ranking(leaders, &simulated);

    let spread = leaders[0].result.value - leaders[leaders.len() - 1].result.value;
    if spread > ROUNDING && simulated.iter().any(|sample| sample.is_close) {
        section.say(format!(
            "These span {}. To the simulation their order is too small to call, and only the exact \
             figures settle it.",
            points(spread)
        ));
    }
    section.commands([
        study.exact_command(&words(grid.ranges.clone().map(Values::from), opponent)),
        study.simulated_command(&format!(
            "tournament {} --against {}",
            names.join(" "),
            opponent.name()
        )),
    ]);
    Ok(())
}
