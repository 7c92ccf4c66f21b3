//! Works on the next files of a batch while the present one is printed.

use std::{
    collections::VecDeque,
    io::Write,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use maze_app::printable;
use maze_core::Maze;

use crate::{
    emergency::{self, Task},
    failure::Failure,
    input::Source,
    output::Stdout,
    threads,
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

/// Gems and keys can make a small file take gigabytes, so such a maze waits until it is alone.
pub(crate) fn postpone_if_many_items(maze: &Maze) -> Result<(), Failure> {
    let is_ahead = || emergency::task().is_some_and(|task| task.after > 0);
    if maze.items().len() > FEW_ITEMS && is_ahead() { Err(Failure::Postponed) } else { Ok(()) }
}

/// The results so far are flushed before any wait, so that they are safe if it ends badly.
pub(super) fn in_order<T: Send>(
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
    let Some(Ok(pool)) = (sources.len() > FEW).then(|| threads::pool(None)) else {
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
