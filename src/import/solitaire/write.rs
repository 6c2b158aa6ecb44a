//! Writes what was read of a paste in the notation, and gives each of its signs its role.

use std::ops::Range;

use super::checkpoints::Pictured;
use super::hypothesis::{Hypothesis, holds_jump};
use super::lexer::{Kind, Space, Token};
use super::picture::Gallery;
use super::run::{Run, is_ellipsis};
use super::statements::{self, Statement};
use super::template::{Move, Part};
use crate::import::hints::Hints;
use crate::import::roles::Role;
use crate::import::transcript::Transcriber;
use crate::notation::{Holes, Span, Word};
use crate::rules::Game;
use crate::rules::solitaire::{Board, Hole, HoleSet};

pub(super) struct Writer<'a> {
    text: &'a str,
    hints: &'a Hints,
    pub(super) transcriber: Transcriber<'a>,
    holes: Holes,
    board: Board,
}

/// Tokens in a row, on one line, that have one role.
struct Piece {
    role: Role,
    tokens: Range<usize>,
    span: Span,
}

impl<'a> Writer<'a> {
    /// Begins with the tags. `holes` is how the turns will name them.
    pub(super) fn new(
        text: &'a str,
        hints: &'a Hints,
        holes: Holes,
        board: Option<Board>,
        sample: Span,
    ) -> Self {
        let mut transcriber = Transcriber::new(text, hints);
        transcriber.imply_tag("Game", Game::Solitaire.word(), sample);
        if let Some(board) = board.filter(|_| hints.tag("Problem").is_none()) {
            transcriber.imply_tag("Board", board.word(), sample);
        }
        if holes != Holes::default() {
            transcriber.imply_tag("Holes", holes.word(), sample);
        }
        Self { text, hints, transcriber, holes, board: board.unwrap_or_default() }
    }

    pub(super) fn name(&self, hole: Option<Hole>) -> String {
        let name = hole.and_then(|hole| self.holes.name(hole, self.board));
        name.map_or("?".to_owned(), |name| name.to_string())
    }

    fn position(&self, pegs: HoleSet) -> String {
        let empty = self.board.hole_set().without(pegs);
        let is_brief = empty.len() < pegs.len() && !empty.is_empty();
        let names: Vec<_> =
            if is_brief { empty } else { pegs }.iter().map(|hole| self.name(Some(hole))).collect();
        format!("{}{}", if is_brief { "all but " } else { "" }, names.join(" "))
    }

    /// Writes the start and the goal. If the record has its own, a picture of the start is checked against it.
    pub(super) fn write_pictured_tags(&mut self, pictured: &mut Pictured) {
        let has_start = self.hints.tag("Start").is_some() || self.hints.tag("Problem").is_some();
        match pictured.start {
            Some((pegs, span)) if has_start => pictured.checkpoints.insert(0, (0, pegs, span)),
            Some((pegs, span)) => self.transcriber.state_tag("Start", self.position(pegs), span),
            None => {}
        }
        if let Some((pegs, span)) = pictured.goal.filter(|_| self.hints.tag("Problem").is_none()) {
            self.transcriber.state_tag("Goal", self.position(pegs), span);
        }
    }

    pub(super) fn write_checkpoint(&mut self, pegs: HoleSet, span: Span) {
        self.transcriber.write(format_args!("{{position: {}}}", self.position(pegs)), span);
        self.transcriber.push("\n");
    }

    pub(super) fn assign_pictures_and_margins(
        &mut self,
        gallery: &Gallery<'_>,
        margins: &[Span],
        pieces: &[Span],
    ) {
        gallery.spans.iter().for_each(|&span| self.transcriber.assign(span, Role::Picture));
        // A margin between two tokens of one piece goes with them.
        let is_within = |margin: &Span| {
            let next = pieces.partition_point(|piece| piece.end <= margin.start);
            pieces.get(next).is_some_and(|piece| piece.start <= margin.start)
        };
        for &margin in margins.iter().filter(|margin| !is_within(margin)) {
            self.transcriber.assign(margin, Role::Sign);
        }
    }

