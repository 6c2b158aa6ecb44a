//! Makes the edits that the search has found in a line, with the hits and routes that they bring
//! about, and goes on into its variations.

use super::answer::Mending;
use super::change::{Change, ChangeKind, Consequence, ConsequenceKind, TurnAddress};
use super::edit::{LineRepairs, TurnEdit};
use super::messages::RepairNote;
use super::search::{LineSearch, MOST_REPAIRS, Work};
use crate::diagnostic::Branch;
use crate::message::{Language, Message};
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, PlaceName, Unnumbered, Waypoint, WrittenRoll, WrittenTurn};
use crate::replay::guess::{Guess, Guesser};

pub(super) struct LineRepairer<'a, R> {
    pub(super) referee: &'a R,
    pub(super) language: Language,
    /// Turns whose written number hints that one is missing before them.
    pub(super) misnumbered: &'a [usize],
    pub(super) work: &'a mut Work,
}

/// A point in the record, before a turn.
#[derive(Clone)]
pub(super) struct Cursor<State> {
    pub(super) at: TurnAddress,
    pub(super) state: State,
    /// The state without any repair, if the record as it was written gets this far.
    pub(super) as_written: Option<State>,
}

#[derive(Default)]
pub(super) struct RepairedLine {
    pub(super) line: Variation,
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
            return RepairedLine { line: line.clone(), failures: 1, ..RepairedLine::default() };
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
        let (mut turns, mut own, mut variations) = (Vec::new(), Mending::default(), Vec::new());
        let (mut here, mut edits) = (start.clone(), edits.iter().peekable());
        for (index, old) in line.turns.iter().map(Some).chain([None]).enumerate() {
            here.at.turn = start.at.turn + index;
            let is_insertion =
                |edit: &&TurnEdit| (edit.index, edit.kind) == (index, ChangeKind::Inserted);
            while let Some(edit) = edits.next_if(is_insertion) {
                let mut turn = Turn::default();
                own.changes.push(self.change(&mut turn, &here, edit, found));
                self.play(&mut here, &turn);
                turns.push(turn);
            }
            let Some(old) = old else { break };
            let mut turn = old.clone();
            for (index, variation) in (1..).zip(&mut turn.variations) {
                let mut repaired = self.variation(variation, &here, index, wants_alternatives);
                *variation = std::mem::take(&mut repaired.line);
                variations.push(repaired);
            }
            let edit = edits.next_if(|edit| edit.index == index);
            match edit {
                Some(edit) => own.changes.push(self.change(&mut turn, &here, edit, found)),
                None => own.consequences.extend(self.consequences(&mut turn, &here)),
            }
            here.as_written =
                here.as_written.and_then(|state| self.referee.play(&state, old.written()));
            match turns
                .last_mut()
                .filter(|_| edit.is_some_and(|edit| edit.kind == ChangeKind::Removed))
            {
                Some(twin) => twin.comments.append(&mut turn.comments),
                None => {
                    self.play(&mut here, &turn);
                    turns.push(turn);
                }
            }
        }
        gather(Variation { comments: line.comments.clone(), turns, ..*line }, &own, &variations)
    }

    fn play(&self, here: &mut Cursor<R::State>, turn: &Turn) {
        here.state = self.referee.play(&here.state, turn.written()).unwrap_or(here.state);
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
        let (referee, misnumbered) = (self.referee, self.misnumbered);
        let search = LineSearch {
            referee,
            line,
            start: start.state,
            result: None,
            first_number,
            misnumbered,
        };
        let found = search.run(self.work);
        self.repair(line, &start, &found, wants_alternatives)
    }

    fn change(
        &self,
        turn: &mut Turn,
        here: &Cursor<R::State>,
        edit: &TurnEdit,
        found: &LineRepairs,
    ) -> Change {
        let was = (edit.kind != ChangeKind::Inserted).then(|| text::<R>(turn));
        let other_dice_fit = self.other_dice_fit(&here.state, turn, edit);
        edit.rewrite(turn);
        let now = (edit.kind != ChangeKind::Removed).then(|| {
            turn.stops = tidied(self.referee, &here.state, turn.written());
            text::<R>(turn)
        });
        let change = Change { kind: edit.kind, at: here.at.clone(), was, now, other_dice_fit };
        turn.comments.push(self.comment(&change.note(found.is_certain(edit))));
        change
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

    fn consequences(&self, turn: &mut Turn, here: &Cursor<R::State>) -> Vec<Consequence> {
        let found = aftermath(self.referee, &here.state, here.as_written.as_ref(), turn.written());
        let Some(Aftermath { effects, stops }) = found else { return Vec::new() };
        let was = text::<R>(turn);
        turn.stops = stops;
        let mut consequences = Vec::new();
        for (kind, places) in effects {
            let places = places.iter().map(ToString::to_string).collect();
            let (at, was, now) = (here.at.clone(), was.clone(), text::<R>(turn));
            let consequence = Consequence { kind, at, places, was, now };
            turn.comments.push(self.comment(&consequence.note()));
            consequences.push(consequence);
        }
        consequences
    }

    fn comment(&self, note: &RepairNote) -> Comment {
        Comment::Text(note.words(self.language))
    }
}

