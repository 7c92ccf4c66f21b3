//! The searches on a problem of your own: a robot that pays 1 for a step and 5 for a turn. Its
//! state is a cell and a facing.
//!
//! `cargo run -p maze-search --example turns`

use maze_core::{Direction, Maze, Position, ReadError};
use maze_search::{
    Algorithm,
    space::{self, Path},
};

const MAZE: &str = "S.#....\n\
                    ...#...\n\
                    .#..#..\n\
                    .##....\n\
                    .###..F\n\
                    .......";

fn drive(
    maze: &Maze,
    algorithm: Algorithm,
) -> Option<Path<(Position, Direction), Direction, usize>> {
    let moves = |&(cell, facing): &(Position, Direction)| {
        Direction::ORTHOGONAL.into_iter().filter_map(move |way| {
            let cost = if way == facing { 1 } else { 1 + 5 };
            Some((way, (maze.grid().neighbour(cell, way)?, way), cost))
        })
    };
    let robot = space::from_fn(moves, |&(cell, _)| maze.is_goal(cell))
        .with_bound(|&(cell, _)| cell.manhattan_distance(maze.goals()[0]));
    algorithm.search(&robot, (maze.start(), Direction::Down))
}

fn main() -> Result<(), ReadError> {
    let maze: Maze = MAZE.parse()?;
    println!("{maze}");
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::AStar] {
        let path = drive(&maze, algorithm).expect("there is a way");
        let route = maze.replay(path.moves().iter().copied()).expect("the robot walks");
        println!("{algorithm:9} {:2} steps for {:2}: {route}", route.moves(), path.cost());
    }
    Ok(())
}

#[test]
fn the_cheapest_way_is_not_the_shortest() {
    let maze = MAZE.parse().unwrap();
    assert_eq!(drive(&maze, Algorithm::Bfs).unwrap().moves().len(), 10);
    // Down 5, right 6 and up 1, with two turns.
    for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
        assert_eq!(drive(&maze, algorithm).unwrap().cost(), 12 + 2 * 5);
    }
}
