//! Decides between the grammar's reading of a text and an importer's.

use std::cell::OnceCell;

use super::hints::{Hints, is_forum_markup};
use super::messages::ImportMessage;
use super::roles::{Role, is_margin_note};
use super::transcript::{Attempt, Ground, Refusal, Transcriber, Transcript};
use super::wide::Narrowed;
use super::{quoted, scoresheet, solitaire};
use crate::diagnostic::{Code, Severity};
use crate::encoding::Document;
use crate::notation::{Body, Node, Source, Span, Syntax, TagName, Word, parse};
use crate::replay::{CheckBuffers, Report};
use crate::resolve::{DefaultTags, Setup, misshapen_jumps};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Far more than a game takes with a board after each move, and a bound on the time that junk takes.
const LONGEST_TEXT: usize = 256 << 10;

/// A text in the notation, or the reason why an importer that knows its kind cannot give one.
type Import = Result<Transcript, Refusal>;

/// `None` if the grammar's reading stands. `syntax` and `report` are what that gave.
#[inline]
pub(crate) fn import(
    source: &Source<'_>,
    defaults: &DefaultTags,
    syntax: &Syntax,
    report: &Report,
) -> Option<Import> {
    let leaves_room = report.count(Severity::Error) > 0
        || report.has(Code::StrayText)
        || report.turns() == 0 && report.has(Code::Inferred) && !report.is_sketch();
    if leaves_room { try_importers(source, defaults, syntax, report) } else { None }
}

#[cold]
fn try_importers(
    source: &Source<'_>,
    defaults: &DefaultTags,
    syntax: &Syntax,
    report: &Report,
) -> Option<Import> {
    let text = source.text;
    let is_beyond_help = [Code::Limit, Code::Unsupported, Code::TurnInRemark]
        .into_iter()
        .any(|code| report.has(code));
    if is_beyond_help || text.len() > LONGEST_TEXT || Document::of(text).is_some() {
        return None;
    }
    let native = Native::new(text, defaults, syntax, report);
    if native.has_stumbled()
        && let Some(narrowed) = Narrowed::of(text)
    {
        let import = import_narrowed(&narrowed.text, defaults)?;
        return Some(narrowed.widen(import));
    }
    if native.has_stumbled()
        && let Some(unquoted) = quoted::without_margins(text)
    {
        return import_quoted(text, &unquoted, defaults);
    }
    native.import()
}

/// Text in full-width signs means what it would mean in their twins, which `text` has.
fn import_narrowed(text: &str, defaults: &DefaultTags) -> Option<Import> {
    let (source, mut buffers) = (Source::new(text), CheckBuffers::default());
    buffers.check_in_full(&source, defaults, &mut ());
    let CheckBuffers { syntax, report, .. } = &buffers;
    import(&source, defaults, syntax, report).or_else(|| {
        if Native::new(text, defaults, syntax, report).has_stumbled() {
            return None;
        }
        let hints = Hints::default();
        let mut transcriber = Transcriber::new(text, &hints);
        transcriber.copy(Span::new(0, text.len()));
        Some(transcriber.finish(ImportMessage::FullWidth, Span::first_line(text)))
    })
}

/// Quoted text means what it would mean unquoted.
fn import_quoted(text: &str, unquoted: &str, defaults: &DefaultTags) -> Option<Import> {
    let (copy, mut buffers) = (quoted::transcribe(text), CheckBuffers::default());
    if copy
        .as_ref()
        .is_ok_and(|copy| buffers.check(&Source::new(&copy.notation), defaults).is_legal())
    {
        return Some(copy);
    }
    buffers.check_in_full(&Source::new(unquoted), defaults, &mut ());
    let native = Native::new(unquoted, defaults, &buffers.syntax, &buffers.report);
    match native.import() {
        Some(import) => Some(import.and_then(|transcript| quoted::with_margins(transcript, text))),
        None => Some(copy),
    }
}

/// What the grammar made of a text.
struct Native<'a> {
    text: &'a str,
    defaults: &'a DefaultTags,
    syntax: &'a Syntax,
    report: &'a Report,
    has_our_rolls: bool,
    /// The report on its one transcript, if that is needed to choose between them.
    rival: OnceCell<Report>,
}

impl<'a> Native<'a> {
    fn new(
        text: &'a str,
        defaults: &'a DefaultTags,
        syntax: &'a Syntax,
        report: &'a Report,
    ) -> Self {
        let (has_our_rolls, rival) = (has_rolls_with_colons(text), OnceCell::new());
        Self { text, defaults, syntax, report, has_our_rolls, rival }
    }

    /// Whether it found something that it could not read.
    fn has_stumbled(&self) -> bool {
        self.report.has(Code::Syntax)
            || self.report.has(Code::NoRecord)
            || self.report.has(Code::AmbiguousNotation) && self.syntax.body.stops.is_empty()
    }

