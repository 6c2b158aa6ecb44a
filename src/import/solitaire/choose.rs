//! Chooses among the readings of a text, or refuses it.

use std::cmp::Reverse;

use super::candidates::{self, Candidate};
use super::form::Target;
use super::interpretation::Interpretation;
use super::naming::Naming;
use super::picture::{Gallery, Pegs};
use super::token::{Kind, Token, cover, tokens};
use super::transcript::Orientation;
use super::{arrangement, boards, chance, counters, nodes, own};
use crate::import::imported::{Imported, Known, Proof, Rejection};
use crate::message::import::{Decider, How, ImportHelp, Jumps, Parts, Pictures, Refused};
use crate::notation::{Span, Word};
use crate::rules::Game;
use crate::rules::solitaire::Board;

/// How many of the best candidates are weighed in full.
const MOST_READINGS: usize = 8;
/// How much better a reading must be that changes the order or the lines: more than it would gain
/// by hiding a damaged jump.
const REARRANGED: i32 = 8;

type Answer = Option<Result<Imported, Rejection>>;

pub(in crate::import) fn import(text: &str, known: &Known, proof: Proof) -> Answer {
    if known.game == Some(Game::Anglicorum) || known.has_rolls {
        return None;
    }
    let gallery = Gallery::of(text, known.start);
    if let Some(span) = gallery.broken {
        return Some(Err(refusal(span, Refused::BrokenPicture, ImportHelp::DrawBoard)));
    }
    let mut arrangements = arrangement::all(tokens(text, known.start, &gallery.masks), text);
    arrangements.iter_mut().for_each(|tokens| counters::mark(tokens, text));
    let tokens = &arrangements[0];
    let namings = |script| {
        Naming::all(script, known.holes, known.board.or(gallery.board), gallery.key.as_ref())
    };
    // The captions of our own diagrams name only some moves, and not in the order of the text.
    let is_captioned = gallery.has_strips
        && (gallery.has_our_marks() || gallery.pictures.len() > 2)
        || gallery.has_our_marks() && gallery.pictures.len() == 1 && {
            tokens
                .iter()
                .filter(|it| it.span > gallery.pictures[0].span && it.number().is_some())
                .count()
                < 8
        };
    if !is_captioned {
        let has_start = known.pegs.is_some() || !gallery.pictures.is_empty();
        let mut readings = Vec::new();
        let ways = [candidates::of_holes, candidates::of_directions];
        for (tokens, way) in arrangements.iter().flat_map(|tokens| ways.map(|way| (tokens, way))) {
            let attempts = way(tokens, text, &namings);
            let candidates = chance::plausible(&attempts, has_start);
            let rarity = if *tokens == arrangements[0] { 0 } else { REARRANGED };
            let mut found = best_readings(&candidates, &gallery, known);
            found.iter_mut().for_each(|reading| reading.score -= rarity);
            readings.append(&mut found);
            if readings.iter().any(|it| it.is_flawless && it.game.moves.len() > 2) {
                break;
            }
        }
        readings.sort_by_key(|reading| Reverse(reading.score));
        if let [best, others @ ..] = &readings[..] {
            let is_proved = proof == Proof::Plausible || best.is_beyond_chance;
            return of_jumps(best, others, &gallery, text, known).filter(|_| is_proved);
        }
    }
    of_pictures(&gallery, tokens, is_captioned, text, known)
}

fn best_readings<'a>(
    candidates: &[Candidate<'_, 'a>],
    gallery: &Gallery<'a>,
    known: &Known,
) -> Vec<Interpretation<'a>> {
    let best = candidates.iter().take(2 * MOST_READINGS);
    best.filter_map(|candidate| Interpretation::new(candidate, gallery, known))
        .take(MOST_READINGS)
        .collect()
}

