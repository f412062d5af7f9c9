//! The chance that each of three strategies wins.

use super::{mean_rounds, rotations};
use crate::exact::Coach;
use crate::plan::Cube;
use crate::policy::ThreePlayerTurns;
use crate::progress::report;
use crate::{Progress, Result, Rules, Strategy};

/// Each seat's chance of winning from `start`, where each goes first with the chance in `first`.
///
/// Games are followed forward, so that no strategy is asked about a turn that cannot arise.
pub(crate) fn race(
    players: [&dyn Strategy; 3],
    rules: &Rules,
    start: [u32; 3],
    first: [f64; 3],
    progress: &Progress,
) -> Result<[f64; 3]> {
    Coach::check(rules, 3)?;
    rules.check_start(&start, 3)?;
    let (goal, start) = (rules.goal() as usize, start.map(|score| score as usize));
    let [a, b, c] = players.map(|player| ThreePlayerTurns::new(player, rules));
    let mut games = Games {
        seats: [a?, b?, c?],
        arrivals: [(); 3].map(|()| Cube::filled(goal, 0.0)),
        wins: [0.0; 3],
    };
    for (seat, scores) in rotations(start).into_iter().enumerate() {
        games.arrivals[seat][scores] = first[seat];
    }
    for a in start[0]..goal {
        for b in start[1]..goal {
            report(progress, (a - start[0]) as f64 / (goal - start[0]) as f64)?;
            for c in start[2]..goal {
                games.leave([a, b, c])?;
            }
        }
    }
    let all: f64 = games.wins.iter().sum();
    Ok(games.wins.map(|wins| wins / all))
}

struct Games<'a> {
    seats: [ThreePlayerTurns<'a>; 3],
    /// For each seat, the chance that it is the first to move at some scores, its own first.
    arrivals: [Cube<f64>; 3],
    wins: [f64; 3],
}

impl Games<'_> {
    /// Passes on the games that reach `scores`, to higher scores or to a winner.
    fn leave(&mut self, scores: [usize; 3]) -> Result<()> {
        let turns = rotations(scores);
        let arrived = [0, 1, 2].map(|seat| self.arrivals[seat][turns[seat]]);
        if arrived == [0.0; 3] {
            return Ok(());
        }
        let [a, b, c] = &mut self.seats;
        let endings = [
            a.ending(turns[0])?,
            b.ending(turns[1])?,
            c.ending(turns[2])?,
        ];
        let rounds = mean_rounds(endings.map(|ending| (ending.change, ending.bust)))?;
        for (seat, next, last) in rotations([0, 1, 2]).map(Into::into) {
            let passed_to_last = arrived[last] + endings[next].bust * arrived[next];
            let played = (arrived[seat] + endings[last].bust * passed_to_last) * rounds;
            let held = self.arrivals[next].row_mut(turns[next]);
            for (total, chance) in (endings[seat].lowest..).zip(endings[seat].banks) {
                *held.get_mut(total).unwrap_or(&mut self.wins[seat]) += played * chance;
            }
        }
        Ok(())
    }
}
