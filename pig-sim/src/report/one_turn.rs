//! Why the best hold value for one turn need not be the best for a game.

use anyhow::Result;
use pig_core::study::{Figure, Seating, Verdict};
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
    let against = format!("Against {}", winner.name());
    let mut table = Table::new([
        "Holds at",
        "Points in the first turn",
        "Turns to the goal",
        &against,
    ]);
    let (mut commands, mut results) = (Vec::new(), Vec::new());
    for value in [even].into_iter().chain((even != best).then_some(best)) {
        let name = format!("hold:{value}");
        let player = study.enter(&name)?;
        let strategy = player.contender().strategy()?;
        let points = exact::turn_points(strategy, &Situation::new(rules, 0, 0, 0))?.mean();
        let turns = exact::solo(strategy, rules)?.mean_turns();
        let result = study
            .exact()
            .duel(&player, &winner, Seating::Shared)?
            .win_rate;
        let [points, turns] = [points, turns].map(|n| Cell::Span(words::number(Figure::exact(n))));
        table.row([
            Cell::Count(value.into()),
            points,
            turns,
            Cell::Measured(result),
        ]);
        results.push(result);
        commands.extend([
            study.command(&format!("turn {name}")),
            study.exact_command(&format!("solo {name}")),
            study.exact_command(&format!("compare {name} {}", winner.name())),
        ]);
    }

    let is_beaten = results[0].versus(0.5) == Verdict::Below;
    section.say(match is_beaten {
        true => format!("### Why {even} is best for one turn, but not for a game"),
        false => format!("### Why {even} is best for one turn"),
    });
    section.say(format!(
        "{} From a turn total of {even}, the risk is at least as large as the gain, so holding \
         there brings the most points that a turn can.",
        stakes(rules)
    ));
    section.say(match is_beaten {
        true => format!(
            "But a game is won by reaching {} first, and points count only as far as they save \
             turns. What a value banks beyond the goal is wasted, and if it falls just short it \
             costs a whole further turn.{} So `hold:{even}` wins only {} against `hold:{best}`.",
            rules.goal(),
            if rules.can_wipe() && best < even {
                " In later turns a roll also risks the score."
            } else {
                ""
            },
            words::rate(results[0])
        ),
        false => format!("Under these rules it does no worse than even against `hold:{best}`."),
    });
    section.table(&table);
    section.commands(commands);
    Ok(())
}

/// What one more roll may cost and bring.
fn stakes(rules: &Rules) -> String {
    let (mut risk, mut gain, mut can_force) = (0.0, 0.0, false);
    for &(outcome, chance) in rules.chances() {
        match outcome.points() {
            Some(points) => gain += chance * f64::from(points),
            None => risk += chance,
        }
        can_force |= matches!(outcome, Outcome::Again(_));
    }
    format!(
        "One more roll loses the turn total {} of the time, and otherwise adds {:.2} points on \
         average.{}",
        percent(risk),
        gain / (1.0 - risk),
        if can_force {
            " Any roll that it forces brings the same risk again."
        } else {
            ""
        }
    )
}
