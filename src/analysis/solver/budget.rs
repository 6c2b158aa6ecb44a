//! The time and the memory that a search may use.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

/// What ran out before a search came to its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortage {
    Time,
    Memory,
}

/// The limits of all the searches for one answer, shared by their threads.
pub(crate) struct Budget {
    /// `None` if it is too far off for the clock to express.
    deadline: Option<Instant>,
    free_bytes: AtomicUsize,
    examined: AtomicU64,
    watcher: Box<dyn Fn(u64) + Send + Sync>,
}

impl Budget {
    /// This much time from now, and this many bytes for positions at any one moment.
    pub(crate) fn new(time: Duration, bytes: usize) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            free_bytes: AtomicUsize::new(bytes),
            examined: AtomicU64::new(0),
            watcher: Box::new(|_| ()),
        }
    }

    /// Has `watcher` told, many times a second, how many positions have been examined so far.
    pub(crate) fn watched_by(self, watcher: impl Fn(u64) + Send + Sync + 'static) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// Notes that some more positions were examined, and looks at the clock.
    pub(super) fn spend(&self, positions: usize) -> Result<(), Shortage> {
        let positions = positions as u64;
        (self.watcher)(self.examined.fetch_add(positions, Relaxed) + positions);
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Shortage::Time),
            _ => Ok(()),
        }
    }

    /// `len` default values, which count against the budget until they are dropped.
    pub(super) fn allocate<T: Clone + Default>(&self, len: usize) -> Result<Held<'_, T>, Shortage> {
        let bytes = len.saturating_mul(size_of::<T>());
        self.free_bytes
            .fetch_update(Relaxed, Relaxed, |free| free.checked_sub(bytes))
            .map_err(|_| Shortage::Memory)?;
        let mut held = Held { items: Vec::new(), bytes, budget: self };
        // The machine may have less to give than the budget allows.
        held.items.try_reserve_exact(len).map_err(|_| Shortage::Memory)?;
        held.items.resize(len, T::default());
        Ok(held)
    }
}

/// A slice whose memory is on loan from a [`Budget`].
pub(super) struct Held<'b, T> {
    items: Vec<T>,
    bytes: usize,
    budget: &'b Budget,
}

impl<T> Deref for Held<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Held<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Drop for Held<'_, T> {
    fn drop(&mut self) {
        self.budget.free_bytes.fetch_add(self.bytes, Relaxed);
    }
}
