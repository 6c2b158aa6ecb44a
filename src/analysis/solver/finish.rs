//! A record with its solution played.

use super::analysis::Analysis;
use crate::message::solver::SolverRemark;
use crate::message::{Language, Message};
use crate::notation::Word;
use crate::resolve::TagName;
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
        self.finished_above("")
    }

    /// As [`finished_record`](Self::finished_record), with the review, the count and the number of
    /// moves as comments at its end.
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
    /// The same.
    pub fn commented_record(&self, language: Language) -> Result<Option<Record>, Error> {
        let never_lost = self.review().map(|_| SolverRemark::NeverLost);
        let fewest = self.shortest().map(|shortest| shortest.remark());
        let remarks = [never_lost, self.counted(), fewest].into_iter().flatten();
        let comments = remarks.map(|remark| format!("# {}\n", remark.words(language)));
        self.finished_above(&comments.collect::<String>())
    }

    fn finished_above(&self, comments: &str) -> Result<Option<Record>, Error> {
        let Some(solution) = self.solution() else { return Ok(None) };
        let mut draft = self.draft.clone();
        draft.push_jumps(&solution.jumps().collect::<Vec<_>>());
        draft.tree.set_tag(TagName::Result.word(), Outcome::Solved);
        // The solution is one for this board, so a reader is not left to assume it.
        if Record::written(&draft.text()?).draft()?.infers(TagName::Board) {
            draft.tree.set_tag(TagName::Board.word(), self.task.setup.board.word());
        }
        let record: Record = (draft.text()? + comments).parse()?;
        match record.check().first_error() {
            Some(fault) => Err(Error::said_by(fault)),
            None => Ok(Some(record)),
        }
    }
}
