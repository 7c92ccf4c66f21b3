//! Ending the program from any thread, when time or memory runs out in work that cannot return.
//! Nothing here allocates.

use std::{
    cell::RefCell,
    io::{self, Write},
    process,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use crate::{failure::Status, progress, unfinished};

/// The file that a thread works on.
#[derive(Clone)]
pub(crate) struct Task {
    /// Its name, free of control codes.
    pub(crate) file: String,
    /// How many results must be out before this one may end the program.
    pub(crate) after: usize,
}

thread_local! {
    static TASK: RefCell<Option<Task>> = const { RefCell::new(None) };
}
static RESULTS_OUT: AtomicUsize = AtomicUsize::new(0);
static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// What this thread works on.
pub(crate) fn task() -> Option<Task> {
    TASK.with_borrow(Option::clone)
}

/// Does work that is blamed on `task` if it ends the program.
pub(crate) fn working_on<T>(task: Option<Task>, work: impl FnOnce() -> T) -> T {
    let outer = TASK.replace(task);
    let result = work();
    TASK.set(outer);
    result
}

/// Records that so many results have left the program's buffer.
pub(crate) fn results_are_out(count: usize) {
    RESULTS_OUT.store(count, Ordering::Release);
}

/// Tells the reason, leaves nothing unfinished behind, and exits with code 3.
pub(crate) fn exit(reason: &str) -> ! {
    let task = TASK.try_with(|it| it.try_borrow_mut().ok()?.take()).ok().flatten();
    let after = task.as_ref().map_or(0, |task| task.after);
    // Only the first thread whose turn it is goes on.
    while RESULTS_OUT.load(Ordering::Acquire) < after || IS_ENDING.swap(true, Ordering::AcqRel) {
        thread::sleep(Duration::from_millis(1));
    }
    unfinished::undo_all();
    progress::erase();
    let _ = match &task {
        Some(Task { file, .. }) => writeln!(io::stderr(), "error: {file}: {reason}"),
        None => writeln!(io::stderr(), "error: {reason}"),
    };
    process::exit(Status::OutOfBudget as i32)
}
