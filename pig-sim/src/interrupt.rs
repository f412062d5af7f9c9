//! Stopping by Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::Duration;
use std::{process, thread};

use pig_core::external::stop_programs;

use crate::output::{file, note};

/// What a shell reports for a program stopped by Ctrl-C.
const STATUS: i32 = 130;

/// Held from Ctrl-C until the program ends.
static STOPPING: Mutex<()> = Mutex::new(());

/// Never returns after Ctrl-C, so that a program which it stopped is not reported as failed.
pub fn yield_to_handler() {
    drop(STOPPING.lock());
}

/// Makes Ctrl-C leave no program running and no file half written.
pub fn install() {
    // Should there be no way to set a handler, Ctrl-C still stops the run.
    let _ = ctrlc::set_handler(|| {
        let _stopping = STOPPING.lock();
        stop_programs();
        file::discard_draft();
        // Standard error may be a full pipe, which must not keep the program alive.
        thread::spawn(|| {
            thread::sleep(Duration::from_secs(1));
            process::exit(STATUS);
        });
        if io::stderr().is_terminal() {
            let _ = writeln!(io::stderr()); // Steps off the progress bar.
        }
        note("interrupted");
        process::exit(STATUS);
    });
}
