//! Puts the pages together. Nothing in the file depends on the time or on the machine.

use pdf_writer::writers::ExtGraphicsState;
use pdf_writer::{Name, Rect, Ref, TextStr};
use zeno::Point;

use super::content::{Painter, Resources};
use super::objects::Objects;
use super::pages::{MARGIN, Pages};
use crate::diagram::options::Options;
use crate::diagram::print::drawing::{self, Item, Kind};
use crate::diagram::print::style::Style;
use crate::diagram::print::text::Line;
use crate::diagram::print_messages::PrintMessage;
use crate::diagram::svg::layout::Layout;
use crate::notation::Word;

pub(in crate::diagram::print) fn document(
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
