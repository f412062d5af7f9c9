//! Other people's programs: processes, protocols, adapters, and a folder of submissions.

mod entry;
mod folder;
mod host;
mod live;
mod process;
mod program;
mod submissions;

use std::sync::Arc;

use self::entry::{Language, Tools};
pub(crate) use self::host::Host;
use self::process::Launcher;
pub use self::process::stop_programs;
pub use self::submissions::USUAL_ENTRY;
pub(crate) use self::submissions::submissions;
use crate::{Contender, Result, StrategySpec};

/// The adapters that a loader's entries share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Adapters(Arc<Tools>);

/// Loads what `spec` names, if that is a program, and adds to `notes` what was assumed about it.
pub(crate) fn load(
    spec: &StrategySpec,
    host: &Host<'_>,
    Adapters(tools): &Adapters,
    notes: &mut Vec<String>,
) -> Option<Result<Contender>> {
    let label = spec.to_string();
    let launcher = |command| Launcher::parse(command, host.directory, host.timeout);
    Some(match spec {
        StrategySpec::Java(text) => entry::load(Language::Java, text, &label, host, tools, notes),
        StrategySpec::Python(text) => {
            entry::load(Language::Python, text, &label, host, tools, notes)
        }
        StrategySpec::Live(command) => {
            launcher(command).and_then(|launcher| live::load(launcher, &label, host.rules, notes))
        }
        StrategySpec::Program(command) => launcher(command)
            .and_then(|launcher| program::tabulate(&launcher, label, host))
            .map(Contender::new),
        _ => return None,
    })
}
