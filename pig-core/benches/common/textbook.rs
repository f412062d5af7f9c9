//! Value iteration as the textbook has it: the solver's plain twin, and its baseline for speed.

use std::mem::replace;

use pig_core::{Outcome, Roll, Rules};

/// Each outcome of a roll, with its chance.
pub fn outcomes(rules: &Rules) -> Vec<(Outcome, f64)> {
    let (sides, dice) = (rules.sides(), rules.dice());
    let weight = |index: u32| {
        rules
            .table()
            .map_or(1, |rows| rows[index as usize].weight()) as f64
    };
    let total: f64 = (0..sides.pow(dice)).map(weight).sum();
    let mut outcomes: Vec<(Outcome, f64)> = Vec::new();
    for index in (0..sides.pow(dice)).filter(|&index| weight(index) > 0.0) {
        let each = weight(index) / total;
        let faces = [index % sides + 1, index / sides + 1];
        let roll = Roll::new(&faces[..dice as usize]).expect("one or two dice");
        let outcome = rules.outcome(&roll).expect("faces of these dice");
        match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, chance)) => *chance += each,
            None => outcomes.push((outcome, each)),
        }
    }
    outcomes
}

/// The mover's chance of winning in every situation.
pub struct Textbook {
    goal: usize,
    bust: f64,
    wipe: f64,
    gains: Vec<(usize, f64)>,
    forced_gains: Vec<(usize, f64)>,
    chances: Vec<f64>,
    /// The chances of one who must roll. It is empty if nobody ever must.
    forced: Vec<f64>,
}

impl Textbook {
    /// Sweeps all situations in ascending order until nothing moves by `tolerance`.
    pub fn solve(rules: &Rules, tolerance: f64) -> Self {
        let goal = rules.goal() as usize;
        let mut book = Self {
            goal,
            bust: 0.0,
            wipe: 0.0,
            gains: Vec::new(),
            forced_gains: Vec::new(),
            forced: Vec::new(),
            chances: vec![0.0; goal * goal * goal],
        };
        for (outcome, chance) in outcomes(rules) {
            match outcome {
                Outcome::Gain(gain) => book.gains.push((gain as usize, chance)),
                Outcome::Again(gain) => {
                    book.forced_gains.push((gain as usize, chance));
                    book.forced.resize(book.chances.len(), 0.0);
                }
                Outcome::Wipe => book.wipe = chance,
                _ => book.bust = chance,
            }
        }
        while book.sweep() >= tolerance {}
        book
    }

    fn sweep(&mut self) -> f64 {
        let (goal, mut moved) = (self.goal, 0.0);
        for score in 0..goal {
            for opponent in 0..goal {
                for turn in 0..goal - score {
                    let (roll, hold) = self.choices(score, opponent, turn);
                    let best = if turn > 0 && hold > roll { hold } else { roll };
                    let place = (score * goal + opponent) * goal + turn;
                    let mut change = (best - replace(&mut self.chances[place], best)).abs();
                    if let Some(old) = self.forced.get_mut(place) {
                        change += (roll - replace(old, roll)).abs();
                    }
                    moved = if change > moved { change } else { moved };
                }
            }
        }
        moved
    }

    /// The chances after a roll and after a hold.
    #[inline]
    pub fn choices(&self, score: usize, opponent: usize, turn: usize) -> (f64, f64) {
        let passing_with = |score: usize| 1.0 - self.chance(opponent, score, 0);
        let mut roll = self.bust * passing_with(score) + self.wipe * passing_with(0);
        for &(gain, chance) in &self.gains {
            roll += chance * self.chance(score, opponent, turn + gain);
        }
        for &(gain, chance) in &self.forced_gains {
            roll += chance * self.look_up(&self.forced, score, opponent, turn + gain);
        }
        (roll, passing_with(score + turn))
    }

    #[inline]
    pub fn chance(&self, score: usize, opponent: usize, turn: usize) -> f64 {
        self.look_up(&self.chances, score, opponent, turn)
    }

    #[inline]
    fn look_up(&self, chances: &[f64], score: usize, opponent: usize, turn: usize) -> f64 {
        if score + turn >= self.goal {
            return 1.0;
        }
        chances[(score * self.goal + opponent) * self.goal + turn]
    }
}
