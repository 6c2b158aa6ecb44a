//! Pictures with no moves beside them: a position, a start and a goal, or a game board by board.

use super::picture::{Gallery, Pegs};
use super::token::{Kind, tokens};
use super::transcript::{Chain, Mention, Transcript};
use crate::notation::Span;
use crate::rules::solitaire::{Board, Hole, HoleSet, Position};

const GOAL_WORDS: [&str; 12] = [
    "goal", "target", "finish", "end", "final", "but", "fin", "objectif", "ziel", "ende",
    "objetivo", "meta",
];

/// The game that the pictures show and the signs of its pegs, or the picture that does not follow.
pub(super) fn game<'t>(
    gallery: &Gallery<'t>,
    board: Board,
    text: &str,
) -> Result<(Transcript, Pegs<'t>), Span> {
    let pictures = &gallery.pictures;
    let choices = gallery.peg_choices();
    let played = |(pegs, is_reversed): (&Pegs<'t>, bool)| {
        let mut shown: Vec<_> =
            pictures.iter().map(|it| (it.span, pegs.of(it) & board.hole_set())).collect();
        if is_reversed {
            shown.reverse();
        }
        shown.dedup_by_key(|(_, pegs)| *pegs);
        let step = |pair: &[(Span, HoleSet)]| way(Position::on(board, pair[0].1), pair[1].1);
        let ways: Vec<_> = shown.windows(2).map(step).collect();
        (shown, ways, pegs.clone())
    };
    // A program that backtracks prints the last board first.
    let tries = choices.iter().take(6).flat_map(|pegs| [(pegs, false), (pegs, true)]).map(played);
    let best = tries.rev().max_by_key(|(_, ways, _)| ways.iter().flatten().count());
    let (mut shown, mut ways, pegs) = best.ok_or(Span::default())?;
    let mut game =
        Transcript { board: Some(board), start: Some(shown[0].1), ..Transcript::default() };
    if let ([.., (before, more), (last, fewer)], Some(None)) = (&shown[..], ways.last()) {
        let since =
            before.start.saturating_sub(if gallery.has_strips { 400 } else { 0 }).min(last.start);
        let words =
            text[text.floor_char_boundary(since as usize)..last.start as usize].to_lowercase();
        let is_called_so =
            words.split(|it: char| !it.is_alphabetic()).any(|word| GOAL_WORDS.contains(&word));
        if fewer.len() + 2 < more.len() && shown.len() == 2
            || fewer.len() < more.len() && is_called_so
        {
            game.goal = shown.pop().map(|(_, pegs)| pegs);
            ways.pop();
        }
    }
    let lost = ways.iter().filter(|way| way.is_none()).count();
    if gallery.signs().len() > 2 && ways.is_empty() && !gallery.has_our_marks()
        || shown[0].1.is_empty()
    {
        return Err(shown[0].0);
    }
    for (moment, (way, &(span, pegs))) in (1..).zip(ways.iter().zip(&shown[1..])) {
        let holes = match way {
            Some(way) => way.iter().copied().map(Some).collect(),
            None if 3 * lost < ways.len() => vec![None],
            None => return Err(span),
        };
        game.moves.push(Chain {
            mentions: holes.into_iter().map(|hole| Mention::new(hole, span)).collect(),
        });
        game.checks.extend(way.is_none().then_some((moment, span, pegs)));
    }
    Ok((game, pegs))
}

/// The holes of the move that leaves just these pegs.
fn way(before: Position, after: HoleSet) -> Option<Vec<Hole>> {
    let taken = before.peg_set().without(after);
    let mut open: Vec<_> = taken.iter().map(|hole| (before, vec![hole])).collect();
    // A peg that goes round a loop ends where it began.
    open.splice(0..0, (before.peg_set() & after).iter().map(|hole| (before, vec![hole])));
    for _ in 0..2000 {
        let (position, holes) = open.pop()?;
        if position.peg_set() == after {
            return Some(holes);
        }
        let onward = position
            .successors()
            .filter(|(jump, _)| holes.last() == Some(&jump.from()) && taken.contains(jump.over()));
        open.extend(onward.map(|(jump, position)| (position, [&holes[..], &[jump.to()]].concat())));
    }
    None
}

/// A position that is given as a picture.
#[derive(Clone, Debug)]
pub(crate) struct Drawn {
    pub(crate) pegs: HoleSet,
    /// `None` if the picture does not show it.
    pub(crate) board: Option<Board>,
    pub(crate) peg_sign: String,
}

/// The picture that is all of `value`, with its rows joined by `/`.
pub(crate) fn drawn(value: &str) -> Option<Drawn> {
    let text = Some(value).filter(|it| it.len() < 1000)?.replace('/', "\n");
    let gallery = Gallery::of(&text, 0);
    let [picture] = &gallery.pictures[..] else { return None };
    let is_whole = tokens(&text, 0, &gallery.masks).iter().all(|token| token.kind == Kind::Sign);
    let is_clear = gallery.signs().len() <= 2 || gallery.has_our_marks();
    let pegs = gallery.peg_choices().into_iter().next().filter(|_| is_whole && is_clear)?;
    Some(Drawn { pegs: pegs.of(picture), board: gallery.board, peg_sign: pegs.0.join(" ") })
}
