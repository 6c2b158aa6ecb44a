//! Talks to an engine that may exit, hang, stop reading or flood either of its outputs.
//!
//! Each pipe has a thread of its own, so that the one who asks never blocks for longer than allowed.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::group::{Group, wait_until};
use super::protocol::LONGEST_LINE;
use crate::diagnostic::quoted;

/// How long things that are already under way get: a line in a pipe, or an exit.
const MOMENT: Duration = Duration::from_millis(100);
/// How much of the engine's standard error is kept, in bytes and in lines.
const LAST_BYTES: usize = 2000;
const LAST_LINES: usize = 12;

/// A line of the engine's, or why none can be read.
type Heard = Result<Vec<u8>, String>;

/// A running engine. Dropping it closes its input, and then ends all its processes.
pub(super) struct Engine {
    questions: Option<Sender<String>>,
    answers: Receiver<Heard>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
    timeout: Duration,
    was_asked: bool,
    group: Group,
}

impl Engine {
    pub(super) fn start(command: &str, timeout: Duration) -> Result<Self, String> {
        let start = || {
            let (group, mut input, output, error_output) = Group::start(command)?;
            let (questions, to_write) = mpsc::channel::<String>();
            let (heard, answers) = mpsc::sync_channel(1);
            let errors = Arc::<Mutex<Vec<u8>>>::default();
            let kept = Arc::clone(&errors);
            // An engine that has closed its input is found out by its silence.
            let write =
                move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes()));
            thread::Builder::new().spawn(write)?;
            thread::Builder::new().spawn(move || read_lines(output, &heard))?;
            let error_reader =
                thread::Builder::new().spawn(move || keep_the_end(error_output, &kept))?;
            io::Result::Ok(Self {
                questions: Some(questions),
                answers,
                errors,
                error_reader,
                timeout,
                was_asked: false,
                group,
            })
        };
        start().map_err(|error| format!("cannot start the engine: {error}"))
    }

    /// The line that the engine gives for `question`, or why it gives none.
    pub(super) fn ask(&mut self, question: String) -> Heard {
        // What comes before the first question is taken for its answer, and judged as that.
        if std::mem::replace(&mut self.was_asked, true)
            && let Ok(unasked) = self.answers.try_recv()
        {
            return Err(out_of_turn(unasked));
        }
        self.questions.as_ref().and_then(|questions| questions.send(question + "\n").ok());
        let asked = Instant::now();
        loop {
            // A child of the engine can keep the pipe open after the engine itself has gone.
            let had_ended = self.group.status().is_some();
            match self.answers.recv_timeout(MOMENT.min(self.timeout)) {
                Ok(heard) => return heard,
                Err(RecvTimeoutError::Timeout) if !had_ended && asked.elapsed() < self.timeout => {}
                Err(RecvTimeoutError::Timeout) if !had_ended => {
                    return Err(format!(
                        "the engine gave no answer within {:?} (--timeout); does it end each \
                         answer with a line end, and flush its output?",
                        self.timeout
                    ));
                }
                Err(_) => return Err(self.why_gone()),
            }
        }
    }

    fn why_gone(&mut self) -> String {
        wait_until(5 * MOMENT, || self.group.status().is_some());
        match self.group.status() {
            Some(status) => format!("the engine exited without an answer ({status})"),
            None => "the engine closed its output without an answer".to_owned(),
        }
    }

    /// Makes sure that the engine has written no more lines than it was asked for.
    pub(super) fn expect_silence(&self) -> Result<(), String> {
        self.answers.recv_timeout(MOMENT).map_or(Ok(()), |unasked| Err(out_of_turn(unasked)))
    }

    /// Ends the engine, and gives the last lines of its standard error to follow a message.
    pub(super) fn last_words(&mut self) -> String {
        self.group.end();
        wait_until(5 * MOMENT, || self.error_reader.is_finished());
        let errors = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(&errors);
        let lines: Vec<_> = text.trim_end().lines().map(|line| format!("\n    {line}")).collect();
        match lines[lines.len().saturating_sub(LAST_LINES)..].concat() {
            last if last.is_empty() => last,
            last => format!("\n  the end of its standard error:{last}"),
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.questions = None;
        wait_until(10 * MOMENT, || self.group.status().is_some());
    }
}

fn out_of_turn(heard: Heard) -> String {
    heard.map_or_else(
        |reason| reason,
        |line| {
            format!(
                "the engine wrote more than one line for each question, such as {}; \
                 anything but answers belongs on standard error",
                quoted(String::from_utf8_lossy(&line).trim())
            )
        },
    )
}

fn read_lines(output: impl Read, heard: &SyncSender<Heard>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let result = match output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) => return,
            Ok(bytes) if bytes as u64 == LONGEST_LINE => Err(format!(
                "the engine floods its output: it wrote {} MiB without ending the line",
                LONGEST_LINE >> 20
            )),
            Ok(_) => Ok(line),
            Err(error) => Err(format!("cannot read from the engine: {error}")),
        };
        if heard.send(result).is_err() {
            return;
        }
    }
}

fn keep_the_end(mut output: impl Read, kept: &Mutex<Vec<u8>>) {
    let mut buffer = [0; 8192];
    while let Ok(bytes @ 1..) = output.read(&mut buffer) {
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend_from_slice(&buffer[..bytes]);
        let surplus = kept.len().saturating_sub(LAST_BYTES);
        kept.drain(..surplus);
    }
}
