//! Tabulating: from a strategy to its playbook.

#[cfg(feature = "import")]
mod checked;
mod finder;
mod tabulate;
mod three_players;

use std::fmt;
use std::sync::Arc;

#[cfg(feature = "import")]
pub(crate) use self::checked::checked;
pub(crate) use self::finder::PlanFinder;
pub(crate) use self::tabulate::tabulate;
pub(crate) use self::three_players::ThreePlayerTurns;
use crate::error::in_range;
use crate::plan::{Choices, Games, Playbook};
use crate::player::{Private, require_deterministic};
use crate::progress::UNWATCHED;
use crate::{Error, Input, Progress, Result, Rules, Situation, Strategy, limits};

/// A strategy written out as a table for one set of rules. Clones share the table.
///
/// Simulation and exact answers tabulate a strategy each time they are given one. A policy is a
/// [`Strategy`] too, so tabulate once and pass that when you need many answers.
///
/// It covers what the strategy's own choices can lead to, from 0 to 0 against any one opponent.
/// In a game of any other size it
/// plays as it would against the leader alone, even if the strategy reads
/// [`opponents`](Situation::opponents).
///
/// ```
/// use pig_core::strategies::{SimpleHoldPlayer, from_fn};
/// use pig_core::{Policy, Rules, exact};
///
/// let rules = Rules::default();
/// let mine = Policy::new(&from_fn(|s| i64::from(s.turn()) < 22 - s.lead() / 8), &rules)?;
/// for hold in 15..=20 {
///     assert!(exact::duel(&mine, &SimpleHoldPlayer::new(hold)?, &rules)?.win_rate() > 0.5);
/// }
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Policy {
    book: Arc<Playbook>,
    label: Option<String>,
}

impl Policy {
    /// Tabulates `strategy` for `rules`.
    ///
    /// # Errors
    ///
    /// If the strategy fails in a situation that it can reach, or the goal is past the limit
    /// for exact answers.
    pub fn new(strategy: &dyn Strategy, rules: &Rules) -> Result<Self> {
        Self::for_games(strategy, Games::duels(rules, &[[0, 0]]), UNWATCHED)
    }

    /// `progress` hears of the strategy's preparation, and then, from 0 again, of its tabulation.
    pub(crate) fn for_games(
        strategy: &dyn Strategy,
        games: Games,
        progress: &Progress,
    ) -> Result<Self> {
        let Games {
            rules,
            starts,
            players,
        } = games;
        let what = "the goal, for exact answers,";
        in_range(Input::Goal, what, rules.goal(), 1..=limits::EXACT_GOAL)?;
        starts
            .iter()
            .try_for_each(|start| rules.check_start(start, 2))?;
        strategy.prepare_for(rules, players, progress)?;
        let book = match strategy.playbook(games, Private) {
            Some(book) => book?,
            None => Arc::new(tabulate(strategy, games, progress)?),
        };
        let label = strategy.label();
        Ok(Self { book, label })
    }

    /// Tabulates both sides of games from `starts`, or one strategy once if it has both seats.
    pub(crate) fn for_duel(
        [a, b]: [&dyn Strategy; 2],
        rules: &Rules,
        starts: &[[u32; 2]],
        progress: &Progress,
    ) -> Result<[Self; 2]> {
        let tabulate = |strategy, starts: &[_], [from, share]: [f64; 2]| {
            let part = |done: f64| progress(from + done * share);
            Self::for_games(strategy, Games::duels(rules, starts), &part)
        };
        let swapped: Vec<_> = starts.iter().map(|&[own, other]| [other, own]).collect();
        if is_same(a, b) {
            let policy = tabulate(a, &[starts, &swapped].concat(), [0.0, 1.0])?;
            return Ok([policy.clone(), policy]);
        }
        Ok([
            tabulate(a, starts, [0.0, 0.5])?,
            tabulate(b, &swapped, [0.5, 0.5])?,
        ])
    }

    /// Tabulates `strategy` for games alone that begin at `score`.
    pub(crate) fn for_solitaire(
        strategy: &dyn Strategy,
        rules: &Rules,
        score: u32,
        progress: &Progress,
    ) -> Result<Self> {
        let games = Games {
            rules,
            starts: &[[score, 0]],
            players: 1,
        };
        Self::for_games(strategy, games, progress)
    }

    pub(crate) fn from_book(book: Arc<Playbook>) -> Self {
        Self { book, label: None }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.book.rules
    }

    /// Whether its choices depend on [`banked`](Situation::banked) or [`rolls`](Situation::rolls),
    /// so that the two scores and the turn total are not enough to list them.
    pub fn depends_on_history(&self) -> bool {
        self.book.layers.len() > 1 || self.book.plans.choices().iter().any(Choices::counts_rolls)
    }

    fn check_rules(&self, rules: &Rules) -> Result<()> {
        if rules == self.rules() {
            return Ok(());
        }
        Err(Error::invalid(
            Input::Rules,
            format!(
                "the policy is for {}, not {rules}; tabulate the strategy again",
                self.rules()
            ),
        ))
    }

    pub(crate) fn book(&self) -> &Playbook {
        &self.book
    }
}

/// Whether these are one and the same strategy. Its address alone would not show it, since a
/// strategy may be the first field of another, or have no size.
pub(crate) fn is_same(a: &dyn Strategy, b: &dyn Strategy) -> bool {
    a.addresses(Private) == b.addresses(Private)
}

/// The own score of `seat` with each other one, since any of them may become the highest.
pub(crate) fn seat_starts(scores: &[u32], seat: usize) -> Vec<[u32; 2]> {
    let own = scores.get(seat).copied().unwrap_or(0);
    let others = scores
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != seat);
    let starts: Vec<_> = others.map(|(_, &score)| [own, score]).collect();
    if starts.is_empty() {
        vec![[own, 0]]
    } else {
        starts
    }
}

impl Strategy for Policy {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        require_deterministic(self.chance_of_rolling(situation)?, situation)
    }

    fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
        self.check_rules(situation.rules())?;
        if situation.turn() >= situation.needed() {
            return Ok(0.0);
        }
        // `banked` and `rolls` are read only if they matter, to keep a wrapper quick to tabulate.
        let banked = match self.book.layers.len() {
            1 => 0,
            _ => situation.banked() as usize,
        };
        let (score, opponent) = (situation.score() as usize, situation.opponent() as usize);
        let plans = &self.book.plans;
        let chance = self.book.plan(banked, score, opponent).and_then(|plan| {
            let counts_rolls = plans.choices()[plan as usize].counts_rolls();
            let rolls = if counts_rolls { situation.rolls() } else { 0 };
            plans.chance(plan, situation.turn() as usize, rolls)
        });
        chance.ok_or_else(|| {
            Error::player(format!(
                "the policy does not cover {situation}, which its own play never leads to"
            ))
        })
    }

    fn prepare_for(&self, rules: &Rules, _: usize, _: &Progress) -> Result<()> {
        self.check_rules(rules)
    }

    fn label(&self) -> Option<String> {
        self.label.clone()
    }

    fn playbook(&self, Games { starts, .. }: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        Some(
            match starts.iter().find(|&&start| !self.book.covers(start)) {
                None => Ok(Arc::clone(&self.book)),
                Some([own, opponent]) => Err(Error::invalid(
                    Input::Start,
                    format!(
                        "the policy does not cover a start of {own} against {opponent}; use the strategy itself"
                    ),
                )),
            },
        )
    }
}

impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy")
            .field("label", &self.label)
            .field("rules", self.rules())
            .finish_non_exhaustive()
    }
}
