//! Tells the comments that `analyse` and `solve` wrote from those of a person.
//!
//! A comment is known by its whole wording, in any language and whatever its figures. A label would
//! claim any comment that happened to begin with it, and lose what a person has added to one.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Batch, Command};
use crate::engine::messages::{EngineMessage, Mark, Note, Tenths};
use crate::message::{Language, Message};
use crate::notation::tree::Variation;
use crate::notation::{Comment, Word};
use crate::replay::Address;
use crate::rules::anglicorum::Side;
use crate::solver::messages::{Shortage, SolverRemark};

/// The kind of a comment that `analyse` or `solve` wrote, and that nobody has reworded since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Generated {
    /// A sentence of the engine's summing-up, which is about the whole main line.
    Summary,
    /// What the engine says of a marked turn, or of the author's variation that has the better play.
    Mark,
    /// What the engine says of the play in a variation that it added.
    BetterPlay,
    /// The solver's count of solutions.
    Count,
    /// The solver's number of moves.
    Fewest,
    /// The solver's verdict on a game that is not lost, or its way to finish that.
    Review,
}

impl Generated {
    pub(crate) fn of(comment: &Comment) -> Option<Self> {
        static KINDS: LazyLock<HashMap<String, Generated>> = LazyLock::new(kinds_by_wording);
        let text = comment.remark()?;
        let find = |text: &str| KINDS.get(&wording(text)).copied();
        find(text)
            .or_else(|| find(&without_tags(text)?).filter(|&kind| kind == Self::Summary))
            .or_else(|| find(without_moves(text)?).filter(|&kind| kind == Self::Review))
    }

    /// Whether `analyse` added this variation, and nobody has added to it since.
    pub(crate) fn is_variation(line: &Variation) -> bool {
        let ([], [turn]) = (&line.comments[..], &line.turns[..]) else { return false };
        turn.variations.is_empty()
            && matches!(&turn.comments[..], [only] if Self::of(only) == Some(Self::BetterPlay))
    }

    /// The commands that remove those of a step's `comments` whose kind `is_unwanted`.
    pub(crate) fn removals(
        step: Address,
        comments: &[Comment],
        is_unwanted: impl Fn(Self) -> bool,
    ) -> Batch {
        let places = 0..comments.len();
        let unwanted = places.filter(|&place| Self::of(&comments[place]).is_some_and(&is_unwanted));
        unwanted.map(|place| (step.clone(), Command::RemoveComment(place))).collect()
    }

    /// Whether it comes from the engine, and not from the solver.
    pub(crate) const fn is_the_engines(self) -> bool {
        matches!(self, Self::Summary | Self::Mark | Self::BetterPlay)
    }
}

fn kinds_by_wording() -> HashMap<String, Generated> {
    let mut kinds = HashMap::new();
    for language in Language::all() {
        let notes = engine_samples(language).into_iter();
        kinds.extend(notes.map(|(note, kind)| (wording(&note.words(language)), kind)));
        let remarks = solver_samples().into_iter();
        kinds.extend(remarks.map(|(remark, kind)| (wording(&remark.words(language)), kind)));
    }
    kinds
}

/// One note in each wording that the engine has.
fn engine_samples(language: Language) -> Vec<(Note, Generated)> {
    let (any, turn) = (Tenths::default(), 1);
    let mut summary = vec![
        Note::Heading { looks_ahead: false },
        Note::Heading { looks_ahead: true },
        Note::Caveat(without_tags(&EngineMessage::NotTrained.words(language)).unwrap_or_default()),
        Note::Margins,
        Note::Start(any),
        Note::Course { start: any, end: any, turn },
        Note::CutShort(turn),
    ];
    for side in Side::BOTH {
        summary.extend([
            Note::NoChoice(side),
            Note::MeanCost { side, cost: any },
            Note::Worst { side, turn, cost: any },
        ]);
        summary.extend([1, 2].map(|choices| Note::Tally { side, best: 0, choices, cost: any }));
    }
    let marks = Mark::ALL.map(|mark| Note::Marked { mark, cost: any, chance: any });
    let mut samples =
        vec![(Note::Better(any), Generated::BetterPlay), (Note::AlsoBest(any), Generated::Mark)];
    samples.extend(marks.map(|note| (note, Generated::Mark)));
    samples.extend(summary.into_iter().map(|note| (note, Generated::Summary)));
    samples
}

/// One remark in each wording that the solver writes into a record.
fn solver_samples() -> Vec<(SolverRemark, Generated)> {
    let mut samples = vec![(SolverRemark::NeverLost, Generated::Review)];
    for turn in [0, 1] {
        samples.extend([
            (SolverRemark::SolutionsAfter { turn, count: 0 }, Generated::Count),
            (SolverRemark::ReviewStops { turn }, Generated::Review),
            (SolverRemark::WayOn { turn, moves: Vec::new() }, Generated::Review),
        ]);
        let shortages = [Shortage::Memory, Shortage::Work, Shortage::Cancelled];
        for shortage in shortages.map(Some).into_iter().chain([None]) {
            samples.extend([1, 2].map(|moves| {
                let fewest = SolverRemark::Fewest { turn, moves, added: 0, at_least: 0, shortage };
                (fewest, Generated::Fewest)
            }));
        }
    }
    samples
}

/// Leaves out the figures and their margins, and the whitespace that a text editor may have changed.
fn wording(text: &str) -> String {
    let bare =
        |text: &str| text.replace(|next: char| next.is_ascii_digit() || next.is_whitespace(), "");
    let words = bare(text).replace("±.", "").replace("±,", "");
    FORMER_WORDS.iter().fold(words, |words, (former, now)| words.replace(&bare(former), &bare(now)))
}

/// French words that the last release wrote into records, each with those that are written now.
/// Without them its comments would pass for the author's: a new analysis would stand beside the old,
/// and a summing-up would outlive the turn that made it false.
const FORMER_WORDS: [(&str, &str); 2] = [
    ("rafle", "mouvement"),
    (
        "a égalé le moteur fois sur où il avait le choix, et",
        "a eu le choix fois, et a joué fois comme le moteur;",
    ),
];

/// The engine's caveat without the tags that it names, which in a stored record may be any.
fn without_tags(text: &str) -> Option<String> {
    let (before, rest) = text.split_once('[')?;
    let (tags, after) = rest.rsplit_once("\"]")?;
    tags.contains('"').then(|| format!("{before}{after}"))
}

/// The text up to its colon, if nothing but moves of solitaire follow that.
fn without_moves(text: &str) -> Option<&str> {
    let (head, moves) = text.split_at(text.find(':')? + 1);
    let is_move = |word: &str| word.contains('-') && word.split('-').all(|hole| hole.len() <= 2);
    moves.split_whitespace().all(is_move).then_some(head)
}

#[cfg(test)]
mod tests {
    use super::{Comment, Generated};

    #[test]
    fn the_french_of_the_last_release_is_still_known() {
        let kind = |text: &str| Generated::of(&Comment::Text(text.into()));
        let tally = "Rouge a égalé le moteur 3 fois sur 4 où il avait le choix, et sa perte totale \
                     est estimée à 1,5\u{a0}pt.";
        assert_eq!(kind(tally), Some(Generated::Summary));
        let fewest = "Au plus court\u{a0}: 6 rafles. Ce minimum est prouvé.";
        assert_eq!(kind(fewest), Some(Generated::Fewest));
    }
}
