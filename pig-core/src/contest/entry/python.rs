//! Running a Python entry.

use std::ffi::OsString;
use std::path::PathBuf;

use super::adapter::{Adapter, TOOL_TIMEOUT, unpack};
use super::source::Source;
use crate::Result;
use crate::contest::process::{Conversation, Launcher};

const FILES: [(&str, &str); 3] = [
    ("_live.py", include_str!("adapters/_live.py")),
    ("_importer.py", include_str!("adapters/_importer.py")),
    ("_seat.py", include_str!("adapters/_seat.py")),
];

const INSTALL: &str = "Python entries need Python 3.8 or later, with python3 on the PATH: \
    install it from https://www.python.org, or with `sudo apt install python3`";

/// On Windows `python3` may only offer a download, and elsewhere `python` may be Python 2.
const NAMES: [&str; 3] = ["python3", "python", "py"];

/// Prints the interpreter, the base of the user's own packages, and what a confined entry needs to read.
const WHERE_IS_IT: &str = "import os, site, sys; assert sys.version_info >= (3, 8); \
    parts = [os.path.join(prefix, part) for prefix in (sys.prefix, sys.base_prefix) \
    for part in ('bin', 'lib', 'lib64', 'pyvenv.cfg')]; \
    print(sys.executable, site.getuserbase(), *parts, *filter(None, sys.path), sep=chr(9))";

/// The search runs in the user's environment, which a shim such as pyenv's needs.
pub(super) fn adapter(label: &str) -> Result<Adapter> {
    let mut runtime = Launcher::new(label, NAMES[0], INSTALL, TOOL_TIMEOUT);
    let folder = unpack(&runtime, &FILES)?;
    let find = |name| {
        let mut python = Launcher::new(label, name, INSTALL, TOOL_TIMEOUT);
        python.arguments = Vec::from(["-E", "-X", "utf8", "-c", WHERE_IS_IT].map(OsString::from));
        Conversation::start(python).ok()?.answer(String::new).ok()
    };
    let missing = || runtime.refusal(&format!("Python was not found; {INSTALL}"), Vec::new());
    let found = NAMES.into_iter().find_map(find).ok_or_else(missing)?;
    let mut paths = found.split('\t').map(PathBuf::from);
    runtime.program = paths.next().unwrap_or_default();
    runtime.arguments = vec!["-B".into(), folder.path().join(FILES[0].0).into()];
    runtime.variables = vec![
        ("PYTHONUSERBASE", paths.next().unwrap_or_default().into()),
        // The order of a set of strings would otherwise change from start to start.
        ("PYTHONHASHSEED", "0".into()),
    ];
    Ok(Adapter {
        runtime,
        installation: paths.collect(),
        folder,
    })
}

pub(super) fn enter(python: &mut Launcher, source: &Source) {
    let counts = [source.folders, source.own_folders].map(|count| count.to_string());
    let words = counts.iter().chain([&source.spec]).chain(&source.arguments);
    python.arguments.push(source.file.clone().into());
    python.arguments.extend(words.map(OsString::from));
}
