//! How like the others one jump is written, whatever its holes are.

use super::form::Target;
use super::pattern::Pattern;
use super::stream::{Joint, Stream};
use super::token::Token;

/// How a jump follows the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Join {
    First,
    Chain,
    Regular,
    Irregular,
}

/// What each thing adds to the score of a reading.
mod worth {
    pub(super) const USUAL_JOIN: i32 = 3;
    pub(super) const IRREGULAR_JOIN: i32 = -3;
    /// Nothing in the text sets it apart from a new move.
    pub(super) const UNMARKED_CHAIN: i32 = -2;
    pub(super) const ODD_WORDS: i32 = -7;
    pub(super) const FREE_WORDS: i32 = -1;
    pub(super) const BROKEN_LINE: i32 = -3;
}

pub(super) struct Regularity<'a> {
    stream: &'a Stream<'a>,
    pattern: &'a Pattern<'a>,
    join: Join,
    /// The jump's first atom.
    at: usize,
    /// Whether it is only a further direction of a chain.
    pub(super) turns: bool,
    /// Whether its words, and its line ends, are not those of the pattern's sample.
    differs: bool,
    breaks: bool,
}

impl<'a> Regularity<'a> {
    pub(super) fn new(
        stream: &'a Stream<'a>,
        pattern: &'a Pattern<'a>,
        join: Join,
        at: usize,
    ) -> Self {
        let turns = join == Join::Chain && matches!(pattern.form.target, Target::Heading { .. });
        let regularity = Self { stream, pattern, join, at, turns, differs: false, breaks: false };
        Self {
            differs: regularity.any(|it, usual| it.key != usual.key && !(turns && it.is_wordless)),
            breaks: pattern.by_lines
                && regularity.any(|it, usual| it.breaks_line != usual.breaks_line),
            ..regularity
        }
    }

    pub(super) const fn is_odd(&self) -> bool {
        self.differs && self.pattern.is_steady
    }

    /// What has not the shape of a jump is a misprint only if all else about it is as usual.
    pub(super) fn may_be_misprint(&self) -> bool {
        self.pattern.is_steady
            && !self.differs
            && !self.breaks
            && (self.turns || !self.is_spaced_oddly())
    }

    /// Whether it is rather the end of one move and the start of the next.
    pub(super) fn spans_two_moves(&self) -> bool {
        let is_filler = |it: &Joint| !it.is_wordless && self.is_filler(it.key);
        self.pattern.is_steady
            && (self.differs && self.breaks
                || self.any(|it, usual| it.key != usual.key && is_filler(it))
                || self.differs && self.has_lost_its_end()
                || self.join == Join::Chain && (self.opens_line() || self.has_lost_its_start()))
    }

    pub(super) fn worth(&self) -> i32 {
        let by_words = match (self.pattern.is_steady, self.differs) {
            (true, true) => worth::ODD_WORDS,
            (true, false) => 0,
            (false, _) => worth::FREE_WORDS,
        };
        by_words + if self.breaks { worth::BROKEN_LINE } else { 0 } + self.worth_of_join()
    }

    fn worth_of_join(&self) -> i32 {
        let Self { stream, pattern, at, .. } = *self;
        let is_usual = |slot: usize, at: usize| {
            let joint = stream.joints[at];
            pattern.filler[slot].is_none_or(|it| {
                it.key == joint.key && (!pattern.by_lines || it.breaks_line == joint.breaks_line)
            })
        };
        let labels = pattern.period - pattern.form.length();
        let link = at + pattern.form.naming.width();
        match self.join {
            Join::Irregular => worth::IRREGULAR_JOIN,
            Join::Regular if (0..=labels).all(|slot| is_usual(slot, at - labels + slot)) => {
                worth::USUAL_JOIN
            }
            Join::First | Join::Regular => 0,
            Join::Chain if self.is_odd() => 0,
            Join::Chain if !self.turns && (self.differs || is_usual(0, link)) => {
                worth::UNMARKED_CHAIN
            }
            Join::Chain => worth::USUAL_JOIN,
        }
    }

    /// Whether something holds of one of its joints and the same joint of the pattern's sample.
    fn any(&self, holds: impl Fn(&Joint, &Joint) -> bool) -> bool {
        let length = self.pattern.form.length();
        let first = if self.turns { length - 1 } else { 1 };
        let joints = &self.stream.joints;
        (first..length).any(|it| holds(&joints[self.at + it], &joints[self.pattern.sample + it]))
    }

    fn is_spaced_oddly(&self) -> bool {
        self.any(|it, usual| it.spacing != usual.spacing && !it.breaks_line && it.is_wordless)
    }

    fn is_filler(&self, key: u64) -> bool {
        self.pattern.filler.iter().flatten().any(|it| it.key == key)
    }

    /// In a chain, the last atom that it shares with the jump before.
    fn last_shared(&self) -> usize {
        let form = &self.pattern.form;
        self.at + if self.turns { form.length() - 2 } else { form.naming.width() - 1 }
    }

    fn opens_line(&self) -> bool {
        let end = self.stream.places[self.last_shared()];
        self.breaks && self.stream.tokens[end + 1].line != self.stream.tokens[end].line
    }

    /// In `1-, 3-11` a link is followed by all that parts two moves.
    fn has_lost_its_end(&self) -> bool {
        let Self { stream, pattern, at, .. } = *self;
        let bare = |tokens: &'a [Token]| {
            tokens.iter().filter(|it| !it.is_bracket(stream.text)).map(|it| it.id)
        };
        let filler = bare(pattern.usual(stream));
        filler.clone().next().is_some()
            && (1..pattern.form.length()).any(|joint| {
                let [written, link] =
                    [at, pattern.sample].map(|at| bare(stream.between(at + joint - 1, at + joint)));
                written.eq(link.chain(filler.clone()))
            })
    }

    /// A jump that has lost its start must not pass for the rest of a chain.
    fn has_lost_its_start(&self) -> bool {
        let Self { stream, pattern, .. } = *self;
        let (last, usual) = (self.last_shared(), pattern.usual(stream));
        if !self.turns && !self.differs {
            return usual.is_empty() && self.is_spaced_oddly();
        }
        let (joint, key) = (stream.between(last, last + 1), stream.joints[last + 1].key);
        let opens_like_a_move = !usual.is_empty()
            && joint.len() >= usual.len()
            && joint.iter().zip(usual).all(|(a, b)| a.id == b.id);
        let is_habit = !self.turns && pattern.chain_links.contains(&key) && !self.is_filler(key);
        opens_like_a_move && !is_habit
    }
}
