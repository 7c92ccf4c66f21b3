//! Reads a lattice whose cells are rooms, and whose seams are each barred or open.

use super::{doubt::Doubt, measure::Measures};
use crate::{Direction, Grid, Position, read::numbers::gcd};

/// A room with more ink than this is filled.
const SHADED: f32 = 0.4;

/// Which seams are barred: by axis, line, and row or column.
pub(super) struct Walls([Vec<Vec<bool>>; 2]);

impl Walls {
    pub(super) fn read(measures: &Measures) -> Result<Self, Doubt> {
        let unclear = Doubt::Unclear(measures.size);
        let full = ink_of_a_wall(measures).ok_or(Doubt::NoGrid)?;
        if measures.cells.iter().any(|it| (SHADED..0.8 * full).contains(&it.ink)) {
            return Err(Doubt::Shades);
        }
        let (mut walls, mut gaps) = ([Vec::new(), Vec::new()], Vec::new());
        for (axis, walls) in walls.iter_mut().enumerate() {
            for line in 0..=measures.size[axis] {
                let seams = (0..measures.size[1 - axis]).map(|it| measures.seam(axis, line, it));
                let is_outer = line == 0 || line == measures.size[axis];
                // The edge of the picture may have cut the outer wall in half.
                let most = seams.clone().map(|it| it.usual).fold(0.6 * full, f32::max);
                let full = if is_outer { most.min(full) } else { full };
                let mut row = Vec::new();
                for (index, seam) in seams.enumerate() {
                    let mut rooms = measures.beside(axis, line, index).into_iter().flatten();
                    let is_by_mark = rooms.clone().any(|it| it.is_marked);
                    // JPEG runs a mark's colour into the wall beside it, so more is doubted there.
                    let [most, least] = if is_by_mark { [0.2, 0.72] } else { [0.33, 0.58] };
                    // Two marks that have run into each other make a grey, but not from end to end.
                    let is_among_marks = seam.is_marked
                        && !is_outer
                        && rooms.clone().all(|it| it.is_touched_by_mark);
                    let lowest = if is_among_marks { 0.65 } else { 0.4 };
                    let is_wall = seam.low >= lowest * full && seam.usual >= least * full;
                    row.push(is_wall);
                    if is_wall {
                        continue;
                    } else if seam.high > 0.42 * full || seam.usual > most * full {
                        return Err(unclear);
                    }
                    // A route that crosses a seam comes from a room. A coloured wall does not.
                    if seam.is_marked && !is_outer && !rooms.any(|it| it.is_touched_by_mark) {
                        return Err(Doubt::Colours);
                    } else if !seam.is_marked && !is_outer {
                        gaps.push(seam.low / full);
                    }
                }
                walls.push(row);
            }
        }
        // A ruling is in every gap. What is only in some is a faint wall.
        let ruling = gaps.iter().copied().fold(1.0, f32::min);
        match gaps.iter().any(|&it| it > ruling + 0.22) {
            true => Err(Doubt::Shades),
            false => Ok(Self(walls)),
        }
    }

    pub(super) fn grid(&self) -> Result<Grid, Doubt> {
        let [width, height] = self.size();
        let is_open = |room: Position, side| match side {
            Direction::Left => !self.0[0][room.x()][room.y()],
            Direction::Right => !self.0[0][room.x() + 1][room.y()],
            Direction::Up => !self.0[1][room.y()][room.x()],
            _ => !self.0[1][room.y() + 1][room.x()],
        };
        Grid::thin_from_fn(width, height, is_open).map_err(|_| Doubt::NoGrid)
    }

    fn size(&self) -> [usize; 2] {
        self.0.each_ref().map(|lines| lines.len() - 1)
    }

    /// How much of a line is wall.
    fn share(&self, axis: usize, line: usize) -> f64 {
        let seams = &self.0[axis][line];
        seams.iter().filter(|&&it| it).count() as f64 / seams.len() as f64
    }

