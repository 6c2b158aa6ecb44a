//! What is to change in a record, step by step, before any of it is text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::command::Placement;
use super::outline::{Line, Outline, Step, WrittenComment};
use crate::notation::Comment;
use crate::notation::parse::{head_spans, is_blank};
use crate::notation::tree::{Turn, Variation};
use crate::resolve::Setup;

#[derive(Debug, Default)]
pub(super) struct Plan {
    /// By the `id` of each step that changes.
    steps: FxHashMap<usize, StepPlan>,
    /// Each name with its new value, or with none if the tag goes. A known tag is given in English.
    pub(super) tags: Vec<(String, Option<String>)>,
    pub(super) setup: IntendedSetup,
}

/// What the changed record's tags and inferences must come to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum IntendedSetup {
    #[default]
    Same,
    Given(Setup),
    /// The change is meant to alter it, so any setup of the same game will do.
    Any,
}

#[derive(Debug, Default)]
pub(super) struct StepPlan {
    pub(super) fate: Fate,
    /// The side, roll and steps that the turn gets.
    pub(super) play: Option<Turn>,
    /// By its index, what a comment becomes, or `None` if it goes.
    pub(super) changed_comments: FxHashMap<usize, Option<Comment>>,
    pub(super) new_comments: Vec<(Comment, Placement)>,
    pub(super) removed_variations: FxHashSet<usize>,
    pub(super) new_variations: Vec<NewLine>,
    /// The turns that come in after the step.
    pub(super) new_turns: Vec<NewTurn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fate {
    #[default]
    Stays,
    Goes,
    LeavesItsComments,
}

/// Turns that are to be written, which are new or are moved from another place of the record.
#[derive(Clone, Debug, Default)]
pub(super) struct NewLine {
    /// Those of the position that it starts from.
    pub(super) comments: Vec<NewComment>,
    pub(super) turns: Vec<NewTurn>,
}

#[derive(Clone, Debug)]
pub(super) struct NewTurn {
    /// It has no comments or variations of its own.
    pub(super) play: Turn,
    /// The author's text of its roll and steps, if it is moved.
    pub(super) spelling: Option<String>,
    pub(super) comments: Vec<NewComment>,
    pub(super) variations: Vec<NewLine>,
}

#[derive(Clone, Debug)]
pub(super) struct NewComment {
    pub(super) comment: Comment,
    /// Its text with the whitespace before it, unless the record's style decides that.
    pub(super) spelling: Option<String>,
    pub(super) ends_line: bool,
    pub(super) closes_play: bool,
}

impl Plan {
    pub(super) fn of(&self, step: &Step) -> Option<&StepPlan> {
        self.steps.get(&step.id)
    }

    pub(super) fn at(&mut self, step: &Step) -> &mut StepPlan {
        self.steps.entry(step.id).or_default()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
            && self.tags.is_empty()
            && !matches!(self.setup, IntendedSetup::Given(_))
    }

    pub(super) fn remove_turns(&mut self, turns: &[Step]) {
        turns.iter().for_each(|step| self.at(step).fate = Fate::Goes);
    }
}

impl NewLine {
    /// A copy of a variation that keeps the author's spelling.
    fn copy(outline: &Outline, line: &Line) -> Self {
        Self {
            comments: NewComment::copies(outline, &line.steps[0]),
            turns: line.turns().iter().map(|step| NewTurn::copy(outline, step)).collect(),
        }
    }

    /// The comments of its last position.
    pub(super) fn last_comments(&mut self) -> &mut Vec<NewComment> {
        self.turns.last_mut().map_or(&mut self.comments, |turn| &mut turn.comments)
    }
}

impl From<Variation> for NewLine {
    fn from(line: Variation) -> Self {
        Self {
            comments: line.comments.into_iter().map(Into::into).collect(),
            turns: line.turns.into_iter().map(Into::into).collect(),
        }
    }
}

impl NewTurn {
    /// A copy that keeps the author's spelling of all but the number and the side.
    pub(super) fn copy(outline: &Outline, step: &Step) -> Self {
        let roll = head_spans(outline.text(), &step.turn).roll;
        let span = roll.unwrap_or(step.turn.play).range().start..step.span.end;
        let stands_alone = outline.unpaired_parentheses(&span).is_empty()
            && !step.comments.iter().any(|comment| span.contains(&comment.span().start));
        Self {
            play: Turn { side: step.side, ..outline.play(step) },
            spelling: stands_alone.then(|| outline.text()[span].to_owned()),
            comments: NewComment::copies(outline, step),
            variations: step.variations.iter().map(|line| NewLine::copy(outline, line)).collect(),
        }
    }
}

impl From<Turn> for NewTurn {
    fn from(turn: Turn) -> Self {
        Self {
            play: turn.written().into(),
            spelling: None,
            comments: turn.comments.into_iter().map(Into::into).collect(),
            variations: turn.variations.into_iter().map(Into::into).collect(),
        }
    }
}

impl NewComment {
    pub(super) fn copy(outline: &Outline, written: &WrittenComment) -> Self {
        let (text, span) = (outline.text(), written.span());
        // A `?` is a comment only while it touches its step.
        let touches = written.is_bare()
            && !text[..span.start].ends_with(|last| last == '\n' || is_blank(last));
        Self {
            comment: written.comment.clone(),
            spelling: Some([if touches { "" } else { " " }, &text[span]].concat()),
            ends_line: written.ends_line,
            closes_play: written.closes_play,
        }
    }

    fn copies(outline: &Outline, step: &Step) -> Vec<Self> {
        step.comments.iter().map(|written| Self::copy(outline, written)).collect()
    }

    pub(super) fn on_own_line(comment: &Comment) -> Self {
        let spelling = comment.remark().map(|text| format!("\n# {text}"));
        Self { ends_line: spelling.is_some(), spelling, ..comment.clone().into() }
    }
}

impl From<Comment> for NewComment {
    fn from(comment: Comment) -> Self {
        Self { comment, spelling: None, ends_line: false, closes_play: false }
    }
}
