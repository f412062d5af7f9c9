//! The coach and the review: a game as best play sees it.

use pig_core::exact::Mistake;
use pig_core::session::History;
use pig_core::strategies::StrategicPlayer;
use serde_json::{Value, json};

use super::caller::Caller;
use super::failure::{Failure, Result};
use super::game::Action;
use super::strategies::Strategies;

/// Refuses a game that the coach cannot be exact about. This solves nothing.
pub fn check(history: &History, strategies: &Strategies) -> Result<()> {
    (history.check_coach().map_err(Failure::from))
        .and_then(|()| strategies.check_goal(history.lineup().rules()))
        .map_err(|reason| Failure::bad_request(format!("the coach cannot be exact here: {reason}")))
}

fn solve(history: &History, strategies: &Strategies, caller: &Caller) -> Result<StrategicPlayer> {
    check(history, strategies)?;
    strategies.best(history.lineup().rules(), caller)
}

/// The chances now, the choice at hand, and the cost of the last one.
pub fn coach(
    history: &History,
    version: u64,
    strategies: &Strategies,
    caller: &Caller,
) -> Result<Value> {
    let (solved, state) = (solve(history, strategies, caller)?, history.state());
    let best = solved.solution(state.rules())?;
    let chance = best.chance(state)?;
    let mut answer = json!({
        "version": version,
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
    if let Some(last) = history.decision() {
        let cost = last.advice(best)?.cost(last.rolled);
        let at = [last.score, last.opponent, last.turn];
        let key = if history.lineup().has_people() {
            "last"
        } else {
            "last_of_computers"
        };
        answer[key] = decision(last.step, last.seat, at, last.rolled, cost);
    }
    Ok(answer)
}

/// The chance after each move, and how luck and mistakes moved it.
pub fn review(history: &History, strategies: &Strategies, caller: &Caller) -> Result<Value> {
    let solved = solve(history, strategies, caller)?;
    let review = history.review(solved.solution(history.lineup().rules())?)?;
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