    /// Whether every sign has its place in the grammar, though the names may be another's.
    fn has_parsed(&self) -> bool {
        self.syntax.body.errors.is_empty() && self.syntax.body.turns().next().is_some()
            || !self.has_stumbled()
    }

    /// Whether it has a Game tag, a start and nothing that is not ours, as most records with a slip have.
    fn is_our_own_game(&self) -> bool {
        let (jumps, misshapen) = self.jumps();
        self.report.position().is_some()
            && !self.has_stumbled()
            && !self.report.has(Code::StrayText)
            && 2 * misshapen <= jumps
            && self.names_its_game()
    }

    fn names_its_game(&self) -> bool {
        let mut names = self.syntax.tags.iter().map(|tag| TagName::named(tag.name.text(self.text)));
        names.any(|name| name == Some(TagName::Game))
    }

    fn import(&self) -> Option<Import> {
        if self.is_our_own_game() {
            return None;
        }
        let hints = Hints::new(self.text, self.syntax, self.defaults);
        if !hints.drawn.is_empty() {
            return Some(solitaire::transcribe(self.text, &hints)?.result);
        }
        if self.report.has(Code::BadTag) || self.has_broken_tag(hints.start) {
            return None;
        }
        if self.has_parsed() { self.import_parsed(&hints) } else { self.import_unparsed(&hints) }
    }

    /// A text that the grammar has read is imported only if an importer finds more in it.
    fn import_parsed(&self, hints: &Hints) -> Option<Import> {
        let (jumps, misshapen) = self.jumps();
        let is_foreign = hints.tag("Holes").is_none() && 2 * misshapen > jumps;
        let has_titles = self.report.has(Code::StrayText);
        let has_our_rolls = self.has_our_rolls;
        let has_tags = hints.start > 0;
        let has_no_turn = self.syntax.body.turns().next().is_none();
        if has_our_rolls && (self.report.is_legal() && !has_titles || has_tags)
            || has_no_turn && has_tags && !has_titles && !self.has_stumbled()
            || self.names_its_game() && !is_foreign && !has_titles && !self.has_stumbled()
        {
            return None;
        }
        let Attempt { moves, result } = self.attempt(hints)?;
        // Our own turns that break a rule are faulty, however else they could be read. Only a long
        // run of jumps, as in columns, cannot fit another reading by chance.
        let is_plainly_ours = has_our_rolls || (1..BEYOND_CHANCE).contains(&jumps);
        let is_in_doubt = !is_plainly_ours || misshapen > 0 || has_titles || self.has_stumbled();
        let is_believed = match &result {
            Err(refusal) => {
                is_foreign
                    || has_no_turn
                    || refusal.ground == Ground::SeveralGames && !self.report.is_legal()
            }
            Ok(transcript) => {
                has_no_turn
                    || has_titles && !has_our_rolls && transcript.states_facts()
                    || has_our_rolls && self.is_sheet(transcript, hints)
                    || misshapen > 0 && moves > jumps - misshapen
                    || is_in_doubt && !self.report.is_legal() && self.is_bettered_by(transcript)
            }
        };
        is_believed.then_some(result)
    }

    /// In a text that is mostly notation, a slip stays a syntax error.
    fn import_unparsed(&self, hints: &Hints) -> Option<Import> {
        let (jumps, misshapen) = self.jumps();
        let (lines_of_turns, lines) = self.lines_of_turns(hints.start);
        let is_ours = self.has_our_rolls
            || jumps >= 2 + 2 * misshapen
            || lines_of_turns > 0 && 2 * lines_of_turns >= lines;
        let stumble =
            self.syntax.body.errors.first().map(|error| error.diagnostic(self.text).0.span);
        let is_at_picture = || {
            !self.has_our_rolls
                && stumble.is_some_and(|at| solitaire::has_picture_at(self.text, at))
        };
        if (is_ours || jumps > misshapen) && hints.start > 0 && !is_at_picture() {
            return None;
        }
        let Attempt { moves, result } = self.attempt(hints)?;
        let is_believed = match &result {
            Ok(transcript) if !is_ours && !transcript.has_run_in_notation(self.text) => true,
            // A roll such as `6-4-6` has the shape of two jumps, but jumps do not fit it as steps do.
            Ok(transcript) if jumps > 0 && transcript.has_dice() && 2 * moves >= BEYOND_CHANCE => {
                true
            }
            Ok(transcript) if self.has_our_rolls && self.is_sheet(transcript, hints) => true,
            // A gap says more than a fault in the title, which would hide every turn.
            Ok(transcript) => {
                transcript.is_harmless(self.text)
                    && (!transcript.has_gap()
                        || stumble.is_some_and(|at| transcript.has_title_at(at)))
                    && stumble.is_none_or(|stumble| transcript.explains(self.text, stumble))
            }
            Err(refusal) => {
                !is_ours || matches!(refusal.ground, Ground::SeveralGames | Ground::UpsideDown)
            }
        };
        is_believed.then_some(result)
    }

