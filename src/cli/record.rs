//! `lympold record`

use super::support::{Failure, Status};

/// Not built yet
#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: &Args) -> Status {
    Err(Failure::trouble("`record` is not built yet"))
}
