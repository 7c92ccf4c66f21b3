//! Whether a grid looks like a maze that someone would draw.

use crate::{Direction, Grid, Position, bitmap::Bitmap};

/// Whether a wall runs all round it, with at most a few gates.
pub(super) fn is_enclosed(grid: &Grid) -> bool {
    let exits = count_exits(grid);
    (exits <= 2 || 5 * exits <= grid.border().count()) && grid.openings().len() <= 4
}

pub(super) fn count_exits(grid: &Grid) -> usize {
    grid.border().filter(|&at| grid.is_exit(at)).count()
}

/// Whether it is beyond doubt a maze: enclosed, in one piece, and of narrow passages.
pub(super) fn is_classic(grid: &Grid) -> bool {
    if !is_enclosed(grid) || grid.openings().len() > 2 {
        return false;
    }
    let floor = grid.positions().filter(|&at| grid.is_open(at)).count();
    let is_in_hall = |&at: &Position| {
        let round = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        round.into_iter().try_fold(at, |at, way| grid.neighbour(at, way)).is_some()
            && grid.is_open(at)
    };
    4 * floor >= grid.width() * grid.height()
        && 8 * grid.positions().filter(is_in_hall).count() <= floor
        && 10 * largest_region(grid) >= 9 * floor
}

/// How often a wall breaks the corridor along the inside of the outer wall of blocks. If hardly
/// ever, the corridor may be the outer wall, and the outer wall a margin.
pub(super) fn breaks_in_outer_corridor(grid: &Grid) -> usize {
    let (right, bottom) = (grid.width().saturating_sub(2), grid.height().saturating_sub(2));
    let rows = (1..=right).flat_map(|x| [(x, 1), (x, bottom)]);
    let columns = (2..bottom).flat_map(|y| [(1, y), (right, y)]);
    rows.chain(columns).filter(|&(x, y)| !grid.is_open(Position::new(x, y))).count()
}

/// Whether the outermost floor of some blocks is a ring with no more breaks than two gates make.
pub(super) fn has_ring_of_floor(grid: &Grid) -> bool {
    let span = |part: fn(Position) -> usize| {
        let floor = || grid.positions().filter(|&at| grid.is_open(at)).map(part);
        [floor().min().unwrap_or(0), floor().max().unwrap_or(0)]
    };
    let (xs, ys) = (span(Position::x), span(Position::y));
    let rows = (xs[0]..=xs[1]).flat_map(|x| ys.map(|y| Position::new(x, y)));
    let columns = (ys[0]..=ys[1]).flat_map(|y| xs.map(|x| Position::new(x, y)));
    let ring = rows.chain(columns);
    !grid.has_thin_walls()
        && (xs[1] - xs[0]).min(ys[1] - ys[0]) >= 8
        && ring.clone().filter(|&at| !grid.is_open(at)).count() <= (ring.count() / 16).max(2)
}

/// Whether several blocks touch no other, as a route's never would.
pub(super) fn has_lone_walls(grid: &Grid) -> bool {
    let is_wall = |at: Position| grid.contains(at) && !grid.is_open(at);
    let is_lone =
        |&at: &Position| !Direction::ORTHOGONAL.iter().any(|&it| is_wall(at.shifted(it, 1)));
    grid.positions().filter(|&at| is_wall(at)).filter(is_lone).count() >= 3
}

/// Whether there is only one plain gate, or the plain gates lead into several parts.
pub(super) fn are_gates_apart(grid: &Grid, is_plain: impl Fn(Position) -> bool) -> bool {
    let gates =
        grid.openings().into_iter().filter_map(|cells| cells.into_iter().find(|&it| is_plain(it)));
    let gates: Vec<_> = gates.collect();
    gates.len() == 1 || regions_from(gates, grid, |at| grid.is_open(at)).len() > 1
}

/// Whether many blocks lie in squares of four.
pub(super) fn has_thick_walls(grid: &Grid) -> bool {
    let is_wall = |x, y| grid.contains(Position::new(x, y)) && !grid.is_open(Position::new(x, y));
    let is_square = |at: &Position| (0..4).all(|it| is_wall(at.x() + it % 2, at.y() + it / 2));
    5 * grid.positions().filter(is_square).count() > grid.width() * grid.height()
}