/// Joins what was done to a line and to its variations. Another way to repair one variation is an
/// alternative for the whole, with all the rest as it is.
fn gather(line: Variation, own: &Mending, variations: &[RepairedLine]) -> RepairedLine {
    let whole = |replaced: Option<(usize, &Mending)>| {
        let parts = variations.iter().enumerate().map(|(index, variation)| match replaced {
            Some((at, other)) if at == index => other,
            _ => &variation.mending,
        });
        Mending::joined([own].into_iter().chain(parts))
    };
    let others = variations.iter().enumerate().flat_map(|(index, variation)| {
        variation.alternatives.iter().map(move |other| Some((index, other)))
    });
    RepairedLine {
        line,
        mending: whole(None),
        alternatives: others.take(MOST_REPAIRS).map(whole).collect(),
        has_more: variations.iter().any(|variation| variation.has_more),
        failures: variations.iter().map(|variation| variation.failures).sum(),
    }
}

fn text<R: Guesser>(turn: &Turn) -> String {
    Unnumbered { game: R::GAME, turn: turn.written() }.to_string()
}

/// How an unchanged turn plays out otherwise, and its stops with that written.
pub(super) struct Aftermath {
    effects: Vec<(ConsequenceKind, Vec<PlaceName>)>,
    pub(super) stops: Vec<Waypoint>,
}

/// Compares `turn` played from `before` with the same from `as_written`, where the record as it was
/// written gets that far. Beyond its first fault, the record shows only the hits that it marks.
fn aftermath<R: Guesser>(
    referee: &R,
    before: &R::State,
    as_written: Option<&R::State>,
    turn: WrittenTurn<'_>,
) -> Option<Aftermath> {
    if as_written == Some(before) || turn.is_sic {
        return None;
    }
    let now = in_full(referee, before, turn)?;
    let then = as_written.and_then(|state| in_full(referee, state, turn));
    let shown = then.as_deref().unwrap_or(turn.stops);
    let mut effects = vec![
        (ConsequenceKind::Hit, hits_beyond(&now, shown)),
        (ConsequenceKind::LostHit, hits_beyond(shown, &now)),
    ];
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

/// The stops of a changed turn, in an order that can be played and with its hits marked.
fn tidied<R: Guesser>(referee: &R, before: &R::State, turn: WrittenTurn<'_>) -> Vec<Waypoint> {
    let stops = with_hits_marked(referee, before, turn);
    let turn = WrittenTurn { stops: &stops, ..turn };
    match referee.play_fast(&mut { *before }, turn) {
        true => stops,
        false => referee.in_playing_order(before, turn).unwrap_or(stops),
    }
}

/// Adds only stars, unless a hit is on a point that the turn does not name.
fn with_hits_marked<R: Guesser>(
    referee: &R,
    before: &R::State,
    turn: WrittenTurn<'_>,
) -> Vec<Waypoint> {
    let mut stops = turn.stops.to_vec();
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

fn in_full<R: Guesser>(
    referee: &R,
    before: &R::State,
    turn: WrittenTurn<'_>,
) -> Option<Vec<Waypoint>> {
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
