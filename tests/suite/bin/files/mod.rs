//! How the program finds, guards and writes files.

#![cfg(unix)]

mod folders;
mod guard;
mod pipes;
mod season;
mod writing;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::program::{PROGRAM, Run};

const LOOSE: &str = "665: 1-18\n";
const CANONICAL: &str = "[Game \"anglicorum\"]\n\n1. Red   665: 1/18\n";

/// A scratch folder.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A shell in which `$LYMPOLD` is the program.
    fn command(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(self.path());
        shell.env("LYMPOLD", PROGRAM).env("LC_ALL", "C");
        shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        shell
    }

    fn run(&self, script: &str) -> Run {
        let output = self.command(script).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { status: output.status.code().unwrap_or_else(|| panic!("killed: {err}")), out, err }
    }
}
