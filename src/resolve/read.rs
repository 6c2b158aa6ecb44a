//! From a record's text to its nodes and its setup, or to the reason why it is unreadable.

use super::given::Given;
use super::position::BadPosition;
use super::setup::{Inference, Notes};
use super::tag::Version;
use super::{
    AnglicorumSetup, Defaults, Holes, Points, Setup, SolitaireSetup, StatedResult, TagName,
};
use crate::diagnostic::{Code, Diagnostic, Findings, quoted};
use crate::notation::parse::{self, DEEPEST_VARIATION, SyntaxError};
use crate::notation::{Body, CommentStyle, RECORD_LIMIT, Source, Span, Syntax, Word};
use crate::rules::Game;

/// A record that can be read. Whether it is legal is still open.
#[derive(Clone, Debug)]
pub(crate) struct Resolved {
    pub(crate) setup: Setup,
    /// The `Result` tag, and where its value stands.
    pub(crate) result: Option<(StatedResult, Span)>,
    pub(super) inferred: Vec<Inference>,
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
            Diagnostic::new(Code::Encoding, line_at(text, start as usize), message)
                .with_help("a line that is not UTF-8 is read as Windows-1252; check it, and save the file as UTF-8")
        });
    }
    let mut game = None;
    resolve(source, defaults, syntax, findings, &mut game).map_err(|error| {
        findings.add(error);
        Unreadable { game }
    })
}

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
        return Err(Diagnostic::new(Code::Limit, first_line(text), message));
    }
    let body = parse::tags(text, &mut syntax.tags, &mut syntax.body);
    let given = Given::new(text, &syntax.tags, defaults, findings);
    // A later version may have syntax that this one lacks, so the version is judged first.
    given.word::<Version>(TagName::Notation)?;
    *known_game = given.word(TagName::Game)?;
    let body = body.map_err(|error| syntax_error(error, text))?;
    if syntax.tags.is_empty() && body == text.len() {
        return Err(Diagnostic::new(
            Code::NoRecord,
            first_line(text),
            "there is no record here: no tag and no turn",
        ));
    }
    let mut notes = Notes::default();
    let game = match *known_game {
        Some(game) => game,
        None => *known_game.insert(infer_game(&given, text, body, defaults, &mut notes)?),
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
        (_, Err(error)) => return Err(syntax_error(error, text)),
        (setup, Ok(())) => setup?,
    };
    check_names(&setup, body, text)?;
    check_comments(&setup, body, text, findings)?;

    for Inference { tag, value, reason } in &notes.inferred {
        let span = body.turns().next().map_or_else(|| first_line(text), |turn| turn.play);
        let message = format!("taken as [{} \"{value}\"]: {reason}", tag.word());
        findings.add(Diagnostic::new(Code::Inferred, span, message));
    }
    if let Some(impossible) = notes.impossible {
        findings.add(impossible);
    }
    Ok(Resolved { setup, result, inferred: notes.inferred })
}

fn infer_game(
    given: &Given<'_>,
    text: &str,
    body: usize,
    defaults: &Defaults,
    notes: &mut Notes,
) -> Result<Game, Diagnostic> {
    let by_tag =
        |(tag, game): (TagName, Game)| (game, format!("only that game has a {} tag", tag.word()));
    let by_start = || {
        let start = given.value(TagName::Start)?;
        let game = Game::all().find(|&game| parse::layout(&start, game).is_ok())?;
        Some((game, "the Start is a position of that game".to_owned()))
    };
    let by_first_turn = || {
        let game = (body < text.len()).then(|| parse::game_of_first_turn(&text[body..]))?;
        let has = if game == Game::Anglicorum { "a" } else { "no" };
        Some((game, format!("the first turn has {has} roll")))
    };
    let by_default = || {
        let mut lent = defaults.tags.iter().filter_map(|tag| TagName::named(&tag.name));
        lent.find_map(|tag| Some((tag, tag.game()?))).map(by_tag)
    };
    let inferred = given
        .telling_tag()
        .map(by_tag)
        .or_else(by_start)
        .or_else(by_first_turn)
        .or_else(by_default);
    let (game, reason) = inferred.ok_or_else(|| {
        let message = "the Game tag is needed: nothing else says which game this is";
        Diagnostic::new(Code::AmbiguousNotation, first_line(text), message)
            .with_help("add `[Game \"anglicorum\"]` or `[Game \"solitaire\"]`")
    })?;
    notes.infer(TagName::Game, game, reason);
    Ok(game)
}

