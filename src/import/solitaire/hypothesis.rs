//! Tries each naming and form on a text, and lets the rules choose among them.

use std::cmp::{Ordering, Reverse};
use std::sync::Arc;

use super::lexer::{self, Alphabet, Kind, Token};
use super::messages::Names;
use super::naming::Naming;
use super::template::{Form, Mention, Move, Part, Stream, Template};
use crate::notation::{Holes, Span, Word};
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump, Orientation, Problem};

/// The steps to the right and down of four directions.
type Compass = [(i8, i8); 4];

const UP_DOWN_LEFT_RIGHT: Compass = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The handicap of a hypothesis that guesses which direction is which.
const GUESSED_DIRECTIONS: usize = 4;

/// What is known before the moves are read.
#[derive(Default)]
pub(super) struct Givens<'a> {
    pub(super) board: Option<Board>,
    pub(super) start: Option<HoleSet>,
    /// The system that a `Holes` tag names.
    pub(super) system: Option<Holes>,
    /// What each picture may show.
    pub(super) pictures: Vec<Vec<HoleSet>>,
    /// The names that a picture gives the holes.
    pub(super) key: Option<&'a (Alphabet, Naming)>,
}

/// One way to read the moves of a text.
#[derive(Clone)]
pub(super) struct Hypothesis<'a> {
    pub(super) stream: Arc<Stream>,
    pub(super) alphabet: Alphabet,
    pub(super) naming: &'a Naming,
    pub(super) form: Form,
    /// In the order of the text.
    pub(super) moves: Arc<[Move]>,
    /// The indices of the moves in the order of play, which may run down columns.
    pub(super) order: Arc<[usize]>,
    pub(super) orientation: Orientation,
    pub(super) compass: Compass,
    pub(super) is_landing_first: bool,
    pub(super) score: Score,
}

/// How well the rules bear a hypothesis out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score {
    /// The jumps that are legal from the given start, or else from a board with one hole empty.
    pub(super) legal: usize,
    /// How many pictures show a position that they pass through. A named problem counts as one.
    pictures: usize,
    /// Those that are legal from some start.
    pub(super) possible: usize,
    /// Those that are impossible from any start.
    pub(super) faulty: usize,
    /// How many more must be legal, since trying every meaning of four directions finds some by chance.
    pub(super) handicap: usize,
}

impl Score {
    /// The greater is the better. No jump adds more than 2.
    const fn balance(self) -> i32 {
        (self.legal + self.possible) as i32 - (self.faulty + 2 * self.handicap) as i32
    }
}

impl Hypothesis<'_> {
    /// The holes of a move on our board, in the order of play, each with the index of its mention.
    pub(super) fn path(&self, written: &Move) -> Vec<(Part, usize)> {
        let mut path = Vec::with_capacity(written.mentions.len());
        self.trace(written, &mut path);
        path
    }

    fn trace(&self, written: &Move, path: &mut Vec<(Part, usize)>) {
        let turned = |hole: Option<Hole>| self.orientation.hole(hole?);
        let mut last = None;
        path.clear();
        for (index, mention) in written.mentions.iter().enumerate() {
            match mention.part {
                Part::Over(hole) => path.push((Part::Over(turned(hole)), index)),
                Part::Taken => {}
                Part::Hole(hole) => {
                    last = turned(hole);
                    path.push((Part::Hole(last), index));
                }
                Part::Direction(direction) => {
                    let (right, down) = self.compass[usize::from(direction)];
                    last = last.and_then(|from| from.offset(2 * right, 2 * down));
                    path.push((Part::Hole(last), index));
                }
            }
        }
        if self.is_landing_first {
            path.reverse();
        }
    }

    /// Where the peg starts and lands, in the order of play.
    pub(super) fn holes(&self, written: &Move) -> impl Iterator<Item = Option<Hole>> {
        self.path(written).into_iter().filter_map(|(part, _)| match part {
            Part::Hole(hole) => Some(hole),
            _ => None,
        })
    }

    /// From the first atom of a move to its last.
    pub(super) fn span_of(&self, index: usize) -> Span {
        let (atoms, own) = (&self.stream.atoms, &self.moves[index].atoms);
        atoms[own.start].token.span.to(atoms[own.end - 1].token.span)
    }

    /// Whether both find their moves in the same places.
    pub(super) fn has_tokens_of(&self, other: &Self) -> bool {
        let tokens = |hypothesis: &Self| {
            hypothesis
                .moves
                .iter()
                .map(|written| hypothesis.stream.tokens_of(written))
                .collect::<Vec<_>>()
        };
        Arc::ptr_eq(&self.moves, &other.moves) || tokens(self) == tokens(other)
    }

    /// In the order of play. One that has not the shape of a jump is `None`.
    pub(super) fn jumps(&self) -> Vec<Option<Jump>> {
        let (mut jumps, mut path) = (Vec::with_capacity(self.moves.len()), Vec::new());
        for &index in self.order.iter() {
            self.trace(&self.moves[index], &mut path);
            let mut holes = path.iter().filter_map(|&(part, _)| match part {
                Part::Hole(hole) => Some(hole),
                _ => None,
            });
            let mut from = holes.next().flatten();
            jumps.extend(holes.map(|to| Jump::new(std::mem::replace(&mut from, to)?, to?)));
        }
        jumps
    }

    fn scored(mut self, givens: &Givens<'_>, knows_compass: bool) -> Self {
        let (jumps, board) = (self.jumps(), givens.board.unwrap_or(Board::French));
        let from_any = play(&jumps, board, None, &givens.pictures);
        self.score =
            match givens.start.map(|start| play(&jumps, board, Some(start), &givens.pictures)) {
                Some(Score { legal, pictures, .. }) => Score { legal, pictures, ..from_any },
                None => from_any,
            };
        self.score.handicap = if knows_compass { 0 } else { GUESSED_DIRECTIONS };
        self
    }
}