    /// How much of the seams inside the maze is wall.
    pub(super) fn density(&self) -> f64 {
        let size = self.size();
        let walls = |axis: usize| {
            (1..size[axis]).map(|line| self.share(axis, line)).sum::<f64>() * size[1 - axis] as f64
        };
        (walls(0) + walls(1)) / (2 * size[0] * size[1] - size[0] - size[1]).max(1) as f64
    }

    /// Whether walls stand, begin and end only on every second or third line.
    pub(super) fn are_on_a_coarser_grid(&self) -> bool {
        (0..2).any(|axis| {
            let is_used = |&line: &usize| {
                self.share(axis, line) > 0.0
                    || self.0[1 - axis].iter().any(|across| across[line - 1] != across[line])
            };
            let cells = self.size()[axis];
            (1..cells).filter(is_used).fold(cells, gcd) > 1
        })
    }

    /// Whether the walls of the odd lines never meet those of the even ones. Then they are a route
    /// in the walls' own colour, through rooms of twice the size.
    pub(super) fn hide_a_route(&self) -> bool {
        let size = self.size();
        let meets_even_line = |axis: usize| {
            (1..size[axis]).step_by(2).any(|line| {
                (2..size[1 - axis]).step_by(2).any(|post| {
                    let own = &self.0[axis][line][post - 1..=post];
                    let other = &self.0[1 - axis][post][line - 1..=line];
                    own[0] != own[1] || other[0] != other[1] || own[0] && other[0]
                })
            })
        };
        size.iter().all(|&it| it >= 4 && it % 2 == 0)
            && size[0] * size[1] > 16
            && !meets_even_line(0)
            && !meets_even_line(1)
            && self.density() > 0.0
    }

    /// Whether long lines have no wall at all among others that have many, as when fine walls
    /// were dropped in shrinking.
    pub(super) fn have_lost_lines(&self) -> bool {
        let size = self.size();
        let empty = |axis: usize| (1..size[axis]).filter(|&it| self.share(axis, it) == 0.0).count();
        self.density() >= 0.25 && empty(0) * size[1] + empty(1) * size[0] >= 24
    }

    /// Whether the maze ends where the frame does, if it has no outer wall to show that.
    /// `has_margin` says that the picture goes on.
    pub(super) fn end_with_the_frame(&self, has_margin: bool) -> bool {
        (0..2).all(|axis| {
            let last = self.size()[axis];
            if has_margin {
                // Part of a wall may be the inner wall of a corridor that leaves no other trace.
                return [0, last].iter().all(|&it| !(0.01..0.6).contains(&self.share(axis, it)));
            }
            // A bare row of rooms may be a margin.
            let is_bare = |row: usize| self.0[1 - axis].iter().all(|line| !line[row]);
            match (is_bare(0), is_bare(last - 1)) {
                (true, true) => false,
                (true, false) => self.share(axis, 1) < 0.7,
                (false, true) => self.share(axis, last - 1) < 0.7,
                (false, false) => true,
            }
        })
    }
}

/// The usual ink of the walls between empty rooms, or else of the outer wall.
fn ink_of_a_wall(measures: &Measures) -> Option<f32> {
    let (mut inner, mut outer) = (Vec::new(), Vec::new());
    for axis in 0..2 {
        for line in 0..=measures.size[axis] {
            for index in 0..measures.size[1 - axis] {
                match measures.beside(axis, line, index) {
                    [Some(a), Some(b)] if a.ink.max(b.ink) < SHADED => &mut inner,
                    _ => &mut outer,
                }
                .push(measures.seam(axis, line, index).usual);
            }
        }
    }
    [inner, outer].into_iter().find_map(|mut inks| {
        inks.sort_by(f32::total_cmp);
        let most = *inks.last().filter(|&&it| it >= 0.2)?;
        let walls = &inks[inks.partition_point(|&it| it < 0.5 * most)..];
        Some(walls[walls.len() / 2])
    })
}

/// How many rooms are filled.
pub(super) fn filled(measures: &Measures) -> usize {
    measures.cells.iter().filter(|it| it.ink >= SHADED).count()
}
