//! Works through a stream of jobs on several threads, with results in order and bounded memory.
//!
//! Rayon's bridge from an iterator gives neither the order nor the bound.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Abort;

/// Hands the result of each job to `finish`, in the order of the jobs, until `finish` fails.
/// Every thread has a `Scratch` of its own, and takes its turn at fetching and at finishing.
pub(crate) fn in_order<Job, Done: Send, Scratch: Default>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(&mut Scratch, Job) -> Done + Sync,
    finish: impl FnMut(Done) -> Result<(), Abort> + Send,
) -> Result<(), Abort> {
    let jobs = Mutex::new(jobs.enumerate().fuse());
    let queue = Mutex::new(Queue { next: 0, waiting: BTreeMap::new(), finish, failure: None });
    let has_moved = Condvar::new();
    let worker = || {
        let mut scratch = Scratch::default();
        loop {
            let Some((index, job)) = lock(&jobs).next() else { return };
            let done = work(&mut scratch, job);
            let mut queue = lock(&queue);
            queue.add(index, done);
            has_moved.notify_all();
            // A thread that is far ahead waits, or one slow job would let results pile up.
            let is_far_ahead = |queue: &mut Queue<_, _>| {
                queue.failure.is_none() && index >= queue.next + 4 * threads
            };
            let queue =
                has_moved.wait_while(queue, is_far_ahead).unwrap_or_else(PoisonError::into_inner);
            if queue.failure.is_some() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // With fewer threads than were asked for, the work still gets done.
            thread::Builder::new().spawn_scoped(scope, worker).ok();
        }
        worker();
    });
    lock(&queue).failure.take().map_or(Ok(()), Err)
}

struct Queue<Done, Finish> {
    /// The index of the job whose result is due.
    next: usize,
    waiting: BTreeMap<usize, Done>,
    finish: Finish,
    failure: Option<Abort>,
}

impl<Done, Finish: FnMut(Done) -> Result<(), Abort>> Queue<Done, Finish> {
    fn add(&mut self, index: usize, done: Done) {
        self.waiting.insert(index, done);
        while self.failure.is_none()
            && let Some(done) = self.waiting.remove(&self.next)
        {
            self.failure = (self.finish)(done).err();
            self.next += 1;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
