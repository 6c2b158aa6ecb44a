//! The fenced blocks of `lym`: where CommonMark says that they are, and what is drawn for them.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, Options as Extensions, Parser, Tag};

use super::front_matter::FrontMatter;
use super::messages::ArticleMessage;
use crate::diagram::{Options, Sheet};
use crate::record::{Reader, Record};
use crate::resolve::DefaultTags;

#[derive(Clone, Debug)]
pub(super) struct Block {
    /// What stands between the fences, without the margin of a list or a quotation.
    pub(super) text: String,
    /// The lines of the file that it takes with its fences, from 0.
    pub(super) lines: Range<usize>,
    /// Where the parser of Markdown says that it starts, in the article's text.
    pub(super) offset: usize,
    /// What stands before the opening fence, such as `> ` or `1. `.
    pub(super) lead: String,
    /// How many columns of the file stand before each line of `text`.
    pub(super) margins: Vec<u32>,
    pub(super) is_closed: bool,
}

impl Block {
    /// At least one, as in any file.
    pub(super) fn records(&self, defaults: &Arc<DefaultTags>) -> impl Iterator<Item = Record> {
        let above = self.lines.start as u64 + 1;
        let records = Reader::with_defaults(self.text.as_bytes(), Arc::clone(defaults));
        records.map_while(Result::ok).map(move |record| record.moved(above, &self.margins))
    }

    /// What must stand before a line that is to go on in the same list or quotation.
    pub(super) fn margin(&self) -> String {
        self.lead.replace(|sign| !matches!(sign, '>' | '\t'), " ")
    }

    /// The lines of `text`, each behind the margin.
    pub(super) fn indented(&self, text: &str) -> String {
        let margin = self.margin();
        let indented = |line| match line {
            "" => [margin.trim_end(), "\n"].concat(),
            line => [&margin, line, "\n"].concat(),
        };
        text.lines().map(indented).collect()
    }
}

pub(super) const EXTENSIONS: Extensions = Extensions::ENABLE_TABLES
    .union(Extensions::ENABLE_FOOTNOTES)
    .union(Extensions::ENABLE_STRIKETHROUGH)
    .union(Extensions::ENABLE_HEADING_ATTRIBUTES)
    .union(Extensions::ENABLE_DEFINITION_LIST);

/// All that follows the front matter, with its places in `text`.
pub(super) fn events(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let start = FrontMatter::of(text).len();
    let events = Parser::new_ext(&text[start..], EXTENSIONS).into_offset_iter();
    events.map(move |(event, range)| (event, start + range.start..start + range.end))
}

/// The blocks, and the warnings about them with their lines.
pub(super) fn scan(text: &str) -> (Vec<Block>, Vec<(u64, ArticleMessage)>) {
    let line_ends: Vec<_> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_of = |offset| line_ends.partition_point(|&end| end < offset);
    let (mut blocks, mut warnings, mut events) = (Vec::new(), Vec::new(), events(text));
    let mut warn = |line, message| warnings.push((line as u64 + 1, message));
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

/// What takes the place of a block.
pub(super) enum Piece {
    /// One diagram, or a grid of sketches.
    Diagram(Box<Sheet>),
    /// A record that has no position to draw is shown as it was written.
    Undrawn(String),
}

impl Block {
    pub(super) fn pieces(&self, defaults: &Arc<DefaultTags>, options: Options) -> Vec<Piece> {
        let drawn = |replays: Vec<_>| {
            Sheet::insets(&replays, options)
                .into_iter()
                .map(|sheet| Piece::Diagram(Box::new(sheet)))
        };
        let (mut pieces, mut replays) = (Vec::new(), Vec::new());
        for record in self.records(defaults) {
            if let Ok(replay) = record.partial_replay() {
                replays.push(replay);
                continue;
            }
            pieces.extend(drawn(std::mem::take(&mut replays)));
            let text = if record.is_oversized() { &self.text } else { record.text() };
            pieces.push(Piece::Undrawn(text.trim_matches('\n').to_owned()));
        }
        pieces.extend(drawn(replays));
        pieces
    }
}
