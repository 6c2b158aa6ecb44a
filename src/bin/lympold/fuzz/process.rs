//! Exchanges lines with a process that may exit, hang, stop reading or flood either of its outputs.
//!
//! Each pipe has a thread of its own, so that the one who asks never blocks for longer than allowed.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::support::{OnSignal, plural};
use lympold::fuzz::harness::LONGEST_LINE;

/// How long things that are already under way get: a line in a pipe, or an exit.
const MOMENT: Duration = Duration::from_millis(100);

/// Why a question did not get its one line.
pub(super) enum LineError {
    Exited(ExitStatus),
    ClosedOutput,
    TimedOut,
    /// It timed out, and this came once its input was closed.
    HeldBack(Vec<u8>),
    /// This line came when none was due.
    Unasked(Vec<u8>),
    Flood,
    Io(io::Error),
}

type Heard = Result<Vec<u8>, LineError>;

/// Dropping it closes its input, and then ends it with all that it has started.
pub(super) struct Process {
    questions: Option<Sender<String>>,
    answers: Receiver<Heard>,
    errors: Arc<ErrorLog>,
    error_reader: JoinHandle<()>,
    was_asked: bool,
    group: Group,
}

impl Process {
    pub(super) fn start(command: &str) -> io::Result<Self> {
        let (group, mut input, output, error_output) = Group::start(command)?;
        let (questions, to_write) = mpsc::channel::<String>();
        let (heard, answers) = mpsc::sync_channel(1);
        let errors = Arc::<ErrorLog>::default();
        let log = Arc::clone(&errors);
        // One that has closed its input is found out by its silence.
        let write = move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes()));
        thread::Builder::new().spawn(write)?;
        thread::Builder::new().spawn(move || read_lines(output, &heard))?;
        let error_reader = thread::Builder::new().spawn(move || log.follow(error_output))?;
        Ok(Self {
            questions: Some(questions),
            answers,
            errors,
            error_reader,
            was_asked: false,
            group,
        })
    }

    pub(super) fn ask(&mut self, question: String, timeout: Duration) -> Heard {
        // What comes before the first question is taken for its answer, and judged as that.
        if std::mem::replace(&mut self.was_asked, true)
            && let Ok(unasked) = self.answers.try_recv()
        {
            return Err(LineError::Unasked(unasked?));
        }
        self.questions.as_ref().and_then(|questions| questions.send(question + "\n").ok());
        let asked = Instant::now();
        loop {
            // A child can keep the pipe open after the process itself has gone.
            let had_ended = self.group.status().is_some();
            match self.answers.recv_timeout(MOMENT.min(timeout)) {
                Ok(heard) => return heard,
                Err(RecvTimeoutError::Timeout) if !had_ended && asked.elapsed() < timeout => {}
                Err(RecvTimeoutError::Timeout) if !had_ended => return Err(self.why_silent()),
                Err(_) => return Err(self.why_gone()),
            }
        }
    }

    /// At the end of its input a program exits, and its buffers are flushed for it.
    fn why_silent(&mut self) -> LineError {
        self.questions = None;
        match self.answers.recv_timeout(10 * MOMENT) {
            Ok(Ok(line)) => LineError::HeldBack(line),
            _ => LineError::TimedOut,
        }
    }

    fn why_gone(&self) -> LineError {
        wait_until(5 * MOMENT, || self.group.status().is_some());
        self.group.status().map_or(LineError::ClosedOutput, LineError::Exited)
    }

    /// Makes sure that it has written no more lines than it was asked for.
    pub(super) fn expect_silence(&self) -> Result<(), LineError> {
        self.answers
            .recv_timeout(MOMENT)
            .map_or(Ok(()), |unasked| Err(LineError::Unasked(unasked?)))
    }

    /// Ends it at once, and gives an excerpt of its standard error to follow a message.
    pub(super) fn last_words(mut self) -> String {
        self.group.end();
        wait_until(5 * MOMENT, || self.error_reader.is_finished());
        self.errors.excerpt()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.questions = None;
        wait_until(10 * MOMENT, || self.group.status().is_some());
    }
}

fn read_lines(output: impl Read, heard: &SyncSender<Heard>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let result = match output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) => return,
            Ok(bytes) if bytes as u64 == LONGEST_LINE => Err(LineError::Flood),
            Ok(_) => Ok(line),
            Err(error) => Err(LineError::Io(error)),
        };
        if heard.send(result).is_err() {
            return;
        }
    }
}

type Shell = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// A shell command and whatever it starts. Dropping it ends them.
struct Group {
    shell: Shell,
    /// In a group of its own the command misses the terminal's Ctrl-C, so signals are passed on.
    /// It is gone once the group is killed, as the system may then use its id again.
    on_signal: Option<OnSignal>,
}

impl Group {
    fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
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
    fn status(&self) -> Option<ExitStatus> {
        lock(&self.shell).try_wait().ok().flatten()
    }

    fn end(&mut self) {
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
    // The system then ends the job when its handle closes, even if this program is killed.
    shell.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);
    shell
}

/// Returns once `is_done`, or after `limit`.
fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < limit {
        std::thread::sleep(Duration::from_millis(2));
    }
}

const FIRST_LINES: usize = 12;
const LAST_LINES: usize = 20;
/// A line of more bytes than this is cut short.
const LONGEST_ERROR_LINE: u64 = 300;

/// Keeps both ends of an engine's standard error: Node and Java give the cause of a crash first,
/// and Python last.
#[derive(Default)]
struct ErrorLog(Mutex<Lines>);

#[derive(Default)]
struct Lines {
    kept: VecDeque<String>,
    left_out: u64,
}

impl ErrorLog {
    /// Reads `errors` to its end.
    fn follow(&self, errors: impl Read) {
        let mut errors = BufReader::new(errors);
        let mut line = Vec::new();
        while let Ok(bytes @ 1..) =
            errors.by_ref().take(LONGEST_ERROR_LINE).read_until(b'\n', &mut line)
        {
            let is_cut = bytes as u64 == LONGEST_ERROR_LINE && !line.ends_with(b"\n");
            let text = String::from_utf8_lossy(line.trim_ascii_end());
            self.add(format!("{text}{}", if is_cut { "..." } else { "" }));
            line.clear();
            if is_cut {
                errors.skip_until(b'\n').ok();
            }
        }
    }

    fn add(&self, line: String) {
        let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lines.kept.push_back(line);
        if lines.kept.len() > FIRST_LINES + LAST_LINES {
            lines.kept.remove(FIRST_LINES);
            lines.left_out += 1;
        }
    }

    /// The lines, if there are any, to follow a message.
    fn excerpt(&self) -> String {
        let lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut shown = lines.kept.clone();
        if lines.left_out > 0 {
            shown.insert(FIRST_LINES, format!("[{} left out]", plural(lines.left_out, "line")));
        }
        match textwrap::indent(&Vec::from(shown).join("\n"), "    ").trim_end() {
            "" => String::new(),
            text => format!("\n  its standard error:\n{text}"),
        }
    }
}
