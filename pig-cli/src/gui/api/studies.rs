//! The questions of the Study view.

use std::sync::{Arc, Mutex};

use pig_core::external::Loader;
use pig_core::session::Opponent;
use pig_core::study::{Entrant, Lab, Seating};
use pig_core::text::grouped;
use pig_core::{Rules, Situation, Strategy, StrategySpec, exact};
use serde_json::{Value, json};

use super::caller::Caller;
use super::failure::{Blame, Failure, Result};
use super::fields::{Fields, refusal};
use super::recent::lock;
use super::rules::{self, with_rules};
use super::strategies::Strategies;
use super::table::Action;

/// The most games in a comparison.
const GAMES: u32 = 10_000_000;
/// The most hold values in a study.
const HOLD_VALUES: u32 = 200;
/// The mistakes that a grade lists.
const HABITS: usize = 10;

struct Study<'a> {
    rules: Rules,
    strategies: &'a Strategies,
    caller: &'a Caller,
}

pub fn run(name: &str, fields: Fields, strategies: &Strategies, caller: &Caller) -> Result<Value> {
    fields.only(|fields| {
        let rules = rules::read(fields)?;
        let study = Study {
            rules,
            strategies,
            caller,
        };
        let answer = match name {
            "turn" => study.turn(fields),
            "compare" => study.compare(fields),
            "holds" => study.holds(fields),
            "grade" => study.grade(fields),
            _ => Err(Failure::nothing_here()),
        };
        Ok(with_rules(&study.rules, answer?))
    })
}

