//! From a game as it was read to the notation's nodes and tags.

use super::transcript::{Mention, Transcript};
use crate::import::imported::{ImportHints, Imported};
use crate::import::solitaire::messages::{How, Pictures};
use crate::notation::tree::Tag;
use crate::notation::{
    Body, CommentNode, CommentStyle, Holes, PlaceName, Places, Steps, TurnNode, Waypoint, Word,
};
use crate::rules::solitaire::{HoleSet, Position};
use crate::rules::{self};

/// `own` is the notation's system that the author's names are in, if they are in one.
pub(super) fn imported(
    game: &Transcript,
    own: Option<Holes>,
    known: &ImportHints,
    text: &str,
    mut how: How,
) -> Imported {
    let (holes, board) = (known.holes.or(own).unwrap_or_default(), game.board.unwrap_or_default());
    let name = |mention: &Mention| match mention.hole {
        Some(hole) => holes.name(hole, board),
        // A number beyond the last hole is kept, as the parser keeps it.
        None => mention.name.filter(|&name| own == Some(holes) && holes.reads(name)),
    };
    let list = |pegs: HoleSet| {
        Places::of_pegs_briefly(&Position::on(board, pegs), |hole| {
            holes.name(hole, board).unwrap_or(PlaceName::GAP)
        })
        .to_string()
    };
    let mut body = Body::default();
    for moment in 0..=game.moves.len() {
        if let Some(made) = moment.checked_sub(1).map(|last| &game.moves[last]) {
            let stop = |mention: &Mention| Waypoint {
                over: mention.over,
                ..Waypoint::at(name(mention).unwrap_or(PlaceName::GAP))
            };
            let mut stops: Vec<_> = made.mentions.iter().map(stop).collect();
            Waypoint::end_step(&mut stops, 1);
            if let (1, Some(jumps)) = (moment, &mut how.jumps) {
                jumps.first = (
                    made.span().text(text).split_whitespace().collect::<Vec<_>>().join(" "),
                    Steps { game: rules::Game::Solitaire, stops: &stops }.to_string(),
                );
            }
            let (play, mut numbers) = (made.span(), game.numbers.iter());
            let number = numbers.find(|it| it.of == play.start && it.span < play);
            let start = number.map_or(play.start, |it| it.span.start);
            let turn =
                TurnNode { start, play, number: number.map(|it| it.number), ..TurnNode::default() };
            body.add_imported_turn(
                turn,
                stops.into_iter().zip(made.mentions.iter().map(|mention| mention.span)),
            );
        }
        for &(_, span) in game
            .comments
            .iter()
            .filter(|comment| comment.0 == moment && !comment.1.range().is_empty())
        {
            body.add_comment(CommentNode::bare(span, CommentStyle::Line));
        }
        for &(_, span, pegs) in
            game.checks.iter().filter(|check| check.0 == moment && Some(check.2) != game.start)
        {
            body.add_picture(span, list(pegs));
        }
    }
    let tags = [
        ("Game", Some(rules::Game::Solitaire.word().to_owned())),
        ("Board", game.board.map(|board| board.word().to_owned())),
        ("Holes", Some(holes.word().to_owned()).filter(|_| holes != Holes::default())),
        ("Start", game.start.map(list)),
        ("Goal", game.goal.map(list)),
    ];
    let tags = tags
        .into_iter()
        .filter_map(|(name, value)| Some(Tag { name: name.to_owned(), value: value? }));
    let pictures = how.pictures.as_ref().map(|Pictures { first, .. }| *first);
    let sample =
        game.moves.first().filter(|_| how.jumps.is_some()).map(|first| first.span()).or(pictures);
    Imported { body, tags: tags.collect(), sample: sample.unwrap_or_default(), how: how.into() }
}
