//! Pictures are decoded again, and their pixels held to the maze.
#![cfg(all(feature = "gif", feature = "png"))]

use std::{io::Cursor, time::Duration};

use maze_core::{Direction, Grid, Maze, Position, Rules};
use maze_render::{Gif, Highlight, Scene};
use maze_testing::{Rng, mazes};

const WHITE: [u8; 3] = [255; 3];
const ROUTE: [u8; 3] = [0xd5, 0x5e, 0x00];

#[derive(Clone, PartialEq)]
struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn of(scene: &Scene) -> Self {
        let mut bytes = Vec::new();
        scene.write_png(&mut bytes).unwrap();
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut buffer).unwrap().width as usize;
        Self { width, pixels: buffer.as_chunks().0.to_vec() }
    }

    /// The pixel at a point given in cells, for a maze with an even margin and no legend.
    fn at(&self, grid: &Grid, x: f64, y: f64) -> [u8; 3] {
        let height = self.pixels.len() / self.width;
        let square = self.width.abs_diff(height) / grid.width().abs_diff(grid.height());
        let margin = (self.width - square * grid.width()) / 2;
        let [x, y] = [x, y].map(|at| margin + (at * square as f64) as usize);
        self.pixels[y * self.width + x]
    }

    fn is_dark(&self, grid: &Grid, x: f64, y: f64) -> bool {
        self.at(grid, x, y).iter().all(|&channel| channel < 100)
    }
}

/// What a viewer shows after each frame, and for how many hundredths of a second.
fn play(gif: &Gif) -> Vec<(Picture, u16)> {
    let mut bytes = Vec::new();
    gif.write(&mut bytes).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut shown =
        Picture { width, pixels: vec![[1, 2, 3]; width * usize::from(decoder.height())] };
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &[r, g, b, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                shown.pixels[(top + index / across) * width + left + index % across] = [r, g, b];
            }
        }
        frames.push((shown.clone(), frame.delay));
    }
    frames
}

#[test]
fn the_dark_places_are_the_walls() {
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL.iter().cycle().take(30) {
        let (width, height) = (rng.usize(1..5), rng.usize(5..9));
        let maze = mazes::random(rng, width, height, rules);
        let (grid, picture) = (maze.grid(), Picture::of(&Scene::new(&maze)));
        for cell in grid.positions() {
            let (x, y) = (cell.x() as f64, cell.y() as f64);
            assert_eq!(picture.is_dark(grid, x + 0.12, y + 0.12), !grid.is_open(cell), "{maze}");
            if grid.has_thin_walls() && cell.x() > 0 {
                let is_wall = grid.neighbour(cell, Direction::Left).is_none();
                assert_eq!(picture.is_dark(grid, x, y + 0.5), is_wall, "{maze}");
            }
        }
    }
}

#[test]
fn only_the_wall_round_a_shape_is_painted() {
    let maze: Maze = "#######\n#S#####\n#.#####\n#....F#\n#######".parse().unwrap();
    let (grid, picture) = (maze.grid(), Picture::of(&Scene::new(&maze)));
    for cell in grid.positions() {
        let colour = picture.at(grid, cell.x() as f64 + 0.05, cell.y() as f64 + 0.05);
        assert_eq!(colour == WHITE, cell.x() > 2 && cell.y() < 2, "{cell:?}");
    }
}

#[test]
fn a_walk_covers_its_own_cells_and_no_others() {
    let maze: Maze = "S.#...\n#.#.#.\n#...#F\n#.####".parse().unwrap();
    let ways = "RDDRRUURRDD".chars().map(|it| Direction::ORTHOGONAL["UDLR".find(it).unwrap()]);
    let route = maze.replay(ways).unwrap();
    let picture = Picture::of(&Scene::new(&maze).route(&route));
    for cell in maze.grid().positions().filter(|&it| it != maze.start() && !maze.is_goal(it)) {
        let colour = picture.at(maze.grid(), cell.x() as f64 + 0.5, cell.y() as f64 + 0.5);
        assert_eq!(colour == ROUTE, route.positions().any(|it| it == cell), "{cell:?}");
    }
}

#[test]
fn highlights_differ_in_more_than_colour() {
    let maze: Maze = "S.......F".parse().unwrap();
    let shape = |&highlight: &Highlight| -> Vec<bool> {
        let picture = Picture::of(&Scene::new(&maze).highlight(highlight, [Position::new(4, 0)]));
        let above_the_legend = &picture.pixels[..picture.width * 80];
        above_the_legend.iter().map(|pixel| pixel.iter().all(|&channel| channel < 128)).collect()
    };
    let mut shapes: Vec<_> = Highlight::ALL.iter().map(shape).collect();
    shapes.sort();
    shapes.dedup();
    assert_eq!(shapes.len(), Highlight::ALL.len());
}

#[test]
fn a_frame_of_a_gif_is_its_scene_whatever_came_before() {
    let maze: Maze = "S..0\n....\n0.F.".parse().unwrap();
    let route = maze.replay([Direction::Right, Direction::Down]).unwrap();
    let (bare, solved) = (Scene::new(&maze), Scene::new(&maze).route(&route).agent(route.end()));
    let tenth = Duration::from_millis(100);
    let mut gif = Gif::new(&bare, tenth);
    for scene in [&solved, &solved, &bare] {
        gif.push(scene, tenth);
    }
    let frames = play(&gif);
    assert_eq!(frames.iter().map(|&(_, delay)| delay).collect::<Vec<_>>(), [10, 20, 10]);
    assert!(frames[1].0 == play(&Gif::new(&solved, tenth))[0].0);
    assert!(frames[2].0 == frames[0].0 && frames[1].0 != frames[0].0);
    assert_eq!(frames[0].0.pixels[0], WHITE);
}

#[test]
fn a_gif_of_a_huge_maze_stays_small() {
    let grid = Grid::from_fn(100_000, 3, |cell| cell.y() == 1).unwrap();
    let maze = Maze::new(grid, Rules::Walk, Position::new(0, 1), []).unwrap();
    assert!(play(&Gif::new(&Scene::new(&maze), Duration::ZERO))[0].0.width < 900);
}

#[test]
fn snapshot_of_thin_walls_with_highlights_as_svg() {
    let grid = Grid::thin_from_fn(3, 2, |room, side| room.x() == 1 || side == Direction::Right);
    let maze =
        Maze::new(grid.unwrap(), Rules::Walk, Position::new(0, 0), [Position::new(2, 1)]).unwrap();
    let route = maze.replay([Direction::Right, Direction::Down, Direction::Right]).unwrap();
    let scene =
        Scene::new(&maze).route(&route).highlight(Highlight::DeadEnd, [Position::new(0, 1)]);
    let mut svg = Vec::new();
    scene.write_svg(&mut svg).unwrap();
    insta::assert_snapshot!("thin.svg", String::from_utf8(svg).unwrap());
}
