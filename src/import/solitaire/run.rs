//! Accounts for all that is no move: between the moves, and before and after them.
//!
//! What stands between two moves is either what the layout puts there, or a gap. Outside the run of
//! moves, a line is set aside unless it is next to the run and has its counter or its signs.

use std::cell::OnceCell;
use std::ops::Range;

use super::hypothesis::{Hypothesis, Score, holds_jump};
use super::lexer::{Kind, Space, Token, is_minutes};
use super::likeness::Likeness;
use super::statements;
use super::template::mix;
use crate::import::frame::{self, End, Frame, LOSSES, Line, PUNCTUATION};
use crate::import::hints::is_forum_markup;
use crate::import::roles::{Role, is_margin_note};
use crate::import::word_list::WordList;
use crate::notation::Span;

/// Words that only join two moves.
const CONJUNCTIONS: WordList = WordList::new(
    "and then next after that afterwards lastly finally et puis ensuite enfin und etc",
);

/// The role of each token, and the counter of each move.
pub(super) struct Run {
    pub(super) roles: Vec<Role>,
    /// The index of its token, for each move in the order of the text.
    pub(super) counters: Option<Vec<Option<usize>>>,
    /// About how many moves its gaps could hold.
    pub(super) lost_moves: usize,
    /// Whether one stands before the first move or after the last.
    pub(super) has_gap_at_an_end: bool,
}

struct Reader<'a> {
    text: &'a str,
    tokens: &'a [Token],
    hypothesis: &'a Hypothesis<'a>,
    /// The tokens of each move.
    moves: Vec<Range<usize>>,
    /// What the moves look like, and their whole lines if they have their own. Few texts need them.
    like_moves: OnceCell<Likeness<'a>>,
    like_lines: OnceCell<Likeness<'a>>,
    /// Whether most moves have a line of their own.
    has_lines: bool,
    /// A joint between two moves that is like most.
    usual: Range<usize>,
    /// The counter of each move, where that may open its line.
    opening_counts: Option<Vec<Option<usize>>>,
    frame: OnceCell<Frame<'a>>,
    roles: Vec<Role>,
}

impl Run {
    /// `None` if its gaps and its faults are more than half as many as its sound jumps.
    pub(super) fn of(text: &str, hypothesis: &Hypothesis<'_>, has_pictures: bool) -> Option<Self> {
        let Hypothesis { stream, moves, .. } = hypothesis;
        let moves: Vec<_> = moves.iter().map(|written| stream.tokens_of(written)).collect();
        let (tokens, roles) = (&stream.tokens[..], vec![Role::Sign; stream.tokens.len()]);
        let mut reader = Reader {
            text,
            tokens,
            hypothesis,
            moves,
            like_moves: OnceCell::new(),
            like_lines: OnceCell::new(),
            has_lines: false,
            usual: 0..0,
            opening_counts: None,
            frame: OnceCell::new(),
            roles,
        };
        let on_new_lines = reader
            .moves
            .windows(2)
            .filter(|pair| reader.line_starts(pair[0].end..pair[1].start).is_some());
        reader.has_lines = 3 * on_new_lines.count() > 2 * (reader.moves.len() - 1);
        reader.read(has_pictures)
    }
}

