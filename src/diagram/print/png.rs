//! Sheets as one PNG.

use png::{ColorType, Compression, Encoder, EncodingError, PixelDimensions, Unit};
use zeno::Point;

use super::canvas::Canvas;
use super::columns::Columns;
use super::drawing::{self, POINTS_PER_UNIT};
use crate::diagram::print_messages::PrintMessage;
use crate::diagram::svg::layout::Layout;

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
}
