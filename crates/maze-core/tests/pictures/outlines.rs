//! Mazes within a round or a stepped wall, and shapes with no grid.

use maze_core::{Maze, Picture, Position, ReadErrorKind, ReadOptions};

use crate::sketch::{ends, following, picture, read};

/// As blocks. The gates are in the steps, at the top left and the bottom right.
const STEPPED: [&str; 13] = [
    "....#########",
    "....#.......#",
    "....#.#####.#",
    "..........#.#",
    "#########.#.#",
    "#...#.....#.#",
    "#.#.#.#####.#",
    "#.#.....#...#",
    "#.#####.#####",
    "#...#........",
    "###.#.###....",
    "#...#...#....",
    "#########....",
];

fn painted(side: usize, colour: impl Fn(usize, usize) -> [u8; 4]) -> Picture {
    let rgba = (0..side * side).flat_map(|it| colour(it % side, it / side)).collect();
    Picture::from_rgba(side, side, rgba).unwrap()
}

fn grey(is_wall: bool) -> [u8; 4] {
    if is_wall { [0, 0, 0, 255] } else { [255; 4] }
}

/// With walls of 2 pixels, rooms of 10 and a margin.
fn with_thin_walls(rows: &[&str]) -> Picture {
    let block =
        |pixel: usize| pixel.checked_sub(7).map(|it| 2 * (it / 12) + usize::from(it % 12 >= 2));
    let at = |x, y| rows.get(block(y)?)?.as_bytes().get(block(x)?);
    painted(90, |x, y| grey(at(x, y) == Some(&b'#')))
}

fn is_sealed(maze: &Maze, x: usize, y: usize) -> bool {
    maze.grid().open_neighbours(Position::new(x, y)).next().is_none()
}

#[test]
fn the_gaps_in_a_stepped_wall_are_the_openings() {
    let rooms = read(&with_thin_walls(&STEPPED), &ReadOptions::default()).unwrap();
    assert_eq!(ends(&rooms), [[2, 1], [3, 4]]);
    assert!(is_sealed(&rooms, 0, 0) && is_sealed(&rooms, 1, 1) && is_sealed(&rooms, 5, 5));
    let blocks = read(&picture(&STEPPED.join("/"), 3), &ReadOptions::default()).unwrap();
    assert_eq!(ends(&blocks), [[4, 3], [8, 9]]);
    assert!(!blocks.grid().is_open(Position::new(3, 3)));
}

#[test]
fn notches_are_no_gates_and_hold_no_endpoint() {
    let mut closed = STEPPED;
    (closed[3], closed[9]) = ("....#.....#.#", "#...#...#....");
    let picture = with_thin_walls(&closed);
    let error = read(&picture, &ReadOptions::default()).unwrap_err();
    assert!(error.message().contains("no opening"), "{error}");
    assert_eq!(ends(&read(&picture, &following(error.remedies())).unwrap()), [[2, 0], [3, 5]]);
    let error = read(&picture, &ReadOptions::default().start(Position::new(0, 0))).unwrap_err();
    assert!(error.kind() == ReadErrorKind::Endpoint && error.message().contains("outside"));
}

#[test]
fn no_route_leads_around_a_round_maze() {
    // Rings with gaps at the top and at the bottom.
    let picture = painted(130, |x, y| {
        let radius = (x as f64 - 65.0).hypot(y as f64 - 65.0) as usize;
        grey((10..63).contains(&radius) && radius % 10 < 3 && x.abs_diff(65) > 3)
    });
    let maze = read(&picture, &ReadOptions::default()).unwrap();
    assert!(
        maze.start().y() < 8 && maze.goals().iter().all(|it| it.y() > 122),
        "{:?}",
        ends(&maze)
    );
    assert!(
        !maze.grid().is_open(Position::new(8, 8)) && maze.grid().is_open(Position::new(65, 65))
    );
}

#[test]
fn shapes_with_no_grid_are_read_by_the_pixel_with_their_marks() {
    let picture = painted(60, |x, y| match (x, y) {
        _ if x.abs_diff(8).pow(2) + y.abs_diff(50).pow(2) < 17 => [0, 0, 255, 255],
        _ if x.abs_diff(50).pow(2) + y.abs_diff(45).pow(2) < 17 => [255, 0, 0, 255],
        (23..34, 17..) | (12..41, 11..24) => grey(true),
        _ => grey(false),
    });
    assert_eq!(ends(&read(&picture, &ReadOptions::default()).unwrap()), [[8, 50], [50, 45]]);
}
