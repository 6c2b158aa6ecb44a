//! From a record's text to its meaning.

use super::hidden::check_quotes;
use super::inference::{self, Notes};
use super::messages::{TagHelp, TagMessage};
use super::tag_fix::with_fix;
use super::tag_set::TagSet;
use super::vocabulary::{check_comments, check_names};
use super::{
    AnglicorumSetup, DefaultTags, Points, Resolved, Setup, SolitaireSetup, TagName, Version, sketch,
};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::encoding::{Document, DocumentHelp};
use crate::notation::messages::SyntaxMessage;
use crate::notation::{Body, CommentStyle, Source, Span, Syntax, parse};
use crate::rules::Game;

/// A record of which nothing can be played. The findings say why.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unreadable {
    pub(crate) game: Option<Game>,
}

/// Parses `source` into `syntax` and resolves it.
pub(crate) fn read(
    source: &Source<'_>,
    defaults: &DefaultTags,
    syntax: &mut Syntax,
    findings: &mut Findings,
) -> Result<Resolved, Unreadable> {
    if let Some(document) = Document::of(source.text) {
        let error = Diagnostic::new(Code::NoRecord, Span::first_line(source.text), document);
        findings.add(error.with_help(DocumentHelp::SaveAsText));
        *syntax = Syntax::default();
        return Err(Unreadable { game: None });
    }
    let mut game = None;
    let resolved = resolve(source, defaults, syntax, findings, &mut game);
    source.report_encoding(findings);
    resolved.map_err(|error| {
        findings.add(with_fix(error, source.text, &syntax.tags, game));
        Unreadable { game }
    })
}

#[inline]
fn resolve(
    source: &Source<'_>,
    defaults: &DefaultTags,
    syntax: &mut Syntax,
    findings: &mut Findings,
    known_game: &mut Option<Game>,
) -> Result<Resolved, Diagnostic> {
    let (text, body) = (source.text, &mut syntax.body);
    if source.oversized {
        return Err(Diagnostic::new(Code::Limit, Span::first_line(text), SyntaxMessage::TooLarge));
    }
    let turns_start = parse::tags(text, &mut syntax.tags, body);
    let tags = TagSet::new(text, &syntax.tags, defaults, findings);
    if let Some(tag) = tags.misplaced().filter(|_| source.first_line.get() > 1) {
        let message = TagMessage::Misplaced(tag.name.text(text).to_owned());
        findings.add(
            Diagnostic::new(Code::MisplacedTag, tag.name, message)
                .with_help(TagHelp::MoveAboveTurns),
        );
    }
    check_quotes(&syntax.tags, text, findings);
    // A later version may have syntax that this one lacks, so the version is judged first.
    tags.word::<Version>(TagName::Notation)?;
    *known_game = tags.word(TagName::Game)?;
    let turns_start = turns_start.map_err(|error| error.diagnostic(text))?;
    if syntax.tags.is_empty() && turns_start == text.len() {
        return Err(no_record(body, text));
    }
    let mut notes = Notes::default();
    let game = match *known_game {
        Some(game) => game,
        None => {
            *known_game.insert(inference::game(&tags, text, turns_start, defaults, &mut notes)?)
        }
    };
    tags.check(game)?;
    let result = tags.result(game)?.map(|result| (result, tags.span(TagName::Result)));

    if turns_start < text.len() {
        let has_point_zero = matches!(tags.word(TagName::Points), Ok(Some(Points::Own)));
        parse::turns_under(text, turns_start, game, has_point_zero, body);
    }
    let setup = match game {
        Game::Anglicorum => AnglicorumSetup::new(&tags, body, &mut notes).map(Setup::Anglicorum),
        Game::Solitaire => SolitaireSetup::new(&tags, body, &mut notes).map(Setup::Solitaire),
    };
    let has_no_start = || {
        game == Game::Solitaire
            && body.stops.is_empty()
            && !tags.has(TagName::Start)
            && !tags.has(TagName::Problem)
    };
    let mut setup = match (setup, body.errors.first()) {
        (Err(bad_tag), _) if bad_tag.code() == Code::BadTag => return Err(bad_tag),
        (Err(_), Some(error)) => return Err(error.diagnostic(text)),
        (Ok(_), Some(error)) if has_no_start() => return Err(error.diagnostic(text)),
        (setup, _) => setup?,
    };
    for error in &body.errors {
        findings.add_with(error.code(), || error.diagnostic(text));
    }
    let sketch = sketch::resolve(&tags, body, &mut setup, &mut notes, findings)?;
    check_names(&setup, body, text, findings);
    check_comments(&setup, sketch.is_some(), body, text, findings);
    notes.impossible.into_iter().for_each(|error| findings.add(error));
    Ok(Resolved { setup, result, inferred: notes.inferred, sketch })
}

fn no_record(body: &Body, text: &str) -> Diagnostic {
    match body.comments().find(|comment| comment.style == CommentStyle::Stray) {
        Some(prose) => {
            let message = SyntaxMessage::OnlyProse(prose.text.text(text).to_owned());
            Diagnostic::new(Code::NoRecord, prose.text, message)
        }
        None => Diagnostic::new(Code::NoRecord, Span::first_line(text), SyntaxMessage::NoRecord),
    }
}
