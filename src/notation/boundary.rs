//! Tells where one record ends and the next begins, from a glance at each line.

use arrayvec::ArrayVec;

use super::parse::{
    after, after_letters, bare_text, game_line, is_blank, is_bracketed_remark, is_space,
    is_tag_line, is_title, leading_number, opens_line_comment, places, turns_after_tags,
};
use super::{Comment, OverlayKind, Word};
use crate::message::Language;
use crate::rules::Game;

/// What the lines of a record have shown so far. Offsets count from the record's start.
#[derive(Debug, Default)]
pub(super) struct Boundary {
    has_tag: bool,
    /// The languages of its Game lines. A head may give the game in both.
    game_lines: ArrayVec<Language, 2>,
    has_turn: bool,
    in_comment: bool,
    /// Whether a blank line has come since the last tag or turn.
    after_blank: bool,
    /// Where the lines start that belong to the next record, should one begin below them.
    lead: Option<usize>,
    lead_has_title: bool,
    /// How far it is known that there is no `[`, and no `{` that stays open.
    searched: usize,
    /// A line below the turns that may be a remark, or the first tag of the next record.
    doubt: Option<Doubt>,
    restart: Restart,
}

/// A line such as `[Red resigns]`. It begins a record only if the next line shows that one begins.
#[derive(Clone, Copy, Debug)]
struct Doubt {
    /// Where that record would begin.
    start: usize,
    /// Whether a blank line stands above it.
    is_parted: bool,
}

impl Boundary {
    /// Takes in the line of `text` from `at` to its `end`. Returns where the record ends, if this
    /// line shows that it does.
    #[inline(always)]
    pub(super) fn feed(&mut self, text: &str, at: usize, end: usize) -> Option<usize> {
        let line = without_indent(&text[at..end]);
        let game_line = game_line(line);
        let is_game_line = game_line.is_some();
        if self.in_comment && is_game_line {
            return self.finish().or(Some(at));
        } else if self.in_comment {
            self.feed_text(line, at);
        } else if is_game_line || is_tag_line(line) {
            if self.has_turn {
                return self.feed_tag_below_turns(line, at, is_game_line);
            } else if game_line.is_some_and(|language| self.has_its_game(language)) {
                return self.finish().or(self.lead).or(Some(at));
            }
            self.has_tag = true;
            self.game_lines.extend(game_line);
            self.forget_lead();
            let ends_with_tag = line.ends_with("\"]") || line.trim_ascii_end().ends_with("\"]");
            if !ends_with_tag && let Some(turns) = turns_after_tags(line) {
                self.feed_text(turns, at);
            }
        } else if line.is_empty() {
            self.after_blank = true;
            self.lead = self.lead.filter(|_| self.lead_has_title);
        } else if (self.after_blank || !self.has_turn)
            && (is_title(line) || is_bracketed_remark(line))
        {
            self.lead = self.lead.or(Some(at)).filter(|_| self.after_blank);
            self.lead_has_title = self.lead.is_some();
        } else if let Some(doubt) = self.doubt.filter(|_| opens_with_one(line)) {
            return self.finish().or(Some(doubt.start));
        } else {
            let from = (self.lead.unwrap_or(at), self.after_blank);
            if self.feed_text(line, at) && !self.has_tag {
                return self.restart.feed(&text[..at], line, from);
            }
        }
        None
    }

    /// Returns where the record ends, unless the line may be a mere remark.
    #[inline(always)]
    fn feed_tag_below_turns(&mut self, line: &str, at: usize, is_game_line: bool) -> Option<usize> {
        let heads_these_tags =
            |doubt: &Doubt| doubt.is_parted || !self.after_blank && !is_game_line;
        let first_tag = self.doubt.filter(heads_these_tags).map(|doubt| doubt.start);
        let start = first_tag.or(self.lead).unwrap_or(at);
        // After a blank line, a name or a title is told from a remark by its capital.
        let may_be_remark =
            |words: &str| !self.after_blank || words.starts_with(char::is_lowercase);
        if !is_game_line && first_tag.is_none() && bare_text(line).is_some_and(may_be_remark) {
            let is_parted = self.after_blank;
            self.forget_lead();
            self.doubt = Some(Doubt { start, is_parted });
            return None;
        }
        self.finish().or(Some(start))
    }

