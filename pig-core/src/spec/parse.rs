//! Reading a strategy's name.

use std::fmt;

use super::{Kind, StrategySpec, examples};
use crate::strategies::{RandomPlayer, RollCountPlayer, SimpleHoldPlayer, WatchOpponentPlayer};
use crate::{Error, Input, Level, Result, text};

impl StrategySpec {
    /// Reads `text`. `unknown` words the error for a name that there is not.
    pub(super) fn parse(text: &str, unknown: fn(&str) -> String) -> Result<Self> {
        let (name, values) = split(text);
        let wrong = |cause: &dyn fmt::Display| {
            let example = examples::of_kind(&name).unwrap_or(&name);
            Error::invalid(
                Input::Strategy,
                format!("in {text:?}, {cause}; for example: {example}"),
            )
        };
        Ok(Self(match (name.as_str(), values) {
            ("hold", None) => Kind::Hold(SimpleHoldPlayer::default()),
            ("watch", None) => Kind::Watch(WatchOpponentPlayer::default()),
            ("random", None) => Kind::Random(RandomPlayer::default()),
            ("four-turns", None) => Kind::FourTurns,
            ("keep-pace", None) => Kind::KeepPace,
            ("fastest", None) => Kind::Fastest,
            ("strategic" | "optimal", None) => Kind::Strategic,
            ("nash", None) => Kind::Nash,
            (
                "four-turns" | "keep-pace" | "fastest" | "strategic" | "optimal" | "nash",
                Some(_),
            ) => {
                return Err(wrong(&format_args!("{name} takes no values")));
            }
            ("hold", Some(values)) => {
                let player = numbers(values).and_then(|[value]| SimpleHoldPlayer::new(value));
                Kind::Hold(player.map_err(|cause| wrong(&cause))?)
            }
            ("rolls", Some(values)) => {
                let player = numbers(values).and_then(|[rolls]| RollCountPlayer::new(rolls));
                Kind::Rolls(player.map_err(|cause| wrong(&cause))?)
            }
            ("random", Some(chance)) => {
                let player = RandomPlayer::new(chance.parse().unwrap_or(f64::NAN));
                Kind::Random(player.map_err(|cause| wrong(&cause))?)
            }
            ("watch", Some(values)) => {
                let player =
                    numbers(values).and_then(|[c, b, d]| WatchOpponentPlayer::new(c, b, d));
                Kind::Watch(player.map_err(|cause| wrong(&cause))?)
            }
            (
                "rolls" | "counter" | "when" | "table" | "exec" | "java" | "python" | "live",
                None | Some(""),
            ) => {
                return Err(wrong(&format_args!("something must follow \"{name}:\"")));
            }
            ("counter", Some(target)) if split(target).0 == "counter" => {
                return Err(wrong(&"a counter cannot be countered"));
            }
            ("counter", Some(target)) => Kind::Counter(Box::new(Self::parse(target, unknown)?)),
            ("when", Some(formula)) => Kind::Formula(formula.to_owned()),
            ("table", Some(file)) => Kind::Table(file.into()),
            ("exec", Some(command)) => Kind::Program(command.to_owned()),
            ("java", Some(entry)) => Kind::Java(entry.to_owned()),
            ("python", Some(entry)) => Kind::Python(entry.to_owned()),
            ("live", Some(command)) => Kind::Live(command.to_owned()),
            _ => match (Level::named(&name), values) {
                (Some(level), None) => Kind::Level(level),
                (Some(_), Some(_)) => return Err(wrong(&format_args!("{name} takes no values"))),
                (None, _) => return Err(Error::invalid(Input::Strategy, unknown(text))),
            },
        }))
    }
}

/// The name in lower case, and whatever follows its colon.
pub(super) fn split(text: &str) -> (String, Option<&str>) {
    let (name, values) = match text.split_once(':') {
        Some((name, values)) => (name, Some(values.trim())),
        None => (text, None),
    };
    (name.trim().to_ascii_lowercase(), values)
}

fn numbers<const N: usize>(values: &str) -> Result<[u32; N]> {
    let number = |value: &str| {
        value.trim().parse().map_err(|_| {
            let most = text::grouped(u32::MAX.into());
            Error::invalid(
                Input::Strategy,
                format!("{value:?} is not a whole number from 0 to {most}"),
            )
        })
    };
    let numbers: Vec<u32> = values.split(',').map(number).collect::<Result<_>>()?;
    let given = numbers.len();
    let miscounted = |_| {
        Error::invalid(
            Input::Strategy,
            format!("the number of values must be {N}, not {given}"),
        )
    };
    numbers.try_into().map_err(miscounted)
}
