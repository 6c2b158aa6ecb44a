//! Tells a tag, even a damaged one, from the other things that start with `[`.

use nom::Parser;
use nom::combinator::opt;

use super::token::{after_blanks, blanks, is_in_latin_letter, tag_name};
use crate::notation::TagName;
use crate::notation::characters::{is_blank, is_quote};

/// Whether a line, with its leading blanks gone, is meant as a tag, however damaged. A list or a
/// log also starts with `[`: `[1, 3] -> [3, 3]`, `["d2", "d4"]`, `[INFO] ...`, `[Move 1] d2-d4`.
#[inline(always)]
pub(crate) fn is_tag_line(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else { return false };
    // Nearly every record of solitaire has these two, and it has few lines.
    if inside.starts_with("Start \"") || inside.starts_with("Result \"") {
        return true;
    }
    let name = inside.bytes().take_while(|&byte| is_in_latin_letter(byte)).count();
    name > 0 && inside.as_bytes()[name..].starts_with(b" \"") || is_meant_as_tag(inside)
}

fn is_meant_as_tag(line: &str) -> bool {
    let Ok((rest, (_, name, _))) = (blanks, opt(tag_name), blanks).parse(line) else {
        return false;
    };
    if name.is_some()
        && after_blanks(rest.strip_prefix([':', '=']).unwrap_or(rest)).starts_with(is_quote)
    {
        return true;
    }
    // No more than this is looked at, or a line of many tags would take time by its square.
    let line = rest[..rest.floor_char_boundary(1024)].split('\n').next().unwrap_or_default();
    let (inside, after) = line.split_once(']').unwrap_or((line, ""));
    let is_alone = after.trim_matches(is_blank).is_empty();
    let is_word = |word: &str| {
        let mut letters: Vec<_> = word.chars().take(32).filter(|it| it.is_alphabetic()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3
    };
    let is_a_list = inside.starts_with([',', '(']) || inside.contains('[');
    match name {
        None => {
            let value = inside.trim_end_matches(is_blank).strip_prefix(is_quote);
            let value = value.and_then(|value| value.strip_suffix(is_quote));
            is_alone && value.is_some_and(|value| is_word(value) && !value.contains(is_quote))
        }
        Some(name) => match TagName::named(name) {
            Some(TagName::Game) => true,
            Some(_) => is_alone || !inside.is_empty(),
            None if inside.ends_with(is_quote) => !is_a_list,
            // With no quote, only a name and words that count nothing.
            None => {
                let has_no_digit = |text: &str| !text.contains(|it: char| it.is_ascii_digit());
                let is_cut_short = line.is_empty() && name.len() > 1;
                (is_word(name) || is_cut_short)
                    && (is_alone || after.trim_start_matches(is_blank).starts_with('['))
                    && (is_alone || !inside.is_empty())
                    && !is_a_list
                    && has_no_digit(name)
                    && (has_no_digit(inside) || PGN_TAGS.contains(&name))
            }
        },
    }
}

/// Those of chess records, which people add from habit.
const PGN_TAGS: [&str; 4] = ["Event", "Site", "Round", "Annotator"];
