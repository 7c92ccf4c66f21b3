//! Spreads a list of queries over the cores. A query may take a microsecond or a minute, so the
//! batches grow or shrink until each takes a moment: answers then flow, and few wait in memory.

use std::{
    cell::LazyCell,
    thread,
    time::{Duration, Instant},
};

use rayon::prelude::*;

use crate::{
    failure::Failure,
    progress::{self, ProgressLine},
    threads,
};

const MOMENT: Duration = Duration::from_millis(50);
/// Work that is done sooner than this does not pay for starting threads.
const ALONE: Duration = Duration::from_micros(500);
/// So that a core with quick queries takes over from one with slow ones.
const PIECES_A_CORE: usize = 8;
const MOST_A_BATCH: usize = 1 << 14;

/// Calls `work` on pieces of the list, and `print` on the results in order.
pub(super) fn in_order<Q: Sync, T: Send>(
    queries: &[Q],
    work: impl Fn(&[Q]) -> T + Sync,
    mut print: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let pool = LazyCell::new(|| {
        let has_cores = thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        has_cores.then(|| threads::pool(None).ok()).flatten()
    });
    let (began, mut line) = (Instant::now(), ProgressLine::new());
    let (mut done, mut size) = (0, 1);
    while done < queries.len() {
        let (batch, batch_began) = (&queries[done..queries.len().min(done + size)], Instant::now());
        let cores = (began.elapsed() > ALONE).then(|| pool.as_ref()).flatten();
        let results = match cores {
            Some(pool) => {
                let piece = batch.len().div_ceil(PIECES_A_CORE * pool.current_num_threads());
                pool.install(|| batch.par_chunks(piece).map(&work).collect())
            }
            None => vec![work(batch)],
        };
        size = if batch_began.elapsed() < MOMENT { 2 * size } else { size / 2 };
        size = size.min(MOST_A_BATCH).max(cores.map_or(2, |pool| 2 * pool.current_num_threads()));
        progress::erase();
        results.into_iter().try_for_each(&mut print)?;
        done += batch.len();
        line.update(|| format!("answered {done} of {}", queries.len()));
    }
    Ok(())
}
