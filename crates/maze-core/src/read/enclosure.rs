//! Whether one of two symbols encloses the other, as the wall of a maze does.
//!
//! To fill the border is not enough, since the floor of an open field does so too. To take that
//! for the wall would solve the negative, with a route that runs inside the walls.

use crate::{Direction, Grid, Position};

/// How many signs speak against it that the cells of a grid that are open, or those that are not,
/// are its walls. `None` if they do not even fill the border. `markers` belong to neither kind.
pub(super) fn doubts(grid: &Grid, markers: &[Position], is_open: bool) -> Option<usize> {
    let (width, height) = (grid.width(), grid.height());
    let is_wall = |cell: &Position| grid.is_open(*cell) == is_open && !markers.contains(cell);
    let (border, outer_wall) = (grid.border().count(), grid.border().filter(is_wall).count());
    if width.min(height) < 3 || 5 * outer_wall < 4 * border {
        return None;
    }
    let open = grid.blocks().count_ones();
    let walls = if is_open { open - markers.len() } else { width * height - open };
    let floor = width * height - walls;
    let beside = |&cell: &Position| {
        Direction::ORTHOGONAL
            .map(|side| cell.shifted(side, 1))
            .into_iter()
            .filter(|&it| grid.contains(it))
    };
    let is_buried = markers.iter().any(|marker| beside(marker).all(|it| is_wall(&it)));
    // The markers are open in `grid`, but they are floor in either reading, and join its pieces.
    let joins = |it: &Position| beside(it).filter(|&it| !grid.is_open(it)).count() as isize - 1;
    let pieces =
        pieces(grid, !is_open) - markers.iter().filter(|_| is_open).map(joins).sum::<isize>();
    let is_mostly_wall = 3 * (walls - outer_wall) >= 2 * (width * height - border);
    // Around a walled maze with a margin, the true wall would be a corridor all the way round, and
    // the markers would stand where posts do, in the even rows or columns.
    let across = (1..width - 1).flat_map(|x| [1, height - 2].map(|y| Position::new(x, y)));
    let down = (2..height - 2).flat_map(|y| [1, width - 2].map(|x| Position::new(x, y)));
    let is_misplaced =
        |it: &Position| (it.x() * it.y()).is_multiple_of(2) && !grid.border().any(|at| at == *it);
    let is_margin = 5 * (walls - outer_wall) >= width * height - border
        && across.chain(down).filter(is_wall).count() <= 2
        && markers.len() >= 2
        && markers.iter().all(is_misplaced);
    let signs = [
        is_buried,
        is_mostly_wall && (markers.is_empty() || is_buried || pieces > 1),
        is_margin,
        floor < 3,
        // With one row inside it, the border is most of the maze, and may well be its floor.
        width.min(height) == 3 && markers.is_empty(),
        pieces >= 3,
        pieces >= 4 && 5 * pieces as usize >= floor,
    ];
    Some(signs.into_iter().filter(|&it| it).count())
}

/// The Euler number of the open cells, or of the others: their connected pieces, less the holes in
/// those. The floor of a maze has at most 1, and scattered obstacles have as much as they are many.
fn pieces(grid: &Grid, is_open: bool) -> isize {
    let row = |y| {
        let words = grid.blocks().row(y).zip((0..grid.width()).step_by(64));
        let inside = |x: usize| u64::MAX >> 64usize.saturating_sub(grid.width() - x);
        words.map(move |(word, x)| if is_open { word } else { !word & inside(x) })
    };
    let runs = |words: &mut dyn Iterator<Item = u64>| {
        let mut carry = 0;
        let firsts =
            words.map(|word| word & !(word << 1 | std::mem::replace(&mut carry, word >> 63)));
        firsts.map(|it| it.count_ones() as isize).sum::<isize>()
    };
    // Each run of a row is a piece, and each place where two rows' runs touch joins two.
    let joins = (1..grid.height()).map(|y| runs(&mut row(y - 1).zip(row(y)).map(|(a, b)| a & b)));
    (0..grid.height()).map(|y| runs(&mut row(y))).sum::<isize>() - joins.sum::<isize>()
}
