//! Reads the steps of one entry, and sets its remarks aside.

use super::piece::{Piece, Shape};
use crate::import::scoresheet::messages::Flaw;
use crate::notation::{NameKind, POINT_LETTERS, PlaceName, Span, Waypoint};

/// What a place that stands alone is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LonePlaces {
    /// What is left of a step.
    Damaged,
    /// Each two are a step, as under the headings `From` and `To`.
    Paired,
    Landings,
}

#[derive(Debug, Default)]
pub(super) struct Steps {
    pub(super) stops: Vec<(Waypoint, Span)>,
    /// From the first step to the last, or the word for a pass.
    pub(super) span: Option<Span>,
    pub(super) remarks: Vec<Span>,
}

pub(super) type Flawed = (Flaw, Span);

pub(super) fn lone_place(piece: &Piece) -> Option<Waypoint> {
    match piece.shape {
        Shape::Number(number @ ..100) => Some(Waypoint::at(PlaceName::number(number as u8))),
        Shape::Place(stop) => Some(stop),
        _ => None,
    }
}

pub(super) fn steps(mut pieces: &[Piece], lone: LonePlaces, text: &str) -> Result<Steps, Flawed> {
    let (mut read, mut has_passed) = (Steps::default(), false);
    while let [piece, rest @ ..] = pieces {
        pieces = rest;
        let damaged = || Err((Flaw::NoStep(piece.span.text(text).to_owned()), piece.span));
        let last = read.stops.last_mut().map(|(stop, _)| stop);
        match (&piece.shape, last, lone_place(piece)) {
            (Shape::Dash, ..) => continue,
            (Shape::Glyph, ..) => {
                read.remarks.push(piece.span);
                continue;
            }
            _ if piece.is_word() || opens_remark(piece, rest) => {
                let (remark, length) = remark(piece, rest, text)?;
                read.remarks.push(remark);
                pieces = &rest[length..];
                continue;
            }
            (Shape::Date, ..) => {
                return Err((Flaw::Date(piece.span.text(text).to_owned()), piece.span));
            }
            _ if has_passed => return damaged(),
            (Shape::Pass, None, _) => has_passed = true,
            (Shape::Step(stops), ..) => read.stops.extend(stops),
            (&Shape::Times(times), Some(last), _) if last.times == 1 => last.times = times,
            (Shape::Hit, Some(last), _) if !last.hit => last.hit = true,
            (_, last, Some(stop)) if lone == LonePlaces::Paired => {
                let times = u8::from(last.is_some_and(|last| !last.ends_step()));
                read.stops.push((Waypoint { times, ..stop }, piece.span));
            }
            (.., Some(stop)) if lone == LonePlaces::Landings => {
                read.stops.extend(
                    [Waypoint::at(PlaceName::GAP), Waypoint { times: 1, ..stop }]
                        .map(|it| (it, piece.span)),
                );
            }
            _ => return damaged(),
        }
        read.span = Some(read.span.map_or(piece.span, |first| first.to(piece.span)));
    }
    match read.stops.last() {
        Some(&(stop, span)) if !stop.ends_step() => {
            Err((Flaw::NoStep(span.text(text).to_owned()), span))
        }
        _ => Ok(read),
    }
}

/// Whether `number` begins a cell such as `2 men on the bar`.
fn opens_remark(number: &Piece, rest: &[Piece]) -> bool {
    let mut others = rest.iter().take_while(|it| it.shares_cell(number));
    number.opens_cell
        && number.number().is_some()
        && others.clone().nth(1).is_some()
        && others.all(|it| it.is_word() || it.shape == Shape::Place(Waypoint::at(PlaceName::BAR)))
}

/// The remark that opens with `first`, and how many of `rest` it takes. It runs to the end of its
/// cell or its brackets. One that is not set apart may hold no number, which could be a step's.
fn remark(first: &Piece, rest: &[Piece], text: &str) -> Result<(Span, usize), Flawed> {
    let (start, cell) = (first.span.start as usize, first.cell.span.range());
    let is_bracketed = text[cell.start..start].trim_end().ends_with(['(', '[', '{']);
    let closing = is_bracketed.then(|| text[start..cell.end].find([')', ']', '}'])).flatten();
    let span = Span::new(start, closing.map_or(cell.end, |length| start + length));
    let within = &rest[..rest.iter().take_while(|it| it.span.start < span.end).count()];
    let is_apart = is_bracketed || first.opens_cell;
    let is_figure =
        |piece: &Piece| matches!(piece.shape, Shape::Step(_) | Shape::Number(_) | Shape::Damaged);
    let is_turn = |pair: &[Piece]| is_figure(&pair[0]) && !pair[0].is_play() && pair[1].is_play();
    if !is_apart && within.iter().any(is_figure) || within.windows(2).any(is_turn) {
        return Err((Flaw::NoStep(span.text(text).to_owned()), span));
    }
    Ok((span, within.len()))
}

/// A point's number from Red's start, or from the mover's own end.
fn point(name: PlaceName) -> Option<i32> {
    match name.kind() {
        NameKind::Number(number) => Some(number.into()),
        NameKind::Letter(letter) => {
            (1..).zip(POINT_LETTERS).find(|&(_, &it)| it == letter).map(|(number, _)| number)
        }
        _ => None,
    }
}

/// How far each step goes up the points, or down. `None` for one from the bar or off the board.
pub(super) fn rises(stops: &[(Waypoint, Span)]) -> impl Iterator<Item = Option<i32>> {
    stops.split_inclusive(|(stop, _)| stop.ends_step()).map(|step| {
        let (first, last) = (step[0].0, step[step.len() - 1].0);
        Some((point(last.name)? - point(first.name)?) * i32::from(last.times))
    })
}

/// How many pips the steps take, if that is plain.
pub(super) fn length(stops: &[(Waypoint, Span)]) -> Option<u32> {
    rises(stops).map(|rise| rise.map(i32::unsigned_abs)).sum()
}