impl Study<'_> {
    /// The chance of each number of points that one turn can bank.
    fn turn(&self, fields: &mut Fields) -> Result<Value> {
        let start @ [score, opponent] = self.scores(fields)?;
        let (name, strategy) = self
            .strategy(&fields.needed("strategy")?, &start)
            .blame("strategy")?;
        let situation = Situation::new(&self.rules, score, opponent, 0);
        let points = exact::turn_points(&strategy, &situation).blame("strategy")?;
        let row = |(points, chance)| json!({ "points": points, "chance": chance });
        Ok(json!({
            "strategy": name,
            "mean": points.mean(),
            "break_even": exact::break_even(&self.rules, score),
            "rows": Value::from_iter(points.iter().map(row)),
        }))
    }

    /// The win rate over more and more games of one seed, and the exact one.
    fn compare(&self, fields: &mut Fields) -> Result<Value> {
        let start = self.scores(fields)?;
        let games = within(fields, "games", 100_000, [2, GAMES])?;
        let seed = fields.seed()?.unwrap_or_else(|| self.caller.fresh_seed());
        let lab = |games: u32| Lab::simulated(&self.rules, games.into(), seed)?.with_start(&start);
        let mut enter = |key| -> Result<Entrant> {
            let (name, strategy) = self.strategy(&fields.needed(key)?, &start).blame(key)?;
            lab(games)?.enter(&name, strategy).blame(key)
        };
        let (a, b) = (enter("strategy")?, enter("rival")?);

        let exact = self.strategies.check_goal(&self.rules).and_then(|()| {
            let lab = Lab::exact(&self.rules)?.with_start(&start)?;
            Ok(lab.duel(&a, &b, Seating::Shared)?.win_rate.value)
        });
        let sizes = sample_sizes(games);
        let (mut rows, mut done, all) = (Vec::new(), 0.0, f64::from(sizes.iter().sum::<u32>()));
        for size in sizes {
            let next = done + f64::from(size) / all;
            let lab = lab(size)?.with_progress(self.caller.part(done, next));
            let duel = lab.duel(&a, &b, Seating::Shared)?;
            let [low, high] = duel.win_rate.ci95.unwrap_or_default();
            rows.push(json!({
                "games": size,
                "wins": duel.wins.map(|[own, _]| own),
                "win_rate": duel.win_rate.value,
                "low": low,
                "high": high,
            }));
            done = next;
        }
        Ok(json!({
            "strategy": a.name(),
            "rival": b.name(),
            "seed": seed.to_string(),
            "exact": exact.as_ref().ok(),
            "no_exact": exact.as_ref().err().map(Failure::to_string),
            "rows": rows,
        }))
    }

    /// For each hold value, the chance of beating a rival, or with none the turns to finish.
    fn holds(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_goal(&self.rules)?;
        let goal = self.rules.goal();
        let from = within(fields, "from", 2, [1, goal])?;
        let to = within(fields, "to", 50, [from, goal.min(from + HOLD_VALUES - 1)])?;
        let lab = Lab::exact(&self.rules)?;
        let enter = |text: String| -> Result<Entrant> {
            let (name, strategy) = self.strategy(&text, &[0, 0])?;
            Ok(lab.enter(&name, strategy)?)
        };
        let rival = fields
            .text("rival")?
            .map(enter)
            .transpose()
            .blame("rival")?;

        let mut rows = Vec::new();
        for (hold, player) in (from..).zip(Entrant::holds(from..=to)?) {
            self.caller
                .report(f64::from(hold - from) / f64::from(to - from + 1))?;
            let figure = match &rival {
                Some(rival) => lab.duel(&player, rival, Seating::Shared)?.win_rate,
                None => lab.solo(&player)?.mean_turns,
            };
            rows.push((hold, figure.value));
        }
        let badness = |value: f64| if rival.is_some() { -value } else { value };
        let best = rows
            .iter()
            .min_by(|a, b| badness(a.1).total_cmp(&badness(b.1)));
        let row = |(hold, value): &_| json!({ "hold": hold, "value": value });
        Ok(json!({
            "rival": rival.as_ref().map(Entrant::name),
            "best": best.map(|(hold, _)| hold),
            "rows": Value::from_iter(rows.iter().map(row)),
        }))
    }

    /// A formula or a pasted table against best play, and the usual opponents beside it.
    fn grade(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_goal(&self.rules)?;
        let notes = Arc::new(Mutex::new(Vec::new()));
        let (name, strategy) = match fields.text("formula")? {
            Some(formula) => {
                let formula = formula.trim().trim_start_matches("when:");
                self.strategy(&format!("when:{formula}"), &[0, 0])
                    .blame("formula")?
            }
            None => {
                let notes = Arc::clone(&notes);
                let loader =
                    Loader::new().with_notes(move |note| lock(&notes).push(note.to_owned()));
                let (name, text) = ("your table", fields.needed("pasted")?);
                (
                    name.to_owned(),
                    loader
                        .table_from_text(name, &text, &self.rules)
                        .blame("pasted")?,
                )
            }
        };
        let best = self.strategies.best(&self.rules, self.caller)?;
        let grade = exact::grade(&strategy, best.solution(&self.rules)?, HABITS)?;
        let habit = |habit: &exact::Habit| {
            json!({
                "score": habit.mistake.score,
                "opponent": habit.mistake.opponent,
                "turn": habit.mistake.turn,
                "action": Action::choice(habit.mistake.rolled),
                "cost": habit.mistake.cost,
                "per_game": habit.per_game,
                "loss": habit.loss(),
            })
        };
        let mut others = Vec::new();
        for (done, usual) in (1..).zip(Opponent::ALL) {
            self.caller
                .report(f64::from(done) / (Opponent::ALL.len() + 1) as f64)?;
            let strategy = self
                .strategies
                .get(&usual.spec(), &self.rules, self.caller)?;
            // One that has no exact result under these rules is no reason to withhold the grade.
            if let Ok(duel) = exact::duel(&strategy, &best, &self.rules) {
                others.push(json!({ "strategy": usual.name(), "win_rate": duel.win_rate() }));
            }
        }
        Ok(json!({
            "strategy": name,
            "win_rate": grade.win_rate(),
            "mistakes": Value::from_iter(grade.mistakes().iter().map(habit)),
            "others": others,
            "notes": *lock(&notes),
        }))
    }

    /// The full name of a strategy, and the strategy.
    fn strategy(&self, text: &str, start: &[u32]) -> Result<(String, Arc<dyn Strategy>)> {
        let spec: StrategySpec = text.parse()?;
        self.strategies
            .check(&spec, &self.rules, start, self.caller)?;
        Ok((
            spec.to_string(),
            self.strategies.get(&spec, &self.rules, self.caller)?,
        ))
    }

    fn scores(&self, fields: &mut Fields) -> Result<[u32; 2]> {
        let range = [0, self.rules.goal() - 1];
        Ok([
            within(fields, "score", 0, range)?,
            within(fields, "opponent", 0, range)?,
        ])
    }
}

/// A number in a range. One that is left out is as near to `usual` as the range allows.
fn within(
    fields: &mut Fields,
    key: &'static str,
    usual: u32,
    [least, most]: [u32; 2],
) -> Result<u32> {
    let number = fields.number(key)?.unwrap_or(usual.clamp(least, most));
    if !(least..=most).contains(&number) {
        let fix = format!("give one from {least} to {}", grouped(most.into()));
        return Err(refusal(key, &number.into(), &fix));
    }
    Ok(number)
}

/// 10, 20, 50, 100 and so on, ending with `games`. Each sample holds the games of the one before.
fn sample_sizes(games: u32) -> Vec<u32> {
    let round = (1..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    round
        .take_while(|&size| size < games)
        .chain([games])
        .collect()
}
