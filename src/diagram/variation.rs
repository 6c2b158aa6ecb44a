//! Names that tell variations apart.

use crate::diagnostic::Branch;
use crate::message::diagram::Label;
use crate::message::{English, French};

/// `Variation 3b` is the second that replaces turn 3, and `3b.4a` the first that replaces its turn 4.
#[derive(Clone, Copy, Debug)]
pub(super) struct VariationName<'a>(pub(super) &'a [Branch]);

impl VariationName<'_> {
    /// Its forks, with `separator` between them.
    pub(super) fn code(self, separator: &str) -> String {
        let fork = |branch: &Branch| format!("{}{}", branch.turn, letters(branch.index));
        self.0.iter().map(fork).collect::<Vec<_>>().join(separator)
    }
}

impl English for VariationName<'_> {
    fn english(&self) -> String {
        format!("{} {}", Label::Variation.english(), self.code("."))
    }
}

impl French for VariationName<'_> {
    fn french(&self) -> String {
        format!("{} {}", Label::Variation.french(), self.code("."))
    }
}

/// From 1: `a` to `z`, then `aa`.
fn letters(index: usize) -> String {
    let Some(index) = index.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(index / 26), char::from(b'a' + (index % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::letters;

    #[test]
    fn letters_go_on_past_z() {
        assert_eq!([1, 26, 27, 52, 703].map(letters), ["a", "z", "aa", "az", "aaa"]);
    }
}
