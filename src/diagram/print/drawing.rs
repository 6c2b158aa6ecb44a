//! Reads a piece of a picture back, as shapes and lines of text in the order of painting.

use roxmltree::{Document, Node};
use zeno::{Command, PathBuilder, PathData, Point};

use super::style::Style;
use super::text::Line;
use crate::diagram::messages::PrintMessage;
use crate::diagram::svg::block::{Block, Face};

/// The length of a picture's unit on paper, in points. A diagram of tables is then 9.6 cm wide.
pub(super) const POINTS_PER_UNIT: f32 = 0.6;

/// It lies where the origin of its style says.
#[derive(Debug)]
pub(super) struct Item {
    pub(super) style: Style,
    pub(super) kind: Kind,
}

#[derive(Debug)]
pub(super) enum Kind {
    Shape(Vec<Command>),
    /// From the left end of its baseline.
    Text(Line),
}

pub(super) fn items(block: &Block) -> Result<Vec<Item>, PrintMessage> {
    let markup = format!("<g>{}</g>", block.markup);
    let document = Document::parse(&markup).map_err(PrintMessage::failed)?;
    let mut items = Vec::new();
    gather(document.root_element(), &Style::DEFAULT, &mut items)?;
    Ok(items)
}

fn gather(node: Node<'_, '_>, parent: &Style, items: &mut Vec<Item>) -> Result<(), PrintMessage> {
    let style = parent.within(node)?;
    match node.tag_name().name() {
        "g" | "text" if node.first_element_child().is_some() => {
            let mut children = node.children().filter(Node::is_element);
            children.try_for_each(|child| gather(child, &style, items))?;
        }
        "g" => {}
        "text" | "tspan" => items.push(text(node, style)),
        _ => items.push(Item { kind: Kind::Shape(outline(node)?), style }),
    }
    Ok(())
}

fn text(node: Node<'_, '_>, mut style: Style) -> Item {
    let words = node.text().unwrap_or_default();
    let mut line = Line::set(words, &style);
    if node.has_tag_name("tspan") {
        // A paragraph was broken into lines by this estimate.
        line.narrow_to(Face::of(style.font_size, style.is_serif, style.is_bold).width(words));
    }
    let start = Point::new(length(node, "x") - line.width() * style.anchor, length(node, "y"));
    style.origin = style.origin + start;
    Item { style, kind: Kind::Text(line) }
}

fn outline(node: Node<'_, '_>) -> Result<Vec<Command>, PrintMessage> {
    let [x, y, width, height, rx] =
        ["x", "y", "width", "height", "rx"].map(|name| length(node, name));
    let mut path = Vec::new();
    match node.tag_name().name() {
        "path" => path.extend(node.attribute("d").unwrap_or_default().commands()),
        "circle" => {
            _ = path.add_circle([length(node, "cx"), length(node, "cy")], length(node, "r"))
        }
        "rect" if rx > 0.0 => _ = path.add_round_rect([x, y], width, height, rx, rx),
        "rect" => _ = path.add_rect([x, y], width, height),
        other => return Err(PrintMessage::failed(format_args!("<{other}>"))),
    }
    Ok(path)
}

fn length(node: Node<'_, '_>, name: &str) -> f32 {
    node.attribute(name).and_then(|value| value.parse().ok()).unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_understood_is_named() {
        for (markup, name) in [("<image/>", "<image>"), ("<g mask=\"a\"/>", "mask=\"a\"")] {
            let block = Block { markup: markup.into(), width: 1, height: 1 };
            assert_eq!(items(&block).unwrap_err(), PrintMessage::Failed(name.into()));
        }
    }
}
