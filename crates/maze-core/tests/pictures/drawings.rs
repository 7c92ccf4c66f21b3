//! Pictures that the renderer does not draw: marks over walls, a plot, and walls that are askew.

use maze_core::{Maze, Picture, Position, ReadError, ReadErrorKind, ReadOptions};
use maze_testing::Rng;

use crate::truth::Truth;

const PITCH: usize = 20;
const WALL: usize = 2;
/// The last room is entered from above. With one wall moved, it is entered from the left.
const FROM_ABOVE: [&str; 9] = [
    "#########",
    "#.......#",
    "#.###.###",
    "#...#...#",
    "###.#####",
    "#...#...#",
    "#.###.#.#",
    "#.....#.#",
    "#########",
];

fn blocks(rows: &[&str]) -> Truth {
    let open = rows.iter().map(|row| row.chars().map(|it| it != '#').collect()).collect();
    Truth { open, route: Vec::new() }
}

fn is_wall(truth: &Truth, pixel: [usize; 2]) -> bool {
    let [x, y] = pixel.map(|it| 2 * (it / PITCH) + usize::from(it % PITCH >= WALL));
    truth.open.get(y).and_then(|row| row.get(x)) == Some(&false)
}

fn read(side: usize, colour: impl Fn([usize; 2]) -> [u8; 4]) -> Result<Maze, ReadError> {
    let rgba = (0..side * side).flat_map(|it| colour([it % side, it / side])).collect();
    let options = ReadOptions::default().without_endpoints();
    Ok(Picture::from_rgba(side, side, rgba)?.read(&options)?.into_maze())
}

fn grey(is_wall: bool) -> [u8; 4] {
    if is_wall { [0, 0, 0, 255] } else { [255; 4] }
}

/// Paints a room green, with its upper and its left wall.
fn read_marked(truth: &Truth, room: [usize; 2], is_on_top: bool) -> Result<Maze, ReadError> {
    read(4 * PITCH + WALL, |pixel| match is_wall(truth, pixel) {
        is_wall if pixel.map(|it| it / PITCH) == room && (is_on_top || !is_wall) => {
            [0, 255, 0, 255]
        }
        is_wall => grey(is_wall),
    })
}

#[test]
fn a_mark_under_the_walls_hides_none() {
    let truth = blocks(&FROM_ABOVE);
    assert_eq!(*read_marked(&truth, [3, 3], false).unwrap().grid(), truth.grid(true));
}

#[test]
fn a_wall_under_a_mark_is_put_in_where_a_gap_would_make_a_loop() {
    let truth = blocks(&FROM_ABOVE);
    let maze = read_marked(&truth, [2, 2], true).unwrap();
    assert_eq!(*maze.grid(), truth.grid(true));
    assert!(maze.notes().iter().any(|it| it.contains("covers")), "{:?}", maze.notes());
}

#[test]
fn in_a_maze_with_loops_nothing_tells_what_a_mark_covers() {
    let mut looped = FROM_ABOVE;
    looped[7] = "#.......#";
    let error = read_marked(&blocks(&looped), [2, 2], true).unwrap_err();
    assert!(error.message().contains("covers"), "{error}");
}

#[test]
fn two_mazes_that_a_mark_makes_alike_are_refused() {
    let mut from_left = FROM_ABOVE;
    (from_left[6], from_left[7]) = ("#.###.###", "#.......#");
    for rows in [FROM_ABOVE, from_left] {
        let error = read_marked(&blocks(&rows), [3, 3], true).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Ambiguous);
        assert!(error.message().contains("(4,4)"), "{error}");
    }
}

#[test]
fn paper_is_no_wall_once_the_walls_are_named() {
    let truth = Truth::rooms(&mut Rng::with_seed(2), 5, 5);
    let colour = |index: usize| {
        let [x, y] = [index % 170, index / 170].map(|it| (it / 10).wrapping_sub(3));
        match truth.open.get(y).and_then(|row| row.get(x)) {
            Some(true) => [0x44, 0x01, 0x54, 255],
            Some(false) => [0xfd, 0xe7, 0x24, 255],
            None => [255; 4],
        }
    };
    let picture = Picture::from_rgba(170, 170, (0..170 * 170).flat_map(colour).collect()).unwrap();
    let options = ReadOptions::default().without_endpoints().wall("#fde724").floor("#440154");
    assert_eq!(*picture.read(&options).unwrap().maze().grid(), truth.grid(false));
}

#[test]
fn a_maze_that_is_turned_a_little_is_solved_pixel_by_pixel() {
    let truth = Truth::rooms(&mut Rng::with_seed(1), 12, 12);
    for degrees in [2f64, 10.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let is_dark = |pixel: [usize; 2]| {
            let [x, y] = pixel.map(|it| it as f64 - 150.0);
            let upright = [x * cos - y * sin, x * sin + y * cos].map(|it| it + 121.0);
            upright.iter().all(|&it| it >= 0.0) && is_wall(&truth, upright.map(|it| it as usize))
        };
        let maze = read(300, |pixel| grey(is_dark(pixel))).unwrap();
        // The ground around it is no part of it.
        assert!(!maze.grid().is_open(Position::new(0, 0)), "{degrees}");
        let is_as_drawn = |at: Position| {
            at.x().abs_diff(150).max(at.y().abs_diff(150)) > 100
                || maze.grid().is_open(at) != is_dark([at.x(), at.y()])
        };
        assert_eq!(maze.grid().width(), 300, "{degrees}");
        assert!(maze.grid().positions().all(is_as_drawn), "{degrees}");
    }
}
