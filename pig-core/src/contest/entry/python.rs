//! Running a Python entry.

use std::ffi::OsString;

use super::adapter::{Adapter, TOOL_TIMEOUT, unpack};
use super::source::Source;
use crate::Result;
use crate::contest::process::{Conversation, Launcher};

const FILES: [(&str, &str); 2] = [
    ("adapter.py", include_str!("adapters/adapter.py")),
    ("live.py", include_str!("adapters/live.py")),
];

const INSTALL: &str = "Python entries need Python 3.8 or later, with python3 on the PATH: \
    install it from https://www.python.org, or with `sudo apt install python3`";

/// On Windows `python3` may only offer a download, and elsewhere `python` may be Python 2.
const NAMES: [&str; 3] = ["python3", "python", "py"];

const WHERE_IS_IT: &str = "import sys; assert sys.version_info >= (3, 8); print(sys.executable)";

pub(super) fn adapter(label: &str) -> Result<Adapter> {
    let launcher = |name| Launcher::new(label, name, INSTALL, TOOL_TIMEOUT);
    let folder = unpack(&launcher(NAMES[0]), &FILES)?;
    let find = |name| {
        let mut python = launcher(name);
        python
            .arguments
            .extend(["-X", "utf8", "-c", WHERE_IS_IT].map(OsString::from));
        Conversation::start(python).ok()?.answer(String::new).ok()
    };
    let missing =
        || launcher(NAMES[0]).refusal(&format!("Python was not found; {INSTALL}"), Vec::new());
    let runtime = NAMES.into_iter().find_map(find).ok_or_else(missing)?.into();
    Ok(Adapter { runtime, folder })
}

pub(super) fn launcher(adapter: &Adapter, source: &Source, label: &str) -> Launcher {
    let mut live = Launcher::new(label, &adapter.runtime, INSTALL, TOOL_TIMEOUT);
    live.arguments = vec![
        "-B".into(),
        adapter.folder.path().join("live.py").into(),
        source.file.clone().into(),
        source.folders.to_string().into(),
        source.own_folders.to_string().into(),
        source.spec.clone().into(),
    ];
    live.arguments
        .extend(source.arguments.iter().map(OsString::from));
    // The order of a set of strings would otherwise change from start to start.
    live.variables.push(("PYTHONHASHSEED", "0".into()));
    live
}
