//! From a failure to a message and an exit status.

use std::process;

use anstyle::AnsiColor;
use pig_core::external::stop_programs;
use pig_core::flags::flag_hint;
use pig_core::interrupt;

use crate::output::{Closed, file, inform, progress, tell};

const FAILURE: i32 = 1;
const BAD_ARGUMENT: i32 = 2;

/// A mistake on the command line that only shows after parsing.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadArgument(pub String);

/// Says what went wrong, and exits with the status that goes with it.
pub fn with_error(error: &anyhow::Error) -> ! {
    interrupt::yield_to_handler();
    stop_programs();
    if error.is::<Closed>() {
        process::exit(0);
    }
    let hint = error.downcast_ref().map_or("", flag_hint);
    tell("error", AnsiColor::Red, &format!("{error:#}{hint}"));
    process::exit(if is_bad_argument(error) {
        BAD_ARGUMENT
    } else {
        FAILURE
    })
}

/// Leaves no file half written when a signal ends the run.
pub fn interrupted() {
    file::discard_draft();
    progress::hide();
    inform("interrupted");
}

fn is_bad_argument(error: &anyhow::Error) -> bool {
    let core_error = error.downcast_ref::<pig_core::Error>();
    error.is::<BadArgument>() || core_error.is_some_and(pig_core::Error::is_bad_argument)
}
