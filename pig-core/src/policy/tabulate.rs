//! Writes a playbook by asking a strategy about each turn that its own choices can lead to.

use std::mem::take;

use super::PlanFinder;
use crate::error::in_range;
use crate::plan::{Games, Layer, NO_PLAN, Odds, Playbook};
use crate::progress::{report, rising};
use crate::{Error, Input, Progress, Result, Rules, Situation, Strategy, limits};

/// By own score and then the opponent's, whether a turn can begin there.
type Reachable = Vec<Vec<bool>>;

pub(crate) fn tabulate(
    strategy: &dyn Strategy,
    games: Games,
    progress: &Progress,
) -> Result<Playbook> {
    let Games {
        rules,
        starts,
        players,
    } = games;
    let (goal, progress) = (rules.goal() as usize, &rising(progress));
    let nowhere = || vec![vec![false; games.opponent_scores()]; goal];
    let mut reachable = nowhere();
    for start in starts {
        let [own, opponent] = start.map(|score| score as usize);
        reachable[own][opponent] = true;
        reachable[0][opponent] |= rules.can_wipe();
    }

    let mut book = Playbook::new(rules)?;
    if let Some(only) = layer(
        strategy,
        players,
        &mut book,
        reachable.clone(),
        None,
        progress,
    )? {
        book.layers.push(only);
        return Ok(book);
    }
    check_goal(
        rules,
        "the goal, for exact answers about a strategy that reads `banked`,",
    )?;
    while reachable.iter().flatten().any(|&is_reachable| is_reachable) {
        let mut next = nowhere();
        let lowest = reachable.iter().position(|row| row.contains(&true));
        let done = share_done(lowest.unwrap_or(0), goal);
        let layer = layer(
            strategy,
            players,
            &mut book,
            reachable,
            Some(&mut next),
            &|_| progress(done),
        )?;
        book.layers.extend(layer);
        reachable = next;
    }
    book.merge_layers(starts);
    Ok(book)
}

/// Tabulates the next layer, whose held turns lead into `next`. Without that they lead into this
/// same layer, and the answer is `None` if the strategy turns out to read `banked`.
fn layer(
    strategy: &dyn Strategy,
    players: usize,
    book: &mut Playbook,
    mut reachable: Reachable,
    mut next: Option<&mut Reachable>,
    progress: &Progress,
) -> Result<Option<Layer>> {
    let (goal, banked) = (book.goal(), book.layers.len() as u32);
    let mut finder = PlanFinder::default();
    let mut layer: Layer = vec![None; goal];
    for score in 0..goal {
        let mut opponents = take(&mut reachable[score]);
        if !opponents.contains(&true) {
            continue;
        }
        report(progress, share_done(score, goal))?;
        if players > 1 {
            add_opponents_turns(book.plans.odds(), &mut opponents);
        }
        let row = layer[score].insert(vec![NO_PLAN; opponents.len()]);
        let opponents: Vec<usize> = (0..row.len())
            .filter(|&opponent| opponents[opponent])
            .collect();

        let mut left = &opponents[..];
        while let [opponent, ..] = *left {
            let start = Situation::new(&book.rules, score as u32, opponent as u32, 0);
            let start = start.with_players(players).with_banked(banked);
            let plan = finder.plan(strategy, start, &mut book.plans);
            if next.is_none() && finder.read_banked() {
                return Ok(None);
            }
            let plan = plan?;
            book.reads_opponent |= finder.read_opponent();
            book.reads_opponents |= finder.read_opponents();
            if book.reads_opponents && players > 2 {
                return Err(Error::intractable(
                    "the strategy reads each opponent's score, and a playbook has only the highest",
                ));
            }
            if finder.read_opponent() && finder.read_rolls() {
                let what = "the goal, for exact answers about a strategy that reads `rolls` and `opponent`,";
                check_goal(&book.rules, what)?;
            }

            // A plan made without a look at the opponent's score serves against any.
            let served;
            (served, left) = left.split_at(if finder.read_opponent() {
                1
            } else {
                left.len()
            });
            served.iter().for_each(|&opponent| row[opponent] = plan);
            let after = &mut next.as_deref_mut().unwrap_or(&mut reachable)[score..];
            for (reached, _) in after
                .iter_mut()
                .zip(&finder.walk.stops)
                .filter(|(_, chance)| **chance > 0.0)
            {
                served.iter().for_each(|&opponent| reached[opponent] = true);
            }
        }
    }
    Ok(Some(layer))
}

/// The share of the work that lies below `score`. A turn has more situations the more it needs.
fn share_done(score: usize, goal: usize) -> f64 {
    let left = 1.0 - score as f64 / goal as f64;
    1.0 - left * left
}

/// Adds every score that some opponent could go on to.
fn add_opponents_turns(odds: &Odds, opponents: &mut [bool]) {
    opponents[0] |= odds.has_wipes();
    for opponent in 0..opponents.len() {
        if opponents[opponent] {
            odds.mark_gains(opponent, opponents);
        }
    }
}

/// The work of asking about these strategies grows with the fourth power of the goal.
fn check_goal(rules: &Rules, what: &'static str) -> Result<()> {
    in_range(
        Input::Goal,
        what,
        rules.goal(),
        1..=limits::EXACT_GOAL_WITH_BANKED,
    )
    .map(drop)
}
