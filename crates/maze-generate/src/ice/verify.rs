//! The last word on a draft belongs to the solver, which shares no code with the generator.

use maze_core::{Grid, Maze};

use super::{job::Draft, terms::Terms};
use crate::{GenerateError, progress::Meter};

pub(super) fn finish(draft: &Draft, terms: &Terms, _: &mut Meter) -> Result<Maze, GenerateError> {
    let frame = terms.frame;
    let grid =
        Grid::from_fn(frame.width, frame.height, |at| !draft.rocks[frame.cell(at.x(), at.y())]);
    let (start, goal) = (frame.position(draft.start), frame.position(draft.goal));
    let maze = grid.and_then(|grid| Maze::new(grid, terms.rules, start, [goal]));
    let maze = maze.expect("the size was checked, and the endpoints are ice");
    assert_eq!(maze_search::solve(&maze).map(|route| route.moves()), Some(draft.moves));
    Ok(maze)
}
