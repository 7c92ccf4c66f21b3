//! What is wrong with an answer, in words.

use std::{error::Error, fmt};

use maze_core::{Coords, Direction, Obstacle, Position, State, Tile, internal::plural};

use super::proposal::Pair;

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
    PastTheEnd,
    Blocked(Direction, Obstacle),
    /// The latest move, which began at this position, is said to end at this pair.
    WrongEnd(Position, Direction, Pair),
    /// The latest move, which began at this position, covers so many cells, and is said to cover so many.
    WrongLength(Position, Direction, [usize; 2]),
    /// No straight move leads to this pair.
    NotInLine(Pair),
    /// The route that was drawn does not account for the mark on this cell.
    StrayMark(Position),
}

impl Fault {
    /// The cell to point at, unless it is the player's.
    pub(super) fn cell(self, coords: Coords) -> Option<Position> {
        match self {
            Self::Blocked(
                _,
                Obstacle::Door(cell) | Obstacle::OneWay(cell) | Obstacle::Pit(cell),
            )
            | Self::StrayMark(cell) => Some(cell),
            _ => self.stated()?.position(coords),
        }
    }

    /// The position that was wrongly stated.
    fn stated(self) -> Option<Pair> {
        match self {
            Self::WrongStart(pair)
            | Self::Elsewhere(pair)
            | Self::WrongEnd(.., pair)
            | Self::NotInLine(pair) => Some(pair),
            _ => None,
        }
    }

    pub(super) fn sentence(self, player: State<'_>, coords: Coords) -> String {
        let (grid, here) = (player.maze().grid(), coords.display(player.position()));
        let moving = |from, way| {
            let verb = if player.maze().slides() { "sliding" } else { "one step" };
            format!("{verb} {way} from {}", coords.display(from))
        };
        match self {
            Self::WrongStart(pair)
                if pair.swapped().position(coords) == Some(player.position()) =>
            {
                format!("the start is {here}, not {pair}: the two numbers are swapped")
            }
            Self::WrongStart(pair)
                if pair.position(coords).is_some_and(|it| player.maze().is_goal(it)) =>
            {
                format!(
                    "the start is {here}, and {pair} is the goal: is the route printed backwards?"
                )
            }
            Self::WrongStart(pair) => format!("the start is {here}, not {pair}"),
            Self::Elsewhere(pair) => format!("the player is at {here}, not {pair}"),
            Self::PastTheEnd if player.maze().goals().is_empty() => {
                format!("the route has already ended, with the last gem, at {here}")
            }
            Self::PastTheEnd => format!("the route has already ended, on the goal at {here}"),
            Self::Blocked(way, obstacle) => {
                format!("there is no move {way} from {here}: {}", reason(obstacle, player, coords))
            }
            Self::WrongEnd(from, way, pair) => {
                format!("{} stops at {here}, not {pair}", moving(from, way))
            }
            Self::WrongLength(from, way, [covered, cells]) => {
                format!("{} covers {}, not {cells}", moving(from, way), plural(covered, "cell"))
            }
            Self::NotInLine(pair) => match pair.position(coords) {
                Some(cell) if cell == player.position() => format!("staying at {here} is no move"),
                Some(cell) if grid.contains(cell) => {
                    format!("no straight move leads from {here} to {pair}")
                }
                _ => format!("{pair} is outside the maze"),
            },
            Self::StrayMark(cell) if !grid.is_open(cell) => {
                format!("the mark at {} is in a wall", coords.display(cell))
            }
            Self::StrayMark(cell) => format!(
                "the marks are not one route: they lead to {here}, and the one at {} is left over",
                coords.display(cell)
            ),
        }
    }
}

fn reason(obstacle: Obstacle, player: State<'_>, coords: Coords) -> String {
    let maze = player.maze();
    match obstacle {
        Obstacle::Edge => "the edge is in the way".into(),
        Obstacle::Wall if maze.slides() && !maze.grid().has_thin_walls() => {
            "a rock is in the way".into()
        }
        Obstacle::NoDiagonals => "this maze has no diagonal moves".into(),
        Obstacle::Corner => "it would cut the corner of a wall".into(),
        Obstacle::Door(cell) => {
            let key = maze.tile_symbol(cell).and_then(Tile::key_for);
            let key = key.map_or("its key".to_owned(), String::from);
            format!("the door at {} is shut until {key} is held", coords.display(cell))
        }
        Obstacle::OneWay(cell) => {
            let way = maze.tile(cell).as_ref().map_or_else(String::new, Tile::to_string);
            format!("the one-way at {} can be entered only going {way}", coords.display(cell))
        }
        Obstacle::Pit(cell) => format!("it would fall into the pit at {}", coords.display(cell)),
        Obstacle::Fall => "it would fall over the edge".into(),
        Obstacle::Endless => "it would never stop".into(),
        Obstacle::NoChange => "it would end where it began".into(),
        _ => "a wall is in the way".into(),
    }
}
