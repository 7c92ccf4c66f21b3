//! The places of thin walls that a mark was painted over.
//!
//! ```text
//!  ──┐  ·     A mark that stays between the posts, or under the walls, hides nothing. One that
//!    │  ▒▒▒   covers a post may hide the walls that met there. If the rest of the maze has no
//!    ╵  ▒▒▒   loop, neither has this part, and that may tell where they are.
//! ```

use super::{
    hypothesis::Hypothesis,
    sense,
    tones::{INKED, Tones},
};
use crate::{Coords, Direction, Grid, Position, ReadError, ReadErrorKind};

pub(super) struct Covered {
    /// The gaps that may be walls, each by the room above it or to its left.
    gaps: Vec<(Position, Direction)>,
    /// Whether the picture has no blends. If it has, a mark may only have run over a post.
    is_sure: bool,
}

/// Each is tried against the whole maze, so with more the picture is refused.
const MOST_SETTLED: usize = 8;

impl Covered {
    pub(super) fn find(tones: &Tones<'_>, hypothesis: &Hypothesis) -> Self {
        let Hypothesis { grid, placing, .. } = hypothesis;
        if !grid.has_thin_walls() || tones.count(|it| it.is_marked) == 0 {
            return Self { gaps: Vec::new(), is_sure: true };
        }
        let is_covered = |&(room, side): &(Position, Direction)| {
            let axis = usize::from(side == Direction::Down);
            // So many rooms along the wall from its middle, through all its thickness.
            let is_paint = |along: f64| {
                let reach = (hypothesis.wall / 2.0 - 0.5).max(0.0);
                [-reach, reach].into_iter().all(|across| {
                    let mut point = placing.centre(room);
                    point[axis] += placing.pitch[axis] / 2.0 + across;
                    point[1 - axis] += along * placing.pitch[1 - axis];
                    let tone = tones.near(point);
                    tone.is_marked && tone.ink < INKED / 2
                })
            };
            [-0.3, 0.0, 0.3].into_iter().all(is_paint) && [-0.5, 0.5].into_iter().any(is_paint)
        };
        Self { gaps: gaps(grid).filter(is_covered).collect(), is_sure: !tones.has_blends() }
    }

    /// Puts in the walls that the rest of the maze implies, and tells of any guess.
    pub(super) fn settle(
        &self,
        grid: &mut Grid,
        coords: Coords,
    ) -> Result<Option<String>, ReadError> {
        let Some(&(room, side)) = self.gaps.first() else { return Ok(None) };
        let (visible, loops) = (with_walls(grid, &self.gaps), count_loops(grid));
        let visible_loops = count_loops(&visible);
        if loops == visible_loops {
            // Each is the only way into some part.
            return Ok(None);
        }
        let what = format!(
            "a mark covers the place of a wall beside {}",
            coords.display(room.shifted(side, 1))
        );
        if self.is_sure && visible_loops == 0 && self.gaps.len() <= MOST_SETTLED {
            let closes_a_loop = |gap: &(Position, Direction)| {
                let others: Vec<_> = self.gaps.iter().copied().filter(|it| it != gap).collect();
                count_loops(&with_walls(grid, &others)) > 0
            };
            let walls: Vec<_> = self.gaps.iter().copied().filter(closes_a_loop).collect();
            *grid = with_walls(grid, &walls);
            if count_loops(grid) == 0 {
                return Ok(Some(format!("{what}; it is read so that the maze has no loop")));
            }
        }
        let message = format!("{what}, and the rest of the maze does not settle it");
        Err(ReadError::new(ReadErrorKind::Ambiguous, message)
            .advise("draw the mark smaller than its room, or draw the walls over it"))
    }
}

fn gaps(grid: &Grid) -> impl Iterator<Item = (Position, Direction)> {
    let sides =
        grid.positions().flat_map(|room| [(room, Direction::Right), (room, Direction::Down)]);
    sides.filter(|&(room, side)| grid.neighbour(room, side).is_some())
}

fn with_walls(grid: &Grid, walls: &[(Position, Direction)]) -> Grid {
    let mut blocks = grid.blocks().clone();
    for &(room, side) in walls {
        let wall = grid.block_of(room).shifted(side, 1);
        blocks.set(wall.x(), wall.y(), false);
    }
    Grid::from_thin_blocks(blocks)
}

fn count_loops(grid: &Grid) -> usize {
    gaps(grid).count() + sense::count_regions(grid) - grid.width() * grid.height()
}
