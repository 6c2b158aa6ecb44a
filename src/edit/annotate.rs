//! The commands that change what is said of a step: its comments, its caption and its marks.

use std::mem::discriminant;
use std::slice;

use super::command::Placement;
use super::messages::EditorError;
use super::outline::understood;
use super::planner::Planner;
use crate::Error;
use crate::notation::{Comment, OverlayKind, Places, Run, Word};
use crate::replay::Address;
use crate::resolve::messages::TagMessage;
use crate::resolve::{Overlay, Setup, Site};
use crate::rules::anglicorum::Side;

/// One arrow, or one highlighted place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Arrow([Site; 2]),
    Highlight(Site),
}

/// The comments of one step, as they are to be.
pub(super) struct Marks<'a> {
    pub(super) comments: Vec<Comment>,
    setup: &'a Setup,
    /// The side whose count of the points they follow, unless they name one.
    pub(super) counted_by: Side,
}

impl Planner<'_> {
    /// Only the comments whose lines differ from those of `text` are touched.
    pub(super) fn comment(&mut self, at: &Address, text: &str) -> Result<(), Error> {
        let outline = self.outline()?;
        let (step, whole) = (outline.step(at)?, plain(text));
        let remarks = step.comments.iter().enumerate();
        let remarks =
            remarks.filter_map(|(index, old)| Some((index, old.comment.remark()?.trim())));
        let remarks: Vec<_> = remarks.collect();

        let stands_alone = |rest: &&str| *rest == rest.trim() && is_remark(rest, outline.setup());
        let (mut changed, mut text) = (&remarks[..], &whole[..]);
        while let [(_, first), others @ ..] = changed
            && let Some(rest) = text.strip_prefix(first)
            && let Some(rest) =
                rest.strip_prefix('\n').filter(stands_alone).or(rest.is_empty().then_some(""))
        {
            (changed, text) = (others, rest);
        }
        while let [others @ .., (_, last)] = changed
            && !others.is_empty()
            && let Some(rest) = text
                .strip_suffix(last)
                .and_then(|rest| rest.strip_suffix('\n'))
                .filter(stands_alone)
        {
            (changed, text) = (others, rest);
        }

        let quoted =
            if is_remark(text, outline.setup()) { text.to_owned() } else { format!("\"{text}\"") };
        let mut new = (!text.is_empty()).then_some(Comment::Text(quoted));
        for &(index, _) in changed {
            self.plan.at(step).changed_comments.insert(index, new.take());
        }
        if let Some(new) = new {
            self.plan.at(step).new_comments.push((new, Placement::Last));
        }
        Ok(())
    }

    pub(super) fn caption(&mut self, at: &Address, text: Option<&str>) -> Result<(), Error> {
        let caption = text.map(plain);
        self.change_comments(at, |Marks { comments, .. }| {
            if Comment::captions(comments) != caption {
                comments.retain(|comment| comment.caption().is_none());
                comments.extend(caption.map(Comment::Diagram));
            }
            Ok(())
        })
    }

    pub(super) fn toggle(&mut self, at: &Address, mark: Mark) -> Result<(), Error> {
        self.change_comments(at, |marks| marks.toggle(mark))
    }

    pub(super) fn add_typed_marks(
        &mut self,
        at: &Address,
        kind: OverlayKind,
        list: &str,
    ) -> Result<(), Error> {
        let list = plain(list);
        if let Err(why) = self.outline()?.setup().check_overlay(kind, &list) {
            return Err(Error::new(TagMessage::BadOverlay(kind.word(), list, why)));
        }
        self.step(at)?.new_comments.push((Comment::Overlay(kind, list), Placement::Last));
        Ok(())
    }

    /// Lets `change` work on a list of the step's comments, and plans the difference. A new comment
    /// takes the place of one of its kind that has gone, or else comes last.
    pub(super) fn change_comments(
        &mut self,
        at: &Address,
        change: impl FnOnce(&mut Marks<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let outline = self.outline()?;
        let step = outline.step(at)?;
        let counted_by = step.side.unwrap_or(Side::Red);
        let mut marks = Marks { comments: step.said(), setup: outline.setup(), counted_by };
        change(&mut marks)?;

        let mut new = marks.comments;
        let mut take = |is_wanted: &dyn Fn(&Comment) -> bool| {
            Some(new.remove(new.iter().position(is_wanted)?))
        };
        let old = step.comments.iter().map(|old| &old.comment).enumerate();
        let gone: Vec<_> = old.filter(|&(_, old)| take(&|new| new == old).is_none()).collect();
        for (index, old) in gone {
            self.plan.at(step).changed_comments.insert(index, take(&|new| is_same_kind(old, new)));
        }
        for comment in new {
            self.plan.at(step).new_comments.push((comment, Placement::Last));
        }
        Ok(())
    }
}

