//! `grade`: how far is a strategy from best play?

use anyhow::{Context, Result};
use pig_core::exact::{Coach, Grade, GradedMistake, Solution};
use serde::Serialize;

use crate::args::{Common, Named, Top};
use crate::entrants::strategy;
use crate::output::{Cell, Document, Setup, Table, progress};

pub fn run(named: &Named, top: Top, common: &Common) -> Result<()> {
    let setup = common.setup()?;
    Coach::check(&setup.rules, 2)?;
    let strategy = strategy(named, &setup.rules, &common.loader())?;
    let solution = Solution::with_progress(&setup.rules, &progress::bar("Solving"))?;
    let grade = Grade::with_progress(&strategy, &solution, top.rows(), &progress::bar("Grading"));
    let grade = grade.with_context(|| named.refusal())?;
    let name = named.name.clone();
    let graded = Graded { setup, name, grade };
    let (document, csv) = (|| graded.document(), || graded.csv());
    (common.format).print(graded.setup.setting(), document, csv, graded.json())
}

struct Graded {
    setup: Setup,
    name: String,
    grade: Grade,
}

/// A mistake, with its cost in the chance of winning each time and over an average game.
#[derive(Serialize)]
struct Row {
    score: u32,
    opponent: u32,
    turn: u32,
    action: &'static str,
    cost: f64,
    per_game: f64,
    loss: f64,
}

impl Row {
    fn new(graded: &GradedMistake) -> Self {
        let GradedMistake {
            mistake, per_game, ..
        } = *graded;
        Self {
            score: mistake.score,
            opponent: mistake.opponent,
            turn: mistake.turn,
            action: if mistake.rolled { "roll" } else { "hold" },
            cost: mistake.cost,
            per_game,
            loss: graded.loss(),
        }
    }

    fn cells(&self, figures: [Cell; 3]) -> Vec<Cell> {
        let situation = [self.score, self.opponent, self.turn].map(|n| Cell::Count(n.into()));
        [&situation[..], &[Cell::text(self.action)], &figures].concat()
    }
}

impl Graded {
    fn rows(&self) -> impl Iterator<Item = Row> {
        self.grade.mistakes().iter().map(Row::new)
    }

    /// A table with no gaps still has a share, of 0, if a fill was given.
    fn filled(&self) -> Option<f64> {
        self.setup.fill.as_ref().map(|_| self.grade.filled())
    }

    /// Each group's action, stage and standing, and its loss.
    fn losses(&self) -> Vec<([&'static str; 3], f64)> {
        let mut groups = Vec::new();
        for (action, stages) in self.grade.losses() {
            for (stage, standings) in stages {
                let group = |(standing, loss)| ([action, stage, standing], loss);
                groups.extend(standings.into_iter().map(group));
            }
        }
        groups
    }

    fn loss_table(&self) -> Table {
        let mut groups = self.losses();
        groups.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut table = Table::new(["Wrong choice", "Stage", "Standing", "Loss"]);
        for (names, loss) in groups.into_iter().filter(|&(_, loss)| loss > 0.0) {
            table.row([&names.map(Cell::text)[..], &[Cell::Rate(loss)]].concat());
        }
        table
    }

    fn document(&self) -> Document {
        let question = format!("How far is {} from best play?", self.name);
        let mut document = self.setup.document(&question, "");
        for paragraph in self.grade.summary(&self.name) {
            document.say(paragraph);
        }
        if self.grade.mistakes().is_empty() {
            return document;
        }
        document.table(self.loss_table());
        document.say(
            "These single positions lose most. Cost is the chance of winning lost each time, and \
             loss is that cost times how often the mistake is made in a game.",
        );
        let mut table = Table::new([
            "Score",
            "Opponent",
            "Turn",
            "It chooses",
            "Cost",
            "Per game",
            "Loss",
        ]);
        for row in self.rows() {
            let figures = [
                Cell::Rate(row.cost),
                Cell::Small(row.per_game),
                Cell::SmallRate(row.loss),
            ];
            table.row(row.cells(figures));
        }
        document.table(table);
        document
    }

    fn csv(&self) -> Table {
        let header = [
            "score",
            "opponent",
            "turn",
            "action",
            "cost",
            "per_game",
            "loss",
            "strategy",
            "win_rate",
            "exploitability",
        ];
        let overall = [
            Cell::text(&self.name),
            Cell::Rate(self.grade.win_rate()),
            self.grade.exploitability().map_or(Cell::Empty, Cell::Rate),
        ];
        let mut mistakes: Vec<_> = self
            .rows()
            .map(|row| row.cells([row.cost, row.per_game, row.loss].map(Cell::Number)))
            .collect();
        if mistakes.is_empty() {
            mistakes.push(vec![Cell::Empty; header.len() - overall.len()]);
        }
        let mut table = Table::new(header);
        for cells in mistakes {
            table.row([&cells[..], &overall].concat());
        }
        for (names, loss) in self.losses() {
            let heading = format!("losses.{}", names.join("."));
            table.add_column(&heading, |_| Cell::Rate(loss));
        }
        if let Some(filled) = self.filled() {
            table.add_column("filled", |_| Cell::Rate(filled));
        }
        table
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a, L> {
            strategy: &'a str,
            win_rate: f64,
            exploitability: Option<f64>,
            losses: L,
            #[serde(skip_serializing_if = "Option::is_none")]
            filled: Option<f64>,
            mistakes: Vec<Row>,
        }
        Json {
            strategy: &self.name,
            win_rate: self.grade.win_rate(),
            exploitability: self.grade.exploitability(),
            losses: self.grade.losses(),
            filled: self.filled(),
            mistakes: self.rows().collect(),
        }
    }
}
