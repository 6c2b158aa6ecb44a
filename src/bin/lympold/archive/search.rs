//! Puts a query to every record of the inputs, on all the threads, and hands on the answers in order.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;

use super::filter::FilterArgs;
use crate::support::jobs::{Job, Jobs, Part};
use crate::support::progress::ProgressMeter;
use crate::support::{
    Abort, Input, JobsArg, Status, TagArgs, counted, parallel, tell, tell_warning, total_size,
    without_the_output, words,
};
use lympold::archive::{Caveat, Entry, Query, Selector};
use lympold::{Checker, DefaultTags};

/// The text that the threads have in hand at once. It is little, since the rows for its turns may take
/// forty times its room.
const BYTES_IN_HAND: usize = 96 * 1024;
const LEAST_JOB_BYTES: usize = 4 * 1024;

#[derive(clap::Args)]
pub(super) struct SearchArgs {
    /// Files (in a *.md, its `lym` blocks), folders (every *.lym, *.csv, *.tsv and *.txt below), or - for standard input
    pub(super) files: Vec<PathBuf>,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    tags: TagArgs,
    #[command(flatten)]
    filter: FilterArgs,
}

pub(super) struct Search<'a> {
    args: &'a SearchArgs,
    query: Query,
    defaults: Arc<DefaultTags>,
    /// Whether it also hands on the copies that say more than the first, as the standings need.
    pub(super) takes_amendments: bool,
}

/// A record that may be selected, with what a worker has made of it.
pub(super) struct Found<T> {
    pub(super) file: Arc<str>,
    pub(super) entry: Entry,
    pub(super) prepared: T,
}

struct Done<T> {
    found: Vec<Found<T>>,
    caveats: Vec<(Arc<str>, Caveat)>,
    troubles: Vec<Abort>,
    bytes: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(args: &'a SearchArgs) -> Result<Self, Abort> {
        let (query, defaults) = (args.filter.query()?, args.tags.defaults()?);
        Ok(Self { args, query, defaults, takes_amendments: false })
    }

    /// `prepare` runs on any thread. `take` gets the selected records some at a time, and must flush what it prints.
    pub(super) fn run<T: Send>(
        &self,
        inputs: impl Iterator<Item = Result<Input, Abort>> + Send,
        prepare: impl Fn(&str, &Entry) -> T + Sync,
        mut take: impl FnMut(Vec<Found<T>>) -> Status + Send,
    ) -> Status {
        let total = std::io::stderr().is_terminal().then(|| total_size(&self.args.files));
        let progress = ProgressMeter::bytes(total.flatten());
        let threads = self.args.jobs.threads();
        let job_bytes = (BYTES_IN_HAND / threads.max(2)).max(LEAST_JOB_BYTES);
        let jobs = Jobs::new(without_the_output(inputs), Arc::clone(&self.defaults), job_bytes);
        let mut selector = Selector::new(&self.query);
        let work = |checker: &mut Checker, job| self.work(checker, job, &prepare);
        parallel::in_order(threads, jobs, work, |mut done| {
            progress.advance(done.bytes);
            done.found.retain_mut(|found| {
                selector.enter(&found.file);
                let is_selected = selector.selects(&found.entry);
                if self.takes_amendments && selector.amends(&mut found.entry) {
                    return true;
                }
                let in_file = |caveat: &Caveat| (Arc::clone(&found.file), caveat.clone());
                done.caveats.extend(selector.caveat().map(in_file));
                is_selected
            });
            if done.found.is_empty() && done.caveats.is_empty() && done.troubles.is_empty() {
                return Ok(());
            }
            progress.suspend(|| {
                done.caveats.iter().for_each(|(file, caveat)| warn(file, caveat));
                done.troubles.into_iter().for_each(Abort::report);
                take(done.found)
            })
        })?;
        drop(progress);
        if selector.dropped() > 0 {
            tell(words!(
                en: "note: --unique dropped {}; --duplicates shows which",
                fr: "note\u{a0}: --unique a écarté {}\u{a0}; voyez --duplicates",
                counted(selector.dropped(), "duplicate", "doublon"),
            ));
        }
        Ok(())
    }

    fn work<T>(
        &self,
        checker: &mut Checker,
        job: Job,
        prepare: &impl Fn(&str, &Entry) -> T,
    ) -> Done<T> {
        let (mut found, mut caveats, mut bytes) = (Vec::new(), Vec::new(), 0);
        let asides = job.each_part(|Part { file, first_number, batch }| {
            bytes += batch.text().len() as u64;
            for (number, record) in (*first_number..).zip(batch.records()) {
                let entry = self.query.examine(checker, number, record);
                let in_file = |caveat: &Caveat| (Arc::clone(file), caveat.clone());
                caveats.extend(entry.caveats().iter().map(in_file));
                if self.query.may_select(&entry) {
                    let prepared = prepare(file, &entry);
                    found.push(Found { file: Arc::clone(file), prepared, entry });
                }
            }
        });
        Done { found, caveats, troubles: asides.troubles, bytes }
    }
}

pub(super) fn warn(file: &str, caveat: &Caveat) {
    tell_warning(file, caveat.line(), caveat);
}
