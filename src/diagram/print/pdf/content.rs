//! The operators that paint one page.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use zeno::{Cap, Command, Join, Point};

use super::fonts::Fonts;
use crate::diagram::print::drawing::{Item, Kind};
use crate::diagram::print::style::{Paint, Style};
use crate::diagram::print::text::Line;

/// What the pages refer to by name.
#[derive(Default)]
pub(super) struct Resources {
    pub(super) fonts: Fonts,
    pub(super) opacities: BTreeSet<Opacity>,
}

/// Of a fill and of a stroke, in hundredths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Opacity(pub(super) [u8; 2]);

impl Opacity {
    pub(super) fn name(self) -> String {
        format!("Opacity{}-{}", self.0[0], self.0[1])
    }
}

pub(super) struct Painter<'a> {
    content: Content,
    resources: &'a mut Resources,
    height: f32,
}

impl<'a> Painter<'a> {
    /// For a page of this height.
    pub(super) fn new(resources: &'a mut Resources, height: f32) -> Self {
        let mut content = Content::new();
        content.set_miter_limit(4.0); // As in SVG.
        Self { content, resources, height }
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Draws an item of a part that has its top left corner at `corner`.
    pub(super) fn draw(&mut self, Item { style, kind }: &Item, corner: Point, scale: f32) {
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
        let shares = |paint: Paint| paint.rgb.map(|it| (f32::from(it) / 0.255).round() / 1000.0);
        if let Some([red, green, blue]) = style.fill().map(shares) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some([red, green, blue]) = style.stroke().map(shares) {
            self.content.set_stroke_rgb(red, green, blue);
        }
        let hundredths = |paint: Paint| (paint.opacity * 100.0).round() as u8;
        let opacity = Opacity([style.fill(), style.stroke()].map(|it| it.map_or(100, hundredths)));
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
        for run in line.glyphs.chunk_by(|one, other| one.font == other.font) {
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