/// Plays on through any fault, so that one misprint costs little. With no start, a hole that no
/// jump has touched may be full or empty.
fn play(
    jumps: &[Option<Jump>],
    board: Board,
    start: Option<HoleSet>,
    pictures: &[Vec<HoleSet>],
) -> Score {
    let (mut score, all) = (Score::default(), board.hole_set());
    let (mut pegs, mut known) = start.map_or((all, HoleSet::EMPTY), |pegs| (pegs, all));
    let (mut touched, mut first_seen) = (HoleSet::EMPTY, HoleSet::EMPTY);
    for (index, jump) in jumps.iter().enumerate() {
        let Some(jump) = jump.filter(|jump| jump.holes().without(all).is_empty()) else {
            // Whatever was meant has changed the board, and nobody knows where.
            known = HoleSet::EMPTY;
            score.faulty += 1;
            continue;
        };
        let (holes, landing) = (jump.holes(), HoleSet::only(jump.to()));
        let wrong = (pegs & holes) ^ holes.without(landing);
        if (wrong & known).is_empty() {
            score.possible += 1;
            score.legal += usize::from(wrong.is_empty() || index == 0 && start.is_none());
        } else {
            score.faulty += 1;
        }
        (pegs, known) = (pegs.without(holes) | landing, known | holes);
        // A picture shows the board before this jump, or after it.
        let is_shown = |&shown: &HoleSet| {
            [pegs, pegs ^ holes].iter().any(|&own| ((shown ^ own) & known).is_empty())
        };
        let near = pictures.iter().skip(index.saturating_sub(1)).take(3).chain(pictures.last());
        score.pictures += near.filter(|choices| choices.iter().any(is_shown)).count();
        // The jumps that follow a picture of the start leave the rest of it as it is.
        let starts = pictures.first().into_iter().flatten();
        (first_seen, touched) =
            (first_seen | holes.without(landing).without(touched), touched | holes);
        score.pictures += starts.filter(|&&shown| shown & touched == first_seen).count();
    }
    if start.is_none() && Problem::all().any(|problem| problem.start().peg_set() == first_seen) {
        (score.legal, score.pictures) = (score.possible, score.pictures + 1);
    }
    score
}

/// The search for the hypotheses with the best score.
struct Search<'a> {
    givens: &'a Givens<'a>,
    best: Vec<Hypothesis<'a>>,
}

