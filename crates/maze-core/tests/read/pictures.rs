//! Pictures as programs and web sites draw them.

use maze_core::{Grid, Maze, Position, ReadErrorKind, Rules};
use maze_testing::Rng;
use png::{BitDepth, ColorType};

use crate::support::{assert_same, options, sketch};

/// Rows of grey pixels.
type Picture = Vec<Vec<u8>>;

fn encode(size: [usize; 2], colour: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0] as u32, size[1] as u32);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        // Both are black, and the first is transparent.
        encoder.set_palette(&[0; 6][..]);
        encoder.set_trns(&[0, 255][..]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn grey(picture: &Picture) -> Vec<u8> {
    encode(
        [picture[0].len(), picture.len()],
        ColorType::Grayscale,
        BitDepth::Eight,
        &picture.concat(),
    )
}

/// Rooms with a way in at the top left and a way out at the bottom right.
fn random_rooms(rng: &mut Rng) -> Grid {
    let (width, height) = (rng.usize(4..14), rng.usize(4..14));
    let gates = [(Position::new(0, 0), "up"), (Position::new(width - 1, height - 1), "down")];
    let grid = Grid::thin_from_fn(width, height, |room, side| {
        let next = room.shifted(side, 1);
        next.x() < width && next.y() < height && rng.bool() || gates.contains(&(room, side.name()))
    });
    grid.unwrap()
}

fn between_gates(grid: Grid) -> Maze {
    let inset = usize::from(!grid.has_thin_walls());
    let goal = Position::new(grid.width() - 1 - inset, grid.height() - 1);
    Maze::new(grid, Rules::Walk, Position::new(inset, 0), [goal]).unwrap()
}

fn as_blocks(grid: &Grid) -> Grid {
    let blocks = grid.blocks();
    Grid::from_fn(blocks.width(), blocks.height(), |at| blocks.get(at.x(), at.y())).unwrap()
}

/// Even blocks are `wall` pixels thick and odd ones `room`. A pixel is the mean of `samples`
/// squared points, so more than one smooths the edges.
fn draw(grid: &Grid, [wall, room]: [f64; 2], margin: f64, samples: usize) -> Picture {
    let blocks = grid.blocks();
    let block = |point: usize| {
        let place = (point as f64 + 0.5) / samples as f64 - margin;
        (place >= 0.0).then(|| {
            2 * (place / (wall + room)) as usize + usize::from(place % (wall + room) >= wall)
        })
    };
    let is_light = |x, y| match (block(x), block(y)) {
        (Some(x), Some(y)) if x < blocks.width() && y < blocks.height() => blocks.get(x, y),
        _ => true,
    };
    let pixels =
        |side: usize| ((side / 2) as f64 * (wall + room) + wall + 2.0 * margin).round() as usize;
    let pixel = |x: usize, y: usize| {
        let light = (0..samples * samples)
            .filter(|it| is_light(x * samples + it % samples, y * samples + it / samples));
        (255 * light.count() / (samples * samples)) as u8
    };
    (0..pixels(blocks.height()))
        .map(|y| (0..pixels(blocks.width())).map(|x| pixel(x, y)).collect())
        .collect()
}

#[track_caller]
fn assert_shows(picture: &Picture, grid: Grid, context: &str) {
    let found = Maze::read(&grey(picture)[..]).unwrap_or_else(|error| panic!("{context}: {error}"));
    assert_eq!(
        (found.grid().width(), found.grid().height()),
        (grid.width(), grid.height()),
        "{context}"
    );
    assert_same(&found, &between_gates(grid), context);
}

#[test]
fn whole_pixels_at_any_scale_and_margin() {
    let mut rng = Rng::with_seed(17);
    for _ in 0..150 {
        let rooms = random_rooms(&mut rng);
        let (wall, margin) = (rng.u8(1..5), f64::from(rng.u8(..8)));
        let room = if rng.bool() { wall } else { wall + rng.u8(1..12) };
        let picture = draw(&rooms, [wall, room].map(f64::from), margin, 1);
        let expected = if room == wall { as_blocks(&rooms) } else { rooms };
        assert_shows(&picture, expected, &format!("{wall} {room} {margin}"));
    }
}

#[test]
fn resized_and_smoothed() {
    let mut rng = Rng::with_seed(19);
    for round in 0..120 {
        let rooms = random_rooms(&mut rng);
        let (margin, samples) = (2.0 + 5.0 * rng.f64(), [1, 3][round / 2 % 2]);
        let (sizes, expected) = match round % 2 {
            0 => ([1.5 + 2.0 * rng.f64(), 10.0 + 8.0 * rng.f64()], rooms.clone()),
            _ => ([6.0 + 6.0 * rng.f64(); 2], as_blocks(&rooms)),
        };
        assert_shows(
            &draw(&rooms, sizes, margin, samples),
            expected,
            &format!("round {round}: {sizes:?} {margin} {samples}"),
        );
    }
}

#[test]
fn a_caption_and_a_dot_in_a_room_are_no_walls() {
    let rooms = random_rooms(&mut Rng::with_seed(23));
    let mut picture = draw(&rooms, [2.0, 14.0], 12.0, 1);
    (2..7).for_each(|y| (5..40).step_by(3).for_each(|x| picture[y][x] = 0));
    (19..23).for_each(|y| picture[y][19..23].fill(0));
    assert_shows(&picture, rooms, "");
}

#[test]
fn a_pillar_in_a_narrow_hall_is_no_dot() {
    let hall = "#...#...#...#...#...#...#...#";
    let wall = "#".repeat(hall.len());
    let rows = [&wall, hall, &hall.replacen("...", ".#.", 1), hall, &wall, hall, hall, hall, &wall];
    let pixels = |row: &str| row.bytes().map(|it| if it == b'#' { 0 } else { 255 }).collect();
    let picture = grey(&rows.map(pixels).to_vec());
    let maze = Maze::read_with(&picture[..], &options("start=1,1 goal=3,3")).unwrap();
    assert_eq!((maze.grid().width(), maze.grid().height()), (29, 9));
}

#[test]
fn every_colour_type_and_depth() {
    use {BitDepth::*, ColorType::*};
    let kinds: [(_, _, &[u8], &[u8]); 8] = [
        (Grayscale, Eight, &[0x70], &[0xa0]),
        (Grayscale, Eight, &[0], &[1]),
        (Grayscale, Sixteen, &[0, 255], &[255, 0]),
        (GrayscaleAlpha, Eight, &[0, 255], &[0, 0]),
        (Rgb, Eight, &[200, 0, 0], &[255, 255, 200]),
        (Rgb, Sixteen, &[0, 0, 0, 0, 90, 0], &[255; 6]),
        (Rgba, Eight, &[0, 0, 90, 255], &[0, 0, 0, 0]),
        (Indexed, Eight, &[1], &[0]),
    ];
    for (colour, depth, dark, light) in kinds {
        let data: Vec<u8> = "#.###..###.#"
            .chars()
            .flat_map(|it| if it == '#' { dark } else { light })
            .copied()
            .collect();
        let maze = Maze::read(&encode([4, 3], colour, depth, &data)[..]).unwrap();
        assert_eq!(sketch(&maze), "#S##/#..#/##F#", "{colour:?} {depth:?}");
    }
    for (depth, data) in [
        (One, &[0x40, 0x60, 0x20][..]),
        (Two, &[0x30, 0x3c, 0x0c]),
        (Four, &[0x0f, 0, 0x0f, 0xf0, 0, 0xf0]),
    ] {
        assert_eq!(
            sketch(&Maze::read(&encode([4, 3], Grayscale, depth, data)[..]).unwrap()),
            "#S##/#..#/##F#"
        );
    }
}

#[test]
fn a_red_route_among_black_walls_is_floor() {
    let data: Vec<u8> =
        "#r###rr###r#".chars().flat_map(|it| [if it == 'r' { 255 } else { 0 }, 0, 0]).collect();
    let maze = Maze::read(&encode([4, 3], ColorType::Rgb, BitDepth::Eight, &data)[..]).unwrap();
    assert_eq!(sketch(&maze), "#S##/#..#/##F#");
}

#[test]
fn open_ground_is_no_margin() {
    let pixel =
        |x: usize, y: usize| if [(1, 1), (4, 2)].contains(&(x / 5, y / 5)) { 0 } else { 255 };
    let picture = (0..20).map(|y| (0..30).map(|x| pixel(x, y)).collect()).collect();
    let maze = Maze::read_with(&grey(&picture)[..], &options("start=0,0 goal=5,3")).unwrap();
    assert_eq!(sketch(&maze), "S...../.#..../....#./.....F");
}

#[test]
fn a_round_maze_is_solved_pixel_by_pixel() {
    let pixel =
        |x: i32, y: i32| if (x - 40).pow(2) + (y - 40).pow(2) >= 1200 && x < 75 { 0 } else { 255 };
    let picture = (0..81).map(|y| (0..81).map(|x| pixel(x, y)).collect()).collect();
    let maze = Maze::read_with(&grey(&picture)[..], &options("start=40,40 goal=30,40")).unwrap();
    assert_eq!(maze.grid().height(), 81);
    assert!(maze.notes()[0].contains("no regular grid"), "{:?}", maze.notes());
}

#[test]
fn a_picture_cut_short_anywhere_in_its_pixels_is_refused() {
    let bytes = grey(&draw(&random_rooms(&mut Rng::with_seed(29)), [1.0, 1.0], 0.0, 1));
    for length in 8..bytes.len() - 24 {
        assert_eq!(Maze::read(&bytes[..length]).unwrap_err().kind(), ReadErrorKind::Malformed);
    }
}
