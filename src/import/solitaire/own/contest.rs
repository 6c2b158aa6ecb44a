//! Weighs the parser's reading of a text against the importer's.

use super::frame::Stumble;
use super::spelling::{has_word, is_at_a_wrap, is_in_notation, is_only_wrapped};
use crate::import::imported::ImportHints;
use crate::import::solitaire::interpretation::Interpretation;
use crate::import::solitaire::transcript::Chain;
use crate::notation::Span;

/// One slip may spoil every pair of so few moves.
const FEW_MOVES: usize = 3;
/// If none of so many pairs of moves is ours, that is the author's habit and no slip.
const PAIRS_OF_A_HABIT: usize = 5;

/// Whether the parser's judgement stands, and `reading` is dropped.
pub(in super::super) fn prevails(
    text: &str,
    known: &ImportHints,
    reading: &Interpretation<'_>,
) -> bool {
    let contest = Contest { text, known, reading, moves: &reading.game.moves };
    known.fault.map_or_else(|| contest.parser_did_as_well(), |fault| contest.is_slip(fault))
}

struct Contest<'a> {
    text: &'a str,
    known: &'a ImportHints,
    reading: &'a Interpretation<'a>,
    moves: &'a [Chain],
}

impl Contest<'_> {
    /// For a text that the parser read to its end.
    fn parser_did_as_well(&self) -> bool {
        let Self { known, reading, .. } = self;
        let found_no_jump = known.sound_turns + known.misshapen == 0;
        if found_no_jump || reading.is_rearranged && known.misshapen == 0 {
            return !reading.is_beyond_chance;
        }
        let misshapen = self.moves.iter().flat_map(Chain::hops).filter(|hop| hop.jump().is_none());
        2 * misshapen.count() >= known.misshapen
    }

    /// Whether what the parser stumbled on is a slip in our notation.
    fn is_slip(&self, fault: Span) -> bool {
        let Self { text, known, reading, moves } = *self;
        let is_layout = !reading.has_slips && is_only_wrapped(self.below_tags(), moves)
            || reading.is_flawless && is_at_a_wrap(text, moves, fault);
        let is_framed = || Stumble { text, start: known.start, reading, fault }.is_on_the_frame();
        !is_layout && self.is_mostly_ours() && (self.is_declared() || !is_framed())
    }

    fn is_mostly_ours(&self) -> bool {
        let Self { known, reading, moves, .. } = *self;
        if self.is_declared() && moves.len() < FEW_MOVES || self.is_short_with_a_slip() {
            return true;
        }
        if reading.form.naming.tag().is_none() {
            return moves.len() <= known.sound_turns
                || self.is_declared() && known.sound_turns > 0 && reading.has_slips;
        }
        let (ours, pairs) = self.pairs_in_notation();
        let is_habit = ours == 0 && pairs >= PAIRS_OF_A_HABIT;
        2 * ours >= pairs || !is_habit && self.parser_made_sense()
    }

    fn is_short_with_a_slip(&self) -> bool {
        let Self { text, known, reading, moves } = *self;
        let is_ours = |made: &Chain| is_in_notation(text, std::slice::from_ref(made));
        moves.len() <= FEW_MOVES
            && !has_word(self.below_tags(), 3)
            && (known.sound_turns > 0 || moves.iter().any(is_ours))
            && (reading.has_slips
                || !reading.game.comments.is_empty()
                || !moves.iter().all(is_ours))
    }

    /// How many pairs of undamaged moves are ours with all between them, and how many there are.
    /// Single moves are counted if there is no pair.
    fn pairs_in_notation(&self) -> (usize, usize) {
        let is_whole =
            |run: &&[Chain]| run.iter().flat_map(|it| &it.mentions).all(|it| it.hole.is_some());
        let whole = |length| self.moves.windows(length).filter(is_whole);
        let runs = whole(if whole(2).next().is_some() { 2 } else { 1 });
        (runs.clone().filter(|run| is_in_notation(self.text, run)).count(), runs.count())
    }

    fn parser_made_sense(&self) -> bool {
        let ImportHints { sound_turns, misshapen, .. } = *self.known;
        sound_turns > 0
            && misshapen == 0
            && (self.is_declared() || 2 * sound_turns >= self.moves.len())
    }

    /// A record that gives its game has said that it is in the notation.
    const fn is_declared(&self) -> bool {
        self.known.game.is_some()
    }

    fn below_tags(&self) -> &str {
        &self.text[self.known.start..]
    }
}
