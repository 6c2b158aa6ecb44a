//! Writes what the solver found into the record. Every other byte stays as it was, except that an
//! import is first put into the notation.

use super::analysis::Analysis;
use super::messages::SolverRemark;
use super::solution::PegMove;
use crate::edit::wordings::Generated;
use crate::edit::{Batch, Command, Placement, Revision};
use crate::message::{Language, Message};
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, Word};
use crate::replay::Address;
use crate::resolve::{Setup, StatedResult, TagName};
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
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub fn reviewed_record(&self, language: Language) -> Result<Option<Record>, Error> {
        let Some(solution) = self.solution() else { return Ok(None) };
        let (turn, mut revision) = (self.turn, Revision::in_notation(&self.source)?);
        let line = revision.record().draft()?.tree.line;
        let mut remarks = vec![match turn == line.turns.len() {
            true => SolverRemark::NeverLost,
            false => SolverRemark::ReviewStops { turn },
        }];
        let moves: Vec<_> = solution.moves().iter().map(ToString::to_string).collect();
        if !moves.is_empty() {
            remarks.push(SolverRemark::WayOn { turn, moves });
        }
        revision.run(&replace_remarks(&line, &remarks, language))?;
        Ok(Some(revision.finish()?.record().clone()))
    }

    fn finished_above(
        &self,
        remarks: &[SolverRemark],
        language: Language,
    ) -> Result<Option<Record>, Error> {
        let Some(solution) = self.solution() else { return Ok(None) };
        let mut revision = Revision::in_notation(&self.source)?;
        let tree = revision.record().draft()?.tree;
        let stated = tree.tag(TagName::Result.word()).and_then(StatedResult::parse);
        let mut line = tree.line;
        let mut commands = vec![Command::Setup(Setup::Solitaire(self.task.setup))];
        if self.turn < line.turns.len() {
            line.turns.truncate(self.turn);
            commands.push(Command::Truncate);
        }
        let turn_of =
            |next: &PegMove| Turn { stops: self.task.setup.stops(next.jumps()), ..Turn::default() };
        if !solution.moves().is_empty() {
            commands.push(Command::Insert(solution.moves().iter().map(turn_of).collect()));
        }
        if stated != Some(StatedResult::Outcome(Outcome::Solved)) {
            commands.push(Command::Tag(TagName::Result.word().into(), Outcome::Solved.to_string()));
        }
        let at_the_end = |command| (Address::of_turn(self.turn), command);
        let mut commands: Batch = commands.into_iter().map(at_the_end).collect();
        commands.extend(replace_remarks(&line, remarks, language));
        revision.run(&commands)?;
        let record = revision.finish()?.record().clone();
        match record.check().first_error() {
            Some(fault) => Err(Error::said_by(fault)),
            None => Ok(Some(record)),
        }
    }
}

/// The commands that put `remarks` at the end of the main line, and take earlier ones of the same
/// kinds out of it.
fn replace_remarks(line: &Variation, remarks: &[SolverRemark], language: Language) -> Batch {
    let comments: Vec<_> =
        remarks.iter().map(|remark| Comment::Text(remark.words(language))).collect();
    let kinds: Vec<_> = comments.iter().filter_map(Generated::of).collect();
    let steps = [&line.comments].into_iter().chain(line.turns.iter().map(|turn| &turn.comments));
    let mut commands = Batch::new();
    for (turn, earlier) in steps.enumerate() {
        let is_outdated = |kind| kinds.contains(&kind);
        commands.extend(Generated::removals(Address::of_turn(turn), earlier, is_outdated));
    }
    for comment in comments {
        let command = Command::AddComment(comment, Placement::OwnLine);
        commands.push((Address::of_turn(line.turns.len()), command));
    }
    commands
}
