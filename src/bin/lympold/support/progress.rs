//! Progress bars, on standard error and only on a terminal.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::Once;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::language::{language, words};
use lympold::Language;

/// A run that ends sooner shows no bar at all.
const QUIET_START: Duration = Duration::from_millis(500);

/// It may be shared among threads, and clears itself when dropped.
pub(crate) struct ProgressMeter {
    bar: ProgressBar,
    started: Instant,
    appeared: Once,
}

impl ProgressMeter {
    /// Counts towards `total` things, which `noun` names.
    pub(crate) fn counting(total: u64, noun: impl Into<Cow<'static, str>>) -> Self {
        let template = format!("{{wide_bar}} {{done}}/{{all}} {{msg}}, {}", time_left());
        let progress = Self::new(Some(total), &template);
        progress.bar.set_message(noun);
        progress
    }

    pub(crate) fn bytes(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => format!("{{wide_bar}} {{size}}/{{total_size}}, {}", time_left()),
            None => "{spinner} {size}, {speed}/s".to_owned(),
        };
        Self::new(total, &template)
    }

    /// Counts things of unknown number, which `noun` names.
    pub(crate) fn spinner(noun: impl Into<Cow<'static, str>>) -> Self {
        let progress = Self::new(None, "{spinner} {elapsed} {done} {msg}");
        progress.bar.set_message(noun);
        progress
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        // The bar's own keys for numbers speak only English.
        let key = |text: fn(&ProgressState) -> String| {
            move |state: &ProgressState, line: &mut dyn Write| {
                line.write_str(&text(state)).ok();
            }
        };
        let style = ProgressStyle::with_template(template)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .with_key("done", key(|state| number(state.pos())))
            .with_key("all", key(|state| number(state.len().unwrap_or(0))))
            .with_key("size", key(|state| size(state.pos())))
            .with_key("total_size", key(|state| size(state.len().unwrap_or(0))))
            .with_key("speed", key(|state| size(state.per_sec() as u64)));
        let bar =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        Self { bar, started: Instant::now(), appeared: Once::new() }
    }

    pub(crate) fn advance(&self, amount: u64) {
        self.appear();
        self.bar.inc(amount);
    }

    pub(crate) fn reach(&self, amount: u64) {
        self.appear();
        self.bar.set_position(amount);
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

impl Drop for ProgressMeter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn time_left() -> String {
    words!(en: "{{eta}} left", fr: "encore {{eta}}")
}

fn number(number: u64) -> String {
    let english = HumanCount(number).to_string();
    if language() == Language::French { english.replace(',', "\u{a0}") } else { english }
}

/// `1.5 MiB`, or `1,5 Mio`.
fn size(bytes: u64) -> String {
    let english = ByteSize(bytes).to_string();
    if language() == Language::French {
        english.replace('.', ",").replace('B', "o")
    } else {
        english
    }
}
