//! The coach and the review: a game of one, two or three as best play sees it.

use pig_core::exact::Coach;
use pig_core::session::History;
use serde_json::{Value, json};

use super::failure::{Failure, Result};
use super::game::Action;
use super::strategies::Strategies;

/// Refuses a game that the coach cannot be exact about. This solves nothing.
pub fn check(history: &History, strategies: &Strategies) -> Result<()> {
    let lineup = history.lineup();
    (strategies.check_exact(lineup.rules(), lineup.players().len()))
        .map_err(|reason| Failure::bad_request(format!("the coach cannot be exact here: {reason}")))
}

/// Where each player stands, the choice at hand, and the cost of the last one.
pub fn coach(history: &History, coach: &Coach) -> Result<Value> {
    let state = history.state();
    let mut answer = json!({
        "measure": coach.measure().name(),
        "values": coach.values(state)?,
        "caveat": coach.caveat(),
        "advice": null,
        "last": null,
    });
    if let Some(at) = state.situation() {
        let advice = coach.advise(at.score(), &Vec::from_iter(at.opponents()), at.turn())?;
        answer["advice"] = json!({
            "action": Action::choice(advice.is_rolling()),
            "roll": advice.roll(),
            "hold": advice.hold(),
        });
    }
    if let Some(last) = history.decision() {
        let advice = coach.advise(last.score, last.opponents(), last.turn)?;
        answer["last"] = json!(Decision {
            step: last.step,
            player: last.seat,
            score: last.score,
            opponent: last.opponent,
            opponents: last.opponents(),
            turn: last.turn,
            action: Action::choice(last.rolled),
            cost: advice.cost(last.rolled),
        });
    }
    Ok(answer)
}

/// Where each player stood after each move, and how luck and mistakes moved them.
pub fn review(history: &History, coach: &Coach) -> Result<Value> {
    let review = coach.review(history.lineup().opening(), history.events())?;
    let mistakes = review.mistakes().iter().map(|made| Decision {
        step: made.step,
        player: made.seat,
        score: made.mistake.score,
        opponent: made.mistake.opponent,
        opponents: made.opponents(),
        turn: made.mistake.turn,
        action: Action::choice(made.mistake.rolled),
        cost: made.mistake.cost,
    });
    let seats = || 0..coach.players();
    Ok(json!({
        "measure": coach.measure().name(),
        "values": Vec::from_iter(seats().map(|seat| review.values(seat))),
        "luck": Vec::from_iter(seats().map(|seat| review.luck(seat))),
        "cost": Vec::from_iter(seats().map(|seat| review.cost(seat))),
        "by_others": Vec::from_iter(seats().map(|seat| review.by_others(seat))),
        "mistakes": Vec::from_iter(mistakes),
    }))
}

#[derive(serde::Serialize)]
struct Decision<'a> {
    #[serde(rename = "move")]
    step: usize,
    player: usize,
    score: u32,
    opponent: u32,
    opponents: &'a [u32],
    turn: u32,
    action: Action,
    cost: f64,
}
