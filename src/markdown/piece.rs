//! What takes the place of a block.

use super::article::Article;
use super::block::Block;
use crate::diagram::{Options, Sheet};

pub(super) enum Piece {
    Diagram(Box<Sheet>),
    /// A record that has no position to draw is shown as it was written.
    Undrawn(String),
}

impl Article {
    pub(super) fn pieces(&self, block: &Block, options: Options) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for record in block.records(&self.defaults) {
            match record.partial_replay() {
                Ok(replay) => {
                    let sheets = Sheet::of_replay(&replay, options).captioned_by_title().split();
                    pieces.extend(sheets.map(|sheet| Piece::Diagram(Box::new(sheet))));
                }
                Err(_) if record.source().oversized => {
                    pieces.push(Piece::Undrawn(block.text.clone()))
                }
                Err(_) => pieces.push(Piece::Undrawn(record.text().trim_matches('\n').to_owned())),
            }
        }
        pieces
    }
}
