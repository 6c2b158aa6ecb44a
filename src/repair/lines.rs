//! Makes the edits that the search has found in a line, and goes on into its variations.

use super::answer::Mending;
use super::change::{Change, TurnAddress};
use super::consequence::Consequence;
use super::edit::TurnEdit;
use super::found::LineRepairs;
use super::hits::{Aftermath, aftermath, tidied};
use super::reached::MOST_REPAIRS;
use super::search::LineSearch;
use super::work::Work;
use crate::diagnostic::Branch;
use crate::message::{Language, Message};
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, Unnumbered, WrittenRoll};
use crate::repair::messages::{ChangeKind, RepairComment, RepairLine};
use crate::replay::guess::{Guess, Guesser};

pub(super) struct Mender<'a, R> {
    pub(super) referee: &'a R,
    pub(super) language: Language,
    /// Turns whose written number hints that one is missing before them.
    pub(super) misnumbered: &'a [usize],
    pub(super) work: &'a mut Work,
}

/// A point in the record, before a turn.
#[derive(Clone)]
pub(super) struct Waypoint<State> {
    pub(super) at: TurnAddress,
    pub(super) state: State,
    /// The state without any repair, if the record as it was written gets this far.
    pub(super) unmended: Option<State>,
}

#[derive(Default)]
pub(super) struct MendedLine {
    pub(super) line: Variation,
    pub(super) mending: Mending,
    pub(super) alternatives: Vec<Mending>,
    pub(super) has_more: bool,
    /// How many of the line and its variations are still illegal.
    failures: usize,
}

impl MendedLine {
    /// Lists those of `others` that mend as many lines, ahead of the alternatives so far.
    pub(super) fn add_alternatives(&mut self, others: impl Iterator<Item = Self>) {
        let fitting = others.filter(|other| other.failures <= self.failures);
        self.alternatives.splice(..0, fitting.map(|other| other.mending));
        self.has_more |= self.alternatives.len() >= MOST_REPAIRS;
        self.alternatives.truncate(MOST_REPAIRS - 1);
    }
}

impl<R: Guesser> Mender<'_, R> {
    /// Makes the first of the repairs in `found`, and tries the others for its alternatives.
    pub(super) fn mend(
        &mut self,
        line: &Variation,
        start: &Waypoint<R::State>,
        found: &LineRepairs,
        wants_alternatives: bool,
    ) -> MendedLine {
        let Some((best, others)) = found.repairs.split_first() else {
            return MendedLine { line: line.clone(), failures: 1, ..MendedLine::default() };
        };
        let mut mended = self.apply(line, start, best, found, wants_alternatives);
        let others = others.iter().filter(|_| wants_alternatives);
        let others = others.map(|edits| self.apply(line, start, edits, found, false));
        mended.has_more |= found.has_more;
        mended.add_alternatives(others);
        mended
    }

    fn apply(
        &mut self,
        line: &Variation,
        start: &Waypoint<R::State>,
        edits: &[TurnEdit],
        found: &LineRepairs,
        wants_alternatives: bool,
    ) -> MendedLine {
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
                let mut mended = self.variation(variation, &here, index, wants_alternatives);
                *variation = std::mem::take(&mut mended.line);
                variations.push(mended);
            }
            let edit = edits.next_if(|edit| edit.index == index);
            match edit {
                Some(edit) => own.changes.push(self.change(&mut turn, &here, edit, found)),
                None => own.consequences.extend(self.consequences(&mut turn, &here)),
            }
            here.unmended =
                here.unmended.and_then(|state| self.referee.play(&state, old.written()));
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

    fn play(&self, here: &mut Waypoint<R::State>, turn: &Turn) {
        here.state = self.referee.play(&here.state, turn.written()).unwrap_or(here.state);
    }

    fn variation(
        &mut self,
        line: &Variation,
        fork: &Waypoint<R::State>,
        index: usize,
        wants_alternatives: bool,
    ) -> MendedLine {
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
        self.mend(line, &start, &found, wants_alternatives)
    }

    fn change(
        &self,
        turn: &mut Turn,
        here: &Waypoint<R::State>,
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
        turn.comments.push(self.comment(change.line(), !found.is_certain(edit)));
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

    fn consequences(&self, turn: &mut Turn, here: &Waypoint<R::State>) -> Vec<Consequence> {
        let found = aftermath(self.referee, &here.state, here.unmended.as_ref(), turn.written());
        let Some(Aftermath { effects, stops }) = found else { return Vec::new() };
        let was = text::<R>(turn);
        turn.stops = stops;
        let mut consequences = Vec::new();
        for (kind, places) in effects {
            let places = places.iter().map(ToString::to_string).collect();
            let (at, was, now) = (here.at.clone(), was.clone(), text::<R>(turn));
            let consequence = Consequence { kind, at, places, was, now };
            turn.comments.push(self.comment(consequence.line(), false));
            consequences.push(consequence);
        }
        consequences
    }

    fn comment(&self, line: RepairLine<'_>, other_repairs_fit: bool) -> Comment {
        Comment::Text(RepairComment { line, other_repairs_fit }.words(self.language))
    }
}

/// Joins what was done to a line and to its variations. Another way to mend one variation is an
/// alternative for the whole, with all the rest as it is.
fn gather(line: Variation, own: &Mending, variations: &[MendedLine]) -> MendedLine {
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
    MendedLine {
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