    /// Whether a Game line in `language` would be one too many. `[Jeu ...]` among the tags under
    /// `[Game ...]` is not, since the canonical form keeps both.
    fn has_its_game(&self, language: Language) -> bool {
        self.game_lines.contains(&language) || !self.game_lines.is_empty() && self.after_blank
    }

    /// Where the record ends if no more turns come, unless that is with the last line fed.
    #[inline]
    pub(super) fn finish(&self) -> Option<usize> {
        self.restart.finish()
    }

    /// Where the text starts that may yet go to the next record.
    pub(super) fn held(&self) -> Option<usize> {
        self.restart.held().or(self.doubt.map(|doubt| doubt.start)).or(self.lead)
    }

    /// Keeps that text with this record.
    pub(super) fn release(&mut self) {
        self.restart.release();
        self.forget_lead();
    }

    /// Takes in at once the lines of `text` from `at` that need no closer look, and returns where
    /// they end: after the last line of turns that comes before any tag or open comment. This lets the
    /// splitter pass over a game at the speed of `memchr`.
    #[inline(always)]
    pub(super) fn skip_turns(&mut self, text: &str, at: usize) -> usize {
        let bytes = text.as_bytes();
        let needs_look = self.in_comment || self.doubt.is_some();
        if needs_look || at < self.searched || matches!(bytes[at], b'[' | b'\n') {
            return at;
        }
        let limit = match (self.has_tag, self.has_turn) {
            (true, _) => text.len(),
            (false, true) => self.restart.uneventful_to(text, at),
            (false, false) => return at,
        };
        let line_start = |end: usize| {
            bytes[at..end]
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(at, |newline| at + newline + 1)
        };
        self.searched = next_opening(&bytes[..limit], at);
        let mut end = line_start(self.searched);
        while end > at {
            let start = line_start(end - 1);
            if holds_turns(&text[start..end - 1]) {
                self.has_turn = true;
                self.forget_lead();
                break;
            }
            end = start;
        }
        end
    }

    /// Shifts its offsets, now that `length` bytes are gone from the record's start.
    pub(super) fn discard(&mut self, length: usize) {
        self.lead = self.lead.map(|lead| lead - length);
        self.doubt = self.doubt.map(|doubt| Doubt { start: doubt.start - length, ..doubt });
        self.searched = self.searched.saturating_sub(length);
        self.restart.discard(length);
    }

    /// Returns whether the line holds turns.
    fn feed_text(&mut self, line: &str, at: usize) -> bool {
        let continues_a_comment = self.in_comment;
        let has_text = self.has_text_outside_comments(line);
        if has_text {
            self.has_turn = true;
            self.forget_lead();
        } else if !continues_a_comment && !self.after_blank && opens_a_mark(line) {
            // A checkpoint just under the last turn is about that turn, even in joined files.
            self.lead = None;
        } else if !continues_a_comment {
            self.lead.get_or_insert(at);
        }
        has_text
    }

    fn forget_lead(&mut self) {
        (self.lead, self.lead_has_title, self.after_blank) = (None, false, false);
        self.doubt = None;
    }

    /// Follows the line's comments, to know whether it ends inside one.
    fn has_text_outside_comments(&mut self, mut line: &str) -> bool {
        let (mut has_text, mut may_open_line_comment) = (false, !self.in_comment);
        loop {
            if self.in_comment {
                let Some(rest) = after_closing_brace(line) else { return has_text };
                (line, self.in_comment, may_open_line_comment) = (rest, false, false);
            }
            let mut characters = line.chars();
            match characters.next() {
                None => return has_text,
                Some(sign)
                    if (may_open_line_comment || sign == ';') && opens_line_comment(line) =>
                {
                    return has_text;
                }
                Some('{') => self.in_comment = true,
                Some(blank) if is_blank(blank) => may_open_line_comment = true,
                Some(_) if !has_text && !line.contains('{') => return true,
                Some(_) => (has_text, may_open_line_comment) = (true, false),
            }
            line = characters.as_str();
        }
    }
}

