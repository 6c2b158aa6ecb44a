//! What the commands share.

mod args;
mod input;
mod output;
pub(super) mod parallel;
pub(super) mod playout;
pub(super) mod progress;
pub(super) mod render;
mod replace;
mod select;
mod status;

pub(super) use args::{CoordinateArgs, JobsArg, TagArgs, word};
pub(super) use input::{Input, inputs};
pub(super) use output::{Output, Palette, tell};
pub(super) use replace::Replacement;
pub(super) use select::{Chosen, PositionArgs, RecordArgs};
pub(super) use status::{Exit, Failure, Status};
