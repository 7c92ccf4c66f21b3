//! Small pictures, written as text.

use maze_core::{Maze, Picture, ReadError, ReadOptions, Remedy};

/// Each character is a square of `side` pixels. Lower-case letters are colours, and `?` is grey.
pub(crate) fn picture(rows: &str, side: usize) -> Picture {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let (width, height) = (rows[0].len() * side, rows.len() * side);
    let colour = |index: usize| match rows[index / width / side][index % width / side] {
        b'#' => [0, 0, 0, 255],
        b'?' => [205, 205, 205, 255],
        b'r' => [255, 0, 0, 255],
        b'g' => [0, 200, 0, 255],
        b'b' => [0, 0, 255, 255],
        b'y' => [255, 220, 0, 255],
        _ => [254, 254, 254, 255],
    };
    Picture::from_rgba(width, height, (0..width * height).flat_map(colour).collect()).unwrap()
}

pub(crate) fn read(picture: &Picture, options: &ReadOptions) -> Result<Maze, ReadError> {
    picture.read(options).map(|it| it.into_maze())
}

pub(crate) fn following<'r>(remedies: impl IntoIterator<Item = &'r Remedy>) -> ReadOptions {
    let set = |options: ReadOptions, it: &Remedy| options.set(it.setting(), it.value().unwrap());
    remedies.into_iter().try_fold(ReadOptions::default(), set).unwrap()
}

/// The start and then the goals, as columns and rows from 0.
pub(crate) fn ends(maze: &Maze) -> Vec<[usize; 2]> {
    [maze.start()].iter().chain(maze.goals()).map(|it| [it.x(), it.y()]).collect()
}
