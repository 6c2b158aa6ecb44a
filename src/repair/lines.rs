//! Turns the edits that the search has found in a line into commands, with the hits and routes that
//! they bring about, and goes on into its variations.

use super::answer::Mending;
use super::change::{Change, ChangeKind, Consequence, ConsequenceKind, TurnAddress};
use super::edit::{LineRepairs, TurnEdit};
use super::messages::RepairNote;
use super::search::{Clues, LineSearch, MOST_REPAIRS, Work};
use crate::diagnostic::Branch;
use crate::edit::{Batch, Command, Placement, Revision};
use crate::message::{Language, Message};
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, PlaceName, Stops, Unnumbered, Waypoint, WrittenRoll, WrittenTurn};
use crate::replay::Address;
use crate::replay::guess::{Guess, Guesser};
use crate::rules::Game;

pub(super) struct LineRepairer<'a, R> {
    pub(super) referee: &'a R,
    pub(super) language: Language,
    /// The record before any turn is changed, from which the notes quote.
    pub(super) original: &'a Revision,
    pub(super) clues: Clues<'a>,
    pub(super) work: &'a mut Work,
}

/// A point in the record, before a turn.
#[derive(Clone)]
pub(super) struct Cursor<State> {
    pub(super) at: TurnAddress,
    pub(super) state: State,
    /// The state if the men had moved as the record says, legally or not, while that can be told.
    pub(super) as_written: Option<State>,
}

#[derive(Default)]
pub(super) struct RepairedLine {
    pub(super) commands: Batch,
    pub(super) mending: Mending,
    pub(super) alternatives: Vec<Mending>,
    pub(super) has_more: bool,
    /// How many of the line and its variations are still illegal.
    failures: usize,
}

impl RepairedLine {
    /// Lists those of `others` that repair as many lines, ahead of the alternatives so far.
    pub(super) fn add_alternatives(&mut self, others: impl Iterator<Item = Self>) {
        let fitting = others.filter(|other| other.failures <= self.failures);
        self.alternatives.splice(..0, fitting.map(|other| other.mending));
        self.has_more |= self.alternatives.len() >= MOST_REPAIRS;
        self.alternatives.truncate(MOST_REPAIRS - 1);
    }
}

