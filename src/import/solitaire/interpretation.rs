//! Weighs a candidate: whether it is a game at all, and what the whole text then says.

use super::aside;
use super::candidates::Candidate;
use super::edges::trimmed;
use super::form::{Form, Target};
use super::layout::TextLayout;
use super::naming::Script;
use super::numbering::numbers;
use super::partial_board::Fit;
use super::picture::{Gallery, Pegs};
use super::placing::Setting;
use super::playthrough::Playthrough;
use super::regularity::Join;
use super::search::Item;
use super::token::Kind;
use super::transcript::{Chain, Transcript, turned};
use crate::import::imported::ImportHints;
use crate::notation::Span;
use crate::rules::Outcome;
use crate::rules::solitaire::{Jump, Orientation};

pub(super) struct Interpretation<'a> {
    pub(super) game: Transcript,
    pub(super) form: Form<'a>,
    pub(super) orientation: Orientation,
    pub(super) pegs: Option<Pegs<'a>>,
    pub(super) score: i32,
    /// Whether some jump is damaged, or written unlike the others.
    pub(super) has_slips: bool,
    /// Whether every jump is legal, and little else in the text could be one.
    pub(super) is_flawless: bool,
    /// Whether so many jumps are legal that the text can be nothing else.
    pub(super) is_beyond_chance: bool,
    pub(super) is_solved: bool,
    /// Whether it takes the text in another order than it is written, such as down columns.
    pub(super) is_rearranged: bool,
    pub(super) unexplained: Option<Span>,
}

impl<'a> Interpretation<'a> {
    pub(super) fn new(
        candidate: &Candidate<'_, 'a>,
        gallery: &Gallery<'a>,
        known: &ImportHints,
    ) -> Option<Self> {
        let Candidate { stream, pattern, items, .. } = candidate;
        let form = pattern.form;
        let layout = TextLayout::new(stream, pattern, items);
        let setting = Setting {
            gallery,
            board: known.board.or(form.naming.board()),
            start: known.pegs,
            orientations: orientations(&layout, known, !gallery.pictures.is_empty()),
        };
        // The rules are asked in the author's own names, before any picture turns the board.
        let play_through = |items: &[Item]| {
            let written = layout.moves(items);
            let moves: Vec<_> = written.iter().map(|it| it.made.clone()).collect();
            let placing = setting.place(&moves)?;
            let start =
                placing.game.start.or(known.pegs).map(|start| placing.orientation.undo(start));
            Some((written, Playthrough::new(&moves, placing.game.board, start)))
        };
        let items = trimmed(&layout, items, &|items| Some(play_through(items)?.1.outcome));
        if items.is_empty() || hides_holes(&layout, items) {
            return None;
        }
        let (written, playthrough) = play_through(items)?;
        let account = aside::account(&layout, &written, &playthrough);
        let least = 2 * account.damaged + if stream.script == Script::Squares { 0 } else { 2 };
        let sound = items.iter().filter(|it| it.fit >= Fit::Possible).count();
        let placing =
            setting.place(&account.moves).filter(|_| account.damaged == 0 || sound >= least)?;
        let ending = match playthrough.outcome {
            Outcome::Solved => 4,
            Outcome::Stuck => 2,
            _ => 0,
        };
        let legal = placing.legal;
        // Nothing is lost from a game that is solved, whatever its numbers say.
        let numbers = if playthrough.is_sealed(0) { Vec::new() } else { numbers(stream, &written) };
        let has_start = known.pegs.or(placing.game.start).is_some();
        let is_irregular = |it: &Item| it.is_odd || it.hop.from.is_none() || it.hop.to.is_none();
        Some(Self {
            score: candidate.score + ending - placing.rarity
                + 10 * placing.agreeing as i32
                + if has_start { 4 * placing.legal as i32 } else { 0 }
                - 3 * account.damaged as i32,
            is_flawless: account.damaged == 0
                && playthrough.positions.len() > written.len()
                && stream.len() <= 2 * items.len() * pattern.period
                && pattern.period < 2 * form.length(),
            is_beyond_chance: legal >= 4 && legal == account.moves.len().max(items.len())
                || legal >= 8 && 4 * legal >= 3 * items.len(),
            is_solved: playthrough.outcome == Outcome::Solved,
            is_rearranged: false,
            has_slips: account.damaged > 0 || items.iter().any(is_irregular),
            game: Transcript { comments: account.comments, numbers, ..placing.game },
            form,
            orientation: placing.orientation,
            pegs: placing.pegs,
            unexplained: account.unexplained,
        })
    }

