//! `lympold fuzz`

mod args;
mod built_in;
mod client;
mod conclusion;
mod diagnosis;
mod external;
mod group;
mod plan;
mod process;
mod stderr;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use super::support::{Abort, Input, Output, OutputFile, Status};
pub(super) use args::Args;
use plan::Plan;

pub(super) fn run(args: &Args) -> Status {
    let input = args.replay.as_deref().map(|path| Input::named(Some(path))).transpose()?;
    // The record is printed anyway, so `-o -` asks for nothing more.
    let path = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let file = path.map(|path| OutputFile::for_record(path, input.as_ref(), "fuzz")).transpose()?;
    let plan = Plan::new(args, input.as_ref())?;
    // A short seed is easier to type again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut output = Output::new();
    if input.is_none() || args.engine.is_none() {
        match writeln!(output, "seed {seed}").and_then(|()| output.flush()).map_err(Abort::from) {
            // The exit status and -o are still wanted, and to stop here would pass for success.
            Ok(()) | Err(Abort::ClosedPipe) => {}
            Err(failure) => return Err(failure),
        }
    }
    let conclusion = match &args.engine {
        Some(command) => external::run(args, command, &plan, seed),
        None => built_in::run(args, &plan, seed)?,
    };
    conclusion.report(output, file)
}
