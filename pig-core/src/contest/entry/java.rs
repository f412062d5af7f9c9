//! Compiling and running a Java entry.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::adapter::{Adapter, TOOL_TIMEOUT, unpack};
use super::files::Files;
use super::source::Source;
use crate::Result;
use crate::contest::process::{Conversation, Launcher, Scratch};
use crate::import::text::{self, Text};

const MAX_SOURCE_BYTES: u64 = 64 << 20;

const FILES: [(&str, &str); 4] = [
    ("Adapter.java", include_str!("adapters/Adapter.java")),
    ("Build.java", include_str!("adapters/Build.java")),
    ("Live.java", include_str!("adapters/Live.java")),
    ("Source.java", include_str!("adapters/Source.java")),
];

const INSTALL: &str = "Java entries need a JDK, 11 or later, with java and javac on the PATH: \
    install one from https://adoptium.net, or with `sudo apt install default-jdk`";

/// A quick start matters more than top speed. One processor gets the lightest collector, without
/// clashing with one that the user has chosen. With `PerfData`, a killed JVM leaves a file behind.
/// The JVM's own warnings would go to standard output, which is the protocol.
const OPTIONS: [&str; 6] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:ActiveProcessorCount=1",
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
];

pub(super) fn adapter(label: &str) -> Result<Adapter> {
    let mut javac = Launcher::new(label, "javac", INSTALL, TOOL_TIMEOUT);
    let folder = unpack(&javac, &FILES)?;
    javac.directory = folder.path().to_owned();
    let options = OPTIONS.map(|option| format!("-J{option}").into());
    // The `java` on the PATH may be older than the `javac`.
    let words = ["--release", "11", "-cp", ".", "-proc:none"].map(OsString::from);
    javac.arguments = [&options[..], &words, &FILES.map(|(name, _)| name.into())].concat();
    let mut javac = Conversation::start(javac)?;
    if !javac.finish() {
        let fix = "check that it is version 11 or later, and any JAVA_TOOL_OPTIONS";
        return Err(javac.fail(&format!("javac failed; {fix}")));
    }
    let mut runtime = Launcher::new(label, "java", INSTALL, TOOL_TIMEOUT);
    runtime.arguments = vec!["-cp".into(), from_sibling(&folder).into()];
    runtime.arguments.extend(OPTIONS.map(OsString::from));

    // The `java` on the PATH may be a script that needs the user's environment.
    let mut build = runtime.clone();
    build.directory = folder.path().to_owned();
    build
        .arguments
        .extend(["Build", "home"].map(OsString::from));
    let home = PathBuf::from(Conversation::start(build)?.answer(|| "it was ready".to_owned())?);
    runtime.program = home.join("bin").join("java");
    // Conda's JDK uses the libraries in the `lib` above it.
    let libraries = home.parent().filter(|_| home.ends_with("lib/jvm"));
    Ok(Adapter {
        runtime,
        installation: vec![libraries.unwrap_or(&home).to_owned()],
        folder,
    })
}

/// Compiles the entry, has `java` start it from then on, and returns the folder of its classes.
///
/// Names and paths go through standard input or a file, since on Windows `java` garbles an argument
/// with a letter outside the code page.
pub(super) fn compile(
    java: &mut Launcher,
    source: &Source,
    files: &Files<'_>,
    goal: u32,
    notes: &mut Vec<String>,
) -> Result<Scratch> {
    let mut build = java.clone();
    build.arguments.push("Build".into());
    let words = [&source.spec].into_iter().chain(&source.arguments);
    let words: String = words.map(|word| format!("{word}\n")).collect();
    let classes = unpack(&build, &[("arguments.txt", &words)])?;
    build.directory = classes.path().to_owned();
    if let (Some(building), Some(playing)) = (&mut build.sandbox, &mut java.sandbox) {
        // The compiler runs none of the entry's code. It looks for sources, and asks us for each.
        building.listable.push("/".into());
        playing.readable.push(classes.path().to_owned());
    }

    let mut build = Conversation::start(build)?;
    let (folders, own, file) = (source.folders, source.own_folders, source.file.display());
    build.ask(&format!("{goal} {folders} {own} {file}\n"));
    loop {
        let line = build.answer(|| "it was compiled".to_owned())?;
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("read", path) if files.allows(Path::new(path)) => build.ask(&decoded(Path::new(path))),
            ("read", path) => build.ask(&format!("-1 {path}: Permission denied\n")),
            ("note", text) => notes.push(text.to_owned()),
            ("ready", _) => break,
            _ => return Err(build.protocol_error(&line, "its compiling", "ready")),
        }
    }

    let words = [
        // These let the adapter seed Java's own generators.
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "--add-opens=java.base/java.util=ALL-UNNAMED",
        "-Djava.io.tmpdir=.",
        "-Djava.awt.headless=true",
        "Live",
    ];
    java.arguments.extend(words.map(OsString::from));
    java.arguments.push(from_sibling(&classes).into());
    Ok(classes)
}

/// The answer to `read`: a line with the text's length in UTF-16 and any note, and then the text.
/// A length of -1 comes with the reason.
fn decoded(path: &Path) -> String {
    match text::read(path, MAX_SOURCE_BYTES, "UTF-8") {
        Ok(Text { text, note }) => {
            let length = text.encode_utf16().count();
            format!("{length} {}\n{text}", note.unwrap_or_default())
        }
        Err(problem) => format!("-1 {problem}\n"),
    }
}

/// The path of a temporary folder from another, which has only ASCII in it.
fn from_sibling(folder: &Scratch) -> PathBuf {
    Path::new("..").join(folder.path().file_name().unwrap_or_default())
}
