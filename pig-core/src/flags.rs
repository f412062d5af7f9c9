//! The flags that this workspace's programs share. Not part of the stable API.

use crate::{Error, Input};

/// What both programs add to the message of `error`: their flag for what it suggests changing.
pub fn flag_hint(error: &Error) -> &'static str {
    match error.fix() {
        Some(Input::Fill) => "\n--fill S plays the strategy S in the gaps",
        Some(Input::Timeout) => "\n--program-timeout SECONDS sets the time limit",
        Some(Input::Entry) => "\n--entry NAME sets the name",
        Some(Input::Games) => "\n`pig-sim compare` and `contest` do that, without --exact",
        _ => "",
    }
}