fn of_jumps(
    best: &Interpretation<'_>,
    others: &[Interpretation<'_>],
    gallery: &Gallery<'_>,
    text: &str,
    known: &Known,
) -> Answer {
    if own::prevails(text, known, best, !gallery.pictures.is_empty()) {
        return None;
    }
    let naming = best.form.naming;
    if let Some(other) =
        others.iter().find(|other| other.score == best.score && !other.is_like(best))
    {
        let rival = other.form.naming;
        let tags: Vec<_> =
            [naming, rival].iter().filter_map(|it| it.tag()).map(Word::word).collect();
        let decider = match (naming.board(), rival.board()) {
            _ if naming.tag() != rival.tag() => Decider::Holes(tags),
            (one, other) if one != other => Decider::Board,
            _ => Decider::Start,
        };
        let why = Refused::TwoReadings([naming.names(), rival.names()]);
        return Some(Err(Rejection {
            is_ambiguous: true,
            ..refusal(best.game.moves[0].span(), why, ImportHelp::AddTag(decider))
        }));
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
    tokens: &[Token],
    is_captioned: bool,
    text: &str,
    known: &Known,
) -> Answer {
    gallery.pictures.first().filter(|_| known.pegs.is_none())?;
    let board = known.board.or(gallery.board).unwrap_or(Board::English);
    let (mut game, pegs) = match boards::game(gallery, board, text) {
        Ok(read) => read,
        Err(span) if gallery.pictures.len() == 1 => {
            return Some(Err(refusal(span, Refused::BrokenPicture, ImportHelp::DrawBoard)));
        }
        Err(span) => {
            return Some(Err(refusal(
                span,
                Refused::PictureDoesNotFollow,
                ImportHelp::PasteOneBoard,
            )));
        }
    };
    let lines: Vec<_> = tokens.chunk_by(|a, b| a.line == b.line).collect();
    let span = |line: &[Token]| cover(line.iter().map(|token| token.span));
    // Moves in a form that is not known must not pass for the caption of a position.
    let numbers = |line: &[Token]| {
        line.iter()
            .filter(|it| {
                it.number().is_some_and(|number| number < 100)
                    || it.kind == Kind::Word && it.span.range().len() == 1 && it.text(text) != "a"
            })
            .count()
    };
    let is_terse = |line: &[Token]| {
        numbers(line) > 0 && !line.iter().any(|it| it.kind == Kind::Word && it.text(text).len() > 2)
    };
    let is_wordy = lines.iter().map(|line| numbers(line)).sum::<usize>() > 6;
    let is_suspect = |line: &&&[Token]| {
        numbers(line) > 0 && is_wordy
            || is_terse(line) && numbers(line) > 1 && span(line) > gallery.pictures[0].span
    };
    if let Some(line) =
        lines.iter().find(is_suspect).filter(|_| game.moves.is_empty() && !is_captioned)
    {
        return Some(Err(unexplained(span(line), text)));
    }
    // If its caption is like theirs, the first picture too follows a move, which would be lost.
    let caption = |picture: usize| {
        lines.iter().rfind(|line| span(line) < gallery.pictures[picture].span).copied()
    };
    let holes = board.hole_set().len();
    if game.start.is_some_and(|start| start.len() + 1 < holes)
        && !game.moves.is_empty()
        && !is_captioned
        && let (Some(first), Some(second)) = (caption(0), caption(1))
        && first != second
        && numbers(first) > 2
        && first.iter().zip(second).all(|(a, b)| a.id == b.id || a.kind == Kind::Word)
    {
        return Some(Err(unexplained(span(first), text)));
    }
    let worded = lines.iter().filter(|line| line.iter().any(|token| token.kind != Kind::Sign));
    let moment = |at: Span| game.moves.iter().filter(|made| made.span() < at).count();
    game.comments = worded.map(|line| (moment(span(line)), span(line))).collect();
    Some(Ok(nodes::imported(
        &game,
        None,
        known,
        text,
        How { jumps: None, pictures: pictures(gallery, &pegs) },
    )))
}

fn pictures(gallery: &Gallery<'_>, pegs: &Pegs<'_>) -> Option<Pictures> {
    Some(Pictures {
        count: gallery.pictures.len(),
        first: gallery.pictures.first()?.span,
        peg: pegs.0.join(" "),
    })
}

fn unexplained(span: Span, text: &str) -> Rejection {
    refusal(span, Refused::Unexplained(span.text(text).to_owned()), ImportHelp::MendOrRemove)
}

fn refusal(span: Span, why: Refused, help: ImportHelp) -> Rejection {
    Rejection {
        game: Game::Solitaire,
        is_ambiguous: false,
        span,
        why: why.into(),
        help: help.into(),
    }
}
