//! Points per turn.

use pig_core::{Dice, Event, PigGame, Situation, exact};
use serde_json::{Value, json};

use super::super::failure::{Blame, Result};
use super::super::fields::Fields;
use super::super::log::latest_turns;
use super::{Study, with_start, within};

/// The most turns that one request plays.
const MAX_TURNS: u32 = 1000;

impl Study<'_> {
    /// The chance of each number of points that one turn can bank.
    pub(super) fn turn(&self, fields: &mut Fields) -> Result<Value> {
        let start @ [score, opponent] = self.scores(fields)?;
        let text = fields.needed("strategy")?;
        let (spec, strategy) = self.strategy("strategy", &text, &start, self.caller)?;
        let name = spec.to_string();
        let situation = Situation::new(&self.rules, score, opponent, 0);
        let points = exact::turn_points(&strategy, &situation).blame("strategy")?;
        let row = |(points, chance)| json!({ "points": points, "chance": chance });
        let answer = json!({
            "strategy": name,
            "mean": points.mean(),
            "break_even": exact::break_even(&self.rules, score),
            "advice": pig_support::words::break_even(&self.rules, score),
            "caveat": pig_support::words::wipe_caveat(&self.rules, score),
            "rows": Value::from_iter(points.iter().map(row)),
        });
        Ok(with_start([&name, "the opponent"], start, answer))
    }

    /// The points of some turns that are really played, each from the same scores, and the last in full.
    pub(super) fn sample(&self, fields: &mut Fields) -> Result<Value> {
        let (start, turns) = (
            self.scores(fields)?,
            within(fields, "turns", 1, [1, MAX_TURNS])?,
        );
        let seed = fields.seed()?.unwrap_or_else(|| self.caller.fresh_seed());
        let (text, loading) = (fields.needed("strategy")?, self.caller.part(0.0, 0.5));
        let (_, strategy) = self.strategy("strategy", &text, &start, &loading)?;
        let game = PigGame::new(
            self.rules.clone(),
            [strategy.clone(), strategy],
            Dice::seeded(seed),
        );
        let mut game = game.blame("strategy")?.with_start(&start)?;

        let (mut points, mut events) = (Vec::new(), Vec::new());
        for played in 0..turns {
            self.caller
                .report(0.5 + 0.5 * f64::from(played) / f64::from(turns))?;
            game.reset();
            events.clear();
            let turn = loop {
                events.push(game.step().blame("strategy")?);
                if let Some(turn) = events.last().and_then(Event::ended_turn) {
                    break turn;
                }
            };
            points.push(turn.points);
        }
        Ok(json!({ "points": points, "last": latest_turns(&self.rules, &events).pop() }))
    }
}
