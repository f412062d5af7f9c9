//! From a failure to a message and an exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use pig_core::flags::flag_hint;
use pig_core::text::printable;

/// A wrong argument that only shows after parsing. It exits with status 2, as clap's errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadArgument(pub String);

/// Says what went wrong, on standard error, and picks the exit status.
pub fn report(error: &anyhow::Error) -> ExitCode {
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    let hint = error.downcast_ref().map_or("", flag_hint);
    // Messages quote files and arguments, which may hold control codes.
    let lines: Vec<_> = format!("{error:#}{hint}").lines().map(printable).collect();
    let red = AnsiColor::Red.on_default().bold();
    // If standard error is gone too, the status is all that is left to give.
    let _ = writeln!(
        anstream::stderr(),
        "{red}error:{red:#} {}",
        lines.join("\n")
    );
    ExitCode::from(if error.chain().any(is_bad_argument) {
        2
    } else {
        1
    })
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    cause
        .downcast_ref::<io::Error>()
        .is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

fn is_bad_argument(cause: &(dyn std::error::Error + 'static)) -> bool {
    cause.is::<BadArgument>()
        || cause
            .downcast_ref()
            .is_some_and(pig_core::Error::is_bad_argument)
}