impl<'a> Reader<'a> {
    fn read(mut self, has_pictures: bool) -> Option<Run> {
        for at in self.moves.iter().flat_map(Range::clone).filter(|&at| self.tokens[at].is_atom()) {
            self.roles[at] = Role::Move;
        }
        let before = 0..self.moves[0].start;
        let after = self.moves[self.moves.len() - 1].end..self.tokens.len();
        let joints: Vec<_> = self.moves.windows(2).map(|pair| pair[0].end..pair[1].start).collect();
        let shapes: Vec<_> = joints.iter().map(|joint| self.shape(joint.clone())).collect();
        let commonest = frame::commonest(shapes.iter());
        let alike = shapes.iter().filter(|&shape| Some(shape) == commonest).count();
        let has_majority = alike > 1 && 2 * alike > shapes.len();
        let is_usual = |&(joint, shape): &(&Range<usize>, &Vec<u32>)| {
            Some(shape) == commonest
                && (!self.has_lines || self.line_starts(joint.clone()).is_some())
        };
        let ids = |joint: &Range<usize>| {
            self.tokens[joint.clone()].iter().fold(0, |hash, token| mix(hash, token.id))
        };
        let usual = joints.iter().zip(&shapes).filter(is_usual).map(|(joint, _)| joint);
        let signs = frame::commonest(usual.clone().map(ids));
        let usual = usual.clone().find(|joint| Some(ids(joint)) == signs).cloned();

        let mut last_number = self.numbers(before.clone()).next().map(|at| self.number(at));
        for (joint, shape) in joints.iter().zip(&shapes) {
            let number = self.numbers(joint.clone()).next().map(|at| self.number(at));
            let counts_on =
                number.is_none() || number == last_number.map(|last| last.saturating_add(1));
            let is_regular = shape.is_empty()
                || has_majority && Some(shape) == commonest
                || counts_on && self.opens_like(joint.clone(), before.clone());
            if !is_regular {
                self.read_odd_joint(joint.clone(), usual.clone().filter(|_| has_majority));
            }
            last_number = number.or(last_number);
        }

        let Score { possible, faulty, .. } = self.hypothesis.score;
        let is_bearable = |lost: usize| possible >= 2 * (faulty + lost);
        let within = joints.into_iter().map(|joint| self.lost_in(joint)).sum();
        if !is_bearable(within) {
            return None;
        }

        let counters = self.counters();
        for &at in counters.iter().flatten().flatten() {
            self.roles[at] = Role::Counter;
        }
        let first = counters.iter().flatten().flatten().map(|&at| self.number(at)).min();
        self.usual = usual.unwrap_or_default();
        // A count on a line of its own may as well label a position, if there is one for the start.
        self.opening_counts = counters
            .clone()
            .filter(|counters| !has_pictures && counters[0].is_some_and(|at| self.number(at) > 0));
        self.read_before(before.clone(), first);
        self.read_after(after.clone());
        let at_the_ends = self.lost_in(before) + self.lost_in(after);
        let lost_moves = within + at_the_ends;
        let has_gap_at_an_end = at_the_ends > 0;
        is_bearable(lost_moves).then_some(Run {
            roles: self.roles,
            counters,
            lost_moves,
            has_gap_at_an_end,
        })
    }

    /// About how many moves the gaps among these tokens could hold.
    fn lost_in(&self, stretch: Range<usize>) -> usize {
        let mut gap = stretch.filter(|&at| self.roles[at] == Role::Gap).peekable();
        if gap.peek().is_none() {
            return 0;
        }
        let atoms = self.hypothesis.moves.iter().map(|written| written.atoms.len()).min();
        (gap.filter(|&at| self.is_name(at)).count() / atoms.unwrap_or(1)).max(1)
    }

    fn word(&self, at: usize) -> &str {
        self.tokens[at].span.text(self.text)
    }

    fn span(&self, range: Range<usize>) -> Span {
        self.tokens[range.start].span.to(self.tokens[range.end - 1].span)
    }

