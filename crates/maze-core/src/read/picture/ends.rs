//! Finds the one green mark and the one red.

use super::{
    hypothesis::{Hypothesis, Kind},
    tones::{End, Tones},
};
use crate::Position;

/// More pixels than this of one colour are no mark.
const MOST_PIXELS: usize = 1 << 20;

/// The cells of the green and of the red mark.
pub(super) fn find(tones: &Tones<'_>, hypothesis: &Hypothesis) -> Option<[Position; 2]> {
    let occurs = |end| tones.count(|it| it.end.is_some_and(|it| it.0 == end)) > 0;
    if !occurs(End::Green) || !occurs(End::Red) {
        return None;
    }
    let [xs, ys] = hypothesis.extent(1.5, tones.size());
    let pixels = |end: End, only_pure: bool| -> Vec<_> {
        let all = ys.clone().flat_map(|y| xs.clone().map(move |x| [x, y]));
        let is_wanted = |(it, is_pure): (End, bool)| it == end && (is_pure || !only_pure);
        all.filter(|&[x, y]| tones.at(x, y).end.is_some_and(is_wanted)).take(MOST_PIXELS).collect()
    };
    let [green, red] = [End::Green, End::Red].map(|end| {
        marked_cell(pixels(end, false), hypothesis).or_else(|| {
            // The cells that a search has visited may be a paler red than its start.
            let (pure, [width, height]) = (pixels(end, true), hypothesis.placing.pitch);
            (pure.len() as f64 >= 0.5 * width * height).then(|| marked_cell(pure, hypothesis))?
        })
    });
    // Compression can leave both colours in the fringe of one route.
    (green != red).then_some([green?, red?])
}

/// The cell that some pixels mark, if all but a few strays lie together.
fn marked_cell(mut pixels: Vec<[usize; 2]>, hypothesis: &Hypothesis) -> Option<Position> {
    let (Hypothesis { grid, placing, .. }, count) = (hypothesis, pixels.len());
    if !(1..MOST_PIXELS).contains(&count) {
        return None;
    }
    let spans = [0, 1].map(|axis| {
        pixels.sort_unstable_by_key(|it| it[axis]);
        [pixels[count / 12][axis], pixels[count - 1 - count / 12][axis] + 1].map(|it| it as f64)
    });
    let size = spans.map(|[low, high]| high - low);
    let is_one = match hypothesis.kind {
        Kind::Freehand => count as f64 >= 0.5 * size[0].max(size[1]).powi(2),
        _ => (0..2).all(|axis| size[axis] <= 1.3 * placing.pitch[axis]),
    };
    let cells = [grid.width(), grid.height()];
    let place = [0, 1].map(|axis| {
        (spans[axis][0] + size[axis] / 2.0 - placing.corner[axis]) / placing.pitch[axis]
    });
    let [x, y] = [0, 1].map(|axis| (place[axis] as usize).min(cells[axis] - 1));
    let cell = Position::new(x, y);
    // A mark may stand before a gate.
    let is_inside = (0..2).all(|axis| (0.0..cells[axis] as f64).contains(&place[axis]));
    let is_in_place = if is_inside { grid.is_open(cell) } else { grid.is_exit(cell) };
    (is_one && is_in_place).then_some(cell)
}
