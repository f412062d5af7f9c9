//! The name of a variant or of a rules file.

use std::path::PathBuf;
use std::str::FromStr;

use crate::{Error, Input, Result, Variant};

/// A variant or a rules file, by name. Reading it does no I/O;
/// [`Loader::rules`](crate::external::Loader::rules) opens the file.
///
/// ```
/// use pig_core::Variant;
/// use pig_core::external::RulesSpec;
///
/// assert_eq!("two-dice".parse::<RulesSpec>()?, RulesSpec::Variant(Variant::TwoDice));
/// assert_eq!("pigs.csv".parse::<RulesSpec>()?, RulesSpec::File("pigs.csv".into()));
/// assert!("two-dise".parse::<RulesSpec>().is_err());
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesSpec {
    /// A variant, by its name.
    Variant(Variant),
    /// A rules file, which is any name with a dot or a slash in it.
    File(PathBuf),
}

impl FromStr for RulesSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.contains(['.', '/', '\\']) {
            return Ok(Self::File(text.into()));
        }
        text.parse().map(Self::Variant).map_err(|error| {
            let problem = format!("{error}, or name a file such as ./rules.csv");
            Error::invalid(Input::Rules, problem)
        })
    }
}
