//! Sheets, each below the last, as one PNG.

use png::{ColorType, Compression, Encoder, EncodingError, PixelDimensions, Unit};
use zeno::Point;

use super::canvas::Canvas;
use super::drawing::{self, POINTS_PER_UNIT};
use crate::diagram::svg::layout::{BETWEEN_SHEETS, Layout, MARGIN};
use crate::message::print::PrintMessage;

/// The most pixels from top to bottom. Browsers and viewers begin to refuse more.
pub(super) const TALLEST: i32 = 16_384;
/// The pixels to a unit, which make 300 to the inch. A tall picture has fewer, but at least one.
const SCALE: f32 = 2.5;
const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

pub(super) fn fits(layouts: &[Layout]) -> bool {
    height(layouts) <= TALLEST
}

fn height(layouts: &[Layout]) -> i32 {
    let heights = layouts.iter().map(|layout| layout.height().saturating_add(BETWEEN_SHEETS));
    heights.fold(2 * MARGIN - BETWEEN_SHEETS, i32::saturating_add)
}

pub(super) fn picture(layouts: &[Layout], title: String) -> Result<Vec<u8>, PrintMessage> {
    let width = layouts.iter().map(Layout::width).max().unwrap_or(0) + 2 * MARGIN;
    let height = height(layouts);
    let scale = SCALE.min(TALLEST as f32 / height as f32);
    let mut canvas = Canvas::new([width, height], scale);
    let mut top = MARGIN;
    for layout in layouts {
        for (gap, part) in layout.parts() {
            let offset = Point::new(MARGIN as f32, (top + gap) as f32);
            drawing::items(part)?.iter().for_each(|item| canvas.draw(item, offset));
            top += gap + part.height;
        }
        top += BETWEEN_SHEETS;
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