#[inline]
fn without_indent(line: &str) -> &str {
    match line.as_bytes() {
        [] | [b'!'..=b'~', ..] => line,
        _ => line.trim_start_matches(is_blank),
    }
}

/// The first `[` from `at`, or the first `{` that is not plainly closed on its line.
#[inline(always)]
fn next_opening(text: &[u8], mut at: usize) -> usize {
    while let Some(length) = memchr::memchr2(b'[', b'{', &text[at..]) {
        let (opening, inside) = (at + length, &text[at + length..]);
        let end =
            if inside[0] == b'{' { memchr::memchr3(b'}', b'\n', b'\\', inside) } else { None };
        match end {
            Some(end) if inside[end] == b'}' => at = opening + end,
            _ => return opening,
        }
    }
    text.len()
}

fn after_closing_brace(comment: &str) -> Option<&str> {
    let mut at = 0;
    loop {
        at += memchr::memchr2(b'}', b'\\', comment.as_bytes().get(at..)?)?;
        if comment.as_bytes()[at] == b'}' {
            return Some(&comment[at + 1..]);
        }
        at += 2;
    }
}

/// Whether a line with no tag and no open comment surely holds turns, whatever stands above it.
#[inline(always)]
fn holds_turns(line: &str) -> bool {
    let line = without_indent(line);
    !line.is_empty() && !line.starts_with('{') && !opens_line_comment(line) && !is_title(line)
}

/// Whether a line starts with a comment that has a meaning. `{highlight: of the evening}` has none.
fn opens_a_mark(line: &str) -> bool {
    let has_places = |(kind, list): (OverlayKind, &str)| {
        Game::all().any(|game| places(list, game, kind.into()).is_ok())
    };
    let text = line.strip_prefix('{').and_then(|rest| rest.split('}').next());
    text.is_some_and(|text| {
        Comment::is_a_mark(text) || OverlayKind::labelling(text).is_some_and(has_places)
    })
}

/// Records with no tags are told apart by their numbers, which start again from 1. A misprinted `1.`
/// must not cut a game in two, so the cut waits for the `2.` that follows.
///
/// This is what the lines of such a record have shown. Offsets count from the record's start.
#[derive(Debug, Default)]
struct Restart {
    has_first_turn: bool,
    has_second_turn: bool,
    /// How many parentheses are open, as far as the text has been `scanned`.
    depth: usize,
    scanned: usize,
    /// How far it is known that no line opens with a 1.
    searched: usize,
    /// Where the next record begins if a `2.` comes next, and whether a blank line parts it from this one.
    pending: Option<(usize, bool)>,
}

impl Restart {
    /// How far from `at` the lines of `text` need not be fed.
    fn uneventful_to(&mut self, text: &str, at: usize) -> usize {
        if self.pending.is_some() {
            return at;
        }
        let mut start = at.max(self.searched);
        while let Some(one) = next_one(text.as_bytes(), start) {
            let line = text[start..one].rfind('\n').map_or(start, |length| start + length + 1);
            if opens_with_one(&text[line..]) {
                self.searched = line;
                return line;
            }
            start = text[one..].find('\n').map_or(text.len(), |length| one + length + 1);
        }
        self.searched = start.max(text.len());
        self.searched
    }

    /// Takes in a line of turns, which comes after the text `before`. Should it begin a record, that
    /// is `from` there. Returns where this record ends, once that is sure.
    fn feed(&mut self, before: &str, line: &str, from: (usize, bool)) -> Option<usize> {
        if self.pending.is_none() && opens_with_one(line) {
            let is_again = std::mem::replace(&mut self.has_first_turn, true);
            self.pending = (is_again && self.may_end(before)).then_some(from);
        }
        let (end, _) = self.pending?;
        let is_next = |number: &u32| *number != 1;
        let next = labelled_number(line).filter(is_next).or_else(|| numbers(line).find(is_next))?;
        self.pending = None;
        (next == 2).then_some(end)
    }

