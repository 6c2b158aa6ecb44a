//! The `Sketch` tag. Version 1 let any record have a tag of that name, so it is in force only where
//! the record is no game.

use std::fmt;

use rustc_hash::FxHashSet;

use super::inference::Notes;
use super::messages::{BadPosition, Reason, TagHelp, TagMessage};
use super::tag_set::TagSet;
use super::{Inference, Points, Setup, SolitaireSetup, TagName, Version, places};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::notation::{Body, Listing, Places, Word, parse};
use crate::rules::Game;
use crate::rules::anglicorum::{Side, Sketch};
use crate::rules::solitaire::{Board, HoleSet, Position};

/// What a sketch has on its board. It displays in the standard coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sketched {
    Men(Sketch),
    Pegs(Position),
}

impl fmt::Display for Sketched {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Men(men) => men.fmt(f),
            Self::Pegs(pegs) if pegs.peg_set().is_empty() => Places::default().fmt(f),
            Self::Pegs(pegs) => pegs.fmt(f),
        }
    }
}

impl Setup {
    /// The value of a `Sketch` tag that shows `sketch`, in the record's own coordinates.
    pub(crate) fn sketch_value(&self, sketch: Sketched) -> String {
        match (self, sketch) {
            (Self::Anglicorum(setup), Sketched::Men(men)) => {
                Places::of_sketch(&men, |place, side| setup.points.name(place, side)).to_string()
            }
            (Self::Solitaire(setup), Sketched::Pegs(pegs)) => setup.layout(&pegs).to_string(),
            _ => sketch.to_string(),
        }
    }
}

/// The game that the record's sketch is of, if that shows.
pub(super) fn game(tags: &TagSet<'_>) -> Option<Game> {
    let value = tags.value(TagName::Sketch)?;
    let game = Game::all().find(|&game| places::list(&value, game, Listing::Sketch).is_ok());
    game.or_else(|| parse::game_of_position(&value))
}

/// The record's sketch, if it is one. Its pegs become the start of `setup`.
#[inline]
pub(super) fn resolve(
    tags: &TagSet<'_>,
    body: &Body,
    setup: &mut Setup,
    notes: &mut Notes,
    findings: &mut Findings,
) -> Result<Option<Box<Sketched>>, Diagnostic> {
    let Some(value) = tags.value(TagName::Sketch) else { return Ok(None) };
    let mut set_aside = |message, help| {
        findings.add(
            Diagnostic::new(Code::UnknownTag, tags.name_span(TagName::Sketch), message)
                .with_help(help),
        );
        Ok(None)
    };
    let rivals = [TagName::Start, TagName::Problem, TagName::Goal, TagName::Result];
    let rival = rivals.into_iter().find(|&rival| tags.has(rival)).map(|rival| tags.name(rival));
    if rival.is_some() || body.turns().next().is_some() {
        return set_aside(TagMessage::SketchInAGame(rival), TagHelp::SketchApart);
    }
    let why = match read(&value, tags, setup, notes) {
        Ok(sketch) => return Ok(Some(Box::new(sketch))),
        Err(why) => why,
    };
    let help = TagHelp::WriteSketch(setup.game());
    let is_meant = tags
        .word(TagName::Notation)?
        .map_or_else(|| is_meant(&value), |version: Version| version >= Version::Two);
    if !is_meant {
        return set_aside(TagMessage::NoSketch(why), help);
    }
    let error = tags.bad_position(TagName::Sketch, why);
    if error.code() == Code::BadTag {
        return Err(error.with_help(help));
    }
    notes.impossible = Some(error);
    match setup {
        Setup::Anglicorum(setup) => setup.start = None,
        Setup::Solitaire(setup) => setup.start = None,
    }
    Ok(None)
}

/// Whether `value` is a sketch with a slip in it, and not the words of an older record.
fn is_meant(value: &str) -> bool {
    begins_with_a_place(value) && (has_range_or_count(value) || !has_prose(value))
}

/// As `red 13` and `d4` do.
fn begins_with_a_place(value: &str) -> bool {
    let after_word = value.trim_start().trim_start_matches(char::is_alphabetic);
    let place = match parse::game_of_position(value) {
        Some(Game::Anglicorum) => after_word.trim_start_matches([' ', ':']),
        Some(Game::Solitaire) if after_word.len() < value.trim_start().len() => after_word,
        _ => "",
    };
    (1..=2).contains(&place.bytes().take_while(u8::is_ascii_digit).count())
}

fn has_range_or_count(value: &str) -> bool {
    value.as_bytes().windows(2).any(|pair| matches!(pair, [b'0'..=b'9', b'-' | b'(']))
}

/// Whether it has a word of three letters or more that is no side and no place.
fn has_prose(value: &str) -> bool {
    let is_place = |word| parse::places(word, Game::Anglicorum, Listing::Highlights).is_ok();
    let mut words = value.split(|next: char| !next.is_alphabetic());
    words
        .any(|word| word.chars().count() >= 3 && Side::from_word(word).is_none() && !is_place(word))
}

fn read(
    value: &str,
    tags: &TagSet<'_>,
    setup: &mut Setup,
    notes: &mut Notes,
) -> Result<Sketched, BadPosition> {
    match setup {
        Setup::Anglicorum(setup) => {
            let list = places::list(value, Game::Anglicorum, Listing::Sketch)?;
            let men = places::sketched_men(&list, setup.points);
            if men.is_err()
                && !tags.has(TagName::Points)
                && let Ok(men) = places::sketched_men(&list, Points::Letters)
            {
                setup.points = Points::Letters;
                notes.infer(TagName::Points, setup.points.word(), Reason::PointsAreLetters);
                return Ok(Sketched::Men(men));
            }
            men.map(Sketched::Men)
        }
        Setup::Solitaire(setup) => {
            let (pegs, named) = pegs(value, setup)?;
            let shows_board = !(named & Board::FRENCH_ONLY).is_empty();
            notes.inferred.retain(|&Inference { tag, .. }| {
                tag != TagName::Start && !(shows_board && tag == TagName::Board)
            });
            setup.start = Some(pegs);
            Ok(Sketched::Pegs(pegs))
        }
    }
}

/// The pegs of a sketch, and the holes that it lists.
fn pegs(value: &str, setup: &SolitaireSetup) -> Result<(Position, HoleSet), BadPosition> {
    let mut list = places::list(value, Game::Solitaire, Listing::Sketch)?;
    if list.runs.is_empty() {
        return Ok((Position::on(setup.board, HoleSet::EMPTY), HoleSet::EMPTY));
    }
    if list.runs.iter().any(|run| !run.linked.is_empty()) {
        // A sketch that has a range may repeat a hole.
        let mut seen = FxHashSet::default();
        list.runs.retain(|run| !run.linked.is_empty() || seen.insert(run.first));
    }
    let pegs = places::pegs(&list, setup.holes, setup.board)?;
    Ok((pegs, if list.is_all_but { pegs.vacancies() } else { pegs.peg_set() }))
}
