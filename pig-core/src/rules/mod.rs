//! The rules, and what a roll means under them.

mod builder;
mod description;
mod outcome;
mod roll;
mod rolls;
#[cfg(feature = "serde")]
mod serialize;
mod throw;
mod totals;
mod variant;

use std::fmt;
use std::sync::Arc;

pub use self::builder::RulesBuilder;
pub use self::outcome::Outcome;
pub use self::roll::Roll;
use self::rolls::{Definition, Rolls};
pub use self::throw::Throw;
pub use self::variant::Variant;
use crate::error::in_range;
use crate::text::counted;
use crate::{Error, Input, Result, limits};

/// A goal, and what each roll does. The default is one six-sided die to 100. Clones are cheap.
///
/// ```
/// use pig_core::{Outcome, Roll, Rules, Variant};
///
/// let rules = Rules::new(Variant::TwoDice).with_goal(50)?;
/// assert_eq!(rules.outcome(&Roll::new(&[6, 5])?)?, Outcome::Gain(11));
/// assert_eq!(rules.outcome(&Roll::new(&[1, 1])?)?, Outcome::Wipe);
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules {
    goal: u32,
    rolls: Arc<Rolls>,
}

impl Rules {
    /// `variant` as it is usually played: six sides to 100, or a coin to 10.
    /// [`Variant::Custom`] gives the classic game written out as a table.
    pub fn new(variant: Variant) -> Self {
        let (sides, mut bust, mut table) = (variant.usual_sides(), vec![1], Vec::new());
        if variant == Variant::Custom {
            let row = |face| Throw::new(1, variant.outcome(&[face], &bust));
            (table, bust) = ((1..=sides).map(row).collect(), Vec::new());
        }
        Self::from_definition(Definition {
            variant,
            sides,
            bust,
            must_roll_doubles: false,
            table,
        })
    }

    /// Starts on house rules, or on a game of your own.
    ///
    /// ```
    /// use pig_core::{Outcome, Rules, Throw, Variant};
    ///
    /// let bad_six = Rules::builder().variant(Variant::TwoDice).bust(&[6]).goal(50).build()?;
    /// assert_eq!(bad_six.to_string(), "two-dice to 50, busting on 6");
    ///
    /// let spinner = Rules::builder()
    ///     .table([
    ///         Throw::new(1, Outcome::Bust).named("mud"),
    ///         Throw::new(2, Outcome::Gain(5)),
    ///         Throw::new(1, Outcome::Again(20)).named("stampede"),
    ///     ])
    ///     .build()?;
    /// assert_eq!(spinner.chances()[0], (Outcome::Bust, 0.25));
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    fn from_definition(definition: Definition) -> Self {
        Self {
            goal: definition.variant.usual_goal(),
            rolls: Arc::new(Rolls::new(definition)),
        }
    }

    /// These rules with another goal.
    ///
    /// # Errors
    ///
    /// Unless `goal` is from 1 to [`limits::GOAL`].
    pub fn with_goal(self, goal: u32) -> Result<Self> {
        let goal = in_range(Input::Goal, "the goal", goal, 1..=limits::GOAL)?;
        Ok(Self { goal, ..self })
    }

    /// These rules with other dice.
    ///
    /// # Errors
    ///
    /// Unless `sides` is from 2 to 100 and suits the game: Piglet needs 2, the bad
    /// faces must exist, and a table has no dice to change.
    pub fn with_sides(self, sides: u32) -> Result<Self> {
        let builder = match self.table() {
            Some(table) => Self::builder().table(table.to_vec()),
            None => Self::builder().variant(self.variant()).bust(self.bust()),
        };
        let builder = builder.must_roll_doubles(self.must_roll_doubles());
        builder.goal(self.goal).sides(sides).build()
    }