    /// How many of the first lines below `start` are turns when taken by themselves, and how many were tried.
    fn lines_of_turns(&self, start: usize) -> (usize, usize) {
        const SAMPLE: usize = 16;
        let mut body = Body::default();
        let lines = self.text[start..].lines().filter(|line| !line.trim().is_empty()).take(SAMPLE);
        let holds_turns = |line: &&str| {
            Game::all().any(|game| {
                body.clear();
                parse::turns(line, 0, game, &mut body);
                body.errors.is_empty() && body.turns().next().is_some()
            })
        };
        (lines.clone().filter(holds_turns).count(), lines.count())
    }

    /// That of the importer which finds more moves.
    fn attempt(&self, hints: &Hints) -> Option<Attempt> {
        let game = hints.word::<Game>("Game");
        let sheet = if game == Some(Game::Solitaire) {
            None
        } else {
            scoresheet::transcribe(self.text, hints)
        };
        let may_be_solitaire = game != Some(Game::Anglicorum)
            && !self.has_our_rolls
            && !self.has_structure(hints.start)
            && sheet.as_ref().is_none_or(|sheet| sheet.moves < BEYOND_CHANCE);
        let pegs = if may_be_solitaire { solitaire::transcribe(self.text, hints) } else { None };
        // A turn has two or three steps, and any of them may have the shape of a jump.
        let weighed = pegs
            .map(|pegs| (pegs.moves, pegs))
            .into_iter()
            .chain(sheet.map(|sheet| (2 * sheet.moves, sheet)));
        weighed.max_by_key(|&(weight, _)| weight).map(|(_, attempt)| attempt)
    }

    /// How many jumps it read, and how many of those have not the shape of one.
    fn jumps(&self) -> (usize, usize) {
        match &self.report.setup {
            Some(Setup::Solitaire(setup)) => misshapen_jumps(setup, &self.syntax.body),
            _ => (0, 0),
        }
    }

    /// Variations and checkpoints are ours alone.
    fn has_structure(&self, start: usize) -> bool {
        let body = &self.syntax.body;
        body.nodes.iter().any(|node| matches!(node, Node::Variation(_)))
            && body.turns().next().is_some()
            || self.text[start..].contains("{position")
    }

    /// A tag that could not be read must not pass for a heading.
    fn has_broken_tag(&self, start: usize) -> bool {
        self.text[start..].lines().map(str::trim).filter(|line| !is_forum_markup(line)).any(
            |line| {
                let name = line
                    .strip_prefix('[')
                    .and_then(|rest| rest.trim_start().split([' ', '"', ']', ':', '=']).next());
                // `[Problem1. "croix"]` or `Problem "croix"]`, but not a list such as `["d2", "d4"]`.
                let (before, _) = line.split_once('"').unwrap_or_default();
                let has_value = line.ends_with("\"]")
                    && !line.contains(',')
                    && !before.contains([']', ':', '=']);
                parse::is_bracketed_remark(line)
                    || has_value && before.contains(char::is_alphabetic)
                    || name.is_some_and(|name| TagName::named(name).is_some())
            },
        )
    }

    fn report_on(&self, transcript: &Transcript) -> &Report {
        self.rival.get_or_init(|| {
            let mut buffers = CheckBuffers::default();
            buffers.check(&Source::new(&transcript.notation), self.defaults);
            buffers.report
        })
    }

    /// Our own turns are a scoresheet if lines round them give the players, the date or the result,
    /// unless that loses a turn, a variation or a checkpoint.
    fn is_sheet(&self, transcript: &Transcript, hints: &Hints) -> bool {
        transcript.states_facts() && !self.has_structure(hints.start) && {
            let other = self.report_on(transcript);
            other.has(Code::BadTag) || other.turns() >= self.report.turns()
        }
    }

    /// Whether the transcript is legal, or at least gets further than names that the grammar does not know.
    fn is_bettered_by(&self, transcript: &Transcript) -> bool {
        let other = self.report_on(transcript);
        other.turns() > self.report.turns() && (other.is_legal() || self.has_stumbled())
    }
}

