//! Finds the four levels below `perfect` for one game.
//!
//! The candidates scale the hold values of `fastest` down or, where holding early costs too little,
//! up. Each is measured, and the four that come nearest the targets are kept.
//!
//! A record names only the level, so any change to the result needs a new version of the record.

use super::hold_values::HoldValues;
use crate::exact::{self, Distribution, Solo};
use crate::plan::Games;
use crate::progress::{UNWATCHED, report};
use crate::strategies::{NashPlayer, StrategicPlayer};
use crate::{Error, Policy, Progress, Result, Rules};

/// The strength of each level, from `easy` up: its win rate against best play.
const TARGETS: [f64; 4] = [0.20, 0.32, 0.41, 0.47];

/// The least difference in strength between two levels. The first that the game allows is kept.
const GAPS: [f64; 5] = [0.025, 0.020_001, 0.01, 0.002, 1e-6];

/// The factors of the candidates are fractions of this.
const PARTS: u32 = 256;

/// The highest goal at which candidates meet best play itself. Past it that takes too long.
const DUEL_GOAL: u32 = 100;

/// The most mean turns of a game that is followed turn by turn.
const RACE_TURNS: f64 = 100.0;

/// The strategies from `easy` to `hard`.
pub(super) fn levels(
    best: &NashPlayer,
    rules: &Rules,
    players: usize,
    progress: &Progress,
) -> Result<[HoldValues; 4]> {
    let solving = |_| progress(0.0);
    let base = HoldValues::of(best.fastest().solved(rules, &solving)?, rules);
    let benchmark = Benchmark::new(best.strategic(), &base, rules, players, &solving)?;

    // The first steps are finer, for rules under which any change costs much.
    let parts = Vec::from_iter(
        [PARTS, PARTS - 1, PARTS - 2, PARTS - 4]
            .into_iter()
            .chain((8..PARTS).step_by(8).rev()),
    );
    let timid = parts.iter().map(|&part| base.scaled(part, PARTS));
    let bold = parts.iter().map(|&part| base.scaled(PARTS, part));
    let mut candidates: Vec<(f64, HoldValues)> = Vec::new();
    for (step, candidate) in timid.chain(bold).enumerate() {
        report(progress, step as f64 / (2 * parts.len()) as f64)?;
        if candidates.iter().all(|(_, other)| *other != candidate) {
            // One that has no measure almost never finishes.
            let strength = benchmark.strength(&candidate, rules).unwrap_or(0.0);
            // Rounded, so that the last bits cannot decide between equals.
            candidates.push(((strength * 1e9).round() / 1e9, candidate));
        }
        // The rest are weaker still, or bold. Once they are not needed, they are not measured.
        if candidates.last().is_some_and(|last| last.0 <= TARGETS[0])
            && let Some(levels) = choose(&candidates, GAPS[0])
        {
            return Ok(levels);
        }
    }
    let levels = GAPS.iter().find_map(|&gap| choose(&candidates, gap));
    Ok(levels.unwrap_or_else(|| {
        // The game is too small for five strengths.
        TARGETS.map(|target| {
            nearest(candidates.iter(), target)
                .map_or(&base, |it| &it.1)
                .clone()
        })
    }))
}

/// The candidates nearest the targets that are `gap` apart from each other and from best play.
fn choose(candidates: &[(f64, HoldValues)], gap: f64) -> Option<[HoldValues; 4]> {
    // The weakest that each level can be and still leave room for those below it.
    let mut floors = [0.0; 4];
    let mut floor = 0.0;
    for lowest in &mut floors {
        let strengths = candidates.iter().map(|it| it.0);
        *lowest = strengths.filter(|&it| it >= floor).min_by(f64::total_cmp)?;
        floor = *lowest + gap;
    }
    let (mut levels, mut above) = (Vec::new(), 0.5);
    for (target, floor) in TARGETS.into_iter().zip(floors).rev() {
        let fits = candidates
            .iter()
            .filter(|it| floor <= it.0 && it.0 + gap <= above);
        let (strength, level) = nearest(fits, target)?;
        levels.insert(0, level.clone());
        above = *strength;
    }
    levels.try_into().ok()
}