/// Whether three thin walls meet at some post.
pub(super) fn do_walls_branch(grid: &Grid) -> bool {
    let blocks = grid.blocks();
    let is_wall = |at: &Position| {
        at.x() < blocks.width() && at.y() < blocks.height() && !blocks.get(at.x(), at.y())
    };
    let mut posts = (0..=grid.height())
        .flat_map(|y| (0..=grid.width()).map(move |x| Position::new(2 * x, 2 * y)));
    posts.any(|post| {
        Direction::ORTHOGONAL.map(|way| post.shifted(way, 1)).into_iter().filter(is_wall).count()
            > 2
    })
}

/// The sizes of the connected parts of the walls.
pub(super) fn wall_pieces(grid: &Grid) -> Vec<usize> {
    pieces(grid, |at| !grid.is_open(at))
}

/// The sizes of the connected parts of some cells, whether they are open or not.
pub(super) fn pieces(grid: &Grid, is_member: impl Fn(Position) -> bool) -> Vec<usize> {
    let members = Grid::from_fn(grid.width(), grid.height(), is_member);
    members.map_or(Vec::new(), |members| regions(&members, |at| members.is_open(at)))
}

/// Whether the walls are many pieces of about one size. Those are tiles, and no way leads between.
pub(super) fn has_parted_tiles(grid: &Grid) -> bool {
    let sizes = wall_pieces(grid);
    let all: usize = sizes.iter().sum();
    sizes.len() >= 20 && sizes.iter().all(|&size| size > 4 && size <= 3 * all / sizes.len())
}

pub(super) fn count_regions(grid: &Grid) -> usize {
    regions(grid, |at| grid.is_open(at)).len()
}

pub(super) fn largest_region(grid: &Grid) -> usize {
    let sizes = regions(grid, |at| grid.is_open(at));
    sizes.into_iter().max().unwrap_or(0)
}

/// Whether the coloured cells can be a route, a search and endpoints. If they outnumber the walls
/// or lie scattered, they may be walls themselves.
pub(super) fn are_marks(grid: &Grid, is_coloured: impl Fn(Position) -> bool) -> bool {
    let sizes = regions(grid, |at| grid.is_open(at) && is_coloured(at));
    let walls = grid.positions().filter(|&at| !grid.is_open(at)).count();
    let coloured: usize = sizes.iter().sum();
    coloured <= walls.max(2) && (sizes.len() <= 8 || 8 * coloured <= walls)
}

/// The sizes of the connected parts of some cells.
fn regions(grid: &Grid, is_member: impl Fn(Position) -> bool) -> Vec<usize> {
    regions_from(grid.positions(), grid, is_member)
}

/// The sizes of those parts that hold one of the `seeds`.
fn regions_from(
    seeds: impl IntoIterator<Item = Position>,
    grid: &Grid,
    is_member: impl Fn(Position) -> bool,
) -> Vec<usize> {
    let mut seen = Bitmap::new(grid.width(), grid.height());
    let sizes = seeds.into_iter().map(|first| flood(first, grid, &is_member, &mut seen));
    sizes.filter(|&size| size > 0).collect()
}

/// Adds the members that `first` leads to to those that are `seen`, and counts the new ones.
pub(super) fn flood(
    first: Position,
    grid: &Grid,
    is_member: impl Fn(Position) -> bool,
    seen: &mut Bitmap,
) -> usize {
    let mut take = |at: Position| {
        let is_new = !seen.get(at.x(), at.y()) && is_member(at);
        is_new.then(|| seen.set(at.x(), at.y(), true)).is_some()
    };
    let (mut size, mut pending) = (0, Vec::from_iter(take(first).then_some(first)));
    while let Some(at) = pending.pop() {
        size += 1;
        pending.extend(grid.open_neighbours(at).filter(|&next| take(next)));
    }
    size
}
