//! An engine's processes, which all end when this program does.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// A shell command, and on Unix whatever it starts. Dropping it ends them.
pub(super) struct Group {
    shell: Child,
    members: system::Members,
}

impl Group {
    pub(super) fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let (name, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let mut shell = Command::new(name);
        shell
            .args([flag, command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (shell, members) = system::Members::spawn(&mut shell)?;
        let mut group = Self { shell, members };
        match (group.shell.stdin.take(), group.shell.stdout.take(), group.shell.stderr.take()) {
            (Some(input), Some(output), Some(errors)) => Ok((group, input, output, errors)),
            _ => Err(io::Error::other("it has no pipes")),
        }
    }

    /// How the command ended, if it has.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.shell.try_wait().ok().flatten()
    }

    pub(super) fn end(&mut self) {
        self.members.kill();
        // Either fails only if the shell has gone already.
        self.shell.kill().ok();
        self.shell.wait().ok();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

/// Returns once `is_done`, or after `limit`.
pub(super) fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < limit {
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Arc, Mutex, PoisonError};
    use std::{io, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// A process group. Its id is forgotten once it is killed, as the system may use it again.
    #[derive(Clone, Default)]
    pub(super) struct Members(Arc<Mutex<Option<Pid>>>);

    impl Members {
        /// In a group of its own the command misses the terminal's Ctrl-C, so signals are acted on here.
        pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let members = Self::default();
            // Held until the id is known, so that a signal cannot come between.
            let mut id = members.0.lock().unwrap_or_else(PoisonError::into_inner);
            let watched = members.clone();
            thread::Builder::new().spawn(move || {
                if let Some(signal) = signals.forever().next() {
                    // With the lock kept, the main thread cannot finish first and blame the engine.
                    let mut id = watched.0.lock().unwrap_or_else(PoisonError::into_inner);
                    kill(&mut id);
                    signal_hook::low_level::emulate_default_handler(signal).ok();
                }
            })?;
            let child = command.process_group(0).spawn()?;
            *id = Some(Pid::from_child(&child));
            drop(id);
            Ok((child, members))
        }

        pub(super) fn kill(&self) {
            kill(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }

    fn kill(id: &mut Option<Pid>) {
        // It fails only if no member is left.
        id.take().map(|id| kill_process_group(id, Signal::KILL));
    }
}

/// Elsewhere there are no process groups: the shell is ended, and its children see their input close.
#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    pub(super) struct Members;

    impl Members {
        pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            Ok((command.spawn()?, Self))
        }

        pub(super) fn kill(&self) {}
    }
}
