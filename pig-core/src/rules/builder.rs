//! Putting rules together, and refusing those that cannot be played.

use super::rolls::Definition;
use super::{Rules, Throw, Variant};
use crate::error::in_range;
use crate::text::grouped;
use crate::{Error, Input, Result, limits};

/// Collects a variant and its house rules, or a table, in any order. See [`Rules::builder`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RulesBuilder {
    variant: Option<Variant>,
    table: Option<Vec<Throw>>,
    goal: Option<u32>,
    sides: Option<u32>,
    bust: Vec<u32>,
    must_roll_doubles: bool,
}

impl RulesBuilder {
    /// Plays `variant`, instead of [`Variant::Classic`].
    pub fn variant(self, variant: Variant) -> Self {
        let variant = Some(variant);
        Self { variant, ..self }
    }

    /// Plays by an outcome table, instead of with dice. A roll is its row's number, from 1.
    pub fn table(self, rows: impl IntoIterator<Item = Throw>) -> Self {
        let table = Some(rows.into_iter().collect());
        Self { table, ..self }
    }

    /// Sets the score that wins. `None` is the usual one.
    pub fn goal(self, goal: impl Into<Option<u32>>) -> Self {
        let goal = goal.into();
        Self { goal, ..self }
    }

    /// Sets the sides of each die. `None` is the usual number.
    pub fn sides(self, sides: impl Into<Option<u32>>) -> Self {
        let sides = sides.into();
        Self { sides, ..self }
    }

    /// Makes `faces` the bad ones instead of 1, in [`Variant::Classic`] and [`Variant::TwoDice`].
    /// With two dice, one bad face busts and two wipe. An empty list leaves the 1.
    pub fn bust(self, faces: &[u32]) -> Self {
        let mut bust = faces.to_vec();
        bust.sort_unstable();
        bust.dedup();
        Self { bust, ..self }
    }

    /// Sets whether, with two dice, a double that scores must be rolled on unless it wins.
    pub fn must_roll_doubles(self, must_roll_doubles: bool) -> Self {
        Self {
            must_roll_doubles,
            ..self
        }
    }

    /// The rules.
    ///
    /// # Errors
    ///
    /// If nothing could score, a number is past the [`limits`], or a house rule does not suit the
    /// game. [`Error::input`] says which part is wrong.
    pub fn build(mut self) -> Result<Rules> {
        let goal = self.goal;
        let definition = match self.table.take() {
            Some(table) => self.with_table(table)?,
            None => self.with_dice()?,
        };
        let goal = goal.unwrap_or(definition.variant.usual_goal());
        Rules::from_definition(definition).with_goal(goal)
    }

    fn with_dice(self) -> Result<Definition> {
        let variant = self.variant.unwrap_or_default();
        let sides = self.sides.unwrap_or(variant.usual_sides());
        if variant == Variant::Custom {
            return refuse(Input::Rules, "custom rules need a table of outcomes");
        }
        if variant == Variant::Piglet && sides != 2 {
            let problem = format!(
                "piglet is played with a coin, so the number of sides must be 2, not {sides}"
            );
            return refuse(Input::Sides, problem);
        }
        in_range(
            Input::Sides,
            "the number of sides",
            sides,
            2..=limits::SIDES,
        )?;
        if self.must_roll_doubles && variant.dice() == 1 {
            let problem = format!(
                "{variant} has no doubles to roll on; choose two-dice or big-pig for that rule"
            );
            return refuse(Input::Rules, problem);
        }

        let bust = if self.bust.is_empty() {
            vec![1]
        } else {
            self.bust
        };
        if bust != [1] && !matches!(variant, Variant::Classic | Variant::TwoDice) {
            let problem = format!(
                "the bad faces can be chosen in classic and two-dice, not in {variant}; \
                 write other games as an outcome table"
            );
            return refuse(Input::Bust, problem);
        }
        for &face in &bust {
            in_range(Input::Bust, "a bad face", face, 1..=sides)?;
        }
        if bust.len() == sides as usize {
            let problem =
                format!("all {sides} faces are bad, so nothing scores; leave at least one out");
            return refuse(Input::Bust, problem);
        }
        Ok(Definition {
            variant,
            sides,
            bust,
            must_roll_doubles: self.must_roll_doubles,
            table: Vec::new(),
        })
    }

    fn with_table(self, table: Vec<Throw>) -> Result<Definition> {
        check_table(&table)?;
        let rows = table.len() as u32;
        if let Some(variant) = self.variant.filter(|&variant| variant != Variant::Custom) {
            return refuse(
                Input::Rules,
                format!("choose {variant} or an outcome table, not both"),
            );
        }
        if let Some(sides) = self.sides.filter(|&sides| sides != rows) {
            let problem = format!(
                "an outcome table has no dice to give {sides} sides; change its rows instead"
            );
            return refuse(Input::Sides, problem);
        }
        if !self.bust.is_empty() {
            let problem = "an outcome table has no faces to make bad; give a row the result bust";
            return refuse(Input::Bust, problem);
        }
        if self.must_roll_doubles {
            let problem = "an outcome table has no doubles; give a row a result such as 8 again";
            return refuse(Input::Rules, problem);
        }
        Ok(Definition {
            variant: Variant::Custom,
            sides: rows,
            bust: Vec::new(),
            must_roll_doubles: false,
            table,
        })
    }
}

fn check_table(table: &[Throw]) -> Result<()> {
    let what = "the number of rows in an outcome table";
    in_range(Input::Rules, what, table.len(), 1..=limits::THROWS)?;
    for (number, row) in (1..).zip(table) {
        if let Some(fault) = row.outcome().fault() {
            return refuse(Input::Rules, format!("in row {number}, {fault}"));
        }
    }
    let parts: u128 = table.iter().map(|row| u128::from(row.weight())).sum();
    if parts > limits::PARTS.into() {
        let most = grouped(limits::PARTS);
        return refuse(
            Input::Rules,
            format!("the weights add up to more than {most}; scale them down"),
        );
    }
    let scores = |row: &Throw| row.weight() > 0 && row.outcome().points().is_some();
    if !table.iter().any(scores) {
        let problem = "nothing scores, so no game could end; give some points a weight above 0";
        return refuse(Input::Rules, problem);
    }
    Ok(())
}

fn refuse<T>(input: Input, problem: impl Into<String>) -> Result<T> {
    Err(Error::invalid(input, problem))
}
