//! Finds the blocks of `lym`, where CommonMark says that they are.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::block::Block;
use super::front_matter::FrontMatter;
use super::warning::Warning;
use crate::markdown::messages::ArticleMessage;

pub(super) const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST);

/// All that follows the front matter, with its places in `text`.
pub(super) fn events(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let start = FrontMatter::of(text).len();
    let events = Parser::new_ext(&text[start..], EXTENSIONS).into_offset_iter();
    events.map(move |(event, range)| (event, start + range.start..start + range.end))
}

pub(super) fn scan(text: &str) -> (Vec<Block>, Vec<Warning>) {
    let line_ends: Vec<_> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_of = |offset| line_ends.partition_point(|&end| end < offset);
    let (mut blocks, mut warnings, mut events) = (Vec::new(), Vec::new(), events(text));
    let mut warn = |line, message| warnings.push(Warning { line: line as u64 + 1, message });
    while let Some((event, range)) = events.next() {
        let (source, line) = (&text[range.clone()], line_of(range.start));
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if names_lym(&info) => {
                let inside = events.by_ref().map_while(|(event, _)| match event {
                    Event::Text(piece) => Some(piece.into_string()),
                    _ => None,
                });
                let block = block(text, range, line, inside.collect());
                if !block.is_closed {
                    warn(line, ArticleMessage::Unclosed);
                }
                blocks.push(block);
            }
            Event::Start(Tag::HtmlBlock) if !source.trim_start().starts_with("<!--") => {
                let hidden = (line..).zip(source.lines()).filter(|(_, line)| opens_lym(line));
                hidden.for_each(|(line, _)| warn(line, ArticleMessage::WithinHtml));
            }
            _ => {}
        }
    }
    if blocks.is_empty() {
        warn(0, ArticleMessage::NoBlock);
    }
    (blocks, warnings)
}

fn block(article: &str, range: Range<usize>, line: usize, text: String) -> Block {
    let (offset, source) = (range.start, &article[range]);
    let line_start = article[..offset].rfind('\n').map_or(0, |end| end + 1);
    let lead = article[line_start..offset + source.find(['`', '~']).unwrap_or(0)].to_owned();
    let length = text.lines().count() + 2;
    let has_two_fences =
        source.lines().count() == length && source.trim_end().ends_with(['`', '~']);
    // Where a closing fence is forgotten, that of the next block is taken for it.
    let is_closed = has_two_fences && !text.lines().any(opens_lym);
    let lost = |(written, kept): (&str, &str)| written.len().saturating_sub(kept.len()) as u32;
    let margins = source.lines().skip(1).zip(text.lines()).map(lost).collect();
    Block { text, lines: line..line + length, offset, lead, margins, is_closed }
}

fn opens_lym(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '>']);
    let info = line.trim_start_matches(['`', '~']);
    line.len() - info.len() >= 3 && names_lym(info)
}

/// `lym` first, or pandoc's `{.lym}`.
fn names_lym(info: &str) -> bool {
    let mut words = info.split([' ', '\t', ',', '{', '}']).filter(|word| !word.is_empty());
    match info.trim_start().starts_with('{') {
        true => words.any(|word| word.eq_ignore_ascii_case(".lym")),
        false => words.next().is_some_and(|word| word.eq_ignore_ascii_case("lym")),
    }
}
