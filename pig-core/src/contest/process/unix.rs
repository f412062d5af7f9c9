//! A program and all that it starts, as a Unix process group.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

#[derive(Debug)]
pub(super) struct Group {
    leader: Child,
    /// Once the leader is reaped, its number may be given to someone else.
    is_reaped: bool,
}

impl Group {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        Ok(Self {
            leader: command.process_group(0).spawn()?,
            is_reaped: false,
        })
    }

    /// They never block, since a process that has left the group can hold them open for ever.
    pub(super) fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        let child = &mut self.leader;
        let pipes = (
            child.stdin.take()?,
            child.stdout.take()?,
            child.stderr.take()?,
        );
        for pipe in [pipes.0.as_fd(), pipes.1.as_fd(), pipes.2.as_fd()] {
            rustix::io::ioctl_fionbio(pipe, true).ok()?;
        }
        Some(pipes)
    }

    /// Leaves the leader unreaped, so that [`end`](Self::end) can still signal its group.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        if self.is_reaped {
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
        if !std::mem::replace(&mut self.is_reaped, true) {
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
            let _ = self.leader.kill().and_then(|()| self.leader.wait());
        }
    }
}

/// Waits a moment at most for a pipe to have room or data.
pub(super) fn wait_for(pipe: &impl AsFd) {
    const MOMENT: Timespec = Timespec {
        tv_sec: 0,
        tv_nsec: 50_000_000,
    };
    let mut pipes = [PollFd::new(pipe, PollFlags::IN | PollFlags::OUT)];
    let _ = poll(&mut pipes, Some(&MOMENT));
}
