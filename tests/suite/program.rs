//! Runs the built program, and reads what tests give it.

use std::path::{Path, PathBuf};

use lympold::{Reader, Record};
use serde_json::Value;
use snapbox::cmd::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lympold");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

/// Runs it in the repository, with `arguments` split at blanks.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(Path::new(ROOT), arguments, input)
}

pub fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let command =
        Command::new(PROGRAM).current_dir(folder).env_remove("CLICOLOR_FORCE").env("LC_ALL", "C");
    let command = command.args(arguments.split_whitespace()).stdin(input.as_ref().to_vec());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn records(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(bytes.as_ref()).map(Result::unwrap).collect()
}

/// The files with this extension below a folder of the repository, sorted.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let walk = walkdir::WalkDir::new(Path::new(ROOT).join(folder)).sort_by_file_name();
    let paths = walk.into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!files.is_empty(), "no {extension} file in {folder}");
    files
}
