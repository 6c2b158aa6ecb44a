//! A parsed record: flat lists of nodes that point into its text, reused from record to record.

use std::borrow::Cow;
use std::slice;

use super::characters::unescape;
use super::parse::{SyntaxError, is_known_tag_name};
use super::{Comment, Span, Waypoint, WrittenRoll, WrittenTurn};
use crate::rules::anglicorum::Side;

#[derive(Clone, Debug, Default)]
pub(crate) struct Syntax {
    pub(crate) tags: Vec<TagNode>,
    pub(crate) body: Body,
}

/// Everything but the tags.
#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    pub(crate) nodes: Vec<Node>,
    pub(crate) stops: Vec<Waypoint>,
    /// In the order of the text. Each has left a [`Node::Break`].
    pub(crate) errors: Vec<SyntaxError>,
    has_comments: bool,
    /// Whether any of them is not [mere prose](CommentNode::is_mere_prose).
    pub(crate) has_comments_to_judge: bool,
    /// Each `(sic)`, after the place where its turn starts. In the order of the text.
    pub(super) sics: Vec<(u32, Span)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TagNode {
    /// All of it, with its brackets.
    pub(crate) span: Span,
    pub(crate) name: Span,
    /// Between the quotes, with its escapes.
    pub(crate) value: Span,
    pub(super) is_quoted: bool,
    pub(super) has_backslash: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Turn(TurnNode),
    Comment(CommentNode),
    /// Other turns in place of the last one follow, up to the matching `End`. The span is the `(`,
    /// with the `or` after it if there is one.
    Variation(Span),
    /// The span is the `)`. It is empty if the variation is never closed.
    End(Span),
    /// A syntax error: nothing after it in this line of play counts.
    Break(Break),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Break {
    BetweenTurns,
    /// What could not be read may be more steps of the turn before.
    PerhapsWithinTurn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnNode {
    /// Where it starts, with its number if it has one.
    pub(crate) start: u32,
    /// Its steps, or its `pass`.
    pub(crate) play: Span,
    pub(crate) number: Option<u32>,
    pub(crate) side: Option<Side>,
    pub(crate) roll: WrittenRoll,
    /// Its part of [`Body::stops`].
    pub(crate) stops: Span,
}

/// Where the parts of a turn's head stand, if they are written. See `parse::head_spans`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadSpans {
    /// The digits of the turn's number, without the sign after them.
    pub(crate) number: Option<Span>,
    pub(crate) side: Option<Span>,
    /// The dice and whatever stands between them, without the colon.
    pub(crate) roll: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CommentNode {
    /// All of it, with its braces or its opening sign. It never holds the line end after it.
    pub(crate) span: Span,
    /// Without its braces or its `#`.
    pub(crate) text: Span,
    pub(crate) style: CommentStyle,
    /// Whether it is sure to be no checkpoint, arrow or highlight, and to hide no turn. Most are.
    pub(crate) is_mere_prose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommentStyle {
    Braces,
    Line,
    /// After a semicolon.
    Remark,
    /// Text that was not set apart as a comment, and so gets a warning: a title, a closing `etc.`
    Stray,
}

impl Body {
    pub(crate) fn clear(&mut self) {
        self.nodes.clear();
        self.stops.clear();
        self.errors.clear();
        self.sics.clear();
        (self.has_comments, self.has_comments_to_judge) = (false, false);
    }

    pub(crate) fn add_comment(&mut self, comment: CommentNode) {
        self.nodes.push(Node::Comment(comment));
        self.has_comments = true;
        self.has_comments_to_judge |= !comment.is_mere_prose;
    }

    /// Where the `(sic)` of a turn stands, if it has one.
    #[inline]
    pub(crate) fn sic(&self, turn: &TurnNode) -> Option<Span> {
        let index = self.sics.binary_search_by_key(&turn.start, |&(start, _)| start).ok()?;
        Some(self.sics[index].1)
    }

    #[inline]
    pub(crate) fn written(&self, turn: &TurnNode) -> WrittenTurn<'_> {
        let (stops, is_sic) = (&self.stops[turn.stops.range()], self.sic(turn).is_some());
        WrittenTurn { side: turn.side, roll: turn.roll, stops, is_sic }
    }

    /// Whether every stop is a square, such as `d4`.
    pub(crate) fn has_only_squares(&self) -> bool {
        // Not stopping early lets this take many stops at a time.
        self.stops.iter().fold(true, |all, stop| all & stop.name.is_square())
    }

    /// Every turn, in variations too, in the order of the text.
    pub(crate) fn turns(&self) -> impl DoubleEndedIterator<Item = &TurnNode> + Clone {
        self.nodes.iter().filter_map(Node::turn)
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = &TurnNode> + Clone {
        Node::along_line(&self.nodes).filter_map(|(_, node)| node.turn())
    }

    pub(crate) fn comments(&self) -> impl Iterator<Item = &CommentNode> {
        let nodes = if self.has_comments { &self.nodes[..] } else { &[] };
        nodes.iter().filter_map(|node| match node {
            Node::Comment(comment) => Some(comment),
            _ => None,
        })
    }
}

impl Node {
    /// The nodes of the line that `nodes` starts in, with their indices, passing over its variations.
    pub(crate) fn along_line(nodes: &[Self]) -> impl Iterator<Item = (usize, &Self)> + Clone {
        let with_depths = nodes.iter().enumerate().scan(0_u32, |depth, (index, node)| {
            *depth += u32::from(matches!(node, Self::Variation(_)));
            *depth = depth.checked_sub(u32::from(matches!(node, Self::End(_))))?;
            Some((*depth == 0).then_some((index, node)))
        });
        with_depths.flatten().take_while(|(_, node)| !matches!(node, Self::Break(_)))
    }

    /// Passes over what is left of the line that `nodes` is in, and its end.
    pub(crate) fn skip_line(nodes: &mut slice::Iter<'_, Self>) {
        let mut open = 1;
        nodes.find(|node| {
            open += usize::from(matches!(node, Self::Variation(_)));
            open -= usize::from(matches!(node, Self::End(_)));
            open == 0
        });
    }

    pub(crate) const fn turn(&self) -> Option<&TurnNode> {
        match self {
            Self::Turn(turn) => Some(turn),
            _ => None,
        }
    }
}

impl TurnNode {
    pub(crate) const fn span(&self) -> Span {
        Span { start: self.start, end: self.play.end }
    }
}

impl TagNode {
    /// Whether it has an unknown name and no quotes, and so may as well be a remark in brackets.
    pub(crate) fn lacks_quotes(&self, text: &str) -> bool {
        !self.is_quoted && !is_known_tag_name(self.name.text(text))
    }

    #[inline]
    pub(crate) fn value<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let value = self.value.text(text);
        if self.has_backslash { unescape(value, "\"\\").into() } else { value.into() }
    }
}

impl CommentNode {
    /// A comment that has no braces and no opening sign, such as a title or a `!`. It is never searched
    /// for a turn, since a title gets a warning of its own.
    pub(crate) const fn bare(text: Span, style: CommentStyle) -> Self {
        Self { span: text, text, style, is_mere_prose: true }
    }

    /// Whether a semicolon opens it.
    #[inline]
    pub(crate) fn is_remark(&self, text: &str) -> bool {
        self.span != self.text && text.as_bytes().get(self.span.start as usize) == Some(&b';')
    }

    pub(crate) fn read(&self, text: &str) -> Comment {
        let text = self.text.text(text);
        match self.style {
            CommentStyle::Braces => Comment::from_braces(&unescape(text, "{}[\\")),
            _ => Comment::Text(text.to_owned()),
        }
    }

    /// The position that it states, if it is a checkpoint.
    #[inline]
    pub(crate) fn checkpoint<'a>(&self, text: &'a str) -> Option<&'a str> {
        match self.style {
            CommentStyle::Braces => Comment::checkpoint_in(self.text.text(text)),
            _ => None,
        }
    }
}
