//! Embeds the glyphs that a PDF uses, with the characters that they stand for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::objects::Objects;
use crate::diagram::print::font::Font;
use crate::diagram::print::text::Glyph;
use crate::diagram::print_messages::PrintMessage;

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct Fonts(BTreeMap<Font, Used>);

/// Each character has a code of its own, so that even a missing one can be searched for and copied.
#[derive(Default)]
struct Used {
    codes: BTreeMap<char, u16>,
    /// Those of the codes from 1. Code 0 is the font's own sign for a missing glyph.
    glyphs: Vec<Glyph>,
}

impl Fonts {
    pub(super) fn code(&mut self, glyph: Glyph) -> u16 {
        let Used { codes, glyphs } = self.0.entry(glyph.font).or_default();
        *codes.entry(glyph.character).or_insert_with(|| {
            u16::try_from(glyphs.len() + 1).inspect(|_| glyphs.push(glyph)).unwrap_or(0)
        })
    }

    pub(super) fn embed(&self, objects: &mut Objects) -> Result<Vec<(Font, Ref)>, PrintMessage> {
        self.0.iter().map(|(&font, used)| Ok((font, embed(font, &used.glyphs, objects)?))).collect()
    }
}

fn embed(font: Font, glyphs: &[Glyph], objects: &mut Objects) -> Result<Ref, PrintMessage> {
    let mut kept = GlyphRemapper::new();
    let ids = [0].into_iter().chain(glyphs.iter().map(|glyph| kept.remap(glyph.id.0)));
    let ids: Vec<_> = ids.flat_map(u16::to_be_bytes).collect();
    let file = subsetter::subset(font.file(), 0, &kept).map_err(PrintMessage::failed)?;
    let mut characters = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
    (1..=u16::MAX).zip(glyphs).for_each(|(code, glyph)| characters.pair(code, glyph.character));

    let name = subset_name(font, glyphs);
    let name = Name(name.as_bytes());
    let (ids, characters) = (objects.stream(&ids)?, objects.stream(&characters.finish())?);
    let descriptor = describe(font, name, objects.stream(&file)?, objects);
    let (outer, inner) = (objects.reserve(), objects.reserve());
    (objects.pdf.type0_font(outer).base_font(name).encoding_predefined(Name(b"Identity-H")))
        .descendant_font(inner)
        .to_unicode(characters);
    (objects.pdf.cid_font(inner).subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY))
        .font_descriptor(descriptor)
        .cid_to_gid_map_stream(ids)
        .widths()
        .consecutive(1, glyphs.iter().map(|glyph| 1000.0 * font.advance(glyph.id)));
    Ok(outer)
}

/// Six letters tell one part of a font from another, when several figures meet in a document.
fn subset_name(font: Font, glyphs: &[Glyph]) -> String {
    let mix = |sum: u32, glyph: &Glyph| sum.wrapping_mul(31).wrapping_add(glyph.character.into());
    let sum = glyphs.iter().fold(0, mix);
    let letter = |place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8);
    format!("{}+{}", (0..6).map(letter).collect::<String>(), font.name())
}

fn describe(font: Font, name: Name<'_>, file: Ref, objects: &mut Objects) -> Ref {
    let (id, face) = (objects.reserve(), font.face());
    let scaled = |length: i16| 1000.0 * font.ems(length);
    let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
    (objects.pdf.font_descriptor(id).name(name).flags(FontFlags::SYMBOLIC))
        .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
        .italic_angle(0.0)
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(if face.is_bold() { 160.0 } else { 90.0 })
        .font_file2(file);
    id
}
