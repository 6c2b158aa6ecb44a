//! Cuts a cell into pieces: steps, numbers, words.

use super::date::is_date;
use super::grid::Cell;
use super::words::{
    colour, dice_in_words, is_hit, is_joiner, is_lost, is_no_play, is_ordinal_ending,
};
use crate::notation::parse::{self, is_blank, is_dash, is_space};
use crate::notation::{NameKind, Span, Waypoint, WrittenRoll};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Step(Vec<(Waypoint, Span)>),
    /// A place that stands alone and is no mere number: `off`, `12*`.
    Place(Waypoint),
    Number(u32),
    /// Dice that are no mere number: `6?5`, `6x6x5`, `six six five`.
    Roll(WrittenRoll),
    Pass,
    /// What fills a cell that has nothing to say.
    Dash,
    /// The step before is made so often.
    Times(u8),
    /// The step before ends in a hit.
    Hit,
    /// Praise, blame or a word on the step before: `!?`, `hit`.
    Glyph,
    Colour,
    Word,
    Date,
    /// It has a digit or a place in it, but is none of the above.
    Damaged,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) shape: Shape,
    pub(super) span: Span,
    pub(super) cell: Cell,
    pub(super) opens_cell: bool,
}

impl Piece {
    pub(super) const fn number(&self) -> Option<u32> {
        if let Shape::Number(number) = self.shape { Some(number) } else { None }
    }

    pub(super) const fn is_word(&self) -> bool {
        matches!(self.shape, Shape::Word | Shape::Colour)
    }

    pub(super) const fn is_play(&self) -> bool {
        matches!(self.shape, Shape::Step(_) | Shape::Pass)
    }

    pub(super) const fn shares_cell(&self, other: &Self) -> bool {
        self.cell.column == other.cell.column
    }
}

/// From the first of `pieces` to the last.
pub(super) fn cover(pieces: &[Piece]) -> Option<Span> {
    Some(pieces.first()?.span.to(pieces.last()?.span))
}

fn is_punctuation(character: char) -> bool {
    is_space(character) || ",;:+=|()[]{}\"`“”«»".contains(character)
}

pub(super) fn pieces(text: &str, cell: Cell) -> Vec<Piece> {
    let whole = cell.span.text(text);
    let piece = |shape, span| Piece { shape, span, cell, opens_cell: false };
    let mut pieces = Vec::new();
    let mut rest = whole;
    if let Some(shape) = of_whole_cell(whole) {
        pieces.push(piece(shape, cell.span));
        rest = "";
    }
    loop {
        rest = rest.trim_start_matches(|next| is_punctuation(next) || matches!(next, '\'' | '·'));
        if rest.is_empty() {
            break;
        }
        let (shape, length) = next(rest, text, pieces.last());
        let span = Span::of(&rest[..length], text);
        // A joiner counts only as a word of a remark, or of a heading such as `Moves 1`.
        let is_heading = matches!((&shape, pieces.len()), (Some(Shape::Number(1..=3)), 1))
            && length == rest.len();
        if shape != Some(Shape::Word) && !is_heading {
            let joins =
                |last: &mut Piece| last.shape == Shape::Word && is_joiner(last.span.text(text));
            while pieces.pop_if(joins).is_some() {}
        }
        pieces.extend(shape.map(|shape| piece(shape, span)));
        rest = &rest[length..];
    }
    pieces.iter_mut().take(1).for_each(|first| first.opens_cell = true);
    pieces
}

fn of_whole_cell(cell: &str) -> Option<Shape> {
    let date = is_date(cell).then_some(Shape::Date);
    date.or_else(|| is_no_play(cell).then_some(Shape::Pass))
        .or_else(|| is_lost(cell).then_some(Shape::Damaged))
        .or_else(|| dice_in_words(cell).map(Shape::Roll))
}

