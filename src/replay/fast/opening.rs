//! What the opening of a record means when it is read alone: its tags, or else its first line.
//! Play then shows whether the whole record would have been read so.

use crate::diagnostic::{Diagnostic, Findings};
use crate::notation::{Source, Syntax, Word, parse};
use crate::resolve::{
    DefaultTags, Holes, JUMPS_TO_TELL_THE_BOARD, Resolved, Setup, SolitaireSetup, TagName, read,
};
use crate::rules::solitaire::{self, Board, Goal, Problem};
use crate::rules::{Game, Position};

#[derive(Clone, Debug)]
pub(super) struct Opening {
    pub(super) resolved: Resolved,
    /// Of a first line: what is said of each inference but the board's.
    notes: Option<Vec<Diagnostic>>,
}

impl Opening {
    /// Reads `source` as if it were a whole record. Gives up if that calls for a remark.
    pub(super) fn read(
        source: &Source<'_>,
        defaults: &DefaultTags,
        syntax: &mut Syntax,
    ) -> Option<Self> {
        let mut findings = Findings::default();
        let resolved = read(source, defaults, syntax, &mut findings).ok()?;
        (findings.listed.is_empty() && resolved.sketch.is_none()).then_some(())?;
        let notes = syntax.body.turns().next().map(|first| {
            let said = resolved.inferred.iter().filter(|it| it.tag != TagName::Board);
            said.map(|inference| inference.note(first.play)).collect()
        });
        Some(Self { resolved, notes })
    }

    /// Notes what was assumed of `source`, whose turns from `start` have led to `end`. Gives up if
    /// they may have led to other assumptions.
    #[inline(always)]
    pub(super) fn confirm(
        &self,
        source: &Source<'_>,
        start: usize,
        end: Position,
        findings: &mut Findings,
    ) -> Option<()> {
        let played = match (&self.resolved.setup, end) {
            (Setup::Solitaire(setup), Position::Solitaire(end)) => Some((setup, end)),
            _ => None,
        };
        match (&self.notes, &self.resolved.inferred[..], played) {
            (None, [], _) => Some(()),
            (None, [only], Some((setup, end))) if only.tag == TagName::Board => {
                if shows_french_board(setup, end) {
                    return Some(());
                }
                self.note_board(source, start, (setup, end), findings)
            }
            (Some(notes), ..) => {
                let holds = |(setup, end)| {
                    shows_french_board(setup, end) && !may_solve_a_problem(setup, end)
                };
                played.is_none_or(holds).then_some(())?;
                notes.iter().for_each(|note| findings.add(note.clone()));
                findings.locate(source);
                Some(())
            }
            _ => None,
        }
    }

    /// Says that the board is assumed, unless a turn names a hole of the French one. Gives up if
    /// the game is long enough to be taken for an English one.
    #[cold]
    fn note_board(
        &self,
        source: &Source<'_>,
        start: usize,
        (setup, end): (&SolitaireSetup, solitaire::Position),
        findings: &mut Findings,
    ) -> Option<()> {
        let assumed = self.resolved.inferred.first()?;
        let jumps = setup.start?.peg_set().len() - end.peg_set().len();
        let is_usual = assumed.is_by_default() && setup.holes == Holes::Algebraic;
        (is_usual && jumps < JUMPS_TO_TELL_THE_BOARD).then_some(())?;
        let (mut first_play, mut is_french) = (None, false);
        parse::each_plain_turn(
            source.text,
            start,
            Game::Solitaire,
            |node, stops| {
                first_play.get_or_insert(node.play);
                let mut holes = stops.iter().filter_map(|stop| setup.hole(stop.name));
                is_french |= holes.any(|hole| Board::FRENCH_ONLY.contains(hole));
                Some(())
            },
            drop,
        )?;
        if !is_french {
            findings.add(assumed.note(first_play?));
            findings.locate(source);
        }
        Some(())
    }
}

/// Whether a peg has come to or left a hole that only the French board has.
#[inline]
fn shows_french_board(setup: &SolitaireSetup, end: solitaire::Position) -> bool {
    let changed = setup.start.map(|start| start.peg_set() ^ end.peg_set());
    changed.is_some_and(|changed| !(changed & Board::FRENCH_ONLY).is_empty())
}

/// Whether a named problem has room for the first jump, and takes as many as the game has had.
fn may_solve_a_problem(setup: &SolitaireSetup, end: solitaire::Position) -> bool {
    let Some(start) = setup.start else { return true };
    let jumps = start.peg_set().len() - end.peg_set().len();
    Problem::all().any(|problem| {
        let pegs = problem.start().peg_set();
        let is_as_long = |figure: solitaire::Position| pegs.len() == figure.peg_set().len() + jumps;
        (pegs & start.vacancies()).is_empty()
            && !matches!(problem.goal(), Goal::Figure(figure) if !is_as_long(figure))
    })
}
