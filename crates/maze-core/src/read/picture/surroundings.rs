//! What lies in and around a frame, which tells whether it holds all of a maze.

use super::{
    frame::Frame,
    hypothesis::{Hypothesis, Placing},
    lattice::Lattice,
    tones::INKED,
};

pub(super) fn is_solid(frame: Frame<'_>) -> bool {
    (0..frame.size[1]).all(|y| (0..frame.size[0]).all(|x| frame.is_inked(0, x, y)))
}

pub(super) fn ink_share(frame: Frame<'_>) -> f64 {
    frame.ink() as f64 / (frame.size[0] * frame.size[1]) as f64
}

/// Whether the line of an outer wall is drawn on beyond a corner, or a wall stands one room further
/// out. Between two gates, an outer wall may touch no other.
pub(super) fn walls_go_on(frame: Frame<'_>, hypothesis: &Hypothesis) -> bool {
    let (Placing { corner, pitch }, size) = (hypothesis.placing, frame.tones.size());
    let cells = [hypothesis.grid.width(), hypothesis.grid.height()].map(|it| it as f64);
    (0..2).any(|axis| {
        let is_inked = |place: f64, line: f64| {
            let [x, y] = if axis == 0 { [place, line] } else { [line, place] };
            (0.0..size[0] as f64).contains(&x)
                && (0.0..size[1] as f64).contains(&y)
                && frame.tones.at(x as usize, y as usize).ink >= INKED / 2
        };
        let [along, across] =
            [axis, 1 - axis].map(|it| move |cell: f64| corner[it] + cell * pitch[it]);
        let is_wall = |cell: f64, line: f64| {
            [0.2, 0.35, 0.5, 0.65, 0.8].into_iter().all(|part| {
                let place = along(cell + part);
                [-0.5, 0.5].iter().any(|off| is_inked(place, across(line) + off))
                    && [-0.5, 0.5].iter().all(|off| !is_inked(place, across(line + off)))
            })
        };
        let is_loose_wall = |line: f64| {
            (0..cells[axis] as usize).all(|cell| is_wall(cell as f64, line)) && !is_wall(-1.0, line)
        };
        let ends = [-1.0, -2.0, cells[axis], cells[axis] + 1.0];
        ends.into_iter().any(|cell| [0.0, cells[1 - axis]].into_iter().any(|it| is_wall(cell, it)))
            || [-1.0, cells[1 - axis] + 1.0].into_iter().any(is_loose_wall)
    })
}

/// Whether whatever the lattice leaves of the frame is more of the outer wall.
pub(super) fn has_only_wall_around(frame: Frame<'_>, lattice: &Lattice) -> bool {
    (0..2).all(|axis| {
        let lines = frame.size[1 - axis];
        lattice[axis].overhangs().into_iter().flatten().all(|place| {
            5 * (0..lines).filter(|&line| frame.is_inked(axis, place, line)).count() >= 3 * lines
        })
    })
}

/// Whether the picture ends with the frame on one side, and a cell later on another.
pub(super) fn is_lopsided(frame: Frame<'_>, hypothesis: &Hypothesis) -> bool {
    let cells =
        |axis: usize| frame.margins(axis).map(|it| it as f64 / hypothesis.placing.pitch[axis]);
    let margins = [cells(0), cells(1)].concat();
    margins.contains(&0.0) && margins.iter().any(|it| (0.6..1.2).contains(it))
}

/// Whether the margins are even. If not, one of them may be a row of floor.
pub(super) fn is_centred(frame: Frame<'_>, lattice: &Lattice) -> bool {
    (0..2).all(|axis| {
        let [before, behind] = frame.margins(axis);
        (behind.abs_diff(before) as f64) < 0.6 * lattice[axis].comb.pitch
    })
}
