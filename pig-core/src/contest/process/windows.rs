//! A program and all that it starts, as a Windows job object.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

pub(super) type Pipes = (ChildStdin, ChildStdout, ChildStderr);

/// No process can leave a job, so its pipes close when it ends, and may simply block.
pub(crate) type Pipe<P> = P;

#[derive(Debug)]
pub(super) struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// The job also ends with our process, however that ends.
    pub(super) fn spawn(command: Command) -> io::Result<(Self, Pipes)> {
        let mut command = CommandWrap::from(command);
        let mut child = command.wrap(KillOnDrop).wrap(JobObject).spawn()?;
        let missing = io::ErrorKind::BrokenPipe;
        let pipes = (
            child.stdin().take().ok_or(missing)?,
            child.stdout().take().ok_or(missing)?,
            child.stderr().take().ok_or(missing)?,
        );
        Ok((Self(child), pipes))
    }

    /// That of the program itself, since the job's would wait for all that it started.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok()?
    }

    /// Failures are ignored, as they only mean that there was nothing left to end.
    pub(super) fn end(&mut self) {
        let _ = self.0.start_kill().and_then(|()| self.0.wait());
    }
}