    /// Where the record ends, if no more turns come.
    fn finish(&self) -> Option<usize> {
        self.pending.and_then(|(end, is_parted)| is_parted.then_some(end))
    }

    /// Where the text starts that may yet go to the next record.
    fn held(&self) -> Option<usize> {
        self.pending.map(|(end, _)| end)
    }

    fn release(&mut self) {
        self.pending = None;
    }

    /// Shifts its offsets, now that `length` bytes are gone from the record's start.
    fn discard(&mut self, length: usize) {
        self.pending = self.pending.map(|(end, is_parted)| (end - length, is_parted));
        self.scanned = self.scanned.saturating_sub(length);
        self.searched = self.searched.saturating_sub(length);
    }

    /// Whether the numbers have got past 1, and no variation is open.
    fn may_end(&mut self, text: &str) -> bool {
        let new = &text[std::mem::replace(&mut self.scanned, text.len())..];
        // `Player 1:` and `Player 2:` take turns, so labelled numbers must have got further.
        self.has_second_turn = self.has_second_turn
            || numbers(new).any(|number| number == 2)
            || new.lines().any(|line| labelled_number(line) == Some(3));
        for at in memchr::memchr2_iter(b'(', b')', new.as_bytes()) {
            let opens = new.as_bytes()[at] == b'(';
            self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        }
        self.has_second_turn && self.depth == 0
    }
}

/// Where the next `1.`, `1)`, `#1` or `Move 1:` may stand, from `start`.
fn next_one(text: &[u8], start: usize) -> Option<usize> {
    const BLOCK: usize = 16;
    let is_one = |bytes: &[u8]| {
        let has_sign = (bytes[0] == b'#')
            | (bytes[2] == b'.')
            | (bytes[2] == b')')
            | (bytes[0] == b' ') & (bytes[2] == b':');
        (bytes[0].wrapping_sub(b'0') > 9) & (bytes[1] == b'1') & has_sign
    };
    if let Some([b'1', b'.' | b')', ..]) = text.get(start..) {
        return Some(start);
    }
    let mut at = start;
    // Lines are too short for `memchr` to pay. Not stopping early lets this take a block at a time.
    while let Some(block) = text.get(at..at + BLOCK + 2)
        && !(0..BLOCK).fold(false, |any, at| any | is_one(&block[at..at + 3]))
    {
        at += BLOCK;
    }
    text.get(at..)?.windows(3).position(is_one).map(|length| at + length + 1)
}

/// `1.`, `1)`, `#1` or `Move 1:`, but not the `1...` that goes on from one, nor the dice `1.4.6`.
fn opens_with_one(line: &str) -> bool {
    let line = without_indent(line);
    if labelled_number(line) == Some(1) {
        return true;
    }
    // The number counts only if `next_one` can find it.
    ["1.", "1)", "#1"].iter().any(|one| line.starts_with(one))
        && leading_number(line).is_some_and(|(number, rest)| {
            number == 1 && !matches!(rest.as_bytes(), [b'.', ..] | [b'1'..=b'6', b'.', ..])
        })
}

/// The number of a line that opens as `Move 12:` does, in another's layout.
fn labelled_number(line: &str) -> Option<u32> {
    let after_label = after_letters(without_indent(line)).strip_prefix(' ')?;
    let digits = after_label.find(|sign: char| !sign.is_ascii_digit())?;
    after_label[..digits].parse().ok().filter(|_| after_label[digits..].starts_with(':'))
}

/// The turn numbers in `text`.
fn numbers(mut text: &str) -> impl Iterator<Item = u32> {
    let is_gap = |next| match next {
        '!'..='~' => matches!(next, ',' | ';'),
        _ => is_space(next),
    };
    std::iter::from_fn(move || {
        loop {
            let start = Some(after(text, is_gap)).filter(|start| !start.is_empty())?;
            text = after(start, |next| !is_gap(next));
            // Only the text after it shows whether `#12` is a number.
            let word =
                if start.starts_with('#') { start } else { &start[..start.len() - text.len()] };
            if let Some((number, _)) = leading_number(word) {
                return Some(number);
            }
        }
    })
}
