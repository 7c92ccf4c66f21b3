//! Runs a command over several files: on all cores where that pays, and always printing in order.

use std::{io::Write, iter, num::NonZero, sync::mpsc, thread};

use crate::{
    failure::{Exit, Failure, Status},
    input::Source,
    output::{Stdout, json, messages},
};

/// The files that a worker handles between two hand-overs.
const CHUNK: usize = 32;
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
                writeln!(out, "{gap}==> {} <==", messages::printable(&source.name()))?;
                gap = "\n";
            }
            print(source, result, out)
        });
        highest = highest.max(match printed {
            Ok(status) => status,
            Err(failure @ Failure::Stdout(_)) => return Err(failure),
            Err(failure) => {
                if framing == Framing::Json {
                    json::write_line(out, &json::Error::new(source, &failure))?;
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
    if sources.len() <= CHUNK {
        return sources.iter().try_for_each(|source| consume(source, work(source)));
    }
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    let work_if_small = |source: &Source| {
        source.size().is_some_and(|bytes| bytes <= SMALL_FILE_BYTES).then(|| work(source))
    };
    thread::scope(|scope| {
        // Of n workers, the k-th takes chunks k, k + n, and so on: listening to each in turn
        // restores the order. A worker that could not start leaves its chunks to this thread.
        let start_worker = |first| {
            let (sender, receiver) = mpsc::sync_channel::<Vec<_>>(2);
            let mut chunks = sources.chunks(CHUNK).skip(first).step_by(workers);
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                chunks.try_for_each(|it| sender.send(it.iter().map(work_if_small).collect()).ok())
            });
            receiver
        };
        let receivers: Vec<_> = (0..workers).map(start_worker).collect();
        for (chunk, receiver) in sources.chunks(CHUNK).zip(receivers.iter().cycle()) {
            let results = receiver.recv().unwrap_or_default().into_iter();
            for (source, result) in chunk.iter().zip(results.chain(iter::repeat_with(|| None))) {
                consume(source, result.unwrap_or_else(|| work(source)))?;
            }
        }
        Ok(())
    })
}
