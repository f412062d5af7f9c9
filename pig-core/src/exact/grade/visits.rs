//! How often each pair of scores comes up in a game.

use crate::exact::stages::Stages;
use crate::exact::sweep::check_size;
use crate::progress::report;
use crate::{Error, Progress, Result};

/// Games are followed from wipe to wipe until fewer than this share are unfinished.
const UNFINISHED: f64 = 1e-14;

/// The most wipes that a game is followed through.
const MAX_WIPES: usize = 5_000;

/// How many turns A starts in an average game, for each of its stages and each of B's.
pub(super) fn turns_played(a: &Stages, b: &Stages, progress: &Progress) -> Result<Vec<Vec<f64>>> {
    check_size::<f64>(2 * a.is_won.len() * b.list.len())?;
    let mut turns = vec![vec![0.0; b.list.len()]; a.list.len()];
    // A game's start is also the first of each side's restarts.
    let mut games = vec![0.0; a.list.len() + b.list.len()];
    (games[0], games[b.list.len()]) = (0.5, 0.5);
    for _ in 0..MAX_WIPES {
        report(progress, 0.0)?;
        games = follow(a, b, &games, &mut turns);
        if games.iter().sum::<f64>() < UNFINISHED {
            return Ok(turns);
        }
    }
    Err(Error::intractable(
        "games have too many wipes to follow; try a lower goal or more sides",
    ))
}

/// Follows the `games` at each restart forward to their next wipe, counting A's turns on the way.
fn follow(a: &Stages, b: &Stages, games: &[f64], turns: &mut [Vec<f64>]) -> Vec<f64> {
    let (mut wiped, b_wiped) = (vec![0.0; games.len()], b.list.len());
    let mut b_to_move = vec![a.values(0.0); b.list.len()];
    for (column, &arrivals) in b_to_move.iter_mut().zip(games) {
        column[0] = arrivals;
    }
    for (i, mine) in a.list.iter().enumerate() {
        let mut a_to_move = b.values(0.0);
        a_to_move[0] = games[b_wiped + i];
        for (j, theirs) in b.list.iter().enumerate() {
            let (my_turn, their_turn) =
                (a.ending(mine, theirs.score), b.ending(theirs, mine.score));
            let (to_me, to_them) = (a_to_move[theirs.slot], b_to_move[j][mine.slot]);
            let rounds = 1.0 / (my_turn.change + my_turn.bust * their_turn.change);
            let my_turns = (to_me + to_them * their_turn.bust) * rounds;
            let their_turns = (to_them + to_me * my_turn.bust) * rounds;

            turns[i][j] += my_turns;
            my_turn.spread(my_turns, &mut b_to_move[j][mine.next..]);
            their_turn.spread(their_turns, &mut a_to_move[theirs.next..]);
            wiped[j] += my_turns * my_turn.wipe;
            wiped[b_wiped + i] += their_turns * their_turn.wipe;
        }
    }
    wiped
}
