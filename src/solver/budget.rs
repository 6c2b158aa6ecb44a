//! The memory and the work that a search may use, and the means to stop it.

use std::fmt;
use std::ops::{ControlFlow, Deref, DerefMut};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

pub use crate::solver::messages::Shortage;

const DEFAULT_MEMORY: usize = 1_000_000_000;

/// The limits of a search. Searches that are given the same budget share it.
///
/// The default allows a gigabyte of memory and any amount of work. The library reads no clock, so a
/// time limit is made with [`on_progress`](Self::on_progress):
///
/// ```
/// use std::ops::ControlFlow::{Break, Continue};
/// use std::time::{Duration, Instant};
///
/// use lympold::Record;
/// use lympold::solver::{self, Budget, Shortage, SolutionCount};
///
/// let started = Instant::now();
/// let budget = Budget::default().memory(500_000_000).on_progress(move |_examined| {
///     if started.elapsed() < Duration::from_millis(10) { Continue(()) } else { Break(()) }
/// });
/// let record: Record = "[Start \"all but c1\"]".parse()?;
/// let count = solver::count(&record.replay()?.last().state(), &budget)?;
/// assert_eq!(count, SolutionCount::Unknown(Shortage::Cancelled));
/// # Ok::<(), lympold::Error>(())
/// ```
pub struct Budget {
    free_bytes: AtomicUsize,
    most_examined: u64,
    examined: AtomicU64,
    is_cancelled: AtomicBool,
    watcher: Box<dyn Fn(u64) -> ControlFlow<()> + Send + Sync>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            free_bytes: AtomicUsize::new(DEFAULT_MEMORY),
            most_examined: u64::MAX,
            examined: AtomicU64::new(0),
            is_cancelled: AtomicBool::new(false),
            watcher: Box::new(|_| ControlFlow::Continue(())),
        }
    }
}

impl Budget {
    /// Allows this many bytes for positions at any one moment. Small tables take about a megabyte more.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { free_bytes: AtomicUsize::new(bytes), ..self }
    }

    /// Allows this many positions to be examined in all. Each thread may overrun it by a few thousand.
    #[must_use]
    pub fn work(self, positions: u64) -> Self {
        Self { most_examined: positions, ..self }
    }

    /// Has `watcher` told how many positions have been examined so far, many times a second and
    /// from any thread of the search. If it breaks, the budget is cancelled.
    #[must_use]
    pub fn on_progress(
        self,
        watcher: impl Fn(u64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// Stops every search that uses this budget, now or later. Any thread may call it.
    ///
    /// ```
    /// use lympold::Record;
    /// use lympold::solver::{self, Budget, Shortage, SolutionCount};
    ///
    /// let record: Record = "[Start \"all but c1\"]".parse()?;
    /// let (state, budget) = (record.replay()?.last().state(), Budget::default());
    /// let count = std::thread::scope(|scope| {
    ///     scope.spawn(|| budget.cancel());
    ///     solver::count(&state, &budget)
    /// })?;
    /// assert_eq!(count, SolutionCount::Unknown(Shortage::Cancelled));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// How many positions have been examined so far.
    pub fn examined(&self) -> u64 {
        self.examined.load(Relaxed)
    }

    /// Notes that some more positions were examined, and says whether the search may go on.
    pub(crate) fn spend(&self, positions: usize) -> Result<(), Shortage> {
        let positions = positions as u64;
        let examined = self.examined.fetch_add(positions, Relaxed) + positions;
        if self.is_cancelled.load(Relaxed) || (self.watcher)(examined).is_break() {
            self.cancel();
            Err(Shortage::Cancelled)
        } else if examined > self.most_examined {
            Err(Shortage::Work)
        } else {
            Ok(())
        }
    }

    /// `len` default values, which count against the budget until they are dropped.
    pub(super) fn allocate<T: Clone + Default>(&self, len: usize) -> Result<Loan<'_, T>, Shortage> {
        self.reserve(len, len.saturating_mul(size_of::<T>()))
    }

    /// As [`allocate`](Self::allocate), for one of many tables that are replaced again and again.
    /// They leave gaps that the allocator cannot fill, so each counts double.
    pub(super) fn allocate_briefly<T: Clone + Default>(
        &self,
        len: usize,
    ) -> Result<Loan<'_, T>, Shortage> {
        self.reserve(len, len.saturating_mul(2 * size_of::<T>()))
    }

    fn reserve<T: Clone + Default>(
        &self,
        len: usize,
        bytes: usize,
    ) -> Result<Loan<'_, T>, Shortage> {
        self.free_bytes
            .fetch_update(Relaxed, Relaxed, |free| free.checked_sub(bytes))
            .map_err(|_| Shortage::Memory)?;
        let mut loan = Loan { items: Vec::new(), bytes, budget: self };
        // The machine may have less to give than the budget allows.
        loan.items.try_reserve_exact(len).map_err(|_| Shortage::Memory)?;
        loan.items.resize(len, T::default());
        Ok(loan)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("free_bytes", &self.free_bytes)
            .field("most_examined", &self.most_examined)
            .field("examined", &self.examined)
            .field("is_cancelled", &self.is_cancelled)
            .finish_non_exhaustive()
    }
}

/// A slice whose memory is on loan from a [`Budget`].
pub(super) struct Loan<'b, T> {
    items: Vec<T>,
    bytes: usize,
    budget: &'b Budget,
}

impl<T> Deref for Loan<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Loan<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Drop for Loan<'_, T> {
    fn drop(&mut self) {
        self.budget.free_bytes.fetch_add(self.bytes, Relaxed);
    }
}
