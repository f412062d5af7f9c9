//! Why the coach advises what it does, in a sentence.

use std::cmp::Ordering;

use super::Coach;
use super::grade::late_from;
use crate::text::counted;
use crate::{Outcome, Result, Rules};

/// What a roll leads to, together with any rolls that it forces.
#[derive(Clone, Copy, Default)]
struct Stakes {
    /// The chance of losing the turn total, by a bust or a wipe.
    risk: f64,
    /// The chance of losing the score too.
    wipe: f64,
    /// The mean points added, where a lost turn adds none.
    gain: f64,
}

impl Stakes {
    fn new(rules: &Rules, to_go: u32) -> Self {
        // Indexed by the points still to go, since a roll that wins forces no other.
        let mut known = vec![Self::default()];
        for to_go in 1..=to_go {
            let mut stakes = Self::default();
            for &(outcome, chance) in rules.chances() {
                let (risk, wipe, gain) = match outcome {
                    Outcome::Bust => (1.0, 0.0, 0.0),
                    Outcome::Wipe => (1.0, 1.0, 0.0),
                    Outcome::Gain(points) => (0.0, 0.0, points.into()),
                    Outcome::Again(points) => {
                        let next = known[to_go.saturating_sub(points) as usize];
                        let kept = f64::from(points) * (1.0 - next.risk);
                        (next.risk, next.wipe, kept + next.gain)
                    }
                };
                stakes.risk += chance * risk;
                stakes.wipe += chance * wipe;
                stakes.gain += chance * gain;
            }
            known.push(stakes);
        }
        known[to_go as usize]
    }
}

impl Coach {
    /// The reason for [`advise`](Self::advise)'s answer, in a sentence: what a roll risks, what it
    /// adds, and what outweighs that when the points alone would mislead.
    ///
    /// ```
    /// use pig_core::Rules;
    /// use pig_core::exact::Coach;
    ///
    /// assert_eq!(
    ///     Coach::new(&Rules::default(), 2)?.reason(10, &[90], 30)?,
    ///     "A roll loses the turn's 30 points 1 time in 6: on average it costs 5.0 and adds 3.3, \
    ///      but the opponent needs only 10 more to win, so rolling is better."
    /// );
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`advise`](Self::advise).
    pub fn reason(&self, score: u32, opponents: &[u32], turn: u32) -> Result<String> {
        let advice = self.advise(score, opponents, turn)?;
        let is_rolling = advice.is_rolling();
        let Stakes { risk, wipe, gain } =
            Stakes::new(self.rules(), self.rules().goal() - score - turn);
        let loss = risk * f64::from(turn) + wipe * f64::from(score);

        let subject = match self.rules().can_force_roll() {
            true => "A roll, with any that it forces,",
            false => "A roll",
        };
        let at_stake = format!("the turn's {}", counted(turn.into(), "point"));
        let mut danger = match risk {
            0.0 => format!("cannot lose {at_stake}"),
            _ => format!("loses {at_stake} {}", frequency(risk)),
        };
        if wipe > 0.0 && score > 0 {
            danger += &format!(", and the {score} banked too {}", frequency(wipe));
        }
        let (order, [loss, gain]) = compare(loss, gain);
        let points_decide = order.is_ne() && order.is_lt() == is_rolling;
        let conclusion = if advice.cost(!is_rolling) == 0.0 {
            "but here the two choices are equally good".to_owned()
        } else {
            let choice = if is_rolling { "rolling" } else { "holding" };
            let but = match points_decide {
                true => String::new(),
                false => format!("but {}, ", self.cause(score, opponents, turn, is_rolling)?),
            };
            format!("{but}so {choice} is better")
        };
        Ok(format!(
            "{subject} {danger}: on average it costs {loss} and adds {gain}, {conclusion}."
        ))
    }

    /// What outweighs the points. An opponent is named only if the advice would change with its
    /// score.
    fn cause(&self, score: u32, opponents: &[u32], turn: u32, is_rolling: bool) -> Result<String> {
        let (goal, held) = (self.rules().goal(), score + turn);
        if let Some(&leader) = opponents.iter().max() {
            let supposed = vec![if is_rolling { 0 } else { held }; opponents.len()];
            let decides = self.advise(score, &supposed, turn)?.is_rolling() != is_rolling;
            let needs = goal - leader;
            let who = match opponents.len() {
                1 => "the opponent",
                _ => "the leading opponent",
            };
            if decides && is_rolling && leader >= late_from(goal) {
                return Ok(format!("{who} needs only {needs} more to win"));
            }
            if decides && is_rolling && leader > score {
                let lead = leader - score;
                return Ok(format!("{who} is {lead} ahead and needs {needs} more"));
            }
            if decides && !is_rolling && held > leader {
                let lead = held - leader;
                return Ok(format!(
                    "holding secures a lead of {lead} while {who} still needs {needs}"
                ));
            }
        }
        let to_go = goal - held;
        Ok(match is_rolling {
            true => format!("with {to_go} still to go, more points now may save a whole turn"),
            false => format!("with {to_go} to go, more points now would seldom save a turn"),
        })
    }
}

/// A chance above 0, as `1 time in 6` or `31% of the time`.
fn frequency(chance: f64) -> String {
    let tries = chance.recip();
    match chance {
        0.99.. => "almost every time".to_owned(),
        _ if (tries - tries.round()).abs() < 1e-9 => format!("1 time in {tries:.0}"),
        ..0.05 => format!("about 1 time in {tries:.0}"),
        _ => format!("{:.0}% of the time", 100.0 * chance),
    }
}

/// Orders two figures as a reader would, and writes them with enough decimals to show it.
fn compare(a: f64, b: f64) -> (Ordering, [String; 2]) {
    let written = |decimals| [a, b].map(|figure| format!("{figure:.decimals$}"));
    let apart = (1..=6).map(written).find(|[a, b]| a != b);
    match apart.filter(|_| (a - b).abs() > 1e-9) {
        Some(figures) => (a.total_cmp(&b), figures),
        None => (Ordering::Equal, [a, a].map(|same| format!("{same:.1}"))),
    }
}
