//! The fonts that are built in: DejaVu, whose condensed styles come nearest to Times and Helvetica.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Font {
    Sans,
    SansBold,
    Serif,
    SerifBold,
}

impl Font {
    const ALL: [Self; 4] = [Self::Sans, Self::SansBold, Self::Serif, Self::SerifBold];

    pub(super) const fn new(is_serif: bool, is_bold: bool) -> Self {
        Self::ALL[2 * is_serif as usize + is_bold as usize]
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Sans => "DejaVuSansCondensed",
            Self::SansBold => "DejaVuSansCondensed-Bold",
            Self::Serif => "DejaVuSerifCondensed",
            Self::SerifBold => "DejaVuSerifCondensed-Bold",
        }
    }

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Sans => dejavu::sans_condensed::regular(),
            Self::SansBold => dejavu::sans_condensed::bold(),
            Self::Serif => dejavu::serif_condensed::regular(),
            Self::SerifBold => dejavu::serif_condensed::bold(),
        }
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face<'static>; 4]> = LazyLock::new(|| {
            Font::ALL.map(|font| Face::parse(font.file(), 0).expect("a built-in font is sound"))
        });
        &FACES[self as usize]
    }

    /// DejaVu is large for its size. At this share of it, its small letters are as tall and as wide
    /// as those of the font that it stands for.
    pub(super) const fn scale(self) -> f32 {
        match self {
            Self::Sans | Self::SansBold => 0.95,
            Self::Serif | Self::SerifBold => 0.86,
        }
    }

    /// The glyph for a character, from this font or else the nearest that has it.
    pub(super) fn find(self, character: char) -> Option<(Self, GlyphId)> {
        let sans = Self::new(false, matches!(self, Self::SansBold | Self::SerifBold));
        let mut fonts = [self, sans].into_iter().chain(Self::ALL);
        fonts.find_map(|font| Some((font, font.face().glyph_index(character)?)))
    }

    /// A length of the font's design, as a share of its size.
    pub(super) fn ems(self, length: impl Into<f32>) -> f32 {
        length.into() / f32::from(self.face().units_per_em())
    }

    pub(super) fn advance(self, glyph: GlyphId) -> f32 {
        self.ems(self.face().glyph_hor_advance(glyph).unwrap_or(0))
    }

    pub(super) fn kerning(self, left: GlyphId, right: GlyphId) -> f32 {
        let mut tables = self.face().tables().kern.into_iter().flat_map(|kern| kern.subtables);
        self.ems(tables.find_map(|table| table.glyphs_kerning(left, right)).unwrap_or(0))
    }
}