    /// Whether it is the same game, though perhaps turned or mirrored.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let hops = |moves: &[Chain]| {
            moves.iter().flat_map(Chain::hops).map(|hop| hop.jump()).collect::<Vec<_>>()
        };
        let theirs = hops(&other.game.moves);
        Orientation::all().any(|orientation| hops(&turned(&self.game.moves, orientation)) == theirs)
    }
}

/// The ways up that the board may lie, each with how unlikely it is.
fn orientations(
    layout: &TextLayout<'_>,
    known: &ImportHints,
    has_pictures: bool,
) -> Vec<(Orientation, i32)> {
    let (stream, pattern) = (layout.stream, layout.pattern);
    let naming = pattern.form.naming;
    if known.holes.is_some() && naming.tag() == known.holes {
        return vec![(Orientation::NONE, 0)];
    }
    let before =
        stream.tokens[..stream.places[pattern.sample + pattern.form.hole]].iter().rev().take(4);
    let label = before
        .take_while(|it| !it.is_atom())
        .find(|it| it.kind == Kind::Word)
        .map(|it| it.text(stream.text).to_lowercase());
    let is_column_first = label
        .is_some_and(|it| it.ends_with('x') || it == "c" || it.contains("col") || it == "spalte");
    let usual = if naming.width() == 2 && is_column_first {
        Orientation::TRANSPOSED
    } else {
        Orientation::NONE
    };
    let is_open = has_pictures || known.pegs.is_some() && naming.has_two_axes();
    let others = Orientation::all().filter(|&it| is_open && it != usual);
    let rarity = |orientation| match orientation {
        _ if naming.has_two_axes() => 1,
        // Rows are numbered from below, as in chess.
        Orientation::FLIPPED if stream.script == Script::Squares => 2,
        _ => 5,
    };
    [(usual, 0)].into_iter().chain(others.map(|it| (it, rarity(it)))).collect()
}

/// Whether atoms that were set aside as labels are holes after all, so that a misprint among them
/// would go unseen.
fn hides_holes(layout: &TextLayout<'_>, items: &[Item]) -> bool {
    let (stream, form) = (layout.stream, &layout.pattern.form);
    let pairs: Vec<_> = items.windows(2).filter(|pair| pair[1].join == Join::Regular).collect();
    let labels = form.length()..(layout.pattern.period + 1).saturating_sub(form.naming.width());
    let within =
        (form.naming.width()..form.hole.max(form.second)).filter(|&at| Some(at) != form.over);
    labels.chain(within.filter(|_| stream.script == Script::Squares)).any(|offset| {
        let hole = |pair: &[Item]| form.naming.square(&stream.values[pair[0].at + offset..]);
        let mostly = |holds: &dyn Fn(&[Item]) -> bool| {
            2 * pairs.iter().filter(|pair| holds(pair)).count() > pairs.len()
        };
        let is_of = |pair: &[Item], part: fn(Jump) -> _| {
            pair.iter().any(|it| it.hop.jump().map(part) == hole(pair))
        };
        let is_constant = mostly(&|pair| {
            stream.values[pair[0].at + offset] == stream.values[pairs[0][0].at + offset]
        });
        let is_echo = [Jump::from, Jump::over, Jump::to]
            .into_iter()
            .any(|part| mostly(&|pair| is_of(pair, part)));
        match form.target {
            Target::Landing => {
                stream.script == Script::Squares && !pairs.is_empty() && !is_constant && !is_echo
            }
            Target::Heading { along: 1.., .. } => is_echo && pairs.len() > 1,
            _ => mostly(&|pair| hole(pair).is_some() && pair[0].hop.to == hole(pair)),
        }
    })
}
