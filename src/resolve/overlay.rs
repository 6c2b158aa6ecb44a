//! What `{arrow: ...}` and `{highlight: ...}` add to a diagram.

use rustc_hash::FxHashSet;

use super::{Setup, Site, places};
use crate::notation::{Comment, OverlayKind, Run};
use crate::resolve::messages::BadPosition;
use crate::rules::anglicorum::{Place, Side};

#[derive(Clone, Debug, Default)]
pub(crate) struct Overlay {
    pub(crate) arrows: Vec<[Site; 2]>,
    pub(crate) highlights: Vec<Site>,
}

impl Overlay {
    /// All that `comments` add, each thing once. Unless a mark names a side, it counts as `namer`.
    pub(crate) fn of(comments: &[Comment], setup: &Setup, namer: Side) -> Self {
        let mut overlay = Self::default();
        for comment in comments {
            if let Comment::Overlay(kind, list) = comment {
                _ = overlay.add(*kind, list, setup, namer); // It has been read before.
            }
        }
        let (mut arrows, mut highlights) = (FxHashSet::default(), FxHashSet::default());
        overlay.arrows.retain(|&arrow| arrows.insert(arrow));
        overlay.highlights.retain(|&site| highlights.insert(site));
        overlay
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.arrows.is_empty() && self.highlights.is_empty()
    }

    fn add(
        &mut self,
        kind: OverlayKind,
        list: &str,
        setup: &Setup,
        namer: Side,
    ) -> Result<(), BadPosition> {
        for run in places::list(list, setup.game(), kind.into())?.runs {
            match kind {
                OverlayKind::Arrow => self.arrows.extend(arrows(&run, setup, namer)?),
                OverlayKind::Highlight => self.highlights.extend(highlights(&run, setup, namer)?),
            }
        }
        Ok(())
    }
}

impl Setup {
    /// Says why the places of a mark cannot be read, if they cannot.
    pub(crate) fn check_overlay(&self, kind: OverlayKind, list: &str) -> Result<(), BadPosition> {
        Overlay::default().add(kind, list, self, Side::Red)
    }

    /// Makes a plain comment the arrow or the highlight that it reads as.
    pub(crate) fn promote(&self, comment: &mut Comment) {
        if let Comment::Text(text) = comment
            && let Some((kind, list)) = OverlayKind::labelling(text)
            && self.check_overlay(kind, list).is_ok()
        {
            *comment = Comment::Overlay(kind, list.to_owned());
        }
    }
}

fn arrows(run: &Run, setup: &Setup, namer: Side) -> Result<Vec<[Site; 2]>, BadPosition> {
    let namer = run.side.unwrap_or(namer);
    let legs: Vec<_> = match setup {
        Setup::Solitaire(setup) => {
            let holes = run.names().map(|name| places::hole(name, setup.holes, setup.board));
            let holes = holes.collect::<Result<Vec<_>, _>>()?;
            holes.windows(2).map(|leg| [leg[0], leg[1]].map(Site::Hole)).collect()
        }
        Setup::Anglicorum(setup) => {
            let leg = |leg: &[Place]| {
                let side = run.side.or_else(|| side_beside(leg)).unwrap_or(namer);
                [leg[0], leg[1]].map(|place| Site::of(place, side))
            };
            let way = run.names().map(|name| places::place(name, setup.points, namer));
            way.collect::<Result<Vec<_>, _>>()?.windows(2).map(leg).collect()
        }
    };
    // Under `own`, 25 is another name for the bar.
    Ok(legs.into_iter().filter(|[from, to]| from != to).collect())
}

/// Whose bar or tray lies beside the row of the leg's point: where it enters, or bears off.
fn side_beside(leg: &[Place]) -> Option<Side> {
    let point =
        leg.iter().find_map(|place| if let Place::Point(at) = place { Some(at) } else { None })?;
    let enters = if point.number() <= 12 { Side::Red } else { Side::White };
    Some(if leg.contains(&Place::Bar) { enters } else { enters.opponent() })
}

/// With no side named, `bar` and `off` are those of both.
fn highlights(run: &Run, setup: &Setup, namer: Side) -> Result<Vec<Site>, BadPosition> {
    Ok(match setup {
        Setup::Solitaire(setup) => {
            places::hole_range(run, setup.holes, setup.board)?.iter().map(Site::Hole).collect()
        }
        Setup::Anglicorum(setup) => {
            let mut places: Vec<_> =
                places::point_range(run, setup.points, run.side.unwrap_or(namer))?.collect();
            places.sort_by_key(
                |&place| if let Place::Point(point) = place { point.number() } else { 0 },
            );
            let sides = run.side.map_or(Side::BOTH, |side| [side; 2]);
            places.into_iter().flat_map(|place| sides.map(|side| Site::of(place, side))).collect()
        }
    })
}
