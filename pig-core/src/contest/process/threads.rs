//! A thread for each of a program's pipes, so that no full pipe can block the others.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread::{self, Builder};
use std::time::Duration;

use super::{GRACE, lock};
use crate::text::printable;

/// The usual capacity of a pipe.
const CHUNK: usize = 64 * 1024;
const SMALL_READ: usize = 1024;
const TAIL_BYTES: usize = 2000;
const TAIL_LINES: usize = 8;

/// Writes `input`, then closes the pipe, which makes a program that never flushes do so.
pub(crate) fn send(mut pipe: impl Write + Send + 'static, input: Vec<u8>) -> io::Result<()> {
    // A program that stops reading is judged by its answers.
    Builder::new()
        .spawn(move || pipe.write_all(&input))
        .map(drop)
}

/// The output in chunks, of which only a few wait at a time.
pub(crate) fn receive(pipe: impl Read + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(4);
    Builder::new().spawn(move || drain(pipe, |chunk| sender.send(chunk.to_vec()).is_ok()))?;
    Ok(chunks)
}

/// The end of what a program has written to standard error.
#[derive(Debug)]
pub(crate) struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Tail {
    pub(crate) fn follow(pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let wanted = Arc::downgrade(&bytes);
        let (sender, closed) = mpsc::channel();
        Builder::new().spawn(move || {
            drain(pipe, |chunk| {
                let Some(bytes) = wanted.upgrade() else {
                    return false;
                };
                let mut bytes = lock(&bytes);
                bytes.extend_from_slice(chunk);
                let excess = bytes.len().saturating_sub(TAIL_BYTES);
                bytes.drain(..excess);
                true
            });
            sender.send(())
        })?;
        Ok(Self { bytes, closed })
    }

    /// The last lines, fit for a terminal, once the pipe has closed or should have.
    pub(crate) fn last_lines(&self) -> Vec<String> {
        let _ = self.closed.recv_timeout(GRACE);
        let text = String::from_utf8_lossy(&lock(&self.bytes)).replace('\t', "    ");
        let lines: Vec<_> = text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        lines[lines.len().saturating_sub(TAIL_LINES)..]
            .iter()
            .map(|line| printable(line))
            .collect()
    }
}

/// Reads until the pipe closes or `take` wants no more.
fn drain(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = vec![0; CHUNK];
    loop {
        match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(length @ 1..) if take(&buffer[..length]) => {
                // Waking us for every line would cost a program that flushes more than its own work.
                if length < SMALL_READ {
                    thread::sleep(Duration::from_millis(1));
                }
            }
            _ => return,
        }
    }
}
