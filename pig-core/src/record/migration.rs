//! The players of versions 1 and 2, some of whose names have another meaning today.

use crate::formula::migration::{is_too_new, migrate};
use crate::session::SeatSpec;
use crate::spec::Kind;
use crate::strategies::StrategicPlayer;
use crate::{Level, Result, Rules, StrategySpec, exact};

/// What the levels stood for, from `easy` up, under the classic rules.
const OLD_LEVELS: [&str; 5] = ["hold:8", "hold:20", "fastest", "keep-pace", "strategic"];

/// The seat that plays as `seat` did.
pub(super) fn read(seat: SeatSpec, rules: &Rules) -> Result<SeatSpec> {
    Ok(match seat.strategy() {
        Some(spec) if needs_version_3(spec) => {
            let strategy = strategy(spec, rules)?;
            match innermost(spec) {
                Kind::Level(_) => strategy.into(),
                _ => seat.migrated(strategy),
            }
        }
        _ => seat,
    })
}

/// Whether a reader of version 2 would take `seat` for another player, or refuse it.
pub(super) fn is_new(seat: &SeatSpec) -> bool {
    !seat.is_migrated && seat.strategy().is_some_and(needs_version_3)
}

/// How version 3 spells `seat`.
pub(super) fn spelling(seat: &SeatSpec) -> String {
    match seat.strategy() {
        Some(strategy) if seat.is_migrated => strategy.to_string(),
        _ => seat.to_string(),
    }
}

fn needs_version_3(spec: &StrategySpec) -> bool {
    match innermost(spec) {
        Kind::Formula(text) => is_too_new(text),
        kind => matches!(kind, Kind::Level(_)),
    }
}

fn innermost(spec: &StrategySpec) -> &Kind {
    match &spec.0 {
        Kind::Counter(target) => innermost(target),
        kind => kind,
    }
}

fn strategy(old: &StrategySpec, rules: &Rules) -> Result<StrategySpec> {
    Ok(StrategySpec(match &old.0 {
        Kind::Counter(target) => Kind::Counter(Box::new(strategy(target, rules)?)),
        Kind::Formula(text) => Kind::Formula(migrate(text)),
        Kind::Level(level) => old_level(*level, rules)?.0,
        kind => kind.clone(),
    }))
}

/// The first four were ranked by their results against best play, at a goal of at most 100.
fn old_level(level: Level, rules: &Rules) -> Result<StrategySpec> {
    let rules = rules.clone().with_goal(rules.goal().min(100))?;
    let best = StrategicPlayer::new();
    let strength = |name: &str| -> Result<u64> {
        let duel = exact::duel(&name.parse::<StrategySpec>()?.build()?, &best, &rules)?;
        // Rounded, so that equals keep their order.
        Ok((duel.win_rate() * 1e9).round() as u64)
    };
    let mut ranked = OLD_LEVELS;
    ranked[..4].sort_by_cached_key(|name| strength(name).ok());
    ranked[level as usize].parse()
}
