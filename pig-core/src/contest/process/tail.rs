//! A program's standard error, read by a thread so that the pipe never fills.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Builder};
use std::time::Duration;

use crate::text::printable;

const TAIL_BYTES: usize = 2000;
const TAIL_LINES: usize = 8;

/// The end of what a program has written, which comes when its pipe closes.
pub(super) struct Tail(Receiver<Vec<u8>>);

impl Tail {
    /// If `is_shown`, all of it also goes on to our own standard error.
    pub(super) fn follow(mut pipe: impl Read + Send + 'static, is_shown: bool) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        Builder::new().spawn(move || {
            let (mut tail, mut buffer) = (Vec::new(), vec![0; 1 << 16]);
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                if is_shown {
                    let _ = io::stderr().write_all(&buffer[..length]);
                }
                tail.extend_from_slice(&buffer[..length]);
                tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
                // Waking us for every line would cost a program that flushes more than its own work.
                thread::sleep(Duration::from_millis(u64::from(length < 1024)));
            }
            sender.send(tail)
        })?;
        Ok(Self(receiver))
    }

    /// The last lines of a program that has been ended, fit for a terminal. They come only once.
    pub(super) fn last_lines(&self, patience: Duration) -> Vec<String> {
        let bytes = self.0.recv_timeout(patience).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes).replace('\t', "    ");
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let mut lines = Vec::from_iter(lines.map(printable));
        lines.split_off(lines.len().saturating_sub(TAIL_LINES))
    }
}