/// Refuses a name that the record's coordinates do not have, such as point 25.
fn check_names(setup: &Setup, body: &Body, text: &str) -> Result<(), Diagnostic> {
    let (all_are_places, sample) = match setup {
        Setup::Anglicorum(setup) => {
            let meanings = setup.points.meanings(setup.first);
            // Not stopping early makes this quicker on the records that have no such name.
            let all = body
                .stops
                .iter()
                .fold(true, |all, stop| all & meanings[stop.name.index()].is_some());
            (all, setup.points.sample())
        }
        Setup::Solitaire(setup) => {
            (setup.holes == Holes::Algebraic && !body.has_loose_steps, setup.holes.sample())
        }
    };
    if all_are_places {
        return Ok(());
    }
    let foreign = body.turns().find_map(|turn| {
        let mut stops = body.written(turn).stops.iter().enumerate();
        stops
            .find(|(_, stop)| !setup.reads(stop.name))
            .map(|(index, stop)| (turn, index, stop.name))
    });
    let Some((turn, index, name)) = foreign else { return Ok(()) };
    let span = parse::stop_spans(text, turn, setup.game()).get(index).copied().unwrap_or(turn.play);
    let error = Diagnostic::new(Code::Syntax, span, format!("expected {sample}, found `{name}`"));
    Err(
        if setup.game() == Game::Anglicorum
            && Points::Own.reads(name)
            && !Points::Numbers.reads(name)
        {
            error.with_help(
                "if each side counts from 24 down to 1, as in backgammon, add `[Points \"own\"]`",
            )
        } else {
            error
        },
    )
}

/// Refuses a checkpoint that does not read, and warns of stray text.
fn check_comments(
    setup: &Setup,
    body: &Body,
    text: &str,
    findings: &mut Findings,
) -> Result<(), Diagnostic> {
    for comment in body.comments() {
        if comment.style == CommentStyle::Stray {
            findings.add_with(Code::StrayText, || {
                let message = format!(
                    "{} is not notation, and is kept as a comment",
                    quoted(comment.text.text(text))
                );
                Diagnostic::new(Code::StrayText, comment.text, message)
                    .with_help("put it between `{` and `}`")
            });
        }
        let bad = comment.checkpoint(text).and_then(|position| setup.read_position(position).err());
        if let Some(BadPosition::Unreadable(reason)) = bad {
            let message = format!("this checkpoint is not a position: {reason}");
            return Err(Diagnostic::new(Code::Syntax, comment.text, message));
        }
    }
    Ok(())
}

fn syntax_error(error: SyntaxError, text: &str) -> Diagnostic {
    match error {
        SyntaxError::Expected { found, expected } => {
            let instead = match found.text(text) {
                "" => "the end of the line".to_owned(),
                blank if blank.starts_with(parse::is_blank) => "a blank".to_owned(),
                token => quoted(token),
            };
            Diagnostic::new(Code::Syntax, found, format!("expected {expected}, found {instead}"))
        }
        SyntaxError::Unclosed { opening, what, closer } => {
            let message =
                format!("expected `{closer}` to close this {what}, found the end of the record");
            Diagnostic::new(Code::Syntax, opening, message)
        }
        SyntaxError::TooDeep(opening) => {
            let message = format!("variations are nested more than {DEEPEST_VARIATION} deep");
            Diagnostic::new(Code::Limit, opening, message)
        }
    }
}

fn line_at(text: &str, start: usize) -> Span {
    Span::of(text[start..].split('\n').next().unwrap_or_default(), text)
}

/// The first line that is not blank.
fn first_line(text: &str) -> Span {
    let start = text.find(|character: char| !character.is_whitespace());
    start.map_or(Span::default(), |start| line_at(text, start))
}
