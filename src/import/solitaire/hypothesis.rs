//! Tries each naming and form on a text, and lets the rules choose among them.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;

use super::lexer::{self, Alphabet, Kind, Token};
use super::messages::Names;
use super::naming::Naming;
use super::template::{Form, Mention, Move, Part, Stream, Template};
use crate::import::frame::End;
use crate::notation::{Holes, Span, Word};
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump, Orientation, Position, Problem};

/// The steps to the right and down of four directions.
type Compass = [(i8, i8); 4];

const UP_DOWN_LEFT_RIGHT: Compass = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The handicap of a hypothesis that guesses which direction is which.
const GUESSED_DIRECTIONS: usize = 4;

/// So many moves show most wrong hypotheses to be so.
const OPENING: usize = 8;

/// What is known before the moves are read.
#[derive(Default)]
pub(super) struct Givens<'a> {
    pub(super) board: Option<Board>,
    pub(super) start: Option<HoleSet>,
    /// The system that a `Holes` tag names.
    pub(super) system: Option<Holes>,
    /// Whether a picture numbers its rows from the bottom.
    pub(super) counts_upwards: bool,
    /// What each picture may show.
    pub(super) pictures: Vec<Vec<HoleSet>>,
    /// Where the first of them stands.
    pub(super) first_picture: Span,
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
        let mut path: Vec<_> = self.parts(written).collect();
        if self.is_landing_first {
            path.reverse();
        }
        path
    }

    /// The same in the order of the text.
    fn parts(&self, written: &Move) -> impl Iterator<Item = (Part, usize)> {
        let turned = |hole: Option<Hole>| self.orientation.hole(hole?);
        let mut last = None;
        written.mentions.iter().enumerate().filter_map(move |(index, mention)| {
            last = match mention.part {
                Part::Over(hole) => return Some((Part::Over(turned(hole)), index)),
                Part::Taken => return None,
                Part::Hole(hole) => turned(hole),
                Part::Direction(direction) => {
                    let (right, down) = self.compass[usize::from(direction)];
                    last.and_then(|from: Hole| from.offset(2 * right, 2 * down))
                }
            };
            Some((Part::Hole(last), index))
        })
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

    /// How many jumps the text has before the end of `span`.
    pub(super) fn jumps_above(&self, span: Span) -> usize {
        let above = (0..self.moves.len()).take_while(|&index| self.span_of(index).start < span.end);
        above.map(|index| self.holes(&self.moves[index]).count() - 1).sum()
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
        self.jumps_of(&self.order)
    }

    /// Those of the moves with these indices.
    fn jumps_of(&self, order: &[usize]) -> Vec<Option<Jump>> {
        let mut jumps = Vec::with_capacity(order.len());
        for &index in order {
            let (first, mut last) = (jumps.len(), None);
            self.parts(&self.moves[index]).for_each(|(part, _)| {
                if let Part::Hole(hole) = part
                    && let Some(before) = last.replace(hole)
                {
                    let (from, to) =
                        if self.is_landing_first { (hole, before) } else { (before, hole) };
                    jumps.push(from.zip(to).and_then(|(from, to)| Jump::new(from, to)));
                }
            });
            if self.is_landing_first {
                jumps[first..].reverse();
            }
        }
        jumps
    }

    /// The last position if all that no jump touches is full, and the pegs in the holes that one does.
    fn last_pegs(&self) -> (Position, HoleSet) {
        let (mut touched, mut left) = (HoleSet::EMPTY, HoleSet::EMPTY);
        for jump in self.jumps().into_iter().flatten() {
            touched = touched | jump.holes();
            left = left.without(jump.holes()) | HoleSet::only(jump.to());
        }
        let is_french = !(touched & Board::FRENCH_ONLY).is_empty();
        let board = if is_french { Board::French } else { Board::English };
        (Position::on(board, board.hole_set().without(touched) | left), left)
    }

    /// Whether its game lacks no move at that `end`: it is over, or it takes all the pegs of a board.
    pub(super) fn is_whole_at(&self, end: End) -> bool {
        /// Fewer jumps often leave one peg in the holes that they touch, and yet clear no figure.
        const FEWEST: usize = 5;
        let (jumps, (last, left)) = (self.jumps().len(), self.last_pegs());
        let clears_a_figure = left.len() == 1 && jumps >= FEWEST && !self.stops_just_short();
        match end {
            End::Before => jumps + 2 == last.board().hole_set().len(),
            End::After => clears_a_figure || last.successors().next().is_none(),
        }
    }

    /// Whether a jump is left, among so few pegs that its author would hardly have stopped there.
    pub(super) fn stops_just_short(&self) -> bool {
        let (last, _) = self.last_pegs();
        last.peg_set().len() <= 3 && last.successors().next().is_some()
    }

    /// Whether too many of its first `moves` are faulty for a misprint or two to be the cause.
    fn opens_badly(&self, moves: usize) -> bool {
        let opening = &self.order[..self.order.len().min(moves)];
        let jumps = self.jumps_of(opening);
        2 * play(&jumps, Board::French, None, &[], 0).faulty >= jumps.len()
    }

    fn score(&self, givens: &Givens<'_>, knows_compass: bool) -> Score {
        let (jumps, board) = (self.jumps(), givens.board.unwrap_or(Board::French));
        let handicap = if knows_compass { 0 } else { GUESSED_DIRECTIONS };
        let jumps_above = self.jumps_above(givens.first_picture);
        let played = |start| play(&jumps, board, start, &givens.pictures, jumps_above);
        let from_any = Score { handicap, ..played(None) };
        match givens.start.map(|start| played(Some(start))) {
            Some(Score { legal, pictures, .. }) => Score { legal, pictures, ..from_any },
            None => from_any,
        }
    }

    /// The column of each move, if most lines have several, or the first few do.
    fn columns(&self) -> Option<Vec<usize>> {
        let Self { stream, moves, .. } = self;
        let mut columns = vec![0; moves.len()];
        for (index, pair) in moves.windows(2).enumerate() {
            let between =
                &stream.tokens[stream.tokens_of(&pair[0]).end..=stream.tokens_of(&pair[1]).start];
            if between.iter().all(|token| token.space != lexer::Space::LineEnd) {
                columns[index + 1] = columns[index] + 1;
            }
        }
        let widths: Vec<_> = columns.chunk_by(|_, &next| next > 0).map(<[_]>::len).collect();
        let has_short_column = widths.get(1) > Some(&1) && widths.iter().rev().is_sorted();
        (widths.len() > 1 && 2 * widths.len() <= moves.len() + 1 || has_short_column)
            .then_some(columns)
    }

    /// The first move of the second column, if each of the first two opens a game.
    fn second_game(&self, columns: &[usize]) -> Option<Span> {
        /// So many moves from the middle of a game are not legal on a full board by chance.
        const TELLING: usize = 6;
        let opening = |column: usize| {
            let own = (0..columns.len()).filter(|&index| columns[index] == column);
            let opening: Vec<_> = own.take(TELLING).collect();
            let jumps = self.jumps_of(&opening);
            let is_legal = play(&jumps, Board::French, None, &[], 0).legal == jumps.len();
            (is_legal && opening.len() == TELLING).then(|| self.span_of(opening[0]))
        };
        opening(0).and_then(|_| opening(1))
    }
}

