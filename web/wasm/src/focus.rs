//! Where the reader is.

use lympold::workbench::{self, Focus};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::offsets::Offsets;
use crate::words::{Address, Place};

/// The cursor picks the record. It also picks the step, unless `step` names one that exists.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct At {
    pub cursor: usize,
    #[tsify(optional)]
    pub step: Option<Address>,
    #[tsify(optional)]
    pub hand: Option<Hand>,
}

/// A turn that is being played on the board. The page hands it back, or drops its last move.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Hand {
    pub dice: String,
    pub moves: Vec<(Place, Place)>,
}

impl At {
    pub(crate) fn new(focus: &Focus, offsets: &Offsets) -> Self {
        let hand = focus.hand.as_ref().map(|hand| Hand {
            dice: hand.roll.to_string(),
            moves: hand.moves.iter().map(|[from, to]| (from.to_string(), to.to_string())).collect(),
        });
        let step = focus.step.as_ref().map(ToString::to_string);
        Self { cursor: offsets.unit(focus.cursor), step, hand }
    }

    /// It may come from a link, so a step or a hand that cannot be read counts as none.
    pub(crate) fn focus(&self, offsets: &Offsets) -> Focus {
        let mut focus = Focus::at(offsets.byte(self.cursor));
        focus.step = self.step.as_ref().and_then(|step| step.parse().ok());
        focus.hand = self.hand.as_ref().and_then(Hand::read);
        focus
    }
}

impl Hand {
    fn read(&self) -> Option<workbench::Hand> {
        let mut hand = workbench::Hand::new(self.dice.parse().ok()?);
        for (from, to) in &self.moves {
            hand.moves.push([from.parse().ok()?, to.parse().ok()?]);
        }
        Some(hand)
    }
}
