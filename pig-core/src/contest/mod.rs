//! Other people's programs: processes, protocols, adapters, and a folder of submissions.

mod entry;
mod folder;
mod host;
mod live;
mod process;
mod program;
mod submissions;

pub(crate) use self::entry::Adapters;
use self::entry::Language;
pub(crate) use self::host::Host;
use self::process::Launcher;
pub(crate) use self::process::Sandbox;
pub use self::process::stop_programs;
pub(crate) use self::submissions::submissions;
use crate::{Contender, Result, StrategySpec};

/// Loads what `spec` names, if that is a program.
pub(crate) fn load(
    spec: &StrategySpec,
    host: &Host<'_>,
    adapters: &Adapters,
) -> Option<Result<Contender>> {
    let label = spec.to_string();
    let launcher =
        |command| Launcher::parse(command, host.directory, host.timeout, host.notes.clone());
    Some(match spec {
        StrategySpec::Java(text) => entry::load(Language::Java, text, &label, host, adapters),
        StrategySpec::Python(text) => entry::load(Language::Python, text, &label, host, adapters),
        StrategySpec::Live(command) => {
            launcher(command).and_then(|launcher| live::load(launcher, &label, host))
        }
        StrategySpec::Program(command) => launcher(command)
            .and_then(|launcher| program::tabulate(&launcher, label, host))
            .map(Contender::new),
        _ => return None,
    })
}
