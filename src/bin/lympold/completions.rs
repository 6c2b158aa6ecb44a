//! `lympold completions`

use std::io::Write;

use clap::CommandFactory;

use super::support::{Output, Status};

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(lympold completions bash)")]
pub(super) struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args) -> Status {
    // The generator panics if it cannot write, so it is given memory and not a pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Program::command(), "lympold", &mut script);
    let mut output = Output::new();
    output.write_all(&script)?;
    output.finish()
}
