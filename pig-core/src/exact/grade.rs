//! How far a strategy is from best play, and where.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::exploitability::exploitability;
use super::stages::Stages;
use super::sweep::check_size;
use super::{Mistake, Solution, duel_with};
use crate::plan::{Games, Plan, Plans, Walk};
use crate::progress::{UNWATCHED, report};
use crate::{Error, Policy, Progress, Result, Strategy};

/// Games are followed from wipe to wipe until fewer than this share are unfinished.
const UNFINISHED: f64 = 1e-14;

/// The most wipes that a game is followed through.
const MAX_WIPES: usize = 5_000;

/// How a strategy does against best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    win_rate: f64,
    exploitability: Option<f64>,
    is_flawless: bool,
    mistakes: Vec<Habit>,
}

impl Grade {
    /// Its chance of beating best play, with each going first in half the games.
    pub fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// How far above 0.5 the best response to it wins, with each going first in half the games.
    /// Best play has 0. A strategy can hold its own against best play and still be exploitable,
    /// by going wrong only where best play never leads it.
    ///
    /// It is `None` if the strategy's choices depend on [`banked`](crate::Situation::banked), which
    /// an opponent cannot see, or if the best response cannot be proved.
    pub fn exploitability(&self) -> Option<f64> {
        self.exploitability
    }

    /// Whether it makes no mistakes: none against best play, and none that any opponent can exploit.
    pub fn is_flawless(&self) -> bool {
        self.is_flawless
    }

    /// What its exploitability means, or why it has none, for this workspace's programs.
    #[doc(hidden)]
    pub fn exploitability_words(&self) -> &'static str {
        match self.exploitability {
            Some(_) => {
                "Exploitability is how far above 50% the best response wins: an opponent who knows \
                 this strategy and plays to beat it, going first in half the games."
            }
            None => {
                "Its exploitability is unknown. No best response can be computed to a strategy that \
                 counts its banked turns, or where games have too many wipes."
            }
        }
    }

    /// Its mistakes against best play, the largest [`loss`](Habit::loss) first.
    pub fn mistakes(&self) -> &[Habit] {
        &self.mistakes
    }
}

/// A mistake that a strategy makes, and how often.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// The decision.
    pub mistake: Mistake,
    /// How many times it is made in an average game against best play.
    pub per_game: f64,
}

impl Habit {
    /// The win rate lost to it. Over all mistakes these add up to the shortfall from 0.5.
    pub fn loss(&self) -> f64 {
        self.per_game * self.mistake.cost
    }
}

/// Measures `strategy` against best play, and finds the `top` decisions that cost it most.
///
/// # Errors
///
/// As for [`duel`](super::duel).
pub fn grade(strategy: &dyn Strategy, solution: &Solution, top: usize) -> Result<Grade> {
    grade_with(strategy, solution, top, UNWATCHED)
}

/// As [`grade`], telling `progress` as it goes.
///
/// # Errors
///
/// As for [`grade`], or [`Error::Cancelled`].
pub fn grade_with(
    strategy: &dyn Strategy,
    solution: &Solution,
    top: usize,
    progress: &Progress,
) -> Result<Grade> {
    let (rules, start, poll) = (solution.rules(), &[[0, 0]], &|_| progress(0.0));
    let policy = Policy::for_games(strategy, Games::duels(rules, start), poll)?;
    let best = Policy::from_book(Arc::clone(&solution.0.book));
    let win_rate = duel_with([&policy, &best], rules, start, poll)?[0].win_rate();
    // One is needed to tell whether there are any.
    let mut mistakes = worst_habits(&policy, solution, top.max(1), &|done| progress(done / 2.0))?;
    let exploitability = exploitability(policy.book(), &|done| progress(0.5 + done / 2.0))?;
    let is_flawless = mistakes.is_empty() && exploitability == Some(0.0);
    mistakes.truncate(top);
    Ok(Grade {
        win_rate,
        exploitability,
        is_flawless,
        mistakes,
    })
}

fn worst_habits(
    policy: &Policy,
    solution: &Solution,
    top: usize,
    progress: &Progress,
) -> Result<Vec<Habit>> {
    let rules = solution.rules();
    let stages = Stages::new(policy.book());
    let turns = turns_played(&stages, &Stages::new(&solution.0.book), progress)?;
    let mut by_score: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for (stage, turns) in stages.list.iter().zip(&turns) {
        by_score
            .entry(stage.score)
            .or_default()
            .push((stage, turns));
    }

    let mut mistakes = Vec::new();
    for (score, layers) in by_score {
        report(progress, score as f64 / f64::from(rules.goal()))?;
        for opponent in 0..rules.goal() as usize {
            let played = layers.iter().map(|(s, n)| (s.plan(opponent), n[opponent]));
            let played: Vec<(Plan, f64)> = played.filter(|&(_, turns)| turns > 0.0).collect();
            if !played.is_empty() {
                let scores = (score as u32, opponent as u32);
                find_habits(
                    &policy.book().plans,
                    &played,
                    scores,
                    solution,
                    &mut mistakes,
                )?;
            }
        }
        if mistakes.len() / 2 > top {
            keep_worst(&mut mistakes, top);
        }
    }
    keep_worst(&mut mistakes, top);
    Ok(mistakes)
}

fn keep_worst(habits: &mut Vec<Habit>, top: usize) {
    habits.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    habits.truncate(top);
}

/// Adds the mistakes at one pair of scores, where each plan in `played` gets so many turns a game.
fn find_habits(
    plans: &Plans,
    played: &[(Plan, f64)],
    (score, opponent): (u32, u32),
    solution: &Solution,
    habits: &mut Vec<Habit>,
) -> Result<()> {
    let advice = solution.advise_turn(score, opponent)?;
    let mut errors = vec![0.0; advice.len()];
    let mut walk = Walk::default();
    for &(plan, turns) in played {
        plans.choices()[plan as usize].follow(plans.odds(), advice.len() + 1, &mut walk);
        for (total, (advice, errors)) in (1..).zip(advice.iter().zip(&mut errors)) {
            let rolled = !advice.is_rolling();
            if advice.cost(rolled) > 0.0 {
                *errors += turns
                    * if rolled {
                        walk.chosen[total]
                    } else {
                        walk.stops[total]
                    };
            }
        }
    }
    for (turn, (advice, per_game)) in (1..).zip(advice.iter().zip(errors)) {
        if per_game > 0.0 {
            let rolled = !advice.is_rolling();
            let mistake = Mistake {
                score,
                opponent,
                turn,
                rolled,
                cost: advice.cost(rolled),
            };
            habits.push(Habit { mistake, per_game });
        }
    }
    Ok(())
}

/// How many turns A starts in an average game, for each of its stages and each of B's.
fn turns_played(a: &Stages, b: &Stages, progress: &Progress) -> Result<Vec<Vec<f64>>> {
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
