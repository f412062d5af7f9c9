//! What version 2 adds to the header: house rules, and the scores to start from.

use serde::{Deserialize, Serialize};

use crate::session::Lineup;
use crate::{Result, RulesBuilder, Throw};

/// The keys as they are written, before any check.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct HouseRules {
    pub start: Option<Vec<u32>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bust: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    must_roll_doubles: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Vec<Row>>,
}

#[derive(Deserialize, Serialize)]
struct Row {
    weight: u64,
    result: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl HouseRules {
    pub fn of(lineup: &Lineup) -> Self {
        let rules = lineup.rules();
        let row = |throw: &Throw| Row {
            weight: throw.weight(),
            result: throw.outcome().to_string(),
            name: throw.name().map(str::to_owned),
        };
        Self {
            start: Some(lineup.start().to_vec()),
            bust: rules.bust().to_vec(),
            must_roll_doubles: rules.must_roll_doubles(),
            table: rules.table().map(|table| table.iter().map(row).collect()),
        }
    }

    /// Adds these house rules to `rules`.
    pub fn apply(&self, rules: RulesBuilder) -> Result<RulesBuilder> {
        let rules = rules
            .bust(&self.bust)
            .must_roll_doubles(self.must_roll_doubles);
        let throw = |row: &Row| {
            let name = row.name.as_deref().unwrap_or_default();
            Ok(Throw::new(row.weight, row.result.parse()?).named(name))
        };
        Ok(match &self.table {
            Some(rows) => rules.table(rows.iter().map(throw).collect::<Result<Vec<_>>>()?),
            None => rules,
        })
    }
}