impl<R: Guesser> LineRepairer<'_, R> {
    /// Makes the first of the repairs in `found`, and tries the others for its alternatives.
    pub(super) fn repair(
        &mut self,
        line: &Variation,
        start: &Cursor<R::State>,
        found: &LineRepairs,
        wants_alternatives: bool,
    ) -> RepairedLine {
        let Some((best, others)) = found.repairs.split_first() else {
            return RepairedLine { failures: 1, ..RepairedLine::default() };
        };
        let mut repaired = self.apply(line, start, best, found, wants_alternatives);
        let others = others.iter().filter(|_| wants_alternatives);
        let others = others.map(|edits| self.apply(line, start, edits, found, false));
        repaired.has_more |= found.has_more;
        repaired.add_alternatives(others);
        repaired
    }

    fn apply(
        &mut self,
        line: &Variation,
        start: &Cursor<R::State>,
        edits: &[TurnEdit],
        found: &LineRepairs,
        wants_alternatives: bool,
    ) -> RepairedLine {
        let (mut repaired, mut variations) = (RepairedLine::default(), Vec::new());
        let (mut here, mut edits) = (start.clone(), edits.iter().peekable());
        for (index, old) in line.turns.iter().map(Some).chain([None]).enumerate() {
            here.at.turn = start.at.turn + index;
            let is_insertion =
                |edit: &&TurnEdit| (edit.index, edit.kind) == (index, ChangeKind::Inserted);
            while let Some(edit) = edits.next_if(is_insertion) {
                self.change(&Turn::default(), edit, found, &mut here, &mut repaired);
            }
            let Some(old) = old else { break };
            for (index, variation) in (1..).zip(&old.variations) {
                variations.push(self.variation(variation, &here, index, wants_alternatives));
            }
            match edits.next_if(|edit| edit.index == index) {
                Some(edit) => self.change(old, edit, found, &mut here, &mut repaired),
                None => self.keep(old, &mut here, &mut repaired),
            }
        }
        gather(repaired, variations)
    }

    fn variation(
        &mut self,
        line: &Variation,
        fork: &Cursor<R::State>,
        index: usize,
        wants_alternatives: bool,
    ) -> RepairedLine {
        let (mut start, first_number) = (fork.clone(), fork.at.turn);
        start.at.variation.push(Branch { turn: first_number, index });
        let (referee, clues) = (self.referee, self.clues);
        let search =
            LineSearch { referee, line, start: start.state, result: None, first_number, clues };
        let found = search.run(self.work);
        self.repair(line, &start, &found, wants_alternatives)
    }

    /// Makes `edit` of the turn `old`, and moves the cursor past it.
    fn change(
        &self,
        old: &Turn,
        edit: &TurnEdit,
        found: &LineRepairs,
        here: &mut Cursor<R::State>,
        repaired: &mut RepairedLine,
    ) {
        let stops = self.with_new_hits_marked(&here.state, old, edit.turn.written());
        let (kind, new) = (edit.kind, WrittenTurn { stops: &stops, ..edit.turn.written() });
        let change = Change {
            kind,
            at: here.at.clone(),
            was: (kind != ChangeKind::Inserted).then(|| text::<R>(old.written())),
            now: (kind != ChangeKind::Removed).then(|| text::<R>(new)),
            other_dice_fit: self.other_dice_fit(&here.state, old, edit),
            was_words: kind == ChangeKind::Removed
                && *old.stops == [Waypoint::UNKNOWN_PLAY]
                && !old.comments.is_empty(),
        };
        let step = here.at.address();
        let note =
            self.comment(&change.note(self.original.typed_turn(&step), found.is_certain(edit)));
        let step_before = Address::new(&here.at.variation, here.at.turn - 1);
        repaired.mending.changes.push(change);
        repaired.commands.extend(match kind {
            ChangeKind::Filled | ChangeKind::Corrected => vec![
                (
                    step.clone(),
                    Command::Replace(Turn { stops: stops.clone(), ..edit.in_place_of(old) }),
                ),
                (step, Command::AddComment(note, Placement::Last)),
            ],
            ChangeKind::Inserted => {
                let turn = Turn { comments: vec![note], ..new.into() };
                vec![(step_before, Command::Insert(vec![turn]))]
            }
            ChangeKind::Removed => vec![
                (step_before, Command::AddComment(note, Placement::Last)),
                (step, Command::Remove),
            ],
        });
        if kind != ChangeKind::Removed {
            here.as_written = self.as_written_after(old, new, here);
            here.state = self.referee.play(&here.state, new).unwrap_or(here.state);
        }
    }

    /// The stops of `new`, with its hits marked if it makes one that the steps of `old` did not.
    fn with_new_hits_marked(&self, before: &R::State, old: &Turn, new: WrittenTurn<'_>) -> Stops {
        let referee = self.referee;
        let is_new_hit = R::GAME == Game::Anglicorum && *old.stops != *new.stops && {
            let mut known = step_by_step(referee, before, WrittenTurn { stops: &old.stops, ..new });
            known.extend_from_slice(new.stops);
            in_full(referee, before, new).is_some_and(|now| !hits_beyond(&now, &known).is_empty())
        };
        if is_new_hit { with_hits_marked(referee, before, new) } else { new.stops.into() }
    }

    /// Where the steps of `old` would have left the men, under the side and roll of `new`. If they
    /// cannot all be made, only those count that `new` has too.
    fn as_written_after(
        &self,
        old: &Turn,
        new: WrittenTurn<'_>,
        here: &Cursor<R::State>,
    ) -> Option<R::State> {
        // Solitaire has no hits or routes to compare.
        if R::GAME == Game::Solitaire {
            return None;
        }
        let before = here.as_written.unwrap_or(here.state);
        let moved_by = |stops: &[Waypoint]| self.force(&before, WrittenTurn { stops, ..new });
        let kept = new.steps().filter(|step| old.written().steps().any(|other| other == *step));
        let kept: Vec<_> = kept.flatten().copied().collect();
        moved_by(&old.stops).or_else(|| moved_by(&kept)).or_else(|| moved_by(&[]))
    }

    /// Notes how a turn with no slip of its own plays out otherwise, and moves the cursor past it.
    fn keep(&self, old: &Turn, here: &mut Cursor<R::State>, repaired: &mut RepairedLine) {
        let turn = old.written();
        let found = here
            .as_written
            .and_then(|as_written| aftermath(self.referee, &here.state, &as_written, turn));
        if let Some(Aftermath { effects, stops }) = found {
            let (step, new) = (here.at.address(), WrittenTurn { stops: &stops, ..turn });
            if new != turn {
                repaired.commands.push((step.clone(), Command::Replace(new.into())));
            }
            for (kind, places) in effects {
                let consequence = Consequence {
                    kind,
                    at: here.at.clone(),
                    places: places.iter().map(ToString::to_string).collect(),
                    was: text::<R>(turn),
                    now: text::<R>(new),
                };
                let note = self.comment(&consequence.note(self.original.typed_turn(&step)));
                let note = Command::AddComment(note, Placement::Last);
                repaired.commands.push((step.clone(), note));
                repaired.mending.consequences.push(consequence);
            }
        }
        here.as_written = here.as_written.and_then(|state| self.force(&state, turn));
        here.state = self.referee.play(&here.state, turn).unwrap_or(here.state);
    }

    /// Plays `turn`, as a misplay if it is not legal.
    fn force(&self, state: &R::State, turn: WrittenTurn<'_>) -> Option<R::State> {
        let play = |turn| self.referee.play(state, turn);
        play(turn).or_else(|| play(WrittenTurn { is_sic: true, ..turn }))
    }

    /// Such rolls make the same game, so they are not among the alternatives.
    fn other_dice_fit(&self, before: &R::State, old: &Turn, edit: &TurnEdit) -> bool {
        let referee = self.referee;
        let rivals = match edit.kind {
            _ if old.roll == edit.turn.roll => return false,
            ChangeKind::Filled => referee.fills(before, old.written()),
            ChangeKind::Corrected => referee.slips(before, old.written()),
            ChangeKind::Inserted => referee.any_turn(before),
            ChangeKind::Removed => return false,
        };
        let dice = |roll: WrittenRoll| {
            let mut pips = roll.pips().to_vec();
            pips.sort_unstable();
            pips
        };
        let after = referee.play(before, edit.turn.written());
        let is_twin = |rival: &Guess<_>| {
            Some(rival.after) == after && dice(rival.turn.roll) != dice(edit.turn.roll)
        };
        rivals.iter().any(is_twin)
    }

    fn comment(&self, note: &RepairNote) -> Comment {
        Comment::Text(note.words(self.language))
    }
}

