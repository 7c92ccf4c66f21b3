//! The last check of a reading whose colours were guessed: no other colour makes a better wall.

use super::{
    hypothesis::{Hypothesis, Kind},
    sense,
    tones::{INKED, Tone, Tones},
};
use crate::{Direction, Position};

pub(super) fn are_colours_doubtful(tones: &Tones<'_>, hypothesis: &Hypothesis) -> bool {
    has_foreign_floor(tones, hypothesis)
        || has_foreign_walls(tones, hypothesis)
        || has_walls_within_walls(tones, hypothesis)
        || has_marks_around(tones, hypothesis)
        || may_be_route(tones, hypothesis)
}

/// Whether lines part some of the blocks, and not their neighbours along the same line. Then those
/// lines are the walls, and the blocks are their ground.
fn has_walls_within_walls(tones: &Tones<'_>, hypothesis: &Hypothesis) -> bool {
    let Hypothesis { grid, placing, kind: Kind::Blocks | Kind::Tiles, .. } = hypothesis else {
        return false;
    };
    let cells = [grid.width(), grid.height()];
    let is_uneven = |axis: usize, line: usize| {
        let seams = (0..cells[1 - axis]).filter_map(|index| {
            let pair = [line - 1, line].map(|it| {
                if axis == 0 { Position::new(it, index) } else { Position::new(index, it) }
            });
            let across = (0..placing.pitch[axis] as usize).map(|step| {
                let mut point = placing.centre(pair[0]);
                point[axis] += step as f64;
                tones.near(point)
            });
            pair.iter().all(|&it| !grid.is_open(it)).then(|| across.min_by_key(|it| it.ink))?
        });
        let seams: Vec<_> = seams.collect();
        let has = |is_such: &dyn Fn(&Tone) -> bool| seams.iter().any(is_such);
        let is_parted = |it: &Tone| it.ink < INKED;
        let is_parted_oddly = |it: &Tone| is_parted(it) && it.is_foreign && !it.is_marked;
        has(&is_parted) && has(&|it| it.ink > 2 * INKED)
            || has(&is_parted_oddly) && has(&|it| !it.is_foreign)
    };
    let lines = (0..2).flat_map(|axis| (1..cells[axis]).map(move |line| (axis, line)));
    tones.count(|it| it.is_marked || it.is_foreign) > 0
        && lines.filter(|&(axis, line)| is_uneven(axis, line)).nth(1).is_some()
}

/// Whether much colour lies outside the grid. Then that may be the maze and the grid its route, or
/// the maze may go on. Only a dull outer wall leaves no doubt where it ends.
fn has_marks_around(tones: &Tones<'_>, hypothesis: &Hypothesis) -> bool {
    // The fringe of a coloured wall may pass for a faint mark.
    let is_colour = |it: Tone| it.is_marked && (it.is_foreign || tones.wall.is_dull());
    let [xs, ys] = hypothesis.extent(0.2, tones.size());
    let (all, most) = (tones.count(is_colour), xs.len() + ys.len());
    let in_row = |y| xs.clone().filter(|&x| is_colour(tones.at(x, y))).count();
    all > most
        && !(tones.wall.is_dull() && sense::is_enclosed(&hypothesis.grid))
        && all - ys.map(in_row).sum::<usize>() > most
}

/// Whether bright walls fill rooms, or are one stroke beside another colour.
fn may_be_route(tones: &Tones<'_>, Hypothesis { grid, kind, .. }: &Hypothesis) -> bool {
    let is_one_stroke = || match grid.has_thin_walls() {
        true => !sense::do_walls_branch(grid),
        false => sense::wall_pieces(grid).len() == 1 && !sense::is_enclosed(grid),
    };
    !tones.wall.is_dull()
        && (*kind == Kind::Rooms && sense::count_regions(grid) > 4
            || tones.count(|it| it.is_foreign) > 0 && is_one_stroke())
}

/// Whether most of the floor is neither of the floor's colour nor marked.
fn has_foreign_floor(tones: &Tones<'_>, Hypothesis { grid, placing, .. }: &Hypothesis) -> bool {
    let is_odd = |it: Tone| it.is_foreign && !it.is_marked;
    let floor = || grid.positions().filter(|&at| grid.is_open(at));
    tones.count(is_odd) > 0
        && 2 * floor().filter(|&at| is_odd(tones.near(placing.centre(at)))).count()
            > floor().count()
}

/// Whether some walls are of another colour than the scheme's. Then one of the two
/// is a route or a frame, and nothing tells which.
fn has_foreign_walls(tones: &Tones<'_>, hypothesis: &Hypothesis) -> bool {
    if tones.count(|it| it.is_foreign || it.is_marked) == 0 {
        return false;
    }
    let (mut all, mut foreign) = (0usize, 0usize);
    let mut count = |tone: Tone| {
        (all, foreign) =
            (all + 1, foreign + usize::from(tone.is_foreign || tone.is_marked && tone.ink < INKED))
    };
    let grid = &hypothesis.grid;
    for at in grid.positions() {
        if !grid.is_open(at) {
            count(tones.near(hypothesis.placing.centre(at)));
        } else if grid.has_thin_walls() {
            for (axis, side) in [Direction::Right, Direction::Down].into_iter().enumerate() {
                if grid.contains(at.shifted(side, 1)) && grid.neighbour(at, side).is_none() {
                    count(wall_behind(tones, hypothesis, at, axis));
                }
            }
        }
    }
    // The middle of a block is too far from any mark to take its colour.
    foreign > if matches!(hypothesis.kind, Kind::Blocks | Kind::Tiles) { 0 } else { all / 5 }
}

/// The inkiest pixel across the middle of the wall that follows a room along an axis.
fn wall_behind(tones: &Tones<'_>, hypothesis: &Hypothesis, room: Position, axis: usize) -> Tone {
    let across = [-1.0, 0.0, 1.0].map(|off| {
        let mut point = hypothesis.placing.centre(room);
        point[axis] += hypothesis.placing.pitch[axis] / 2.0 + off;
        tones.near(point)
    });
    across.into_iter().max_by_key(|it| it.ink).unwrap_or_default()
}