/// All the hypotheses that share the best score, the likeliest first.
pub(super) fn best<'a>(
    text: &str,
    tokens: &[Token],
    givens: &'a Givens<'a>,
) -> Vec<Hypothesis<'a>> {
    use Alphabet::*;
    use Form::*;
    let mut search = Search { givens, best: Vec::new() };
    let mut streams = Vec::new();
    for alphabet in [Squares, Numbers, JoinedNumbers, DigitFirstSquares, Letters, JoinedLetters] {
        let stream = Arc::new(Stream::new(alphabet.mark(tokens, text)));
        search.try_forms(
            &stream,
            alphabet,
            &[Ends, WithMiddle, MiddleFirst, InterleavedEnds, Vector],
            true,
        );
        if search.is_settled() {
            return search.best;
        }
        if matches!(alphabet, Squares | Numbers | Letters) && stream.atoms.len() > 1 {
            streams.push((alphabet, stream));
        }
    }
    for (alphabet, stream) in &streams {
        for marked in lexer::with_known_directions(&stream.tokens, text) {
            search.try_forms(
                &Arc::new(Stream::new(marked)),
                *alphabet,
                &[Direction, DirectionFirst],
                true,
            );
        }
    }
    if search.is_settled() {
        return search.best;
    }
    for (alphabet, stream) in &streams {
        for marked in lexer::with_guessed_directions(&stream.tokens, text) {
            search.try_forms(
                &Arc::new(Stream::new(marked)),
                *alphabet,
                &[Direction, DirectionFirst],
                false,
            );
        }
        search.try_forms(stream, *alphabet, &[Code], false);
    }
    search.best
}

impl<'a> Search<'a> {
    /// Whether so many jumps are legal that no other alphabet or form needs a hearing.
    fn is_settled(&self) -> bool {
        const BEYOND_CHANCE: usize = 10;
        self.best
            .first()
            .is_some_and(|best| best.score.possible >= BEYOND_CHANCE + 4 * best.score.faulty)
    }

    fn try_forms(
        &mut self,
        stream: &Arc<Stream>,
        alphabet: Alphabet,
        forms: &[Form],
        knows_compass: bool,
    ) {
        if stream.atoms.len() < 2 {
            return;
        }
        let key = self.givens.key.filter(|(written_in, _)| *written_in == alphabet);
        let namings = key.map(|(_, naming)| naming).into_iter().chain(Naming::all(alphabet));
        let suits = |naming: &&Naming| {
            let has_row_zero =
                || stream.atoms.iter().any(|atom| matches!(atom.token.kind, Kind::Name(..10)));
            naming.names.board().zip(self.givens.board).is_none_or(|(one, other)| one == other)
                && (naming.names != Names::Squares(0) || has_row_zero())
        };
        let namings: Vec<_> =
            namings.filter(suits).map(|naming| (naming, stream.holes(naming))).collect();
        let mut templates = Vec::new();
        for (naming, holes) in &namings {
            for &form in forms {
                if naming.width() == 2 || !matches!(form, Form::InterleavedEnds | Form::Vector) {
                    let template = Template { stream, naming, holes, form, keeps_lines: true };
                    templates.push((template.fitting(), template, *naming));
                }
            }
        }
        // The likeliest go first, so that most of the others can be seen to fall short.
        templates.sort_by_key(|(fitting, ..)| Reverse(fitting.len()));
        for (fitting, template, naming) in templates {
            let most =
                if template.form == Form::Direction { stream.atoms.len() } else { fitting.len() };
            if fitting.is_empty()
                || self.best.first().is_some_and(|best| best.score.balance() > 2 * most as i32)
            {
                continue;
            }
            let mut tried: Arc<[Move]> = Arc::default();
            for keeps_lines in [true, false] {
                let moves: Arc<[Move]> =
                    Template { keeps_lines, ..template }.moves(&fitting).into();
                if moves
                    .iter()
                    .map(|written| &written.atoms)
                    .ne(tried.iter().map(|written| &written.atoms))
                {
                    tried = Arc::clone(&moves);
                    let hypothesis = Hypothesis {
                        stream: Arc::clone(stream),
                        alphabet,
                        naming,
                        form: template.form,
                        order: (0..moves.len()).collect(),
                        moves,
                        orientation: Orientation::NONE,
                        compass: UP_DOWN_LEFT_RIGHT,
                        is_landing_first: false,
                        score: Score::default(),
                    };
                    self.try_variants(&hypothesis, knows_compass);
                }
            }
        }
    }

