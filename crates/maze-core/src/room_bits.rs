use std::{error::Error, fmt, str::FromStr};

use crate::Direction;

/// What each direction may be called, in the order of [`Direction::ORTHOGONAL`].
const NAMES: [[&str; 3]; 4] = [
    ["up", "north", "top"],
    ["down", "south", "bottom"],
    ["left", "west", "left"],
    ["right", "east", "right"],
];

/// Which bit stands for which side, in a file that has a number for each room.
///
/// ```
/// use maze_core::{Maze, Position, ReadOptions};
///
/// let options = ReadOptions::default().bits("up=1,down=2,right=4,left=8".parse()?);
/// let options = options.start(Position::new(0, 0)).goal(Position::new(0, 1));
/// let maze = Maze::read_with("4,10\n4,9".as_bytes(), &options)?;
/// assert_eq!(maze.grid().open_neighbours(maze.start()).count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomBits([u32; 4]);

impl RoomBits {
    /// Which bits a number has, in the order of [`Direction::ORTHOGONAL`], unless it has others.
    pub(crate) fn sides(self, number: u32) -> Option<[bool; 4]> {
        (number & !self.0.iter().sum::<u32>() == 0).then(|| self.0.map(|bit| number & bit != 0))
    }
}

impl FromStr for RoomBits {
    type Err = InvalidRoomBits;

    fn from_str(text: &str) -> Result<Self, InvalidRoomBits> {
        let mut bits = [0u32; 4];
        for pair in text.split(',') {
            let (name, bit) = pair.split_once('=').ok_or(InvalidRoomBits)?;
            let is_named = |it: &&str| it.eq_ignore_ascii_case(name.trim());
            let side =
                NAMES.iter().position(|it| it.iter().any(is_named)).ok_or(InvalidRoomBits)?;
            let bit: u32 = bit.trim().parse().map_err(|_| InvalidRoomBits)?;
            if !bit.is_power_of_two() || bits.contains(&bit) || bits[side] != 0 {
                return Err(InvalidRoomBits);
            }
            bits[side] = bit;
        }
        if bits.contains(&0) { Err(InvalidRoomBits) } else { Ok(Self(bits)) }
    }
}

impl fmt::Display for RoomBits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = Direction::ORTHOGONAL.map(|side| format!("{side}={}", self.0[side as usize]));
        f.pad(&pairs.join(","))
    }
}

/// The text does not give each of the four sides a bit of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidRoomBits;

impl fmt::Display for InvalidRoomBits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected another power of two for each side: up=1,down=2,right=4,left=8")
    }
}

impl Error for InvalidRoomBits {}
