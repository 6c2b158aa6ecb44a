//! What an importer may know of a record beforehand.

use super::tag_set::TagSet;
use super::{DefaultTags, Holes, Points, Resolved, Setup, TagName, inference, places};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::import::ImportHints;
use crate::notation::{Body, CommentStyle, Node, PlaceName, Span, Syntax, parse};
use crate::rules::Game;
use crate::rules::anglicorum::{Dice, Position, Side};
use crate::rules::solitaire::Problem;

/// The rows of a picture in letters pass for as many titles.
const ROWS: usize = 7;

/// Whether a record that was parsed without a fault may yet be in another's layout.
#[inline]
pub(super) fn reads_oddly(
    text: &str,
    resolved: &Resolved,
    body: &Body,
    findings: &Findings,
) -> bool {
    let titles = || body.comments().filter(|comment| comment.style == CommentStyle::Stray).count();
    let may_be_table = resolved.setup.game() == Game::Anglicorum;
    if resolved.sketch.is_some() {
        return false;
    }
    findings.has(Code::StrayText) && (may_be_table || titles() >= ROWS)
        || misshapen(resolved, body) > 0
        || opens_backwards(resolved, body)
        || is_only_braces(resolved, body)
        || may_run_downwards(text, resolved, body)
}

/// Whether jumps with no numbers stand side by side as in columns, and cannot be played across.
#[inline]
fn may_run_downwards(text: &str, resolved: &Resolved, body: &Body) -> bool {
    let Setup::Solitaire(setup) = &resolved.setup else { return false };
    let mut turns = body.turns();
    let (Some(first), Some(second)) = (turns.next(), turns.next()) else { return false };
    let is_gutter = |gap: &str| !gap.contains('\n') && (gap.contains("  ") || gap.contains('\t'));
    first.number.is_none()
        && is_untagged(resolved)
        && text.get(first.play.end as usize..second.start as usize).is_some_and(is_gutter)
        && !inference::is_playable(setup, body)
}

#[inline]
fn is_untagged(resolved: &Resolved) -> bool {
    resolved.inferred.iter().any(|it| it.tag == TagName::Game)
}

/// A list of a program's objects, such as `{1, 3}, {3, 3}`, parses as comments and nothing else.
#[inline]
fn is_only_braces(resolved: &Resolved, body: &Body) -> bool {
    body.stops.is_empty() && body.comments().nth(1).is_some() && is_untagged(resolved)
}

/// Whether Red, whom no turn names, would begin with a man of White's. A scoresheet may let White begin.
#[inline]
fn opens_backwards(resolved: &Resolved, body: &Body) -> bool {
    body.stops.first().is_some_and(|stop| stop.name == PlaceName::number(24))
        && matches!(&resolved.setup, Setup::Anglicorum(setup) if setup.first == Side::Red
            && setup.points == Points::Numbers
            && setup.start == Some(Position::opening()))
        && body.turns().all(|turn| turn.side.is_none())
}

#[inline]
fn misshapen(resolved: &Resolved, body: &Body) -> usize {
    match &resolved.setup {
        // A record that gives its game has said that it is in the notation.
        Setup::Solitaire(setup)
            if resolved
                .inferred
                .iter()
                .any(|it| matches!(it.tag, TagName::Game | TagName::Holes)) =>
        {
            inference::misshapen(setup, body)
        }
        _ => 0,
    }
}

