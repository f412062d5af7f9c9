//! A program and all that it starts, as a Windows job object.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

#[derive(Debug)]
pub(super) struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// The job also ends with our process, however that ends.
    pub(super) fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        command.wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    pub(super) fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        let child = &mut self.0;
        Some((
            child.stdin().take()?,
            child.stdout().take()?,
            child.stderr().take()?,
        ))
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

/// No process can leave a job, so its pipes close when it ends, and may simply block.
pub(super) fn wait_for<P>(_pipe: &P) {}
