//! Lays the moves on the pictures or the given start: which way up, which sign is a peg, and
//! which picture shows which moment.

use super::picture::{Gallery, Pegs};
use super::playthrough::{force, usual_start};
use super::transcript::{Chain, Transcript, turned};
use crate::notation::Span;
use crate::rules::solitaire::{Board, HoleSet, Orientation};

/// What each thing adds to the score of a placing.
mod worth {
    pub(super) const LEGAL_JUMP: i32 = 4;
    pub(super) const RIGHT_PICTURE: i32 = 10;
    pub(super) const USUAL_START: i32 = 11;
}

pub(super) struct Setting<'a, 't> {
    pub(super) gallery: &'a Gallery<'t>,
    pub(super) board: Option<Board>,
    /// What the tags give.
    pub(super) start: Option<HoleSet>,
    /// The ways up that the names of holes allow, each with how unlikely it is.
    pub(super) orientations: Vec<(Orientation, i32)>,
}

pub(super) struct Placing<'t> {
    pub(super) game: Transcript,
    pub(super) orientation: Orientation,
    pub(super) pegs: Option<Pegs<'t>>,
    /// How many jumps are legal, and how many pictures agree with them.
    pub(super) legal: usize,
    pub(super) agreeing: usize,
    /// How unlikely it is that the board lies that way up.
    pub(super) rarity: i32,
    score: i32,
}

type Check = (usize, Span, HoleSet);

impl<'t> Setting<'_, 't> {
    pub(super) fn place(&self, moves: &[Chain]) -> Option<Placing<'t>> {
        let pictures = &self.gallery.pictures;
        let is_french = moves
            .iter()
            .flat_map(|it| &it.mentions)
            .filter_map(|it| it.hole)
            .any(|it| !Board::English.has(it));
        let drawn =
            self.gallery.board.or((!pictures.is_empty() && !is_french).then_some(Board::English));
        let board = self.board.or(drawn);
        let holes = board.unwrap_or_default().hole_set();
        let moments: Vec<_> = pictures
            .iter()
            .map(|it| moves.iter().filter(|made| made.span().start < it.span.start).count())
            .collect();
        // A picture may have the move that leads to it below it, or the one that follows above it.
        let shifts: &[isize] = if pictures.len() > 1 { &[0, -1, 1] } else { &[0] };
        let choices = match pictures.is_empty() {
            true => vec![None],
            false => self.gallery.peg_choices().into_iter().map(Some).collect(),
        };
        let mut best: Option<Placing<'t>> = None;
        for &(orientation, rarity) in &self.orientations {
            let moves = turned(moves, orientation);
            for (pegs, &shift) in
                choices.iter().flat_map(|pegs| shifts.iter().map(move |shift| (pegs, shift)))
            {
                let check = |(picture, moment): (_, &usize)| {
                    let shown = pegs.as_ref()?.of(picture) & holes;
                    let moment = moment.saturating_add_signed(shift).min(moves.len());
                    // A full or an empty board only shows its shape.
                    (shown != holes && !shown.is_empty()).then_some((moment, picture.span, shown))
                };
                let checks: Vec<Check> = pictures.iter().zip(&moments).filter_map(check).collect();
                for (start, is_shown) in self.starts(&moves, &checks, board.unwrap_or_default()) {
                    let mut game = Transcript {
                        board,
                        start: is_shown.then_some(start),
                        checks: checks.clone(),
                        ..Transcript::default()
                    };
                    take_goal(&mut game, start);
                    let (legal, agreeing) = walk(&moves, start, &game.checks);
                    let is_usual = start.len() + 1 == holes.len();
                    let score = worth::LEGAL_JUMP * legal as i32
                        + worth::RIGHT_PICTURE * agreeing as i32
                        + if is_usual
                            && checks.first().is_none_or(|first| first.0 > 0)
                            && checks.len() > 1
                        {
                            worth::USUAL_START
                        } else {
                            0
                        }
                        - rarity;
                    if best.as_ref().is_none_or(|best| score > best.score) {
                        game.moves.clone_from(&moves);
                        best = Some(Placing {
                            game,
                            orientation,
                            pegs: pegs.clone(),
                            legal,
                            agreeing,
                            rarity,
                            score,
                        });
                    }
                }
            }
        }
        best
    }

    /// The starts to try, and whether each is one that only a picture shows.
    fn starts(&self, moves: &[Chain], checks: &[Check], board: Board) -> Vec<(HoleSet, bool)> {
        let usual = (usual_start(moves, board), false);
        match (self.start, checks.first()) {
            (Some(start), _) => vec![(start, false)],
            (None, Some(&(0, _, shown))) => vec![(shown, true), usual],
            (None, Some(&(1, _, shown))) => {
                let mut jumps = moves[0].hops().map(|hop| hop.jump());
                let before = jumps.try_fold(shown, |pegs, jump| Some(pegs ^ jump?.holes()));
                let before = before
                    .filter(|&before| force(before, &moves[0]) == (shown, moves[0].hops().count()));
                [usual].into_iter().chain(before.map(|before| (before, true))).collect()
            }
            _ => vec![usual],
        }
    }
}

/// The last picture above the first move is the goal, if it has far fewer pegs than the start.
fn take_goal(game: &mut Transcript, start: HoleSet) {
    let above = game.checks.iter().take_while(|check| check.0 == 0).count();
    if let Some(last) =
        above.checked_sub(1).filter(|&last| game.checks[last].2.len() + 1 < start.len())
    {
        game.goal = Some(game.checks.remove(last).2);
    }
}

/// How many jumps are legal, and how many pictures are right. Play goes on from each picture, so
/// that one misprint spoils little.
fn walk(moves: &[Chain], mut pegs: HoleSet, checks: &[Check]) -> (usize, usize) {
    let (mut legal, mut agreeing, mut checks) = (0, 0, checks.iter().peekable());
    for moment in 0..=moves.len() {
        while let Some(&(_, _, shown)) = checks.next_if(|check| check.0 == moment) {
            agreeing += usize::from(std::mem::replace(&mut pegs, shown) == shown);
        }
        if let Some(made) = moves.get(moment) {
            let (after, jumps) = force(pegs, made);
            (pegs, legal) = (after, legal + jumps);
        }
    }
    (legal, agreeing)
}
