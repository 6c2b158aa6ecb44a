//! What the commands share.

mod args;
mod input;
pub(super) mod language;
mod output;
pub(super) mod parallel;
pub(super) mod playout;
pub(super) mod progress;
pub(super) mod render;
mod replace;
mod select;
mod status;
mod tell;

pub(super) use args::{CoordinateArgs, JobsArg, TagArgs, word};
pub(super) use input::{Input, inputs};
pub(super) use language::{counted, language, words};
pub(super) use output::{Output, Palette};
pub(super) use replace::Replacement;
pub(super) use select::{Chosen, PositionArgs, RecordArgs};
pub(super) use status::{Failure, Status, exit_code, fail, fail_unless};
pub(super) use tell::{tell, tell_rendered};
