//! A parsed record as its lines of play and their steps, each with its place in the text.

use std::iter;
use std::ops::Range;
use std::slice;

use super::messages::EditorError;
use crate::diagnostic::{Findings, Verdict};
use crate::notation::parse::is_blank;
use crate::notation::tree::{Tag, Turn};
use crate::notation::{
    Body, Comment, CommentNode, CommentStyle, Node, Syntax, TagName, TagNode, TurnNode,
};
use crate::replay::Address;
use crate::resolve::{ParsedRecord, Setup, read};
use crate::rules::anglicorum::Side;
use crate::{Error, Record};

/// A record in the notation that has no syntax error. It need not be legal.
#[derive(Debug)]
pub(super) struct Outline {
    pub(super) parsed: ParsedRecord,
    pub(super) main: Line,
    /// Where each parenthesis among the turns stands, and where its partner does.
    parentheses: Vec<(usize, usize)>,
}

/// The main line, or a variation.
#[derive(Debug)]
pub(super) struct Line {
    /// How many turns of the game come before it.
    pub(super) played: usize,
    /// How many forks lie between it and the main line.
    pub(super) depth: usize,
    /// Its start, and then each of its turns.
    pub(super) steps: Vec<Step>,
    /// The `)` of a variation.
    pub(super) closing: Range<usize>,
}

/// A turn, or the start of a line.
#[derive(Debug, Default)]
pub(super) struct Step {
    /// No other step of the record has the same.
    pub(super) id: usize,
    /// The start of a line has a blank one.
    pub(super) turn: TurnNode,
    /// From the number of a turn to the end of its play. At the start of a variation it is the
    /// `(or`, and at the start of the main line it is empty and follows the last tag.
    pub(super) span: Range<usize>,
    /// Who plays the turn, or else who is to play. Marks count points as this side does.
    pub(super) side: Option<Side>,
    pub(super) comments: Vec<WrittenComment>,
    pub(super) variations: Vec<Line>,
}

#[derive(Debug)]
pub(super) struct WrittenComment {
    pub(super) node: CommentNode,
    pub(super) comment: Comment,
    /// Whether nothing else can follow it on its line.
    pub(super) ends_line: bool,
    /// Whether it is an `etc.` or a score, which no turn may follow.
    pub(super) closes_play: bool,
}

/// What a piece of a record says, however it is spelt. A splice is checked by comparing these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Tag(Tag),
    Turn(Turn),
    Comment(Comment),
    VariationOpens,
    VariationCloses,
}

impl Meaning {
    /// The side is left out, since it follows from the turns before whether it is named or not.
    pub(super) fn of_turn(turn: &Turn) -> Self {
        Self::Turn(Turn { side: None, ..turn.written().into() })
    }

    /// A mark has one meaning in either language, and the whitespace around a comment has none.
    pub(super) fn of_comment(comment: &Comment, setup: &Setup) -> Self {
        Self::Comment(match understood(comment.clone(), setup) {
            Comment::Text(text) => Comment::Text(text.trim().to_owned()),
            mark => mark,
        })
    }
}

impl Outline {
    /// Refuses a record that is unreadable as notation.
    pub(super) fn read(record: &Record) -> Result<Self, Error> {
        let (mut syntax, mut findings) = (Syntax::default(), Findings::default());
        let resolved = read(&record.source(), record.defaults(), &mut syntax, &mut findings);
        let Some(resolved) = resolved.ok().filter(|_| findings.verdict() != Verdict::Unreadable)
        else {
            return Err(record.check().failure());
        };
        let (text, defaults) = (record.text().to_owned(), record.defaults().clone());
        let parsed =
            ParsedRecord { text, form: record.saved().form.clone(), syntax, defaults, resolved };
        let tags_end = parsed.syntax.tags.last().map_or(0, |tag| tag.span.range().end);
        let parentheses = parentheses(&parsed.text, tags_end, &parsed.syntax.body);
        let nodes = parsed.syntax.body.nodes.iter();
        let start =
            Step { span: tags_end..tags_end, side: parsed.setup().first(), ..Step::default() };
        let mut builder = Builder { parsed: &parsed, parentheses: &parentheses, nodes, last_id: 0 };
        let main = builder.line(start, 0, 0);
        Ok(Self { parsed, main, parentheses })
    }

    pub(super) fn text(&self) -> &str {
        &self.parsed.text
    }

    pub(super) const fn setup(&self) -> &Setup {
        self.parsed.setup()
    }

