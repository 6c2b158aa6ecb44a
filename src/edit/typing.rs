//! A line that a person types: how it is read, what is wrong with it, and how it may go on.

use super::editor::{Edition, Editor};
use super::messages::EditorError;
use super::style::Style;
use crate::diagnostic::{Code, Diagnostic, TextEdit};
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Body, Source, TagName, parse};
use crate::replay::{GameState, LegalPlay, Replay, Report};
use crate::resolve::{Points, Setup};
use crate::rules::anglicorum::Roll;
use crate::rules::solitaire::{self, HoleSet};
use crate::rules::{Game, Outcome, Position};
use crate::{Error, Record};

/// Reads a typed line as the comments and variations that it adds to its step, and the turns after
/// that. It need not repeat the `roll` that is in hand.
pub(super) fn read_line(
    typed: &str,
    roll: Option<Roll>,
    setup: &Setup,
) -> Result<(Turn, Vec<Turn>), Error> {
    let typed = typed.replace(['\r', '\u{feff}'], " ");
    let typed = typed.trim();
    // A variation must follow a turn, so one that says nothing stands in for the step.
    let is_variation = opens_variation(typed);
    let text = match (roll.filter(|_| lacks_roll(typed)), setup.game()) {
        (_, Game::Anglicorum) if is_variation => format!("???: ? {typed}"),
        (_, Game::Solitaire) if is_variation => format!("? {typed}"),
        (Some(roll), _) => format!("{roll}: {typed}"),
        (None, _) => typed.to_owned(),
    };
    let has_point_zero = matches!(setup, Setup::Anglicorum(setup) if setup.points == Points::Own);
    let mut body = Body::default();
    if !Source::new(&text).oversized {
        parse::turns_under(&text, 0, setup.game(), has_point_zero, &mut body);
    }
    if let Some(error) = body.errors.first() {
        return Err(Error::said_by(&error.diagnostic(&text)));
    }
    let Variation { comments, mut turns, .. } = Variation::from_body(&body, &text);
    if comments.is_empty() && turns.is_empty() {
        return Err(Error::new(EditorError::NotATurn(typed.to_owned())));
    }
    Ok((if is_variation { turns.remove(0) } else { Turn { comments, ..Turn::default() } }, turns))
}

fn opens_variation(typed: &str) -> bool {
    typed
        .get(..3)
        .is_some_and(|start| ["(or", "(ou"].iter().any(|or| start.eq_ignore_ascii_case(or)))
}

/// Whether the line begins with neither a number nor a comment nor a variation.
fn lacks_number(typed: &str) -> bool {
    let is_comment = ["{", "#", "//", "%"].iter().any(|opening| typed.starts_with(opening));
    after_number(typed).is_none() && !is_comment && !opens_variation(typed)
}

/// Whether the line begins with the steps of its turn. A roll need have no colon.
fn lacks_roll(typed: &str) -> bool {
    let mut body = Body::default();
    if !Source::new(typed).oversized {
        parse::turns(typed, 0, Game::Anglicorum, &mut body);
    }
    let has_roll = body.turns().next().is_some_and(|turn| !turn.roll.pips().is_empty())
        || typed.split(['{', '#', '(']).next().is_some_and(|play| play.contains(':'));
    lacks_number(typed) && !has_roll
}

/// What follows the line's turn number, if it has one.
fn after_number(typed: &str) -> Option<&str> {
    let rest = typed.trim_start_matches(|digit: char| digit.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < typed.len())
}

/// A record with a typed line at its end, and what [`Record::check`] says of that.
///
/// ```
/// use lympold::{Code, Editor, Record};
///
/// let editor = Editor::new("[Game \"anglicorum\"]".parse::<Record>()?);
/// let attempt = editor.attempt("1/7 1/7 1/6", Some("665".parse()?))?;
/// assert!(attempt.record().text().ends_with("1. Red 665: 1/7 1/7 1/6\n"));
/// assert!(attempt.diagnostics().map(|found| found.code()).eq([Code::OwnHalfStack]));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    record: Record,
    report: Report,
    /// Where the typed line starts.
    start: usize,
}

