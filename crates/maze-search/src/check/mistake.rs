//! What is wrong with an answer, in words.

use std::{error::Error, fmt};

use maze_core::{Coords, Direction, Maze, Position};

use super::statement::Pair;

/// The first thing that is wrong with an answer. It displays as a sentence, such as
/// `move 4: sliding down from (6,2) stops at (6,10), not (6,7)`, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(super) step: usize,
    pub(super) line: usize,
    pub(super) position: Position,
    pub(super) sentence: String,
}

impl Mistake {
    /// The number of the first bad move, from 1. A wrong start makes the first move bad.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The line of the text that holds it, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The cell to point at: one that is wrongly stated, or else the one where the player stands.
    pub fn position(&self) -> Position {
        self.position
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: {}", self.step, self.sentence)
    }
}

impl Error for Mistake {}

/// A kind of mistake, made where the player stands.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    WrongStart(Pair),
    /// The answer says that the player stands here.
    Elsewhere(Pair),
    PastGoal,
    Blocked(Direction),
    /// The latest move, which began at this position, is said to end at this pair.
    WrongEnd(Position, Direction, Pair),
    /// The latest move, which began at this position, covers so many cells, and is said to cover so many.
    WrongLength(Position, Direction, [usize; 2]),
    /// No straight move leads to this pair.
    NotInLine(Pair),
}

impl Fault {
    /// The position that was wrongly stated.
    pub(super) fn stated(self) -> Option<Pair> {
        match self {
            Self::WrongStart(pair)
            | Self::Elsewhere(pair)
            | Self::WrongEnd(.., pair)
            | Self::NotInLine(pair) => Some(pair),
            Self::PastGoal | Self::Blocked(_) | Self::WrongLength(..) => None,
        }
    }

    pub(super) fn sentence(self, maze: &Maze, coords: Coords, player: Position) -> String {
        let here = coords.display(player);
        let moving = |from, way| {
            let verb = if maze.slides() { "sliding" } else { "one step" };
            format!("{verb} {way} from {}", coords.display(from))
        };
        match self {
            _ if self.stated() == Some(Pair::UNREADABLE) => {
                format!("the position cannot be read: expected two whole numbers, as in {here}")
            }
            Self::WrongStart(pair) => format!("the start is {here}, not {pair}"),
            Self::Elsewhere(pair) => format!("the player is at {here}, not {pair}"),
            Self::PastGoal => format!("the route has already ended, on the goal at {here}"),
            Self::Blocked(way) => {
                let obstacle = match maze.grid().contains(player.shifted(way, 1)) {
                    false => "the edge",
                    true if !maze.slides() || maze.grid().has_thin_walls() => "a wall",
                    true => "a rock",
                };
                format!("there is no move {way} from {here}: {obstacle} is in the way")
            }
            Self::WrongEnd(from, way, pair) => {
                format!("{} stops at {here}, not {pair}", moving(from, way))
            }
            Self::WrongLength(from, way, [covered, cells]) => {
                format!("{} covers {covered} cells, not {cells}", moving(from, way))
            }
            Self::NotInLine(pair) => match pair.position(coords) {
                Some(cell) if cell == player => format!("staying at {here} is no move"),
                Some(cell) if maze.grid().contains(cell) => {
                    format!("no straight move leads from {here} to {pair}")
                }
                _ => format!("{pair} is outside the maze"),
            },
        }
    }
}
