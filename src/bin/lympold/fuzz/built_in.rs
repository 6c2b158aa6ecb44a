//! Runs the named properties of this engine, on every core.

use super::args::Args;
use super::conclusion::Conclusion;
use super::plan::{Plan, Source};
use crate::support::plural;
use crate::support::progress::ProgressMeter;
use crate::support::{Abort, parallel};
use lympold::fuzz::properties::{Counterexample, PROPERTIES, Property, Scope};
use lympold::fuzz::{Coverage, Question};

const USUAL_CASES: u64 = 50_000;
/// The cases of one job. Each job has a random stream of its own, whichever thread takes it.
const BATCH: u64 = 250;

/// Some cases of the property with this index.
struct Job {
    property: usize,
    cases: Cases,
}

enum Cases {
    Drawn { scope: Scope, stream: u64, count: u64 },
    Given(Question),
}

impl Job {
    const fn size(&self) -> u64 {
        match self.cases {
            Cases::Drawn { count, .. } => count,
            Cases::Given(_) => 1,
        }
    }

    fn run(&self, seed: u64) -> Result<Coverage, Counterexample> {
        let property = PROPERTIES[self.property];
        match self.cases {
            Cases::Drawn { scope, stream, count } => property.run(scope, (seed, stream), count),
            Cases::Given(question) => property.run_at(question, seed),
        }
    }
}

pub(super) fn run(args: &Args, plan: &Plan, seed: u64) -> Result<Conclusion, Abort> {
    let (scopes, questions, total): (Vec<_>, Vec<_>, _) = match &plan.source {
        Source::Draw(targets) => (
            targets.iter().map(|target| plan.scope(target)).collect(),
            targets.iter().flat_map(|target| target.first.clone()).collect(),
            args.cases.map_or(USUAL_CASES, u64::from),
        ),
        Source::Replay(questions) => {
            (plan.variants().into_iter().map(Scope::Only).collect(), questions.clone(), 0)
        }
    };
    let given: Vec<_> = questions.into_iter().flat_map(jobs_at).collect();
    let progress = ProgressMeter::counting(total.saturating_add(given.len() as u64), "cases");
    let (mut coverage, mut passed, mut failed) =
        (Coverage::of_properties(scopes.clone()), [0; PROPERTIES.len()], None);
    let jobs = given.into_iter().chain(drawn_jobs(&scopes, total));
    let work = |(): &mut (), job: Job| (job.run(seed), job);
    let finished = parallel::in_order(args.jobs.threads(), jobs, work, |(result, job)| {
        coverage.add(&result.map_err(|found| {
            failed = Some((PROPERTIES[job.property], found));
            Abort::Explained
        })?);
        passed[job.property] += job.size();
        progress.advance(job.size());
        Ok(())
    });
    drop(progress);
    if let Some((Property { game, name, .. }, Counterexample { reason, record })) = failed {
        let explanation = format!("{game} {name} fails, which is a bug in lympold: {reason}");
        return Ok(Conclusion::Failed { explanation, record });
    }
    finished?;
    let mut table = format!("\n{:28} {:>9}\n", "property", "cases");
    for (Property { game, name, .. }, cases) in PROPERTIES.iter().zip(passed) {
        if scopes.iter().any(|scope| scope.game() == *game) {
            table += &format!("{game:10} {name:17} {cases:>9}\n");
        }
    }
    let summary = format!("ok: no failure in {}", plural(passed.iter().sum::<u64>(), "case"));
    Ok(Conclusion::Passed { table, coverage: plan.is_drawn().then_some(coverage), summary })
}

fn jobs_at(question: Question) -> impl Iterator<Item = Job> {
    let suits = move |&property: &usize| PROPERTIES[property].game == question.variant().game();
    (0..PROPERTIES.len())
        .filter(suits)
        .map(move |property| Job { property, cases: Cases::Given(question) })
}

/// Shares `total` cases evenly among the properties, which take turns.
fn drawn_jobs(scopes: &[Scope], total: u64) -> impl Iterator<Item = Job> + Send {
    let scope_of =
        |property: usize| scopes.iter().find(|scope| scope.game() == PROPERTIES[property].game);
    let chosen: Vec<_> =
        (0..PROPERTIES.len()).filter_map(|index| Some((index, *scope_of(index)?))).collect();
    let sharers = chosen.len().max(1) as u64;
    let rounds = total.div_ceil(sharers).div_ceil(BATCH);
    (0..rounds).flat_map(move |round| {
        (0..).zip(chosen.clone()).map(move |(turn, (property, scope))| {
            let share = total / sharers + u64::from(turn < total % sharers);
            let count = share.saturating_sub(round * BATCH).min(BATCH);
            let stream = round * PROPERTIES.len() as u64 + property as u64;
            Job { property, cases: Cases::Drawn { scope, stream, count } }
        })
    })
}
