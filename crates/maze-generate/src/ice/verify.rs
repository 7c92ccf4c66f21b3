//! The last word on a draft belongs to the solver, which shares no code with the generator.

use maze_core::Maze;

use super::{job::Draft, terms::Terms};
use crate::{GenerateError, progress::Meter};

pub(super) fn finish(draft: &Draft, terms: &Terms, _: &mut Meter) -> Result<Maze, GenerateError> {
    let maze = draft.to_maze(terms);
    assert_eq!(maze_search::solve(&maze).map(|route| route.moves()), Some(draft.moves));
    Ok(maze)
}
