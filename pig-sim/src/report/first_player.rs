//! How large is the first player's advantage?

use std::cmp::Ordering;

use anyhow::Result;
use pig_core::exact;
use pig_core::simulate::First;
use pig_core::study::{Entrant, Figure, Handicap, handicap};
use pig_support::text::counted;

use super::study::can_be_simulated;
use super::{Section, Study};
use crate::output::words::{self, percent, points};
use crate::output::{Cell, Table, head_starts};

/// The rule that most people learn first.
const TEXTBOOK: &str = "hold:20";

pub fn section(study: &Study, best_hold: &Entrant) -> Result<Section> {
    let mut players = vec![
        study.enter(TEXTBOOK)?,
        best_hold.clone(),
        study.enter("strategic")?,
    ];
    players.dedup_by(|a, b| a.name() == b.name());

    let mut table = Table::new(["Both players", "First player wins, exact", "Simulated"]);
    let (mut rates, mut commands) = (Vec::new(), Vec::new());
    for player in &players {
        let name = player.name();
        let words = format!("first-advantage {name}");
        let exact = study.exact().duel(player, player, First::Listed)?.win_rate;
        commands.push(study.exact_command(&words));

        let turns = exact::solo(player.strategy()?, study.rules())?.mean_turns();
        let simulated = if can_be_simulated(turns) {
            let study = study.for_games_of(turns)?;
            commands.push(study.simulated_command(&words));
            let duel = study.simulated().duel(player, player, First::Listed)?;
            Cell::Measured(duel.win_rate)
        } else {
            Cell::text("its games are too long")
        };
        table.row([Cell::text(name), Cell::Measured(exact), simulated]);
        rates.push(exact);
    }

    let best_play = &players[players.len() - 1];
    let best_play = best_play.strategy()?;
    let fair = handicap(best_play, best_play, study.rules(), First::Listed)?;
    let mut section = Section::new(
        "How large is the first player's advantage?",
        format!(
            "{} {}",
            answer(rates[0], rates[rates.len() - 1]),
            remedy(&fair)
        ),
    );
    section.say(
        "Giving both seats the same strategy leaves the order of play as the only difference. \
         The game stops the moment someone reaches the goal, so when both would need the same \
         number of turns, the first player wins.",
    );
    section.table(&table);
    section.commands(commands);

    section.say("### The fair head start");
    section.say(
        "Points on the board can make up for the seat. Every head start, for either player, was \
         evaluated exactly with best play on both sides, and these are the nearest to even, \
         beside none at all:",
    );
    section.table(&head_starts::table(&fair, ["Player 1", "Player 2"]));
    section.commands([study.command("handicap")]);
    Ok(section)
}

fn remedy(fair: &Handicap) -> String {
    let (start, win_rate) = fair.fairest();
    let (player, score) = match start {
        [0, 0] => return "No head start makes that fairer.".into(),
        [score, 0] => ("first", score),
        [_, score] => ("second", score),
    };
    format!(
        "The fairest head start gives the {player} player {}, and the first player then \
         wins {}.",
        counted(score.into(), "point"),
        percent(win_rate)
    )
}

fn answer(textbook: Figure, best_play: Figure) -> String {
    let edge = points(textbook.value - 0.5);
    let size = match textbook.versus(0.5) {
        Some(Ordering::Greater) => format!("{edge} more than half"),
        Some(Ordering::Less) => format!("{edge} less than half"),
        _ => "which is no advantage".into(),
    };
    format!(
        "When both play `{TEXTBOOK}`, the first player wins {} of games, {size}. When both play \
         perfectly, it wins {}.",
        words::rate(textbook),
        words::rate(best_play)
    )
}
