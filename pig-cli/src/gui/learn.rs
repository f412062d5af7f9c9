//! The coach and the review: a game as best play sees it.

use pig_core::exact::{Mistake, Solution};
use pig_core::session::History;
use serde_json::{Value, json};

use super::action::Action;
use super::failure::{Failure, Result};
use super::strategies::Strategies;
use super::table::Table;

/// A copy of a game, so that it can go on while best play is worked out.
pub struct Snapshot {
    version: u64,
    history: History,
}

/// Something to say about a game.
pub type Lesson = fn(&Snapshot, &Solution) -> Result<Value>;

impl Snapshot {
    pub fn of(table: &Table) -> Self {
        Self {
            version: table.version(),
            history: table.history().clone(),
        }
    }

    pub fn study(&self, strategies: &Strategies, lesson: Lesson) -> Result<Value> {
        check(&self.history, strategies)?;
        let rules = self.history.lineup().rules();
        lesson(self, strategies.best(rules)?.solution(rules)?)
    }
}

/// Refuses a game that the coach cannot be exact about. This solves nothing.
pub fn check(history: &History, strategies: &Strategies) -> Result<()> {
    (history.check_coach().map_err(Failure::from))
        .and_then(|()| strategies.check_goal(history.lineup().rules()))
        .map_err(|reason| Failure::bad_request(format!("the coach cannot be exact here: {reason}")))
}

/// The chances now, the choice at hand, and the cost of a person's last one.
pub fn coach(game: &Snapshot, best: &Solution) -> Result<Value> {
    let (history, state) = (&game.history, game.history.state());
    let chance = best.chance(state)?;
    let mut answer = json!({
        "version": game.version,
        "chances": [chance, 1.0 - chance],
        "advice": null,
        "last": null,
    });
    if let Some(at) = state.situation() {
        let advice = best.advise(at.score(), at.opponent(), at.turn())?;
        answer["advice"] = json!({
            "action": Action::choice(advice.is_rolling()),
            "roll": advice.roll(),
            "hold": advice.hold(),
        });
    }
    if let Some(last) = history.decision().filter(|_| history.lineup().has_people()) {
        let cost = last.advice(best)?.cost(last.rolled);
        let at = [last.score, last.opponent, last.turn];
        answer["last"] = decision(last.step, last.seat, at, last.rolled, cost);
    }
    Ok(answer)
}

/// The chance after each move, and how luck and mistakes moved it.
pub fn review(game: &Snapshot, best: &Solution) -> Result<Value> {
    let review = game.history.review(best)?;
    let mistakes = review.mistakes().iter().map(|made| {
        let it: Mistake = made.mistake;
        let at = [it.score, it.opponent, it.turn];
        decision(made.step, made.seat, at, it.rolled, it.cost)
    });
    Ok(json!({
        "chances": review.chances(),
        "luck": [review.luck(0), review.luck(1)],
        "cost": [review.cost(0), review.cost(1)],
        "mistakes": Value::from_iter(mistakes),
    }))
}

fn decision(step: usize, seat: usize, at: [u32; 3], rolled: bool, cost: f64) -> Value {
    let [score, opponent, turn] = at;
    json!({
        "move": step,
        "player": seat,
        "score": score,
        "opponent": opponent,
        "turn": turn,
        "action": Action::choice(rolled),
        "cost": cost,
    })
}
