//! Cuts a text into rows of cells, with spans into it.

use crate::notation::Span;
use crate::notation::parse::{is_blank, is_dash, is_space};

/// What may part the cells of a row. The rarer in running text come first.
pub(super) const SEPARATORS: [u8; 4] = *b"\t|;,";

const TAB_STOP: usize = 8;

/// A cell that is not empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) span: Span,
    /// Its index among separated cells, or how far from the margin it stands among aligned ones.
    pub(super) column: usize,
}

/// A copy of `text` with the same offsets, less what is only wrapping: all before `start`, the
/// marks of quoted mail, a spreadsheet's `sep=` line, and the emphasis, escapes, line breaks and
/// borders of drawn tables.
pub(super) fn unwrapped(text: &str, start: usize) -> String {
    let mut plain = "\n".repeat(start);
    for line in text[start..].split_inclusive('\n') {
        let unquoted = line.trim_start_matches(' ').strip_prefix('>').map_or(line, |mut rest| {
            while let Some(deeper) = rest.trim_start_matches(' ').strip_prefix('>') {
                rest = deeper;
            }
            rest.strip_prefix(' ').unwrap_or(rest)
        });
        let is_hint = unquoted.trim_start_matches('"').starts_with("sep=");
        let mut kept = if is_hint { String::new() } else { unquoted.to_owned() };
        if kept.matches("**").count() % 2 == 0 {
            kept = kept.replace("**", "  ");
        }
        plain.extend(std::iter::repeat_n('\n', line.len() - kept.len()));
        for word in kept.split_inclusive([' ', '|']) {
            let escapes = if word.is_ascii() { word.matches("\\*").count() } else { 0 };
            match escapes {
                0 => plain.push_str(word),
                _ => plain.extend([" ".repeat(escapes), word.replace("\\*", "*")]),
            }
        }
    }
    let plain = plain.replace(['│', '┃', '║'], "|||");
    let breaks = ["<br>", "<br/>", "<br />"].iter();
    with_our_links(&breaks.fold(plain, |plain, it| plain.replace(it, &" ".repeat(it.len()))))
}

/// A copy of `text` with the same offsets, in which `1>7`, `1 > 7`, `1=>7` and `1⇒7` are steps.
fn with_our_links(text: &str) -> String {
    let mut plain = text.replace("=>", "->").replace(['⇒', '⟶', '➔', '➜', '➝'], "→");
    let ends_place = |last: char| last.is_ascii_alphanumeric() || "*&?".contains(last);
    for (at, _) in text.match_indices('>') {
        let before = &text[..at];
        let is_spaced = text[at + 1..].starts_with(' ');
        if before.strip_suffix(' ').filter(|_| is_spaced).unwrap_or(before).ends_with(ends_place) {
            plain.replace_range(at..=at, "-");
        }
    }
    plain
}

/// The rows as a spreadsheet would read them.
pub(super) fn separated(text: &str, separator: u8) -> Vec<Vec<Cell>> {
    let has_quoting = separator != b'|';
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(has_quoting)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::ByteRecord::new(), 0);
    while reader.read_byte_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let mut rest = text[start..end].trim_start_matches('\n');
        let mut cells = Vec::new();
        // The reader gives no offsets, but a field holds as many separators as its text did.
        for (column, field) in record.iter().enumerate() {
            let within = memchr::memchr_iter(separator, field).count();
            let length = memchr::memchr_iter(separator, rest.as_bytes()).nth(within);
            cells.extend(cell(&rest[..length.unwrap_or(rest.len())], column, text));
            rest = &rest[length.map_or(rest.len(), |length| length + 1)..];
        }
        rows.push(cells);
        start = end;
    }
    rows
}

/// The lines, cut at each tab and each run of blanks.
pub(super) fn aligned(text: &str) -> Vec<Vec<Cell>> {
    let cells = |line: &str| {
        let (mut cells, mut column, mut open) = (Vec::new(), 0, None);
        for (at, character) in line.char_indices() {
            let next = &line[at + character.len_utf8()..];
            let is_gap = matches!(character, '\t' | '|')
                || is_blank(character) && next.starts_with(is_blank);
            match open {
                Some((start, column)) if is_gap && !awaits_landing(&line[start..at]) => {
                    cells.extend(cell(&line[start..at], column, text));
                    open = None;
                }
                None if !is_gap && !is_blank(character) => open = Some((at, column)),
                _ => {}
            }
            column += if character == '\t' { TAB_STOP - column % TAB_STOP } else { 1 };
        }
        cells.extend(open.and_then(|(start, column)| cell(&line[start..], column, text)));
        cells
    };
    text.lines().filter(|line| !line.is_empty()).map(cells).collect()
}

/// Whether `text` ends as `1 ->` does, whose landing may be padded to the right.
fn awaits_landing(text: &str) -> bool {
    let before = text.strip_suffix("->").or_else(|| text.strip_suffix('→'));
    before.is_some_and(|before| before.trim_end().ends_with(char::is_alphanumeric))
}

/// `raw` without its blanks and quotes, unless that leaves nothing but a ruled line.
fn cell(raw: &str, column: usize, text: &str) -> Option<Cell> {
    let mut inner = raw.trim_matches(is_space);
    for (opening, closing) in [("\"", "\""), ("=\"", "\""), ("`", "`"), ("'", "")] {
        let within = inner.strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing));
        inner = within.map_or(inner, str::trim);
    }
    let is_ruling = |next| is_dash(next) || "=_+:| ".contains(next) || ('─'..='╿').contains(&next);
    let is_rule = inner.chars().all(is_ruling) && inner.chars().count() > 2;
    (!inner.is_empty() && !is_rule).then(|| Cell { span: Span::of(inner, text), column })
}
