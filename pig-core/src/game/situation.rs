//! What a player knows when it decides.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Rules;

/// Notes what a strategy reads of its situations, so that none has to declare it.
#[derive(Debug, Default)]
pub(crate) struct Probe {
    pub(crate) opponent: AtomicBool,
    pub(crate) opponents: AtomicBool,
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
    /// The opponents are the `opponents` of these from index `next` on, wrapping round. If it is
    /// empty, each has the score `opponent`.
    scores: &'a [u32],
    next: u32,
    opponents: u32,
    probe: Option<&'a Probe>,
}

impl<'a> Situation<'a> {
    /// The situation of a player with one opponent, who has not yet banked a turn, and got `turn`
    /// in one roll.
    #[inline]
    pub fn new(rules: &'a Rules, score: u32, opponent: u32, turn: u32) -> Self {
        Self {
            rules,
            score,
            opponent,
            turn,
            banked: 0,
            rolls: turn.min(1),
            scores: &[],
            next: 0,
            opponents: 1,
            probe: None,
        }
    }

    /// As [`new`](Self::new), for `seat` in a game whose seats have `scores`.
    #[inline]
    pub(crate) fn at_seat(rules: &'a Rules, scores: &'a [u32], seat: usize, turn: u32) -> Self {
        let opponent = match scores {
            [first, second] => *if seat == 0 { second } else { first },
            _ => {
                let others = scores.iter().enumerate().filter(|&(s, _)| s != seat);
                others.fold(0, |best, (_, &score)| best.max(score))
            }
        };
        Self {
            scores,
            next: seat as u32 + 1,
            opponents: scores.len() as u32 - 1,
            ..Self::new(rules, scores[seat], opponent, turn)
        }
    }

    /// This situation against opponents with `scores`, in playing order from the next player.
    #[inline]
    #[must_use]
    pub fn with_opponents(self, scores: &'a [u32]) -> Self {
        Self {
            opponent: scores.iter().copied().max().unwrap_or(0),
            scores,
            next: 0,
            opponents: scores.len() as u32,
            ..self
        }
    }

    /// This situation in a game of `players`, where all the opponents are level.
    pub(crate) fn with_players(self, players: usize) -> Self {
        Self {
            scores: &[],
            opponents: players as u32 - 1,
            ..self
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

    /// Each other player's score, in playing order from the next. There is none when alone.
    ///
    /// ```
    /// use pig_core::{Rules, Situation};
    ///
    /// let rules = Rules::default();
    /// let situation = Situation::new(&rules, 41, 0, 27).with_opponents(&[30, 49]);
    /// assert_eq!(Vec::from_iter(situation.opponents()), [30, 49]);
    /// assert_eq!(situation.opponent(), 49);
    /// ```
    #[inline]
    pub fn opponents(&self) -> impl ExactSizeIterator<Item = u32> + Clone + use<'a> {
        self.note(|probe| &probe.opponents);
        let (scores, highest) = (self.scores, self.opponent());
        (self.next as usize..(self.next + self.opponents) as usize).map(move |seat| {
            let wrapped = seat.checked_sub(scores.len()).unwrap_or(seat);
            scores.get(wrapped).copied().unwrap_or(highest)
        })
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
    pub(crate) fn needed(&self) -> u32 {
        self.goal().saturating_sub(self.score)
    }

    /// Whether a player who holds at `value`, or at the goal, rolls here.
    #[inline]
    pub(crate) fn is_below(&self, value: i64) -> bool {
        i64::from(self.turn) < value && self.turn < self.needed()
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
