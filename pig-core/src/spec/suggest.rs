//! What someone may have meant by a name that there is not.

use super::parse::split;
use super::{StrategySpec, examples};
use crate::Level;
use crate::formula::{Formula, has_comparison};
use crate::text::{self, excerpt};

/// Why `typed` names no strategy, and the fix.
pub(super) fn refusal(typed: &str) -> String {
    let formula = typed.trim();
    let fix = match respelled(formula) {
        Some(meant) => format!("did you mean {:?}?", excerpt(&meant)),
        None if has_comparison(formula) && !formula.contains(':') => {
            return match Formula::new(formula) {
                Ok(_) => {
                    let meant = excerpt(&format!("when:{formula}"));
                    format!("a formula needs when: before it; did you mean {meant:?}?")
                }
                Err(error) => {
                    format!("a formula needs when: before it, and there is a fault in {error}")
                }
            };
        }
        None => hint(typed),
    };
    format!("no strategy is called {typed:?}; {fix}")
}

/// It offers a file or a program only to someone who wrote one, since not every caller can load them.
fn hint(typed: &str) -> String {
    let (name, values) = split(typed);
    match (nearest(&name, values.is_some()), values) {
        // The name alone could be another strategy: `hold` is `hold:20`.
        (Some(name), Some(values)) if builds(&format!("{name}:{values}")) => {
            format!(
                "did you mean {name:?}? Then write {name}:{}",
                excerpt(values)
            )
        }
        (Some(name), _) => format!("did you mean {name:?}?"),
        (None, _) => format!("choose from {}", Vec::from_iter(names(false)).join(", ")),
    }
}

/// `typed` with the colon that it lacks: `hold 25`, `hold=25`, `hold(25)` or `25`.
fn respelled(typed: &str) -> Option<String> {
    let (word, rest) = typed.split_at(typed.find(|c: char| !c.is_alphabetic())?);
    if rest.trim_start().starts_with(':') {
        return None;
    }
    let name = match word {
        "" => Some("hold"),
        word => nearest(&word.to_ascii_lowercase(), false),
    };
    let rest = rest.trim_start_matches([' ', '=', '-', '_']);
    let numbers = rest
        .split([' ', ',', '(', ')'])
        .filter(|part| !part.is_empty());
    let values = [Vec::from_iter(numbers).join(","), rest.to_owned()];
    let mut named = name
        .into_iter()
        .flat_map(|name| values.iter().map(move |values| format!("{name}:{values}")));
    named.find(|text| builds(text))
}

fn builds(text: &str) -> bool {
    let spec = StrategySpec::parse(text, |_| String::new());
    spec.is_ok_and(|spec| spec.build().is_ok())
}

fn names(with_loaded: bool) -> impl Iterator<Item = &'static str> {
    let loaded = if with_loaded { examples::LOADED } else { &[] };
    (examples::BUILT_IN.iter().chain(loaded))
        .map(|example| examples::kind(example))
        .chain(Level::ALL.iter().map(|level| level.name()))
}

fn nearest(name: &str, with_loaded: bool) -> Option<&'static str> {
    // An edit distance is only a fair guide for a word of about the right length.
    let word: String = name.chars().take(20).collect();
    let (nearest, edits) = text::nearest(&word, names(with_loaded).chain(["optimal"]))?;
    (edits <= word.len().div_ceil(2)).then_some(nearest)
}
