//! Adds arrows and highlights to the comments of a step, and takes them out.

use std::slice;

use super::messages::EditorError;
use crate::Error;
use crate::notation::{Comment, OverlayKind, Places, Run};
use crate::resolve::{Overlay, Setup, Site};
use crate::rules::anglicorum::Side;

/// One arrow, or one highlighted place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Arrow([Site; 2]),
    Highlight(Site),
}

/// The comments of one step.
pub(super) struct Marks<'a> {
    pub(super) comments: &'a mut Vec<Comment>,
    pub(super) setup: &'a Setup,
    /// The side whose count they follow, unless they name one.
    pub(super) namer: Side,
}

impl Marks<'_> {
    pub(super) fn toggle(&mut self, mark: Mark) -> Result<(), Error> {
        let (setup, namer) = (self.setup, self.namer);
        let has_it = |it: &mut Comment| read(slice::from_ref(it), setup, namer).contains(&mark);
        let removed: Vec<_> = self.comments.extract_if(.., has_it).collect();
        if removed.is_empty() {
            return self.add(mark);
        }
        let mut others = read(&removed, setup, namer).into_iter().filter(|&other| other != mark);
        others.try_for_each(|other| self.add(other))
    }

    /// Adds comments whose marks follow the count of another side, so that they draw the same.
    pub(super) fn adopt(&mut self, comments: Vec<Comment>, counted_by: Side) -> Result<(), Error> {
        for comment in comments {
            let [meant, here] =
                [counted_by, self.namer].map(|it| read(slice::from_ref(&comment), self.setup, it));
            match meant == here {
                true => self.comments.push(comment),
                false => meant.into_iter().try_for_each(|mark| self.add(mark))?,
            }
        }
        Ok(())
    }

    /// Writes it in the last list of its kind if it reads rightly there, with a side only if it must.
    fn add(&mut self, mark: Mark) -> Result<(), Error> {
        let mut wanted = read(self.comments, self.setup, self.namer);
        if wanted.contains(&mark) {
            return Ok(());
        }
        wanted.push(mark);
        let (kind, sites) = match &mark {
            Mark::Arrow(ends) => (OverlayKind::Arrow, &ends[..]),
            Mark::Highlight(site) => (OverlayKind::Highlight, slice::from_ref(site)),
        };
        let owner = sites.iter().find_map(|site| site.owner());
        let is_of_kind = |it: &Comment| matches!(it, Comment::Overlay(own, _) if *own == kind);
        let last = self.comments.iter().rposition(is_of_kind);
        for (list, side) in [(last, None), (None, None), (None, owner)] {
            let name = |&site| self.setup.name_of(site, side.unwrap_or(self.namer));
            let run = Run::new(side, sites.iter().map(name).collect::<Result<Vec<_>, _>>()?);
            let text = Places::new(vec![run], self.setup.game(), kind.into()).to_string();
            let mut comments = self.comments.clone();
            match list.map(|index| &mut comments[index]) {
                Some(Comment::Overlay(_, places)) => *places += &format!(" {text}"),
                _ => comments.push(Comment::Overlay(kind, text)),
            }
            let found = read(&comments, self.setup, self.namer);
            if found.len() == wanted.len() && wanted.iter().all(|mark| found.contains(mark)) {
                *self.comments = comments;
                return Ok(());
            }
        }
        Err(Error::new(EditorError::NoSuchArrow))
    }
}

fn read(comments: &[Comment], setup: &Setup, namer: Side) -> Vec<Mark> {
    let Overlay { arrows, highlights } = Overlay::of(comments, setup, namer);
    arrows.into_iter().map(Mark::Arrow).chain(highlights.into_iter().map(Mark::Highlight)).collect()
}
