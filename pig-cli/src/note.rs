//! Remarks on standard error that are no part of the result.

use std::fmt::Display;
use std::io::Write;

use anstyle::AnsiColor;
use pig_core::text::printable;

pub fn note(text: impl Display) {
    let text = printable(&text.to_string());
    let yellow = AnsiColor::Yellow.on_default().bold();
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{yellow}note:{yellow:#} {text}");
}
