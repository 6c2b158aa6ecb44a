//! Sets a line of text, a glyph for each character from left to right.

use ttf_parser::GlyphId;
use unicode_normalization::UnicodeNormalization;

use super::font::Font;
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
        for character in visible(text) {
            let found = find(wanted, character).or_else(|| wanted.find('\u{fffd}'));
            let (font, id) = found.unwrap_or((wanted, GlyphId(0)));
            let before = glyphs.last().filter(|before| before.font == font);
            let kerning = before.map_or(0.0, |before| font.kerning(before.id, id));
            glyphs.push(Glyph { font, id, character, kerning });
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
