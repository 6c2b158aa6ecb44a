//! A record as a tree that owns its parts: the input of the writer, of JSON and of the search for a repair.

use std::slice;

use super::{Body, Comment, Node, Stops, TagName, WrittenRoll, WrittenTurn};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// It displays in the canonical form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tree {
    /// Written as the first tag.
    pub(crate) game: Game,
    /// The other tags. One with a French name is held as it was written.
    pub(crate) tags: Vec<Tag>,
    pub(crate) line: Variation,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tag {
    pub(crate) name: String,
    pub(crate) value: String,
}

/// The main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Variation {
    /// Those of the position that it starts from.
    pub(crate) comments: Vec<Comment>,
    pub(crate) turns: Vec<Turn>,
    /// For a variation that a comment of its turn follows: how many of those come before it.
    pub(crate) comments_before: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub(crate) side: Option<Side>,
    pub(crate) roll: WrittenRoll,
    pub(crate) stops: Stops,
    pub(crate) is_sic: bool,
    pub(crate) comments: Vec<Comment>,
    /// Each starts with another turn in the place of this one.
    pub(crate) variations: Vec<Variation>,
}

impl Tree {
    pub(crate) fn new(game: Game) -> Self {
        Self { game, tags: Vec::new(), line: Variation::default() }
    }

    /// The value of the tag with this name, in any letter case and in either language.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| TagName::same(&tag.name, name)).map(|tag| &*tag.value)
    }

    /// Changes the tag where it stands, or adds it at the end. A tag that already means `value`
    /// keeps its spelling.
    pub(crate) fn set_tag(&mut self, name: &str, value: impl ToString) {
        let new = Tag { name: name.to_owned(), value: value.to_string() };
        if self.tag(name).is_none() {
            return self.tags.push(new);
        }
        let known = TagName::named(name);
        let meaning = |value: &str| known.and_then(|tag| tag.canonical(value));
        for tag in self.tags.iter_mut().filter(|tag| TagName::same(&tag.name, name)) {
            if known.is_none_or(TagName::is_free_text) {
                tag.value.clone_from(&new.value);
            } else if meaning(&tag.value) != meaning(&new.value) {
                tag.clone_from(&new);
            }
        }
    }

    pub(crate) fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|tag| !TagName::same(&tag.name, name));
    }
}

impl Variation {
    pub(crate) fn from_body(body: &Body, text: &str) -> Self {
        Self::from_nodes(&mut body.nodes.iter(), body, text)
    }

    /// Reads on to the end of the line that `nodes` is in.
    pub(crate) fn from_nodes(nodes: &mut slice::Iter<'_, Node>, body: &Body, text: &str) -> Self {
        let mut line = Self::default();
        // Most nodes are turns of the main line.
        if nodes.len() == body.nodes.len() {
            line.turns.reserve_exact(nodes.len());
        }
        while let Some(node) = nodes.next() {
            match node {
                Node::Turn(turn) => line.turns.push(body.written(turn).into()),
                Node::Comment(comment) => line.add_comment(comment.read(text)),
                Node::Variation(_) => {
                    let variation = Self::from_nodes(nodes, body, text);
                    if let Some(turn) = line.turns.last_mut() {
                        turn.variations.push(variation);
                    }
                }
                Node::End(_) => break,
                Node::Break(_) => {
                    Node::skip_line(nodes);
                    break;
                }
            }
        }
        line.turns.shrink_to_fit();
        line
    }

    /// Adds a comment at the very end, after any variations of the last turn.
    fn add_comment(&mut self, comment: Comment) {
        if let Some(Turn { comments, variations, .. }) = self.turns.last_mut() {
            let unfollowed =
                variations.iter_mut().rev().take_while(|line| line.comments_before.is_none());
            unfollowed.for_each(|variation| variation.comments_before = Some(comments.len()));
        }
        self.last_comments().push(comment);
    }

    /// The comments of its last position.
    pub(crate) fn last_comments(&mut self) -> &mut Vec<Comment> {
        self.turns.last_mut().map_or(&mut self.comments, |turn| &mut turn.comments)
    }

    /// Visits every turn, in variations too, with the side that is to play it.
    pub(crate) fn each_turn_mut(
        &mut self,
        mut to_play: Option<Side>,
        visit: &mut impl FnMut(&mut Turn, Option<Side>),
    ) {
        for turn in &mut self.turns {
            visit(turn, to_play);
            turn.variations.iter_mut().for_each(|line| line.each_turn_mut(to_play, visit));
            to_play = to_play.map(|side| turn.written().mover(side).opponent());
        }
    }

    /// Whether it has a `(sic)`, an arrow or a highlight, here or in a variation.
    pub(crate) fn has_sic_or_overlay(&self) -> bool {
        let has_overlay = |comments: &[Comment]| {
            comments.iter().any(|comment| matches!(comment, Comment::Overlay(..)))
        };
        has_overlay(&self.comments)
            || self.turns.iter().any(|turn| {
                turn.is_sic
                    || has_overlay(&turn.comments)
                    || turn.variations.iter().any(Self::has_sic_or_overlay)
            })
    }

    /// Visits every comment, in variations too, with the side whose turn it follows, or precedes
    /// at the start of a line.
    pub(crate) fn each_comment_mut(
        &mut self,
        first: Side,
        visit: &mut impl FnMut(&mut Comment, Side),
    ) {
        self.comments.iter_mut().for_each(|comment| visit(comment, first));
        for turn in &mut self.turns {
            let side = turn.side.unwrap_or(first);
            turn.comments.iter_mut().for_each(|comment| visit(comment, side));
            turn.variations.iter_mut().for_each(|line| line.each_comment_mut(side, visit));
        }
    }
}

impl Turn {
    pub(crate) fn written(&self) -> WrittenTurn<'_> {
        WrittenTurn { side: self.side, roll: self.roll, stops: &self.stops, is_sic: self.is_sic }
    }
}

impl From<WrittenTurn<'_>> for Turn {
    fn from(WrittenTurn { side, roll, stops, is_sic }: WrittenTurn<'_>) -> Self {
        Self { side, roll, stops: Stops::from_slice(stops), is_sic, ..Self::default() }
    }
}