/// The piece that begins `rest`, unless that is a mere sign, and its length.
fn next(rest: &str, text: &str, last: Option<&Piece>) -> (Option<Shape>, usize) {
    /// Longer than any step. It keeps the time linear on a text with no blank in it.
    const LONGEST: usize = 64;
    let near = &rest[..rest.floor_char_boundary(LONGEST)];
    let word = &near[..near.find(is_punctuation).unwrap_or(near.len())];
    let before = &text[..Span::of(rest, text).start as usize];
    let follows_step = last.is_some_and(|it| matches!(it.shape, Shape::Step(_) | Shape::Place(_)));
    let touches = last.is_some_and(|last| last.span.end as usize == before.len());
    let first = word.chars().next().unwrap_or_default();
    let after = near[word.len()..].trim_start_matches(is_blank);
    let is_in_remark = last.is_some_and(|it| it.is_word() && !is_joiner(it.span.text(text)));
    if let Some((stop, length)) = landing(near).filter(|_| !is_in_remark) {
        return (Some(Shape::Place(stop)), length);
    }
    let shape = match word {
        _ if ('⚀'..='⚅').contains(&first) => {
            return (Some(Shape::Number(first as u32 - '⚀' as u32 + 1)), first.len_utf8());
        }
        _ if is_date(word) => Shape::Date,
        "x2" | "×2" | "bis" if follows_step => Shape::Times(2),
        "x3" | "×3" | "ter" if follows_step => Shape::Times(3),
        "2" | "3" if follows_step && before.ends_with('(') && rest[1..].starts_with(')') => {
            Shape::Times(first as u8 - b'0')
        }
        "*" | "x" | "×" if follows_step && parse::leading_step(near, text).is_none() => Shape::Hit,
        _ if word.chars().all(|it| "!?".contains(it)) && (touches || word.contains('!')) => {
            Shape::Glyph
        }
        _ if follows_step && is_hit(word) && !after.starts_with(char::is_alphabetic) => {
            Shape::Glyph
        }
        "." => return (None, 1),
        _ if first == '/' && (word == "/" || follows_step) => return (None, 1),
        _ if word.chars().all(|it| is_dash(it) || ".…".contains(it)) => {
            // Between the dice of `⚅-⚅-⚄`, or between the parts of a turn, it only parts.
            let is_play = last.is_none() || before.trim_end().ends_with(':') && after.is_empty();
            return (is_play.then_some(Shape::Dash), word.len());
        }
        _ if is_dash(first) && touches && !follows_step => return (None, first.len_utf8()),
        _ => {
            let play =
                parse::leading_pass(near).map(|length| (Shape::Pass, length)).or_else(|| {
                    let (stops, length) =
                        [near, near.split(" / ").next()?, word, word.split('/').next()?]
                            .iter()
                            .find_map(|it| parse::leading_step(it, text))?;
                    Some((Shape::Step(stops), length))
                });
            let (shape, length) = play
                .or_else(|| number(near, word))
                .unwrap_or_else(|| (other(word, text), word.len()));
            return (Some(shape), length);
        }
    };
    (Some(shape), word.len())
}

/// `to 12` or `→12`, and its length.
fn landing(near: &str) -> Option<(Waypoint, usize)> {
    let rest =
        ["to ", "à ", "en ", "→", "->"].iter().find_map(|it| near.strip_prefix(it))?.trim_start();
    let place = &rest[..rest.find(is_punctuation).unwrap_or(rest.len())];
    Some((unlettered_stop(place)?, near.len() - rest.len() + place.len()))
}

/// A lone letter is more likely a word than a point.
fn unlettered_stop(word: &str) -> Option<Waypoint> {
    parse::whole_stop(word).filter(|stop| !matches!(stop.name.kind(), NameKind::Letter(_)))
}

/// `12`, `12.`, `#12`, `12th`, `665.0`, `665,00`, or the first die of `6.6.5`.
fn number<'a>(near: &'a str, word: &'a str) -> Option<(Shape, usize)> {
    let digits = ["#", "n°", "N°", "T"].iter().find_map(|it| word.strip_prefix(it)).unwrap_or(word);
    let after = digits.trim_start_matches(|next: char| next.is_ascii_digit());
    let number = digits[..digits.len() - after.len()].parse().ok()?;
    let end = word.len() - after.len();
    let decimals = near[end..].strip_prefix(['.', ',']).map(|it| it.trim_start_matches('0'));
    match decimals.filter(|rest| rest.is_empty() || rest.starts_with(is_punctuation)) {
        Some(rest) if near.len() - rest.len() > end + 1 => {
            Some((Shape::Number(number), near.len() - rest.len()))
        }
        _ if after.chars().all(|it| ".…".contains(it)) || is_ordinal_ending(after) => {
            Some((Shape::Number(number), word.len()))
        }
        _ => after
            .starts_with(['.', '·'])
            .then(|| (Shape::Number(number), end + usize::from(after.starts_with('.')))),
    }
}

fn other(word: &str, text: &str) -> Shape {
    let mut parts = word.split(|next| is_dash(next) || matches!(next, '/' | '→'));
    if let Some(stop) = unlettered_stop(word) {
        Shape::Place(stop)
    } else if let Some(roll) = dice_with_signs(word) {
        Shape::Roll(roll)
    } else if let Some(stops) = capture(word, text) {
        Shape::Step(stops)
    } else if word.contains(|next: char| next.is_ascii_digit())
        || parts.clone().count() > 1 && parts.any(|part| parse::whole_stop(part).is_some())
    {
        Shape::Damaged
    } else if colour(word.trim_end_matches('.')).is_some() {
        Shape::Colour
    } else {
        Shape::Word
    }
}

/// `24x12`, as chess writes a capture.
fn capture(word: &str, text: &str) -> Option<Vec<(Waypoint, Span)>> {
    let (from, to) = word.split_once(['x', '×'])?;
    let landing = Waypoint { hit: true, times: 1, ..unlettered_stop(to)? };
    Some(vec![(unlettered_stop(from)?, Span::of(from, text)), (landing, Span::of(to, text))])
}

/// `6?5`, or three dice with any one sign between them: `6x6x5`, `6_6_5`.
fn dice_with_signs(word: &str) -> Option<WrittenRoll> {
    let roll = match word.chars().take(6).collect::<Vec<_>>()[..] {
        [one, sign, two, same, three]
            if sign == same && (sign == 'x' || !sign.is_alphanumeric()) =>
        {
            parse::whole_roll(&String::from_iter([one, two, three]))
        }
        _ => parse::whole_roll(word).filter(|_| word.contains('?')),
    };
    roll.filter(|it| it.pips().len() == 3)
}
