//! What a list of positions means where it leaves a choice. Over a wrapping edge or through a portal,
//! two moves can end on one position and pick up different things, and only the rest of the list
//! tells which was meant.

use maze_core::{Cost, Direction, Edge, Maze, State, Tile};
use maze_search::{Algorithm, Stopped, space};

use super::{Act, Convention, Replay};
use crate::checker::{
    job::Job,
    proposal::{Said, Statement},
};

/// The move of each statement on the cheapest reading that wins. It is empty if none wins, or if
/// there is nothing to choose.
pub(super) fn best<'m>(
    statements: &[Statement],
    maze: &'m Maze,
    convention: Convention,
    job: &mut Job,
) -> Result<Vec<Option<Direction>>, Stopped> {
    let can_jump = maze.edge() == Edge::Wrap || maze.tiles().any(|it| it.2 == Tile::Portal);
    let has_choice = can_jump && !maze.items().is_empty();
    if !has_choice || !statements.iter().all(|it| matches!(it.said, Said::At(_))) {
        return Ok(Vec::new());
    }
    let onward = |&(state, index): &(State<'m>, usize)| {
        let replay = Replay { state, ..Replay::new(maze, convention) };
        match (index < statements.len()).then(|| replay.interpret(statements, index)) {
            Some(Act::Stand(pair)) if replay.is_at(state, pair) => {
                vec![(None, (state, index + 1), Cost::ZERO)]
            }
            Some(Act::GoTo(pair)) => (state.moves().filter(|it| replay.is_at(it.to(), pair)))
                .map(|it| (Some(it.direction()), (it.to(), index + 1), it.cost()))
                .collect(),
            _ => Vec::new(),
        }
    };
    let readings = space::from_fn(onward, |it| it.0.is_goal() && it.1 == statements.len());
    let watch = &mut job.watch.for_states_of(maze);
    let path = Algorithm::Dijkstra.run_from(&readings, &(maze.initial_state(), 0), watch)?;
    Ok(path.map_or(Vec::new(), |path| path.moves().to_vec()))
}
