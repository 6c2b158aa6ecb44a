//! A text as a row of atoms, with what stands between each and the next.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::naming::Script;
use super::token::{Kind, Token, Value};

pub(super) struct Stream<'a> {
    pub(super) text: &'a str,
    pub(super) script: Script,
    pub(super) tokens: Vec<Token>,
    /// For each atom: which token it is, its value, and what stands before it.
    pub(super) places: Vec<usize>,
    pub(super) values: Vec<Value>,
    pub(super) joints: Vec<Joint>,
}

/// What stands between two atoms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Joint {
    /// The same for like tokens, however they are spaced or wrapped.
    pub(super) key: u64,
    /// Where its blanks are.
    pub(super) spacing: u64,
    pub(super) breaks_line: bool,
    /// Whether it has nothing but signs.
    pub(super) is_wordless: bool,
}

impl<'a> Stream<'a> {
    pub(super) fn new(text: &'a str, script: Script, tokens: Vec<Token>) -> Self {
        let (mut places, mut values, mut joints) = (Vec::new(), Vec::new(), Vec::new());
        let mut start = 0;
        for (at, token) in tokens.iter().enumerate() {
            let Kind::Atom(value) = token.kind else { continue };
            let between = &tokens[start..at];
            let mut key = FxHasher::with_seed(usize::from(between.is_empty() && token.touches));
            between.iter().for_each(|it| key.write_u64(it.id));
            joints.push(Joint {
                key: key.finish(),
                spacing: tokens[start..=at]
                    .iter()
                    .fold(0, |bits, it| bits << 1 | u64::from(it.touches)),
                breaks_line: start == 0 || tokens[start - 1].line != token.line,
                is_wordless: between.iter().all(|it| it.kind == Kind::Sign),
            });
            places.push(at);
            values.push(value);
            start = at + 1;
        }
        Self { text, script, tokens, places, values, joints }
    }

    pub(super) const fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn atom(&self, index: usize) -> &Token {
        &self.tokens[self.places[index]]
    }

    /// The tokens after one atom and before another.
    pub(super) fn between(&self, earlier: usize, later: usize) -> &[Token] {
        &self.tokens[self.places[earlier] + 1..self.places[later]]
    }

    /// One key for all that stands among `length` atoms from `start`.
    pub(super) fn inner_key(&self, start: usize, length: usize) -> u64 {
        let joints = self.joints[start + 1..start + length].iter();
        joints.fold(0, |key, joint| key.rotate_left(7) ^ joint.key)
    }
}
