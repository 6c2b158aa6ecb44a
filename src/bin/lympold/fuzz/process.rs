//! Exchanges lines with a process that may exit, hang, stop reading or flood either of its outputs.
//!
//! Each pipe has a thread of its own, so that the one who asks never blocks for longer than allowed.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::group::{Group, wait_until};
use super::stderr::ErrorLog;
use lympold::fuzz::protocol::LONGEST_LINE;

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
