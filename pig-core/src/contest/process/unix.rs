//! A program and all that it starts, as a Unix process group.

use std::io::{self, PipeWriter};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::Arc;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::pipe::Pipe;

pub(super) type Pipes = (Pipe<ChildStdin>, Pipe<ChildStdout>, Pipe<ChildStderr>);

#[derive(Debug)]
pub(super) struct Group {
    leader: Child,
    /// Dropped when the leader is reaped, which ends every wait on its pipes. Its number may then
    /// be given to someone else.
    alive: Option<PipeWriter>,
}

impl Group {
    pub(super) fn spawn(mut command: Command) -> io::Result<(Self, Pipes)> {
        let (ended, alive) = io::pipe()?;
        let mut group = Self {
            leader: command.process_group(0).spawn()?,
            alive: Some(alive),
        };
        let (child, ended, missing) = (
            &mut group.leader,
            Arc::new(ended),
            io::ErrorKind::BrokenPipe,
        );
        let pipes = (
            Pipe::new(child.stdin.take().ok_or(missing)?, &ended)?,
            Pipe::new(child.stdout.take().ok_or(missing)?, &ended)?,
            Pipe::new(child.stderr.take().ok_or(missing)?, &ended)?,
        );
        Ok((group, pipes))
    }

    /// Leaves the leader unreaped, so that [`end`](Self::end) can still signal its group.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        if self.alive.is_none() {
            return self.leader.try_wait().ok()?;
        }
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.leader)), options).ok()??;
        // As `wait` packs them.
        let raw = status.exit_status().map(|code| code << 8);
        Some(ExitStatus::from_raw(raw.or(status.terminating_signal())?))
    }

    /// Failures are ignored, as they only mean that there was nothing left to end.
    pub(super) fn end(&mut self) {
        if let Some(_until_reaped) = self.alive.take() {
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
            let _ = self.leader.kill().and_then(|()| self.leader.wait());
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}
