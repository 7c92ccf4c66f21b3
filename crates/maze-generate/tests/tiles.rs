//! Puzzles with tiles, held to the plain reference.

use std::ops::ControlFlow;

use maze_core::{Direction, Maze, Rules, Tile};
use maze_generate::{GenerateError, IceOrder};
use maze_testing::level::Level;

fn without(maze: &Maze, lacking: impl Fn(Tile) -> bool) -> Maze {
    let plain = Maze::new(maze.grid().clone(), maze.rules(), maze.start(), maze.goals().to_vec());
    plain.unwrap().with_tiles(maze.tiles().filter(|&(.., tile)| !lacking(tile))).unwrap()
}

#[test]
fn every_condition_holds_and_every_kind_matters() {
    let mixtures: [&[(Tile, usize)]; 4] = [
        &[(Tile::Snow, 2), (Tile::Pit, 2), (Tile::Gem, 2), (Tile::Portal, 1)],
        &[(Tile::Key, 1), (Tile::Door, 2)],
        &[(Tile::OneWay(Direction::Left), 2), (Tile::Portal, 2)],
        &[(Tile::Pit, 5)],
    ];
    for (seed, tiles) in (1..).zip(mixtures) {
        for rules in [Rules::Slide, Rules::Roll] {
            let order = IceOrder::new(9, 8).rules(rules).moves(11).rocks(10).no_traps(true);
            let order = tiles.iter().fold(order, |order, &(tile, count)| order.tiles(tile, count));
            let maze = order.generate(seed).unwrap();
            let (level, grid) = (Level(&maze), maze.grid());
            assert_eq!(
                (level.best(), level.traps().len()),
                (Some(11.0), 0),
                "{}",
                level.describe()
            );
            assert_eq!(grid.positions().filter(|&it| !grid.is_open(it)).count(), 10);
            assert_ne!(Level(&without(&maze, |_| true)).best(), level.best());
            for &(tile, count) in tiles {
                let squares = if tile == Tile::Portal { 2 * count } else { count };
                assert_eq!(maze.tiles().filter(|it| it.2 == tile).count(), squares);
                assert_ne!(Level(&without(&maze, |it| it == tile)).best(), level.best(), "{tile}");
            }
        }
    }
}

#[test]
fn a_unique_puzzle_has_one_shortest_route() {
    for seed in 0..5 {
        let order =
            IceOrder::new(5, 5).moves(7).unique(true).tiles(Tile::Snow, 1).tiles(Tile::Pit, 2);
        let maze = order.generate(seed).unwrap();
        let routes = Level(&maze).routes(1_000_000).unwrap();
        assert_eq!(routes.iter().filter(|(moves, _)| moves.len() <= 7).count(), 1);
    }
}

#[test]
fn the_order_of_the_tiles_does_not_change_the_puzzle() {
    let order = || IceOrder::new(8, 8);
    assert_eq!(
        order().tiles(Tile::Gem, 1).tiles(Tile::Pit, 2),
        order().tiles(Tile::Pit, 2).tiles(Tile::Gem, 1)
    );
    assert_eq!(order().tiles(Tile::Gem, 0), order());
}

#[test]
fn a_hopeless_order_can_be_stopped() {
    let order = IceOrder::new(3, 1).tiles(Tile::Pit, 1);
    assert!(matches!(
        order.generate_with(1, |_| ControlFlow::Break(())),
        Err(GenerateError::Stopped(_))
    ));
}