/// Plays on through any fault, so that one misprint costs little. With no start, a hole that no
/// jump has touched may be full or empty. If the first of the `pictures` has several
/// `jumps_above` it, it is no start, and is looked for only where it stands.
fn play(
    jumps: &[Option<Jump>],
    board: Board,
    start: Option<HoleSet>,
    pictures: &[Vec<HoleSet>],
    jumps_above: usize,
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
        (first_seen, touched) =
            (first_seen | holes.without(landing).without(touched), touched | holes);
        let Some(first) = pictures.first() else { continue };
        // A picture shows the board before this jump, or after it.
        let is_shown = |&shown: &HoleSet| {
            [pegs, pegs ^ holes].iter().any(|&own| ((shown ^ own) & known).is_empty())
        };
        if jumps_above > 1 {
            score.pictures +=
                jumps.len() * usize::from(index + 1 == jumps_above && first.iter().any(is_shown));
            continue;
        }
        // The jumps that follow a picture of the start leave the rest of it as it is.
        score.pictures += first.iter().filter(|&&shown| shown & touched == first_seen).count();
        let near = pictures.iter().skip(index.saturating_sub(1)).take(3).chain(pictures.last());
        score.pictures += near.filter(|choices| choices.iter().any(is_shown)).count();
    }
    static STARTS: LazyLock<Vec<HoleSet>> =
        LazyLock::new(|| Problem::all().map(|problem| problem.start().peg_set()).collect());
    if start.is_none() && STARTS.contains(&first_seen) {
        (score.legal, score.pictures) = (score.possible, score.pictures + 1);
    }
    score
}

