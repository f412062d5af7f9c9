//! A program's pipe on Unix, on which nobody waits once the program has been ended.

use std::io::{self, PipeReader, Read, Write};
use std::os::fd::AsFd;
use std::sync::Arc;

use rustix::event::{PollFd, PollFlags, poll};

/// A process that has left the program's group can hold the other end open for ever.
#[derive(Debug)]
pub(crate) struct Pipe<P> {
    pipe: P,
    /// Closed at its other end when the program is ended.
    ended: Arc<PipeReader>,
}

impl<P: AsFd> Pipe<P> {
    pub(super) fn new(pipe: P, ended: &Arc<PipeReader>) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        let ended = Arc::clone(ended);
        Ok(Self { pipe, ended })
    }

    /// Whether the pipe became ready. It may be so after the end, with the program's last words.
    fn wait_for(&self, event: PollFlags) -> io::Result<bool> {
        // `poll` looks in this order, so words that came just before the end are not missed.
        let mut pipes = [
            PollFd::new(&self.ended, PollFlags::IN),
            PollFd::new(&self.pipe, event),
        ];
        rustix::io::retry_on_intr(|| poll(&mut pipes, None))?;
        Ok(!pipes[1].revents().is_empty())
    }
}

impl<P: AsFd + Write> Write for Pipe<P> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        loop {
            match self.pipe.write(bytes) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => return written,
            }
            if !self.wait_for(PollFlags::OUT)? {
                return Ok(0);
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pipe.flush()
    }
}

impl<P: AsFd + Read> Read for Pipe<P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.wait_for(PollFlags::IN)? {
            self.pipe.read(buffer)
        } else {
            Ok(0)
        }
    }
}
