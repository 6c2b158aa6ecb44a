//! `--time` and `--memory`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use bytesize::ByteSize;

use super::language::words;
use super::progress::ProgressMeter;
use lympold::solver::{Budget, Shortage};

const MEGABYTE: f64 = 1e6;
/// What the program takes besides the positions of its searches: code, stacks and small tables.
const OVERHEAD: usize = 11_000_000;
/// Enough for most solutions, and granted even under a limit that the program alone exceeds.
const LEAST_FOR_POSITIONS: usize = 250_000;

#[derive(clap::Args)]
pub(crate) struct Limits {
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
    pub(crate) fn budget(&self) -> Budget {
        // The allocator cannot use all that is freed again at once, so it gets a share too.
        let bytes = self.memory.saturating_sub(OVERHEAD) / 8 * 7;
        let progress =
            ProgressMeter::spinner(words!(en: "positions examined", fr: "positions examinées"));
        let clock = self.clock();
        Budget::default().memory(bytes.max(LEAST_FOR_POSITIONS)).on_progress(move |examined| {
            progress.reach(examined);
            clock()
        })
    }

    /// Starts the clock alone. It breaks once the time is up.
    pub(crate) fn clock(&self) -> impl Fn() -> ControlFlow<()> + use<> {
        let (started, time) = (Instant::now(), self.time);
        move || {
            if started.elapsed() < time {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        }
    }

    /// Says which option set the limit that was reached. Only the clock cancels this budget.
    pub(crate) fn reached(&self, shortage: Shortage) -> String {
        let option = match shortage {
            Shortage::Memory => format!("--memory {}MB", self.memory as f64 / MEGABYTE),
            _ => format!("--time {}s", self.time.as_secs_f64()),
        };
        words!(en: "The limit was {option}.", fr: "La limite était {option}.")
    }
}

/// A unit has no letter case, so `5M` is minutes, which `humantime` alone would take for months.
fn read_time(text: &str) -> Result<Duration, &'static str> {
    let parse = |text: &str| humantime::parse_duration(&text.to_lowercase()).ok();
    let time = match number_and_unit(text, "s") {
        Some((number, unit)) => parse(&unit).map(|unit| {
            Duration::try_from_secs_f64(number * unit.as_secs_f64()).unwrap_or(Duration::MAX)
        }),
        None => parse(text),
    };
    time.ok_or("expected seconds, such as 2.5, or a time with units, such as 500ms or 1h30m")
}

fn read_memory(text: &str) -> Result<usize, &'static str> {
    let bytes = number_and_unit(text, "MB")
        .and_then(|(number, unit)| Some(number * unit.parse::<ByteSize>().ok()?.as_u64() as f64));
    let expected = "expected megabytes, such as 200, or a size with a unit, such as 4GB or 512MiB";
    bytes.map(|bytes| bytes.round() as usize).ok_or(expected)
}

/// A number that is not negative, and one of its unit: 2.5 and `1ms`. The libraries know the
/// units, but neither reads all numbers: `.5` and `1e3` among them.
fn number_and_unit(text: &str, default_unit: &str) -> Option<(f64, String)> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let number = number.trim_end().parse::<f64>().ok().filter(|number| *number >= 0.0)?;
    Some((number, format!("1{}", if unit.is_empty() { default_unit } else { unit })))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUMBERS: [&str; 11] = [
        "0",
        "-0",
        "2",
        "+2",
        "007",
        "2.5",
        ".5",
        "5.",
        "1e3",
        "1.5E-2",
        "0.3333333333333333333333",
    ];

    /// Each number with the unit after it, in either case, with and without blanks.
    fn spellings(unit: &str) -> impl Iterator<Item = (String, f64)> {
        NUMBERS.into_iter().flat_map(move |number| {
            [format!("{number}{unit}"), format!(" {number} {} ", unit.to_uppercase())]
                .map(|text| (text, number.parse().unwrap()))
        })
    }

    #[test]
    fn every_number_goes_with_every_unit() {
        let times =
            [("", 1.0), ("ms", 0.001), ("s", 1.0), ("m", 60.0), ("min", 60.0), ("h", 3600.0)];
        for (unit, seconds) in times {
            for (text, number) in spellings(unit) {
                assert_eq!(
                    read_time(&text),
                    Ok(Duration::from_secs_f64(number * seconds)),
                    "{text}"
                );
            }
        }
        let decimal = [("b", 1.0), ("k", 1e3), ("kb", 1e3), ("m", 1e6), ("mb", 1e6), ("g", 1e9)];
        let binary = [("kib", 1024.0), ("mib", 1_048_576.0), ("gib", 1_073_741_824.0)];
        for (unit, bytes) in decimal.into_iter().chain(binary).chain([("", 1e6), ("gb", 1e9)]) {
            for (text, number) in spellings(unit) {
                assert_eq!(read_memory(&text), Ok((number * bytes).round() as usize), "{text}");
            }
        }
    }

    #[test]
    fn a_time_may_have_several_units_and_a_limit_may_be_endless() {
        assert_eq!(read_time("1h 30M"), Ok(Duration::from_secs(5400)));
        assert_eq!(read_time("1e300"), Ok(Duration::MAX));
        assert_eq!(read_memory("1e300"), Ok(usize::MAX));
    }

    #[test]
    fn nonsense_is_refused() {
        for nonsense in ["", "-1", "-1s", "nan", "inf", "5 parsecs", "é", "1,5", "ms"] {
            assert!(read_time(nonsense).is_err() && read_memory(nonsense).is_err(), "{nonsense}");
        }
    }
}
