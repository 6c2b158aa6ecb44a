//! Finds the moves of a text under one naming and one form, by the signs that repeat within them.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::lexer::{Kind, Space, Token, WORD_ID};
use super::naming::Naming;
use crate::import::frame::commonest;
use crate::rules::solitaire::Hole;

/// What an author writes of a jump, in his order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Ends,
    /// `x1 x2 y1 y2`.
    InterleavedEnds,
    WithMiddle,
    MiddleFirst,
    Direction,
    DirectionFirst,
    /// A hole, and a direction as a number from 0 to 3 or from 1 to 4.
    Code,
    /// A hole, and a step in rows and columns.
    Vector,
}

impl Form {
    /// Whether it gives a direction. Then any hole has the shape of a jump, and so proves little.
    pub(super) const fn is_directed(self) -> bool {
        matches!(self, Self::Direction | Self::DirectionFirst | Self::Code | Self::Vector)
    }
}

/// One part of a move, and the atoms that give it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mention {
    pub(super) part: Part,
    pub(super) atoms: [usize; 2],
}

/// A hole is `None` if the board has none of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// Where the peg starts or lands.
    Hole(Option<Hole>),
    /// What the next jump passes over.
    Over(Option<Hole>),
    /// What an earlier jump of the move passed over.
    Taken,
    Direction(u8),
}

#[derive(Clone, Debug)]
pub(super) struct Move {
    /// In the order of play.
    pub(super) mentions: SmallVec<[Mention; 3]>,
    pub(super) atoms: Range<usize>,
}

/// The atoms of a text, each with what comes before it.
pub(super) struct Stream {
    pub(super) tokens: Vec<Token>,
    pub(super) atoms: Vec<Atom>,
    /// What many templates share, without line ends and with them. The signs are by the length of the form.
    signs: [[OnceLock<Vec<u32>>; LONGEST_FORM + 1]; 2],
    contexts: [OnceLock<Vec<usize>>; 2],
}

/// Three holes of two atoms each.
const LONGEST_FORM: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Atom {
    pub(super) token: Token,
    /// Its index among all the tokens.
    pub(super) index: usize,
    /// Hashes of the tokens since the atom before: as they are, with any words alike, and of those
    /// on its own line.
    glue: u32,
    glue_shape: u32,
    glue_on_line: u32,
    /// How many atoms its line has before it.
    column: u32,
}

pub(super) const fn mix(hash: u32, id: u32) -> u32 {
    (hash.rotate_left(5) ^ id).wrapping_mul(0x9e37_79b9).wrapping_add(1)
}

impl Stream {
    pub(super) fn new(tokens: Vec<Token>) -> Self {
        let mut atoms = Vec::new();
        let (mut glue, mut glue_shape, mut glue_on_line, mut column) = (0, 0, 0, 0);
        let mut last_shape = 0;
        for (index, &token) in tokens.iter().enumerate() {
            if token.space == Space::LineEnd {
                (glue_on_line, column) = (0, 0);
            }
            if token.is_atom() {
                if glue == 0 && token.space == Space::None {
                    (glue, glue_shape) = (1, 1);
                }
                atoms.push(Atom { token, index, glue, glue_shape, glue_on_line, column });
                (glue, glue_shape, glue_on_line, last_shape, column) = (0, 0, 0, 0, column + 1);
            } else {
                (glue, glue_on_line) = (mix(glue, token.id), mix(glue_on_line, token.id));
                // `goes to` is as good a link as `to`, and `à l'` as `au`.
                let elides =
                    matches!(token.kind, Kind::Sign('\'' | '’')) && token.space == Space::None;
                if last_shape != WORD_ID || token.shape() != WORD_ID && !elides {
                    (glue_shape, last_shape) = (mix(glue_shape, token.shape()), token.shape());
                }
            }
        }
        Self { tokens, atoms, signs: Default::default(), contexts: Default::default() }
    }

    /// The tokens from the first atom of a move to its last.
    pub(super) fn tokens_of(&self, written: &Move) -> Range<usize> {
        self.atoms[written.atoms.start].index..self.atoms[written.atoms.end - 1].index + 1
    }

