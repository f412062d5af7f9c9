//! Why the best hold value for one turn need not be the best for a game.

use std::cmp::Ordering;

use anyhow::Result;
use pig_core::simulate::First;
use pig_core::strategies::SimpleHoldPlayer;
use pig_core::study::{Entrant, Figure};
use pig_core::{Outcome, Rules, Situation, exact};

use super::{Section, Study};
use crate::output::words::{self, percent};
use crate::output::{Cell, Table};

/// Sets the total at which rolling stops paying beside `best`, the best hold value for a game.
pub fn explain(study: &Study, best: u32, section: &mut Section) -> Result<()> {
    let rules = study.rules();
    let even = exact::break_even(rules, 0);
    let Some(even) = even.filter(|&total| total < rules.goal()) else {
        section.say("### What is best for one turn?");
        section.say(
            "From a score of 0, one more roll pays on average all the way to the goal, so a turn \
             alone gives no reason to hold.",
        );
        section.commands([study.command(&format!("turn hold:{best}"))]);
        return Ok(());
    };

    let winner = study.enter(&format!("hold:{best}"))?;
    let [for_turn, for_game] = [even, best].map(|value| Hold::new(study, value, &winner));
    let (for_turn, for_game) = (for_turn?, for_game?);
    let is_beaten = for_turn.result.versus(0.5) == Some(Ordering::Less);

    let but = if is_beaten {
        ", but not for a game"
    } else {
        ""
    };
    section.say(format!("### Why {even} is best for one turn{but}"));
    section.say(format!(
        "{} From a turn total of {even}, the risk is at least as large as the gain, so holding \
         there banks the most points that a turn can.{}",
        stakes(rules),
        with_score(rules, even).unwrap_or_default()
    ));
    section.say(match is_beaten {
        true => reasons(rules, &for_turn, &for_game),
        false => format!("Under these rules it does no worse than even against `hold:{best}`."),
    });

    let against = format!("Against hold:{best}");
    let mut table = Table::new([
        "Holds at",
        "Points in the first turn",
        "Turns to the goal",
        &against,
    ]);
    let mut commands = Vec::new();
    for hold in [&for_turn, &for_game]
        .into_iter()
        .take(1 + usize::from(even != best))
    {
        let [points, turns] = [hold.points, hold.turns].map(|n| words::number(Figure::from(n)));
        let value = hold.value;
        table.row([
            Cell::Count(value.into()),
            Cell::Span(points),
            Cell::Span(turns),
            Cell::Measured(hold.result),
        ]);
        commands.extend([
            study.command(&format!("turn hold:{value}")),
            study.exact_command(&format!("solo hold:{value}")),
            study.exact_command(&format!("compare hold:{value} hold:{best}")),
        ]);
    }
    section.table(&table);
    section.commands(commands);
    Ok(())
}

/// A hold value, measured over a turn, a game alone, and a game against the best value.
struct Hold {
    value: u32,
    points: f64,
    turns: f64,
    result: Figure,
}

impl Hold {
    fn new(study: &Study, value: u32, best: &Entrant) -> Result<Self> {
        let (player, rules) = (SimpleHoldPlayer::new(value)?, study.rules());
        let duel = study
            .exact()
            .duel(&Entrant::new(player), best, First::Rotating)?;
        Ok(Self {
            value,
            points: exact::turn_points(&player, &Situation::new(rules, 0, 0, 0))?.mean(),
            turns: exact::solo(&player, rules)?.mean_turns(),
            result: duel.win_rate,
        })
    }
}

/// Why the value that is best for a turn loses to the one that is best for a game.
fn reasons(rules: &Rules, for_turn: &Hold, for_game: &Hold) -> String {
    let (goal, even, best) = (rules.goal(), for_turn.value, for_game.value);
    let mut text = format!(
        "But a game is not won by the best average. It is won by reaching {goal} first, so \
         `hold:{even}` wins only {} against `hold:{best}`. Points past the goal are wasted, and \
         stopping just short of it costs a whole further turn.",
        words::rate(for_turn.result)
    );
    let [more, fewer] = [even, best].map(|value| goal.div_ceil(value));
    if fewer < more && !rules.can_wipe() {
        text += &format!(
            " Holding at {even} may take {more} scoring turns, where {best} takes at most {fewer}."
        );
    }
    if for_game.turns > for_turn.turns {
        text += &format!(
            " Holding at {best} even takes longer on average, but a race rewards its quick games, \
             and a slow loss costs no more than a narrow one."
        );
    }
    text
}

/// What one more roll may cost and bring.
fn stakes(rules: &Rules) -> String {
    let (mut risk, mut gain) = (0.0, 0.0);
    for &(outcome, chance) in rules.chances() {
        match outcome.points() {
            Some(points) => gain += chance * f64::from(points),
            None => risk += chance,
        }
    }
    format!(
        "One more roll loses the turn total {} of the time, and otherwise adds {:.2} points on \
         average.{}",
        percent(risk),
        gain / (1.0 - risk),
        if (rules.chances().iter()).any(|(outcome, _)| matches!(outcome, Outcome::Again(_))) {
            " Any roll that it forces brings the same risk again."
        } else {
            ""
        }
    )
}

/// How the total that breaks `even` from 0 falls once there is a score to wipe, if it does.
fn with_score(rules: &Rules, even: u32) -> Option<String> {
    let score = rules.goal() / 2;
    let total = exact::break_even(rules, score).filter(|&total| total < even)?;
    Some(format!(
        " That is with nothing banked. A wipe also risks the score, so with {score} the total is \
         {total}."
    ))
}
