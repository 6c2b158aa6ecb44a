//! What takes the place of a block.

use super::article::Article;
use super::block::Block;
use crate::diagram::{Options, Sheet};

pub(super) enum Piece {
    /// One diagram, or a grid of sketches.
    Diagram(Box<Sheet>),
    /// A record that has no position to draw is shown as it was written.
    Undrawn(String),
}

impl Article {
    pub(super) fn pieces(&self, block: &Block, options: Options) -> Vec<Piece> {
        let drawn = |replays: Vec<_>| {
            Sheet::insets(&replays, options).into_iter().map(|it| Piece::Diagram(Box::new(it)))
        };
        let (mut pieces, mut replays) = (Vec::new(), Vec::new());
        for record in block.records(&self.defaults) {
            if let Ok(replay) = record.partial_replay() {
                replays.push(replay);
                continue;
            }
            pieces.extend(drawn(std::mem::take(&mut replays)));
            let text = if record.source().oversized { &block.text } else { record.text() };
            pieces.push(Piece::Undrawn(text.trim_matches('\n').to_owned()));
        }
        pieces.extend(drawn(replays));
        pieces
    }
}
