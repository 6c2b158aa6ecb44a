//! `--time` and `--memory`.

use std::time::Duration;

use indicatif::HumanCount;

use crate::analysis::solver::{Budget, Shortage};
use crate::cli::support::progress::Progress;

const MEGABYTE: f64 = 1e6;
/// What the program takes besides the positions of its searches: code, stacks and small tables.
const OVERHEAD: usize = 8_000_000;
/// Enough for most solutions, and granted even under a limit that the program alone exceeds.
const LEAST_FOR_POSITIONS: usize = 250_000;

#[derive(clap::Args)]
pub(super) struct Limits {
    /// Give up after this long: seconds, or with a unit, such as 500ms or 5m
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = read_time)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,
    /// The most memory to use: megabytes, or with a unit, such as 4GB or 512MiB
    #[arg(long, value_name = "MB", default_value = "1000", value_parser = read_memory)]
    #[arg(allow_negative_numbers = true)]
    memory: usize,
}

impl Limits {
    /// Starts the clock. A terminal shows the progress until the budget is dropped.
    pub(super) fn budget(&self) -> Budget {
        // The allocator cannot use all that is freed again at once, so it gets a share too.
        let bytes = self.memory.saturating_sub(OVERHEAD) / 8 * 7;
        let progress = Progress::spinner();
        Budget::new(self.time, bytes.max(LEAST_FOR_POSITIONS)).watched_by(move |examined| {
            progress.say(format!("{} positions examined", HumanCount(examined)));
        })
    }

    /// The limit that ran out, as the option that sets it.
    pub(super) fn name(&self, shortage: Shortage) -> String {
        match shortage {
            Shortage::Time => format!("the time (--time {}s)", self.time.as_secs_f64()),
            Shortage::Memory => {
                format!("the memory (--memory {}MB)", self.memory as f64 / MEGABYTE)
            }
        }
    }
}

fn read_time(text: &str) -> Result<Duration, &'static str> {
    let seconds = quantity(text, |unit| match unit {
        "ms" => Some(0.001),
        "" | "s" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    });
    let seconds = seconds.ok_or("expected seconds, such as 2.5, or a number with ms, s, m or h")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn read_memory(text: &str) -> Result<usize, &'static str> {
    let bytes = quantity(text, |unit| match unit {
        "b" => Some(1.0),
        "k" | "kb" => Some(1e3),
        "" | "m" | "mb" => Some(MEGABYTE),
        "g" | "gb" => Some(1e9),
        "kib" => Some(f64::from(1 << 10)),
        "mib" => Some(f64::from(1 << 20)),
        "gib" => Some(f64::from(1 << 30)),
        _ => None,
    });
    let expected = "expected megabytes, such as 200, or a number with kB, MB, GB, KiB, MiB or GiB";
    bytes.map(|bytes| bytes.round() as usize).ok_or(expected)
}

/// A number that is not negative, times the `size` of the unit after it, in lower case.
fn quantity(text: &str, size: impl Fn(&str) -> Option<f64>) -> Option<f64> {
    let text = text.trim().to_ascii_lowercase();
    let number = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let value = number.trim_end().parse::<f64>().ok().filter(|value| *value >= 0.0)?;
    Some(value * size(&text[number.len()..])?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_read_with_and_without_a_unit() {
        assert_eq!(read_time("2.5"), Ok(Duration::from_millis(2500)));
        assert_eq!(read_time("500ms"), Ok(Duration::from_millis(500)));
        assert_eq!(read_time("2 m"), Ok(Duration::from_secs(120)));
        assert_eq!(read_time("1e300"), Ok(Duration::MAX));
        assert_eq!(read_memory("166"), Ok(166_000_000));
        assert_eq!(read_memory("1.5G"), Ok(1_500_000_000));
        assert_eq!(read_memory("64MiB"), Ok(64 << 20));
        for nonsense in ["", "-1", "nan", "inf", "5 parsecs", "é", "1,5"] {
            assert!(read_time(nonsense).is_err() && read_memory(nonsense).is_err(), "{nonsense}");
        }
    }
}
