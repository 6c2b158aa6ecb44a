//! Tells a heading, a closing line or a sentence round our own moves from a slip among them.

use super::spelling::has_word;
use crate::import::solitaire::interpretation::Interpretation;
use crate::notation::Span;

/// Where the parser first failed, in a text that the importer has read.
pub(super) struct Stumble<'a> {
    pub(super) text: &'a str,
    /// Where the text below the tags starts.
    pub(super) start: usize,
    pub(super) reading: &'a Interpretation<'a>,
    pub(super) fault: Span,
}

impl Stumble<'_> {
    /// Whether it is only on words round the moves, or between those of a sentence.
    pub(super) fn is_on_the_frame(&self) -> bool {
        let moves = &self.reading.game.moves;
        let (Some(first), Some(last)) = (moves.first(), moves.last()) else { return false };
        if self.is_on_a_numbered_line() || self.has_our_asides() {
            return false;
        }
        let (first, last, fault) = (first.span(), last.span(), self.fault);
        let is_sound = !self.reading.has_slips && self.reading.unexplained.is_none();
        if self.is_above(fault, first) || is_sound && self.is_on_a_line_of_its_own() {
            return true;
        }
        // What stands at the first or the last move is a slip, unless the text has prose.
        let has_prose = self.remarks().any(|remark| has_word(remark.text(self.text), 3));
        let lead_in = self.text.get(fault.start as usize..first.start as usize).unwrap_or_default();
        let is_in_prose = has_word(lead_in, 3)
            || self.is_above(last, fault)
            || self.is_word() && self.remark().is_some();
        has_prose && (self.is_word() && fault.end <= first.start || is_sound && is_in_prose)
    }

    fn is_on_a_numbered_line(&self) -> bool {
        let line = self.text[..self.fault.start as usize].rsplit('\n').next().unwrap_or_default();
        line.trim_start().trim_start_matches(|it: char| it.is_ascii_digit()).starts_with(['.', ')'])
    }

    /// Comments in braces, or variations.
    fn has_our_asides(&self) -> bool {
        let rest = &self.text[self.start..];
        let is_json = rest.trim_start().starts_with("{\"");
        rest.contains(['{', '}']) && !is_json || rest.contains("(or ") || rest.contains("(ou ")
    }

    /// Such as a page number. No jump can be missing from a game that is solved.
    fn is_on_a_line_of_its_own(&self) -> bool {
        let is_apart = |made| self.is_above(made, self.fault) || self.is_above(self.fault, made);
        self.reading.is_solved
            && self.reading.game.moves.iter().all(|made| is_apart(made.span()))
            && self.remark().is_some_and(|remark| has_word(remark.text(self.text), 2))
    }

    fn is_word(&self) -> bool {
        let written = self.fault.text(self.text);
        written.chars().filter(|it| it.is_alphabetic()).count() > 1
            && !written.contains(|it: char| it.is_ascii_digit())
    }

    fn is_above(&self, upper: Span, lower: Span) -> bool {
        self.text.get(upper.end as usize..lower.start as usize).is_some_and(|it| it.contains('\n'))
    }

    fn remarks(&self) -> impl Iterator<Item = Span> {
        self.reading.game.comments.iter().map(|&(_, remark)| remark)
    }

    /// The one that it is in.
    fn remark(&self) -> Option<Span> {
        self.remarks().find(|remark| (remark.start..remark.end).contains(&self.fault.start))
    }
}
