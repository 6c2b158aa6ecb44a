//! Guesses at what a faulty turn was meant to be, and the one of them that a diagnostic offers as
//! its fix. `repair` makes its own choice among them.

use super::referee::Referee;
use crate::notation::tree::Turn;
use crate::notation::{Body, Node, Steps, Stops, Waypoint, WrittenTurn};

/// A legal turn, and how far it is from the written one.
#[derive(Clone, Debug)]
pub(crate) struct Guess<State> {
    pub(crate) turn: Turn,
    pub(crate) after: State,
    /// How many slips of the pen lie between the two.
    pub(crate) changes: u32,
    /// Breaks ties between guesses with as many changes: the lower, the likelier the slip.
    pub(crate) oddness: u32,
}

pub(crate) type Guesses<State> = Vec<Guess<State>>;

/// Every guess is a legal turn from `before`.
pub(crate) trait Guesser: Referee {
    /// Rules out at a glance most of the turns that are tried. No legal one fails it.
    fn may_be_legal(&self, _before: &Self::State, _turn: WrittenTurn<'_>) -> bool {
        true
    }

    /// The turns that one slip would have made into `turn`.
    fn slips(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Guesses<Self::State> {
        let mut slips = self.slips_in_head(before, turn);
        slips.append(&mut self.slips_in_steps(before, turn));
        slips
    }

    /// Those of them that have another side or roll.
    fn slips_in_head(&self, _before: &Self::State, _turn: WrittenTurn<'_>) -> Guesses<Self::State> {
        Vec::new()
    }

    fn slips_in_steps(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Guesses<Self::State>;

    /// Every play that the turn's side and roll allow, as two changes or more, up to the `most`.
    fn replacements(
        &self,
        before: &Self::State,
        turn: WrittenTurn<'_>,
        most: u32,
    ) -> Guesses<Self::State>;

    /// The stops of a legal turn in the order in which they are played, if it has every landing
    /// written. As written, `1/7(2) 7/12` is legal, but looks like a pile on 7.
    fn in_playing_order(&self, _before: &Self::State, _turn: WrittenTurn<'_>) -> Option<Stops> {
        None
    }

    /// The ways to fill the gaps of `turn`, which are no changes.
    fn fills(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Guesses<Self::State>;

    /// Every turn that can be played, with any roll, as no change at all.
    fn any_turn(&self, before: &Self::State) -> Guesses<Self::State>;

    /// The turns that may have been left out ahead of `next`, whose number may hint at that.
    fn omissions(
        &self,
        before: &Self::State,
        next: Option<WrittenTurn<'_>>,
        is_hinted: bool,
    ) -> Guesses<Self::State>;
}

/// Collects the candidates that turn out to be legal.
pub(crate) struct LegalGuesses<'a, R: Guesser> {
    referee: &'a R,
    before: &'a R::State,
    changes: u32,
    /// Room for the stops of the turn that is being tried.
    spliced: Vec<Waypoint>,
    pub(crate) kept: Guesses<R::State>,
}

impl<'a, R: Guesser> LegalGuesses<'a, R> {
    pub(crate) const fn new(referee: &'a R, before: &'a R::State, changes: u32) -> Self {
        Self { referee, before, changes, spliced: Vec::new(), kept: Vec::new() }
    }

    pub(crate) fn offer(&mut self, turn: WrittenTurn<'_>, oddness: u32) {
        if self.referee.may_be_legal(self.before, turn)
            && let Ok((after, has_warnings)) = self.referee.judge(self.before, turn)
        {
            // A scribe who marks hits would have marked this one.
            let oddness = oddness + if has_warnings { 10 } else { 0 };
            self.kept.push(Guess { turn: turn.into(), after, changes: self.changes, oddness });
        }
    }

    /// Offers `turn` with `new` in the place of its stops in `range`.
    pub(crate) fn offer_spliced(
        &mut self,
        turn: WrittenTurn<'_>,
        range: std::ops::Range<usize>,
        new: &[Waypoint],
        oddness: u32,
    ) {
        let mut stops = std::mem::take(&mut self.spliced);
        stops.clear();
        for part in [&turn.stops[..range.start], new, &turn.stops[range.end..]] {
            stops.extend(part.iter().copied());
        }
        self.offer(WrittenTurn { stops: &stops, ..turn }, oddness);
        self.spliced = stops;
    }
}

/// How many nodes after the turn a candidate is tried on.
const LOOK_AHEAD: usize = 400;

/// Among the closest legal turns with the same side and roll, the one after which most of the
/// record stays legal. One a little farther off is taken only if it saves all the rest.
/// A turn that has no place in common with the written one is no fix of it.
pub(super) fn fix<R: Guesser>(
    referee: &R,
    before: &R::State,
    turn: WrittenTurn<'_>,
    body: &Body,
    text: &str,
    rest: &[Node],
) -> Option<String> {
    if turn.has_gap() || turn.is_sic {
        return None;
    }
    let rest = &rest[..rest.len().min(LOOK_AHEAD)];
    let rated =
        |guess: Guess<R::State>| (nodes_lost(referee, guess.after, body, text, rest), guess);
    let is_written = |stop: &Waypoint| turn.stops.iter().any(|written| written.name == stop.name);
    let is_akin = |guess: &Guess<_>| guess.turn.stops.iter().any(is_written);
    // Steps that can be played in their written order make the better advice.
    let is_plain = |guess: &Guess<_>| referee.play_fast(&mut { *before }, guess.turn.written());
    let oddness = |guess: &Guess<_>| guess.oddness + if is_plain(guess) { 0 } else { 4 };
    let mut slips = referee.slips_in_steps(before, turn);
    slips.retain(is_akin);
    slips.sort_by_cached_key(oddness);
    let mut candidates = Vec::new();
    for (lost, guess) in slips.into_iter().map(rated) {
        candidates.push((lost, guess));
        // The others are odder, and can save no more.
        if lost == 0 {
            break;
        }
    }
    if candidates.iter().all(|&(lost, _)| lost > 0) {
        let most = candidates.first().map_or(u32::MAX, |(_, slip)| slip.changes + 1);
        let mut others = referee.replacements(before, turn, most);
        others.retain(is_akin);
        let closest = candidates
            .iter()
            .map(|(_, guess)| guess)
            .chain(&others)
            .map(|guess| guess.changes)
            .min()?;
        candidates
            .extend(others.into_iter().filter(|guess| guess.changes <= closest + 1).map(rated));
    }
    let rank =
        |(lost, guess): &&(usize, Guess<_>)| (*lost > 0, guess.changes, *lost, oddness(guess));
    let (_, best) = candidates.iter().min_by_key(rank)?;
    let reordered =
        referee.in_playing_order(before, best.turn.written()).filter(|_| !is_plain(best));
    Some(Steps { game: R::GAME, stops: reordered.as_ref().unwrap_or(&best.turn.stops) }.to_string())
}

/// How many of `nodes` are left when the line that they continue meets its next error.
fn nodes_lost<R: Guesser>(
    referee: &R,
    mut state: R::State,
    body: &Body,
    text: &str,
    nodes: &[Node],
) -> usize {
    for (index, node) in Node::along_line(nodes) {
        let next = match node {
            Node::Turn(turn) => referee.play(&state, body.written(turn)),
            Node::Comment(comment) => {
                let is_true = |stated| referee.stated_position(stated) == Some(R::position(&state));
                comment.checkpoint(text).is_none_or(is_true).then_some(state)
            }
            Node::Variation(_) | Node::End(_) | Node::Break(_) => Some(state),
        };
        match next {
            Some(next) => state = next,
            None => return nodes.len() - index,
        }
    }
    0
}
