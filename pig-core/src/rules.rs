//! The rules, and what a roll means under them.

use std::fmt;
use std::str::FromStr;

use crate::error::in_range;
use crate::{Error, Input, Result, Roll, limits};

/// A way of playing Pig.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// One die. A 1 ends the turn with nothing.
    #[default]
    Classic,
    /// Two dice. One 1 ends the turn with nothing, and two 1s also wipe the score.
    TwoDice,
    /// Two dice. Exactly one 1 ends the turn with nothing, and doubles score extra.
    BigPig,
    /// A coin, as faces 1 and 2. Face 1 ends the turn with nothing, and face 2 adds a point.
    Piglet,
}

/// What a roll does to the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It adds these points to the turn total.
    Gain(u32),
    /// It ends the turn with nothing.
    Bust,
    /// It ends the turn with nothing, and the score goes back to 0.
    Wipe,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Classic, Self::TwoDice, Self::BigPig, Self::Piglet];

    /// The name that `--rules` and records use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::TwoDice => "two-dice",
            Self::BigPig => "big-pig",
            Self::Piglet => "piglet",
        }
    }

    /// What a roll does, in plain English.
    pub fn description(self) -> &'static str {
        match self {
            Self::Classic => {
                "Roll one die. A 1 ends your turn with nothing; any other face adds to your turn \
                 total."
            }
            Self::TwoDice => {
                "Roll two dice. One 1 ends your turn with nothing, and two 1s also wipe your score; \
                 any other roll adds its sum to your turn total."
            }
            Self::BigPig => {
                "Roll two dice. Exactly one 1 ends your turn with nothing. Two 1s add 25 to your \
                 turn total, other doubles twice their sum, and the rest their sum."
            }
            Self::Piglet => {
                "Flip a coin with faces 1 and 2. A 1 ends your turn with nothing; a 2 adds one \
                 point to your turn total."
            }
        }
    }

    /// The one place that says what faces mean. They must suit the variant.
    #[inline]
    pub(crate) fn outcome(self, faces: &[u32]) -> Outcome {
        match (self, faces) {
            (Self::TwoDice, [1, 1]) => Outcome::Wipe,
            (Self::BigPig, [1, 1]) => Outcome::Gain(25),
            (_, [1] | [1, _] | [_, 1]) => Outcome::Bust,
            (Self::BigPig, [a, b]) if a == b => Outcome::Gain(2 * (a + b)),
            (Self::Piglet, _) => Outcome::Gain(1),
            _ => Outcome::Gain(faces.iter().sum()),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = Self::ALL.iter().copied();
        let mut found = all.clone().filter(|v| v.name().eq_ignore_ascii_case(name));
        found.next().ok_or_else(|| {
            let names = all.map(Self::name).collect::<Vec<_>>().join(", ");
            Error::invalid(
                Input::Rules,
                format!("no rules are called {name:?}; choose from {names}"),
            )
        })
    }
}

/// A variant, a goal and the sides of the dice. The default is one six-sided die to 100.
///
/// ```
/// use pig_core::{Outcome, Roll, Rules, Variant};
///
/// let rules = Rules::new(Variant::TwoDice).with_goal(50)?;
/// assert_eq!(rules.outcome(&Roll::new(&[6, 5])?)?, Outcome::Gain(11));
/// assert_eq!(rules.outcome(&Roll::new(&[1, 1])?)?, Outcome::Wipe);
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    goal: u32,
    sides: u32,
}

impl Rules {
    /// `variant` as it is usually played: six sides to 100, or a coin to 10.
    pub fn new(variant: Variant) -> Self {
        let (goal, sides) = match variant {
            Variant::Piglet => (10, 2),
            _ => (100, 6),
        };
        Self {
            variant,
            goal,
            sides,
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
    /// Unless `sides` is from 2 to [`limits::SIDES`], and 2 for Piglet.
    pub fn with_sides(self, sides: u32) -> Result<Self> {
        if self.variant == Variant::Piglet && sides != 2 {
            return Err(Error::invalid(
                Input::Sides,
                format!(
                    "piglet is played with a coin, so the number of sides must be 2, not {sides}"
                ),
            ));
        }
        let sides = in_range(
            Input::Sides,
            "the number of sides",
            sides,
            2..=limits::SIDES,
        )?;
        Ok(Self { sides, ..self })
    }

    /// The variant.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The score that wins.
    #[inline]
    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// The sides of each die.
    #[inline]
    pub fn sides(&self) -> u32 {
        self.sides
    }

    /// The number of dice in a roll.
    #[inline]
    pub fn dice(&self) -> u32 {
        match self.variant {
            Variant::Classic | Variant::Piglet => 1,
            Variant::TwoDice | Variant::BigPig => 2,
        }
    }

    /// What `roll` does.
    ///
    /// # Errors
    ///
    /// If these dice cannot show it.
    #[inline]
    pub fn outcome(&self, roll: &Roll) -> Result<Outcome> {
        let faces = roll.faces();
        let exists = |face: &u32| (1..=self.sides).contains(face);
        if faces.len() == self.dice() as usize && faces.iter().all(exists) {
            Ok(self.variant.outcome(faces))
        } else {
            Err(self.impossible(roll))
        }
    }

    #[cold]
    fn impossible(&self, roll: &Roll) -> Error {
        let dice = if self.dice() == 1 { "die" } else { "dice" };
        let reason = format!(
            "{roll} cannot be rolled with {} {dice} of {} sides",
            self.dice(),
            self.sides
        );
        let kind = crate::Illegal::ImpossibleRoll;
        Error::IllegalMove { kind, reason }
    }

    /// The outcomes of all the equally likely rolls, with the last die changing fastest.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let unused = 2 - self.dice() as usize;
        (0..self.sides.pow(self.dice())).map(move |index| {
            let faces = [index / self.sides + 1, index % self.sides + 1];
            self.variant.outcome(&faces[unused..])
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Variant::default())
    }
}

/// As in `classic to 100`, with the sides where they are not the usual ones.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.variant, self.goal)?;
        if self.sides != Self::new(self.variant).sides {
            write!(f, " with {} sides", self.sides)?;
        }
        Ok(())
    }
}
