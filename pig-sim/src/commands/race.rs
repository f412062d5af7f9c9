//! `race`: who wins at one table?

use anyhow::{Context, Result, ensure};
use pig_core::exact::Coach;
use pig_core::external::Loader;
use pig_core::limits::PLAYERS;
use pig_core::simulate::First;
use pig_core::study::{Entrant, Lab, Standing};
use pig_support::exit::BadArgument;
use pig_support::progress::watched;
use serde_json::json;

use super::leaderboard::{Leaderboard, MORE_GAMES};
use crate::args::{Common, GAMES, Named, RaceArgs, Starter};
use crate::entrants::enter_all;
use crate::output::{Cell, Table};

const NASH: &str = "Among three, nash is an approximate equilibrium. It chooses as if the other two \
                    played nash as well.";

pub fn run(args: &RaceArgs, common: &Common) -> Result<()> {
    let seats = args.strategies.len();
    let miscounted = match seats {
        1 => "a race needs a second strategy; for one alone, use solo".into(),
        _ => format!("one table seats at most {PLAYERS}, not {seats}; for more, use tournament"),
    };
    ensure!((2..=PLAYERS).contains(&seats), BadArgument(miscounted));

    let setup = common.setup_from(&args.start.scores, seats)?;
    if args.method.exact {
        Coach::check(&setup.rules, seats).context("this race can be run only without --exact")?;
    }
    // Knowing the size of the table, the lab tabulates nobody for a duel.
    let scores: Vec<_> = (0..seats).map(|seat| setup.score(seat)).collect();
    let lab = super::lab(&setup, &args.method, GAMES)?.with_start(&scores)?;
    let loader = common.loader().with_start(&scores);
    let entrants = enter_seats(&lab, &args.strategies, &loader)?;
    let seating = match args.first {
        Starter::Rotating => First::Rotating,
        Starter::Listed => First::Listed,
    };
    let mut ranking = watched(&lab, "Playing").race(entrants, seating)?;

    let names: Vec<_> = args.strategies.iter().map(|named| &*named.name).collect();
    for standing in &mut ranking.standings {
        if names.iter().filter(|&&name| name == standing.name).count() > 1 {
            standing.name += &format!(" (seat {})", standing.entrant + 1);
        }
    }
    let has_nash = args
        .strategies
        .iter()
        .any(|it| it.spec.resolve(&setup.rules, seats).kind() == "nash");
    let (setup, board) = (setup.in_lab(&lab), Leaderboard::whole(ranking, MORE_GAMES));
    let mut document = setup.document("Who wins at one table?", "");
    document.say(match args.first {
        Starter::Rotating => "They sit in the order named, and the start goes round.",
        Starter::Listed => "They sit in the order named, and seat 1 starts every game.",
    });
    let seat = |standing: &Standing| vec![Cell::Count(standing.entrant as u64 + 1)];
    document.table(board.table("Win rate", &["Seat"], seat));
    board.verdict(&mut document);
    let caveat = (has_nash && seats == 3).then_some(NASH);
    common.format.caveat(&mut document, caveat);

    let results = || (0..seats).filter_map(|seat| Some(board.ranking.of(seat)?.result));
    let mut csv = Table::new(["seat", "strategy", "win_rate", "ci95_low", "ci95_high"]);
    for ((seat, name), result) in (1..).zip(&names).zip(results()) {
        let who = [Cell::Count(seat), Cell::text(name)];
        csv.row([&who[..], &Cell::with_interval(result)].concat());
    }
    let win_rates = Vec::from_iter(results().map(|result| result.value));
    let mut json = json!({"strategies": names, "win_rates": win_rates});
    if let Some(ci95) = Option::<Vec<_>>::from_iter(results().map(|result| result.ci95)) {
        json["ci95"] = json!(ci95);
    }
    let mut setting = setup.setting();
    setting.insert("first".into(), json!(args.first));
    common.format.print(setting, || document, || csv, json)
}

/// Seats with the same built-in strategy share it, so that it is solved once.
fn enter_seats<'a>(lab: &Lab, seats: &'a [Named], loader: &Loader) -> Result<Vec<Entrant>> {
    let mut distinct: Vec<&Named> = Vec::new();
    let place = |seat: &'a Named| {
        let shared = distinct.iter().position(|other| other.name == seat.name);
        shared
            .filter(|_| !seat.spec.needs_loading())
            .unwrap_or_else(|| {
                distinct.push(seat);
                distinct.len() - 1
            })
    };
    let places: Vec<usize> = seats.iter().map(place).collect();
    let entrants = enter_all(lab, distinct, loader)?;
    Ok(places.into_iter().map(|at| entrants[at].clone()).collect())
}
