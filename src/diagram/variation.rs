//! Names that tell variations apart.

use crate::diagnostic::Branch;
use crate::diagram::messages::Label;
use crate::message::{English, French};

/// `Variation 3b` is the second that replaces turn 3, and `3b.4a` the first that replaces its turn 4.
#[derive(Clone, Copy, Debug)]
pub(super) struct VariationName<'a>(pub(super) &'a [Branch]);

impl VariationName<'_> {
    fn code(self) -> String {
        self.0.iter().map(Branch::to_string).collect::<Vec<_>>().join(".")
    }
}

impl English for VariationName<'_> {
    fn english(&self) -> String {
        format!("{} {}", Label::Variation.english(), self.code())
    }
}

impl French for VariationName<'_> {
    fn french(&self) -> String {
        format!("{} {}", Label::Variation.french(), self.code())
    }
}
