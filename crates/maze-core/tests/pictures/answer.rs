//! What a picture truly shows, and whether the reader agrees.

use maze_core::{Grid, Maze, Picture, Position, ReadOptions};

use crate::truth::Truth;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Read,
    Refused,
}

pub(crate) struct Answer {
    pub(crate) grid: Grid,
    /// The start and the goal, if marks or two gates show them.
    pub(crate) ends: Option<[Position; 2]>,
}

impl Answer {
    /// From `rooms` or `blocks`, the endpoints as `x,y,x,y` or `-`, and rows of blocks with slashes.
    pub(crate) fn parse(kind: &str, ends: &str, rows: &str) -> Self {
        let open = rows.split('/').map(|row| row.chars().map(|it| it != '#').collect()).collect();
        let numbers: Vec<_> = ends.split(',').filter_map(|it| it.parse().ok()).collect();
        Self {
            grid: Truth { open, route: Vec::new() }.grid(kind == "rooms"),
            ends: (ends != "-")
                .then(|| [0, 2].map(|it| Position::new(numbers[it], numbers[it + 1]))),
        }
    }

    /// An error tells how the file is misread.
    pub(crate) fn judge(&self, file: &[u8]) -> Result<Outcome, String> {
        let options = ReadOptions::default().optional_endpoints();
        let picture = Picture::decode(file, &options).unwrap();
        let Ok(reading) = picture.read(&options) else { return Ok(Outcome::Refused) };
        let maze = reading.maze();
        let has_ends = !maze.lacks_start() && !maze.lacks_goal();
        match self.ends {
            _ if *maze.grid() != self.grid => Err(format!("other walls: {:?}", maze.notes())),
            None if !has_ends || self.has_openings_at_ends_of(maze) => Ok(Outcome::Read),
            Some(_) if !has_ends => Ok(Outcome::Refused),
            Some([start, goal]) if (maze.start(), maze.goals()) == (start, &[goal]) => {
                Ok(Outcome::Read)
            }
            _ => Err(format!("other endpoints: {:?}", maze.notes())),
        }
    }

    /// A maze without an outer wall may have just two openings by chance.
    fn has_openings_at_ends_of(&self, maze: &Maze) -> bool {
        maze.is_direction_guessed()
            && [maze.start()].iter().chain(maze.goals()).all(|&it| self.grid.is_exit(it))
    }
}
