//! From a failure to a message and an exit status.

use std::process;

use anstyle::AnsiColor;
use pig_core::external::stop_programs;
use pig_core::{Error, Input};

use crate::interrupt;
use crate::notes::tell;

const FAILURE: i32 = 1;
const BAD_ARGUMENT: i32 = 2;

/// A wrong argument that only shows after parsing. It exits with status 2, as clap's errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadArgument(pub String);

/// Whoever read standard output has gone, with all that they wanted. It exits with status 0.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub struct Closed;

/// Says what went wrong, and exits with the status that goes with it.
pub fn with_error(error: &anyhow::Error) -> ! {
    interrupt::yield_to_handler();
    stop_programs();
    if error.is::<Closed>() {
        process::exit(0);
    }
    let hint = error.downcast_ref().map_or("", flag_hint);
    tell("error", AnsiColor::Red, &format!("{error:#}{hint}"));
    let is_bad_argument = error.chain().any(|cause| {
        cause.is::<BadArgument>() || cause.downcast_ref().and_then(Error::input).is_some()
    });
    process::exit(if is_bad_argument {
        BAD_ARGUMENT
    } else {
        FAILURE
    })
}

/// What to add to the message of `error`: the flag for what it suggests changing.
pub fn flag_hint(error: &Error) -> &'static str {
    match error.fix() {
        Some(Input::Fill) => "\n--fill S plays the strategy S in the gaps",
        Some(Input::Timeout) => "\n--program-timeout SECONDS sets the time limit",
        Some(Input::Confinement) => "\n--unconfined runs entries with your own rights",
        Some(Input::Entry) => "\n--entry NAME sets the name",
        Some(Input::Games) => "\n`pig-sim compare` and `contest` do that, without --exact",
        _ => "",
    }
}
