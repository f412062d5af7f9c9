//! The coach and the review: a game as best play sees it.

use pig_core::exact::{self, Solution};
use pig_core::{Event, GameState};
use serde_json::{Value, json};

use super::action::{Action, Decision};
use super::failure::{Failure, Result};
use super::strategies::Strategies;
use super::table::Table;

/// A copy of a game, so that it can go on while best play is worked out.
pub struct Snapshot {
    version: u64,
    state: GameState,
    events: Vec<Event>,
    decision: Option<Decision>,
}

/// Something to say about a game.
pub type Lesson = fn(&Snapshot, &Solution) -> Result<Value>;

impl Snapshot {
    pub fn of(table: &Table) -> Self {
        Self {
            version: table.version(),
            state: table.state().clone(),
            events: table.events().to_vec(),
            decision: table.decision(),
        }
    }

    pub fn study(&self, strategies: &Strategies, lesson: Lesson) -> Result<Value> {
        check(&self.state, strategies)?;
        let rules = self.state.rules();
        lesson(self, strategies.best(rules)?.solution(rules)?)
    }
}

/// Refuses a game that the coach cannot be exact about. This solves nothing.
pub fn check(state: &GameState, strategies: &Strategies) -> Result<()> {
    let reason = match state.scores().len() {
        2 => match strategies.check_goal(state.rules()) {
            Ok(()) => return Ok(()),
            Err(failure) => failure.to_string(),
        },
        players => format!("it knows games of two players, and this table seats {players}"),
    };
    Err(Failure::bad_request(format!(
        "the coach cannot be exact here: {reason}"
    )))
}

/// The chances now, the choice at hand, and the cost of a person's last one.
pub fn coach(game: &Snapshot, best: &Solution) -> Result<Value> {
    let chance = best.chance(&game.state)?;
    let mut answer = json!({
        "version": game.version,
        "chances": [chance, 1.0 - chance],
        "advice": null,
        "last": null,
    });
    if let Some(at) = game.state.situation() {
        let advice = best.advise(at.score(), at.opponent(), at.turn())?;
        answer["advice"] = json!({
            "action": Action::choice(advice.is_rolling()),
            "roll": advice.roll(),
            "hold": advice.hold(),
        });
    }
    if let Some(last) = game.decision {
        let advice = best.advise(last.score, last.opponent, last.turn)?;
        answer["last"] = priced(last, advice.cost(last.action == Action::Roll));
    }
    Ok(answer)
}

/// The chance after each move, and how luck and mistakes moved it.
pub fn review(game: &Snapshot, best: &Solution) -> Result<Value> {
    let start = GameState::new(game.state.rules().clone(), 2)?;
    let review = exact::review(&start, &game.events, best)?;
    let mistakes = review.mistakes().iter().map(|made| {
        let decision = Decision {
            step: made.step,
            player: made.seat,
            score: made.mistake.score,
            opponent: made.mistake.opponent,
            turn: made.mistake.turn,
            action: Action::choice(made.mistake.rolled),
        };
        priced(decision, made.mistake.cost)
    });
    Ok(json!({
        "chances": review.chances(),
        "luck": [review.luck(0), review.luck(1)],
        "cost": [review.cost(0), review.cost(1)],
        "mistakes": Value::from_iter(mistakes),
    }))
}

fn priced(decision: Decision, cost: f64) -> Value {
    let mut object = json!(decision);
    object["cost"] = cost.into();
    object
}
