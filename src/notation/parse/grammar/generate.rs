//! Makes text from the grammar. It heeds few conditions, so some of that is only nearly right.

use fastrand::Rng;

use super::ebnf::{Grammar, Term, class};
use crate::rules::Game;

pub(super) struct Generator<'a> {
    pub(super) grammar: &'a Grammar,
    pub(super) game: Game,
    pub(super) rng: &'a mut Rng,
    pub(super) text: String,
}

impl Generator<'_> {
    /// Adds to the text, unless the term is not for this game.
    pub(super) fn add(&mut self, term: &Term) -> Option<()> {
        let goes_on = |this: &mut Self| this.text.len() < 120 && this.rng.u8(..5) < 2;
        match term {
            Term::Text(text) => self.text += text,
            Term::Special(words) => self.add_special(words)?,
            Term::Rule(name) => {
                // Most text that people write has a blank between its parts, and no group.
                match *name {
                    "pause" | "gap" | "peg" | "pile" if self.rng.u8(..8) > 0 => self.text.push(' '),
                    "OPEN" | "CLOSE" | "TAG LINE" if self.rng.u8(..3) > 0 => return None,
                    _ => {}
                }
                self.add(&self.grammar[name])?;
            }
            Term::Sequence(terms) => terms.iter().try_for_each(|term| self.add(term))?,
            Term::Choice(terms) => {
                let first = if self.rng.bool() { 0 } else { self.rng.usize(..terms.len()) };
                terms
                    .iter()
                    .cycle()
                    .skip(first)
                    .take(terms.len())
                    .find_map(|it| self.try_add(it))?;
            }
            Term::Optional(term) if self.text.is_empty() || self.rng.bool() => {
                _ = self.try_add(term)
            }
            Term::Repeated(term) => while goes_on(self) && self.try_add(term).is_some() {},
            Term::Except(term, _) => self.add(term)?,
            Term::Optional(_) | Term::Lookahead(..) => {}
        }
        Some(())
    }

    fn try_add(&mut self, term: &Term) -> Option<()> {
        let length = self.text.len();
        self.add(term).or_else(|| {
            self.text.truncate(length);
            None
        })
    }

    fn add_special(&mut self, words: &str) -> Option<()> {
        match words {
            "in Ludus Anglicorum" => (self.game == Game::Anglicorum).then_some(())?,
            "in solitaire" => (self.game == Game::Solitaire).then_some(())?,
            "the last turn's number follows" => return None,
            "first on its line, or first of the turns" => self.text += "\n",
            "after a blank" => self.text += " ",
            "a title" => self.text += "A title\n",
            "a semicolon and a remark" => self.text += "; a remark\n",
            "a count" => self.text += "12",
            _ => self.text.extend(
                class(words)
                    .and_then(|(some, _)| self.rng.choice(some.chars().collect::<Vec<_>>())),
            ),
        }
        Some(())
    }
}
