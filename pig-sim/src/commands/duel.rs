//! `first-advantage` and `compare`.

use std::cmp::Ordering;

use anyhow::Result;
use pig_core::Contender;
use pig_core::simulate::First;
use pig_core::study::{DuelResult, Figure};
use pig_support::progress::counting_games;

use super::commentary::Commentator;
use crate::args::{Common, DuelArgs, GAMES, Named};
use crate::entrants::{load, quickest_first};
use crate::output::words::points;
use crate::output::{Cell, Fields, Table};

/// A strategy that is named alone plays itself, from the first seat.
pub fn run(named: &[Named], args: &DuelArgs, common: &Common) -> Result<()> {
    let setup = common.setup_from(&args.start.scores, 2)?;
    let lab = super::lab(&setup, &args.method, GAMES)?;
    let loader = common.loader().with_start(&setup.start);
    let loaded = quickest_first(named, |named| load(&lab, named, &loader))?;
    let (contenders, entrants): (Vec<_>, Vec<_>) = loaded.into_iter().unzip();
    let (a, b) = (&entrants[0], &entrants[entrants.len() - 1]);
    let seating = match named {
        [_] => First::Listed,
        _ => First::Rotating,
    };
    let names = [a.name(), b.name()];
    let sides = sides(names, seating);
    let duel = if args.verbose {
        let (player, sides, format) = (contenders[0].clone(), sides.clone(), common.format);
        let (_, seed) = lab.sample().unwrap_or_default();
        let commentator = Contender::live(a.name(), move |_| {
            Ok(Box::new(Commentator::new(
                player.player(seed, 0)?,
                &sides,
                format,
            )))
        });
        lab.duel(&lab.enter(a.name(), commentator)?, b, seating)?
    } else {
        counting_games(&lab).duel(a, b, seating)?
    };

    let (setup, [a, b]) = (setup.in_lab(&lab), names);
    let question = match seating {
        First::Listed => format!("How often does the first player win when {a} plays itself?"),
        _ => format!("How often does {a} beat {b}?"),
    };
    let mut document = setup.document(&question, "");
    document.table(table(&sides, &duel));
    let is_level = setup.score(0) == setup.score(1);
    let can_be_exact = entrants.iter().all(|side| side.strategy().is_ok());
    let other = if can_be_exact { ", or use --exact" } else { "" };
    let unsure = || format!("The difference is too small to call; play more --games{other}.");
    document.say(verdict(&sides, duel.win_rate, seating, is_level).unwrap_or_else(unsure));

    let mut fields = Fields::default();
    fields.text("strategy", a);
    fields.text("against", b);
    fields.figure("win_rate", "ci95", duel.win_rate);
    if let Some([first, second]) = duel.by_seat {
        fields.figure("as_first", "as_first_ci95", first);
        fields.figure("as_second", "as_second_ci95", second);
    }
    if let Some(wins) = duel.wins {
        fields.counts("wins", wins);
    }
    (common.format).print(setup.setting(), || document, || fields.table, fields.object)
}

/// What the two sides are called, which differs even if their strategy does not.
pub fn sides(names: [&str; 2], seating: First) -> [String; 2] {
    match (seating, names) {
        (First::Listed, _) => [1, 2].map(|seat| format!("Player {seat}")),
        (_, [a, b]) if a == b => ["A", "B"].map(|side| format!("{a} ({side})")),
        _ => names.map(String::from),
    }
}

fn table([a, b]: &[String; 2], duel: &DuelResult) -> Table {
    let mut table = Table::new(["", a, b]);
    if let Some([a, b]) = duel.wins {
        table.row([Cell::text("Games won"), Cell::Count(a), Cell::Count(b)]);
    }
    let mut row = |name: &str, a: Figure, b: Figure| {
        table.row([Cell::text(name), Cell::Measured(a), Cell::Measured(b)]);
    };
    if let Some([first, second]) = duel.by_seat {
        row("Going first", first, second.mirrored());
        row("Going second", second, first.mirrored());
    }
    row("Win rate", duel.win_rate, duel.win_rate.mirrored());
    table
}

/// Who is better, unless that is too small to call.
fn verdict([a, b]: &[String; 2], rate: Figure, seating: First, is_level: bool) -> Option<String> {
    let (order, edge) = (
        rate.versus(0.5)?,
        points(rate.value - 0.5) + " more than half",
    );
    let (winner, loser, seat) = match order {
        Ordering::Less => (b, a, "second"),
        _ => (a, b, "first"),
    };
    Some(match (order, seating) {
        // After a head start, the result is not down to the seat or the strategy alone.
        (Ordering::Equal, _) if !is_level => "From this start they are evenly matched.".into(),
        _ if !is_level => format!("From this start {winner} wins {edge}."),
        (Ordering::Equal, First::Listed) => "Going first makes no difference.".into(),
        (_, First::Listed) => format!("Going {seat} helps: it wins {edge}."),
        (Ordering::Equal, _) => "They are evenly matched.".into(),
        _ => format!("{winner} is better than {loser}: it wins {edge}."),
    })
}
