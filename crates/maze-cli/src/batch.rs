//! Runs a command over several files: on all cores where that pays, and always printing in order.

use std::{
    collections::VecDeque,
    io::Write,
    num::NonZero,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use maze_app::{json, printable};
use maze_core::Maze;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{
    emergency::{self, Task},
    failure::{Exit, Failure, Status},
    input::Source,
    output::Stdout,
};

/// So few files are done before a pool of threads has paid for its start.
const FEW: usize = 32;
/// The pool is at most this many files ahead of the printing.
const AHEAD: usize = 256;
/// Results gather for this long when the printing has caught up. To be woken for each would cost
/// more than a small maze does.
const NAP: Duration = Duration::from_micros(500);
/// A larger file is left to the printing thread, so that only one of them is in memory at a time.
const SMALL_FILE_BYTES: u64 = 1 << 18;
/// Each gem or key may double the states of a maze.
const FEW_ITEMS: usize = 4;

/// How the results of several files are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Framing {
    /// A heading above each.
    Headings,
    /// Nothing: each result is a line.
    Lines,
    /// Each result is a line, and each failure is one that begins `Error`.
    LinesAndErrors,
    /// Each result is a JSON object, and so is each failure.
    Json,
}

/// Calls `work` on each source and `print` on each result. A file that fails is reported, and the
/// others are still tried.
pub(crate) fn run<T: Send>(
    sources: &[Source],
    framing: Framing,
    out: &mut Stdout,
    work: impl Fn(&Source) -> Result<T, Failure> + Sync,
    mut print: impl FnMut(&Source, T, &mut Stdout) -> Exit,
) -> Exit {
    let mut highest = Status::Yes;
    let mut gap = "";
    in_order(sources, out, work, |source, result, out| {
        let printed = result.and_then(|result| {
            if framing == Framing::Headings && sources.len() > 1 {
                writeln!(out, "{gap}==> {} <==", printable(&source.name()))?;
                gap = "\n";
            }
            print(source, result, out)
        });
        highest = highest.max(match printed {
            Ok(status) => status,
            Err(failure @ Failure::Stdout(_)) => return Err(failure),
            Err(failure) => {
                let (file, error) = (source.name(), failure.to_string());
                match framing {
                    Framing::Json => json::write_line(out, &json::Error { file, error })?,
                    Framing::LinesAndErrors => writeln!(out, "Error: {}", printable(&error))?,
                    Framing::Headings | Framing::Lines => {}
                }
                failure.report(out)
            }
        });
        Ok(())
    })?;
    Ok(highest)
}

/// Gems and keys can make a small file take gigabytes, so such a maze waits until it is alone.
pub(crate) fn wait_if_hungry(maze: &Maze) -> Result<(), Failure> {
    let is_ahead = || emergency::task().is_some_and(|task| task.after > 0);
    if maze.items().len() > FEW_ITEMS && is_ahead() { Err(Failure::Postponed) } else { Ok(()) }
}

/// So many threads, or one for each core.
pub(crate) fn pool(threads: Option<NonZero<usize>>) -> Result<ThreadPool, Failure> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.map_or(0, NonZero::get)).build();
    pool.map_err(|error| Failure::OutOfBudget(format!("cannot start a thread: {error}")))
}

/// The results so far are flushed before any wait, so that they are safe if it ends badly.
fn in_order<T: Send>(
    sources: &[Source],
    out: &mut Stdout,
    work: impl Fn(&Source) -> Result<T, Failure> + Sync,
    mut consume: impl FnMut(&Source, Result<T, Failure>, &mut Stdout) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let task = |source: &Source, after| Some(Task { file: printable(&source.name()), after });
    let mut take_turn = |source: &Source, result: Option<Result<T, Failure>>, out: &mut Stdout| {
        if result.is_none() {
            out.flush()?;
        }
        emergency::working_on(task(source, 0), || {
            consume(source, result.unwrap_or_else(|| work(source)), out)
        })
    };
    let Some(Ok(pool)) = (sources.len() > FEW).then(|| pool(None)) else {
        return sources.iter().try_for_each(|source| take_turn(source, None, out));
    };
    let is_over = AtomicBool::new(false);
    let work_ahead = |place: usize, source: &Source| {
        let is_small = source.size().is_some_and(|bytes| bytes <= SMALL_FILE_BYTES);
        (is_small && !is_over.load(Ordering::Relaxed))
            .then(|| emergency::working_on(task(source, place), || work(source)))
            .filter(|result| !matches!(result, Err(Failure::Postponed)))
    };
    pool.in_place_scope_fifo(|scope| {
        let mut jobs = sources.iter().enumerate().map(|(place, source)| {
            let ((sender, receiver), work_ahead) = (mpsc::sync_channel(1), &work_ahead);
            scope.spawn_fifo(move |_| drop(sender.send(work_ahead(place, source))));
            (place, source, receiver)
        });
        let mut started: VecDeque<_> = jobs.by_ref().take(AHEAD).collect();
        let mut print_all = || {
            while let Some((place, source, receiver)) = started.pop_front() {
                let mut result = receiver.try_recv().ok();
                if result.is_none() {
                    out.flush()?;
                    emergency::results_are_out(place);
                    thread::sleep(NAP);
                    result = receiver.recv().ok();
                }
                started.extend(jobs.next());
                take_turn(source, result.flatten(), out)?;
            }
            Ok(())
        };
        let printed = print_all();
        is_over.store(true, Ordering::Relaxed);
        emergency::results_are_out(sources.len());
        printed
    })
}
