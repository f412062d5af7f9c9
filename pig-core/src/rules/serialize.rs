//! The stored forms of rules and rolls, which must not change.
//!
//! Every field is always written, since a format that is not self-describing needs them all.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Roll, Rules, Throw, Variant};
use crate::Result;

#[derive(Deserialize, Serialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesForm {
    variant: String,
    goal: u32,
    sides: u32,
    bust: Vec<u32>,
    must_roll_doubles: bool,
    table: Option<Vec<Row>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Row {
    weight: u64,
    result: String,
    name: Option<String>,
}

impl Row {
    fn of(throw: &Throw) -> Self {
        Self {
            weight: throw.weight(),
            result: throw.outcome().to_string(),
            name: throw.name().map(str::to_owned),
        }
    }

    fn throw(self) -> Result<Throw> {
        Ok(Throw::new(self.weight, self.result.parse()?).named(&self.name.unwrap_or_default()))
    }
}

impl RulesForm {
    fn build(self) -> Result<Rules> {
        let mut rules = Rules::builder()
            .variant(Variant::from_stored_name(&self.variant)?)
            .goal(self.goal)
            .sides(self.sides)
            .bust(&self.bust)
            .must_roll_doubles(self.must_roll_doubles);
        if let Some(rows) = self.table {
            rules = rules.table(
                rows.into_iter()
                    .map(Row::throw)
                    .collect::<Result<Vec<_>>>()?,
            );
        }
        rules.build()
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = RulesForm {
            variant: self.variant().to_string(),
            goal: self.goal(),
            sides: self.sides(),
            bust: self.bust().to_vec(),
            must_roll_doubles: self.must_roll_doubles(),
            table: self.table().map(|rows| rows.iter().map(Row::of).collect()),
        };
        form.serialize(serializer)
    }
}

/// Refuses what [`RulesBuilder::build`](crate::RulesBuilder::build) refuses.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = RulesForm::deserialize(deserializer)?;
        form.build().map_err(D::Error::custom)
    }
}

impl Serialize for Roll {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.faces().serialize(serializer)
    }
}

/// Refuses what [`Roll::new`] refuses.
impl<'de> Deserialize<'de> for Roll {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
