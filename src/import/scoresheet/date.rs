//! Knows what a spreadsheet makes of `1-13` or `6-6-5`.

use crate::notation::month_named;

/// The days from 1900 to the years from 1982 to 2064, which a cell shows once its format is lost.
const SERIAL_NUMBERS: std::ops::Range<u32> = 30_000..60_000;

/// Whether `text` is all a date, with or without a time of day.
pub(super) fn is_date(text: &str) -> bool {
    let text =
        text.trim_end_matches("00:00:00").trim_end_matches("00:00").trim_end_matches(['T', ' ']);
    let parts: Vec<_> =
        text.split(['-', '/', '.', ' ']).filter(|it| !it.is_empty()).take(4).collect();
    let number = |part: &str| part.parse::<u32>().ok();
    let numbers: Vec<_> = parts.iter().filter_map(|part| number(part)).collect();
    let is_year = |number: u32| (1900..2100).contains(&number);
    match (parts.len(), &numbers[..]) {
        (1, &[serial]) | (2, &[serial, 0]) => SERIAL_NUMBERS.contains(&serial),
        (3, &[first, second, third]) if is_year(first) || is_year(third) => {
            second <= 31 && first.min(third) <= 31 && !text.contains(' ')
        }
        // `01/12/24` is further than a man goes, and `06/06/05` is no way at all.
        (3, &[first, second, third]) => {
            let is_way = (first < second && second < third || first > second && second > third)
                && first.abs_diff(third) <= 18;
            let is_padded = parts.iter().any(|part| part.len() == 2 && part.starts_with('0'));
            is_padded && !is_way && !text.contains(['-', ' '])
        }
        (count @ (2 | 3), _) => {
            numbers.len() + 1 == count && parts.iter().any(|it| month_named(it).is_some())
        }
        _ => false,
    }
}
