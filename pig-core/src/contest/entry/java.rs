//! Compiling and running a Java entry.

use std::ffi::OsString;

use super::{Adapter, Source, TOOL_TIMEOUT, unpack};
use crate::Result;
use crate::contest::process::{Conversation, Launcher, Scratch};

const FILES: [(&str, &str); 4] = [
    ("Adapter.java", include_str!("adapters/Adapter.java")),
    ("Build.java", include_str!("adapters/Build.java")),
    ("Live.java", include_str!("adapters/Live.java")),
    ("Source.java", include_str!("adapters/Source.java")),
];

const INSTALL: &str = "Java entries need a JDK, 11 or later, with java and javac on the PATH: \
    install one from https://adoptium.net, or with `sudo apt install default-jdk`";

/// A quick start matters more than top speed. Without the last, a killed JVM leaves a file behind.
const OPTIONS: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];

pub(super) fn adapter(label: &str) -> Result<Adapter> {
    let mut javac = Launcher::new(label, "javac", INSTALL, TOOL_TIMEOUT);
    let folder = unpack(&javac, &FILES)?;
    javac.directory = folder.path().to_owned();
    javac
        .arguments
        .extend(OPTIONS.map(|option| format!("-J{option}").into()));
    javac
        .arguments
        .extend(["-cp", ".", "-proc:none"].map(OsString::from));
    javac.arguments.extend(FILES.map(|(name, _)| name.into()));
    let mut javac = Conversation::start(javac)?;
    if !javac.succeeds() {
        return Err(javac.fail(&format!("javac does not work; {INSTALL}")));
    }
    let runtime = "java".into();
    Ok(Adapter { runtime, folder })
}

/// Returns the folder of its classes.
pub(super) fn compile(
    adapter: &Adapter,
    source: &Source,
    label: &str,
    goal: u32,
    note: impl FnMut(&str),
) -> Result<Scratch> {
    let mut build = java(adapter, label, &["Build"]);
    let classes = unpack(&build, &[])?;
    build.directory = classes.path().to_owned();
    build.arguments.extend([
        classes.path().into(),
        goal.to_string().into(),
        source.file.clone().into(),
    ]);
    build
        .arguments
        .extend(source.folders.iter().map(OsString::from));
    Conversation::start(build)?.await_ready(note)?;
    Ok(classes)
}

pub(super) fn launcher(
    adapter: &Adapter,
    classes: &Scratch,
    source: &Source,
    label: &str,
) -> Launcher {
    let words = [
        // These let the adapter seed Java's own generators.
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "--add-opens=java.base/java.util=ALL-UNNAMED",
        "-Djava.io.tmpdir=.",
        "-Djava.awt.headless=true",
        "Live",
    ];
    let mut live = java(adapter, label, &words);
    live.arguments.push(classes.path().into());
    live.arguments
        .extend(source.arguments.iter().map(OsString::from));
    live
}

fn java(adapter: &Adapter, label: &str, words: &[&str]) -> Launcher {
    let mut java = Launcher::new(label, &adapter.runtime, INSTALL, TOOL_TIMEOUT);
    java.arguments = vec!["-cp".into(), adapter.folder.path().into()];
    java.arguments
        .extend(OPTIONS.iter().chain(words).map(OsString::from));
    if cfg!(target_os = "linux") {
        // Under another locale, Java cannot open a path with an accent in it.
        java.variables.push(("LC_ALL", "C.UTF-8".into()));
    }
    java
}
