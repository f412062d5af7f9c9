//! How the program ends when it cannot finish.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::Duration;
use std::{process, thread};

use anstyle::AnsiColor;
use pig_core::external::stop_programs;

use crate::output::{file, note, tell};

const FAILURE: i32 = 1;
const BAD_ARGUMENT: i32 = 2;
/// What a shell reports for a program stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Held from Ctrl-C until the program ends.
static STOPPING: Mutex<()> = Mutex::new(());

/// A mistake on the command line that only shows after parsing.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadArgument(pub String);

/// Says what went wrong, and exits with the status that goes with it.
pub fn with_error(error: &anyhow::Error) -> ! {
    wait_if_interrupted();
    // Whoever closed the pipe has all that they wanted.
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        process::exit(0);
    }
    tell("error", AnsiColor::Red, &format!("{error:#}"));
    process::exit(if is_bad_argument(error) {
        BAD_ARGUMENT
    } else {
        FAILURE
    })
}

fn is_bad_argument(error: &anyhow::Error) -> bool {
    let core_error = error.downcast_ref::<pig_core::Error>();
    error.is::<BadArgument>() || core_error.is_some_and(pig_core::Error::is_bad_argument)
}

/// Never returns after Ctrl-C, so that a program which it stopped is not reported as failed.
pub fn wait_if_interrupted() {
    drop(STOPPING.lock());
}

/// Makes Ctrl-C leave no program running and no file half written.
pub fn tidy_up_on_interrupt() {
    // Should there be no way to set a handler, Ctrl-C still stops the run.
    let _ = ctrlc::set_handler(|| {
        let _stopping = STOPPING.lock();
        stop_programs();
        file::discard_draft();
        // Standard error may be a full pipe, which must not keep the program alive.
        thread::spawn(|| {
            thread::sleep(Duration::from_secs(1));
            process::exit(INTERRUPTED);
        });
        if io::stderr().is_terminal() {
            let _ = writeln!(io::stderr()); // Steps off the progress bar.
        }
        note("interrupted");
        process::exit(INTERRUPTED);
    });
}
