//! What must not outlive the program, such as a half-written file. It is undone when it is
//! dropped, and also when a signal, the clock or a lack of memory ends the program first.

use std::{
    collections::BTreeMap,
    io, mem,
    path::PathBuf,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};

use crate::failure::Failure;

type Undo = Box<dyn FnOnce() + Send>;

/// By age. Whoever begins, finishes or undoes something holds the lock meanwhile, so the end of
/// the program never falls in between.
static UNDO_LOG: Mutex<BTreeMap<u64, Undo>> = Mutex::new(BTreeMap::new());
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

pub(crate) struct Unfinished(u64);

impl Unfinished {
    /// `start` makes something, and says how to undo it.
    pub(crate) fn begin<T, U: FnOnce() + Send + 'static>(
        start: impl FnOnce() -> io::Result<(T, U)>,
    ) -> io::Result<(T, Self)> {
        #[cfg(unix)]
        crate::signals::listen();
        #[cfg(windows)]
        listen_for_ctrl_c();
        let mut log = undo_log();
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        let (made, undo) = start()?;
        log.insert(number, Box::new(undo));
        Ok((made, Self(number)))
    }

    /// A new temporary folder.
    pub(crate) fn folder() -> Result<(PathBuf, Self), Failure> {
        let made = Self::begin(|| {
            let folder = tempfile::Builder::new().prefix("maze-").tempdir()?;
            Ok((folder.path().to_owned(), || drop(folder)))
        });
        made.map_err(|error| Failure::Bad(format!("cannot make a temporary folder: {error}")))
    }

    /// Takes the last step, which nothing interrupts. If it succeeds, the parts are there to stay.
    pub(crate) fn finish<E>(
        parts: &[Self],
        last_step: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), E> {
        let mut log = undo_log();
        last_step()?;
        parts.iter().for_each(|part| drop(log.remove(&part.0)));
        Ok(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let mut log = undo_log();
        if let Some(undo) = log.remove(&self.0) {
            undo();
        }
    }
}

/// Undoes everything, the latest first, and lets nothing more begin. The program must end next.
pub(crate) fn undo_all() {
    // The thread that ran out of memory may hold the lock itself, so the wait has an end.
    for _ in 0..2000 {
        if let Ok(mut log) = UNDO_LOG.try_lock() {
            mem::take(&mut *log).into_values().rev().for_each(|undo| undo());
            return mem::forget(log);
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// Only the first call sets the handler, and the others fail.
#[cfg(windows)]
fn listen_for_ctrl_c() {
    /// The exit code of a program that Ctrl-C has ended.
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    let _ = ctrlc::set_handler(|| {
        undo_all();
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed())
    });
}

fn undo_log() -> MutexGuard<'static, BTreeMap<u64, Undo>> {
    UNDO_LOG.lock().unwrap_or_else(PoisonError::into_inner)
}
