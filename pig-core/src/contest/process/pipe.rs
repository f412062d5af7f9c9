//! A program's pipe, on which nobody waits once the program has been ended.

use std::io::{self, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::os::wait_for;

#[derive(Debug)]
pub(crate) struct Pipe<P> {
    pipe: P,
    is_ended: Arc<AtomicBool>,
}

impl<P> Pipe<P> {
    pub(super) fn new(pipe: P, is_ended: &Arc<AtomicBool>) -> Self {
        let is_ended = Arc::clone(is_ended);
        Self { pipe, is_ended }
    }

    /// Tries until `attempt` moves some bytes, or there is no program left to wait for.
    fn retry(&mut self, mut attempt: impl FnMut(&mut P) -> io::Result<usize>) -> io::Result<usize> {
        loop {
            // Read first, so that the program's last words are not missed.
            let is_ended = self.is_ended.load(Ordering::Acquire);
            match attempt(&mut self.pipe) {
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                Err(_) if is_ended => return Ok(0),
                Err(_) => {}
                moved => return moved,
            }
        }
    }
}

impl Write for Pipe<ChildStdin> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(|pipe| pipe.write(bytes).inspect_err(|_| wait_for(pipe)))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pipe.flush()
    }
}

impl Read for Pipe<ChildStdout> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(|pipe| pipe.read(buffer).inspect_err(|_| wait_for(pipe)))
    }
}

impl Read for Pipe<ChildStderr> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(|pipe| pipe.read(buffer).inspect_err(|_| wait_for(pipe)))
    }
}
