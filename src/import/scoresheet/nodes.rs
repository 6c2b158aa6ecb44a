//! From a scoresheet as it was read to the notation's nodes and tags.

use super::numbering::counts_turns;
use super::play::{Flawed, LonePlaces};
use super::players::Players;
use super::sheet::Sheet;
use crate::import::imported::Imported;
use crate::import::scoresheet::messages::{Flaw, TableReading};
use crate::notation::tree::Tag;
use crate::notation::{Body, CommentNode, CommentStyle, Span, Steps, TurnNode, Waypoint, Word};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

pub(super) fn imported(sheet: &Sheet<'_>, text: &str) -> Result<Imported, Flawed> {
    let (turns, players) = (&sheet.turns, Players::of(sheet, text));
    let counts_turns = counts_turns(turns)?;
    // In a numbered table, `better was 665 1-13 1-6` is no turn.
    let is_unnumbered =
        |at: usize| turns[0].entry.number.is_some() && turns[at].entry.number.is_none();
    let is_aside = |&&(at, _): &&(usize, Span)| is_unnumbered(at) && players.sides[at].is_none();
    if let Some(&(_, span)) = players.unknown.iter().find(is_aside) {
        return Err((Flaw::NoPlayer(span.text(text).to_owned()), span));
    }
    let mut comments = comments(sheet, &players).into_iter().peekable();
    let mut body = Body::default();
    for moment in 0..=turns.len() {
        if let Some(at) = moment.checked_sub(1) {
            let turn = &turns[at];
            let play = turn.steps.span.unwrap_or(turn.dice);
            let number = turn.entry.number.filter(|_| counts_turns);
            let start = number
                .map_or(u32::MAX, |(_, span)| span.start)
                .min(turn.dice.start)
                .min(play.start);
            let number = number.map(|(number, _)| number);
            let node = TurnNode {
                start,
                play,
                number,
                side: players.sides[at],
                roll: turn.roll,
                ..TurnNode::default()
            };
            body.add_imported_turn(node, turn.steps.stops.iter().copied());
        }
        while let Some((_, text)) = comments.next_if(|comment| comment.0 == moment) {
            body.add_comment(CommentNode::bare(text, CommentStyle::Line));
        }
    }
    let is_first_unnamed = players.white_begins && players.sides[0].is_none();
    let [red, white] = players.names;
    let tags = [
        ("Game", Some(Game::Anglicorum.word().to_owned())),
        ("Red", red),
        ("White", white),
        ("First", is_first_unnamed.then(|| Side::White.word().to_owned())),
        ("Points", players.count_down.then(|| "own".to_owned())),
    ];
    let tags = tags
        .into_iter()
        .filter_map(|(name, value)| Some(Tag { name: name.to_owned(), value: value? }));
    let first = &turns[0];
    let stops: Vec<Waypoint> = first.steps.stops.iter().map(|&(stop, _)| stop).collect();
    let how = TableReading {
        has_column_a_side: sheet.has_blocks(),
        first: format!("{}: {}", first.roll, Steps { game: Game::Anglicorum, stops: &stops }),
        has_only_landings: sheet.lone == LonePlaces::Landings,
        white_begins: is_first_unnamed,
        counts_down: players.count_down,
    };
    Ok(Imported { body, tags: tags.collect(), how: how.into(), sample: first.row })
}

/// All the words that were set aside, each after the number of turns that come before it.
fn comments(sheet: &Sheet<'_>, players: &Players) -> Vec<(usize, Span)> {
    let mut ends: Vec<_> =
        sheet.turns.iter().enumerate().map(|(at, turn)| (turn.row.start, at + 1)).collect();
    ends.sort_unstable();
    let last = ends.last().map_or(0, |last| last.0);
    let prose =
        sheet.rows.iter().filter(|row| !(row.has_play || row.is_unused() && row.span.start > last));
    let moment = |span: Span| match ends.partition_point(|end| end.0 < span.start) {
        0 => 0,
        all if all == ends.len() => all,
        before => ends[before - 1].1,
    };
    let remarks = sheet
        .turns
        .iter()
        .enumerate()
        .flat_map(|(at, turn)| turn.steps.remarks.iter().map(move |&it| (at, it)));
    let of_turns = remarks.chain(players.unknown.iter().copied()).map(|(at, span)| (at + 1, span));
    let mut comments: Vec<_> =
        prose.map(|row| (moment(row.span), row.span)).chain(of_turns).collect();
    comments.sort_unstable();
    comments
}
