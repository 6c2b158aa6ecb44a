//! Pieces of a picture, and how they are put together.

/// SVG elements that lie between the origin and `(width, height)`.
#[derive(Clone, Debug, Default)]
pub(in crate::diagram) struct Block {
    pub(in crate::diagram) markup: String,
    pub(in crate::diagram) width: i32,
    pub(in crate::diagram) height: i32,
}

impl Block {
    /// From top to bottom. An empty block takes no room.
    pub(super) fn column(blocks: impl IntoIterator<Item = Self>, gap: i32) -> Self {
        blocks.into_iter().fold(Self::default(), |mut column, block| {
            column.place_below(&block, gap);
            column
        })
    }

    pub(super) fn place_below(&mut self, other: &Self, gap: i32) {
        let top = if self.is_empty() { 0 } else { self.height.saturating_add(gap) };
        self.place(other, 0, top);
    }

    /// From left to right. An empty block takes no room.
    pub(super) fn row(blocks: impl IntoIterator<Item = Self>, gap: i32) -> Self {
        blocks.into_iter().fold(Self::default(), |mut row, block| {
            let left = if row.is_empty() { 0 } else { row.width + gap };
            row.place(&block, left, 0);
            row
        })
    }

    /// From left to right, in as many rows as it takes to stay within `width`.
    pub(super) fn flow(blocks: impl IntoIterator<Item = Self>, gap: i32, width: i32) -> Self {
        let mut rows: Vec<Self> = Vec::new();
        for block in blocks {
            match rows.last_mut() {
                Some(row) if row.width + gap + block.width <= width => {
                    row.place(&block, row.width + gap, 0);
                }
                _ => rows.push(block),
            }
        }
        Self::column(rows, 2)
    }

    pub(super) fn place(&mut self, other: &Self, x: i32, y: i32) {
        if other.is_empty() {
            return;
        }
        if (x, y) == (0, 0) {
            self.markup += &other.markup;
        } else {
            let opening = format!("<g transform=\"translate({x} {y})\">\n");
            self.markup.extend([&opening, &other.markup, "</g>\n"]);
        }
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y.saturating_add(other.height));
    }

    const fn is_empty(&self) -> bool {
        self.markup.is_empty()
    }
}
