//! Reads a lattice whose cells are filled or empty, with or without lines between them.

use super::{doubt::Doubt, measure::Measures, sense};
use crate::{Grid, Position, read::numbers::gcd};

/// A cell with less ink than this is no block, whatever the others have.
const LEAST_INK: f32 = 0.4;

/// Whether some cells are filled, and no line is a wall in one place and a gap in another.
pub(super) fn are_shown(measures: &Measures) -> bool {
    let filled = measures.cells.iter().filter(|it| it.ink >= LEAST_INK).count();
    let lines = (0..2).flat_map(|axis| (1..measures.size[axis]).map(move |line| (axis, line)));
    let ranges = lines.map(|(axis, line)| {
        let is_between_floor = |&index: &usize| {
            let cells = measures.beside(axis, line, index);
            // Two marks that have run into each other make a grey line.
            cells.iter().flatten().all(|it| it.ink < LEAST_INK)
                && !cells.iter().flatten().all(|it| it.is_marked)
        };
        let seams = (0..measures.size[1 - axis]).filter(is_between_floor);
        let inks = seams.map(|index| measures.seam(axis, line, index).usual);
        inks.fold([1f32, 0.0], |[least, most], ink| [least.min(ink), most.max(ink)])
    });
    let is_even = |[least, most]: [f32; 2]| least >= 0.4 * most || most - least <= 0.35;
    // Shrinking may have lost whole lines, but among few blocks those could be walls.
    if 10 * filled >= measures.cells.len() {
        return ranges.clone().all(is_even);
    }
    filled > 0 && is_even(ranges.fold([1.0, 0.0], |a, b| [a[0].min(b[0]), a[1].max(b[1])]))
}

/// What the user has told is not doubted.
pub(super) fn read(
    measures: &Measures,
    are_colours_told: bool,
    is_sized: bool,
) -> Result<Grid, Doubt> {
    let full = measures.cells.iter().map(|it| it.ink).fold(0.0, f32::max);
    let count = |shades: std::ops::Range<f32>| {
        let plain = measures.cells.iter().filter(|it| !it.is_marked);
        plain.filter(|it| shades.contains(&(it.ink / full))).count()
    };
    let walls = count(0.6..2.0);
    if count(0.4..0.6) > 0 || count(0.2..0.4) > walls {
        return Err(Doubt::Shades);
    }
    let [width, height] = measures.size;
    let grid = Grid::from_fn(width, height, |at| measures.cell(at).ink < 0.5 * full);
    let grid = grid.map_err(|_| Doubt::NoGrid)?;
    if !are_colours_told && !sense::are_marks(&grid, |at| measures.cell(at).is_marked) {
        Err(Doubt::Colours)
    } else if walls > measures.cells.len() / 8 * 7 + 1 {
        Err(Doubt::NoMaze)
    } else if !is_sized && is_too_fine(&grid) {
        Err(Doubt::NoGrid)
    } else {
        Ok(grid)
    }
}

/// Whether the cells come in twos or threes along an axis, or walls and passages are seldom
/// one cell wide.
fn is_too_fine(grid: &Grid) -> bool {
    let size = [grid.width(), grid.height()];
    (0..2).any(|axis| {
        let (mut step, mut runs, mut singles) = (size[axis], 0, 0);
        // Of walls and of passages.
        let (mut inner, mut narrow) = ([0usize; 2], [0; 2]);
        for line in 0..size[1 - axis] {
            let at = |it| if axis == 0 { Position::new(it, line) } else { Position::new(line, it) };
            let cells: Vec<_> = (0..size[axis]).map(|it| grid.is_open(at(it))).collect();
            let mut done = 0;
            for run in cells.chunk_by(|a, b| a == b) {
                step = gcd(step, run.len());
                let is_outer = done == 0 || done + run.len() == cells.len();
                let is_outer_wall = is_outer && !run[0];
                runs += usize::from(!is_outer_wall);
                singles += usize::from(!is_outer_wall && run.len() == 1);
                done += run.len();
                inner[usize::from(run[0])] += usize::from(!is_outer);
                narrow[usize::from(run[0])] += usize::from(!is_outer && run.len() <= 2);
            }
        }
        step > 1 || (0..2).any(|it| narrow[it] < inner[it].div_ceil(8)) || singles < runs / 5
    })
}
