//! Follows every game forward one roll at a time, sharing no code with the exact evaluator.

use std::collections::BTreeMap;

use pig_core::{Outcome, Rules, Situation, Strategy};

use crate::textbook::outcomes;

/// Each seat's score and banked turns, the mover first.
type Seats = [(u32, u32); 2];

#[derive(Default)]
pub struct Followed {
    /// The chance that the game ends on each turn, from the first.
    pub ends: Vec<f64>,
    pub points: f64,
    pub scoring_turns: f64,
}

impl Followed {
    pub fn first_player_wins(&self) -> f64 {
        self.ends.iter().step_by(2).sum()
    }
}

pub fn follow_from(players: &[&dyn Strategy], rules: &Rules, start: [u32; 2]) -> Followed {
    let outcomes = outcomes(rules);
    let mut followed = Followed::default();
    let mut games: BTreeMap<Seats, f64> = BTreeMap::from([(start.map(|score| (score, 0)), 1.0)]);
    for player in players.iter().cycle() {
        let (mut next, mut won) = (BTreeMap::new(), 0.0);
        for ([(score, banked), other], chance) in games {
            let mut pass = |me, chance: f64| {
                let seats = if players.len() == 1 {
                    [me, other]
                } else {
                    [other, me]
                };
                *next.entry(seats).or_insert(0.0) += chance;
            };
            // By the turn total, the rolls so far, and whether another is forced.
            let mut totals = BTreeMap::from([((0, 0, true), chance)]);
            while let Some(((turn, rolls, is_forced), chance)) = totals.pop_first() {
                let situation = Situation::new(rules, score, other.0, turn).with_banked(banked);
                let has_won = score + turn >= rules.goal();
                let rolling = match (has_won, is_forced) {
                    (true, _) => 0.0,
                    (_, true) => 1.0,
                    _ => player
                        .chance_of_rolling(&situation.with_rolls(rolls))
                        .unwrap(),
                };
                let (stopping, chance) = (chance * (1.0 - rolling), chance * rolling);
                followed.points += stopping * f64::from(turn);
                followed.scoring_turns += stopping;
                if has_won {
                    won += stopping;
                } else if stopping > 0.0 {
                    pass((score + turn, banked + 1), stopping);
                }
                for &(outcome, odds) in outcomes.iter().filter(|_| chance > 0.0) {
                    match outcome {
                        Outcome::Gain(n) | Outcome::Again(n) => {
                            let next = (turn + n, rolls + 1, outcome == Outcome::Again(n));
                            *totals.entry(next).or_insert(0.0) += chance * odds;
                        }
                        Outcome::Wipe => pass((0, 0), chance * odds),
                        _ => pass((score, banked), chance * odds),
                    }
                }
            }
        }
        followed.ends.push(won);
        next.retain(|_, chance| *chance > 1e-17);
        if next.values().sum::<f64>() < 1e-14 {
            break;
        }
        games = next;
    }
    followed
}