    /// The variant: [`Variant::Custom`] for a table.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.rolls.definition.variant
    }

    /// The score that wins.
    #[inline]
    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// The sides of each die, or the rows of a table.
    #[inline]
    pub fn sides(&self) -> u32 {
        self.rolls.definition.sides
    }

    /// The number of dice in a roll: 1 for a table.
    #[inline]
    pub fn dice(&self) -> u32 {
        self.variant().dice()
    }

    /// The bad faces, in ascending order. A table has none.
    pub fn bust(&self) -> &[u32] {
        &self.rolls.definition.bust
    }

    /// Whether a double that scores must be rolled on.
    pub fn must_roll_doubles(&self) -> bool {
        self.rolls.definition.must_roll_doubles
    }

    /// The outcome table, unless the game is played with dice.
    #[inline]
    pub fn table(&self) -> Option<&[Throw]> {
        Some(&self.rolls.definition.table[..]).filter(|table| !table.is_empty())
    }

    /// Whether the dice have bad faces other than the 1 alone.
    pub fn has_other_bad_faces(&self) -> bool {
        !matches!(self.bust(), [] | [1])
    }

    /// Each roll that can occur, once, with its probability: the chance outcomes of a search.
    ///
    /// `6+5` and `5+6` are two rolls, and a table's row of weight 0 is none. It allocates nothing.
    ///
    /// ```
    /// use pig_core::{GameState, Rules};
    ///
    /// let state = GameState::new(Rules::default(), 2)?;
    /// let mut mean = 0.0;
    /// for (roll, probability) in state.rules().possible_rolls() {
    ///     let mut next = state.clone();
    ///     next.roll(roll)?;
    ///     mean += probability * f64::from(next.turn_total());
    /// }
    /// assert!((mean - 20.0 / 6.0).abs() < 1e-12);
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    #[inline]
    pub fn possible_rolls(&self) -> impl ExactSizeIterator<Item = (Roll, f64)> + Clone {
        self.rolls.possible.iter().cloned()
    }

    /// Each outcome that a roll can have, once, with its chance.
    pub fn chances(&self) -> &[(Outcome, f64)] {
        &self.rolls.chances
    }

    /// Whether a roll can send a score back to 0.
    pub fn can_wipe(&self) -> bool {
        self.chances()
            .iter()
            .any(|&(outcome, _)| outcome == Outcome::Wipe)
    }

    /// Whether a roll can have to be rolled on.
    pub(crate) fn can_force_roll(&self) -> bool {
        self.chances()
            .iter()
            .any(|(outcome, _)| matches!(outcome, Outcome::Again(_)))
    }

    /// What `roll` does.
    ///
    /// # Errors
    ///
    /// If these dice cannot show it.
    #[inline]
    pub fn outcome(&self, roll: &Roll) -> Result<Outcome> {
        let outcome = self
            .index(roll)
            .and_then(|index| self.rolls.outcomes[index]);
        outcome.ok_or_else(|| self.impossible(roll))
    }

    /// Checks that `scores` can start a game of `players`.
    ///
    /// # Errors
    ///
    /// Unless there is one score for each player, and each is below the goal.
    pub fn check_start(&self, scores: &[u32], players: usize) -> Result<()> {
        if scores.len() != players {
            let problem = format!(
                "the start has {} for {}; give one for each",
                counted(scores.len() as u64, "score"),
                counted(players as u64, "player")
            );
            return Err(Error::invalid(Input::Start, problem));
        }
        let what = "to be below the goal, a starting score";
        let check = |&score| in_range(Input::Start, what, score, 0..=self.goal - 1).map(drop);
        scores.iter().try_for_each(check)
    }

    #[inline]
    fn index(&self, roll: &Roll) -> Option<usize> {
        let (faces, sides) = (roll.faces(), self.sides());
        let exists = |face: &u32| (1..=sides).contains(face);
        (faces.len() == self.dice() as usize && faces.iter().all(exists))
            .then(|| faces.iter().fold(0, |index, face| index * sides + face - 1) as usize)
    }

    #[cold]
    fn impossible(&self, roll: &Roll) -> Error {
        let (dice, sides) = (self.dice(), self.sides());
        let reason = match self.table() {
            Some(_) if self.index(roll).is_some() => {
                format!("row {roll} has a weight of 0, so it cannot fall")
            }
            Some(_) => {
                format!("{roll} cannot be rolled, since a roll is a row's number from 1 to {sides}")
            }
            None if dice == 1 => format!("{roll} cannot be rolled with 1 die of {sides} sides"),
            None => format!("{roll} cannot be rolled with {dice} dice of {sides} sides"),
        };
        Error::illegal_move(reason)
    }

    /// The outcome of each roll, with the last die changing fastest; `None` if it never falls.
    pub(crate) fn outcomes(&self) -> &[Option<Outcome>] {
        &self.rolls.outcomes
    }

    /// The sum of the rolls' weights, in lowest terms.
    #[inline]
    pub(crate) fn parts(&self) -> u64 {
        self.rolls.ends.last().copied().unwrap_or(1)
    }

    /// The index of the roll that has `part`, when each takes as many parts as its weight in turn.
    #[inline]
    pub(crate) fn index_at(&self, part: u64) -> usize {
        self.rolls.ends.partition_point(|&end| end <= part)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Variant::default())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("variant", &self.variant())
            .field("goal", &self.goal)
            .field("sides", &self.sides())
            .field("bust", &self.bust())
            .field("must_roll_doubles", &self.must_roll_doubles())
            .field("table", &self.table())
            .finish()
    }
}
