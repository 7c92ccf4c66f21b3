//! Runs a command over several files: on all cores where that pays, and always printing in order.

use std::{io::Write, mem};

use maze_app::{json, printable};
use rayon::{ThreadPoolBuilder, prelude::*};

use crate::{
    failure::{Exit, Failure, Status},
    input::Source,
    output::Stdout,
};

/// So few files are done before a pool of threads has paid for its start.
const FEW: usize = 32;
/// The pool works on this many files while those before them are printed.
const ROUND: usize = 128;
/// A larger file is left to the printing thread, so that only one of them is in memory at a time.
const SMALL_FILE_BYTES: u64 = 1 << 18;

/// How the results of several files are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Framing {
    /// A heading above each.
    Headings,
    /// Nothing: each result is a line.
    Lines,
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
    in_order(sources, work, |source, result| {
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
                if framing == Framing::Json {
                    let (file, error) = (source.name(), failure.to_string());
                    json::write_line(out, &json::Error { file, error })?;
                }
                failure.report(out)
            }
        });
        Ok(())
    })?;
    Ok(highest)
}

fn in_order<T: Send>(
    sources: &[Source],
    work: impl Fn(&Source) -> T + Sync,
    mut consume: impl FnMut(&Source, T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Some(Ok(pool)) = (sources.len() > FEW).then(|| ThreadPoolBuilder::new().build()) else {
        return sources.iter().try_for_each(|source| consume(source, work(source)));
    };
    let work_if_small = |source: &Source| {
        source.size().is_some_and(|bytes| bytes <= SMALL_FILE_BYTES).then(|| work(source))
    };
    let mut done: Vec<(&Source, Option<T>)> = Vec::new();
    for round in sources.chunks(ROUND).chain([&[][..]]) {
        let mut earlier = mem::take(&mut done).into_iter();
        pool.in_place_scope(|scope| {
            scope.spawn(|_| done = round.par_iter().map(|it| (it, work_if_small(it))).collect());
            earlier.try_for_each(|(it, result)| consume(it, result.unwrap_or_else(|| work(it))))
        })?;
    }
    Ok(())
}