/// Joins what was done to a line and to its variations. Another way to repair one variation is an
/// alternative for the whole, with all the rest as it is.
fn gather(line: RepairedLine, variations: Vec<RepairedLine>) -> RepairedLine {
    let whole = |replaced: Option<(usize, &Mending)>| {
        let parts = variations.iter().enumerate().map(|(index, variation)| match replaced {
            Some((at, other)) if at == index => other,
            _ => &variation.mending,
        });
        Mending::joined([&line.mending].into_iter().chain(parts))
    };
    let others = variations.iter().enumerate().flat_map(|(index, variation)| {
        variation.alternatives.iter().map(move |other| Some((index, other)))
    });
    RepairedLine {
        mending: whole(None),
        alternatives: others.take(MOST_REPAIRS).map(whole).collect(),
        has_more: variations.iter().any(|variation| variation.has_more),
        failures: variations.iter().map(|variation| variation.failures).sum(),
        commands: [line].into_iter().chain(variations).flat_map(|part| part.commands).collect(),
    }
}

fn text<R: Guesser>(turn: WrittenTurn<'_>) -> String {
    Unnumbered { game: R::GAME, turn }.to_string()
}

/// How an unchanged turn plays out otherwise, and its stops with that written.
struct Aftermath {
    effects: Vec<(ConsequenceKind, Vec<PlaceName>)>,
    stops: Stops,
}