    /// How many lines have an atom.
    pub(super) fn lines(&self) -> usize {
        self.atoms.iter().filter(|atom| atom.column == 0).count()
    }

    /// The hole whose name starts at each atom.
    pub(super) fn holes(&self, naming: &Naming) -> Vec<Option<Hole>> {
        let next = |at: usize| self.atoms.get(at + 1).map(|atom| &atom.token);
        self.atoms.iter().enumerate().map(|(at, atom)| naming.hole(atom.token, next(at))).collect()
    }
}

/// One naming and one form, laid on a stream.
#[derive(Clone, Copy)]
pub(super) struct Template<'a> {
    pub(super) stream: &'a Stream,
    pub(super) naming: &'a Naming,
    /// The stream's [`holes`](Stream::holes) under the naming.
    pub(super) holes: &'a [Option<Hole>],
    pub(super) form: Form,
    /// Whether line ends belong to the layout, or fall wherever the text was wrapped.
    pub(super) keeps_lines: bool,
}

/// What the atoms that follow the first jump of a move can be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
    Landing,
    Taken,
    Nothing,
}

impl Template<'_> {
    /// How many atoms the form takes.
    fn length(&self) -> usize {
        let width = self.naming.width();
        match self.form {
            Form::Ends | Form::InterleavedEnds => 2 * width,
            Form::WithMiddle | Form::MiddleFirst => 3 * width,
            Form::Direction | Form::DirectionFirst | Form::Code => width + 1,
            Form::Vector => width + 2,
        }
    }

    /// The jump that the atoms from `at` would be: its start, any middle, and its end.
    #[inline(always)]
    fn jump(&self, at: usize) -> (Mention, Option<Mention>, Option<Mention>) {
        let (atoms, width) = (&self.stream.atoms, self.naming.width());
        let place = |at: usize, part: fn(Option<Hole>) -> Part| Mention {
            part: part(self.holes[at]),
            atoms: [at, at + width - 1],
        };
        let hole = |at| place(at, Part::Hole);
        let direction = |first: usize, last: usize| {
            let direction = match (self.form, atoms[first].token.kind, atoms[last].token.kind) {
                (Form::Direction | Form::DirectionFirst, Kind::Direction(direction), _) => {
                    direction
                }
                (Form::Code, Kind::Name(code @ 0..=4), _) => code as u8 % 4,
                (Form::Vector, Kind::Name(down @ (-2 | -1 | 1 | 2)), Kind::Name(0)) => {
                    (down > 0).into()
                }
                (Form::Vector, Kind::Name(0), Kind::Name(right @ (-2 | -1 | 1 | 2))) => {
                    2 + u8::from(right > 0)
                }
                _ => return None,
            };
            Some(Mention { part: Part::Direction(direction), atoms: [first, last] })
        };
        match self.form {
            Form::Ends => (hole(at), None, Some(hole(at + width))),
            Form::InterleavedEnds => {
                let end = |at: usize| Mention {
                    part: Part::Hole(self.naming.hole(atoms[at].token, Some(&atoms[at + 2].token))),
                    atoms: [at, at + 2],
                };
                (end(at), None, Some(end(at + 1)))
            }
            Form::WithMiddle => {
                (hole(at), Some(place(at + width, Part::Over)), Some(hole(at + 2 * width)))
            }
            Form::MiddleFirst => {
                (hole(at + width), Some(place(at, Part::Over)), Some(hole(at + 2 * width)))
            }
            Form::Direction | Form::Code => (hole(at), None, direction(at + width, at + width)),
            Form::DirectionFirst => (hole(at + 1), None, direction(at, at)),
            Form::Vector => (hole(at), None, direction(at + width, at + width + 1)),
        }
    }

    /// Whether the atoms from `at` have the shape of a jump.
    #[inline(always)]
    fn fits(&self, at: usize) -> bool {
        let (holes, width) = (self.holes, self.naming.width());
        let middle = |from: usize, to: usize| holes[from]?.between(holes[to]?);
        let passes = |from, over: usize| {
            holes[over].is_some() && middle(from, at + 2 * width) == holes[over]
        };
        let is_half =
            |atom: &Atom| matches!(atom.token.kind, Kind::Name(half) if self.naming.knows(half));
        match self.form {
            Form::Ends => middle(at, at + width).is_some(),
            Form::WithMiddle => passes(at, at + width),
            Form::MiddleFirst => passes(at + width, at),
            Form::DirectionFirst => holes[at + 1].is_some() && self.jump(at).2.is_some(),
            Form::Direction | Form::Code | Form::Vector => {
                holes[at].is_some() && self.jump(at).2.is_some()
            }
            Form::InterleavedEnds if !self.stream.atoms[at..at + 4].iter().all(is_half) => false,
            Form::InterleavedEnds => match self.jump(at) {
                (Mention { part: Part::Hole(Some(from)), .. }, _, Some(end)) => {
                    matches!(end.part, Part::Hole(Some(to)) if from.between(to).is_some())
                }
                _ => false,
            },
        }
    }

    /// Each place from which the atoms have the shape of a jump.
    pub(super) fn fitting(&self) -> Vec<usize> {
        let starts = 0..(self.stream.atoms.len() + 1).saturating_sub(self.length());
        // Most atoms name no hole, which is quickly seen.
        let first = usize::from(self.form == Form::DirectionFirst);
        let is_apart = self.form == Form::InterleavedEnds;
        let mut fitting = Vec::new();
        for (at, hole) in starts.zip(self.holes.get(first..).unwrap_or_default()) {
            if (hole.is_some() || is_apart) && self.fits(at) {
                fitting.push(at);
            }
        }
        fitting
    }

    fn with_line_end(&self, glue: u32, atom: &Atom) -> u32 {
        mix(glue, (self.keeps_lines && atom.column == 0).into())
    }

    /// The signs within the jump that would start at each atom.
    fn signs(&self) -> &[u32] {
        let signs = |atoms: &[Atom]| {
            atoms[1..]
                .iter()
                .fold(0, |hash, atom| mix(hash, self.with_line_end(atom.glue_shape, atom)))
        };
        self.stream.signs[usize::from(self.keeps_lines)][self.length()]
            .get_or_init(|| self.stream.atoms.windows(self.length()).map(signs).collect())
    }

    /// For each atom, the first that has the same lead-up. This tells a move from a time or a count
    /// with the same signs.
    fn contexts(&self) -> &[usize] {
        self.stream.contexts[usize::from(self.keeps_lines)].get_or_init(|| {
            let mut firsts = FxHashMap::default();
            let first = |(at, atom): (usize, &Atom)| {
                let context =
                    if self.keeps_lines { mix(atom.glue_on_line, atom.column) } else { atom.glue };
                *firsts.entry(context).or_insert(at)
            };
            self.stream.atoms.iter().enumerate().map(first).collect()
        })
    }

    /// The signs before and within the name that starts at `at`.
    fn link(&self, at: usize) -> Option<u32> {
        let name = self.stream.atoms.get(at..at + self.naming.width())?;
        Some(name.iter().fold(0, |hash, atom| mix(hash, self.with_line_end(atom.glue, atom))))
    }

    /// The moves: whatever has the signs that most of the `fitting` jumps have, in a context where
    /// that is mostly a jump. So a misprinted one is among them.
    pub(super) fn moves(&self, fitting: &[usize]) -> Vec<Move> {
        let (all_signs, contexts) = (self.signs(), self.contexts());
        let Some(signs) = commonest(fitting.iter().map(|&at| all_signs[at])) else {
            return Vec::new();
        };
        let mut is_jump = vec![false; contexts.len()];
        fitting.iter().for_each(|&at| is_jump[at] = true);
        let mut balances = vec![0; contexts.len()];
        self.scan(signs, |at| {
            balances[contexts[at]] += if is_jump[at] { 1 } else { -1 };
            is_jump[at].then(|| at + self.length())
        });
        let is_move = |at: usize| balances[contexts[at]] + i32::from(is_jump[at]) > 0;
        if !fitting.iter().any(|&at| all_signs[at] == signs && is_move(at)) {
            return Vec::new();
        }
        let mut sequels = FxHashMap::<u32, [u32; 3]>::default();
        // A chain is read again from each of its jumps, and its links must count only once.
        let mut counted = 0;
        self.scan(signs, |at| {
            if !is_move(at) {
                return None;
            }
            self.read(at, signs, |next, link, _, seen| {
                sequels.entry(link).or_default()[seen as usize] += u32::from(next > counted);
                counted = counted.max(next);
                seen
            });
            Some(at + self.length())
        });
        let mut moves = Vec::new();
        self.scan(signs, |at| {
            if !is_move(at) {
                return None;
            }
            let written = self.read(at, signs, |_, link, is_first_link, seen| {
                let [landings, taken, others] = sequels.get(&link).copied().unwrap_or_default();
                let is_likely = landings + u32::from(seen == Sequel::Landing) > taken + others;
                if is_likely && (is_first_link || landings > 1) {
                    Sequel::Landing
                } else if taken > (landings + others).max(1) && seen == Sequel::Taken {
                    Sequel::Taken
                } else {
                    Sequel::Nothing
                }
            })?;
            let end = written.atoms.end;
            moves.push(written);
            Some(end)
        });
        moves
    }

    /// Shows `visit` each place that has these `signs`, and goes on from where it says.
    fn scan(&self, signs: u32, mut visit: impl FnMut(usize) -> Option<usize>) {
        let (all_signs, mut at) = (self.signs(), 0);
        while let Some(skipped) =
            all_signs.get(at..).and_then(|rest| rest.iter().position(|&other| other == signs))
        {
            at = visit(at + skipped).unwrap_or(at + skipped + 1);
        }
    }

    /// The move that starts at `at`. For each name after its first jump, `decide` is given its atom, its
    /// link, whether that is the link of the first jump, and what the name would be by its place on the board.
    fn read(
        &self,
        at: usize,
        signs: u32,
        mut decide: impl FnMut(usize, u32, bool, Sequel) -> Sequel,
    ) -> Option<Move> {
        let (from, over, Some(end)) = self.jump(at) else { return None };
        let mut mentions: SmallVec<_> = match over {
            Some(over) => smallvec![from, over, end],
            None => smallvec![from, end],
        };
        let (mut next, width) = (at + self.length(), self.naming.width());
        if self.form == Form::Direction {
            // A chain is a row of directions.
            while let Some(atom) = self.stream.atoms.get(next)
                && let Kind::Direction(direction) = atom.token.kind
                && atom.column > 0
                && atom.index <= self.stream.atoms[next - 1].index + 2
            {
                mentions.push(Mention { part: Part::Direction(direction), atoms: [next; 2] });
                next += 1;
            }
        } else if let (Form::Ends, Part::Hole(start), Part::Hole(mut last)) =
            (self.form, from.part, end.part)
        {
            let first_link = self.link(at + width);
            let middle = |one: Option<Hole>, other: Option<Hole>| one?.between(other?);
            let mut taken = vec![middle(start, last)];
            while let Some(link) = self.link(next) {
                let (hole, is_first_link) = (self.holes[next], Some(link) == first_link);
                let starts_move = || self.signs().get(next) == Some(&signs) && self.fits(next);
                let seen = if hole.is_some() && taken.contains(&hole) {
                    Sequel::Taken
                } else if middle(last, hole).is_some() && (is_first_link || !starts_move()) {
                    Sequel::Landing
                } else {
                    Sequel::Nothing
                };
                let part = match decide(next, link, is_first_link, seen) {
                    Sequel::Landing => {
                        taken.push(middle(last, hole));
                        last = hole;
                        Part::Hole(hole)
                    }
                    Sequel::Taken => Part::Taken,
                    Sequel::Nothing => break,
                };
                mentions.push(Mention { part, atoms: [next, next + width - 1] });
                next += width;
                if mentions.len() > MOST_MENTIONS {
                    break;
                }
            }
        }
        Some(Move { mentions, atoms: at..next })
    }
}

/// No move takes more pegs than the board has, and names each with its landing.
const MOST_MENTIONS: usize = 2 * 37;
