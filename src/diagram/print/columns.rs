//! Shares the parts of sheets out among the columns of one picture. Lengths are in units.

use crate::diagram::svg::block::Block;
use crate::diagram::svg::layout::{BETWEEN_SHEETS, GUTTER, Layout, MARGIN};

/// A picture that would be taller takes more columns. This is about 45 diagrams of tables.
const TALLEST_COLUMN: u32 = 10_000;
/// Much wider than the gutter within a row, so that the eye goes down before it goes across.
const BETWEEN_COLUMNS: i32 = 4 * GUTTER;

pub(super) struct Columns<'a> {
    /// With the margins.
    pub(super) size: [i32; 2],
    /// Each with its top left corner.
    pub(super) parts: Vec<([i32; 2], &'a Block)>,
}

impl<'a> Columns<'a> {
    /// As few as will do, and of about the same height.
    pub(super) fn of(layouts: &'a [Layout]) -> Self {
        let total = layouts.iter().map(Layout::height).fold(0, i32::saturating_add);
        let share = total / total.unsigned_abs().div_ceil(TALLEST_COLUMN).max(1) as i32;
        let width = layouts.iter().map(Layout::width).max().unwrap_or(0);
        let (mut left, mut top, mut bottom) = (MARGIN, MARGIN, MARGIN);
        // What the column holds, without the gaps between sheets, as in `total`.
        let (mut filled, mut parts) = (0, Vec::new());
        for (index, (gap, part)) in layouts.iter().flat_map(|layout| layout.parts().enumerate()) {
            // A head stays with its first row, and a legend with its last.
            if filled >= share && (index == 0 || gap == GUTTER) && !parts.is_empty() {
                (left, top, filled) = (left.saturating_add(width + BETWEEN_COLUMNS), MARGIN, 0);
            } else if !parts.is_empty() {
                top = top.saturating_add(if index == 0 { BETWEEN_SHEETS } else { gap });
            }
            parts.push(([left, top], part));
            top = top.saturating_add(part.height);
            filled = part.height.saturating_add(gap).saturating_add(filled);
            bottom = bottom.max(top);
        }
        let size = [left.saturating_add(width), bottom].map(|edge| edge.saturating_add(MARGIN));
        Self { size, parts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(rows: usize) -> Layout {
        let block = |height| Block { markup: String::new(), width: 900, height };
        let rows = vec![block(400); rows];
        Layout { head: block(50), rows, legend: block(20), ..Layout::default() }
    }

    #[test]
    fn every_part_has_a_place_of_its_own_within_the_picture() {
        for (sheets, rows, expected) in [(1, 3, 1), (1, 22, 1), (1, 41, 2), (50, 1, 3), (3, 30, 4)]
        {
            let layouts: Vec<_> = (0..sheets).map(|_| layout(rows)).collect();
            let Columns { size: [width, height], parts } = Columns::of(&layouts);
            assert_eq!(parts.len(), sheets * (rows + 2));
            assert!(
                parts.iter().all(|([x, y], it)| x + it.width < width && y + it.height < height)
            );
            let mut columns = 1;
            for (([x, y], part), ([next_x, next_y], next)) in parts.iter().zip(&parts[1..]) {
                if next_x == x {
                    assert!(*next_y > y + part.height);
                } else {
                    assert!(*next_x > x + part.width && part.height != 50 && next.height != 20);
                    columns += 1;
                }
            }
            assert_eq!(columns, expected, "{sheets} sheets of {rows} rows");
        }
    }
}
