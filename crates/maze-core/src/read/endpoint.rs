//! Where a start or a goal is, by its position or by the name of its place.

use crate::{Coords, Grid, Position};

/// A start or a goal, as [`ReadOptions`](crate::ReadOptions) takes it. A corner lies inside the
/// outer wall, if the maze has one all round.
///
/// ```
/// use maze_core::{Endpoint, Maze, Position, ReadOptions};
///
/// let options = ReadOptions::default().start(Endpoint::TopRight).goal(Position::new(1, 1));
/// let maze = Maze::read_with("#####\n#...#\n#####".as_bytes(), &options)?;
/// assert_eq!(maze.start(), Position::new(3, 1));
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Endpoint {
    /// This cell.
    At(Position),
    /// The top left corner.
    TopLeft,
    /// The top right corner.
    TopRight,
    /// The bottom left corner.
    BottomLeft,
    /// The bottom right corner.
    BottomRight,
    /// The middle cell. Where two or four cells share the middle, each open one is a goal, and the
    /// first of them the start.
    Centre,
}

const NAMES: [(Endpoint, &str); 6] = [
    (Endpoint::TopLeft, "top-left"),
    (Endpoint::TopRight, "top-right"),
    (Endpoint::BottomLeft, "bottom-left"),
    (Endpoint::BottomRight, "bottom-right"),
    (Endpoint::Centre, "centre"),
    (Endpoint::Centre, "center"),
];

impl From<Position> for Endpoint {
    fn from(cell: Position) -> Self {
        Self::At(cell)
    }
}

impl Endpoint {
    pub(super) fn named(text: &str) -> Option<Self> {
        NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text)).map(|it| it.0)
    }

    /// As a user types it.
    pub(super) fn spelled(self, coords: Coords) -> String {
        match self {
            Self::At(cell) => format!("{},{}", coords.pair(cell)[0], coords.pair(cell)[1]),
            _ => NAMES.into_iter().find(|it| it.0 == self).map_or("", |it| it.1).to_owned(),
        }
    }

    /// The cells that it stands for: at least one, which may be a wall or outside the grid.
    pub(super) fn cells(self, grid: &Grid) -> Vec<Position> {
        let (right, bottom) = (grid.width() - 1, grid.height() - 1);
        let corner = |x: usize, y: usize| {
            let is_inset = !grid.is_open(Position::new(x, y)) && grid.has_outer_wall();
            let (inner, outer) = ((x.abs_diff(1), y.abs_diff(1)), (x, y));
            vec![Position::from(if is_inset { inner } else { outer })]
        };
        match self {
            Self::At(cell) => vec![cell],
            Self::TopLeft => corner(0, 0),
            Self::TopRight => corner(right, 0),
            Self::BottomLeft => corner(0, bottom),
            Self::BottomRight => corner(right, bottom),
            Self::Centre => {
                let row = |y| (right / 2..=right.div_ceil(2)).map(move |x| Position::new(x, y));
                let middle = Vec::from_iter((bottom / 2..=bottom.div_ceil(2)).flat_map(row));
                let open = Vec::from_iter(middle.iter().copied().filter(|&it| grid.is_open(it)));
                if open.is_empty() { middle } else { open }
            }
        }
    }
}
