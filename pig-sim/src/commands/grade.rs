//! `grade`: how far is a strategy from best play?

use anyhow::{Context, Result};
use pig_core::Policy;
use pig_core::exact::{self, Grade, Habit, Solution};
use pig_core::study::{Figure, Verdict};
use serde::Serialize;

use crate::args::{Common, Named, Top};
use crate::entrants::strategy;
use crate::output::words::{percent, points};
use crate::output::{Answer, Cell, Document, Setting, Setup, Table, progress};

pub fn run(named: &Named, top: Top, common: &Common) -> Result<()> {
    let setup = common.setup()?;
    exact::check_goal(&setup.rules)?;
    let strategy = strategy(named, &setup.rules, &common.loader())?;
    let policy = Policy::new(&strategy, &setup.rules).with_context(|| named.refusal())?;
    let solution = Solution::with_progress(&setup.rules, &progress::bar("Solving"))?;
    let grade = exact::grade_with(&policy, &solution, top.rows(), &progress::bar("Grading"))?;
    let name = named.name.clone();
    common.format.print(&Graded { setup, name, grade })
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
    fn new(habit: &Habit) -> Self {
        let Habit {
            mistake, per_game, ..
        } = *habit;
        Self {
            score: mistake.score,
            opponent: mistake.opponent,
            turn: mistake.turn,
            action: if mistake.rolled { "roll" } else { "hold" },
            cost: mistake.cost,
            per_game,
            loss: habit.loss(),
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

    fn against_best_play(&self) -> String {
        let (name, rate) = (&self.name, self.grade.win_rate());
        let result = format!("{name} wins {} of games against strategic", percent(rate));
        match Figure::exact(rate).versus(0.5) {
            _ if self.grade.is_flawless() => format!("{result}, and makes no mistakes."),
            _ if self.grade.mistakes().is_empty() => {
                format!("{result}, which never leads it into a mistake. Another opponent may.")
            }
            Verdict::Equal => format!("{result}. Its mistakes cost next to nothing."),
            _ => format!(
                "{result}, so its mistakes cost it {} in all.",
                points(0.5 - rate)
            ),
        }
    }

    fn against_best_response(&self) -> String {
        let meaning = self.grade.exploitability_words();
        match self.grade.exploitability() {
            Some(lead) => format!("Its exploitability is {}. {meaning}", points(lead)),
            None => meaning.into(),
        }
    }
}

impl Answer for Graded {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let question = format!("How far is {} from best play?", self.name);
        let mut document = self.setup.document(&question, "");
        document.say(self.against_best_play());
        document.say(self.against_best_response());
        if self.grade.mistakes().is_empty() {
            return document;
        }
        document.say(
            "The costliest mistakes against strategic come first. Cost is the chance of winning lost each time, and loss is \
             that cost weighted by how often the mistake is made in a game.",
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
        table
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a> {
            strategy: &'a str,
            win_rate: f64,
            exploitability: Option<f64>,
            mistakes: Vec<Row>,
        }
        Json {
            strategy: &self.name,
            win_rate: self.grade.win_rate(),
            exploitability: self.grade.exploitability(),
            mistakes: self.rows().collect(),
        }
    }
}
