//! Tells where one record ends and the next begins, from a glance at each line.

use super::Comment;
use super::parse::{is_blank, is_game_line, is_tag_line, is_title};

/// What the lines of a record have shown so far. Offsets count from the record's start.
#[derive(Debug, Default)]
pub(super) struct Boundary {
    has_game_line: bool,
    has_turn: bool,
    in_comment: bool,
    /// Whether a blank line has come since the last tag or turn.
    after_blank: bool,
    /// Where the lines start that belong to the next record, should one begin below them.
    pub(super) lead: Option<usize>,
    lead_has_title: bool,
    /// How far it is known that there is no `[` or `{`.
    searched: usize,
}

impl Boundary {
    /// Takes in the line, without its line end, that starts at offset `at`.
    /// Returns where the record ends, if this line shows that it does.
    #[inline(always)]
    pub(super) fn feed(&mut self, line: &str, at: usize) -> Option<usize> {
        let line = without_indent(line);
        let is_game_line = line.starts_with('[') && is_game_line(line);
        if self.in_comment && is_game_line {
            return Some(at);
        } else if self.in_comment {
            self.feed_text(line, at);
        } else if is_game_line || is_tag_line(line) {
            if self.has_turn || is_game_line && self.has_game_line {
                return Some(self.lead.unwrap_or(at));
            }
            self.has_game_line |= is_game_line;
            self.forget_lead();
        } else if line.is_empty() {
            self.after_blank = true;
            self.lead = self.lead.filter(|_| self.lead_has_title);
        } else if (self.after_blank || !self.has_turn) && is_title(line) {
            self.lead = self.lead.or(Some(at)).filter(|_| self.after_blank);
            self.lead_has_title = self.lead.is_some();
        } else {
            self.feed_text(line, at);
        }
        None
    }

    /// Takes in at once the lines of `text` from `at` that need no closer look, and returns where
    /// they end: after the last line of turns that comes before any tag or comment. This lets the
    /// splitter pass over a game at the speed of `memchr`.
    #[inline(always)]
    pub(super) fn skip_turns(&mut self, text: &str, at: usize) -> usize {
        let bytes = text.as_bytes();
        if self.in_comment || at < self.searched || matches!(bytes[at], b'[' | b'\n') {
            return at;
        }
        let line_start = |end: usize| {
            bytes[at..end]
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(at, |newline| at + newline + 1)
        };
        self.searched =
            memchr::memchr2(b'[', b'{', &bytes[at..]).map_or(text.len(), |length| at + length);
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
        self.searched = self.searched.saturating_sub(length);
    }

    fn feed_text(&mut self, line: &str, at: usize) {
        let continues_a_comment = self.in_comment;
        if self.has_text_outside_comments(line) {
            self.has_turn = true;
            self.forget_lead();
        } else if !continues_a_comment && !self.after_blank && Comment::opens_a_mark(line) {
            // A checkpoint just under the last turn is about that turn, even in joined files.
            self.lead = None;
        } else if !continues_a_comment {
            self.lead.get_or_insert(at);
        }
    }

    pub(super) fn forget_lead(&mut self) {
        (self.lead, self.lead_has_title, self.after_blank) = (None, false, false);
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
                Some(_) if may_open_line_comment && opens_line_comment(line) => return has_text,
                Some('{') => self.in_comment = true,
                Some(blank) if is_blank(blank) => may_open_line_comment = true,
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

fn opens_line_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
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

/// Whether a line with no `[` or `{` in it holds turns, whatever stands above it.
#[inline(always)]
fn holds_turns(line: &str) -> bool {
    let line = without_indent(line);
    !line.is_empty() && !opens_line_comment(line) && !is_title(line)
}
