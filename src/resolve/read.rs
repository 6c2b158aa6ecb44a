//! From a record's text to its nodes and its setup, or to the reason why it is unreadable.

use super::given::Given;
use super::setup::{Inference, Notes};
use super::tag::Version;
use super::vocabulary::{check_comments, check_names};
use super::{AnglicorumSetup, Defaults, Setup, SolitaireSetup, StatedResult, TagName, infer};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::notation::{RECORD_LIMIT, Source, Span, Syntax, Word, parse};
use crate::rules::{Game, Position};

/// A record that can be read. Whether it is legal is still open.
#[derive(Clone, Debug)]
pub(crate) struct Resolved {
    pub(crate) setup: Setup,
    /// The `Result` tag, and where its value stands.
    pub(crate) result: Option<(StatedResult, Span)>,
    pub(super) inferred: Vec<Inference>,
    /// Solitaire: whether no tag gives the start, and whether none gives the board.
    pub(super) lacks_start: bool,
    lacks_board: bool,
}

impl Resolved {
    /// For tags that were read alone: whether plain turns that lead to `end` would have had
    /// nothing inferred from them.
    #[inline]
    pub(crate) fn holds_for_play_to(&self, end: Position) -> bool {
        match (self.setup.start(), end) {
            (Some(Position::Solitaire(start)), Position::Solitaire(end)) => {
                !self.lacks_start && (!self.lacks_board || infer::is_plainly_french(start, end))
            }
            _ => true,
        }
    }
}

/// A record that cannot be read. The findings say why.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unreadable {
    pub(crate) game: Option<Game>,
}

/// Parses `source` into `syntax` and resolves it.
pub(crate) fn read(
    source: &Source<'_>,
    defaults: &Defaults,
    syntax: &mut Syntax,
    findings: &mut Findings,
) -> Result<Resolved, Unreadable> {
    let text = source.text;
    for &start in source.recoded.iter().filter(|_| !source.oversized) {
        findings.add_with(Code::Encoding, || {
            let message = "this line is not valid Unicode, so some of its letters may be misread";
            let help = "what is not UTF-8 is read as Windows-1252; save the file as UTF-8";
            Diagnostic::new(Code::Encoding, Span::line_at(text, start as usize), message)
                .with_help(help)
        });
    }
    let mut game = None;
    resolve(source, defaults, syntax, findings, &mut game).map_err(|error| {
        findings.add(error);
        Unreadable { game }
    })
}

#[inline(always)]
fn resolve(
    source: &Source<'_>,
    defaults: &Defaults,
    syntax: &mut Syntax,
    findings: &mut Findings,
    known_game: &mut Option<Game>,
) -> Result<Resolved, Diagnostic> {
    let text = source.text;
    if source.oversized {
        let message = format!("this record has more than {} MiB of text", RECORD_LIMIT >> 20);
        return Err(Diagnostic::new(Code::Limit, Span::first_line(text), message));
    }
    let body = parse::tags(text, &mut syntax.tags, &mut syntax.body);
    let given = Given::new(text, &syntax.tags, defaults, findings);
    // A later version may have syntax that this one lacks, so the version is judged first.
    given.word::<Version>(TagName::Notation)?;
    *known_game = given.word(TagName::Game)?;
    let body = body.map_err(|error| Diagnostic::of_syntax(error, text))?;
    if syntax.tags.is_empty() && body == text.len() {
        return Err(Diagnostic::new(
            Code::NoRecord,
            Span::first_line(text),
            "there is no record here: no tag and no turn",
        ));
    }
    let mut notes = Notes::default();
    let game = match *known_game {
        Some(game) => game,
        None => *known_game.insert(infer::game(&given, text, body, defaults, &mut notes)?),
    };
    given.check(game)?;
    let result = given.result(game)?.map(|result| (result, given.span(TagName::Result)));

    let parsed = parse::turns(text, body, game, &mut syntax.body);
    let body = &syntax.body;
    let setup = match game {
        Game::Anglicorum => AnglicorumSetup::new(&given, body, &mut notes).map(Setup::Anglicorum),
        Game::Solitaire => SolitaireSetup::new(&given, body, &mut notes).map(Setup::Solitaire),
    };
    let setup = match (setup, parsed) {
        (Err(bad_tag), _) if bad_tag.code() == Code::BadTag => return Err(bad_tag),
        (_, Err(error)) => return Err(Diagnostic::of_syntax(error, text)),
        (setup, Ok(())) => setup?,
    };
    check_names(&setup, body, text)?;
    check_comments(&setup, body, text, findings)?;

    for Inference { tag, value, reason } in &notes.inferred {
        let span = body.turns().next().map_or_else(|| Span::first_line(text), |turn| turn.play);
        let message = format!("taken as [{} \"{value}\"]: {reason}", tag.word());
        findings.add(Diagnostic::new(Code::Inferred, span, message));
    }
    if let Some(impossible) = notes.impossible {
        findings.add(impossible);
    }
    let lacks = |tag| game == Game::Solitaire && !given.has(tag) && !given.has(TagName::Problem);
    let (lacks_start, lacks_board) = (lacks(TagName::Start), lacks(TagName::Board));
    Ok(Resolved { setup, result, inferred: notes.inferred, lacks_start, lacks_board })
}
