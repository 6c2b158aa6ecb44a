//! What the lines round a solution state of it: the empty hole, the goal and the result.

use super::hypothesis::Hypothesis;
use super::lexer::{Kind, Token};
use crate::import::word_list::WordList;
use crate::notation::{StatedResult, TagName};
use crate::rules::Game;
use crate::rules::solitaire::Hole;

const VACANCY: WordList = WordList::new("empty vacant vacancy vacate hole trou vide");
const START: WordList = WordList::new("start depart");
const GOAL: WordList = WordList::new("goal finish target but arrivee");
/// These make a goal of a peg or a hole.
const LAST: WordList = WordList::new("last final finale dernier derniere");
const PEG: WordList = WordList::new("peg pion fiche bille");
const FILLERS: WordList = WordList::new(
    "initial initiale initially starting the at is in on de le la en case cell square position",
);

#[derive(Clone, Copy)]
pub(super) enum Statement {
    Vacancy(Hole),
    Goal(Hole),
}

/// The value in a `line` such as `Result: solved`.
pub(super) fn result(line: &str) -> Option<&str> {
    let (label, value) = line.split_once(':')?;
    let value = value.trim().trim_end_matches(['.', '!']);
    let is_result = TagName::named(label.trim()) == Some(TagName::Result);
    (is_result && StatedResult::parse(value)?.game() != Some(Game::Anglicorum)).then_some(value)
}

/// What each clause of a line states, if it is a hole with its label, as in `Empty hole: d4, goal: d4`.
pub(super) fn of_holes(
    text: &str,
    line: &[Token],
    hypothesis: &Hypothesis<'_>,
) -> impl Iterator<Item = Option<Statement>> {
    let is_clause = |token: &Token, next: &Token| {
        !matches!(token.kind, Kind::Sign(',' | ';')) || matches!(next.kind, Kind::Name(_))
    };
    line.chunk_by(is_clause).map(|clause| of_hole(text, clause, hypothesis))
}

fn of_hole(text: &str, clause: &[Token], hypothesis: &Hypothesis<'_>) -> Option<Statement> {
    let (words, name): (Vec<&Token>, Vec<_>) = (clause.iter())
        .filter(|token| !matches!(token.kind, Kind::Sign(_)))
        .partition(|token| token.kind == Kind::Word);
    let (first, naming) = (**name.first()?, hypothesis.naming);
    // A number before the words is a count, as in `1 hole`.
    let is_count = name.len() == 1 && first.number().is_some() && first.span < words.first()?.span;
    if name.len() != naming.width() || is_count {
        return None;
    }
    let hole = hypothesis.orientation.hole(naming.hole(first, name.get(1).copied())?)?;
    let words = || words.iter().map(|word| word.span.text(text));
    let has = |list: WordList| words().any(|word| list.has(word));
    let has_only = |lists: &[WordList]| words().all(|word| lists.iter().any(|list| list.has(word)));
    if has(VACANCY) && has_only(&[VACANCY, START, FILLERS]) || has(START) && has_only(&[START]) {
        Some(Statement::Vacancy(hole))
    } else if has(GOAL) || has(LAST) && (has(PEG) || has(VACANCY)) {
        has_only(&[GOAL, LAST, PEG, VACANCY, FILLERS]).then_some(Statement::Goal(hole))
    } else {
        None
    }
}
