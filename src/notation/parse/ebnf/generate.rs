//! Makes text from the grammar. It heeds few conditions, so some of that is only nearly right.

use super::rules::{Grammar, Term, class};
use crate::rules::Game;

/// The text of `rule` that a list of `choices` leads to. Fewer and smaller ones give a plainer text.
pub(super) fn generate(
    grammar: &Grammar,
    rule: &'static str,
    game: Game,
    choices: &[u8],
) -> String {
    let mut generator = Generator { grammar, game, choices, text: String::new() };
    generator.add(&Term::Rule(rule));
    generator.text
}

struct Generator<'a> {
    grammar: &'a Grammar,
    game: Game,
    choices: &'a [u8],
    text: String,
}

impl Generator<'_> {
    /// A number below `count`.
    fn choose(&mut self, count: usize) -> usize {
        self.choices.split_off_first().map_or(0, |&choice| usize::from(choice) % count)
    }

    /// Adds to the text. Returns false if the term is not for this game, or is to be left out.
    fn add(&mut self, term: &Term) -> bool {
        match term {
            Term::Text(text) => self.text += text,
            Term::Special(words) => return self.add_special(words),
            Term::Rule(name) => {
                // Most text that people write has a blank between its parts, and no group.
                match *name {
                    "pause" | "gap" | "peg" | "pile" if self.choose(8) < 7 => self.text.push(' '),
                    "OPEN" | "CLOSE" | "TAG LINE" if self.choose(3) < 2 => return false,
                    _ => {}
                }
                return self.add(&self.grammar[name]);
            }
            Term::Sequence(terms) => return terms.iter().all(|term| self.add(term)),
            Term::Choice(terms) => {
                let is_plain = terms.len() == 1 || self.choose(2) == 0;
                let first = if is_plain { 0 } else { self.choose(terms.len()) };
                let mut terms = terms.iter().cycle().skip(first).take(terms.len());
                return terms.any(|term| self.try_add(term));
            }
            Term::Optional(term) if self.text.is_empty() || self.choose(2) == 1 => {
                self.try_add(term);
            }
            Term::Repeated(term) => {
                while self.text.len() < 120 && self.choose(5) > 2 && self.try_add(term) {}
            }
            Term::Except(term, _) => return self.add(term),
            Term::Optional(_) | Term::Lookahead(..) => {}
        }
        true
    }

    fn try_add(&mut self, term: &Term) -> bool {
        let length = self.text.len();
        let is_added = self.add(term);
        if !is_added {
            self.text.truncate(length);
        }
        is_added
    }

    fn add_special(&mut self, words: &str) -> bool {
        match words {
            "in Ludus Anglicorum" => return self.game == Game::Anglicorum,
            "in solitaire" => return self.game == Game::Solitaire,
            "the last turn's number follows" => return false,
            "first on its line, or first of the turns" => self.text += "\n",
            "after a blank" => self.text += " ",
            "a title" => self.text += "A title\n",
            "a known name" => self.text += "Title",
            "a semicolon and a remark" => self.text += "; a remark\n",
            "a count" => self.text += "12",
            _ => {
                let some: Vec<_> = class(words).map_or("", |(some, _)| some).chars().collect();
                let chosen = self.choose(some.len().max(1));
                self.text.extend(some.get(chosen));
            }
        }
        true
    }
}
