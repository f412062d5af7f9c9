//! The coach and the review: a game of one, two or three as best play sees it.

use pig_core::exact::Coach;
use pig_core::session::History;
use pig_core::{Event, GameState};
use pig_support::words;
use serde_json::{Value, json};

use super::failure::{Failure, Result};
use super::game::Action;
use super::strategies::Strategies;
use crate::people::is_coached;

/// Refuses a game that the coach cannot be exact about. This solves nothing.
pub fn check(history: &History, strategies: &Strategies) -> Result<()> {
    let lineup = history.lineup();
    (strategies.check_exact(lineup.rules(), lineup.players().len()))
        .map_err(|reason| Failure::bad_request(format!("the coach cannot be exact here: {reason}")))
}

/// Where each player stands, the choice at hand, and the cost of the last one.
pub fn coach(history: &History, coach: &Coach) -> Result<Value> {
    let mut answer = position(history, coach)?;
    // A choice follows each roll that neither ends the turn nor forces another.
    let offers_choice = |event: &Event| match *event {
        Event::Rolled { seat, forced, .. } => !forced && is_coached(history.lineup(), seat),
        _ => false,
    };
    let answered = history
        .events()
        .split_last()
        .map_or(&[][..], |(_, rest)| rest);
    if let Some(step) = answered.iter().rposition(offers_choice) {
        let mut state = history.lineup().opening().clone();
        advance(&mut state, &answered[..=step])?;
        answer["last"] = choice(history, step + 1, &state, coach)?;
    }
    Ok(answer)
}

/// As [`coach`], for the `earlier` part of `history`. Its `last` is the choice that was made there.
pub fn look_back(history: &History, earlier: &History, coach: &Coach) -> Result<Value> {
    let mut answer = position(earlier, coach)?;
    answer["last"] = choice(history, earlier.events().len(), earlier.state(), coach)?;
    Ok(answer)
}

/// The verdict on the move `step`, which was made in `state`. It is null if that was no choice.
fn choice(history: &History, step: usize, state: &GameState, coach: &Coach) -> Result<Value> {
    let (Some(at), Some(made)) = (state.situation(), history.events().get(step)) else {
        return Ok(Value::Null);
    };
    let (opponents, rolled) = (Vec::from_iter(at.opponents()), made.roll().is_some());
    let cost = coach
        .advise(at.score(), &opponents, at.turn())?
        .cost(rolled);
    Ok(json!({
        "move": step,
        "player": made.seat(),
        "name": history.name_at(made.seat(), step),
        "score": at.score(),
        "opponent": at.opponent(),
        "opponents": opponents,
        "turn": at.turn(),
        "action": Action::choice(rolled),
        "cost": cost,
        "severity": coach.severity(cost),
        "reason": coach.reason(at.score(), &opponents, at.turn())?,
    }))
}

fn position(history: &History, coach: &Coach) -> Result<Value> {
    let mut answer = json!({
        "measure": words::measure(coach.players()),
        "values": coach.values(history.state())?,
        "caveat": words::caveat(coach.players()),
        "advice": null,
        "last": null,
    });
    if let Some(at) = history.state().situation() {
        let opponents = Vec::from_iter(at.opponents());
        let advice = coach.advise(at.score(), &opponents, at.turn())?;
        answer["advice"] = json!({
            "action": Action::choice(advice.is_rolling()),
            "roll": advice.roll(),
            "hold": advice.hold(),
            "reason": coach.reason(at.score(), &opponents, at.turn())?,
        });
    }
    Ok(answer)
}

/// Where each player stood after each move, and how luck and mistakes moved them.
pub fn review(history: &History, coach: &Coach) -> Result<Value> {
    let review = coach.review(history.lineup().opening(), history.events())?;
    let (mut state, mut played) = (history.lineup().opening().clone(), 0);
    let mut mistakes = Vec::new();
    for made in review.mistakes() {
        advance(&mut state, &history.events()[played..made.step])?;
        played = made.step;
        mistakes.push(choice(history, made.step, &state, coach)?);
    }
    let seats = || 0..history.lineup().players().len();
    Ok(json!({
        "measure": words::measure(coach.players()),
        "values": Vec::from_iter(seats().map(|seat| review.values(seat))),
        "luck": Vec::from_iter(seats().map(|seat| review.luck(seat))),
        "cost": Vec::from_iter(seats().map(|seat| review.cost(seat))),
        "by_others": Vec::from_iter(seats().map(|seat| review.by_others(seat))),
        "mistakes": mistakes,
    }))
}

fn advance(state: &mut GameState, events: &[Event]) -> Result<()> {
    for event in events {
        match event.roll() {
            Some(roll) => state.roll(roll.clone())?,
            None => state.hold()?,
        };
    }
    Ok(())
}
