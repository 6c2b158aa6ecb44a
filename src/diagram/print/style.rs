//! The attributes that an element of a drawing has, or inherits.

use roxmltree::Node;
use zeno::{Cap, Join, Point};

use crate::diagram::messages::PrintMessage;
use crate::diagram::svg::block::SERIF;

/// Those that say where one element lies, or that do not show.
const NOT_STYLE: [&str; 10] = ["class", "d", "x", "y", "cx", "cy", "r", "rx", "width", "height"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub(super) rgb: [u8; 3],
    pub(super) opacity: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Style {
    pub(super) origin: Point,
    fill: Option<[u8; 3]>,
    stroke: Option<[u8; 3]>,
    fill_opacity: f32,
    stroke_opacity: f32,
    opacity: f32,
    /// The opacity of the groups around it. They lie on bare paper, so their colours are paled.
    strength: f32,
    pub(super) stroke_width: f32,
    pub(super) dashes: Vec<f32>,
    pub(super) cap: Cap,
    pub(super) join: Join,
    pub(super) font_size: f32,
    pub(super) is_serif: bool,
    pub(super) is_bold: bool,
    /// How much of a text's width lies before its place.
    pub(super) anchor: f32,
}

impl Style {
    pub(super) const DEFAULT: Self = Self {
        origin: Point::ZERO,
        fill: Some([0; 3]),
        stroke: None,
        fill_opacity: 1.0,
        stroke_opacity: 1.0,
        opacity: 1.0,
        strength: 1.0,
        stroke_width: 1.0,
        dashes: Vec::new(),
        cap: Cap::Butt,
        join: Join::Miter,
        font_size: 16.0,
        is_serif: false,
        is_bold: false,
        anchor: 0.0,
    };

    /// The style of a child. An attribute that is not understood is an error, lest a mark go missing.
    pub(super) fn within(&self, child: Node<'_, '_>) -> Result<Self, PrintMessage> {
        let mut style = self.clone();
        for attribute in child.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            let unknown = || PrintMessage::failed(format_args!("{name}=\"{value}\""));
            style = style.with(name, value, child.has_tag_name("g")).ok_or_else(unknown)?;
        }
        Ok(style)
    }

    pub(super) fn fill(&self) -> Option<Paint> {
        Some(self.paint(self.fill?, self.fill_opacity))
    }

    pub(super) fn stroke(&self) -> Option<Paint> {
        Some(self.paint(self.stroke?, self.stroke_opacity))
    }

    fn paint(&self, rgb: [u8; 3], opacity: f32) -> Paint {
        let paled = |channel: u8| 255 - (f32::from(255 - channel) * self.strength).round() as u8;
        Paint { rgb: rgb.map(paled), opacity: opacity * self.opacity }
    }

    /// The style with one more attribute, if that is understood.
    fn with(mut self, name: &str, value: &str, is_group: bool) -> Option<Self> {
        let number = || value.parse::<f32>().ok();
        match (name, value) {
            ("transform", _) => self.origin = self.origin + translation(value)?,
            ("fill", "none") => self.fill = None,
            ("fill", _) => self.fill = Some(colour(value)?),
            ("stroke", "none") => self.stroke = None,
            ("stroke", _) => self.stroke = Some(colour(value)?),
            ("fill-opacity", _) => self.fill_opacity = number()?,
            ("stroke-opacity", _) => self.stroke_opacity = number()?,
            ("opacity", _) if is_group => self.strength *= number()?,
            ("opacity", _) => self.opacity *= number()?,
            ("stroke-width", _) => self.stroke_width = number()?,
            ("stroke-dasharray", _) => self.dashes = numbers(value)?,
            ("stroke-linecap", "round") => self.cap = Cap::Round,
            ("stroke-linejoin", "round") => self.join = Join::Round,
            ("font-size", _) => self.font_size = number()?,
            ("font-family", SERIF) => self.is_serif = true,
            ("font-weight", "bold") => self.is_bold = true,
            ("text-anchor", "middle") => self.anchor = 0.5,
            _ if NOT_STYLE.contains(&name) => {}
            _ => return None,
        }
        Some(self)
    }
}

fn numbers(list: &str) -> Option<Vec<f32>> {
    list.split(' ').map(|number| number.parse().ok()).collect()
}

fn translation(transform: &str) -> Option<Point> {
    let [x, y] = numbers(transform.strip_prefix("translate(")?.strip_suffix(')')?)?[..] else {
        return None;
    };
    Some(Point::new(x, y))
}

fn colour(text: &str) -> Option<[u8; 3]> {
    let digit = |digit: char| Some(digit.to_digit(16)? as u8);
    match text.strip_prefix('#')?.chars().map(digit).collect::<Option<Vec<_>>>()?[..] {
        [red, green, blue] => Some([red, green, blue].map(|channel| channel * 17)),
        [a, b, c, d, e, f] => Some([a << 4 | b, c << 4 | d, e << 4 | f]),
        _ => None,
    }
}
