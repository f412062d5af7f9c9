//! The loops that a good programmer writes first: a `dyn` player, `random_range` on ChaCha8, and
//! one game after another. Each does one job, and checks nothing.

use std::hint::black_box;

use pig_core::{Outcome, Throw};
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

/// Whether to roll, given the score, the highest other, the turn total, the rolls and a generator.
pub type Rule = dyn Fn(u32, u32, u32, u32, &mut ChaCha8Rng) -> bool;

/// The share of `games` that the first seat wins from `start`, when it always begins and every seat
/// plays by `rule`. It is compiled for each `roll`, so what that cannot give costs nothing.
pub fn table<const SEATS: usize>(
    rule: &Rule,
    roll: impl Fn(&mut ChaCha8Rng) -> Outcome,
    start: [u32; SEATS],
    goal: u32,
    games: u64,
) -> f64 {
    let players = black_box([rule; SEATS]);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut winner = || {
        let (mut scores, mut me) = (start, 0);
        loop {
            let others = (1..SEATS).map(|ahead| scores[(me + ahead) % SEATS]);
            let (opponent, mut turn) = (others.max().unwrap_or(0), 0);
            for rolls in 1.. {
                let outcome = roll(&mut rng);
                let Some(points) = outcome.points() else {
                    if outcome == Outcome::Wipe {
                        scores[me] = 0;
                    }
                    break;
                };
                turn += points;
                if scores[me] + turn >= goal {
                    return me;
                }
                let is_forced = matches!(outcome, Outcome::Again(_));
                if !is_forced && !players[me](scores[me], opponent, turn, rolls, &mut rng) {
                    scores[me] += turn;
                    break;
                }
            }
            me = (me + 1) % SEATS;
        }
    };
    (0..games).filter(|_| winner() == 0).count() as f64 / games as f64
}

#[inline]
pub fn one_die(rng: &mut ChaCha8Rng) -> Outcome {
    match rng.random_range(1..=6) {
        1 => Outcome::Bust,
        face => Outcome::Gain(face),
    }
}

#[inline]
pub fn two_dice<const MUST_ROLL_DOUBLES: bool>(rng: &mut ChaCha8Rng) -> Outcome {
    match (rng.random_range(1..=6), rng.random_range(1..=6)) {
        (1, 1) => Outcome::Wipe,
        (1, _) | (_, 1) => Outcome::Bust,
        (a, b) if MUST_ROLL_DOUBLES && a == b => Outcome::Again(a + b),
        (a, b) => Outcome::Gain(a + b),
    }
}

/// Draws from `rows` by a search of their running weights, as `rand`'s `WeightedIndex` does.
pub fn weighted(rows: &[Throw]) -> impl Fn(&mut ChaCha8Rng) -> Outcome {
    let outcomes: Vec<Outcome> = rows.iter().map(Throw::outcome).collect();
    let mut sum = 0;
    let running = rows.iter().map(|row| {
        sum += row.weight();
        sum
    });
    let ends: Vec<u64> = running.collect();
    move |rng| {
        let part = match u32::try_from(sum) {
            Ok(sum) => rng.random_range(0..sum).into(),
            Err(_) => rng.random_range(0..sum),
        };
        outcomes[ends.partition_point(|&end| end <= part)]
    }
}

/// What solitaire reports, as `SoloStats` does.
#[derive(Default)]
pub struct Solo {
    /// How many games took each number of turns.
    pub histogram: Vec<u64>,
    /// Sums of `p`, `t`, `pp`, `pt` and `tt`, for a game's `p` points in `t` scoring turns.
    pub sums: [u64; 5],
    pub best_turn: u32,
}

/// `games` games of two dice, alone.
pub fn two_dice_solitaire(player: &dyn Player, games: u64) -> Solo {
    let player = black_box(player);
    let (mut rng, mut solo) = (ChaCha8Rng::seed_from_u64(1), Solo::default());
    for _ in 0..games {
        let (mut score, mut turns, mut p, mut t) = (0, 0, 0, 0);
        while score < GOAL {
            turns += 1;
            let mut turn = 0;
            loop {
                let (a, b): (u32, u32) = (rng.random_range(1..=6), rng.random_range(1..=6));
                if a == 1 || b == 1 {
                    score = if a == b { 0 } else { score };
                    break;
                }
                turn += a + b;
                if score + turn >= GOAL || !player.is_rolling(score, 0, turn, 0) {
                    score += turn;
                    (p, t) = (p + u64::from(turn), t + 1);
                    solo.best_turn = solo.best_turn.max(turn);
                    break;
                }
            }
        }
        if turns >= solo.histogram.len() {
            solo.histogram.resize(turns + 1, 0);
        }
        solo.histogram[turns] += 1;
        for (sum, term) in solo.sums.iter_mut().zip([p, t, p * p, p * t, t * t]) {
            *sum += term;
        }
    }
    solo
}

/// A player that keeps state. It is told only what the benchmark's needs to know.
pub trait Learner {
    fn is_rolling(&mut self, score: u32, opponent: u32, turn: u32) -> bool;
    fn busted(&mut self) {}
    fn reset(&mut self) {}
}

/// As [`first_advantage`], for players that keep state.
pub fn learners(players: [&mut dyn Learner; 2], games: u64) -> f64 {
    let mut players = black_box(players);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut winner = || {
        players.iter_mut().for_each(|player| player.reset());
        let (mut scores, mut me) = ([0; 2], 0);
        loop {
            let mut turn = 0;
            loop {
                let face: u32 = rng.random_range(1..=6);
                if face == 1 {
                    players[me].busted();
                    break;
                }
                turn += face;
                if scores[me] + turn >= GOAL {
                    return me;
                }
                if !players[me].is_rolling(scores[me], scores[1 - me], turn) {
                    scores[me] += turn;
                    break;
                }
            }
            me = 1 - me;
        }
    };
    (0..games).filter(|_| winner() == 0).count() as f64 / games as f64
}
