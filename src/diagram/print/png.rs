//! Sheets as one PNG.

use png::{ColorType, Compression, Encoder, EncodingError, PixelDimensions, Unit};
use ttf_parser::OutlineBuilder;
use zeno::{Command, Fill, Mask, PathBuilder, Point, Stroke, Transform};

use super::drawing::{self, Item, Kind, POINTS_PER_UNIT};
use super::style::Paint;
use super::text::Line;
use crate::diagram::messages::PrintMessage;
use crate::diagram::svg::block::Block;
use crate::diagram::svg::{BETWEEN_SHEETS, GUTTER, Layout, MARGIN};

/// The most pixels along a side, and in all. Browsers and viewers begin to refuse more.
const LONGEST_SIDE: u32 = 16_384;
const MOST_MEGAPIXELS: u32 = 64;
/// The pixels to a unit, which make 300 to the inch. A large picture has fewer, down to 96.
const SCALE: f32 = 2.5;
const LEAST_SCALE: f32 = 0.8;
const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

/// Fails if the picture would be too coarse to read.
pub(super) fn check(layouts: &[Layout]) -> Result<(), PrintMessage> {
    match scale(Columns::of(layouts).size) >= LEAST_SCALE {
        true => Ok(()),
        false => Err(PrintMessage::TooManyPixels { side: LONGEST_SIDE, millions: MOST_MEGAPIXELS }),
    }
}

fn scale(size: [i32; 2]) -> f32 {
    let [width, height] = size.map(|length| length as f32);
    let by_area = (MOST_MEGAPIXELS as f32 * 1e6 / (width * height)).sqrt();
    SCALE.min(LONGEST_SIDE as f32 / width.max(height)).min(by_area)
}

pub(super) fn picture(layouts: &[Layout], title: String) -> Result<Vec<u8>, PrintMessage> {
    let Columns { size, parts } = Columns::of(layouts);
    let scale = scale(size);
    let mut canvas = Canvas::new(size, scale);
    for ([left, top], part) in parts {
        let corner = Point::new(left as f32, top as f32);
        drawing::items(part)?.iter().for_each(|item| canvas.draw(item, corner));
    }
    let figures: Vec<_> = layouts.iter().map(|layout| layout.description.join("\n")).collect();
    encoded(&canvas, scale, title, figures.join("\n")).map_err(PrintMessage::failed)
}

fn encoded(
    canvas: &Canvas,
    scale: f32,
    title: String,
    description: String,
) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, canvas.width, canvas.height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Balanced);
    // By this a word processor knows how large to show it.
    let density = (scale / POINTS_PER_UNIT * POINTS_PER_METRE).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: density,
        yppu: density,
        unit: Unit::Meter,
    }));
    encoder.add_itxt_chunk("Title".into(), title)?;
    encoder.add_itxt_chunk("Description".into(), description)?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// A picture that would be taller takes more columns. This is about 45 diagrams of tables.
const TALLEST_COLUMN: u32 = 10_000;
/// Much wider than the gutter within a row, so that the eye goes down before it goes across.
const BETWEEN_COLUMNS: i32 = 4 * GUTTER;

/// The parts of sheets, shared out among the columns of one picture. Lengths are in units.
struct Columns<'a> {
    /// The size includes the margins.
    size: [i32; 2],
    /// Each part has its top left corner.
    parts: Vec<([i32; 2], &'a Block)>,
}

impl<'a> Columns<'a> {
    /// Makes as few columns as will do, all of about the same height.
    fn of(layouts: &'a [Layout]) -> Self {
        let total = layouts.iter().map(Layout::height).fold(0, i32::saturating_add);
        let share = total / total.unsigned_abs().div_ceil(TALLEST_COLUMN).max(1) as i32;
        let width = layouts.iter().map(Layout::width).max().unwrap_or(0);
        let (mut left, mut top, mut bottom) = (MARGIN, MARGIN, MARGIN);
        // What the column holds, without the gaps between sheets, as in `total`.
        let (mut filled, mut parts) = (0, Vec::new());
        for (index, (gap, part)) in layouts.iter().flat_map(|layout| layout.parts().enumerate()) {
            // A head stays with its first row, and a legend with its last.
            if filled >= share && (index == 0 || gap == GUTTER) && !parts.is_empty() {
                (left, top, filled) = (left.saturating_add(width + BETWEEN_COLUMNS), MARGIN, 0);
            } else if !parts.is_empty() {
                top = top.saturating_add(if index == 0 { BETWEEN_SHEETS } else { gap });
            }
            parts.push(([left, top], part));
            top = top.saturating_add(part.height);
            filled = part.height.saturating_add(gap).saturating_add(filled);
            bottom = bottom.max(top);
        }
        let size = [left.saturating_add(width), bottom].map(|edge| edge.saturating_add(MARGIN));
        Self { size, parts }
    }
}

/// The pixels on which shapes and text are painted.
struct Canvas {
    width: u32,
    height: u32,
    /// Red, green and blue, row by row.
    pixels: Vec<u8>,
    /// Pixels to a unit.
    scale: f32,
}

impl Canvas {
    /// White paper of this size in units.
    fn new(size: [i32; 2], scale: f32) -> Self {
        let [width, height] = size.map(|length| (length as f32 * scale).round() as u32);
        Self { width, height, pixels: vec![255; 3 * width as usize * height as usize], scale }
    }

    fn draw(&mut self, Item { style, kind }: &Item, offset: Point) {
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
        pen.transform = Transform::scale(unit * line.em, -unit * line.size)
            .then_translate(left, -glyph.rise * line.size);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Record;
    use crate::diagram::{Options, Selection, Sheet};

    #[test]
    fn every_position_of_a_long_game_fits_at_200_pixels_to_the_inch() {
        let record: Record =
            include_str!("../../../corpus/anglicorum/bear-off.lym").parse().unwrap();
        let options = Options::new().select(Selection::Every);
        let layouts =
            [Layout::of(&Sheet::of_replay(&record.replay().unwrap(), options), usize::MAX)];
        assert_eq!(check(&layouts), Ok(()));
        assert!(scale(Columns::of(&layouts).size) / SCALE * 300.0 >= 200.0);
    }

    fn layout(rows: usize) -> Layout {
        let block = |height| Block { markup: String::new(), width: 900, height };
        let rows = vec![block(400); rows];
        Layout { head: block(50), rows, legend: block(20), ..Layout::default() }
    }

    #[test]
    fn every_part_has_a_place_of_its_own_within_the_picture() {
        for (sheets, rows, expected) in [(1, 3, 1), (1, 22, 1), (1, 41, 2), (50, 1, 3), (3, 30, 4)]
        {
            let layouts: Vec<_> = (0..sheets).map(|_| layout(rows)).collect();
            let Columns { size: [width, height], parts } = Columns::of(&layouts);
            assert_eq!(parts.len(), sheets * (rows + 2));
            assert!(
                parts.iter().all(|([x, y], it)| x + it.width < width && y + it.height < height)
            );
            let mut columns = 1;
            for (([x, y], part), ([next_x, next_y], next)) in parts.iter().zip(&parts[1..]) {
                if next_x == x {
                    assert!(*next_y > y + part.height);
                } else {
                    assert!(*next_x > x + part.width && part.height != 50 && next.height != 20);
                    columns += 1;
                }
            }
            assert_eq!(columns, expected, "{sheets} sheets of {rows} rows");
        }
    }
}
