//! Mazes with tiles: those that cannot be built, and why a move is refused.

use std::error::Error;

use maze_core::{
    Diagonals,
    Direction::{Down, DownRight, Left, Right, Up},
    Edge, Maze, MazeError, Obstacle, Position, State, Tile,
};

type Tested = Result<(), Box<dyn Error>>;

const fn at(x: usize, y: usize) -> Position {
    Position::new(x, y)
}

const TILES: [(Position, char, Tile); 6] = [
    (at(1, 0), 'a', Tile::Key),
    (at(2, 0), '$', Tile::Gem),
    (at(3, 0), '_', Tile::Snow),
    (at(4, 0), 'A', Tile::Door),
    (at(1, 1), 'p', Tile::Portal),
    (at(3, 1), 'p', Tile::Portal),
];

/// Solved by right, which ends in the snow, right and down.
fn level() -> Maze {
    parsed("S.....\n0....F").with_tiles(TILES).unwrap()
}

fn parsed(text: &str) -> Maze {
    text.parse().unwrap()
}

#[test]
fn mazes_that_cannot_be() {
    use MazeError::{
        DoorWithoutKey, EndpointInPit, InvalidTile, NotOneCostPerCell, SymbolReused, TileNotOpen,
        TwoTiles, UnpairedPortal,
    };
    let refusal = |cell, symbol, tile| level().with_tiles([(cell, symbol, tile)]).unwrap_err();
    assert_eq!(refusal(at(0, 1), 'x', Tile::Pit), TileNotOpen(at(0, 1)));
    assert_eq!(refusal(at(1, 0), 'x', Tile::Pit), TwoTiles(at(1, 0)));
    assert_eq!(refusal(at(0, 0), 'x', Tile::Pit), EndpointInPit(at(0, 0)));
    assert_eq!(refusal(at(5, 0), '$', Tile::Pit), SymbolReused('$'));
    assert_eq!(refusal(at(5, 0), 'p', Tile::Portal), UnpairedPortal { symbol: 'p', count: 3 });
    assert_eq!(refusal(at(5, 0), 'x', Tile::Door), DoorWithoutKey('x'));
    assert_eq!(refusal(at(5, 0), 'x', Tile::Cost(0)), InvalidTile(Tile::Cost(0)));
    assert_eq!(level().with_costs(vec![1]).unwrap_err(), NotOneCostPerCell);
}

#[test]
fn obstacles() -> Tested {
    let from = |maze: Maze, cell, way| State::new(&maze, cell).unwrap().try_step(way).unwrap_err();
    let first = |maze, way| from(maze, at(0, 0), way);
    let behind = |tile| parsed("S.F#").with_tiles([(at(1, 0), 'x', tile)]);
    assert_eq!(first(level(), Up), Obstacle::Edge);
    assert_eq!(first(level(), Down), Obstacle::Wall);
    assert_eq!(first(level(), DownRight), Obstacle::NoDiagonals);
    assert_eq!(from(level(), at(3, 0), Right), Obstacle::Door(at(4, 0)));
    assert_eq!(first(behind(Tile::Pit)?, Right), Obstacle::Pit(at(1, 0)));
    assert_eq!(first(behind(Tile::OneWay(Left))?, Right), Obstacle::OneWay(at(1, 0)));
    assert_eq!(first(level().with_edge(Edge::Pit), Up), Obstacle::Fall);
    let narrow = parsed("S#\n#F").with_diagonals(Diagonals::Corner);
    assert_eq!(first(narrow, DownRight), Obstacle::Corner);
    let ring = || parsed("S.\n..\n.F").with_edge(Edge::Wrap);
    assert_eq!(first(ring(), Right), Obstacle::NoChange);
    assert_eq!(from(ring(), at(0, 1), Right), Obstacle::Endless);
    Ok(())
}
