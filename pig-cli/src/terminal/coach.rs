//! Says what a decision cost, when it was not the best.

use anyhow::Result;
use pig_core::Event;
use pig_core::exact::Solution;
use pig_core::session::History;
use pig_core::strategies::StrategicPlayer;

use super::style::{NOTE, percent};
use super::{Spinner, note};

/// Best play for this game or, where no coach could be exact, a note that says why.
pub fn hire(best: &StrategicPlayer, history: &History) -> Option<Solution> {
    let solve = |()| {
        best.solution_with(history.lineup().rules(), &Spinner::solving())
            .cloned()
    };
    let refusal = "the coach cannot be exact here, so the game goes on without it";
    let solution = history.check_coach().and_then(solve);
    solution
        .inspect_err(|reason| note(format_args!("{refusal}: {reason}")))
        .ok()
}

/// What there is to say about the last move.
pub fn comment(best: &Solution, history: &History) -> Result<Option<String>> {
    if let [
        ..,
        Event::Rolled {
            seat, forced: true, ..
        },
        _,
    ] = history.events()
        && history.lineup().is_coached(*seat)
    {
        let words = "this roll is forced, so it cannot be a mistake.";
        return Ok(Some(format!("  {NOTE}Coach:{NOTE:#} {words}")));
    }
    let moves = history.events().len();
    let Some(decision) = history.decision().filter(|made| made.step + 1 == moves) else {
        return Ok(None);
    };
    let advice = decision.advice(best)?;
    let cost = advice.cost(decision.rolled);
    let better = if decision.rolled {
        "holding"
    } else {
        "rolling"
    };
    Ok((cost > 0.0).then(|| {
        format!(
            "  {NOTE}Coach:{NOTE:#} {better} was better. That cost {} (roll wins {}, hold {}).",
            percent(cost),
            percent(advice.roll()),
            percent(advice.hold())
        )
    }))
}
