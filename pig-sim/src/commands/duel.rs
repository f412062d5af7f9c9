//! `first-advantage` and `compare`.

use std::cmp::Ordering;

use anyhow::Result;
use pig_core::Contender;
use pig_core::simulate::First;
use pig_core::study::{DuelResult, Figure};
use pig_support::progress::counting_games;
use serde::Serialize;

use super::commentary::Commentator;
use crate::args::{Common, DuelArgs, GAMES, Named};
use crate::entrants::{load, quickest_first};
use crate::output::words::points;
use crate::output::{Answer, Cell, Document, Fields, Setting, Setup, Table};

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
    common.format.print(&Played {
        setup: setup.in_lab(&lab),
        can_be_exact: entrants.iter().all(|side| side.strategy().is_ok()),
        names,
        sides,
        seating,
        duel,
    })
}

/// What the two sides are called, which differs even if their strategy does not.
pub fn sides(names: [&str; 2], seating: First) -> [String; 2] {
    match (seating, names) {
        (First::Listed, _) => [1, 2].map(|seat| format!("Player {seat}")),
        (_, [a, b]) if a == b => ["A", "B"].map(|side| format!("{a} ({side})")),
        _ => names.map(String::from),
    }
}

struct Played<'a> {
    setup: Setup,
    can_be_exact: bool,
    names: [&'a str; 2],
    sides: [String; 2],
    seating: First,
    duel: DuelResult,
}

impl Played<'_> {
    fn table(&self) -> Table {
        let win_rate = self.duel.win_rate;
        let mut table = Table::new(["", &self.sides[0], &self.sides[1]]);
        if let Some([a, b]) = self.duel.wins {
            table.row([Cell::text("Games won"), Cell::Count(a), Cell::Count(b)]);
        }
        let mut row = |name: &str, a: Figure, b: Figure| {
            table.row([Cell::text(name), Cell::Measured(a), Cell::Measured(b)]);
        };
        if let Some([first, second]) = self.duel.by_seat {
            row("Going first", first, second.mirrored());
            row("Going second", second, first.mirrored());
        }
        row("Win rate", win_rate, win_rate.mirrored());
        table
    }

    fn verdict(&self) -> String {
        let rate = self.duel.win_rate;
        let [a, b] = &self.sides;
        let edge = format!("{} more than half", points(rate.value - 0.5));
        // After a head start, the result is not down to the seat or the strategy alone.
        let is_level = self.setup.score(0) == self.setup.score(1);
        match (rate.versus(0.5), self.seating) {
            (None, _) => {
                let other = if self.can_be_exact {
                    ", or use --exact"
                } else {
                    ""
                };
                format!("The difference is too small to call; play more --games{other}.")
            }
            (Some(Ordering::Equal), _) if !is_level => {
                "From this start they are evenly matched.".into()
            }
            (Some(Ordering::Greater), _) if !is_level => {
                format!("From this start {a} wins {edge}.")
            }
            (Some(Ordering::Less), _) if !is_level => format!("From this start {b} wins {edge}."),
            (Some(Ordering::Equal), First::Listed) => "Going first makes no difference.".into(),
            (Some(Ordering::Greater), First::Listed) => {
                format!("Going first helps: it wins {edge}.")
            }
            (Some(Ordering::Less), First::Listed) => {
                format!("Going second helps: it wins {edge}.")
            }
            (Some(Ordering::Equal), _) => "They are evenly matched.".into(),
            (Some(Ordering::Greater), _) => format!("{a} is better than {b}: it wins {edge}."),
            (Some(Ordering::Less), _) => format!("{b} is better than {a}: it wins {edge}."),
        }
    }

    fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.text("strategy", self.names[0]);
        fields.text("against", self.names[1]);
        fields.figure("win_rate", "ci95", self.duel.win_rate);
        if let Some([first, second]) = self.duel.by_seat {
            fields.figure("as_first", "as_first_ci95", first);
            fields.figure("as_second", "as_second_ci95", second);
        }
        if let Some(wins) = self.duel.wins {
            fields.counts("wins", wins);
        }
        fields
    }
}

impl Answer for Played<'_> {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let [a, b] = self.names;
        let question = match self.seating {
            First::Listed => {
                format!("How often does the first player win when {a} plays itself?")
            }
            _ => format!("How often does {a} beat {b}?"),
        };
        let mut document = self.setup.document(&question, "");
        document.table(self.table());
        document.say(self.verdict());
        document
    }

    fn csv(&self) -> Table {
        self.fields().table
    }

    fn json(&self) -> impl Serialize {
        self.fields().object
    }
}
