//! Tells where one record ends and the next begins, from a glance at each line.

use arrayvec::ArrayVec;

use super::parse::{
    game_line, is_blank, is_bracketed_remark, is_tag_line, is_title, opens_line_comment, places,
    turns_after_tags,
};
use super::restart::Restart;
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
    restart: Restart,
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
            if self.has_turn || game_line.is_some_and(|language| self.has_its_game(language)) {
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
        } else {
            let from = (self.lead.unwrap_or(at), self.after_blank);
            if self.feed_text(line, at) && !self.has_tag {
                return self.restart.feed(&text[..at], line, from);
            }
        }
        None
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
        self.restart.held().or(self.lead)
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
        if self.in_comment || at < self.searched || matches!(bytes[at], b'[' | b'\n') {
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
