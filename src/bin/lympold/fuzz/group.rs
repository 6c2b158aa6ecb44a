//! An engine's processes, which all end when this program does.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::support::OnSignal;

type Shell = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// A shell command and whatever it starts. Dropping it ends them.
pub(super) struct Group {
    shell: Shell,
    /// In a group of its own the command misses the terminal's Ctrl-C, so signals are passed on.
    /// It is gone once the group is killed, as the system may then use its id again.
    on_signal: Option<OnSignal>,
}

impl Group {
    pub(super) fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let mut command = in_shell(command);
        command.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (shell, on_signal) = OnSignal::undo(|| {
            let shell = Arc::new(Mutex::new(command.spawn()?));
            Ok((Arc::clone(&shell), move || kill(&shell)))
        })?;
        let group = Self { shell, on_signal: Some(on_signal) };
        let pipes = {
            let mut shell = lock(&group.shell);
            (shell.stdin().take(), shell.stdout().take(), shell.stderr().take())
        };
        match pipes {
            (Some(input), Some(output), Some(errors)) => Ok((group, input, output, errors)),
            _ => Err(io::Error::other("it has no pipes")),
        }
    }

    /// How the command ended, if it has.
    pub(super) fn status(&self) -> Option<ExitStatus> {
        lock(&self.shell).try_wait().ok().flatten()
    }

    pub(super) fn end(&mut self) {
        if let Some(on_signal) = self.on_signal.take() {
            kill(&self.shell);
            drop(on_signal);
            lock(&self.shell).wait().ok();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

fn lock(shell: &Shell) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
    shell.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(shell: &Shell) {
    let mut shell = lock(shell);
    // These fail only if nothing is left to end. The second is for a shell that has left its group.
    shell.start_kill().ok();
    if let Ok(None) = shell.try_wait() {
        shell.inner_mut().start_kill().ok();
    }
}

#[cfg(not(windows))]
fn in_shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]);
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::ProcessGroup::leader());
    shell
}

/// `cmd` does not know the usual escapes of an argument. With `/S` it takes off the outer quotes,
/// and leaves the rest as it was typed.
#[cfg(windows)]
fn in_shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::JobObject);
    shell
}

/// Returns once `is_done`, or after `limit`.
pub(super) fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < limit {
        std::thread::sleep(Duration::from_millis(2));
    }
}
