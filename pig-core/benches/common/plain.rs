//! The loop that a good programmer writes first: a `dyn` player, `random_range` on ChaCha8, and
//! one game after another. It plays the classic game to 100.

use std::hint::black_box;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub const GOAL: u32 = 100;

pub trait Player {
    fn is_rolling(&self, score: u32, opponent: u32, turn: u32, banked: u32) -> bool;
}

impl<F: Fn(u32, u32, u32, u32) -> bool> Player for F {
    fn is_rolling(&self, score: u32, opponent: u32, turn: u32, banked: u32) -> bool {
        self(score, opponent, turn, banked)
    }
}

/// The share of `games` that the first of `players` wins when it always starts.
pub fn first_advantage(players: [&dyn Player; 2], games: u64) -> f64 {
    let players = black_box(players);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let wins = (0..games).filter(|_| winner(players, &mut rng) == 0);
    wins.count() as f64 / games as f64
}

/// `hold:20` against itself, the yardstick for most targets.
pub fn hold_20_against_itself(games: u64) -> f64 {
    let hold = |_: u32, _: u32, turn: u32, _: u32| turn < 20;
    first_advantage([&hold, &hold], games)
}

fn winner(players: [&dyn Player; 2], rng: &mut ChaCha8Rng) -> usize {
    let (mut scores, mut banked, mut me) = ([0; 2], [0; 2], 0);
    loop {
        let mut turn = 0;
        loop {
            let face: u32 = rng.random_range(1..=6);
            if face == 1 {
                break;
            }
            turn += face;
            if scores[me] + turn >= GOAL {
                return me;
            }
            if !players[me].is_rolling(scores[me], scores[1 - me], turn, banked[me]) {
                scores[me] += turn;
                banked[me] += 1;
                break;
            }
        }
        me = 1 - me;
    }
}
