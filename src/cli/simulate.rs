//! `lympold simulate`

use super::support::{Failure, Status};

/// Not built yet
#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: &Args) -> Status {
    Err(Failure::trouble("`simulate` is not built yet"))
}
