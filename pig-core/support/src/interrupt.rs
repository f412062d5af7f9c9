//! How the programs end on a signal.

use std::sync::{Mutex, mpsc};
use std::time::Duration;
use std::{process, thread};

use pig_core::external::stop_programs;

/// What a shell reports for a program stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Held from the signal until the process has gone.
static STOPPING: Mutex<()> = Mutex::new(());

/// Makes any signal that asks the process to end first stop its programs and call `farewell`.
///
/// If no handler can be set, the signal still ends the process.
pub fn install(farewell: fn()) {
    listen(move |status| {
        let _stopping = STOPPING.lock();
        stop_programs();
        // Standard error may be a full pipe, which must not keep the process alive.
        let (done, wait) = mpsc::channel::<()>();
        let _ = thread::Builder::new().spawn(move || {
            farewell();
            drop(done);
        });
        let _ = wait.recv_timeout(Duration::from_secs(1));
        process::exit(status);
    });
}

/// Never returns after a signal, so that a program which it stopped is not reported as failed.
pub fn yield_to_handler() {
    drop(STOPPING.lock());
}

#[cfg(unix)]
fn listen(stop: impl Fn(i32) + Send + 'static) {
    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    // A signal that `nohup` or `trap` has set aside stays so. SIGINT is the exception, since a
    // shell sets it aside unasked for a script's background jobs, which `kill -INT` must stop.
    let others = [SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
    let wanted = others.into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted.chain([SIGINT])) else {
        return;
    };
    let _ = thread::Builder::new().spawn(move || match signals.forever().next() {
        Some(SIGINT | SIGTERM | SIGHUP) => stop(INTERRUPTED),
        Some(signal) => stop(128 + signal),
        None => {}
    });
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "there is no safe way to ask")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: `sigaction` is plain data, valid when zeroed, and with no new action the call only
    // fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn listen(stop: impl Fn(i32) + Send + 'static) {
    let _ = ctrlc::set_handler(move || stop(INTERRUPTED));
}
