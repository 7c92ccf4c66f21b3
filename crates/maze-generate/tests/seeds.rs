//! A seed is a promise: the same order gives the same maze on every platform.
//!
//! These fingerprints record what the generators made, so they say nothing of whether it is right.
//! One that changes means that users' seeds have changed, and belongs in the release notes.

use maze_core::{Maze, Rules, Tile};
use maze_generate::{IceOrder, Method, WalkOrder};

/// FNV-1a of the maze's text.
fn fingerprint(maze: &Maze) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    maze.to_string().bytes().fold(0x811c_9dc5, mix)
}

#[test]
fn ice_seeds_are_pinned() {
    let annealed = IceOrder::new(12, 9).moves(30).unique(true).no_traps(true);
    let hardest = IceOrder::new(8, 7).rules(Rules::Roll).rocks(9).hardest(true).effort(100_000);
    let grown = IceOrder::new(120, 80).min_moves(300).no_traps(true);
    let staircase = IceOrder::new(90, 70).moves(3000);
    let exhaustive = IceOrder::new(4, 3).hardest(true);
    let orders = [annealed, hardest, grown, staircase, exhaustive];
    let found = orders.map(|order| fingerprint(&order.generate(u64::MAX).unwrap()));
    assert_eq!(found, [1346168082, 753918802, 1236779696, 746307340, 4139779850]);
}

#[test]
fn walk_seeds_are_pinned() {
    let order = |&method| WalkOrder::new(17, 11).method(method).braid(20);
    let orders = Method::ALL.iter().map(order);
    let found: Vec<_> = orders.map(|order| fingerprint(&order.generate(1).unwrap())).collect();
    assert_eq!(found, [2472706202, 24982397, 4026972308, 4083657627, 1456914325, 2075973198]);
}

#[test]
fn seeds_with_tiles_and_detours_are_pinned() {
    let tiled = IceOrder::new(9, 8).moves(12).unique(true).no_traps(true).tiles(Tile::Portal, 1);
    let tiled = tiled.tiles(Tile::Pit, 2).tiles(Tile::Gem, 2).generate(1).unwrap();
    let long = WalkOrder::new(17, 11).method(Method::Prim).min_moves(200).openings(true);
    assert_eq!(
        [tiled, long.generate(1).unwrap()].each_ref().map(fingerprint),
        [3565915846, 3394990246]
    );
}
