//! What the commands share.

mod args;
mod input;
pub(super) mod jobs;
pub(super) mod language;
mod limits;
mod lock;
mod output;
mod output_file;
pub(super) mod parallel;
pub(super) mod playout;
pub(super) mod progress;
pub(super) mod render;
mod replace;
mod revision;
mod select;
mod signals;
mod status;

pub(super) use args::{CoordinateArgs, JobsArg, TagArgs, word, wrong_tag};
pub(super) use input::{Input, inputs, total_size, without_file, without_the_output};
pub(super) use language::{adjective, counted, io_reason, language, plural, words};
pub(super) use limits::Limits;
pub(super) use lock::LockedFile;
pub(super) use lympold::archive::folder::is_lym;
pub(super) use output::{Output, stderr_color, stdout_color, tell, tell_rendered, tell_warning};
pub(super) use output_file::{OutputFile, Series};
pub(super) use replace::{Replacement, cannot_write};
pub(super) use select::{Chosen, PositionArgs, RecordArgs};
pub(super) use signals::OnSignal;
pub(super) use status::{Abort, Status, exit_code, fail, fail_unless};