    /// Tries the choices that leave the moves where they are in the text.
    fn try_variants(&mut self, plain: &Hypothesis<'a>, knows_compass: bool) {
        let is_directed = plain.form.is_directed() && plain.form != Form::Vector;
        let is_anchored = self.givens.start.is_some() || !self.givens.pictures.is_empty();
        let may_turn = is_anchored || is_directed && knows_compass;
        let compasses = if knows_compass { vec![UP_DOWN_LEFT_RIGHT] } else { every_compass() };
        for order in [Arc::clone(&plain.order)].into_iter().chain(down_the_columns(plain)) {
            for orientation in plain.naming.orientations().take(if may_turn { 8 } else { 1 }) {
                for &compass in &compasses {
                    // A vector is in the author's rows and columns, and so turns with them.
                    let compass = if plain.form == Form::Vector {
                        turned(compass, orientation)
                    } else {
                        compass
                    };
                    let landing_first = !plain.form.is_directed();
                    for is_landing_first in [false].into_iter().chain(landing_first.then_some(true))
                    {
                        let order = Arc::clone(&order);
                        let hypothesis = Hypothesis {
                            order,
                            orientation,
                            compass,
                            is_landing_first,
                            ..plain.clone()
                        };
                        self.offer(hypothesis.scored(self.givens, knows_compass));
                    }
                }
            }
        }
    }

    fn offer(&mut self, hypothesis: Hypothesis<'a>) {
        let rank = |hypothesis: &Hypothesis<'_>| {
            let score = hypothesis.score;
            let is_keyed = matches!(hypothesis.naming.names, Names::Key(_));
            let is_tagged = self.givens.system.is_some_and(|system| {
                hypothesis.naming.system(hypothesis.orientation) == Some(system)
            });
            let mentions: usize =
                hypothesis.moves.iter().map(|written| written.mentions.len()).sum();
            let is_off_board = |mention: &&Mention| mention.part == Part::Hole(None);
            let off_board = hypothesis
                .moves
                .iter()
                .flat_map(|written| &written.mentions)
                .filter(is_off_board)
                .count();
            (
                score.balance() + score.pictures as i32,
                Reverse(off_board),
                is_keyed || is_tagged,
                mentions,
                !hypothesis.is_landing_first,
                hypothesis.orientation == Orientation::NONE,
            )
        };
        match self.best.first().map(|best| rank(&hypothesis).cmp(&rank(best))) {
            Some(Ordering::Less) => {}
            Some(Ordering::Equal) => self.best.push(hypothesis),
            _ => self.best = vec![hypothesis],
        }
    }
}

/// The order of moves that stand in columns and are read downwards, if most lines have several.
fn down_the_columns(hypothesis: &Hypothesis<'_>) -> Option<Arc<[usize]>> {
    let Hypothesis { stream, moves, .. } = hypothesis;
    let mut columns = vec![0; moves.len()];
    for (index, pair) in moves.windows(2).enumerate() {
        let between =
            &stream.tokens[stream.tokens_of(&pair[0]).end..=stream.tokens_of(&pair[1]).start];
        if between.iter().all(|token| token.space != lexer::Space::LineEnd) {
            columns[index + 1] = columns[index] + 1;
        }
    }
    let lines = columns.iter().filter(|&&column| column == 0).count();
    let mut order: Vec<_> = (0..moves.len()).collect();
    order.sort_by_key(|&index| columns[index]);
    (lines > 1 && 2 * lines <= moves.len() + 1).then(|| order.into())
}

fn every_compass() -> Vec<Compass> {
    let orders = (0..256_usize).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
    let orders = orders.filter(|order| (0..4).all(|direction| order.contains(&direction)));
    orders.map(|order| order.map(|direction| UP_DOWN_LEFT_RIGHT[direction])).collect()
}

fn turned(compass: Compass, orientation: Orientation) -> Compass {
    compass.map(|(right, down)| {
        let moved = Hole::CENTRE.offset(right, down).and_then(|hole| orientation.hole(hole));
        moved.map_or((right, down), |hole| (hole.column() as i8 - 3, hole.row() as i8 - 3))
    })
}

/// Whether two names in a row, among the tokens with these indices, are the ends of a jump.
pub(super) fn holds_jump(hypothesis: &Hypothesis<'_>, names: impl Iterator<Item = usize>) -> bool {
    let names: Vec<_> = names.map(|at| hypothesis.stream.tokens[at]).collect();
    let hole = |at: usize| hypothesis.naming.hole(*names.get(at)?, names.get(at + 1));
    let jump = |at: usize| hole(at)?.between(hole(at + hypothesis.naming.width())?);
    (0..names.len()).any(|at| jump(at).is_some())
}