/// Whether a line opens as our turns do: any number and side, then three dice and a colon.
fn has_rolls_with_colons(text: &str) -> bool {
    text.contains(':')
        && text.lines().filter_map(|line| line.split_once(':')).any(|(head, _)| {
            let head = head.trim();
            let head = parse::leading_number(head).map_or(head, |(_, rest)| rest).trim_start();
            let (side, dice) =
                head.split_at(head.find(|sign: char| !sign.is_alphabetic()).unwrap_or(0));
            (side.is_empty() || Side::from_word(side).is_some())
                && parse::whole_roll(dice).is_some_and(|roll| {
                    roll.pips().len() == 3 && roll.pips().iter().all(|&pips| pips <= 6)
                })
        })
}

/// Whether `span` is a line that only parts others, as a row of dashes or the fence of some code does.
fn is_rule(text: &str, span: Span) -> bool {
    let start = text[..span.range().start].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default().trim();
    line.len() > 2 && "-=_*~#`".chars().any(|sign| line.trim_matches(sign).is_empty())
}

/// So many turns that fit the rules are no accident.
const BEYOND_CHANCE: usize = 6;

impl Transcript {
    fn states_facts(&self) -> bool {
        self.roles.iter().any(|(_, role)| matches!(role, Role::Tag | Role::Picture))
    }

    fn has_dice(&self) -> bool {
        self.roles.iter().any(|(_, role)| role == Role::Dice)
    }

    fn has_gap(&self) -> bool {
        self.roles.iter().any(|(_, role)| role == Role::Gap)
    }

    /// Whether `span` starts in the words above the first turn.
    fn has_title_at(&self, span: Span) -> bool {
        let mut titles =
            self.roles.iter().take_while(|(_, role)| matches!(role, Role::Tag | Role::Aside));
        titles.any(|(title, _)| span.start < title.end)
    }

    /// Whether the grammar can read all from its first move to its last, and it has no gap.
    fn has_run_in_notation(&self, text: &str) -> bool {
        let moves = self.roles.iter().filter(|(_, role)| matches!(role, Role::Move | Role::Dice));
        let moves = moves.map(|(span, _)| span);
        let Some(run) = moves.reduce(Span::to) else { return false };
        let mut body = Body::default();
        parse::turns(run.text(text), 0, Game::Solitaire, &mut body);
        body.errors.is_empty() && !self.has_gap() && self.is_harmless(text)
    }

    /// Whether the grammar stumbled on prose or quotes round the moves, on a picture, a rule or a note
    /// in the margin, on a word that joins two moves, or on a line end within one. Anything else is a slip.
    fn explains(&self, text: &str, stumble: Span) -> bool {
        let mut moves =
            self.roles.iter().filter(|&(_, role)| role == Role::Move).map(|(span, _)| span);
        let Some(first) = moves.next() else { return true };
        let last = moves.last().unwrap_or(first);
        let Some((span, role)) = self.roles.iter().find(|(span, _)| span.end > stumble.start)
        else {
            return false;
        };
        let (before, rest) = text.split_at(stumble.range().start);
        let has_word =
            |text: &str| text.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 2);
        let starts_word =
            !before.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphabetic);
        let has_picture = self.roles.iter().any(|(_, role)| role == Role::Picture);
        let is_outside = span.end <= first.start || span.start > last.end;
        match role {
            Role::Picture | Role::Tag => true,
            // The frame or the brackets of a picture.
            Role::Aside | Role::Sign
                if has_picture
                    && is_outside
                    && !span.text(text).contains(char::is_alphanumeric) =>
            {
                true
            }
            Role::Aside | Role::Sign if is_rule(text, span) => true,
            Role::Aside if is_margin_note(text, span) => true,
            Role::Aside if span.end <= first.start => has_word(span.text(text)),
            Role::Aside => {
                text.get(last.range().end..span.range().start)
                    .is_some_and(|between| between.contains('\n'))
                    && has_word(span.text(text))
            }
            Role::Sign | Role::Move => {
                let is_wrapped =
                    text[span.range().end..].starts_with('\n') || rest.starts_with('\n');
                let is_enclosed =
                    span.end <= first.start && !text[last.range().end..].trim().is_empty();
                is_wrapped && span.end < last.end
                    || is_enclosed
                    || starts_word && role == Role::Sign
            }
            _ => false,
        }
    }

    /// Whether it sets aside nothing outside the margin that could matter, or be a comment or a variation of ours.
    fn is_harmless(&self, text: &str) -> bool {
        let may_be_ours = |aside: &str| {
            aside.contains("(or")
                || !text.trim_start().starts_with('{') && aside.contains(['{', '}'])
        };
        let is_tag = |doubt: Span| self.roles.iter().any(|piece| piece == (doubt, Role::Tag));
        self.doubts.iter().all(|&doubt| {
            is_tag(doubt)
                || !doubt.text(text).contains(char::is_alphanumeric)
                || is_margin_note(text, doubt)
        }) && !self
            .roles
            .iter()
            .any(|(span, role)| role == Role::Aside && may_be_ours(span.text(text)))
    }
}
