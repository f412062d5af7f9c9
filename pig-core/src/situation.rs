//! What a player knows when it decides.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Rules;

/// Notes what a strategy reads of its situations, so that none has to declare it.
#[derive(Debug, Default)]
pub(crate) struct Probe {
    pub(crate) opponent: AtomicBool,
    pub(crate) banked: AtomicBool,
    pub(crate) rolls: AtomicBool,
}

/// What a player knows when it must roll or hold.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    rules: &'a Rules,
    score: u32,
    opponent: u32,
    turn: u32,
    banked: u32,
    rolls: u32,
    probe: Option<&'a Probe>,
}

impl<'a> Situation<'a> {
    /// The situation of a player who has not yet banked a turn, and got `turn` in one roll.
    #[inline]
    pub fn new(rules: &'a Rules, score: u32, opponent: u32, turn: u32) -> Self {
        Self {
            rules,
            score,
            opponent,
            turn,
            banked: 0,
            rolls: turn.min(1),
            probe: None,
        }
    }

    /// This situation after `banked` held turns.
    #[inline]
    #[must_use]
    pub fn with_banked(self, banked: u32) -> Self {
        Self { banked, ..self }
    }

    /// This situation after `rolls` scoring rolls in the turn.
    #[inline]
    #[must_use]
    pub fn with_rolls(self, rolls: u32) -> Self {
        Self { rolls, ..self }
    }

    #[inline]
    pub(crate) fn with_turn(self, turn: u32) -> Self {
        Self { turn, ..self }
    }

    pub(crate) fn with_probe(self, probe: &'a Probe) -> Self {
        let probe = Some(probe);
        Self { probe, ..self }
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// The score that wins.
    #[inline]
    pub fn goal(&self) -> u32 {
        self.rules.goal()
    }

    /// The player's banked score.
    #[inline]
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The highest other score; 0 when alone.
    #[inline]
    pub fn opponent(&self) -> u32 {
        self.note(|probe| &probe.opponent);
        self.opponent
    }

    /// The turn total.
    #[inline]
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// How many turns the player has held since the game began or its score was last wiped.
    #[inline]
    pub fn banked(&self) -> u32 {
        self.note(|probe| &probe.banked);
        self.banked
    }

    /// The scoring rolls so far in this turn, so 1 at the first choice.
    #[inline]
    pub fn rolls(&self) -> u32 {
        self.note(|probe| &probe.rolls);
        self.rolls
    }

    #[inline]
    fn note(&self, flag: fn(&Probe) -> &AtomicBool) {
        if let Some(probe) = self.probe {
            flag(probe).store(true, Ordering::Relaxed);
        }
    }

    /// The score less the opponent's: negative when behind.
    #[inline]
    pub fn lead(&self) -> i64 {
        i64::from(self.score) - i64::from(self.opponent())
    }

    /// The turn total that reaches the goal.
    #[inline]
    pub fn needed(&self) -> u32 {
        self.goal().saturating_sub(self.score)
    }

    /// Whether a player who holds at `value`, or at the goal, rolls here.
    #[inline]
    pub(crate) fn is_below(&self, value: i64) -> bool {
        i64::from(self.turn) < value.min(self.needed().into())
    }
}

/// As in `score 41, opponent 49, turn 22`.
impl fmt::Display for Situation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, opponent, turn) = (self.score, self.opponent(), self.turn);
        write!(f, "score {score}, opponent {opponent}, turn {turn}")
    }
}

impl fmt::Debug for Situation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Situation")
            .field("rules", self.rules)
            .field("score", &self.score)
            .field("opponent", &self.opponent())
            .field("turn", &self.turn)
            .field("banked", &self.banked())
            .field("rolls", &self.rolls())
            .finish()
    }
}
