//! Ties the pictures of a text to its moves: as the start, the goal, or checks on the way.

use super::Paste;
use super::boards::PegSigns;
use super::hypothesis::Hypothesis;
use super::run::Run;
use crate::import::frame::commonest;
use crate::import::roles::Role;
use crate::notation::Span;
use crate::rules::solitaire::{Board, HoleSet, Jump, Position};

/// What the pictures of a text say of its game, each with its place in the text.
#[derive(Default)]
pub(super) struct Pictured {
    pub(super) start: Option<(HoleSet, Span)>,
    pub(super) goal: Option<(HoleSet, Span)>,
    /// Each after how many jumps it stands, in that order.
    pub(super) checkpoints: Vec<(usize, HoleSet, Span)>,
    /// Whether there are pictures, and the jumps are legal and pass through them all.
    pub(super) fits: bool,
}

/// Each picture goes by how many pegs it has, so it may stand before or after its move. One below
/// several moves is never the start: with its signs swapped, a last peg would pass for the first hole.
pub(super) fn tie(
    paste: &Paste<'_>,
    hypothesis: &Hypothesis<'_>,
    run: &Run,
    jumps: &[Option<Jump>],
) -> Pictured {
    let ([start, goal], pictures) = (paste.drawn, &paste.gallery.pictures);
    let Some(first) = pictures.first() else {
        return Pictured { start, goal, ..Pictured::default() };
    };
    let jumps_above = |span| hypothesis.jumps_above(span);
    let after = |pegs: HoleSet, jumps: &[Option<Jump>]| {
        jumps.iter().flatten().fold(pegs, |pegs, jump| pegs ^ jump.holes())
    };
    let holes = paste.board.unwrap_or(Board::English).hole_set().len();
    let roles = hypothesis.stream.tokens.iter().zip(&run.roles);
    let mut above = roles.take_while(|(token, _)| token.span.start < first.span.start);
    // Below a gap, a picture does not show what the start was.
    let follows_gap = above.any(|(_, &role)| role == Role::Gap);
    let tied = |signs: &PegSigns<'_>, made: usize, gives_start: bool| {
        let pegs = after(signs.pegs(first), &jumps[..made]);
        let at_start = if follows_gap { holes - 1 } else { signs.pegs(first).len() + made };
        let start = start.or(gives_start.then_some((pegs, first.span)));
        let mut pictured = Pictured { start, goal, ..Pictured::default() };
        for picture in pictures {
            let (shown, span) = (signs.pegs(picture), picture.span);
            let count = at_start.saturating_sub(shown.len());
            if span.end <= hypothesis.span_of(0).start && count > 2 && pictured.goal.is_none() {
                pictured.goal = Some((shown, span));
            } else if made > 0 || start != Some((pegs, span)) {
                pictured.checkpoints.push((count, shown, span));
            }
        }
        let is_reached = |&&(count, shown, _): &&(usize, HoleSet, Span)| {
            jumps.get(..count).is_some_and(|made| after(pegs, made) == shown)
        };
        let legal = jumps.iter().scan(Position::on(Board::French, pegs), |position, jump| {
            *position = position.after((*jump)?)?;
            Some(())
        });
        let fit = (legal.count(), pictured.checkpoints.iter().filter(is_reached).count());
        pictured.fits = fit == (jumps.len(), pictured.checkpoints.len());
        (fit, pictured)
    };
    let most = jumps_above(first.span);
    let made = [most.saturating_sub(1), most];
    let all =
        paste.choices.iter().flat_map(|signs| made.map(|made| tied(signs, made, !follows_gap)));
    let Some(((legal, _), mut pictured)) = all.rev().max_by_key(|&(fit, _)| fit) else {
        return Pictured::default();
    };
    // If no start leads by sound jumps to a picture below them, it is the picture that is wrong.
    if most > 1 && legal < jumps.len() && hypothesis.score.faulty == 0 {
        pictured = tied(&paste.choices[0], most, false).1;
    }
    if run.lost_moves == 0 {
        keep_beside_moves(&mut pictured.checkpoints, jumps_above, jumps.len());
    }
    pictured.checkpoints.sort_by_key(|&(count, ..)| count);
    pictured
}

/// Where most pictures stand beside their moves, one with too many pegs or too few must not go elsewhere.
fn keep_beside_moves(
    checkpoints: &mut [(usize, HoleSet, Span)],
    jumps_above: impl Fn(Span) -> usize,
    total: usize,
) {
    let above: Vec<_> = checkpoints.iter().map(|&(.., span)| jumps_above(span)).collect();
    let leads = || {
        checkpoints.iter().zip(&above).map(|(&(count, ..), &above)| count as isize - above as isize)
    };
    let is_usual = |lead: &isize| {
        let count = leads().filter(|other| other == lead).count();
        count > 1 && 2 * count > above.len()
    };
    let Some(lead) = commonest(leads()).filter(is_usual) else { return };
    for (index, (count, ..)) in checkpoints.iter_mut().enumerate() {
        let follows_move = above[index] > index.checked_sub(1).map_or(0, |last| above[last]);
        let place = above[index].checked_add_signed(lead);
        *count = place.filter(|&place| follows_move && place <= total).unwrap_or(*count);
    }
}
