//! Runs a command over several files: on all cores where that pays, and always printing in order.

use std::io::Write;

use maze_app::{json, printable};
use maze_core::Maze;

use crate::{
    emergency::{self, Task},
    failure::{Exit, Failure, Status},
    input::Source,
    output::Stdout,
    parallel::{self, Results},
};

/// So few files are done before threads have paid for their start.
const FEW: usize = 32;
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
    let threads = if sources.len() > FEW { parallel::cores() } else { 1 };
    let work_ahead = |(place, source): (usize, &Source)| {
        (threads > 1 && source.size().is_some_and(|bytes| bytes <= SMALL_FILE_BYTES))
            .then(|| emergency::working_on(task(source, place), || work(source)))
            .filter(|result| !matches!(result, Err(Failure::Postponed)))
    };
    let mut print_all = |results: &mut Results<Option<Result<T, Failure>>>| {
        let (mut highest, mut gap) = (Status::Yes, "");
        for (place, source) in sources.iter().enumerate() {
            // The results so far are flushed before any wait, so that they are safe if it ends badly.
            if !results.is_ready() {
                out.flush()?;
                emergency::results_are_out(place);
            }
            let result = results.next().flatten();
            if result.is_none() {
                out.flush()?;
            }
            let printed = emergency::working_on(task(source, 0), || {
                let result = result.unwrap_or_else(|| work(source))?;
                if framing == Framing::Headings && sources.len() > 1 {
                    writeln!(out, "{gap}==> {} <==", printable(&source.name()))?;
                    gap = "\n";
                }
                print(source, result, out)
            });
            highest = highest.max(printed.or_else(|it| report(it, source, framing, out))?);
        }
        Ok(highest)
    };
    parallel::in_order(sources.iter().enumerate(), threads, work_ahead, |results| {
        let status = print_all(results);
        emergency::results_are_out(sources.len());
        status
    })
}

fn task(source: &Source, after: usize) -> Option<Task> {
    Some(Task { file: printable(&source.name()), after })
}

/// Only a failure of standard output ends the batch.
fn report(failure: Failure, source: &Source, framing: Framing, out: &mut Stdout) -> Exit {
    let (file, error) = (source.name(), failure.to_string());
    match framing {
        _ if matches!(failure, Failure::Stdout(_)) => return Err(failure),
        Framing::Json => json::write_line(out, &json::Error { file, error })?,
        Framing::LinesAndErrors => writeln!(out, "Error: {}", printable(&error))?,
        Framing::Headings | Framing::Lines => {}
    }
    Ok(failure.report(out))
}

/// Gems and keys can make a small file take gigabytes, so such a maze waits until it is alone.
pub(crate) fn postpone_if_many_items(maze: &Maze) -> Result<(), Failure> {
    let is_ahead = || emergency::task().is_some_and(|task| task.after > 0);
    if maze.items().len() > FEW_ITEMS && is_ahead() { Err(Failure::Postponed) } else { Ok(()) }
}

/// As [`run`], for work that must have the machine to itself.
pub(crate) fn run_in_turn(
    sources: &[Source],
    framing: Framing,
    out: &mut Stdout,
    mut work: impl FnMut(&Source, &mut Stdout) -> Exit,
) -> Exit {
    run(
        sources,
        framing,
        out,
        |_| Ok(()),
        |source, (), out| {
            out.flush()?;
            work(source, out)
        },
    )
}
