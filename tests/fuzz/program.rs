//! Runs the program.

use snapbox::cmd::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lympold");

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs it with the blank-separated `words`, then `more` as they are.
pub fn lympold(words: &str, more: &[&str], input: &str) -> Run {
    let command =
        Command::new(PROGRAM).args(words.split(' ')).args(more).env("LC_ALL", "C").stdin(input);
    let output = command.output().expect("the program starts");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Fuzzes the shell command `engine` from a fixed seed.
#[cfg(unix)]
pub fn fuzz(options: &str, engine: &str) -> Run {
    lympold(&format!("fuzz --seed 1 {options} --engine"), &[engine], "")
}

impl Run {
    #[track_caller]
    pub fn assert(&self, status: i32, words: &str) {
        assert!(
            self.status == Some(status) && (self.out.contains(words) || self.err.contains(words)),
            "{self:#?}"
        );
    }
}
