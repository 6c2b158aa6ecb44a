//! Sets a line of text in the built-in fonts, a glyph for each character from left to right.
//!
//! The fonts are DejaVu, whose condensed styles come nearest to Times and Helvetica.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use super::style::Style;
use crate::text::is_invisible;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub(super) font: Font,
    pub(super) id: GlyphId,
    /// What it stands for, even if it is only the sign of a missing character.
    pub(super) character: char,
    /// How far it is moved to suit the glyph before, in ems.
    pub(super) kerning: f32,
    /// How far an accent is raised to clear its letter, in ems.
    pub(super) rise: f32,
}

#[derive(Debug)]
pub(super) struct Line {
    pub(super) glyphs: Vec<Glyph>,
    /// The height of an em.
    pub(super) size: f32,
    /// Its width, which is less in a line that has been narrowed.
    pub(super) em: f32,
}

impl Line {
    pub(super) fn set(text: &str, style: &Style) -> Self {
        let wanted = Font::new(style.is_serif, style.is_bold);
        let mut glyphs: Vec<Glyph> = Vec::new();
        let mut letter = Letter::default();
        for character in visible(text) {
            let found = find(wanted, character).or_else(|| wanted.find('\u{fffd}'));
            let (font, id) = found.unwrap_or((wanted, GlyphId(0)));
            let before = glyphs.last().filter(|before| before.font == font);
            let kerning = before.map_or(0.0, |before| font.kerning(before.id, id));
            glyphs.push(letter.place(Glyph { font, id, character, kerning, rise: 0.0 }));
        }
        let size = style.font_size * wanted.scale();
        Self { glyphs, size, em: size }
    }

    pub(super) fn width(&self) -> f32 {
        let ems = self.glyphs.iter().map(|glyph| glyph.kerning + glyph.font.advance(glyph.id));
        self.em * ems.sum::<f32>()
    }

    pub(super) fn narrow_to(&mut self, room: f32) {
        if self.width() > room {
            self.em *= room / self.width();
        }
    }
}

/// The last letter with its accents so far, in ems. A font draws each accent for a short, round letter.
#[derive(Default)]
struct Letter {
    /// From its end.
    middle: f32,
    top: f32,
    bottom: f32,
    /// How far its accents have moved the pen from its end.
    shift: f32,
}

impl Letter {
    /// Moves an accent over or under this letter. Any other glyph is the next letter.
    fn place(&mut self, glyph: Glyph) -> Glyph {
        const ABOVE: u8 = 230;
        const BELOW: u8 = 220;
        let Glyph { font, id, .. } = glyph;
        let [left, bottom, right, top] = font.bounds(id);
        let middle = left.midpoint(right) - font.advance(id);
        let rise = match canonical_combining_class(glyph.character) {
            ABOVE if font.advance(id) == 0.0 => (self.top - font.x_height()).max(0.0),
            BELOW if font.advance(id) == 0.0 => self.bottom.min(0.0),
            _ => {
                let last = std::mem::replace(self, Self { middle, top, bottom, shift: 0.0 });
                return Glyph { kerning: glyph.kerning - last.shift, ..glyph };
            }
        };
        let kerning = self.middle - middle - self.shift;
        self.shift += kerning;
        (self.top, self.bottom) = (self.top.max(top + rise), self.bottom.min(bottom + rise));
        Glyph { kerning, rise, ..glyph }
    }
}

/// The characters of `text` that cannot be set.
pub(super) fn missing(text: &str) -> impl Iterator<Item = char> {
    let doubtful = text.lines().filter(|line| !line.is_ascii()).flat_map(visible);
    doubtful.filter(|&character| find(Font::Sans, character).is_none())
}

/// With each accent joined to its letter, where one character stands for both.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|&character| !is_invisible(character))
}

/// The fonts have Hebrew and Arabic, but those would come out backwards and unjoined.
fn find(font: Font, character: char) -> Option<(Font, GlyphId)> {
    let runs_leftwards = matches!(character,
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    font.find(character).filter(|_| !runs_leftwards)
}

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

    /// The left, bottom, right and top of a glyph's ink.
    fn bounds(self, glyph: GlyphId) -> [f32; 4] {
        let ink = self.face().glyph_bounding_box(glyph);
        ink.map_or([0; 4], |ink| [ink.x_min, ink.y_min, ink.x_max, ink.y_max])
            .map(|at| self.ems(at))
    }

    fn x_height(self) -> f32 {
        self.face().glyph_index('x').map_or(0.0, |x| self.bounds(x)[3])
    }

    pub(super) fn kerning(self, left: GlyphId, right: GlyphId) -> f32 {
        let mut tables = self.face().tables().kern.into_iter().flat_map(|kern| kern.subtables);
        self.ems(tables.find_map(|table| table.glyphs_kerning(left, right)).unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_macron_clears_a_tall_letter_and_moves_no_other() {
        let mut style = Style::DEFAULT;
        style.is_serif = true;
        for letter in ['l', 'd', 'Q', 'm'] {
            let line = Line::set(&format!("{letter}\u{304}|"), &style);
            let [base, mark, _] = line.glyphs[..] else { panic!("three glyphs") };
            let (below, above) = (base.font.bounds(base.id), mark.font.bounds(mark.id));
            assert!(above[1] + mark.rise > below[3], "{letter}");
            let middle = base.font.advance(base.id) + mark.kerning + above[0].midpoint(above[2]);
            assert!((middle - below[0].midpoint(below[2])).abs() < 1e-4, "{letter}");
            let plain = Line::set(&format!("{letter}|"), &style);
            assert!((line.width() - plain.width()).abs() < 1e-3, "{letter}");
        }
    }
}
