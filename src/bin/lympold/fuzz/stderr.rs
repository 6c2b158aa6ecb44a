//! Keeps both ends of an engine's standard error: Node and Java give the cause of a crash first,
//! and Python last.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::{Mutex, PoisonError};

use crate::support::plural;

const FIRST_LINES: usize = 12;
const LAST_LINES: usize = 20;
/// In bytes. A longer line is cut short.
const LONGEST_LINE: u64 = 300;

#[derive(Default)]
pub(super) struct ErrorLog(Mutex<Lines>);

#[derive(Default)]
struct Lines {
    kept: VecDeque<String>,
    left_out: u64,
}

impl ErrorLog {
    /// Reads `errors` to its end.
    pub(super) fn follow(&self, errors: impl Read) {
        let mut errors = BufReader::new(errors);
        let mut line = Vec::new();
        while let Ok(bytes @ 1..) = errors.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)
        {
            let is_cut = bytes as u64 == LONGEST_LINE && !line.ends_with(b"\n");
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
    pub(super) fn excerpt(&self) -> String {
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
