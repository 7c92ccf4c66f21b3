//! Whether preparing will pay. It counts work and reads no clock, so the same queries always get
//! the same routes. A unit of a search's work is about 30 ns.

use std::ops::ControlFlow;

use maze_core::Position;

use super::{
    corners::Corners,
    hierarchy::Hierarchy,
    map::{Map, Scratch},
};
use crate::{Event, Observer, Stopped, engine::Watch};

/// One query in so many is tried, so that trying costs little where nothing comes of it.
const QUERIES_A_SAMPLE: usize = 32;
const MOST_SAMPLES: usize = 32;
/// As on scattered walls, which is the dearest of the usual kinds of map.
const WORK_A_CORNER: u64 = 200;
/// A unit of the preparation's own count takes as long as this many of a search's.
const WORK_A_UNIT: u64 = 2;
const WORK_A_WORD: u64 = 2;
/// What a query still takes once the map is prepared.
const WORK_A_CLIMB: u64 = 100;

pub(super) fn hierarchy_if_it_pays(
    map: Map<'_>,
    queries: &[(Position, Position)],
    observer: &mut dyn Observer,
) -> Result<Option<Hierarchy>, Stopped> {
    let Some(allowance) = saving(map, queries, &mut Watch::new(observer))? else { return Ok(None) };
    // Where many corners see each other, contraction takes far more than the estimate. Giving up
    // then wastes no more than the queries take anyway.
    let mut is_too_dear = false;
    let mut within_allowance = |event| {
        is_too_dear =
            matches!(event, Event::Progress(progress) if progress.work() > allowance / WORK_A_UNIT);
        if is_too_dear { ControlFlow::Break(()) } else { observer.observe(event) }
    };
    let hierarchy = map.hierarchy(&mut Watch::new(&mut within_allowance));
    if is_too_dear { Ok(None) } else { hierarchy.map(Some) }
}

/// The work that preparing would save, if that is more than it is likely to take.
fn saving(
    map: Map<'_>,
    queries: &[(Position, Position)],
    watch: &mut Watch<'_>,
) -> Result<Option<u64>, Stopped> {
    let samples = (queries.len() / QUERIES_A_SAMPLE).min(MOST_SAMPLES);
    if samples == 0 || !map.has_corners() {
        return Ok(None);
    }
    let (stretch, open) = (queries.len() / samples, map.grid.blocks());
    let reading = open.words().len() as u64 * WORK_A_WORD;
    let (mut scratch, mut estimate) = (Scratch::default(), None);
    // A scenario is sorted by length, and reversing the bits spreads the first samples over it.
    let mut order = Vec::from_iter(0..samples);
    order.sort_by_key(|&sample| (sample ^ (samples / 2)).reverse_bits());
    for (done, sample) in (1..).zip(order) {
        let (from, to) = queries[sample * stretch + stretch / 2];
        map.length(from, to, &mut scratch, watch)?;
        let saved = watch.work().saturating_sub(done * WORK_A_CLIMB);
        // Even if the other samples were to save nothing.
        let at_least = saved.saturating_mul(stretch as u64);
        let corners = || reading + Corners::count(open) as u64 * WORK_A_CORNER;
        if at_least > reading && at_least > *estimate.get_or_insert_with(corners) {
            return Ok(Some(at_least.saturating_mul(samples as u64) / done));
        }
    }
    Ok(None)
}
