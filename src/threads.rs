//! All that the feature `parallel` changes. Without it the same work is done in turn.

#[cfg(not(feature = "parallel"))]
pub(crate) use in_turn::{available, join, map, map_with, try_on_each};
#[cfg(feature = "parallel")]
pub(crate) use on_rayon::{available, join, map, map_with, try_on_each};

#[cfg(feature = "parallel")]
mod on_rayon {
    use rayon::prelude::*;
    pub(crate) use rayon::{current_num_threads as available, join};

    /// What `work` makes of each number below `count`, in order.
    pub(crate) fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
        (0..count).into_par_iter().map(work).collect()
    }

    /// What `work` makes of each of many small `items`, in order. Each thread has a `Scratch`.
    pub(crate) fn map_with<Scratch: Default, T: Send, U: Send>(
        items: Vec<T>,
        work: impl Fn(&mut Scratch, T) -> U + Send + Sync,
    ) -> Vec<U> {
        items.into_par_iter().map_init(Scratch::default, work).collect()
    }

    /// Runs `work` once on each of `threads`.
    pub(crate) fn try_on_each<E: Send>(
        threads: usize,
        work: impl Fn() -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        if threads == 1 { work() } else { (0..threads).into_par_iter().try_for_each(|_| work()) }
    }
}

#[cfg(not(feature = "parallel"))]
mod in_turn {
    pub(crate) const fn available() -> usize {
        1
    }

    pub(crate) fn join<T>(first: impl FnOnce() -> T, second: impl FnOnce() -> T) -> (T, T) {
        (first(), second())
    }

    pub(crate) fn map<T>(count: usize, work: impl Fn(usize) -> T) -> Vec<T> {
        (0..count).map(work).collect()
    }

    pub(crate) fn map_with<Scratch: Default, T, U>(
        items: Vec<T>,
        work: impl Fn(&mut Scratch, T) -> U,
    ) -> Vec<U> {
        let mut scratch = Scratch::default();
        items.into_iter().map(|item| work(&mut scratch, item)).collect()
    }

    pub(crate) fn try_on_each<E>(
        threads: usize,
        work: impl Fn() -> Result<(), E>,
    ) -> Result<(), E> {
        (0..threads).try_for_each(|_| work())
    }
}