fn nearest<'a>(
    candidates: impl Iterator<Item = &'a (f64, HoldValues)>,
    target: f64,
) -> Option<&'a (f64, HoldValues)> {
    candidates.min_by(|a, b| (a.0 - target).abs().total_cmp(&(b.0 - target).abs()))
}

/// What a candidate is measured against. Its equal has a strength of 0.5.
enum Benchmark<'a> {
    /// Best play, in a game of two.
    Duel(&'a StrategicPlayer),
    /// A table of `fastest`, who finish on these turns.
    Race {
        rivals: Distribution,
        last_turn: u32,
        players: usize,
    },
    /// The mean turns of `fastest`: alone, or where games are too long to follow.
    Turns(Solo),
}

impl<'a> Benchmark<'a> {
    fn new(
        strategic: &'a StrategicPlayer,
        base: &HoldValues,
        rules: &Rules,
        players: usize,
        progress: &Progress,
    ) -> Result<Self> {
        if players == 2 && rules.goal() <= DUEL_GOAL {
            match strategic.solved(rules, progress) {
                Ok(_) => return Ok(Self::Duel(strategic)),
                Err(stopped @ Error::Cancelled) => return Err(stopped),
                Err(_) => {}
            }
        }
        let alone = alone(base, rules)?;
        if players == 1 || alone.mean_turns() > RACE_TURNS || exact::check_goal(rules).is_err() {
            return Ok(Self::Turns(alone));
        }
        // Few races last longer.
        let last_turn = 4 * alone.mean_turns() as u32 + 10;
        let rivals = finishing_turns(base, rules, last_turn)?;
        Ok(Self::Race {
            rivals,
            last_turn,
            players,
        })
    }

    fn strength(&self, candidate: &HoldValues, rules: &Rules) -> Result<f64> {
        Ok(match *self {
            Self::Duel(best) => exact::duel(candidate, best, rules)?.win_rate(),
            Self::Race {
                ref rivals,
                last_turn,
                players,
            } => {
                let own = finishing_turns(candidate, rules, last_turn)?;
                let wins = own.iter().map(|(turn, chance)| {
                    // Those seated before it have had this turn, and those after have not.
                    let [before, after] = [turn, turn - 1].map(|turn| 1.0 - rivals.at_most(turn));
                    let in_seat = |seat| -> f64 {
                        let unfinished = |rival| if rival < seat { before } else { after };
                        (0..players - 1).map(unfinished).product()
                    };
                    chance * (0..players).map(in_seat).sum::<f64>()
                });
                wins.sum::<f64>() / 2.0
            }
            Self::Turns(best) => {
                // The more turns must be banked, the less luck evens out a slower pace. The curve
                // is a rough fit to the win rates of the classic game.
                let banks = match rules.can_wipe() {
                    true => 1.0,
                    false => f64::from(rules.goal()) / best.mean_scoring_turn(),
                };
                let slower = alone(candidate, rules)?.mean_turns() / best.mean_turns() - 1.0;
                let lag = 0.6 * slower * banks.max(1.0).sqrt();
                0.5 / (1.0 + lag + lag * lag)
            }
        })
    }
}

/// Unlike [`exact::solo`], this takes any goal.
fn alone(strategy: &HoldValues, rules: &Rules) -> Result<Solo> {
    let games = Games {
        rules,
        starts: &[[0, 0]],
        players: 1,
    };
    exact::evaluate_solo(&strategy.book(games)?, 0)
}

fn finishing_turns(strategy: &HoldValues, rules: &Rules, last: u32) -> Result<Distribution> {
    let policy = Policy::for_solitaire(strategy, rules, 0, UNWATCHED)?;
    exact::finishing_turns(&policy, 0, last)
}
