//! Text that is quoted in a mail, behind a margin of `>`.

use super::hints::Hints;
use super::messages::ImportMessage;
use super::roles::{Role, Roles};
use super::transcript::{Refusal, Transcriber, Transcript};
use crate::notation::Span;

/// Each line of `text` as its margin and the rest.
fn lines(text: &str) -> impl Iterator<Item = (Span, Span)> {
    text.split_inclusive('\n').map(|line| {
        let length = line.len() - line.trim_start_matches(['>', ' ', '\t']).len();
        let (margin, rest) = line.split_at(line[..length].rfind('>').map_or(0, |last| last + 1));
        (Span::of(margin, text), Span::of(rest, text))
    })
}

/// The text with blanks for its margins, so that all else stays where it is. `None` if it has none.
pub(super) fn without_margins(text: &str) -> Option<String> {
    if lines(text).all(|(margin, _)| margin.range().is_empty()) {
        return None;
    }
    let blanked = |(margin, rest): (Span, Span)| " ".repeat(margin.range().len()) + rest.text(text);
    Some(lines(text).map(blanked).collect())
}

/// Gives their role to the margins of `text`, in the transcript of what it is without them.
pub(super) fn with_margins(mut transcript: Transcript, text: &str) -> Result<Transcript, Refusal> {
    let mut pieces: Vec<_> = transcript.roles.iter().collect();
    let is_free = |margin: &Span| {
        let next = pieces.partition_point(|(piece, _)| piece.end <= margin.start);
        pieces.get(next).is_none_or(|(piece, _)| piece.start >= margin.end)
    };
    let margins: Vec<_> = lines(text).map(|(margin, _)| margin).filter(is_free).collect();
    pieces.extend(margins.into_iter().map(|margin| (margin, Role::Sign)));
    transcript.roles = Roles::new(text, pieces).map_err(|span| Refusal::unaccounted(text, span))?;
    Ok(transcript)
}

/// Takes the quoted lines for the notation. The others are the mail round it, unless one may hold a move.
pub(super) fn transcribe(text: &str) -> Result<Transcript, Refusal> {
    let hints = Hints::default();
    let (mut transcriber, mut sample) = (Transcriber::new(text, &hints), None);
    for (margin, rest) in lines(text) {
        if !margin.range().is_empty() {
            transcriber.assign(margin, Role::Sign);
            transcriber.copy(rest);
            sample.get_or_insert(margin);
        } else if may_hold_move(rest.text(text)) {
            return Err(Refusal::unaccounted(text, Span::of(rest.text(text).trim(), text)));
        } else {
            transcriber.set_aside(rest, false);
        }
    }
    transcriber.finish(ImportMessage::Quoted, sample.unwrap_or_default())
}

/// Whether a line has a digit beside a link, outside a date, or has no word at all.
fn may_hold_move(line: &str) -> bool {
    let is_step = |word: &str| {
        let is_date =
            word.split(['-', '/']).any(|part| part.bytes().filter(u8::is_ascii_digit).count() >= 4);
        !is_date
            && word.contains(['-', '/', '→'])
            && word.contains(|sign: char| sign.is_ascii_digit())
    };
    let has_word = line.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 2);
    line.split_whitespace().any(is_step)
        || !has_word && line.contains(|sign: char| sign.is_ascii_digit())
}
