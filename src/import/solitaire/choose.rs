//! Chooses among the readings of a text, or refuses it.

use std::cmp::Reverse;

use super::captions::Captions;
use super::form::Target;
use super::interpretation::Interpretation;
use super::naming::Naming;
use super::picture::{Gallery, Pegs};
use super::token::{Token, tokens};
use super::{arrangement, boards, candidates, counters, nodes, own, plausible};
use crate::import::imported::{ImportHints, Imported, Proof, Rejection};
use crate::import::solitaire::messages::{
    Decider, How, ImportHelp, Jumps, Parts, Pictures, Refused,
};
use crate::notation::{Span, Word};
use crate::rules::Game;
use crate::rules::solitaire::{Board, Orientation};

/// How many of the best candidates are weighed in full.
const MOST_READINGS: usize = 8;
/// How much better a reading must be that changes the order or the lines: more than it would gain
/// by hiding a damaged jump.
const REARRANGED: i32 = 8;

type Answer = Option<Result<Imported, Rejection>>;

pub(in crate::import) fn import(text: &str, known: &ImportHints, proof: Proof) -> Answer {
    if known.game == Some(Game::Anglicorum) || known.has_rolls {
        return None;
    }
    let gallery = Gallery::of(text, known.start);
    if let Some(span) = gallery.broken {
        return Some(Err(rejection(span, Refused::BrokenPicture, ImportHelp::DrawBoard)));
    }
    let mut arrangements = arrangement::all(tokens(text, known.start, &gallery.masks), text);
    arrangements.iter_mut().for_each(|tokens| counters::mark(tokens, text));
    let captions = Captions::new(text, &arrangements[0], &gallery);
    if !captions.are_ours()
        && let [best, others @ ..] = &readings(&arrangements, &gallery, text, known)[..]
    {
        let is_proved = proof == Proof::Plausible || best.is_beyond_chance;
        return of_jumps(best, others, &gallery, text, known).filter(|_| is_proved);
    }
    let has_board = !gallery.pictures.is_empty() && known.pegs.is_none();
    has_board.then(|| of_pictures(&gallery, &captions, text, known))
}

/// The best first. The search ends at one that is flawless.
fn readings<'a>(
    arrangements: &[Vec<Token>],
    gallery: &'a Gallery<'a>,
    text: &'a str,
    known: &ImportHints,
) -> Vec<Interpretation<'a>> {
    let namings = |script| {
        Naming::all(script, known.holes, known.board.or(gallery.board), gallery.key.as_ref())
    };
    let has_start = known.pegs.is_some() || !gallery.pictures.is_empty();
    let mut readings = Vec::new();
    let ways = [candidates::of_holes, candidates::of_directions];
    for (tokens, way) in arrangements.iter().flat_map(|tokens| ways.map(|way| (tokens, way))) {
        let attempts = way(tokens, text, &namings);
        let candidates = plausible::candidates(&attempts, has_start);
        let is_rearranged = *tokens != arrangements[0];
        let rarity = if is_rearranged { REARRANGED } else { 0 };
        let weighed = candidates.iter().take(2 * MOST_READINGS);
        let found = weighed.filter_map(|it| Interpretation::new(it, gallery, known));
        let found =
            found.map(|it| Interpretation { score: it.score - rarity, is_rearranged, ..it });
        readings.extend(found.take(MOST_READINGS));
        if readings.iter().any(|it| it.is_flawless && it.game.moves.len() > 2) {
            break;
        }
    }
    readings.sort_by_key(|reading| Reverse(reading.score));
    readings
}

fn of_jumps(
    best: &Interpretation<'_>,
    others: &[Interpretation<'_>],
    gallery: &Gallery<'_>,
    text: &str,
    known: &ImportHints,
) -> Answer {
    if gallery.pictures.is_empty() && own::prevails(text, known, best) {
        return None;
    }
    let naming = best.form.naming;
    if let Some(rival) = others.iter().find(|it| it.score == best.score && !it.is_like(best)) {
        return Some(Err(ambiguity(best.game.moves[0].span(), [naming, rival.form.naming])));
    }
    if let Some(span) = best.unexplained {
        return Some(Err(unexplained(span, text)));
    }
    let parts = match best.form.target {
        Target::Landing if best.form.over.is_some() => Parts::WithMiddle,
        Target::Landing if best.form.second < best.form.hole => Parts::LandingFirst,
        Target::Landing => Parts::Ends,
        Target::Vector | Target::Heading { .. } => Parts::Direction,
    };
    let how = How {
        jumps: Some(Jumps { names: naming.names(), parts, first: Default::default() }),
        pictures: best.pegs.as_ref().and_then(|pegs| pictures(gallery, pegs)),
    };
    let own = match naming {
        Naming::Own(holes, _) | Naming::OwnPair(holes) if best.orientation == Orientation::NONE => {
            Some(holes)
        }
        _ => None,
    };
    Some(Ok(nodes::imported(&best.game, own, known, text, how)))
}

fn of_pictures(
    gallery: &Gallery<'_>,
    captions: &Captions<'_>,
    text: &str,
    known: &ImportHints,
) -> Result<Imported, Rejection> {
    let board = known.board.or(gallery.board).unwrap_or(Board::English);
    let (mut game, pegs) =
        boards::game(gallery, board, text).map_err(|span| match gallery.pictures.len() {
            1 => rejection(span, Refused::BrokenPicture, ImportHelp::DrawBoard),
            _ => rejection(span, Refused::PictureDoesNotFollow, ImportHelp::PasteOneBoard),
        })?;
    if let Some(span) = captions.unread_move(&game, board) {
        return Err(unexplained(span, text));
    }
    game.comments = captions.comments(&game.moves);
    let how = How { jumps: None, pictures: pictures(gallery, &pegs) };
    Ok(nodes::imported(&game, None, known, text, how))
}

fn pictures(gallery: &Gallery<'_>, pegs: &Pegs<'_>) -> Option<Pictures> {
    Some(Pictures {
        count: gallery.pictures.len(),
        first: gallery.pictures.first()?.span,
        peg: pegs.0.join(" "),
    })
}

fn ambiguity(span: Span, namings @ [one, other]: [Naming<'_>; 2]) -> Rejection {
    let decider = if one.tag() != other.tag() {
        Decider::Holes(namings.iter().filter_map(|it| it.tag()).map(Word::word).collect())
    } else if one.board() != other.board() {
        Decider::Board
    } else {
        Decider::Start
    };
    let why = Refused::TwoReadings(namings.map(Naming::names));
    Rejection { is_ambiguous: true, ..rejection(span, why, ImportHelp::AddTag(decider)) }
}

fn unexplained(span: Span, text: &str) -> Rejection {
    rejection(span, Refused::Unexplained(span.text(text).to_owned()), ImportHelp::MendOrRemove)
}

fn rejection(span: Span, why: Refused, help: ImportHelp) -> Rejection {
    Rejection {
        game: Game::Solitaire,
        is_ambiguous: false,
        span,
        why: why.into(),
        help: help.into(),
    }
}