    /// The line of `address`, and the index of its step there.
    pub(super) fn find(&self, address: &Address) -> Result<(&Line, usize), Error> {
        let line = address.path.iter().try_fold(&self.main, |line, fork| {
            let step = line.steps.get(fork.turn.checked_sub(line.played)?)?;
            step.variations.get(fork.index.checked_sub(1)?)
        });
        let found = line.and_then(|line| Some((line, address.turn?.checked_sub(line.played)?)));
        found.filter(|(line, index)| *index < line.steps.len()).ok_or_else(|| no_such_step(address))
    }

    pub(super) fn step(&self, address: &Address) -> Result<&Step, Error> {
        self.find(address).map(|(line, index)| &line.steps[index])
    }

    /// As [`step`](Self::step), but the start of a line is refused.
    pub(super) fn turn(&self, address: &Address) -> Result<&Step, Error> {
        match self.find(address)? {
            (_, 0) => Err(Error::new(EditorError::NothingToTakeBack)),
            (line, index) => Ok(&line.steps[index]),
        }
    }

    /// The side, the roll and the steps of a turn as they are written.
    pub(super) fn play(&self, step: &Step) -> Turn {
        self.parsed.syntax.body.written(&step.turn).into()
    }

    /// The tags of the text that have this name, in any letter case and in either language.
    pub(super) fn tags_named(&self, name: &str) -> impl Iterator<Item = &TagNode> {
        let tags = self.parsed.syntax.tags.iter();
        tags.filter(move |tag| TagName::same(tag.name.text(self.text()), name))
    }

    pub(super) fn tag(&self, node: &TagNode) -> Tag {
        Tag { name: node.name.text(self.text()).to_owned(), value: node.value(self.text()).into() }
    }

    /// The parentheses in `span` whose partners are outside it. They must outlast a deletion.
    pub(super) fn unpaired_parentheses(&self, span: &Range<usize>) -> String {
        let first = self.parentheses.partition_point(|&(at, _)| at < span.start);
        let inside = self.parentheses[first..].iter().take_while(|(at, _)| *at < span.end);
        let unpaired = inside.filter(|(_, partner)| !span.contains(partner));
        unpaired.map(|(at, partner)| if at < partner { '(' } else { ')' }).collect()
    }

    /// All that the record says, in the order of its text.
    pub(super) fn meanings(&self) -> Vec<Meaning> {
        let ParsedRecord { text, syntax: Syntax { tags, body }, .. } = &self.parsed;
        let tags = tags.iter().map(|tag| (tag.span.start, Meaning::Tag(self.tag(tag))));
        let nodes = body.nodes.iter().filter_map(|node| match node {
            Node::Turn(turn) => Some((turn.start, Meaning::of_turn(&body.written(turn).into()))),
            Node::Comment(node) => {
                Some((node.span.start, Meaning::of_comment(&node.read(text), self.setup())))
            }
            Node::Variation(span) => Some((span.start, Meaning::VariationOpens)),
            Node::End(span) => Some((span.start, Meaning::VariationCloses)),
            Node::Break(_) => None,
        });
        let mut meanings: Vec<_> = tags.chain(nodes).collect();
        meanings.sort_by_key(|&(start, _)| start);
        meanings.into_iter().map(|(_, meaning)| meaning).collect()
    }
}

impl Line {
    /// Its steps without its start.
    pub(super) fn turns(&self) -> &[Step] {
        &self.steps[1..]
    }

    /// From the `(` of a variation to its `)`.
    pub(super) fn span(&self) -> Range<usize> {
        self.steps[0].span.start..self.closing.end
    }

    /// Visits each of its steps, and those of its variations.
    pub(super) fn each_step<'a>(&'a self, visit: &mut impl FnMut(&'a Step)) {
        for step in &self.steps {
            visit(step);
            step.variations.iter().for_each(|line| line.each_step(visit));
        }
    }
}

impl Step {
    /// Where its text ends, with its comments and variations.
    pub(super) fn end(&self) -> usize {
        let comment = self.comments.last().map(|last| last.span().end);
        let variation = self.variations.last().map(|last| last.closing.end);
        self.span.end.max(comment.max(variation).unwrap_or(0))
    }

    /// What its comments say.
    pub(super) fn said(&self) -> Vec<Comment> {
        self.comments.iter().map(|written| written.comment.clone()).collect()
    }
}

impl WrittenComment {
    pub(super) const fn span(&self) -> Range<usize> {
        self.node.span.range()
    }

    /// Whether it has neither braces nor an opening sign, as a title or a `!` has not.
    pub(super) fn is_bare(&self) -> bool {
        self.node.span == self.node.text
    }
}

