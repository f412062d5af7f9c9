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
pub use self::process::stop_programs;
use self::process::{Launcher, Sandbox};
pub(crate) use self::submissions::submissions;
use crate::import::roster::Roster;
use crate::spec::Kind;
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
    Some(match &spec.0 {
        Kind::Java(text) => entry::load(Language::Java, text, &label, host, adapters),
        Kind::Python(text) => entry::load(Language::Python, text, &label, host, adapters),
        Kind::Live(command) => {
            launcher(command).and_then(|launcher| live::load(launcher, &label, host))
        }
        Kind::Program(command) => launcher(command)
            .and_then(|launcher| program::tabulate(&launcher, label, host))
            .map(Contender::from),
        _ => return None,
    })
}

/// What to tell the user, if `roster` has entries that this system cannot confine.
pub(crate) fn why_unconfined(roster: &Roster) -> Option<&'static str> {
    let mut specs = roster.entries.iter().flat_map(|entry| &entry.strategy);
    let is_entry = |spec: &StrategySpec| matches!(spec.0, Kind::Java(_) | Kind::Python(_));
    (specs.any(is_entry) && !Sandbox::is_enforced()).then_some(
        "its entries cannot be confined on this system, so they could read and change your files; \
         that needs Linux 6.7 or later with Landlock, so read them first, or use a virtual machine",
    )
}
