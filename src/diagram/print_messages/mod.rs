//! What goes wrong with a PNG or a PDF.

mod en;
mod fr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PrintMessage {
    #[cfg_attr(feature = "print", expect(dead_code))]
    NotBuilt,
    /// With the most that a PNG may have along a side, and in all.
    #[cfg_attr(not(feature = "print"), expect(dead_code))]
    TooManyPixels {
        side: u32,
        millions: u32,
    },
    /// A fault of this crate or of one that it uses.
    #[cfg_attr(not(feature = "print"), expect(dead_code))]
    Failed(String),
    Missing(Vec<char>),
}

#[cfg(feature = "print")]
impl PrintMessage {
    pub(crate) fn failed(cause: impl std::fmt::Display) -> Self {
        Self::Failed(cause.to_string())
    }
}

fn named(characters: &[char]) -> String {
    const MOST: usize = 10;
    let name = |&character: &char| format!("{character} (U+{:04X})", u32::from(character));
    let names: Vec<_> = characters.iter().take(MOST).map(name).collect();
    names.join(", ") + if characters.len() > MOST { ", ..." } else { "" }
}
