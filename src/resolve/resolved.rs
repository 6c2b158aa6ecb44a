//! A record's nodes and its setup, or the reason why it has none.

use std::borrow::Cow;

use super::hidden::check_quotes;
use super::inference::{self, Inference, InferenceMessages, Notes};
use super::messages::{TagHelp, TagMessage};
use super::sketch::{self, Sketched};
use super::tag_set::TagSet;
use super::vocabulary::{check_comments, check_names};
use super::{
    AnglicorumSetup, DefaultTags, Points, Setup, SolitaireSetup, StatedResult, TagName, Version,
};
use crate::TagOrigin;
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::notation::messages::SyntaxMessage;
use crate::notation::tree::Tag;
use crate::notation::{Body, CommentStyle, Source, Span, Syntax, Word, parse};
use crate::rules::Game;

/// A record that can be played, at least up to a syntax error. Whether it is legal is still open.
#[derive(Clone, Debug)]
pub(crate) struct Resolved {
    pub(crate) setup: Setup,
    /// The `Result` tag, and where its value stands.
    pub(crate) result: Option<(StatedResult, Span)>,
    pub(crate) inferred: Vec<Inference>,
    /// The tags that an import settles. Unlike inferred ones, its canonical turns would not show them.
    pub(crate) settled: Vec<Tag>,
    /// What it shows, if it is a sketch and so has no game to play.
    pub(crate) sketch: Option<Box<Sketched>>,
}

/// A tag that applies to a record, whoever gave it.
pub(crate) struct AppliedTag<'a> {
    pub(crate) name: &'a str,
    pub(crate) value: Cow<'a, str>,
    pub(crate) origin: TagOrigin,
}

impl Resolved {
    /// The record's own tags in their order, then the defaults that it takes, then those that an
    /// import settles, then the inferred ones.
    pub(crate) fn tags<'a>(
        &'a self,
        text: &'a str,
        syntax: &'a Syntax,
        defaults: &'a DefaultTags,
    ) -> impl Iterator<Item = AppliedTag<'a>> {
        let written = syntax.tags.iter().map(|node| AppliedTag {
            name: node.name.text(text),
            value: node.value(text),
            origin: TagOrigin::Written,
        });
        let given = |origin| {
            move |tag: &'a Tag| AppliedTag { name: &tag.name, value: (&tag.value).into(), origin }
        };
        let own = TagSet::new(text, &syntax.tags, defaults, &mut Findings::default());
        let defaults = (defaults.tags.iter())
            .filter(move |tag| own.takes_default(&tag.name, self.setup.game()));
        let inferred = self.inferred.iter().map(|inference| AppliedTag {
            name: inference.tag.word(),
            value: (&inference.value).into(),
            origin: TagOrigin::Inferred,
        });
        written
            .chain(defaults.map(given(TagOrigin::Default)))
            .chain(self.settled.iter().map(given(TagOrigin::Inferred)))
            .chain(inferred)
    }

    /// Adds a note for each tag that was inferred.
    pub(crate) fn note_inferences(
        &self,
        body: &Body,
        text: &str,
        messages: &mut InferenceMessages,
        findings: &mut Findings,
    ) {
        for inference in &self.inferred {
            let span = body.turns().next().map_or_else(|| Span::first_line(text), |turn| turn.play);
            findings.add(messages.note(inference, span));
        }
    }
}

/// Whether a record's nodes are still to be parsed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nodes {
    ToParse,
    Given,
}

#[inline(always)]
pub(super) fn resolve(
    source: &Source<'_>,
    defaults: &DefaultTags,
    (syntax, nodes): (&mut Syntax, Nodes),
    findings: &mut Findings,
    known_game: &mut Option<Game>,
) -> Result<Resolved, Diagnostic> {
    let (text, body) = (source.text, &mut syntax.body);
    if source.oversized {
        return Err(Diagnostic::new(Code::Limit, Span::first_line(text), SyntaxMessage::TooLarge));
    }
    let turns_start = match nodes {
        Nodes::ToParse => parse::tags(text, &mut syntax.tags, body),
        Nodes::Given => Ok(0),
    };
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

    if nodes != Nodes::Given && turns_start < text.len() {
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
    Ok(Resolved { setup, result, inferred: notes.inferred, settled: Vec::new(), sketch })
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