/// `None` if the record's own reading must stand. `own` and `findings` are what that gave.
pub(super) fn known(
    text: &str,
    defaults: &DefaultTags,
    syntax: &Syntax,
    own: &Result<Resolved, Diagnostic>,
    findings: &Findings,
) -> Option<ImportHints> {
    let body = &syntax.body;
    let start = syntax.tags.last().map_or(0, |last| last.span.end as usize);
    let fault = first_stumble(findings.listed.iter().chain(own.as_ref().err()), body);
    let parsed = own.as_ref().ok().filter(|_| fault.is_none());
    let is_doubted =
        |own| reads_oddly(text, own, body, findings) && !has_our_rolls(text, own, body);
    if fault.is_none() && !parsed.is_some_and(is_doubted) || is_surely_ours(&text[start..], body) {
        return None;
    }
    let tables = parsed.map(|own| own.setup.game()).filter(|&game| game == Game::Anglicorum);
    let tags = TagSet::new(text, &syntax.tags, defaults, &mut Findings::default());
    let problem: Option<Problem> = tags.word(TagName::Problem).ok()?;
    let board = tags.word(TagName::Board).ok()?.or(problem.map(|it| it.start().board()));
    let holes: Option<Holes> = tags.word(TagName::Holes).ok()?;
    let pegs = |tag| {
        let layout = tags.position(tag, Game::Solitaire).ok()??;
        Some(
            places::pegs(&layout, holes.unwrap_or_default(), board.unwrap_or_default())
                .ok()?
                .peg_set(),
        )
    };
    let start_pegs = pegs(TagName::Start);
    let has_squares = start_pegs.is_some() || pegs(TagName::Goal).is_some();
    Some(ImportHints {
        start,
        game: tags.word(TagName::Game).ok()?.or(tables),
        has_two_dice: tags.word(TagName::Dice).ok().flatten() == Some(Dice::TwoAndSix),
        holes: holes.or(has_squares.then_some(Holes::Algebraic)),
        board,
        pegs: start_pegs.or(problem.map(|it| it.start().peg_set())),
        fault,
        sound_turns: match own.as_ref().map(|own| &own.setup) {
            Ok(Setup::Solitaire(setup)) => inference::sound_turns(setup, body),
            _ => 0,
        },
        has_rolls: body.turns().any(|turn| turn.side.is_some() || turn.roll.pips().len() == 3),
        misshapen: own.as_ref().map_or(0, |own| misshapen(own, body)),
    })
}

/// Where the parser first found nothing that it could read.
fn first_stumble<'a>(errors: impl Iterator<Item = &'a Diagnostic>, body: &Body) -> Option<Span> {
    let is_stumble = |error: &&Diagnostic| match error.code() {
        Code::AmbiguousNotation => body.stops.is_empty(),
        code => matches!(code, Code::Syntax | Code::NoRecord),
    };
    errors.filter(is_stumble).map(|error| error.0.span).min()
}

/// Variations, checkpoints, misplays and tags are ours alone.
fn is_surely_ours(below_tags: &str, body: &Body) -> bool {
    body.nodes.iter().any(|node| matches!(node, Node::Variation(_)))
        && body.turns().next().is_some()
        || below_tags.contains("{position")
        || body.turns().any(|turn| body.sic(turn).is_some())
        || below_tags.lines().any(is_broken_tag)
}

/// A roll with its colon is ours. Without one, the titles may be the header of a scoresheet.
fn has_our_rolls(text: &str, resolved: &Resolved, body: &Body) -> bool {
    resolved.setup.game() == Game::Anglicorum
        && body.turns().next().is_none_or(|turn| turn.span().text(text).contains(':'))
        && !opens_backwards(resolved, body)
}

/// A tag that could not be read must not pass for a heading.
fn is_broken_tag(line: &str) -> bool {
    let line = line.trim_start_matches(parse::is_blank);
    let name = line
        .strip_prefix('[')
        .and_then(|rest| rest.trim_start().split([' ', '"', ']', ':', '=']).next());
    // `[Problem1. "croix"]` or `Problem "croix"]`, but not a list such as `["d2", "d4"]`.
    let (before, _) = line.split_once('"').unwrap_or_default();
    let has_value = line.trim_end().ends_with("\"]")
        && !line.contains(',')
        && !before.contains([']', ':', '=']);
    parse::is_bracketed_remark(line)
        || has_value && before.contains(char::is_alphabetic)
        || name.is_some_and(|name| TagName::named(name).is_some())
}
