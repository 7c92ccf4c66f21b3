//! The tiles that an order asks for, each with its symbol.

use maze_core::{Direction, Tile};

/// No capital of these is the start, the goal or a pit, and none is a one-way.
const KEYS: &str = "abcdeghijklmnopqrtuwyz";
const PORTALS: &str = "123456789αβγδεζηθικλμξπρστφχψω";

/// One entry for each tile to be placed, or why they cannot be placed on so many squares.
pub(super) fn of(ordered: &[(Tile, usize)], room: usize) -> Result<Vec<(char, Tile)>, String> {
    let count = |tile| ordered.iter().find(|it| it.0 == tile).map_or(0, |it| it.1);
    let (keys, doors, portals) = (count(Tile::Key), count(Tile::Door), count(Tile::Portal));
    let squares = ordered.iter().fold(portals, |sum, it| sum.saturating_add(it.1));
    if squares > room {
        return Err(format!("the tiles need {squares} squares, and the board has room for {room}"));
    }
    if (keys == 0) != (doors == 0) {
        return Err("a key needs a door, and a door needs a key: ask for both".into());
    }
    if keys + count(Tile::Gem) > Tile::MAX_ITEMS {
        return Err(format!("a maze holds at most {} gems and keys", Tile::MAX_ITEMS));
    }
    if portals > PORTALS.chars().count() {
        return Err(format!(
            "there are symbols for only {} pairs of portals",
            PORTALS.chars().count()
        ));
    }
    let letters = &KEYS[..keys.min(doors).min(KEYS.len())];
    let mut stock = Vec::new();
    for &(tile, count) in ordered {
        let symbols: String = match tile {
            Tile::Snow => "*".into(),
            Tile::Pit => "X".into(),
            Tile::Gem => "$".into(),
            Tile::OneWay(Direction::Up) => "^".into(),
            Tile::OneWay(Direction::Down) => "v".into(),
            Tile::OneWay(Direction::Left) => "<".into(),
            Tile::OneWay(Direction::Right) => ">".into(),
            Tile::Key => letters.into(),
            Tile::Door => letters.chars().filter_map(Tile::door_for).collect(),
            Tile::Portal => PORTALS.chars().flat_map(|it| [it, it]).collect(),
            _ => {
                return Err(format!(
                    "the tile {tile} cannot be ordered: a puzzle is measured in moves"
                ));
            }
        };
        let squares = if tile == Tile::Portal { 2 * count } else { count };
        stock.extend(symbols.chars().cycle().take(squares).map(|symbol| (symbol, tile)));
    }
    Ok(stock)
}
