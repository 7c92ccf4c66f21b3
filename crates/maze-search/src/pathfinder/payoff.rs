//! Whether preparing will pay. It counts work and reads no clock, so the same queries always get
//! the same routes. A unit of work is some tens of nanoseconds in every engine.
//!
//! ```text
//!   try a few queries ──▶ prepare, within an allowance ──▶ try the same few again
//!     too quick: stop       too dear: give up                no quicker: drop it
//! ```

use std::ops::ControlFlow;

use maze_core::Position;

use super::{
    corners::Corners,
    hierarchy::Hierarchy,
    map::{Map, Scratch},
};
use crate::{Event, Observer, Stopped, watch::Watch};

/// One query in so many is tried, so that trying costs little where nothing comes of it.
const QUERIES_A_SAMPLE: usize = 32;
/// A power of two.
const MOST_SAMPLES: usize = 32;
/// Several times what it takes on most maps, since the few samples can mislead.
const WORK_A_CORNER: u64 = 200;
const WORK_A_WORD: u64 = 2;
/// What a query still takes once the map is prepared.
const WORK_A_CLIMB: u64 = 100;
/// Preparing may take one part in so many of the work that it is to save.
const PARTS: u64 = 3;
/// Past this share of the nodes, the pace tells little: many of the rest will be left as the core.
const NEARLY_DONE: f64 = 0.9;

type Query = (Position, Position);

/// What some queries took on the grid.
struct Estimate {
    samples: Vec<Query>,
    work: u64,
    /// What preparing would save on all the queries.
    saving: u64,
}

pub(super) fn hierarchy_if_it_pays(
    map: Map<'_>,
    queries: &[Query],
    observer: &mut dyn Observer,
) -> Result<Option<Hierarchy>, Stopped> {
    let scratch = &mut Scratch::default();
    let estimate = estimate_saving(map, queries, scratch, &mut Watch::new(observer))?;
    let Some(Estimate { samples, work, saving }) = estimate else { return Ok(None) };
    let Some(hierarchy) = prepare_within(map, saving / PARTS, observer)? else { return Ok(None) };
    let watch = &mut Watch::new(observer);
    for (from, to) in samples {
        map.prepared(&hierarchy).length(from, to, scratch, watch)?;
    }
    Ok((watch.work() < work).then_some(hierarchy))
}

/// Tries queries until it is clear that they take more work than preparing is likely to.
fn estimate_saving(
    map: Map<'_>,
    queries: &[Query],
    scratch: &mut Scratch,
    watch: &mut Watch<'_>,
) -> Result<Option<Estimate>, Stopped> {
    let count = (queries.len() / QUERIES_A_SAMPLE).min(MOST_SAMPLES);
    if count == 0 || !map.has_corners() {
        return Ok(None);
    }
    let (stretch, open) = (queries.len() / count, map.grid.blocks());
    let reading = open.words().len() as u64 * WORK_A_WORD;
    let (mut samples, mut preparing) = (Vec::new(), None);
    // A scenario is sorted by length, and reversing the bits spreads the first samples over it.
    let reversed = |turn: usize| turn.reverse_bits().rotate_left(MOST_SAMPLES.ilog2());
    let order = (0..MOST_SAMPLES).map(|turn| reversed(turn) ^ (count / 2)).filter(|&it| it < count);
    for (from, to) in order.map(|sample| queries[sample * stretch + stretch / 2]) {
        map.length(from, to, scratch, watch)?;
        samples.push((from, to));
        let (work, done) = (watch.work(), samples.len() as u64);
        // Even if the other samples were to save nothing.
        let at_least = work.saturating_sub(done * WORK_A_CLIMB).saturating_mul(stretch as u64);
        let corners = || reading + Corners::count(open) as u64 * WORK_A_CORNER;
        if at_least > reading && at_least > *preparing.get_or_insert_with(corners) {
            let saving = at_least.saturating_mul(count as u64) / done;
            return Ok(Some(Estimate { samples, work, saving }));
        }
    }
    Ok(None)
}

/// Where many corners see each other, contraction takes far more than the estimate. It only ever
/// slows down, so it is given up as soon as its present pace would overrun the allowance.
fn prepare_within(
    map: Map<'_>,
    allowance: u64,
    observer: &mut dyn Observer,
) -> Result<Option<Hierarchy>, Stopped> {
    let (mut before, mut is_too_dear) = ((0.0, 0.0), false);
    let mut within_allowance = |event| {
        if let Event::Progress(progress) = event {
            let (work, done) = (progress.work() as f64, progress.fraction().unwrap_or(0.0));
            let is_paced = 0.0 < before.1 && before.1 < done && done < NEARLY_DONE;
            let pace = if is_paced { (work - before.0) / (done - before.1) } else { 0.0 };
            is_too_dear = work + pace * (1.0 - done) > allowance as f64;
            before = (work, done);
        }
        if is_too_dear { ControlFlow::Break(()) } else { observer.observe(event) }
    };
    let hierarchy = map.hierarchy(&mut Watch::new(&mut within_allowance));
    if is_too_dear { Ok(None) } else { hierarchy.map(Some) }
}
