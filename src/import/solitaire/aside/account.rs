//! Goes through the gaps between the moves, and gathers what they hold.

use std::ops::Range;

use super::dangling::{Direction, dangling};
use super::fragment::Fragment;
use super::gap::Gap;
use super::stray::{Ruling, Stray};
use crate::import::solitaire::layout::{TextLayout, Written};
use crate::import::solitaire::playthrough::Playthrough;
use crate::import::solitaire::token::{Kind, Token, lines, span_of};
use crate::import::solitaire::transcript::{Chain, Mention};
use crate::notation::Span;

#[derive(Default)]
pub(in super::super) struct Account {
    /// With those that are damaged.
    pub(in super::super) moves: Vec<Chain>,
    pub(in super::super) comments: Vec<(usize, Span)>,
    pub(in super::super) damaged: usize,
    /// The first thing that is neither a jump nor harmless.
    pub(in super::super) unexplained: Option<Span>,
}

/// What a move lacks that has a link before its first hole.
enum OpenStart {
    Lost(Span),
    /// The hole that ties it to the move before.
    InChain,
}

pub(in super::super) fn account(
    layout: &TextLayout<'_>,
    written: &[Written],
    playthrough: &Playthrough,
) -> Account {
    let mut account = Account::default();
    for moment in 0..=written.len() {
        let open_start = account.settle(&Gap::new(layout, written, playthrough, moment));
        if let Some(next) = written.get(moment) {
            account.add_move(next, open_start, layout);
        }
    }
    account
}

impl Account {
    fn add_move(&mut self, next: &Written, open_start: Option<OpenStart>, layout: &TextLayout<'_>) {
        let mentions = &next.made.mentions[..];
        match (open_start, self.moves.last_mut()) {
            (Some(OpenStart::InChain), Some(last)) => last.mentions.extend(mentions),
            (Some(OpenStart::Lost(span)), _) => {
                self.moves
                    .push(Chain { mentions: [&[Mention::new(None, span)], mentions].concat() });
            }
            _ => self.moves.push(next.made.clone()),
        }
        let places = &layout.stream.places;
        let within = &layout.stream.tokens[places[next.atoms.start]..=places[next.atoms.end - 1]];
        if within.iter().any(|token| layout.is_prose(token)) {
            self.comment(within);
        }
    }

    /// Takes in all that `gap` holds, but for what belongs to the next move.
    fn settle(&mut self, gap: &Gap<'_>) -> Option<OpenStart> {
        let span = |range: &Range<usize>| span_of(&gap.all()[range.clone()]);
        let [open_end, open_start] =
            [Direction::Onward, Direction::Back].map(|it| dangling(gap, it));
        let mut residue = gap.residue.clone();
        if let (Some(range), Some(last)) = (&open_end, self.moves.last_mut()) {
            last.mentions.push(Mention::new(None, span(range)));
            residue.start = residue.start.max(range.end);
        }
        residue.end = open_start.as_ref().map_or(residue.end, |range| residue.end.min(range.start));
        let is_open = open_end.is_some() || open_start.is_some();
        self.damaged += usize::from(is_open);

        let known = self.damaged;
        gap.lines().for_each(|line| self.settle_line(gap, line, &residue));
        if self.damaged == known {
            let lone_count = gap.lone_count(&residue).map(Chain::illegible);
            let lost = lone_count.or_else(|| if is_open { None } else { gap.lookalike() });
            lost.into_iter().for_each(|made| self.add_damaged(made));
        }
        open_start.map(|start| match open_end {
            Some(end) if end.end > start.start => OpenStart::InChain,
            _ => OpenStart::Lost(span(&start)),
        })
    }

    fn settle_line(&mut self, gap: &Gap<'_>, line: Range<usize>, residue: &Range<usize>) {
        let (layout, all) = (gap.layout, gap.all());
        let part = line.start.max(residue.start)..line.end.min(residue.end);
        let is_worded = all[line.clone()].iter().any(|token| layout.is_prose(token));
        let is_among_moves = gap.has_move_on(&line);
        let (mut is_kept, mut start) = (is_worded, part.start);
        for run in all.get(part).unwrap_or_default().split(|token| layout.is_prose(token)) {
            let is_where_due = gap.is_move_due && start == residue.start;
            let fragment = Fragment { gap, tokens: start..start + run.len() };
            start += run.len() + 1;
            is_kept |= run.iter().any(|token| token.kind != Kind::Sign);
            match (Stray { fragment, is_worded, is_among_moves, is_where_due }).ruling() {
                Ruling::Harmless => {}
                Ruling::Unexplained(span) => self.unexplained = self.unexplained.or(Some(span)),
                Ruling::Damaged(made) => self.add_damaged(made),
            }
        }
        if is_kept {
            self.comment(gap.without_filler(line, residue));
        }
    }

    fn add_damaged(&mut self, made: Chain) {
        self.moves.push(made);
        self.damaged += 1;
    }

    /// Keeps each line of `tokens` as a comment.
    fn comment(&mut self, tokens: &[Token]) {
        self.comments.extend(lines(tokens).map(|line| (self.moves.len(), span_of(line))));
    }
}
