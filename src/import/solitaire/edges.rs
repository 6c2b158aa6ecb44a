//! Cuts off what has the shape of a jump, but belongs to a heading or a closing line.

use super::layout::TextLayout;
use super::naming::Script;
use super::partial_board::Fit;
use super::regularity::Join;
use super::search::Item;
use super::token::{Kind, Value};
use crate::rules::Outcome;

const MOST_CUTS: usize = 4;

/// What is cut off is then judged as any other remark is. `outcome` says how some items end.
pub(super) fn trimmed<'i>(
    layout: &TextLayout<'_>,
    mut items: &'i [Item],
    outcome: &dyn Fn(&[Item]) -> Option<Outcome>,
) -> &'i [Item] {
    for _ in 0..MOST_CUTS {
        let Some(fewer) = Edges { layout, items, outcome }.cut() else { break };
        items = fewer;
    }
    items
}

struct Edges<'a, 'i> {
    layout: &'a TextLayout<'a>,
    items: &'i [Item],
    outcome: &'a dyn Fn(&[Item]) -> Option<Outcome>,
}

impl<'i> Edges<'_, 'i> {
    fn cut(&self) -> Option<&'i [Item]> {
        let (items, (last, but_last)) = (self.items, self.items.split_last()?);
        // A whole line goes, since a word may give several items.
        let line = |item: &Item| self.layout.stream.atom(item.at).line;
        let beside = |end: &Item| items.iter().filter(|it| line(it) == line(end)).count();
        let (head, rest) = items.split_at(beside(&items[0]));
        let (most, tail) = items.split_at(items.len() - beside(last));
        if self.is_apart(head, rest) && rest[0].join != Join::Chain {
            Some(rest)
        } else if self.is_apart(tail, most) {
            Some(most)
        } else {
            (self.opens_closing_line(last) || self.is_only_odd_one(last, but_last))
                .then_some(but_last)
        }
    }

    /// Whether `part` is on a line of prose, and the game does better without it.
    fn is_apart(&self, part: &[Item], others: &[Item]) -> bool {
        let (layout, stream) = (self.layout, self.layout.stream);
        let Some(other) = others.first() else { return false };
        let line = layout.line(stream.places[part[0].at]);
        let is_in_prose = !line.contains(&stream.places[other.at])
            && stream.tokens[line].iter().any(|it| layout.is_prose(it));
        is_in_prose
            && !self.is_spoilt_by_keeping(others)
            && (part.iter().all(is_doubtful) && layout.pattern.is_steady
                || self.is_solved(others) && part.iter().all(|it| it.fit < Fit::Legal || it.is_odd))
    }

    /// The 16 of `16 pegs remain` is no landing, though it may stand where one could.
    fn opens_closing_line(&self, last: &Item) -> bool {
        let (layout, stream) = (self.layout, self.layout.stream);
        let end = stream.places[last.at + layout.pattern.form.length() - 1];
        let jumps = self.items.len() as i32 - 1;
        let counts = [jumps, 32 - jumps, 36 - jumps].map(|it| Kind::Atom(Value::Number(it)));
        last.join == Join::Chain
            && layout.line(end).start == end
            && (counts.contains(&stream.tokens[end].kind) || is_doubtful(last))
            && stream.tokens.get(end + 1).is_some_and(|next| layout.is_prose(next))
    }

    /// Whether the last item alone has other words within it.
    fn is_only_odd_one(&self, last: &Item, others: &[Item]) -> bool {
        let stream = self.layout.stream;
        let joints = &stream.joints[last.at + 1..last.at + self.layout.pattern.form.length()];
        last.is_odd
            && stream.script != Script::Squares
            && !others.is_empty()
            && others.iter().all(|it| !it.is_odd)
            && joints.iter().any(|it| !it.is_wordless)
            && !self.is_spoilt_by_keeping(others)
    }

    /// Whether the game is solved, and would not be with only `kept`.
    fn is_spoilt_by_keeping(&self, kept: &[Item]) -> bool {
        self.is_solved(self.items) && !self.is_solved(kept)
    }

    fn is_solved(&self, items: &[Item]) -> bool {
        (self.outcome)(items) == Some(Outcome::Solved)
    }
}

fn is_doubtful(item: &Item) -> bool {
    item.is_odd || item.fit == Fit::NoJump
}
