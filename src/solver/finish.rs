//! The record, with what the solver found.

use super::analysis::Analysis;
use super::messages::SolverRemark;
use crate::edit::wordings::Generated;
use crate::message::{Language, Message};
use crate::notation::{Comment, Word};
use crate::resolve::{Draft, TagName};
use crate::rules::Outcome;
use crate::{Error, Record};

impl Analysis {
    /// The record up to the turn that was asked about, and then the solution, if there is one.
    ///
    /// # Errors
    ///
    /// If the part that is kept has a fault, in a variation or a checkpoint, or the whole would be
    /// past the size limit.
    pub fn finished_record(&self) -> Result<Option<Record>, Error> {
        self.finished_above(&[], Language::English)
    }

    /// As [`finished_record`](Self::finished_record), with the review, the count and the number of
    /// moves as comments at its end. Each replaces an earlier one of its kind, in either language.
    ///
    /// ```
    /// use lympold::solver::{Budget, Query};
    /// use lympold::{Language, Record};
    ///
    /// let record: Record = "[Problem \"croix\"]".parse()?;
    /// let analysis = Query::new(&record.replay()?).count(true).ask(&Budget::default())?;
    /// let finished = analysis.commented_record(Language::English)?.expect("it has a solution");
    /// assert!(finished.text().ends_with("# Winning sequences of jumps from the start: 16\n"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`finished_record`](Self::finished_record).
    pub fn commented_record(&self, language: Language) -> Result<Option<Record>, Error> {
        let never_lost = self.review().map(|_| SolverRemark::NeverLost);
        let fewest = self.shortest().map(|shortest| shortest.remark());
        let remarks = [never_lost, self.counted(), fewest].into_iter().flatten();
        self.finished_above(&remarks.collect::<Vec<_>>(), language)
    }

    /// The record with all its own turns and no others, if the goal is within reach at the turn
    /// that was asked about. Comments at its end say so, and give the solver's way to finish. They
    /// replace those of an earlier review.
    ///
    /// ```
    /// use lympold::solver::{self, Budget};
    /// use lympold::{Language, Record};
    ///
    /// let record: Record = "[Problem \"croix\"] d5-d7".parse()?;
    /// let analysis = solver::review(&record.replay()?, &Budget::default())?;
    /// let reviewed = analysis.reviewed_record(Language::English)?.expect("it is not lost");
    /// assert_eq!(reviewed.check().turns(), 1);
    /// assert!(reviewed.text().contains("# The solver's way to finish after turn 1: d3-d5 "));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it would be past the size limit.
    pub fn reviewed_record(&self, language: Language) -> Result<Option<Record>, Error> {
        let Some(solution) = self.solution() else { return Ok(None) };
        let turn = self.turn();
        let mut remarks = vec![match self.later_turns[..] {
            [] => SolverRemark::NeverLost,
            _ => SolverRemark::ReviewStops { turn },
        }];
        let moves: Vec<_> = solution.moves().iter().map(ToString::to_string).collect();
        remarks.extend((!moves.is_empty()).then_some(SolverRemark::WayOn { turn, moves }));
        let mut draft = self.draft.clone();
        draft.tree.line.turns.extend_from_slice(&self.later_turns);
        with_remarks(draft, &remarks, language).map(Some)
    }

    fn finished_above(
        &self,
        remarks: &[SolverRemark],
        language: Language,
    ) -> Result<Option<Record>, Error> {
        let Some(solution) = self.solution() else { return Ok(None) };
        let mut draft = self.draft.clone();
        draft.push_jumps(&solution.jumps().collect::<Vec<_>>());
        draft.tree.set_tag(TagName::Result.word(), Outcome::Solved);
        // The solution is one for this board, so a reader is not left to assume it.
        if Record::written(&draft.text()?).draft()?.infers(TagName::Board) {
            draft.tree.set_tag(TagName::Board.word(), self.task.setup.board.word());
        }
        let record = with_remarks(draft, remarks, language)?;
        match record.check().first_error() {
            Some(fault) => Err(Error::said_by(fault)),
            None => Ok(Some(record)),
        }
    }
}

/// The remarks go at the end, and those that they outdate are taken out of the main line.
fn with_remarks(
    mut draft: Draft,
    remarks: &[SolverRemark],
    language: Language,
) -> Result<Record, Error> {
    let kind_of = |remark: &SolverRemark| Generated::of(&Comment::Text(remark.words(language)));
    let outdated: Vec<_> = remarks.iter().filter_map(kind_of).collect();
    let is_earlier =
        |comment: &Comment| Generated::of(comment).is_some_and(|kind| outdated.contains(&kind));
    let line = &mut draft.tree.line;
    line.comments.retain(|comment| !is_earlier(comment));
    line.turns.iter_mut().for_each(|turn| turn.remove_comments(is_earlier));
    let comments = remarks.iter().map(|remark| format!("# {}\n", remark.words(language)));
    (draft.text()? + &comments.collect::<String>()).parse()
}
