//! `lympold fuzz`

use super::support::{Failure, Status};

/// Not built yet
#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: &Args) -> Status {
    Err(Failure::trouble("`fuzz` is not built yet"))
}