    /// Sets aside each line of a text that has only pictures.
    pub(super) fn write_captions(&mut self, tokens: &[Token]) -> Vec<Span> {
        let pieces = pieces(tokens, &vec![Role::Aside; tokens.len()]);
        for piece in &pieces {
            if tokens[piece.tokens.clone()].iter().any(|token| !matches!(token.kind, Kind::Sign(_)))
            {
                self.transcriber.set_aside(piece.span, false);
            } else {
                self.transcriber.assign(piece.span, Role::Sign);
            }
        }
        pieces.iter().map(|piece| piece.span).collect()
    }

    /// Writes the rest of the tags, then the moves, gaps, remarks and checkpoints in the order of play.
    /// Returns the spans that it has given a role.
    pub(super) fn write_game(
        &mut self,
        hypothesis: &Hypothesis<'_>,
        run: &Run,
        mut pictured: Pictured,
    ) -> Vec<Span> {
        let mut pieces = pieces(&hypothesis.stream.tokens, &run.roles);
        let (stream, moves) = (&hypothesis.stream, &hypothesis.moves);
        let run_of_moves =
            stream.tokens_of(&moves[0]).start..stream.tokens_of(&moves[moves.len() - 1]).end;
        for piece in pieces.iter_mut().filter(|piece| piece.role == Role::Aside) {
            if !run_of_moves.contains(&piece.tokens.start)
                && self.write_statements(hypothesis, piece, &pictured)
            {
                piece.role = Role::Tag;
            }
        }
        self.write_pictured_tags(&mut pictured);
        self.transcriber.push("\n");
        // What stands between two moves is written before the second.
        let before = |index: usize| {
            let start = index.checked_sub(1).map_or(0, |last| stream.tokens_of(&moves[last]).end);
            let end =
                moves.get(index).map_or(stream.tokens.len(), |next| stream.tokens_of(next).start);
            let at = |token: usize| pieces.partition_point(|piece| piece.tokens.start < token);
            &pieces[at(start)..at(end)]
        };
        let counter = |index: usize| Some(stream.tokens[run.counters.as_ref()?[index]?]);
        let counts_from_zero = counter(hypothesis.order[0]).and_then(Token::number) == Some(0);
        let (mut checkpoints, mut jumps) = (pictured.checkpoints.iter().peekable(), 0);
        for index in hypothesis.order.iter().copied().chain([moves.len()]) {
            for piece in before(index).iter().map(Some).chain([None]) {
                // Whatever is left over follows the last move, where it then fails.
                let is_last = index == moves.len() && piece.is_none();
                let is_due = |&&(after, ..): &&(usize, HoleSet, Span)| after <= jumps || is_last;
                while let Some(&(_, pegs, span)) = checkpoints.next_if(is_due) {
                    self.write_checkpoint(pegs, span);
                }
                if let Some(piece) = piece {
                    self.write_piece(hypothesis, piece, run_of_moves.contains(&piece.tokens.start));
                    jumps += usize::from(piece.role == Role::Gap);
                }
            }
            if let Some(written) = moves.get(index) {
                if let Some((token, count)) =
                    counter(index).and_then(|token| Some((token, token.number()?)))
                {
                    let number = count.clamp(0, 999_999) + i32::from(counts_from_zero);
                    self.transcriber.write(format_args!("{number}."), token.span);
                    self.transcriber.push(" ");
                }
                let holes: Vec<_> = hypothesis.holes(written).collect();
                let is_shaped = |ends: &[Option<Hole>]| {
                    ends[0].zip(ends[1]).is_some_and(|(from, to)| from.between(to).is_some())
                };
                // What is no jump and runs into a gap has lost a part of its last name to that.
                if run.roles.get(stream.tokens_of(written).end) == Some(&Role::Gap)
                    && !holes.windows(2).all(is_shaped)
                {
                    self.transcriber.write("?\n", hypothesis.span_of(index));
                    self.transcriber.keep_unread(hypothesis.span_of(index));
                } else {
                    self.write_move(hypothesis, written);
                }
                jumps += holes.len() - 1;
            }
        }
        for piece in pieces.iter().filter(|piece| piece.role != Role::Aside) {
            self.transcriber.assign(piece.span, piece.role);
        }
        pieces.iter().map(|piece| piece.span).collect()
    }