    fn text_of(&self, range: Range<usize>) -> &'a str {
        self.span(range).text(self.text)
    }

    /// The tokens that start in `part` of the text.
    fn tokens_of(&self, part: &str) -> Range<usize> {
        let Span { start, end } = Span::of(part, self.text);
        let [start, end] =
            [start, end].map(|at| self.tokens.partition_point(|it| it.span.start < at));
        start..end
    }

    /// Whether a token only parts or groups moves. Several dots in a row say that something is left out.
    fn is_punctuation(&self, at: usize) -> bool {
        match self.tokens[at].kind {
            Kind::Sign('.') => {
                self.tokens.get(at + 1).is_none_or(|next| next.kind != Kind::Sign('.'))
            }
            Kind::Sign(sign) => PUNCTUATION.contains(sign),
            Kind::Word => CONJUNCTIONS.has(self.word(at)),
            _ => false,
        }
    }

    fn is_comma(&self, at: usize) -> bool {
        matches!(self.tokens[at].kind, Kind::Sign(',' | ';' | '|'))
    }

    /// The tokens that are no punctuation.
    fn content(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = usize> + Clone {
        range.filter(|&at| !self.is_punctuation(at))
    }

    fn shape(&self, range: Range<usize>) -> Vec<u32> {
        self.content(range).map(|at| self.tokens[at].shape()).collect()
    }

    /// The numbers, from the last.
    fn numbers(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        range.rev().filter(|&at| self.tokens[at].number().is_some())
    }

    fn number(&self, at: usize) -> i32 {
        self.tokens[at].number().unwrap_or_default()
    }

    /// How many tokens are the same, from the start of both.
    fn common(
        &self,
        one: impl Iterator<Item = usize>,
        other: impl Iterator<Item = usize>,
    ) -> usize {
        one.zip(other)
            .take_while(|&(one, other)| self.tokens[one].id == self.tokens[other].id)
            .count()
    }

    /// Whether a joint is just what precedes the first move.
    fn opens_like(&self, joint: Range<usize>, before: Range<usize>) -> bool {
        let joint = self.content(joint);
        self.common(joint.clone().rev(), self.content(before).rev()) == joint.count()
    }

    /// The first and the last token of `range` that start a line, counting the token after it.
    fn line_starts(&self, range: Range<usize>) -> Option<(usize, usize)> {
        let mut starts = (range.start..=range.end).filter(|&at| self.starts_line(at));
        let first = starts.next()?;
        Some((first, starts.next_back().unwrap_or(first)))
    }

    fn starts_line(&self, at: usize) -> bool {
        self.tokens.get(at).is_none_or(|token| token.space == Space::LineEnd)
    }

    /// A joint that the layout does not explain is a gap. Only where each move has its own line may
    /// there be a remark in the margin beside one.
    fn read_odd_joint(&mut self, joint: Range<usize>, usual: Option<Range<usize>>) {
        let lines = |range: &Range<usize>| {
            let (first, last) = self.line_starts(range.clone())?;
            Some([range.start..first, first..last, last..range.end])
        };
        let by_lines = usual.as_ref().filter(|_| self.has_lines).and_then(lines).zip(lines(&joint));
        let Some(([usual_end, usual_middle, usual_start], [end, middle, start])) = by_lines else {
            let opening = usual.map_or(0, |usual| self.common(joint.clone().rev(), usual.rev()));
            let gap = joint.start..joint.end - opening;
            let has_content = self.content(gap.clone()).next().is_some();
            return self.mark(if has_content { gap } else { joint }, Role::Gap);
        };
        let right = end.start + self.common(end.clone(), usual_end)..end.end;
        let left = start.start..start.end - self.common(start.clone().rev(), usual_start.rev());
        let has_odd_lines = self.shape(middle.clone()) != self.shape(usual_middle);
        if has_odd_lines {
            self.mark(
                if self.content(middle.clone()).next().is_some() { middle } else { joint },
                Role::Gap,
            );
        }
        for margin in [right, left] {
            if self.is_like_a_move(margin.clone()) {
                self.mark(margin, Role::Gap);
            } else if !has_odd_lines && self.content(margin.clone()).next().is_some() {
                self.roles[margin].fill(Role::Aside);
            }
        }
    }

    /// Gives a role to `range`, less the commas round it.
    fn mark(&mut self, mut range: Range<usize>, role: Role) {
        while range.len() > 1 && self.is_comma(range.start) {
            range.start += 1;
        }
        while range.len() > 1 && self.is_comma(range.end - 1) {
            range.end -= 1;
        }
        self.roles[range].fill(role);
    }

    /// The number before each move that mostly goes up by one, in the order of play.
    fn counters(&self) -> Option<Vec<Option<usize>>> {
        const FARTHEST: usize = 3;
        (0..FARTHEST).find_map(|skipped| {
            let ends = [0].into_iter().chain(self.moves.iter().map(|tokens| tokens.end));
            let counter = |(start, next): (usize, &Range<usize>)| {
                self.numbers(start..next.start)
                    .nth(skipped)
                    .filter(|&at| self.roles[at] == Role::Sign && !is_minutes(self.tokens, at))
            };
            let counters: Vec<_> = ends.zip(&self.moves).map(counter).collect();
            let count = |index: usize| counters[index].map(|at| i64::from(self.number(at)));
            let steps = self.hypothesis.order.windows(2);
            let rising = steps
                .filter(|pair| count(pair[0]).is_some_and(|n| count(pair[1]) == Some(n + 1)))
                .count();
            (rising > 0 && 2 * rising >= self.moves.len() - 1).then_some(counters)
        })
    }

    /// A move with what opens it: all from the start of its line, or of that of its counter. Where
    /// moves share a line, they meet at the commas.
    fn line_of(&self, index: usize) -> Line<'a> {
        let Range { start, end } = self.moves[index];
        let earliest = index.checked_sub(1).map_or(0, |last| self.moves[last].end);
        let latest = self.moves.get(index + 1).map_or(self.tokens.len(), |next| next.start);
        let count = self.opening_counts.as_ref().and_then(|counts| counts[index]);
        let opens = |&at: &usize| self.starts_line(at) || !self.has_lines && self.is_comma(at - 1);
        let opening = |at: usize| (earliest..=at).rfind(opens);
        let first = count.and_then(opening).or_else(|| opening(start)).unwrap_or(earliest);
        let last = (end..=latest).find(opens).unwrap_or(end);
        let (whole, play) = (self.span(first..last).range(), self.span(start..end).range());
        let [lead, play, trail] = [whole.start..play.start, play.clone(), play.end..whole.end];
        Line { lead: &self.text[lead], play: &self.text[play], trail: &self.text[trail] }
    }

    fn frame(&self) -> &Frame<'a> {
        let lines = (0..self.moves.len()).map(|index| self.line_of(index));
        self.frame.get_or_init(|| Frame::of(&lines.collect::<Vec<_>>()))
    }

    fn is_marked(&self, line: Range<usize>, end: End) -> bool {
        !line.is_empty() && self.frame().marks(self.text_of(line), end)
    }

    /// How many lines there are from one move to the next.
    fn period(&self) -> usize {
        let first = &self.moves[0];
        let tokens = (self.usual.start..=self.usual.end).chain(first.start + 1..first.end);
        tokens.filter(|&at| self.has_lines && self.starts_line(at)).count().max(1)
    }

    /// The usual joint, as what closes one move and what opens the next. They meet at the start of a
    /// line, or else after a comma.
    fn closing_and_opening(&self) -> (Range<usize>, Range<usize>) {
        let usual = self.usual.clone();
        let meeting = match self.has_lines {
            true => self.line_starts(usual.clone()).map(|(_, last)| last),
            false => usual.clone().rfind(|&at| self.is_comma(at)).map(|comma| comma + 1),
        };
        meeting.map_or((usual.clone(), usual.clone()), |at| (usual.start..at, at..usual.end))
    }

    fn read_before(&mut self, before: Range<usize>, first_count: Option<i32>) {
        let opening = match self.line_starts(self.usual.clone()).filter(|_| self.has_lines) {
            Some((first, _)) => first..self.usual.end,
            None => self.usual.clone(),
        };
        let mut end = before.end - self.common(before.clone().rev(), opening.rev());
        let mut is_due = !self.has_lines
            && before.end - end == self.usual.len()
            && self.usual.clone().any(|at| self.is_comma(at));
        // `1st` opens a move as well as `2nd` does.
        if !self.starts_line(end)
            && let Some(lead) = self.frame().usual_lead(self.line_of(0).lead)
        {
            end = end.min(self.tokens_of(lead).start);
        }
        // What stands above move 1 is no move, whatever signs it has.
        let is_first = first_count.is_some_and(|count| count <= 1);
        let mut lines = 0;
        while end > 0 {
            let line = (0..end).rfind(|&at| self.starts_line(at)).unwrap_or(0)..end;
            let is_beside = !self.starts_line(end);
            let is_counter = |at: usize| first_count == self.number(at).checked_add(1);
            let has_signs = is_due && is_beside
                || self.is_marked(line.clone(), End::Before)
                || self.numbers(line.clone()).any(is_counter);
            // A program may first print how many moves it has found.
            let is_total = line.len() == 1
                && !is_beside
                && self.tokens[line.start].number() == Some(self.moves.len() as i32);
            let is_gap = match lines < self.period() {
                _ if is_total || self.is_log_entry(line.clone(), End::Before) => false,
                true => {
                    has_signs && !is_first
                        || self.frame().has_counter(self.text_of(line.clone()), End::Before)
                        || self.is_damaged_move(line.clone(), is_beside)
                        || self.is_lost_move(line.clone())
                        || !is_first && !is_beside && self.is_stump(line.clone(), End::Before)
                }
                false => !is_first && self.is_misprinted_line(line.clone(), true),
            };
            self.mark_outside(line.clone(), is_gap);
            (end, lines, is_due) = (line.start, lines + usize::from(!is_beside), false);
        }
    }

    fn read_after(&mut self, after: Range<usize>) {
        let (closing, opening) = self.closing_and_opening();
        let mut start = after.start + self.common(after.clone(), closing.clone());
        // What closes a move may name a hole, and so differ from one to the next.
        let line_end = after.clone().find(|&at| self.starts_line(at)).unwrap_or(after.end);
        if self.has_lines
            && start < line_end
            && let Some(trail) = self.frame().usual_trail(self.line_of(self.moves.len() - 1).trail)
        {
            start = start.max(self.tokens_of(trail).end);
        }
        // A count on a line of its own closes no move, but opens the next.
        if self.has_lines && self.is_marked(line_end..after.end, End::After) {
            start = start.min(line_end);
        }
        let is_closed = start - after.start == closing.len();
        if closing == opening && !is_closed {
            start = after.start;
        }
        // After a comma, or the lines that lead up to a move, one is due.
        let mut is_due = match self.has_lines {
            true => {
                self.period() > 2
                    && self.common(after.clone(), self.usual.clone()) == self.usual.len()
            }
            false => is_closed && !closing.is_empty(),
        };
        let mut lines = 0;
        while start < after.end {
            let line =
                start..(start + 1..after.end).find(|&at| self.starts_line(at)).unwrap_or(after.end);
            let (is_beside, first) = (!self.starts_line(start), self.content(line.clone()).next());
            let has_signs = is_due && first.is_some() && (is_beside || self.has_lines)
                || self.is_marked(line.clone(), End::After)
                || !self.has_lines && (is_beside || is_due) && self.opens_with_name(line.clone());
            let is_gap = match lines < self.period() {
                _ if self.is_log_entry(line.clone(), End::After) => false,
                true => {
                    has_signs
                        || self.is_damaged_move(line.clone(), is_beside)
                        || self.is_lost_move(line.clone())
                        || !is_beside && self.is_stump(line.clone(), End::After)
                }
                false => self.is_misprinted_line(line.clone(), true),
            };
            self.mark_outside(line.clone(), is_gap);
            (start, lines, is_due) = (line.end, lines + usize::from(!is_beside), false);
        }
    }

    /// Whether a name comes before the first word of prose. One just before that is its subject or its
    /// count, as in `18 moves`.
    fn opens_with_name(&self, line: Range<usize>) -> bool {
        let is_prose = |at: usize| {
            line.contains(&at)
                && self.tokens[at].kind == Kind::Word
                && self.word(at).len() > 2
                && !self.is_punctuation(at)
        };
        let mut opening = line.clone().take_while(|&at| !is_prose(at));
        opening.any(|at| self.is_name(at) && !is_prose(at + 1))
    }

    /// Whether `line` has the lead of a move and then words of its own, where the game lacks no move.
    fn is_log_entry(&self, line: Range<usize>, end: End) -> bool {
        let (frame, text) = (self.frame(), self.text_of(line.clone()));
        frame.after_lead(text).is_some_and(|rest| {
            rest.starts_with(char::is_alphabetic)
                && self.hypothesis.is_whole_at(end)
                && !frame.has_counter(text, end)
                && !self.is_lost_move(line.clone())
                && !self.is_damaged_move(line, false)
                && !self.is_like_a_move(self.tokens_of(rest))
        })
    }

    /// Whether `line` begins as a move does, and then says that the rest is lost.
    fn is_lost_move(&self, line: Range<usize>) -> bool {
        line.clone().any(|at| LOSSES.has(self.word(at)))
            && (self.frame().after_lead(self.text_of(line.clone())).is_some()
                || self.content(line).next().is_some_and(|first| self.is_name(first)))
    }

    /// Whether the game may lack a move at that `end`, and `line` is what little could be left of one:
    /// a hole and a word, its last signs, or a dash or a note in its place.
    fn is_stump(&self, line: Range<usize>, end: End) -> bool {
        /// The fewest tokens in a time. A shorter lead may be a count, or any line's sign.
        const LOG_LEAD: usize = 3;
        let text = self.text_of(line.clone());
        let after_lead = self.frame().after_lead(text);
        let own = after_lead.map_or(line.clone(), |rest| self.tokens_of(rest));
        let mut content = self.content(own.clone());
        // One number before a word may be a count, as in `18 moves`.
        let is_hole_and_word = content.next().is_some_and(|first| self.is_name(first))
            && [0, 2].contains(&self.numbers(own.clone()).count())
            && content.filter(|&at| self.tokens[at].kind == Kind::Word).count() == 1
            && statements::of_holes(self.text, &self.tokens[line.clone()], self.hypothesis)
                .all(|stated| stated.is_none());
        let is_tail = line.len() > 1
            && self.common(line.clone().rev(), self.moves[0].clone().rev()) == line.len();
        let is_link = !text.contains(char::is_alphanumeric)
            && self.content(line.clone()).next().is_some()
            && self.text_of(self.moves[0].clone()).contains(text);
        let is_dash = matches!(text, "-" | "–" | "—");
        let is_note = after_lead
            .is_some_and(|rest| rest.starts_with(['(', '[']) && rest.ends_with([')', ']']));
        // Dots, a remark or a line of the log may close any excerpt.
        let is_last_move = end == End::After
            && (is_ellipsis(text) || text.starts_with('(') || own.start >= line.start + LOG_LEAD)
            && self.hypothesis.stops_just_short();
        (is_hole_and_word || is_tail || is_link || is_dash || is_note || is_last_move)
            && !self.hypothesis.is_whole_at(end)
    }

    fn mark_outside(&mut self, line: Range<usize>, is_gap: bool) {
        let text = self.text_of(line.clone());
        // A forum's mark, the dashes above a signature or a prompt may be a slip or two from a move.
        let is_markup = is_forum_markup(text) && text.find(']') == Some(text.len() - 1)
            || matches!(text, "--" | "$");
        if is_gap && !is_markup {
            self.mark(line, Role::Gap);
        } else if self.content(line.clone()).next().is_some() {
            self.roles[line].fill(Role::Aside);
        }
    }

    /// For a line outside the run. One that is `beside` a move may go on in prose, as may any line of
    /// running text, so there the nearest words count by themselves too.
    fn is_damaged_move(&self, line: Range<usize>, is_beside: bool) -> bool {
        if is_beside && self.has_lines && is_margin_note(self.text, self.span(line.clone())) {
            return self.is_like_a_move(line);
        }
        let own = line.start + self.common(line.clone(), self.closing_and_opening().1)..line.end;
        let spaced = |range: Range<usize>| range.filter(|&at| self.tokens[at].space != Space::None);
        let blanks = spaced(self.moves[0].start + 1..self.moves[0].end).count();
        let inner = line.start + 1..line.end;
        let first_words = line.start..spaced(inner.clone()).nth(blanks).unwrap_or(line.end);
        let last_words = spaced(inner).nth_back(blanks).unwrap_or(line.start)..line.end;
        let nearest = if line.start < self.moves[0].start { last_words } else { first_words };
        self.is_like_a_move(own.clone())
            || self.is_fragment(own)
            || self.is_misprinted_line(line.clone(), false)
            || self.frame().has_words_of(self.text_of(line))
            || (is_beside || !self.has_lines)
                && self.word(nearest.end - 1) != ":"
                && (self.is_misprinted_move(nearest.clone()) || self.is_fragment(nearest))
    }

    fn is_sign_of_moves(&self, at: usize) -> bool {
        let within = &self.tokens[self.moves[0].clone()];
        within.iter().any(|token| !token.is_atom() && token.id == self.tokens[at].id)
    }

    /// Whether a token is an atom that moves could have, and no mere part of a word.
    fn is_name(&self, at: usize) -> bool {
        let is_known = match self.tokens[at].kind {
            Kind::Name(value) => self.hypothesis.naming.knows(value),
            kind => matches!(kind, Kind::Direction(_)),
        };
        let is_letter = |at: usize| {
            self.word(at).chars().all(char::is_alphabetic) && !self.is_sign_of_moves(at)
        };
        let touches =
            |at: usize| self.tokens.get(at).is_some_and(|token| token.space == Space::None);
        is_known && !(touches(at) && is_letter(at - 1) || touches(at + 1) && is_letter(at + 1))
    }

    /// Whether some tokens say that a move is lost, hold a jump, are mostly what moves are made of, or
    /// are a slip or two from a move.
    fn is_like_a_move(&self, range: Range<usize>) -> bool {
        let length = |at: usize| self.word(at).chars().count();
        let is_part =
            |&at: &usize| self.is_name(at) || self.is_sign_of_moves(at) || self.word(at) == "?";
        let parts: usize = range.clone().filter(is_part).map(length).sum();
        let has_name = range.clone().any(|at| self.is_name(at) || self.word(at) == "?");
        let mut content = self.content(range.clone());
        content.next().is_some_and(|first| LOSSES.has(self.word(first)))
            || has_name && 2 * parts > range.clone().map(length).sum()
            || holds_jump(self.hypothesis, range.clone().filter(|&at| self.is_name(at)))
            || self.is_misprinted_move(range)
    }

    /// The text of some tokens, less the punctuation round them.
    fn core(&self, range: Range<usize>) -> Option<&'a str> {
        let mut content = self.content(range).map(|at| self.tokens[at].span);
        let first = content.next()?;
        Some(first.to(content.next_back().unwrap_or(first)).text(self.text))
    }

    fn like_moves(&self) -> &Likeness<'a> {
        let moves = self.moves.iter().filter_map(|tokens| self.core(tokens.clone()));
        self.like_moves.get_or_init(|| Likeness::to(self.hypothesis, moves))
    }

    fn is_misprinted_move(&self, range: Range<usize>) -> bool {
        self.core(range).is_some_and(|text| self.like_moves().is_misprint(text))
    }

    fn is_fragment(&self, range: Range<usize>) -> bool {
        self.core(range).is_some_and(|text| self.like_moves().is_fragment(text))
    }

    fn like_lines(&self) -> &Likeness<'a> {
        let whole = |tokens: &Range<usize>| {
            let start = (0..=tokens.start).rfind(|&at| self.starts_line(at))?;
            self.core(start..(tokens.end..).find(|&at| self.starts_line(at))?)
        };
        let lines = self.moves.iter().filter_map(whole);
        self.like_lines.get_or_init(|| Likeness::to(self.hypothesis, lines))
    }

    /// Whether it is a slip or two from the whole line of a move. If other lines part it from the
    /// moves, it `is_far`. There, or in running text, a short one may be so by chance.
    fn is_misprinted_line(&self, line: Range<usize>, is_far: bool) -> bool {
        let is_whole = self.has_lines || self.starts_line(line.start);
        let Some(text) = self.core(line).filter(|_| is_whole) else { return false };
        let lines = self.like_lines();
        (self.has_lines && !is_far || lines.is_telling()) && lines.is_misprint(text)
    }
}

pub(super) fn is_ellipsis(text: &str) -> bool {
    matches!(text, "..." | "…")
}