impl Attempt {
    /// The record with the line, which its diagnostics point into.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// That record's report.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// The diagnostics that the line has brought.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        // A play would bring the `Result` up to date.
        let is_new = |found: &&Diagnostic| {
            found.span().start >= self.start
                || found.is_error() && found.code() != Code::WrongResult
        };
        self.report.diagnostics().iter().filter(is_new)
    }

    /// Whether the line begins with a word that the notation does not have, or is taken for a remark
    /// in some other layout.
    fn is_prose(&self, typed: &str) -> bool {
        let word = typed.split(|next: char| !next.is_alphanumeric()).next().unwrap_or_default();
        let typed_start = self.record.text().len() - typed.len() - 1;
        let stops_at_once =
            |found: &Diagnostic| found.code() == Code::Syntax && found.span().start <= typed_start;
        self.report.has(Code::Imported)
            || self.report.has(Code::StrayText) && self.report.turns() == 0
            || word.chars().count() > 1
                && word.chars().all(char::is_alphabetic)
                && self.diagnostics().any(stops_at_once)
    }
}

impl Edition {
    pub(super) fn attempt(&self, typed: &str, roll: Option<Roll>) -> Result<Attempt, Error> {
        let (outline, last) = (self.outline()?, self.replay()?.last());
        outline.parsed.ensure_game()?;
        self.end()?;
        let typed = typed.replace(['\n', '\r', '\u{feff}'], " ");
        let typed = typed.trim();
        // With its number in front, the line cannot pass for more steps of the turn before.
        let number = Style::of(outline, self.earlier.as_deref(), true).next_number();
        let head = match roll.zip(last.to_play()).filter(|_| lacks_roll(typed)) {
            Some((roll, side)) => format!("{number}. {side} {roll}: "),
            None if lacks_number(typed) => format!("{number}. "),
            None => String::new(),
        };
        // No turn may follow a closing `etc.` or score.
        let (text, step) = (outline.text(), &outline.main.steps[outline.main.turns().len()]);
        let closing = step.comments.iter().find(|comment| comment.closes_play);
        let end =
            text[..closing.map_or(text.len(), |closing| closing.span().start)].trim_end().len();
        let gap = if step.end() == step.span.start { "\n\n" } else { "\n" };
        let line = TextEdit::new(end..text.len(), format!("{gap}{head}{typed}\n"));
        let record = self.record.edited(&[line])?;
        let attempt = Attempt { report: record.check(), record, start: end + gap.len() };
        if attempt.is_prose(typed) {
            return Err(Error::new(EditorError::NotATurn(typed.to_owned())));
        }
        Ok(attempt)
    }
}

/// What may take the place of the end of a typed line.
///
/// ```
/// use lympold::{Editor, Record};
///
/// let editor = Editor::new("[Game \"anglicorum\"]".parse::<Record>()?);
/// let completions = editor.complete("665: 1/6 ", None);
/// assert_eq!(completions.start(), "665: ".len());
/// assert_eq!(completions.candidates(), ["1/6 1/7 6/12", "1/6 1/7/13"]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    start: usize,
    candidates: Vec<String>,
}

impl Completions {
    /// The byte of the line from which a candidate replaces it.
    pub const fn start(&self) -> usize {
        self.start
    }

    /// The legal plays that begin as the line does from there.
    pub fn candidates(&self) -> &[String] {
        &self.candidates
    }
}

impl Editor {
    /// What `check` says of the record with a typed line at its end. Nothing is changed.
    ///
    /// # Errors
    ///
    /// If the record is no legal game in the notation, or the line is plainly not of the notation.
    #[doc(hidden)]
    pub fn attempt(&self, typed: &str, roll: Option<Roll>) -> Result<Attempt, Error> {
        self.edition.attempt(typed, roll)
    }

