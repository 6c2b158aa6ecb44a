//! Fills a record's gaps and corrects its slips of the pen, by the fewest changes.

mod frontier;
mod search;
mod start;

use std::fmt;

use crate::diagnostic::{Branch, Code};
use crate::notation::tree::{Line, Turn};
use crate::notation::{Comment, Unnumbered, Word};
use crate::replay::Report;
use crate::replay::guess::Guesser;
use crate::replay::referee::{Referee, with_referee};
use crate::resolve::{Draft, StatedResult, TagName};
use crate::rules::anglicorum::Side;
use frontier::{Edit, MOST_REPAIRS};
use search::{Budget, Search};

/// What `repair` did to a record.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repair {
    pub(crate) changes: Vec<Change>,
    /// Other sets of changes that would mend one of its lines as well.
    pub(crate) alternatives: Vec<Vec<Change>>,
    /// Whether still more would.
    pub(crate) has_more_alternatives: bool,
    /// Whether the search left possibilities untried.
    pub(crate) was_cut_short: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Change {
    pub(crate) kind: ChangeKind,
    /// The number that the turn had. An inserted turn goes ahead of this one.
    pub(crate) turn: usize,
    /// Empty in the main line.
    pub(crate) variation: Vec<Branch>,
    pub(crate) was: Option<String>,
    pub(crate) now: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ChangeKind {
    Filled,
    Corrected,
    Inserted,
    Removed,
}

/// Mends each line of `draft` for which a repair is found, and notes every change in a comment.
pub(crate) fn repair(draft: &mut Draft, report: &Report) -> Repair {
    let result = draft.tree.tag(TagName::Result.word()).and_then(StatedResult::parse);
    let misnumbered =
        report.diagnostics().iter().filter(|warning| warning.code() == Code::TurnNumber);
    let misnumbered: Vec<_> = misnumbered.filter_map(|warning| warning.turn()).collect();
    let (mut repair, mut budget) = (Repair::default(), Budget::default());
    if draft.implied.start && draft.setup.start().is_some() && !report.is_legal() {
        start::reconsider(draft, result, &mut budget);
    }
    if draft.implied.sides {
        // Sides that follow from the count of turns would hide a turn too many or too few.
        draft.tree.line.each_turn_mut(Side::Red, &mut |turn, _| turn.side = None);
    }
    with_referee!(&draft.setup, referee => {
        let mut mender = Mender { referee, misnumbered, budget, path: Vec::new(), repair: &mut repair };
        if let Some(start) = referee.start() {
            mender.mend(&mut draft.tree.line, start, 1, result);
        }
    });
    draft.normalize();
    repair.has_more_alternatives |= repair.alternatives.len() > MOST_REPAIRS;
    repair.alternatives.truncate(MOST_REPAIRS);
    repair
}

struct Mender<'a, R> {
    referee: &'a R,
    /// Turns whose written number hints that one is missing before them.
    misnumbered: Vec<usize>,
    budget: Budget,
    path: Vec<Branch>,
    repair: &'a mut Repair,
}

impl<R: Guesser> Mender<'_, R> {
    fn mend(
        &mut self,
        line: &mut Line,
        start: R::State,
        first_number: usize,
        result: Option<StatedResult>,
    ) {
        let hints: Vec<_> =
            self.misnumbered.iter().filter_map(|number| number.checked_sub(first_number)).collect();
        let found = Search { referee: self.referee, line, start, result, hints: &hints }
            .run(&mut self.budget);
        self.repair.was_cut_short |= found.was_cut_short;
        self.repair.has_more_alternatives |= found.has_more;
        let describe = |edits: &Vec<Edit>| {
            edits.iter().map(|edit| self.describe(edit, line, first_number)).collect()
        };
        let mut described: Vec<Vec<Change>> = found.repairs.iter().map(describe).collect();
        let Some(edits) = found.repairs.first() else { return };
        let changes = described.remove(0);
        for (edit, change) in edits.iter().zip(&changes).rev() {
            // A change that every repair makes is certain.
            let is_certain =
                !found.has_more && described.iter().all(|others| others.contains(change));
            apply(edit, line, Comment::Text(change.note(is_certain)));
        }
        self.repair.changes.extend(changes);
        self.repair.alternatives.extend(described);

        let mut state = start;
        for (number, turn) in (first_number..).zip(&mut line.turns) {
            for (index, variation) in (1..).zip(&mut turn.variations) {
                self.path.push(Branch { turn: number, index });
                self.mend(variation, state, number, None);
                self.path.pop();
            }
            let Some(after) = self.referee.play(&state, turn.written()) else { return };
            state = after;
        }
    }

    fn describe(&self, edit: &Edit, line: &Line, first_number: usize) -> Change {
        let text = |turn: &Turn| Unnumbered { game: R::GAME, turn: turn.written() }.to_string();
        Change {
            kind: edit.kind,
            turn: first_number + edit.index,
            variation: self.path.clone(),
            was: line.turns.get(edit.index).filter(|_| edit.kind != ChangeKind::Inserted).map(text),
            now: (edit.kind != ChangeKind::Removed).then(|| text(&edit.turn)),
        }
    }
}

fn apply(edit: &Edit, line: &mut Line, note: Comment) {
    let noted = match edit.kind {
        ChangeKind::Inserted => {
            line.turns.insert(edit.index, edit.turn.clone());
            edit.index
        }
        ChangeKind::Removed => {
            line.turns.remove(edit.index);
            edit.index - 1
        }
        ChangeKind::Filled | ChangeKind::Corrected => {
            let turn = &mut line.turns[edit.index];
            (turn.side, turn.roll) = (edit.turn.side, edit.turn.roll);
            turn.stops.clone_from(&edit.turn.stops);
            edit.index
        }
    };
    line.turns[noted].comments.push(note);
}

impl Change {
    fn note(&self, is_certain: bool) -> String {
        let was = self.was.as_deref().unwrap_or_default();
        let doubt = if is_certain { "" } else { "; other repairs fit too" };
        match self.kind {
            ChangeKind::Filled | ChangeKind::Corrected => format!("repaired: was {was}{doubt}"),
            ChangeKind::Inserted => format!("repaired: this turn was left out{doubt}"),
            ChangeKind::Removed => format!("repaired: {was} was written twice{doubt}"),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (was, now) =
            (self.was.as_deref().unwrap_or_default(), self.now.as_deref().unwrap_or_default());
        let turn = format!(
            "turn {}{}",
            self.turn,
            if self.variation.is_empty() { "" } else { " of a variation" }
        );
        match self.kind {
            ChangeKind::Filled | ChangeKind::Corrected => {
                write!(f, "{turn}: `{was}` becomes `{now}`")
            }
            ChangeKind::Inserted => write!(f, "before {turn}: `{now}` was left out"),
            ChangeKind::Removed => write!(f, "{turn}: `{was}` was written twice"),
        }
    }
}
