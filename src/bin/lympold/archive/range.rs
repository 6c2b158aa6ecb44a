//! Ranges as arguments: `10..20`, `10..`, `..20` or `10`.

use std::ops::RangeInclusive;

use crate::support::{language, words};
use lympold::archive::Date;
use lympold::text::quoted;
use lympold::{Error, Localize};

/// Numbers may have a dash between them, too.
pub(super) fn numbers(text: &str) -> Result<RangeInclusive<u64>, String> {
    let number = |end: &str| {
        end.parse().map_err(|_| {
            words!(
                en: "expected a number or a range, such as 7, 10..20, 10.. or ..20",
                fr: "on attend un nombre ou un intervalle, comme 7, 10..20, 10.. ou ..20",
            )
        })
    };
    let (first, last) = ends(&text.replacen('-', "..", 1), number, |first, last| first > last)?;
    Ok(first.unwrap_or(0)..=last.unwrap_or(u64::MAX))
}

pub(super) fn dates(text: &str) -> Result<(Option<Date>, Option<Date>), String> {
    let date = |end: &str| end.parse().map_err(|error: Error| error.localize(language()));
    ends(text, date, |first, last: Date| last.is_before(first))
}

fn ends<T: Copy>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, String>,
    is_later: impl Fn(T, T) -> bool,
) -> Result<(Option<T>, Option<T>), String> {
    let Some((first, last)) = text.split_once("..") else {
        return parse(text.trim()).map(|only| (Some(only), Some(only)));
    };
    let end = |text: &str| Some(text.trim()).filter(|it| !it.is_empty()).map(&parse).transpose();
    match (end(first)?, end(last)?) {
        (Some(one), Some(other)) if is_later(one, other) => Err(words!(
            en: "{} comes after {}",
            fr: "{} vient après {}",
            quoted(first),
            quoted(last),
        )),
        ends => Ok(ends),
    }
}