/// Compares `turn` played from `before` with the same from `as_written`. A hit that it makes from
/// both is none of the repair's doing, whether or not the author has marked it.
fn aftermath<R: Guesser>(
    referee: &R,
    before: &R::State,
    as_written: &R::State,
    turn: WrittenTurn<'_>,
) -> Option<Aftermath> {
    if as_written == before || turn.is_sic {
        return None;
    }
    let now = in_full(referee, before, turn)?;
    let then = in_full(referee, as_written, turn);
    let made_then = then.clone().unwrap_or_else(|| step_by_step(referee, as_written, turn));
    let mut effects = vec![(ConsequenceKind::Hit, hits_beyond(&now, &made_then))];
    effects.extend(then.as_ref().map(|then| (ConsequenceKind::LostHit, hits_beyond(then, &now))));
    effects.retain(|(_, places)| !places.is_empty());
    let is_rerouted = then.is_some_and(|then| places(&then) != places(&now));
    if is_rerouted && effects.is_empty() {
        effects.push((ConsequenceKind::Route, Vec::new()));
    }
    if effects.is_empty() {
        return None;
    }
    let stops = if is_rerouted { now } else { with_hits_marked(referee, before, turn) };
    Some(Aftermath { effects, stops })
}

/// The stops of a turn that is not legal from `state`, with the hits that it marks, and those that
/// each of its steps would make there alone.
fn step_by_step<R: Guesser>(referee: &R, state: &R::State, turn: WrittenTurn<'_>) -> Stops {
    let alone = |stops| in_full(referee, state, WrittenTurn { stops, is_sic: true, ..turn });
    turn.steps().filter_map(alone).flatten().chain(turn.stops.iter().copied()).collect()
}

/// Adds only stars, unless a hit is on a point that the turn does not name.
fn with_hits_marked<R: Guesser>(referee: &R, before: &R::State, turn: WrittenTurn<'_>) -> Stops {
    let mut stops = Stops::from(turn.stops);
    let Some(full) = in_full(referee, before, turn) else { return stops };
    for place in hits_beyond(&full, turn.stops) {
        let is_landing =
            |&index: &usize| !stops[index - 1].ends_step() && stops[index].name == place;
        match (1..stops.len()).find(is_landing) {
            Some(index) => stops[index].hit = true,
            None => return full,
        }
    }
    stops
}

fn in_full<R: Guesser>(referee: &R, before: &R::State, turn: WrittenTurn<'_>) -> Option<Stops> {
    referee.action(before, turn).map(|(_, stops)| stops)
}

/// The hits of `stops` that `others` lack.
fn hits_beyond(stops: &[Waypoint], others: &[Waypoint]) -> Vec<PlaceName> {
    let is_new =
        |stop: &&Waypoint| !others.iter().any(|other| other.hit && other.name == stop.name);
    stops.iter().filter(|stop| stop.hit).filter(is_new).map(|stop| stop.name).collect()
}

fn places(stops: &[Waypoint]) -> Vec<usize> {
    let mut places: Vec<_> = stops.iter().map(|stop| stop.name.index()).collect();
    places.sort_unstable();
    places.dedup();
    places
}
