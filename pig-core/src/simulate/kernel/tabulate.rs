//! Gets the decisions of each seat, unless that would take longer than the games.

use std::sync::Arc;

use super::decisions::Decisions;
use crate::plan::{Games, Odds};
use crate::player::Private;
use crate::policy::{PlanFinder, is_same, seat_starts};
use crate::progress::UNWATCHED;
use crate::simulate::batches::Batches;
use crate::{Policy, Situation, Strategy, limits};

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
                let policy = policy(player, wanted, games)?;
                if players.len() > 2 && policy.book().is_for_duels_only() {
                    return None;
                }
                Arc::new(Decisions::new(policy.book(), players.len())?)
            }
        };
        tabulated.push(decisions);
    }
    Some(tabulated)
}

fn policy(player: &dyn Strategy, wanted: Games, games: u64) -> Option<Policy> {
    if wanted.rules.goal() > limits::EXACT_GOAL {
        return None;
    }
    match player.playbook(wanted, Private) {
        Some(book) => book.ok().map(Policy::from_book),
        None if games < games_to_repay(player, wanted)? => None,
        None => Policy::for_games(player, wanted, UNWATCHED).ok(),
    }
}

/// Roughly how many games take as long as asking `player` about every turn, to judge by its first.
fn games_to_repay(player: &dyn Strategy, wanted: Games) -> Option<u64> {
    let (rules, [score, opponent]) = (wanted.rules, wanted.starts[0]);
    let (mut finder, goal) = (PlanFinder::default(), u64::from(rules.goal()));
    let start = Situation::new(rules, score, opponent, 0).with_players(wanted.players);
    finder.follow(player, start, &Odds::new(rules)).ok()?;
    // To tabulate a turn is to follow every way it can go, which costs as much as a few games.
    let factors = [
        (finder.read_opponent(), goal),
        (finder.read_banked(), 4),
        (finder.read_rolls(), 4),
    ];
    let reads = factors.into_iter().filter(|&(is_read, _)| is_read);
    Some(reads.fold(3 * goal, |games, (_, factor)| games * factor))
}
