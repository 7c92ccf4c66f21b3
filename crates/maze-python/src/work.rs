//! Running the library's work: without the GIL, until Ctrl-C, and short of ending the interpreter.
//!
//! ```text
//!   may be brief? ──▶ try here, for a moment and with little memory ──▶ done
//!        │ no                  │ too long
//!        ▼                     ▼
//!   a thread of its own, while this one waits and looks for signals
//! ```
//!
//! To start a thread takes longer than most queries do, hence the first try.

use std::{
    cell::OnceCell,
    ops::ControlFlow,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use maze_search::{Counter, Event, Observer, Stopped};
use pyo3::{exceptions::PyMemoryError, prelude::*};

/// Less memory than this is taken for granted.
const LITTLE_MEMORY: usize = 4 << 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// What a worker and the thread that waits for it tell each other.
#[derive(Default)]
struct Flags {
    is_abandoned: AtomicBool,
    is_out_of_memory: AtomicBool,
}

thread_local! {
    static WORKER: OnceCell<Arc<Flags>> = const { OnceCell::new() };
}

/// The observer of all work.
pub(crate) struct Supervisor {
    /// `None` in the first try.
    flags: Option<Arc<Flags>>,
    max_memory: usize,
}

impl Supervisor {
    pub(crate) fn flow(&self) -> ControlFlow<()> {
        match &self.flags {
            Some(flags) if !flags.is_abandoned.load(Relaxed) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }
}

impl Observer for Supervisor {
    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        self.flow()
    }

    fn wants_cells(&self) -> bool {
        false
    }

    fn max_memory(&self) -> usize {
        self.max_memory
    }
}

/// What is known of some work beforehand.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// It may well be brief, and it asks its observer before it takes much time or memory.
    Brief,
    Long,
    /// It could use up any memory, and stops at its observer's limit.
    Exponential,
}

impl Effort {
    /// For work that is linear in so many cells or moves.
    pub(crate) fn of(size: usize) -> Self {
        if size <= 1 << 14 { Self::Brief } else { Self::Long }
    }
}

/// The work may be run twice.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    effort: Effort,
    mut work: impl FnMut(&mut Supervisor) -> Result<T, Stopped> + Send + 'static,
) -> PyResult<T> {
    let first_try = &mut Supervisor { flags: None, max_memory: LITTLE_MEMORY };
    let max_memory = match effort {
        Effort::Brief => match py.detach(|| work(first_try)) {
            Ok(done) => return Ok(done),
            Err(_) => usize::MAX,
        },
        Effort::Long => usize::MAX,
        // Work that stops by itself gives its memory back, which a sleeping worker does not.
        Effort::Exponential => {
            let mut limits = (0..9).map(|halvings| Counter::DEFAULT_MAX_MEMORY >> halvings);
            limits.find(|&it| reserve(it.saturating_mul(2)).is_ok()).unwrap_or(LITTLE_MEMORY)
        }
    };
    let flags = Arc::<Flags>::default();
    let mut supervisor = Supervisor { flags: Some(Arc::clone(&flags)), max_memory };
    let result = on_a_worker(py, &flags, move || work(&mut supervisor));
    flags.is_abandoned.store(true, Relaxed);
    result?.map_err(|reason| PyMemoryError::new_err(reason.to_string()))
}

fn on_a_worker<T: Send + 'static>(
    py: Python<'_>,
    flags: &Arc<Flags>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let ((sender, receiver), its_flags) = (mpsc::sync_channel(1), Arc::clone(flags));
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        WORKER.with(|it| drop(it.set(its_flags)));
        drop(sender.send(panic::catch_unwind(panic::AssertUnwindSafe(work))));
    });
    worker.map_err(|error| PyMemoryError::new_err(format!("cannot start a thread: {error}")))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(BETWEEN_LOOKS) {
                // PyO3 turns a panic of this thread into an exception.
                Ok(result) => return Ok(result.unwrap_or_else(|it| panic::resume_unwind(it))),
                Err(RecvTimeoutError::Timeout) if !flags.is_out_of_memory.load(Relaxed) => {
                    Python::attach(|py| py.check_signals())?;
                }
                Err(_) => return Err(out_of_memory()),
            }
        }
    })
}

/// For the allocator, so it must neither allocate nor unwind. On a worker it never returns.
#[cold]
pub(crate) fn give_up_if_worker() {
    let tell =
        |it: &OnceCell<Arc<Flags>>| it.get().map(|it| it.is_out_of_memory.store(true, Relaxed));
    if let Ok(Some(())) = WORKER.try_with(tell) {
        loop {
            thread::sleep(Duration::from_secs(3600));
        }
    }
}

/// Sees that so many bytes can be had, for work that has to stay on Python's thread.
pub(crate) fn reserve(bytes: usize) -> PyResult<()> {
    let mut probe = Vec::<u8>::new();
    let can_be_had = bytes <= LITTLE_MEMORY / 16 || probe.try_reserve_exact(bytes).is_ok();
    // The compiler would leave out an allocation that nobody uses.
    std::hint::black_box(probe);
    if can_be_had { Ok(()) } else { Err(out_of_memory()) }
}

fn out_of_memory() -> PyErr {
    PyMemoryError::new_err("out of memory before the answer was known")
}
