//! Gets the decisions of each seat, unless that would take longer than the games.

use std::sync::Arc;

use super::decisions::Decisions;
use crate::plan::{Games, Odds, Playbook};
use crate::player::Private;
use crate::policy::{PlanFinder, is_same, seat_starts, tabulate};
use crate::progress::UNWATCHED;
use crate::simulate::batches::Batches;
use crate::{Situation, Strategy};

/// Past this goal, a plan for each pair of scores would take tens of megabytes.
const MAX_GOAL_BY_OPPONENT: u32 = 2048;

/// A strategy that has several seats is tabulated once for them all.
pub(super) fn seats(
    players: &[&dyn Strategy],
    batches: &Batches,
    games: u64,
) -> Option<Vec<Arc<Decisions>>> {
    let rules = batches.simulation.rules();
    let mut tabulated: Vec<Arc<Decisions>> = Vec::new();
    for &player in players {
        let seats = (0..players.len()).filter(|&seat| is_same(players[seat], player));
        let decisions = match seats.clone().find_map(|seat| tabulated.get(seat)) {
            Some(earlier) => Arc::clone(earlier),
            None => {
                let starts = seats.flat_map(|seat| seat_starts(&batches.start, seat));
                let wanted = Games {
                    rules,
                    starts: &starts.collect::<Vec<_>>(),
                    players: players.len(),
                };
                let book = playbook(player, wanted, games)?;
                if players.len() > 2 && book.is_for_duels_only() {
                    return None;
                }
                Arc::new(Decisions::new(&book, players.len())?)
            }
        };
        tabulated.push(decisions);
    }
    Some(tabulated)
}

fn playbook(player: &dyn Strategy, wanted: Games, games: u64) -> Option<Arc<Playbook>> {
    let rules = wanted.rules;
    player.prepare_for(rules, wanted.players, UNWATCHED).ok()?;
    let ([score, opponent], mut first_turn) = (wanted.starts[0], PlanFinder::default());
    let start = Situation::new(rules, score, opponent, 0).with_players(wanted.players);
    first_turn.follow(player, start, &Odds::new(rules)).ok()?;
    let is_repaid = games >= games_to_repay(&mut first_turn, rules.goal().into());
    let book = |wanted| match player.playbook(wanted, Private) {
        Some(book) => book.ok(),
        None if is_repaid => tabulate(player, wanted, UNWATCHED).ok().map(Arc::new),
        None => None,
    };
    if wanted.players == 1 || rules.goal() <= MAX_GOAL_BY_OPPONENT {
        return book(wanted);
    }
    if first_turn.read_opponent() {
        return None;
    }
    // A strategy that never looks at an opponent plays as it would alone.
    let own_starts = wanted.starts.iter().map(|&[own, _]| [own, 0]);
    let starts = &Vec::from_iter(own_starts);
    book(Games {
        rules,
        starts,
        players: 1,
    })
    .filter(|book| !book.reads_opponent)
}

/// Roughly how many games take as long as asking about every turn, to judge by the first.
fn games_to_repay(first_turn: &mut PlanFinder, goal: u64) -> u64 {
    // To tabulate a turn is to follow every way it can go, which costs as much as a few games.
    let factors = [
        (first_turn.read_opponent(), goal),
        (first_turn.read_banked(), 4),
        (first_turn.read_rolls(), 4),
    ];
    let reads = factors.into_iter().filter(|&(is_read, _)| is_read);
    reads.fold(3 * goal, |games, (_, factor)| games * factor)
}
