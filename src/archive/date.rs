//! The dates that people put in a `Date` tag.

use std::str::FromStr;

use crate::Error;
use crate::archive::messages::QueryError;
use crate::notation::month_named;

/// A year, a month or a day.
///
/// It parses from `2024`, `2024-03`, `2024-03-12`, `2024.03.??`, `12 mars 2024` or `March 12, 2024`.
/// In `12/03/2024` the day comes first.
///
/// ```
/// use lympold::archive::Date;
///
/// assert_eq!("1er février 2024".parse::<Date>()?, "2024-02-01".parse()?);
/// assert!("2024-13".parse::<Date>().is_err());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

/// A year, a month and a day of it.
pub(super) type Day = (u16, u8, u8);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Year(u16),
    Month(u8),
    /// A month or a day, or `??` in its place.
    Number(Option<u8>),
    Word,
}

impl Date {
    /// Whether all of it comes before all of `other`.
    #[doc(hidden)]
    pub fn is_before(self, other: Self) -> bool {
        self.last_day() < other.first_day()
    }

    /// Whether all of it lies from the start of `first` to the end of `last`.
    pub(super) fn is_within(self, first: Option<Self>, last: Option<Self>) -> bool {
        first.is_none_or(|first| first.first_day() <= self.first_day())
            && last.is_none_or(|last| self.last_day() <= last.last_day())
    }

    /// `2024-03-12`, if it is a day.
    pub(super) fn iso_day(self) -> Option<String> {
        Some(format!("{:04}-{:02}-{:02}", self.year, self.month?, self.day?))
    }

    pub(super) fn first_day(self) -> Day {
        (self.year, self.month.unwrap_or(1), self.day.unwrap_or(1))
    }

    pub(super) fn last_day(self) -> Day {
        let month = self.month.unwrap_or(12);
        (self.year, month, self.day.unwrap_or_else(|| days_in(month, self.year)))
    }

    /// A tag may have other words too: `c. 1330`, `mardi 12 mars 2024`.
    pub(super) fn in_tag(text: &str) -> Option<Self> {
        Self::of(&parts(text)?.into_iter().filter(|&part| part != Part::Word).collect::<Vec<_>>())
    }

    fn of(parts: &[Part]) -> Option<Self> {
        use Part::{Month, Number, Year};
        let (year, month, day) = match *parts {
            [Year(year)] => (year, None, None),
            [Year(year), Number(month)] | [Number(month), Year(year)] => (year, month, None),
            [Year(year), Month(month)] | [Month(month), Year(year)] => (year, Some(month), None),
            [Year(year), Number(month), Number(day)]
            | [Number(month), Number(day @ Some(13..)), Year(year)]
            | [Number(day), Number(month), Year(year)] => (year, month, day),
            [Year(year), Month(month), Number(day)]
            | [Month(month), Number(day), Year(year)]
            | [Number(day), Month(month), Year(year)] => (year, Some(month), day),
            _ => return None,
        };
        let day = month.and(day);
        let is_real = month.is_none_or(|month| {
            (1..=12).contains(&month)
                && day.is_none_or(|day| (1..=days_in(month, year)).contains(&day))
        });
        is_real.then_some(Self { year, month, day })
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let date = parts(text).and_then(|parts| Self::of(&parts));
        date.ok_or_else(|| Error::new(QueryError::NotADate(text.to_owned())))
    }
}

fn parts(text: &str) -> Option<Vec<Part>> {
    let words = without_time(text).split(|sign: char| !sign.is_alphanumeric() && sign != '?');
    words.filter(|word| !word.is_empty()).map(part).collect()
}

/// What stands before a time of day, such as `20:30`.
fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    before.trim_end_matches(|sign: char| sign.is_ascii_digit()).trim_end_matches('T')
}

fn part(word: &str) -> Option<Part> {
    let ending = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let digits = &word[..word.len() - ending.len()];
    match (digits.len(), ending) {
        (0, "?" | "??") => Some(Part::Number(None)),
        (0, _) => Some(month_named(word).map_or(Part::Word, Part::Month)),
        (1 | 2, "" | "er" | "st" | "nd" | "rd" | "th") => Some(Part::Number(digits.parse().ok())),
        (3 | 4, "" | "?") => digits.parse().ok().map(Part::Year),
        _ => None,
    }
}

/// Every fourth year is taken for a leap year, as it was in the calendar of the oldest games.
const fn days_in(month: u8, year: u16) -> u8 {
    match month {
        2 if year.is_multiple_of(4) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
