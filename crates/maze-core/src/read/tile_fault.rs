//! Why the tiles of a file make no maze, in the user's positions and with what to do.

use super::{alphabet::spell, meaning::Meaning};
use crate::{
    Maze, MazeError, Position, ReadError, ReadErrorKind, ReadOptions, Setting, Tile, advice::advice,
};

pub(super) fn tile_fault(
    error: MazeError,
    tiles: &[(Position, char, Tile)],
    options: &ReadOptions,
) -> ReadError {
    let place = |cell| options.coords.display(cell).to_string();
    let places = |symbol| tiles.iter().filter(move |it| it.1 == symbol).map(|it| place(it.0));
    let (message, help) = match error {
        MazeError::UnpairedPortal { symbol, count } => {
            let often = if count == 1 { "once".to_owned() } else { format!("{count} times") };
            let at = Vec::from_iter(places(symbol).take(4)).join(", ");
            let more = if count > 4 { " and more" } else { "" };
            (
                format!("the portal {} stands {often}, at {at}{more}", spell(symbol)),
                advice!("a portal stands exactly twice; give each pair a symbol of its own"),
            )
        }
        MazeError::DoorWithoutKey(door) => {
            let at = places(door).next().unwrap_or_default();
            let help = match Tile::key_for(door) {
                Some(key) => {
                    advice!("name its key with ", Setting::Tile.to(format_args!("{key}=key")))
                }
                None => {
                    advice!("a door is a capital letter, and its key is that letter in lower case")
                }
            };
            (format!("the door {} at {at} has no key letter", spell(door)), help)
        }
        MazeError::TooManyItems => {
            let message = format!("there are more than {} gems and keys", Tile::MAX_ITEMS);
            let help = match options.collects {
                true => advice!(
                    Setting::Collect,
                    " makes a gem of every goal; choose fewer with ",
                    Setting::Goal
                ),
                false => advice!("make floor of some, with ", Setting::Tile.to("SYMBOL=floor")),
            };
            return ReadError::new(ReadErrorKind::TooLarge, message).advise(help);
        }
        MazeError::EndpointInPit(cell) => {
            let message = format!("the start or goal at {} is in a pit", place(cell));
            let help = advice!("give another with ", Setting::Start, " or ", Setting::Goal);
            return ReadError::new(ReadErrorKind::Endpoint, message).advise(help);
        }
        MazeError::TwoTiles(cell) => (
            format!("the goal at {} is on a tile, so it cannot become a gem", place(cell)),
            advice!("move it, or leave out ", Setting::Collect),
        ),
        other => return other.into(),
    };
    ReadError::malformed(message).advise(help)
}

/// A door that the user has named without its key. A key that is named need not lie in the maze.
pub(super) fn keyless_door(maze: &Maze, options: &ReadOptions) -> Option<char> {
    let is_key = |key: char| {
        matches!(options.legend.meaning(key), Some(Meaning::Tile(tile)) if tile.is_item())
            || maze.legend().iter().any(|&(symbol, tile)| symbol == key && tile.is_item())
    };
    let doors =
        maze.legend().iter().filter(|&&(it, tile)| tile == Tile::Door && options.legend.knows(it));
    doors.map(|&(door, _)| door).find(|door| !Tile::key_for(*door).is_some_and(is_key))
}
