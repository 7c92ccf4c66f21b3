//! What must not outlive the program, such as a half-written file. It is undone when it is
//! dropped, and also when a signal, the clock or a lack of memory ends the program first.

use std::{
    collections::BTreeMap,
    io, mem,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};

type Undo = Box<dyn FnOnce() + Send>;

/// By age. Whoever begins, finishes or undoes something holds the lock meanwhile, so the end of
/// the program never falls in between.
static LEDGER: Mutex<BTreeMap<u64, Undo>> = Mutex::new(BTreeMap::new());
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

pub(crate) struct Unfinished(u64);

impl Unfinished {
    /// `start` makes something, and says how to undo it.
    pub(crate) fn begin<T, U: FnOnce() + Send + 'static>(
        start: impl FnOnce() -> io::Result<(T, U)>,
    ) -> io::Result<(T, Self)> {
        let mut ledger = ledger();
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        #[cfg(unix)]
        if number == 0 {
            // Without a thread to listen, signals keep their usual effect.
            let _ = crate::signals::on_ending(undo_all);
        }
        let (made, undo) = start()?;
        ledger.insert(number, Box::new(undo));
        Ok((made, Self(number)))
    }

    /// Takes the last step, which nothing interrupts. If it succeeds, the parts are there to stay.
    pub(crate) fn finish<E>(
        parts: &[Self],
        last_step: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), E> {
        let mut ledger = ledger();
        last_step()?;
        parts.iter().for_each(|part| drop(ledger.remove(&part.0)));
        Ok(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let mut ledger = ledger();
        if let Some(undo) = ledger.remove(&self.0) {
            undo();
        }
    }
}

/// Undoes everything, the latest first, and lets nothing more begin. The program must end next.
pub(crate) fn undo_all() {
    // The thread that ran out of memory may hold the lock itself, so the wait has an end.
    for _ in 0..2000 {
        if let Ok(mut ledger) = LEDGER.try_lock() {
            mem::take(&mut *ledger).into_values().rev().for_each(|undo| undo());
            return mem::forget(ledger);
        }
        thread::sleep(Duration::from_millis(1));
    }
}

fn ledger() -> MutexGuard<'static, BTreeMap<u64, Undo>> {
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}
