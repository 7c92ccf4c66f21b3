//! An observer that marks each cell that BFS and A* expand.
//!
//! `cargo run -p maze-search --example observer`

use std::{collections::HashSet, ops::ControlFlow};

use maze_core::{Maze, Position, ReadError};
use maze_search::{Algorithm, Event, Observer, Solver};

#[derive(Default)]
struct Footprints(HashSet<Position>);

impl Observer for Footprints {
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        if let Event::Expanded(cell) = event {
            self.0.insert(cell);
        }
        ControlFlow::Continue(())
    }
}

fn main() -> Result<(), ReadError> {
    let maze: Maze = "............\n......#.....\n...S..#...F.\n............".parse()?;
    for algorithm in [Algorithm::Bfs, Algorithm::AStar] {
        let mut footprints = Footprints::default();
        let search = Solver::new().algorithm(algorithm).search(&maze, &mut footprints);
        println!("{algorithm} expanded {} cells", search.expanded());
        for (y, row) in maze.to_string().lines().enumerate() {
            let was_expanded = |x| footprints.0.contains(&Position::new(x, y));
            let show = |(x, symbol)| if symbol == '.' && was_expanded(x) { 'o' } else { symbol };
            println!("{}", row.chars().enumerate().map(show).collect::<String>());
        }
    }
    Ok(())
}
