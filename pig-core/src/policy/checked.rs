//! Finding a strategy's gaps before a game does.

use std::sync::Arc;

use super::seat_starts;
use crate::limits::LISTED_GOAL;
use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::{Error, Policy, Progress, Result, Rules, Situation, Strategy};

/// Finds a gap now and not in mid-game, where the goal is low enough for that to be quick. What it
/// tabulates on the way is kept.
///
/// `start` has each seat's score, or is empty for 0 to 0. Since the strategy's own seat is not
/// known, it passes if it can play from any.
pub(crate) fn checked(
    strategy: Arc<dyn Strategy>,
    rules: &Rules,
    start: &[u32],
    progress: &Progress,
) -> Result<Arc<dyn Strategy>> {
    if rules.goal() > LISTED_GOAL {
        return Ok(strategy);
    }
    let seats: Vec<_> = (0..start.len().max(1))
        .map(|seat| seat_starts(start, seat))
        .collect();
    let tabulate =
        |starts: &[[u32; 2]]| Policy::for_games(&strategy, Games::duels(rules, starts), progress);
    let policy = tabulate(&seats.concat()).or_else(|error| {
        let differ =
            start.iter().any(|score| *score != start[0]) && !matches!(error, Error::Cancelled);
        let mut alone = seats.iter().filter(|_| differ);
        alone.find_map(|starts| tabulate(starts).ok()).ok_or(error)
    });
    match policy {
        Ok(Policy { book, .. }) => Ok(Arc::new(Checked { strategy, book })),
        // One that is too intricate to tabulate can still play.
        Err(Error::Intractable { .. }) => Ok(strategy),
        Err(error) => Err(error),
    }
}

/// A strategy with its playbook. Unlike a [`Policy`], it answers for other rules and starts too.
struct Checked {
    strategy: Arc<dyn Strategy>,
    book: Arc<Playbook>,
}

impl Strategy for Checked {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        self.strategy.is_rolling(situation)
    }

    fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
        self.strategy.chance_of_rolling(situation)
    }

    fn prepare_for(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<()> {
        self.strategy.prepare_for(rules, players, progress)
    }

    fn label(&self) -> Option<String> {
        self.strategy.label()
    }

    fn is_filled(&self, situation: &Situation) -> Option<bool> {
        self.strategy.is_filled(situation)
    }

    fn playbook(&self, games: Games, private: Private) -> Option<Result<Arc<Playbook>>> {
        let book = &self.book;
        if *games.rules == book.rules
            && (games.players == 2 || !book.reads_opponents)
            && games.starts.iter().all(|&start| book.covers(start))
        {
            return Some(Ok(Arc::clone(book)));
        }
        self.strategy.playbook(games, private)
    }
}
