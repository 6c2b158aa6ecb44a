//! Progress bars, on standard error and only on a terminal.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run that ends sooner shows no bar at all.
const QUIET_START: Duration = Duration::from_millis(500);

/// It may be shared among threads, and clears itself when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
    appeared: std::sync::Once,
}

impl Progress {
    /// Counts towards `total` things, which `noun` names.
    pub(crate) fn counting(total: u64, noun: &'static str) -> Self {
        let progress =
            Self::new(Some(total), "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left");
        progress.bar.set_message(noun);
        progress
    }

    pub(crate) fn bytes(total: Option<u64>) -> Self {
        match total {
            Some(_) => Self::new(total, "{wide_bar} {bytes}/{total_bytes}, {eta} left"),
            None => Self::new(None, "{spinner} {bytes}, {bytes_per_sec}"),
        }
    }

    /// For work of unknown length, which [`say`](Self::say) describes.
    pub(crate) fn spinner() -> Self {
        Self::new(None, "{spinner} {elapsed} {msg}")
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        Self { bar, started: Instant::now(), appeared: std::sync::Once::new() }
    }

    pub(crate) fn advance(&self, amount: u64) {
        self.appear();
        self.bar.inc(amount);
    }

    pub(crate) fn say(&self, message: impl Into<Cow<'static, str>>) {
        self.appear();
        self.bar.set_message(message);
        self.bar.tick();
    }

    /// Takes the bar off the screen while `print` writes to it.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn appear(&self) {
        if self.started.elapsed() > QUIET_START {
            self.appeared.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
