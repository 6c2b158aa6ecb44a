//! Tidies up when a signal ends the program. A signal that was ignored, as under `nohup`, stays so.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Pending {
    is_watching: bool,
    next_key: u64,
    actions: BTreeMap<u64, Box<dyn FnOnce() + Send>>,
}

static PENDING: Mutex<Pending> =
    Mutex::new(Pending { is_watching: false, next_key: 0, actions: BTreeMap::new() });

fn pending() -> MutexGuard<'static, Pending> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Something to do if a signal ends the program. Dropping it calls that off.
pub(crate) struct OnSignal(u64);

impl OnSignal {
    /// Runs `start`, which gives what it has made and how to undo it. No signal can come between.
    pub(crate) fn undo<T, U: FnOnce() + Send + 'static>(
        start: impl FnOnce() -> io::Result<(T, U)>,
    ) -> io::Result<(T, Self)> {
        let mut pending = pending();
        if !pending.is_watching {
            #[cfg(unix)]
            unix::watch()?;
            pending.is_watching = true;
        }
        let (made, undo) = start()?;
        let key = pending.next_key;
        pending.next_key += 1;
        pending.actions.insert(key, Box::new(undo));
        Ok((made, Self(key)))
    }

    /// Makes a signal wait for the end of `work`, which must not make or drop an `OnSignal`.
    pub(crate) fn after<T>(&self, work: impl FnOnce() -> T) -> T {
        let _held = pending();
        work()
    }
}

impl Drop for OnSignal {
    fn drop(&mut self) {
        pending().actions.remove(&self.0);
    }
}

#[cfg(unix)]
mod unix {
    use std::process::Command;
    use std::{fs, io, mem, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    pub(super) fn watch() -> io::Result<()> {
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
        let mut signals = Signals::new(fatal.into_iter().filter(|&signal| !is_ignored(signal)))?;
        let watcher = move || {
            // Once caught, SIGXFSZ leaves the write to fail as it would on a full disk.
            if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
                // Held to the end, so that no other thread takes the tidying for a failure.
                let mut pending = super::pending();
                mem::take(&mut pending.actions).into_values().for_each(|action| action());
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        };
        thread::Builder::new().spawn(watcher).map(drop)
    }

    /// `sigaction` would say, but needs `unsafe`. Linux publishes the mask. Elsewhere a shell,
    /// which inherits it, shows whether it survives the signal.
    fn is_ignored(signal: i32) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask >> (signal - 1) & 1 == 1,
            None => Command::new("sh")
                .args(["-c", &format!("ulimit -c 0; kill -{signal} $$; exit 0")])
                .output()
                .is_ok_and(|shell| shell.status.success()),
        }
    }
}
