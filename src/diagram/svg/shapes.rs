//! The colours, and the shapes that both games use. Every mark differs from the others by its
//! shape or its lightness, so that nothing is lost in black and white.

use std::fmt::{self, Display};

use crate::diagram::markup::Escaped;

pub(in crate::diagram) const NAMESPACE: &str = "http://www.w3.org/2000/svg";

pub(super) const INK: &str = "#211d1a";
pub(super) const GREY: &str = "#5c554e";
pub(super) const PAPER: &str = "#fff";
pub(super) const FIELD: &str = "#faf6ec";
pub(super) const WOOD: &str = "#e2d5b8";
pub(super) const RED: &str = "#9c1f1b";
pub(super) const ALARM: &str = RED;
pub(super) const BLUE: &str = "#0f4c8a";
const GREEN: &str = "#17612f";

/// A place in the picture. It displays as a path writes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Xy(pub(super) f32, pub(super) f32);

impl Xy {
    pub(super) fn at(x: i32, y: i32) -> Self {
        Self(x as f32, y as f32)
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self(self.0 + right, self.1 + down)
    }

    /// The place that is `distance` from here on the way to `other`.
    pub(super) fn towards(self, other: Self, distance: f32) -> Self {
        let (right, down) = (other.0 - self.0, other.1 - self.1);
        let share = distance / right.hypot(down).max(f32::EPSILON);
        self.moved(right * share, down * share)
    }
}

impl Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Rounded, so that the last bits of a platform's arithmetic do not show.
        let [x, y] = [self.0, self.1].map(|length| (length * 10.0).round() / 10.0);
        write!(f, "{x} {y}")
    }
}

pub(super) fn circle(Xy(x, y): Xy, radius: f32, attributes: impl Display) -> String {
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {attributes}/>\n")
}

pub(super) fn disc(centre: Xy, radius: f32, fill: &str, stroke: &str) -> String {
    circle(centre, radius, format_args!("fill=\"{fill}\" stroke=\"{stroke}\""))
}

/// The outline of a man or a peg that has gone on.
pub(super) fn ghost(centre: Xy, radius: f32) -> String {
    let look = format_args!("fill=\"#cfdbe6\" stroke=\"{BLUE}\" stroke-dasharray=\"3 2.4\"");
    circle(centre, radius, look)
}

pub(super) fn polygon(corners: impl IntoIterator<Item = Xy>) -> String {
    let corners: Vec<_> = corners.into_iter().map(|corner| corner.to_string()).collect();
    format!("M{}Z", corners.join(" "))
}

pub(super) fn path(outline: &str, fill: &str, stroke: &str) -> String {
    format!("<path d=\"{outline}\" fill=\"{fill}\" stroke=\"{stroke}\"/>\n")
}

/// Short texts, each centred on its place.
pub(super) fn labels(
    size: f32,
    colour: &str,
    labels: impl IntoIterator<Item = (Xy, impl Display)>,
) -> String {
    let label = |(Xy(x, y), text): (Xy, _)| {
        let baseline = (y + size * 0.35).round();
        format!("<text x=\"{x}\" y=\"{baseline}\">{}</text>", Escaped(&format!("{text}")))
    };
    let labels: String = labels.into_iter().map(label).collect();
    format!("<g font-size=\"{size}\" fill=\"{colour}\" text-anchor=\"middle\">{labels}</g>\n")
}

pub(super) fn arrow(curve: [Xy; 4]) -> String {
    coloured_arrow(curve, BLUE, 1.0)
}

/// An arrow that the record asks for. It is bolder than those of a turn.
pub(super) fn authors_arrow(curve: [Xy; 4]) -> String {
    format!("<g class=\"asked\">{}</g>\n", coloured_arrow(curve, GREEN, 1.5))
}

/// The arrow of a step that breaks a rule: it is crossed out half way.
pub(super) fn wrong_arrow(curve @ [start, out, into, tip]: [Xy; 4]) -> String {
    let half_way =
        |along: fn(Xy) -> f32| (along(start) + along(tip) + 3.0 * (along(out) + along(into))) / 8.0;
    let middle = Xy(half_way(|place| place.0).round(), half_way(|place| place.1).round());
    let cross = format!("M{}l6 6m0-6l-6 6", middle.moved(-3.0, -3.0));
    format!(
        "<g class=\"wrong\">{}{}<path d=\"{cross}\" stroke=\"{PAPER}\" stroke-width=\"1.8\"/></g>\n",
        coloured_arrow(curve, ALARM, 1.0),
        circle(middle, 6.5, format_args!("fill=\"{ALARM}\" stroke=\"{PAPER}\"")),
    )
}

/// A cubic curve with a head at its end, and a halo that parts it from what it crosses.
fn coloured_arrow([start, out, into, tip]: [Xy; 4], colour: &str, weight: f32) -> String {
    const HEAD: f32 = 8.5;
    const BARB: f32 = 0.45;
    let neck = tip.towards(into, HEAD * weight.sqrt());
    let (right, down) = ((tip.1 - neck.1) * BARB, (neck.0 - tip.0) * BARB);
    let head = polygon([tip, neck.moved(right, down), neck.moved(-right, -down)]);
    let [halo, line] = [4.4, 1.9].map(|width: f32| (width * weight * 10.0).round() / 10.0);
    let shaft = format!("M{start}C{out} {into} {neck}");
    format!(
        "<g class=\"arrow\" fill=\"none\" stroke-linejoin=\"round\">\
         <path d=\"{shaft}\" stroke=\"{FIELD}\" stroke-width=\"{halo}\"/>\
         <path d=\"{shaft}\" stroke=\"{colour}\" stroke-width=\"{line}\"/>\
         <path d=\"{head}\" fill=\"{colour}\"/></g>\n"
    )
}

/// The look of a highlight. Its outline keeps it visible in black and white.
pub(super) const GLOW: &str =
    "fill=\"#ffd84a\" fill-opacity=\".5\" stroke=\"#8a6a00\" stroke-width=\"1.2\"";

/// The highlight around a hole.
pub(super) fn halo(centre: Xy) -> String {
    circle(centre, 14.5, format_args!("class=\"highlight\" {GLOW}"))
}
