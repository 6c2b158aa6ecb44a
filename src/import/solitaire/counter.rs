//! Knows the counter that opens the moves of a run, in figures, Roman numerals, letters or words.

use std::ops::Range;

use super::lexer::{Kind, Space, Token};
use super::template::commonest;
use crate::import::numerals;

/// What a counter is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numerals {
    /// They go up by this much, or down.
    Figures(i64),
    Roman,
    Letters,
    Words,
    /// Words that change from move to move, in a language that is not known.
    Foreign,
}

impl Numerals {
    /// Whether `word` is one of them, or the beginning of one.
    fn has(self, word: &str) -> bool {
        match self {
            Self::Figures(_) => false,
            Self::Roman => numerals::roman(word).is_some(),
            Self::Letters => word.len() <= 2 && word.bytes().all(|sign| sign.is_ascii_alphabetic()),
            Self::Words => numerals::begins_spelt(word),
            Self::Foreign => word.chars().all(char::is_alphabetic),
        }
    }
}

pub(super) struct Counter<'a> {
    text: &'a str,
    tokens: &'a [Token],
    /// The ids of the tokens before it, as in `Move 7`.
    label: Vec<u32>,
    numerals: Numerals,
    /// The id of the token after it, and whether that touches it.
    sequel: Option<(u32, bool)>,
    /// The figures of the first move and the last.
    ends: [Option<i32>; 2],
}

impl<'a> Counter<'a> {
    /// The first thing in `leads` that changes as a counter does. Each lead is what opens one move.
    pub(super) fn of(text: &'a str, tokens: &'a [Token], leads: &[Range<usize>]) -> Option<Self> {
        let is_most = |count: usize| count > 1 && 2 * count > leads.len();
        let mut label = Vec::new();
        loop {
            let column = leads.iter().filter_map(|lead| lead.clone().nth(label.len()));
            let column: Vec<_> = column.map(|at| tokens[at]).collect();
            // Where letters name the holes they share one id, yet they may count as well.
            let key = |token: &Token| token.number().is_none().then(|| token.span.text(text));
            let usual = commonest(column.iter().map(key)).filter(|_| is_most(column.len()))?;
            let alike = column.iter().filter(|token| key(token) == usual);
            let usual = alike.clone().next()?.id;
            let numerals = if is_most(alike.count()) {
                let is_time = label.ends_with(&[usual, ':'.into()]);
                step(&column).filter(|_| !is_time).map(Numerals::Figures)
            } else {
                let fits = |numerals: &Numerals| {
                    let own = column.iter().filter(|token| numerals.has(token.span.text(text)));
                    4 * own.count() > 3 * column.len()
                };
                let worded =
                    [Numerals::Roman, Numerals::Letters, Numerals::Words, Numerals::Foreign];
                Some(worded.into_iter().find(fits)?)
            };
            let Some(numerals) = numerals else {
                label.push(usual);
                continue;
            };
            let ends = [column[0], column[column.len() - 1]].map(Token::number);
            let mut counter = Self { text, tokens, label, numerals, sequel: None, ends };
            let sequel = |lead: &Range<usize>| {
                let next = counter.after_count(lead.clone()).next()?;
                Some((tokens[next].id, tokens[next].space == Space::None))
            };
            counter.sequel = commonest(leads.iter().map(sequel)).flatten();
            return Some(counter);
        }
    }

    /// What `line` has after its label and its count, which may be `22nd` or `vingt et un`.
    fn after_count(&self, line: Range<usize>) -> Range<usize> {
        let goes_on = |&at: &usize| {
            let (token, word) = (self.tokens[at], self.tokens[at].span.text(self.text));
            let is_worded = matches!(self.numerals, Numerals::Words | Numerals::Foreign);
            match (token.kind, token.space) {
                (Kind::Word, Space::None) => true,
                (Kind::Sign('-'), Space::None) => is_worded,
                _ => is_worded && (word == "et" || numerals::spelt(word).is_some()),
            }
        };
        let next = line.start + self.label.len() + 1;
        (next..line.end).find(|at| !goes_on(at)).unwrap_or(line.end)..line.end
    }

    /// Whether `line` opens with the count of a move before the first, or else after the last.
    pub(super) fn opens(&self, line: Range<usize>, is_before: bool) -> bool {
        let mut own = self.tokens[line.clone()].iter();
        let has_label = self.label.iter().all(|&id| own.next().is_some_and(|own| own.id == id));
        let Some(count) = own.next().filter(|_| has_label) else { return false };
        let is_due = match self.numerals {
            Numerals::Figures(step) => {
                let (end, step) =
                    if is_before { (self.ends[0], -step) } else { (self.ends[1], step) };
                let rise =
                    count.number().zip(end).map(|(own, end)| i64::from(own) - i64::from(end));
                rise.is_some_and(|rise| rise == step || rise == 2 * step)
            }
            numerals => numerals.has(count.span.text(self.text)),
        };
        // `1 peg left` may follow a countdown, and any word may pass for a foreign number.
        let needs_sequel = matches!(self.numerals, Numerals::Figures(..0) | Numerals::Foreign);
        let has_sequel = |next: usize| match self.sequel {
            Some((id, touches)) => self.tokens[next].id == id || !touches && !needs_sequel,
            None => !needs_sequel,
        };
        let may_be_heading = is_before && self.numerals == Numerals::Foreign;
        is_due && self.after_count(line).next().map_or(!may_be_heading, has_sequel)
    }
}

/// By how much most of these numbers differ from the one before, if that is as counters go.
fn step(column: &[Token]) -> Option<i64> {
    let rise = |pair: &[Token]| Some(i64::from(pair[1].number()?) - i64::from(pair[0].number()?));
    let step = commonest(column.windows(2).map(rise))??;
    let count = column.windows(2).filter(|pair| rise(pair) == Some(step)).count();
    (matches!(step, -1 | 1 | 5 | 10) && 2 * count >= column.len()).then_some(step)
}
