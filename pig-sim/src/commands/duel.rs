//! `first-advantage` and `compare`.

use anyhow::Result;
use pig_core::PigPlayer;
use serde::Serialize;

use super::commentary::Commentator;
use crate::args::{Common, DuelArgs, Named};
use crate::experiments::{Duel, Entrant, Figure, GAMES, Lab, Seating, Verdict};
use crate::output::words::points;
use crate::output::{Answer, Cell, Document, Fields, Setting, Table};

pub fn first_advantage(strategy: &Named, args: &DuelArgs, common: &Common) -> Result<()> {
    let lab = super::lab(common.rules()?, &args.method, GAMES)?;
    let entrant = lab.enter(strategy, &common.loader())?;
    play(
        lab,
        [&entrant, &entrant],
        Seating::AlwaysFirst,
        args,
        common,
    )
}

pub fn compare(a: &Named, b: &Named, args: &DuelArgs, common: &Common) -> Result<()> {
    let lab = super::lab(common.rules()?, &args.method, GAMES)?;
    let entrants = lab.enter_all([a, b], &common.loader())?;
    play(
        lab,
        [&entrants[0], &entrants[1]],
        Seating::Shared,
        args,
        common,
    )
}

fn play(
    lab: Lab,
    [a, b]: [&Entrant; 2],
    seating: Seating,
    args: &DuelArgs,
    common: &Common,
) -> Result<()> {
    let names = [&*a.name, &*b.name];
    let sides = match seating {
        Seating::AlwaysFirst => ["Player 1", "Player 2"].map(String::from),
        Seating::Shared if a.name == b.name => {
            ["A", "B"].map(|side| format!("{} ({side})", a.name))
        }
        Seating::Shared => names.map(String::from),
    };
    let mut commentator = args
        .verbose
        .then(|| Commentator::new(a.strategy.clone(), &sides, common.format));
    let stand_in = commentator
        .as_mut()
        .map(|player| player as &mut dyn PigPlayer);
    let duel = lab.duel([&a.strategy, &b.strategy], seating, stand_in)?;
    common.format.print(&Played {
        lab,
        names,
        sides,
        seating,
        duel,
    })
}

struct Played<'a> {
    lab: Lab,
    names: [&'a str; 2],
    /// What the two sides are called, which differs even if their strategy does not.
    sides: [String; 2],
    seating: Seating,
    duel: Duel,
}

impl Played<'_> {
    fn table(&self) -> Table {
        let Duel {
            win_rate,
            by_seat,
            wins,
        } = self.duel;
        let mut table = Table::new(["", &self.sides[0], &self.sides[1]]);
        if let Some([a, b]) = wins {
            table.row([Cell::text("Games won"), Cell::Count(a), Cell::Count(b)]);
        }
        let mut row = |name: &str, a: Figure, b: Figure| {
            table.row([Cell::text(name), Cell::Measured(a), Cell::Measured(b)]);
        };
        if let Some([first, second]) = by_seat {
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
        match (rate.versus(0.5), self.seating) {
            (Verdict::TooSmallToCall, _) => {
                "The difference is too small to call; play more --games, or use --exact.".into()
            }
            (Verdict::Equal, Seating::AlwaysFirst) => "Going first makes no difference.".into(),
            (Verdict::Above, Seating::AlwaysFirst) => format!("Going first helps: it wins {edge}."),
            (Verdict::Below, Seating::AlwaysFirst) => {
                format!("Going second helps: it wins {edge}.")
            }
            (Verdict::Equal, Seating::Shared) => "They are evenly matched.".into(),
            (Verdict::Above, Seating::Shared) => format!("{a} is better than {b}: it wins {edge}."),
            (Verdict::Below, Seating::Shared) => format!("{b} is better than {a}: it wins {edge}."),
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
        self.lab.setting()
    }

    fn document(&self) -> Document {
        let [a, b] = self.names;
        let question = match self.seating {
            Seating::AlwaysFirst => {
                format!("How often does the first player win when {a} plays itself?")
            }
            Seating::Shared => format!("How often does {a} beat {b}?"),
        };
        let mut document = self.lab.document(&question, "");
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