pub(super) fn no_such_step(address: &Address) -> Error {
    Error::new(match address.turn {
        Some(_) => EditorError::NoSuchStep(address.to_string()),
        None => EditorError::FaultIsNoTurn,
    })
}

/// The mark that a comment is, in whichever language it is written.
pub(super) fn understood(mut comment: Comment, setup: &Setup) -> Comment {
    setup.promote(&mut comment);
    comment.caption().map(|caption| Comment::Diagram(caption.to_owned())).unwrap_or(comment)
}

struct Builder<'a> {
    parsed: &'a ParsedRecord,
    parentheses: &'a [(usize, usize)],
    nodes: slice::Iter<'a, Node>,
    last_id: usize,
}

impl Builder<'_> {
    fn line(&mut self, start: Step, played: usize, depth: usize) -> Line {
        let mut line = Line { played, depth, closing: 0..0, steps: vec![start] };
        let (mut to_play, mut was_to_play) = (line.steps[0].side, None);
        while let Some(node) = self.nodes.next() {
            let last = line.steps.len() - 1;
            match node {
                Node::Turn(turn) => {
                    let written = self.parsed.syntax.body.written(turn);
                    let side = written.side.or(to_play);
                    was_to_play = to_play;
                    to_play = to_play.map(|side| written.mover(side).opponent());
                    line.steps.push(Step { turn: *turn, ..self.step(self.span_of(turn), side) });
                }
                Node::Comment(node) => {
                    line.steps[last].comments.push(self.comment(*node, last > 0))
                }
                Node::Variation(opening) => {
                    let start = self.step(opening.range(), was_to_play);
                    let variation = self.line(start, (played + last).saturating_sub(1), depth + 1);
                    line.steps[last].variations.push(variation);
                }
                Node::End(closing) => return Line { closing: closing.range(), ..line },
                Node::Break(_) => {}
            }
        }
        line
    }

    fn step(&mut self, span: Range<usize>, side: Option<Side>) -> Step {
        self.last_id += 1;
        Step { id: self.last_id, span, side, ..Step::default() }
    }

    /// A turn takes in the `)` of a group that opens within it, as in `665: (1/7 1/12)`.
    fn span_of(&self, turn: &TurnNode) -> Range<usize> {
        let start = turn.start as usize;
        let mut end = self.parsed.syntax.body.sic(turn).unwrap_or(turn.play).range().end;
        let next = self.parentheses.partition_point(|&(at, _)| at < end);
        for &(at, partner) in &self.parentheses[next..] {
            if !(start..end).contains(&partner) || !self.parsed.text[end..at].chars().all(is_blank)
            {
                break;
            }
            end = at + 1;
        }
        start..end
    }

    fn comment(&self, node: CommentNode, follows_turn: bool) -> WrittenComment {
        let text = &self.parsed.text;
        let is_stray = node.style == CommentStyle::Stray;
        // A `??` that does not touch its step is a comment only at the end of a line.
        let is_lone_query =
            node.span.text(text) == "??" && text[..node.span.range().start].ends_with(is_blank);
        let has_sign = node.style != CommentStyle::Braces && node.span != node.text;
        WrittenComment {
            node,
            comment: understood(node.read(text), self.parsed.setup()),
            ends_line: has_sign || is_lone_query || is_stray && !follows_turn,
            closes_play: is_stray && follows_turn && !has_sign,
        }
    }
}

/// Pairs the parentheses from `start` on, but for those in comments and those of numbers such as `12)`.
fn parentheses(text: &str, start: usize, body: &Body) -> Vec<(usize, usize)> {
    let number = |turn: &TurnNode| {
        let from = turn.start as usize;
        let rest =
            text[from..].trim_start_matches(|next: char| next.is_ascii_digit() || is_blank(next));
        (turn.number.is_some() && rest.starts_with(')')).then(|| from..text.len() - rest.len() + 1)
    };
    let comments = body.comments().map(|comment| comment.span.range());
    let mut skipped: Vec<_> = comments.chain(body.turns().filter_map(number)).collect();
    skipped.sort_by_key(|span| span.start);

    let (mut pairs, mut open, mut from) = (Vec::new(), Vec::new(), start);
    for span in skipped.into_iter().chain(iter::once(text.len()..text.len())) {
        for (offset, sign) in text[from..span.start.max(from)].match_indices(['(', ')']) {
            let at = from + offset;
            if sign == "(" {
                open.push(at);
            } else if let Some(partner) = open.pop() {
                pairs.extend([(partner, at), (at, partner)]);
            }
        }
        from = from.max(span.end);
    }
    pairs.sort_unstable();
    pairs
}
