//! The fenced blocks of `lym`: where CommonMark or pandoc says that they are, and what is drawn for them.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, Options as Extensions, Parser, Tag};

use super::front_matter::FrontMatter;
use super::info::{Info, opens_lym};
use super::lists::{fence_in, is_in_a_list, listed_block};
use super::messages::ArticleMessage;
use super::passage::paragraph;
use crate::diagram::{Inset, Options, Sheet};
use crate::record::{Reader, Record};
use crate::resolve::DefaultTags;

#[derive(Clone, Debug)]
pub(super) struct Block {
    /// What stands between the fences, without the margin of a list or a quotation.
    pub(super) text: String,
    /// The lines of the file that it takes with its fences, from 0.
    pub(super) lines: Range<usize>,
    /// What stands before the opening fence, such as `> ` or `1. `.
    pub(super) lead: String,
    /// How many columns of the file stand before each line of `text`.
    pub(super) margins: Vec<u32>,
    pub(super) is_closed: bool,
    /// Whether it stands in a list that only pandoc knows, where CommonMark sees no block.
    pub(super) needs_pandoc: bool,
    pub(super) info: Info,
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
    events_from(text, FrontMatter::of(text).len())
}

fn events_from(text: &str, start: usize) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let events = Parser::new_ext(&text[start..], EXTENSIONS).into_offset_iter();
    events.map(move |(event, range)| (event, start + range.start..start + range.end))
}

/// The blocks, and the warnings about them with their lines.
pub(super) fn scan(text: &str) -> (Vec<Block>, Vec<(u64, ArticleMessage)>) {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (mut blocks, mut warnings) = (Vec::new(), Vec::new());
    let mut next = Some(text[..FrontMatter::of(text).len()].lines().count());
    while let Some(first) = next.take() {
        let start = lines[..first].iter().map(|line| line.len()).sum();
        let mut found = CommonMark::read(text, start);
        let mut line = first;
        // A fence that CommonMark passes over opens no block there, though its author thought so.
        while line < lines.len() && next.is_none() {
            let fence = fence_in(lines[line]).filter(|_| !found.is_accounted_for[line]);
            match fence {
                Some(fence) if is_in_a_list(&lines[..=line], fence) => {
                    let block = listed_block(&lines, line, fence);
                    let end = block.lines.end.min(lines.len());
                    // CommonMark may have taken its closing fence for one that opens.
                    if found.is_accounted_for[line..end].contains(&true) {
                        found.blocks.retain(|other| other.lines.start < line);
                        found.warnings.retain(|&(other, _)| other < line);
                        next = Some(end);
                    }
                    found.blocks.push(block);
                    line = end - 1;
                }
                Some(_) => found.warnings.push((line, ArticleMessage::Indented)),
                None => {}
            }
            line += 1;
        }
        blocks.append(&mut found.blocks);
        warnings.append(&mut found.warnings);
    }
    blocks.sort_by_key(|block| block.lines.start);
    let unclosed = blocks.iter().filter(|block| !block.is_closed);
    warnings.extend(unclosed.map(|block| (block.lines.start, ArticleMessage::Unclosed)));
    warnings.extend(blocks.is_empty().then_some((0, ArticleMessage::NoBlock)));
    (blocks, warnings.into_iter().map(|(line, message)| (line as u64 + 1, message)).collect())
}

/// What a parser of CommonMark finds. Lines are counted from 0.
struct CommonMark {
    blocks: Vec<Block>,
    warnings: Vec<(usize, ArticleMessage)>,
    /// For each line, whether it is part of some fenced block or of HTML.
    is_accounted_for: Vec<bool>,
}

impl CommonMark {
    fn read(text: &str, start: usize) -> Self {
        let line_ends: Vec<_> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        let (mut blocks, mut warnings) = (Vec::new(), Vec::new());
        let (mut events, mut is_accounted_for) =
            (events_from(text, start), vec![false; line_ends.len() + 1]);
        while let Some((event, range)) = events.next() {
            let (source, line) =
                (&text[range.clone()], line_ends.partition_point(|&end| end < range.start));
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    let inside = events.by_ref().map_while(|(event, _)| match event {
                        Event::Text(piece) => Some(piece.into_string()),
                        _ => None,
                    });
                    if let Some(info) = Info::of(&info) {
                        blocks.push(block(text, range, line, inside.collect(), info));
                    }
                }
                Event::Start(Tag::HtmlBlock) if !source.trim_start().starts_with("<!--") => {
                    let hidden = (line..).zip(source.lines()).filter(|(_, line)| opens_lym(line));
                    warnings.extend(hidden.map(|(line, _)| (line, ArticleMessage::WithinHtml)));
                }
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {}
                _ => continue,
            }
            is_accounted_for[line..line + source.lines().count()].fill(true);
        }
        Self { blocks, warnings, is_accounted_for }
    }
}

fn block(article: &str, range: Range<usize>, line: usize, text: String, info: Info) -> Block {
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
    let lines = line..line + length;
    Block { text, lines, lead, margins, is_closed, needs_pandoc: false, info }
}

/// What takes the place of a block.
pub(super) enum Piece {
    Figure(Box<Figure>),
    /// A paragraph of turns, in Markdown.
    Passage(String),
    /// A record that has no position to draw is shown as it was written.
    Undrawn(String),
}

/// One diagram or a grid of sketches, with the words that stand outside its picture.
pub(super) struct Figure {
    pub(super) sheet: Sheet,
    /// It may be empty.
    pub(super) caption: String,
    /// What to call it where it must have a caption.
    pub(super) subject: String,
    pub(super) id: Option<String>,
}

impl Block {
    pub(super) fn pieces(&self, defaults: &Arc<DefaultTags>, options: Options) -> Vec<Piece> {
        let mut figures = 0;
        let mut piece = |inset| match inset {
            Inset::Steps(steps) => {
                Some(paragraph(&steps)).filter(|text| !text.is_empty()).map(Piece::Passage)
            }
            Inset::Picture(mut sheet) => {
                figures += 1;
                let (caption, subject) = (sheet.take_caption(), sheet.subject());
                let sheet = if self.info.is_bare { sheet.bare() } else { *sheet };
                let id = self.info.id(figures);
                Some(Piece::Figure(Box::new(Figure { sheet, caption, subject, id })))
            }
        };
        let drawn =
            |replays: Vec<_>| Inset::all(&replays, options, self.info.has_moves).into_iter();
        let (mut pieces, mut replays) = (Vec::new(), Vec::new());
        for record in self.records(defaults) {
            if let Ok(replay) = record.partial_replay() {
                replays.push(replay);
                continue;
            }
            pieces.extend(drawn(std::mem::take(&mut replays)).filter_map(&mut piece));
            let text = if record.is_oversized() { &self.text } else { record.text() };
            pieces.push(Piece::Undrawn(text.trim_matches('\n').to_owned()));
        }
        pieces.extend(drawn(replays).filter_map(piece));
        pieces
    }
}