impl Marks<'_> {
    fn toggle(&mut self, mark: Mark) -> Result<(), Error> {
        let (setup, counted_by) = (self.setup, self.counted_by);
        let has_it = |comment: &mut Comment| {
            read(slice::from_ref(comment), setup, counted_by).contains(&mark)
        };
        let removed: Vec<_> = self.comments.extract_if(.., has_it).collect();
        if removed.is_empty() {
            return self.add(mark);
        }
        let mut others =
            read(&removed, setup, counted_by).into_iter().filter(|&other| other != mark);
        others.try_for_each(|other| self.add(other))
    }

    /// Adds comments whose marks follow the count of another side, so that they draw the same.
    pub(super) fn adopt(&mut self, comments: Vec<Comment>, counted_by: Side) -> Result<(), Error> {
        for comment in comments {
            let [meant, here] = [counted_by, self.counted_by]
                .map(|side| read(slice::from_ref(&comment), self.setup, side));
            match meant == here {
                true => self.comments.push(comment),
                false => meant.into_iter().try_for_each(|mark| self.add(mark))?,
            }
        }
        Ok(())
    }

    /// Writes it in the last list of its kind if it reads rightly there, with a side only if it must.
    fn add(&mut self, mark: Mark) -> Result<(), Error> {
        let mut wanted = read(&self.comments, self.setup, self.counted_by);
        if wanted.contains(&mark) {
            return Ok(());
        }
        wanted.push(mark);
        let (kind, sites) = match &mark {
            Mark::Arrow(ends) => (OverlayKind::Arrow, &ends[..]),
            Mark::Highlight(site) => (OverlayKind::Highlight, slice::from_ref(site)),
        };
        let owner = sites.iter().find_map(|site| site.owner());
        let is_of_kind =
            |comment: &Comment| matches!(comment, Comment::Overlay(own, _) if *own == kind);
        let last = self.comments.iter().rposition(is_of_kind);
        for (list, side) in [(last, None), (None, None), (None, owner)] {
            let name = |&site| self.setup.name_of(site, side.unwrap_or(self.counted_by));
            let run = Run::new(side, sites.iter().map(name).collect::<Result<Vec<_>, _>>()?);
            let text = Places::new(vec![run], self.setup.game(), kind.into()).to_string();
            let mut comments = self.comments.clone();
            match list.map(|index| &mut comments[index]) {
                Some(Comment::Overlay(_, places)) => *places += &format!(" {text}"),
                _ => comments.push(Comment::Overlay(kind, text)),
            }
            let found = read(&comments, self.setup, self.counted_by);
            if found.len() == wanted.len() && wanted.iter().all(|mark| found.contains(mark)) {
                self.comments = comments;
                return Ok(());
            }
        }
        Err(Error::new(EditorError::NoSuchArrow))
    }
}

fn read(comments: &[Comment], setup: &Setup, counted_by: Side) -> Vec<Mark> {
    let Overlay { arrows, highlights } = Overlay::of(comments, setup, counted_by);
    arrows.into_iter().map(Mark::Arrow).chain(highlights.into_iter().map(Mark::Highlight)).collect()
}

fn is_same_kind(one: &Comment, other: &Comment) -> bool {
    match (one, other) {
        (Comment::Overlay(one, _), Comment::Overlay(other, _)) => one == other,
        _ => discriminant(one) == discriminant(other),
    }
}

/// The text as a reader would decode it.
fn plain(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "").trim().to_owned()
}

/// Whether `text` can be written as a comment that is no mark. After `#`, a single line may begin as
/// some marks do.
fn is_remark(text: &str, setup: &Setup) -> bool {
    understood(Comment::Text(text.to_owned()), setup).remark().is_some()
        && (Comment::stays_text(text) || !text.contains('\n'))
}