    /// The dice, if they are all that is typed. Once they `are_known`, `1-2-3` is a step instead.
    #[doc(hidden)]
    pub fn read_dice(&self, typed: &str, are_known: bool) -> Option<Result<Roll, Error>> {
        let game = self.state().ok().filter(|game| game.reading().is_some())?;
        let is_digits = typed.trim_end_matches(':').bytes().all(|byte| byte.is_ascii_digit());
        let is_spelt_out = !are_known && !typed.contains('/') && parse::whole_roll(typed).is_some();
        (is_digits || is_spelt_out).then(|| game.read_roll(typed))
    }

    /// Whether this is solitaire, and the first jump is yet to say which hole is empty.
    #[doc(hidden)]
    pub fn awaits_its_start(&self) -> bool {
        let awaits =
            |replay: &Replay| replay.record.infers(TagName::Start) && replay.turns_written() == 0;
        self.replay().is_ok_and(awaits)
    }

    /// The plays that may come next. While the record [awaits its start](Self::awaits_its_start),
    /// those are the jumps into any hole.
    ///
    /// # Errors
    ///
    /// If the game is over, or as [`GameState::plays`].
    pub fn plays(&self, roll: Option<Roll>) -> Result<Vec<LegalPlay>, Error> {
        self.plays_beginning(roll, "")
    }

    /// Completes a line for [`play`](Self::play). A roll in the line takes the place of `roll`. After
    /// a jump and a dash, it offers the next jumps of that peg.
    pub fn complete(&self, typed: &str, roll: Option<Roll>) -> Completions {
        let line = after_number(typed.trim_start()).unwrap_or(typed).trim_start();
        let (roll, steps) = match line.split_once(':') {
            Some((head, steps)) => {
                let dice = head.trim_start_matches(char::is_alphabetic);
                (self.state().and_then(|game| game.read_roll(dice)).ok(), steps.trim_start())
            }
            None => (roll, line),
        };
        let candidates = self.candidates(roll, steps).unwrap_or_default();
        Completions { start: typed.len() - steps.len(), candidates }
    }

    fn candidates(&self, roll: Option<Roll>, steps: &str) -> Result<Vec<String>, Error> {
        let mut game = self.state()?;
        let steps = in_canonical_spelling(steps, game.game());
        let made = steps.rsplit_once('-').and_then(|(made, _)| made.rsplit_once('-'));
        let Some((earlier, landing)) = made else {
            let plays = self.plays_beginning(roll, &steps)?;
            return Ok(plays.iter().map(ToString::to_string).collect());
        };
        game.play(&format!("{earlier}-{landing}"))?;
        let plays = game.plays_beginning(roll, &steps[earlier.len() + 1..])?;
        Ok(plays.iter().map(|jump| format!("{earlier}-{jump}")).collect())
    }

    fn plays_beginning(&self, roll: Option<Roll>, start: &str) -> Result<Vec<LegalPlay>, Error> {
        self.replay()?.ensure_game()?;
        let game = self.state()?;
        let games = match game.position() {
            _ if game.outcome() != Outcome::Unfinished => {
                return Err(Error::new(EditorError::GameOver));
            }
            Position::Solitaire(pegs) if self.awaits_its_start() => {
                let start = |hole| solitaire::Position::all_but(pegs.board(), HoleSet::only(hole));
                pegs.board()
                    .holes()
                    .map(|hole| GameState { position: start(hole).into(), ..game })
                    .collect()
            }
            _ => vec![game],
        };
        let plays: Result<Vec<_>, _> =
            games.iter().map(|game| game.plays_beginning(roll, start)).collect();
        Ok(plays?.concat())
    }
}

/// With the canonical link between places, and single blanks.
fn in_canonical_spelling(steps: &str, game: Game) -> String {
    let link = if game == Game::Anglicorum { "/" } else { "-" };
    let mut letters: Vec<_> = steps.replace(parse::is_dash, link).chars().collect();
    letters.dedup_by(|one, other| one.is_whitespace() && other.is_whitespace());
    letters.into_iter().collect()
}
