//! Sheets as a PDF: shapes as vectors, and text as text.
//!
//! Nothing in the file depends on the time or on the machine.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibEncoder;
use pdf_writer::types::{
    CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap,
};
use pdf_writer::writers::ExtGraphicsState;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;
use zeno::{Cap, Command, Join, Point};

use super::drawing::{self, Item, Kind};
use super::pages::{MARGIN, Pages};
use super::style::{Paint, Style};
use super::text::{Font, Glyph, Line};
use crate::diagram::messages::PrintMessage;
use crate::diagram::options::Options;
use crate::diagram::svg::Layout;
use crate::notation::Word;

pub(super) fn document(
    layouts: &[Layout],
    title: &str,
    Options { language, is_inset, .. }: Options,
) -> Result<Vec<u8>, PrintMessage> {
    let (mut objects, mut resources) = (Objects::new(), Resources::default());
    let [catalog, tree, shared, info] = [(); 4].map(|()| objects.reserve());
    let (pages, mut kids) = (Pages::of(layouts, is_inset), Vec::new());
    let paper = Rect::new(0.0, 0.0, pages.size.x, pages.size.y);
    for content in contents(&pages, &mut resources) {
        let (id, content) = (objects.reserve(), objects.stream(&content?)?);
        let mut page = objects.pdf.page(id);
        page.parent(tree).media_box(paper).contents(content).pair(Name(b"Resources"), shared);
        kids.push(id);
    }
    write_resources(&resources, shared, &mut objects)?;
    let mut pdf = objects.pdf;
    pdf.set_version(1, 4); // The latest that every TeX takes without a warning.
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree).lang(TextStr(language.word()));
    pdf.document_info(info).title(TextStr(title)).producer(TextStr("lympold"));
    Ok(pdf.finish())
}

fn contents(
    Pages { size, pages, .. }: &Pages<'_>,
    resources: &mut Resources,
) -> impl Iterator<Item = Result<Vec<u8>, PrintMessage>> {
    let mut items = Vec::new();
    pages.iter().zip(1..).map(move |(page, number)| {
        let mut painter = Painter::new(resources, size.y);
        for placed in page {
            // A part that goes on from the page before has been read.
            if placed.depths.start == 0.0 {
                items = drawing::items(placed.part)?;
            }
            let here = items.extract_if(.., |item| item.style.origin.y < placed.depths.end);
            here.for_each(|item| painter.draw(&item, placed.corner, placed.scale));
        }
        if pages.len() > 1 {
            let foot = Point::new(size.x / 2.0, size.y - MARGIN / 2.0);
            painter.draw(&centred(&format!("{number} / {}", pages.len())), foot, 0.5);
        }
        Ok(painter.finish())
    })
}

fn centred(text: &str) -> Item {
    let mut style = Style::DEFAULT;
    let line = Line::set(text, &style);
    style.origin.x = -line.width() / 2.0;
    Item { style, kind: Kind::Text(line) }
}

fn write_resources(used: &Resources, id: Ref, objects: &mut Objects) -> Result<(), PrintMessage> {
    let fonts = used.fonts.embed(objects)?;
    let mut resources = objects.pdf.indirect(id).start::<pdf_writer::writers::Resources<'_>>();
    resources.fonts().pairs(fonts.iter().map(|&(font, id)| (Name(font.name().as_bytes()), id)));
    let mut states = resources.ext_g_states();
    for opacity in &used.opacities {
        let [fill, stroke] = opacity.0.map(|hundredths| f32::from(hundredths) / 100.0);
        let entry = states.insert(Name(opacity.name().as_bytes()));
        entry.start::<ExtGraphicsState<'_>>().non_stroking_alpha(fill).stroking_alpha(stroke);
    }
    Ok(())
}

/// The numbered objects of a PDF.
struct Objects {
    pdf: Pdf,
    next: Ref,
}

impl Objects {
    fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Writes a compressed stream.
    fn stream(&mut self, bytes: &[u8]) -> Result<Ref, PrintMessage> {
        self.stream_with(bytes, None)
    }

    /// The same with one more entry in its dictionary.
    fn stream_with(
        &mut self,
        bytes: &[u8],
        entry: Option<(Name<'_>, i32)>,
    ) -> Result<Ref, PrintMessage> {
        let (id, mut packed) = (self.reserve(), Vec::new());
        let mut encoder = ZlibEncoder::new(bytes, Compression::default());
        encoder.read_to_end(&mut packed).map_err(PrintMessage::failed)?;
        self.pdf.stream(id, &packed).filter(Filter::FlateDecode).pairs(entry);
        Ok(id)
    }
}

/// What the pages refer to by name.
#[derive(Default)]
struct Resources {
    fonts: Fonts,
    opacities: BTreeSet<Opacity>,
}

/// The opacity of a fill and of a stroke, in hundredths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Opacity([u8; 2]);

impl Opacity {
    fn name(self) -> String {
        format!("Opacity{}-{}", self.0[0], self.0[1])
    }
}

/// Writes the operators that paint one page.
struct Painter<'a> {
    content: Content,
    resources: &'a mut Resources,
    height: f32,
}

