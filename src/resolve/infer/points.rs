//! Whether the points of Ludus Anglicorum are letters.

use crate::notation::{Body, Layout, NameKind, Word};
use crate::resolve::inference::Notes;
use crate::resolve::messages::Reason;
use crate::resolve::{Points, TagName};

/// The first few points decide, so that one slip of the pen is reported as the odd one out.
pub(in crate::resolve) fn points(start: Option<&Layout>, body: &Body, notes: &mut Notes) -> Points {
    let names =
        start.into_iter().flat_map(Layout::names).chain(body.stops.iter().map(|stop| stop.name));
    let vote = |kind| match kind {
        NameKind::Letter(_) => Some(1),
        NameKind::Number(_) => Some(-1),
        _ => None,
    };
    if names.filter_map(|name| vote(name.kind())).take(5).sum::<i32>() <= 0 {
        return Points::Numbers;
    }
    notes.infer(TagName::Points, Points::Letters.word(), Reason::PointsAreLetters);
    Points::Letters
}