    fn write_piece(&mut self, hypothesis: &Hypothesis<'_>, piece: &Piece, is_within_run: bool) {
        let tokens = &hypothesis.stream.tokens;
        let is_name = |&at: &usize| matches!(tokens[at].kind, Kind::Name(value) if hypothesis.naming.knows(value));
        match piece.role {
            Role::Gap => {
                self.transcriber.write("?", piece.span);
                self.transcriber.push("\n");
                self.transcriber.keep_unread(piece.span);
            }
            Role::Aside => {
                let stands_alone = |&at: &usize| {
                    tokens[at].number().is_some() || tokens[at].span.range().len() > 1
                };
                let mut names = piece.tokens.clone().filter(is_name).filter(stands_alone);
                let could_matter = if is_within_run {
                    names.next().is_some()
                } else {
                    holds_jump(hypothesis, names) || is_ellipsis(piece.span.text(self.text))
                };
                self.transcriber.set_aside(piece.span, could_matter);
            }
            _ => {}
        }
    }

    fn write_move(&mut self, hypothesis: &Hypothesis<'_>, written: &Move) {
        let path = hypothesis.path(written);
        for (index, &(part, mention)) in path.iter().enumerate() {
            let [first, last] =
                written.mentions[mention].atoms.map(|at| hypothesis.stream.atoms[at].token.span);
            let (link, hole) = match (part, index.checked_sub(1).map(|last| path[last].0)) {
                (Part::Over(hole), _) => (" over ", hole),
                (Part::Hole(hole), None) => ("", hole),
                (Part::Hole(hole), Some(Part::Over(_))) => (" to ", hole),
                (Part::Hole(hole), _) => ("-", hole),
                _ => continue,
            };
            self.transcriber.push(link);
            self.transcriber.write(self.name(hole), first.to(last));
        }
        self.transcriber.push("\n");
    }

    /// Writes the tags that a line such as `Empty hole: d4` states. Returns whether it says nothing else.
    fn write_statements(
        &mut self,
        hypothesis: &Hypothesis<'_>,
        piece: &Piece,
        pictured: &Pictured,
    ) -> bool {
        if let Some(value) = statements::result(piece.span.text(self.text)) {
            self.transcriber.state_tag("Result", value, piece.span);
            return true;
        }
        let (line, mut is_all) = (&hypothesis.stream.tokens[piece.tokens.clone()], true);
        for statement in statements::of_holes(self.text, line, hypothesis) {
            match statement {
                Some(Statement::Vacancy(hole)) if pictured.start.is_none() => {
                    let start = format!("all but {}", self.name(Some(hole)));
                    self.transcriber.state_tag("Start", start, piece.span);
                }
                Some(Statement::Goal(hole)) if pictured.goal.is_none() => {
                    self.transcriber.state_tag("Goal", self.name(Some(hole)), piece.span);
                }
                _ => is_all = false,
            }
        }
        is_all
    }
}

/// A piece ends with its line, since a picture or a margin may come before the next.
fn pieces(tokens: &[Token], roles: &[Role]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for (at, (token, &role)) in tokens.iter().zip(roles).enumerate() {
        match pieces.last_mut() {
            Some(piece) if piece.role == role && token.space != Space::LineEnd => {
                (piece.tokens.end, piece.span.end) = (at + 1, token.span.end);
            }
            _ => pieces.push(Piece { role, tokens: at..at + 1, span: token.span }),
        }
    }
    pieces
}
