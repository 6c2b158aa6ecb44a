//! Tells whether the grammar has a text, by following every way through it at once.

use std::collections::BTreeSet;

use super::rules::{Grammar, Term, class};
use crate::notation::characters::{is_blank, is_invisible_mark, is_space};
use crate::notation::parse::prose::{is_title, places_named, starts_with_turn};
use crate::notation::parse::tags::tag_name;
use crate::notation::parse::{
    is_bracketed_remark, is_known_tag_name, is_tag_line, opens_line_comment,
};
use crate::rules::Game;

/// A place in the text, and what the grammar's conditions need to know of the way there.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    at: usize,
    turns_start: Option<usize>,
    /// A `(` for each open group, and a `|` for each open variation.
    open: String,
    has_bare_roll: bool,
    has_hash_number: bool,
    places_in_titles: usize,
    /// The spellings of the links, or of the signs between dice, since `one spelling` was last asked.
    spellings: BTreeSet<(String, bool)>,
    sides: Vec<bool>,
}

type Ways = BTreeSet<Way>;

pub(super) struct Recognizer<'a> {
    pub(super) grammar: &'a Grammar,
    pub(super) game: Game,
    pub(super) text: &'a str,
}

impl Recognizer<'_> {
    pub(super) fn has(&self, rule: &'static str) -> bool {
        !self.after(&Term::Rule(rule), &Way::default()).is_empty()
    }

    fn after(&self, term: &Term, way: &Way) -> Ways {
        let on = |ways: Ways, term| ways.iter().flat_map(|way| self.after(term, way)).collect();
        match term {
            Term::Text(wanted) => {
                let found = self.text[way.at..].get(..wanted.len());
                let found = found.filter(|found| found.to_lowercase() == wanted.to_lowercase());
                found
                    .map(|found| Way { at: way.at + found.len(), ..way.clone() })
                    .into_iter()
                    .collect()
            }
            Term::Special(words) => self.after_special(words, way.clone()).into_iter().collect(),
            Term::Rule(name) => self.after_rule(name, way),
            Term::Sequence(terms) => terms.iter().fold(Ways::from([way.clone()]), on),
            Term::Choice(terms) => terms.iter().flat_map(|term| self.after(term, way)).collect(),
            Term::Optional(term) => {
                self.after(term, way).into_iter().chain([way.clone()]).collect()
            }
            Term::Repeated(term) => {
                let (mut all, mut new) = (Ways::new(), Ways::from([way.clone()]));
                while !new.is_empty() {
                    all.extend(new.iter().cloned());
                    new = on(new, term);
                    new.retain(|way| !all.contains(way));
                }
                all
            }
            Term::Except(term, but) => {
                let mut ways = self.after(term, way);
                let excepted = if ways.is_empty() { Ways::new() } else { self.after(but, way) };
                ways.retain(|way| excepted.iter().all(|other| other.at != way.at));
                ways
            }
            Term::Lookahead(is_wanted, term) => {
                let holds = self.after(term, way).is_empty() != *is_wanted;
                holds.then(|| way.clone()).into_iter().collect()
            }
        }
    }

    fn after_rule(&self, name: &str, way: &Way) -> Ways {
        let turns_start = way.turns_start.or((name == "body").then_some(way.at));
        let ways = self.after(&self.grammar[name], &Way { turns_start, ..way.clone() });
        let noted = ways.into_iter().map(|mut after| {
            let taken = &self.text[way.at..after.at];
            let sign = || taken.trim_matches(is_blank).to_lowercase();
            let is_spaced = || taken.contains(|next| is_blank(next) && !is_invisible_mark(next));
            match name {
                "LINK" => {
                    _ = after
                        .spellings
                        .insert((sign(), is_spaced() || sign().contains(char::is_alphabetic)))
                }
                "BETWEEN DICE" => _ = after.spellings.insert((sign(), false)),
                "men" => after.sides.push(taken.starts_with(['r', 'R'])),
                _ => {}
            }
            after
        });
        noted.collect()
    }

    fn after_special(&self, words: &str, mut way: Way) -> Option<Way> {
        let (before, rest) = self.text.split_at(way.at);
        let line = rest.split('\n').next().unwrap_or_default();
        let mut take = |length: usize, holds: bool| {
            way.at += length;
            holds
        };
        let holds = match words {
            "in Ludus Anglicorum" => self.game == Game::Anglicorum,
            "in solitaire" => self.game == Game::Solitaire,
            "after a blank" => before.chars().next_back().is_none_or(is_space),
            "first on its line, or first of the turns" => {
                let last = before.trim_end_matches(is_blank).chars().next_back();
                last.is_none_or(|last| last == '\n') || way.turns_start == Some(way.at)
            }
            "the first turn starts with 1:" => {
                let turns = self.text[way.turns_start?..].trim_start_matches('0');
                turns.strip_prefix('1')?.trim_start_matches(is_blank).starts_with(':')
            }
            // The page beside the grammar defines these five in words.
            "meant as a tag" => is_tag_line(rest) || is_bracketed_remark(rest),
            "a known name" => {
                let (_, name) = tag_name(rest).ok()?;
                take(name.len(), is_known_tag_name(name))
            }
            "where a turn begins" => !rest.starts_with('[') && starts_with_turn(rest),
            "a semicolon and a remark" => {
                take(line.len(), rest.starts_with(';') && opens_line_comment(rest))
            }
            "a title" => {
                let is_title = take(line.len(), !line.starts_with(is_blank) && is_title(line));
                way.places_in_titles +=
                    if line.starts_with(['%', ';']) { 0 } else { places_named(line) };
                is_title && way.places_in_titles < 2
            }
            "a count" => {
                let digits = &line[..line.find(|next: char| !next.is_ascii_digit())?];
                take(digits.len(), digits.parse::<u8>().is_ok())
            }
            "a group opens" | "a variation opens" => {
                way.open.push(if words.contains("group") { '(' } else { '|' });
                true
            }
            "a group closes" => way.open.pop() == Some('('),
            "the variation closes" => way.open.pop() == Some('|'),
            "no group is open" => !way.open.ends_with('('),
            "a roll has no colon" => {
                way.has_bare_roll = true;
                true
            }
            "a turn is numbered with #" => {
                way.has_hash_number = true;
                true
            }
            "an earlier turn was numbered with #" => way.has_hash_number,
            "an earlier roll had no colon" => way.has_bare_roll,
            "one spelling" => std::mem::take(&mut way.spellings).len() == 1,
            "one for each side" => way.sides[0] != way.sides[1],
            // Such a variation has the text of a group, and `tests/suite/notation/spellings.rs` tells them apart.
            "the last turn's number follows" => false,
            _ => {
                let (_, has) = class(words).unwrap_or_else(|| panic!("`{words}` has no meaning"));
                let next = rest.chars().next()?;
                take(next.len_utf8(), has(next))
            }
        };
        holds.then_some(way)
    }
}