impl<'a> Painter<'a> {
    /// Begins a page of this height.
    fn new(resources: &'a mut Resources, height: f32) -> Self {
        let mut content = Content::new();
        content.set_miter_limit(4.0); // As in SVG.
        Self { content, resources, height }
    }

    fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Draws an item of a part that has its top left corner at `corner`.
    fn draw(&mut self, Item { style, kind }: &Item, corner: Point, scale: f32) {
        let Point { x, y } = corner + style.origin * scale;
        self.content.save_state().transform([scale, 0.0, 0.0, -scale, x, self.height - y]);
        self.choose_paints(style);
        match kind {
            Kind::Shape(path) => self.shape(path, style),
            Kind::Text(line) => self.text(line),
        }
        self.content.restore_state();
    }

    fn choose_paints(&mut self, style: &Style) {
        let shares =
            |paint: Paint| paint.rgb.map(|level| (f32::from(level) / 0.255).round() / 1000.0);
        if let Some([red, green, blue]) = style.fill().map(shares) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some([red, green, blue]) = style.stroke().map(shares) {
            self.content.set_stroke_rgb(red, green, blue);
        }
        let hundredths = |paint: Paint| (paint.opacity * 100.0).round() as u8;
        let opacity =
            Opacity([style.fill(), style.stroke()].map(|paint| paint.map_or(100, hundredths)));
        if opacity != Opacity([100; 2]) {
            self.resources.opacities.insert(opacity);
            self.content.set_parameters(Name(opacity.name().as_bytes()));
        }
    }

    fn shape(&mut self, path: &[Command], style: &Style) {
        let content = self.content.set_line_width(style.stroke_width);
        if !style.dashes.is_empty() {
            content.set_dash_pattern(style.dashes.iter().copied(), 0.0);
        }
        if style.cap == Cap::Round {
            content.set_line_cap(LineCapStyle::RoundCap);
        }
        if style.join == Join::Round {
            content.set_line_join(LineJoinStyle::RoundJoin);
        }
        if path.is_empty() {
            return;
        }
        path.iter().fold(Point::ZERO, |from, &command| trace(content, from, command));
        match (style.fill(), style.stroke()) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, Some(_)) => content.stroke(),
            (None, None) => content.end_path(),
        };
    }

    fn text(&mut self, line: &Line) {
        let narrowing = line.em / line.size;
        self.content.begin_text().set_text_matrix([narrowing, 0.0, 0.0, -1.0, 0.0, 0.0]);
        let mut rise = 0.0;
        for run in
            line.glyphs.chunk_by(|one, other| (one.font, one.rise) == (other.font, other.rise))
        {
            if std::mem::replace(&mut rise, run[0].rise) != rise {
                self.content.set_rise(rise * line.size);
            }
            self.content.set_font(Name(run[0].font.name().as_bytes()), line.size);
            let mut operator = self.content.show_positioned();
            let mut pieces = operator.items();
            for piece in run.chunk_by(|_, next| next.kerning == 0.0) {
                if piece[0].kerning != 0.0 {
                    pieces.adjust((-1000.0 * piece[0].kerning).round());
                }
                let code = |&glyph| self.resources.fonts.code(glyph).to_be_bytes();
                pieces.show(Str(&piece.iter().flat_map(code).collect::<Vec<_>>()));
            }
        }
        self.content.end_text();
    }
}

/// Returns where the pen has got to.
fn trace(content: &mut Content, from: Point, command: Command) -> Point {
    let (_, end) = match command {
        Command::MoveTo(to) => (content.move_to(to.x, to.y), to),
        Command::LineTo(to) => (content.line_to(to.x, to.y), to),
        Command::CurveTo(a, b, to) => (content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y), to),
        Command::QuadTo(control, to) => {
            let [a, b] = [from, to].map(|end| (end + control * 2.0) * (1.0 / 3.0));
            return trace(content, from, Command::CurveTo(a, b, to));
        }
        Command::Close => (content.close_path(), from),
    };
    end
}

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
struct Fonts(BTreeMap<Font, Used>);

/// Each character has a code of its own, so that even a missing one can be searched for and copied.
#[derive(Default)]
struct Used {
    codes: BTreeMap<char, u16>,
    /// Those of the codes from 1. Code 0 is the font's own sign for a missing glyph.
    glyphs: Vec<Glyph>,
}

impl Fonts {
    fn code(&mut self, glyph: Glyph) -> u16 {
        let Used { codes, glyphs } = self.0.entry(glyph.font).or_default();
        *codes.entry(glyph.character).or_insert_with(|| {
            u16::try_from(glyphs.len() + 1).inspect(|_| glyphs.push(glyph)).unwrap_or(0)
        })
    }

    fn embed(&self, objects: &mut Objects) -> Result<Vec<(Font, Ref)>, PrintMessage> {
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
    let file = objects.stream_with(&file, Some((Name(b"Length1"), file.len() as i32)))?;
    let descriptor = describe(font, name, file, objects);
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
