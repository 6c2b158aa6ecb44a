//! Paints shapes and text as pixels.

use ttf_parser::OutlineBuilder;
use zeno::{Command, Fill, Mask, PathBuilder, Point, Stroke, Transform};

use super::drawing::{Item, Kind};
use super::style::Paint;
use super::text::Line;

pub(super) struct Canvas {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Red, green and blue, row by row.
    pub(super) pixels: Vec<u8>,
    /// Pixels to a unit.
    scale: f32,
}

impl Canvas {
    /// White paper of this size in units.
    pub(super) fn new(size: [i32; 2], scale: f32) -> Self {
        let [width, height] = size.map(|length| (length as f32 * scale).round() as u32);
        Self { width, height, pixels: vec![255; 3 * width as usize * height as usize], scale }
    }

    pub(super) fn draw(&mut self, Item { style, kind }: &Item, offset: Point) {
        let Point { x, y } = style.origin + offset;
        let transform = Transform::translation(x, y).then_scale(self.scale, self.scale);
        let path = match kind {
            Kind::Shape(path) => path,
            Kind::Text(line) => &letters(line),
        };
        if let Some(paint) = style.fill() {
            self.paint(path, Fill::NonZero.into(), transform, paint);
        }
        if let Some(paint) = style.stroke() {
            let mut stroke = Stroke::new(style.stroke_width * self.scale);
            let dashes: Vec<_> = style.dashes.iter().map(|dash| dash * self.scale).collect();
            stroke.cap(style.cap).join(style.join).dash(&dashes, 0.0).scale(false);
            self.paint(path, stroke.into(), transform, paint);
        }
    }

    fn paint(&mut self, path: &[Command], style: zeno::Style<'_>, at: Transform, paint: Paint) {
        let (mask, place) = Mask::new(path).style(style).transform(Some(at)).render();
        let rows = mask.chunks(place.width.max(1) as usize);
        for (y, row) in (place.top..self.height as i32).zip(rows) {
            for (x, &coverage) in (place.left..self.width as i32).zip(row) {
                if coverage > 0 && x >= 0 && y >= 0 {
                    let start = 3 * (y as usize * self.width as usize + x as usize);
                    blend(&mut self.pixels[start..start + 3], paint, coverage);
                }
            }
        }
    }
}

fn blend(pixel: &mut [u8], Paint { rgb, opacity }: Paint, coverage: u8) {
    let share = f32::from(coverage) / 255.0 * opacity;
    if share >= 1.0 {
        return pixel.copy_from_slice(&rgb);
    }
    for (old, new) in pixel.iter_mut().zip(rgb) {
        *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share).round() as u8;
    }
}

fn letters(line: &Line) -> Vec<Command> {
    let mut pen = Pen { path: Vec::new(), transform: Transform::IDENTITY };
    let mut left = 0.0;
    for glyph in &line.glyphs {
        let unit = glyph.font.ems(1.0);
        left += glyph.kerning * line.em;
        pen.transform =
            Transform::scale(unit * line.em, -unit * line.size).then_translate(left, 0.0);
        glyph.font.face().outline_glyph(glyph.id, &mut pen);
        left += glyph.font.advance(glyph.id) * line.em;
    }
    pen.path
}

/// Copies the outlines of glyphs to their places in a line.
struct Pen {
    path: Vec<Command>,
    transform: Transform,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        self.transform.transform_point(Point::new(x, y))
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::MoveTo(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::LineTo(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Command::QuadTo(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Command::CurveTo(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.path.close();
    }
}
