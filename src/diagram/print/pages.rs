//! Shares the parts of sheets out among pages. Lengths are in points, and downwards from the top.

use std::ops::Range;

use zeno::Point;

use super::drawing::POINTS_PER_UNIT;
use crate::diagram::svg::block::Block;
use crate::diagram::svg::{BETWEEN_SHEETS, Layout};

const A4: Point = Point::new(595.28, 841.89);
pub(super) const MARGIN: f32 = 42.0;
const ROOM: Point = Point::new(A4.x - 2.0 * MARGIN, A4.y - 2.0 * MARGIN);
/// Around a figure that has a page of its own size.
const TRIM: Point = Point::new(4.0, 4.0);
/// A sheet may shrink to this share of its size, if it then fits on one page.
const SMALLEST: f32 = 0.8;

pub(super) struct Pages<'a> {
    pub(super) size: Point,
    pub(super) pages: Vec<Vec<Placed<'a>>>,
    /// How much of the last page's room is taken.
    used: f32,
}

pub(super) struct Placed<'a> {
    pub(super) part: &'a Block,
    pub(super) corner: Point,
    /// Points to a unit.
    pub(super) scale: f32,
    /// The depths in the part at which what is on this page starts, in units.
    pub(super) depths: Range<f32>,
}

impl<'a> Pages<'a> {
    /// An inset or a lone row of diagrams is a figure for another document, so it gets a page cut
    /// to its size.
    pub(super) fn of(layouts: &'a [Layout], is_inset: bool) -> Self {
        if let [layout] = layouts
            && (is_inset || layout.rows.len() == 1 && fits(layout.height() as f32 * scale(layout)))
        {
            return Self::cut_to(layout);
        }
        let mut pages = Self { size: A4, pages: vec![Vec::new()], used: 0.0 };
        layouts.iter().for_each(|layout| pages.add_sheet(layout));
        pages
    }

    fn cut_to(layout: &'a Layout) -> Self {
        let (scale, mut used, mut page) = (scale(layout), 0.0, Vec::new());
        for (gap, part) in layout.parts() {
            used += gap as f32 * scale;
            let corner = TRIM + Point::new(0.0, used);
            page.push(Placed { part, corner, scale, depths: 0.0..f32::INFINITY });
            used += part.height as f32 * scale;
        }
        let size = Point::new(layout.width() as f32 * scale, used) + TRIM * 2.0;
        Self { size, pages: vec![page], used }
    }

    fn add_sheet(&mut self, layout: &'a Layout) {
        let scale = scale(layout);
        let points = |units: i32| units as f32 * scale;
        let left = (A4.x - points(layout.width())) / 2.0;
        let parts: Vec<_> = layout.parts().collect();
        for (index, &(gap, part)) in parts.iter().enumerate() {
            let keeps_the_next = index == 0 && layout.head.height > 0
                || index + 2 == parts.len() && layout.legend.height > 0;
            let next = parts.get(index + 1).filter(|_| keeps_the_next);
            let together = [
                (index == 0).then(|| layout.height()),
                next.map(|(gap, next)| part.height.saturating_add(gap + next.height)),
                Some(part.height),
            ];
            let needed = together.into_iter().flatten().map(points).find(|&height| fits(height));
            let gap = points(if index == 0 { BETWEEN_SHEETS } else { gap });
            // One that fits on no page needs room for its boards at least.
            self.make_room(gap, needed.unwrap_or(ROOM.y / 2.0));
            self.place(part, left, scale);
        }
    }

    fn make_room(&mut self, gap: f32, needed: f32) {
        match self.used {
            0.0 => {}
            used if fits(used + gap + needed) => self.used += gap,
            _ => self.turn(),
        }
    }

    /// A part that is taller than a page goes on over the next, a whole line of text at a time.
    fn place(&mut self, part: &'a Block, left: f32, scale: f32) {
        let mut from = 0.0;
        loop {
            let rest = (part.height as f32 - from) * scale;
            let is_last = fits(self.used + rest);
            let to = if is_last { f32::INFINITY } else { from + (ROOM.y - self.used) / scale };
            let corner = Point::new(left, MARGIN + self.used - from * scale);
            if let Some(page) = self.pages.last_mut() {
                page.push(Placed { part, corner, scale, depths: from..to });
            }
            if is_last {
                self.used += rest;
                return;
            }
            self.turn();
            from = to;
        }
    }

    fn turn(&mut self) {
        self.pages.push(Vec::new());
        self.used = 0.0;
    }
}

/// A sheet that was scaled to fill the page must not miss it by a rounding.
fn fits(height: f32) -> bool {
    height <= ROOM.y + 0.5
}

fn scale(layout: &Layout) -> f32 {
    let natural = POINTS_PER_UNIT.min(ROOM.x / layout.width() as f32);
    let on_one_page = ROOM.y / layout.height() as f32;
    if on_one_page >= SMALLEST * natural { natural.min(on_one_page) } else { natural }
}