/// What the search has found.
#[derive(Default)]
pub(super) struct Found<'a> {
    /// All the hypotheses that share the best score, the likeliest first.
    pub(super) best: Vec<Hypothesis<'a>>,
    /// A move that opens a game beside another.
    pub(super) second_game: Option<Span>,
}

/// The greater is the better: the score, then what settles a tie.
type Rank = (i32, Reverse<usize>, bool, usize, bool, bool);

struct Search<'a> {
    givens: &'a Givens<'a>,
    found: Found<'a>,
    /// That of the best.
    rank: Option<Rank>,
}

pub(super) fn search<'a>(text: &str, tokens: &[Token], givens: &'a Givens<'a>) -> Found<'a> {
    use Alphabet::*;
    use Form::*;
    let mut search = Search { givens, found: Found::default(), rank: None };
    let mut streams = Vec::new();
    for alphabet in [Squares, Numbers, JoinedNumbers, DigitFirstSquares, Letters, JoinedLetters] {
        let Some(marked) = alphabet.mark(tokens, text) else { continue };
        let stream = Arc::new(Stream::new(marked));
        search.try_forms(
            &stream,
            alphabet,
            &[Ends, WithMiddle, MiddleFirst, InterleavedEnds, Vector],
            true,
        );
        if search.is_settled() {
            return search.found;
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
        return search.found;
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
    search.found
}

impl<'a> Search<'a> {
    /// Whether so many jumps are legal that no other alphabet or form needs a hearing.
    fn is_settled(&self) -> bool {
        const BEYOND_CHANCE: usize = 10;
        self.found
            .best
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
        let lines = stream.lines();
        // The likeliest go first, so that most of the others can be seen to fall short.
        templates.sort_by_key(|(fitting, ..)| Reverse(fitting.len()));
        for (fitting, template, naming) in templates {
            let most =
                if template.form == Form::Direction { stream.atoms.len() } else { fitting.len() };
            if fitting.is_empty()
                || self
                    .found
                    .best
                    .first()
                    .is_some_and(|best| best.score.balance() > 2 * most as i32)
            {
                continue;
            }
            let mut tried: Arc<[Move]> = Arc::default();
            // In running text a move's place on its line tells nothing, and would hide a misprint.
            let layouts = [true, false]
                .into_iter()
                .skip(usize::from(lines == 1 || fitting.len() > 4 * lines));
            for keeps_lines in layouts {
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
                    self.try_variants(hypothesis, knows_compass);
                }
            }
        }
    }

    /// Tries the choices that leave the moves where they are in the text.
    fn try_variants(&mut self, mut hypothesis: Hypothesis<'a>, knows_compass: bool) {
        let (form, naming) = (hypothesis.form, hypothesis.naming);
        let jumps: usize = hypothesis.moves.iter().map(|written| written.mentions.len() - 1).sum();
        if !knows_compass && jumps <= GUESSED_DIRECTIONS {
            return;
        }
        let is_directed = form.is_directed() && form != Form::Vector;
        let is_anchored = self.givens.start.is_some() || !self.givens.pictures.is_empty();
        let is_flipped = self.givens.counts_upwards || self.givens.system == Some(Holes::Chess);
        // Squares say where they are. Only labels, a tag or words such as `up` can put row 1 at the bottom.
        let is_possible = |&orientation: &Orientation| match naming.names {
            _ if is_directed && knows_compass => true,
            Names::Squares(_) if is_anchored => (orientation == Orientation::FLIPPED) == is_flipped,
            _ => is_anchored || orientation == Orientation::NONE,
        };
        let orientations: ArrayVec<_, 8> = naming.orientations().filter(is_possible).collect();
        let compasses = if knows_compass { &[UP_DOWN_LEFT_RIGHT] } else { &EVERY_COMPASS[..] };
        let mut orders = vec![Arc::clone(&hypothesis.order)];
        if let Some(columns) = hypothesis.columns() {
            let second_game = &mut self.found.second_game;
            *second_game = second_game.or_else(|| hypothesis.second_game(&columns));
            let mut downwards = hypothesis.order.to_vec();
            downwards.sort_by_key(|&index| columns[index]);
            orders.push(downwards.into());
        }
        for order in orders {
            hypothesis.order = order;
            for &orientation in &orientations {
                hypothesis.orientation = orientation;
                for &compass in compasses {
                    // A vector is in the author's rows and columns, and so turns with them.
                    hypothesis.compass =
                        if form == Form::Vector { turned(compass, orientation) } else { compass };
                    // Nearly all guesses are wrong, and most show it at once.
                    if !knows_compass && hypothesis.opens_badly(OPENING) {
                        continue;
                    }
                    for is_landing_first in
                        [false].into_iter().chain((!form.is_directed()).then_some(true))
                    {
                        hypothesis.is_landing_first = is_landing_first;
                        if hypothesis.moves.len() > 4 * OPENING
                            && hypothesis.opens_badly(2 * OPENING)
                        {
                            continue;
                        }
                        hypothesis.score = hypothesis.score(self.givens, knows_compass);
                        self.offer(&hypothesis);
                    }
                }
            }
        }
    }

    fn offer(&mut self, hypothesis: &Hypothesis<'a>) {
        let merit = hypothesis.score.balance() + hypothesis.score.pictures as i32;
        if self.rank.is_some_and(|best| merit < best.0) {
            return;
        }
        let is_keyed = matches!(hypothesis.naming.names, Names::Key(_));
        let is_tagged = self
            .givens
            .system
            .is_some_and(|system| hypothesis.naming.system(hypothesis.orientation) == Some(system));
        let mentions = || hypothesis.moves.iter().flat_map(|written| &written.mentions);
        let is_off_board = |mention: &&Mention| mention.part == Part::Hole(None);
        let rank = Some((
            merit,
            Reverse(mentions().filter(is_off_board).count()),
            is_keyed || is_tagged,
            mentions().count(),
            !hypothesis.is_landing_first,
            hypothesis.orientation == Orientation::NONE,
        ));
        if rank > self.rank {
            self.rank = rank;
            self.found.best.clear();
        }
        if rank == self.rank {
            self.found.best.push(hypothesis.clone());
        }
    }
}

static EVERY_COMPASS: LazyLock<Vec<Compass>> = LazyLock::new(|| {
    let orders = (0..256_usize).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
    let orders = orders.filter(|order| (0..4).all(|direction| order.contains(&direction)));
    orders.map(|order| order.map(|direction| UP_DOWN_LEFT_RIGHT[direction])).collect()
});

fn turned(compass: Compass, orientation: Orientation) -> Compass {
    compass.map(|(right, down)| {
        let moved = Hole::CENTRE.offset(right, down).and_then(|hole| orientation.hole(hole));
        moved.map_or((right, down), |hole| (hole.column() as i8 - 3, hole.row() as i8 - 3))
    })
}

/// Whether two names in a row, among the tokens with these indices, are the ends of a jump.
pub(super) fn holds_jump(hypothesis: &Hypothesis<'_>, names: impl Iterator<Item = usize>) -> bool {
    let tokens = &hypothesis.stream.tokens;
    let mut first_move = hypothesis.stream.tokens_of(&hypothesis.moves[0]);
    let links_by_colon = first_move.any(|at| lexer::is_minutes(tokens, at));
    let is_in_time = |at: usize| lexer::is_minutes(tokens, at) || lexer::is_minutes(tokens, at + 2);
    let names = names.filter(|&at| links_by_colon || !is_in_time(at));
    let names: Vec<_> = names.map(|at| tokens[at]).collect();
    let hole = |at: usize| hypothesis.naming.hole(*names.get(at)?, names.get(at + 1));
    let jump = |at: usize| hole(at)?.between(hole(at + hypothesis.naming.width())?);
    (0..names.len()).any(|at| jump(at).is_some())
}
