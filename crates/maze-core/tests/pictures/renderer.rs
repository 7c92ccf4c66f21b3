//! Draws a maze as some program might, and then treats the picture as people do.

use std::io::Cursor;

use image::{
    Rgb, RgbImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};
use maze_core::{Direction, Position};
use maze_testing::Rng;

use crate::{answer::Answer, truth::Truth};

type Colour = [u8; 3];

const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];
/// Wall and floor.
const SCHEMES: [[Colour; 2]; 10] = [
    [BLACK, WHITE],
    [BLACK, WHITE],
    [BLACK, WHITE],
    [[40, 40, 40], [237, 240, 252]],
    [BLACK, [200, 200, 200]],
    [[16, 32, 96], [250, 240, 208]],
    [[110, 110, 110], WHITE],
    [[170, 30, 30], WHITE],
    [WHITE, BLACK],
    [[0, 220, 255], [20, 20, 40]],
];
const GREENS: [Colour; 3] = [[0, 255, 0], [0, 171, 28], [0, 128, 0]];
const REDS: [Colour; 2] = [[255, 0, 0], [220, 50, 50]];
const ROUTES: [Colour; 4] = [[255, 0, 200], [0, 0, 255], [255, 200, 0], [60, 130, 255]];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Rooms,
    Blocks,
    Field,
}

/// All sizes are in pixels, before any scaling.
#[derive(Debug)]
pub(crate) struct Style {
    kind: Kind,
    cells: [usize; 2],
    /// The thickness of even and of odd blocks.
    sides: [u32; 2],
    wall: Colour,
    floor: Colour,
    margin: u32,
    /// The thickness and colour of lines between tiles, or of a ruling under rooms.
    lines: Option<(u32, Colour)>,
    marks: Option<[Colour; 2]>,
    route: Option<Colour>,
    has_gates: bool,
    /// Whether the outer wall lacks two sides or all four.
    stripped: Option<bool>,
    has_title_bar: bool,
    scaling: Option<(f64, FilterType)>,
    jpeg_quality: Option<u8>,
}

impl Style {
    pub(crate) fn random(rng: &mut Rng) -> Self {
        let kind = [Kind::Rooms, Kind::Rooms, Kind::Blocks, Kind::Field][rng.usize(..4)];
        let one_in = |rng: &mut Rng, n: u8| rng.u8(..n) == 0;
        // Without an outer wall, nothing tells that walls are light.
        let stripped = (kind == Kind::Rooms && one_in(rng, 8)).then(|| rng.bool());
        let is_open = stripped.is_some() || kind == Kind::Field;
        let [wall, floor] = SCHEMES[rng.usize(..SCHEMES.len() - if is_open { 2 } else { 0 })];
        let line = rng.u32(1..5);
        let sides = match kind {
            Kind::Rooms => [line, rng.u32(2 * line + 3..26)],
            _ => [rng.u32(1..22); 2],
        };
        let lines = match kind {
            Kind::Rooms => one_in(rng, 8).then_some((1, blend(floor, wall, 0.15))),
            _ => (sides[0] >= 10 && one_in(rng, 2))
                .then(|| (rng.u32(1..3), [BLACK, blend(floor, wall, 0.25), floor][rng.usize(..3)])),
        };
        let least = if kind == Kind::Rooms { 1.0 / f64::from(line) } else { 0.0 };
        let least = least.max(5.0 / f64::from(sides[1])).max(0.4);
        let filters = [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3];
        let scaling = one_in(rng, 2).then(|| {
            let filter = filters[rng.usize(..3)];
            // Smoothing keeps a trace of a wall that is thinner than a pixel.
            let is_faint = filter != FilterType::Nearest && line == 1 && sides[1] >= 12;
            (if is_faint { 0.6 } else { least } + rng.f64(), filter)
        });
        Self {
            kind,
            cells: [(); 2].map(|()| rng.usize(if kind == Kind::Field { 7..21 } else { 4..14 })),
            sides,
            wall,
            floor,
            margin: if is_open || one_in(rng, 3) { 0 } else { rng.u32(1..30) },
            lines,
            marks: (wall[0] != 170 && one_in(rng, 2))
                .then(|| [GREENS[rng.usize(..3)], REDS[rng.usize(..2)]]),
            route: one_in(rng, 4)
                .then(|| ROUTES[rng.usize(..if wall[2] > wall[0] { 1 } else { 4 })]),
            has_gates: !is_open && rng.bool(),
            stripped,
            has_title_bar: one_in(rng, 10),
            scaling,
            jpeg_quality: (sides[1] >= 4 && one_in(rng, 3)).then(|| rng.u8(40..96)),
        }
    }
}

/// The file, and what it shows.
pub(crate) fn draw(style: &Style, rng: &mut Rng) -> (Vec<u8>, Answer) {
    let [width, height] = style.cells;
    let mut truth = match style.kind {
        Kind::Field => Truth::field(rng, width, height),
        _ => Truth::rooms(rng, width, height),
    };
    if style.has_gates {
        truth.open_gates();
    }
    style.stripped.into_iter().for_each(|all_round| truth.strip_outer_wall(all_round));
    let mut image = paint(style, &truth);
    if style.has_title_bar {
        image = in_window(&image, rng);
    }
    if let Some((factor, filter)) = style.scaling {
        let [width, height] =
            [image.width(), image.height()].map(|it| (f64::from(it) * factor) as u32);
        image = imageops::resize(&image, width, height, filter);
    }
    let mut file = Vec::new();
    match style.jpeg_quality {
        Some(quality) => JpegEncoder::new_with_quality(&mut file, quality).encode_image(&image),
        None => image.write_to(&mut Cursor::new(&mut file), image::ImageFormat::Bmp),
    }
    .unwrap();
    let is_thin = style.kind == Kind::Rooms;
    let cell = |at: Position| if is_thin { Position::new(at.x() / 2, at.y() / 2) } else { at };
    let [start, goal] = truth.ends();
    let gates = [start.shifted(Direction::Up, 1), goal.shifted(Direction::Down, 1)];
    let ends = match style.marks.is_some() || is_thin && style.has_gates {
        true => Some([start, goal].map(cell)),
        false => style.has_gates.then_some(gates),
    };
    (file, Answer { grid: truth.grid(is_thin), ends })
}

fn blend(from: Colour, to: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|it| (f64::from(from[it]) * (1.0 - share) + f64::from(to[it]) * share) as u8)
}

fn fill(image: &mut RgbImage, [left, top]: [u32; 2], [right, bottom]: [u32; 2], colour: Colour) {
    for y in top..bottom.min(image.height()) {
        (left..right.min(image.width())).for_each(|x| image.put_pixel(x, y, Rgb(colour)));
    }
}

fn paint(style: &Style, truth: &Truth) -> RgbImage {
    let ([even, odd], size) = (style.sides, truth.size());
    let edge =
        |block: usize| style.margin + block as u32 / 2 * (even + odd) + block as u32 % 2 * even;
    let corners = |at: Position| [0, 1].map(|next| [edge(at.x() + next), edge(at.y() + next)]);
    let inner = |at: Position, inset: u32| {
        let [low, high] = corners(at);
        [low.map(|it| it + inset), high.map(|it| it - inset)]
    };
    let [width, height] = size.map(|blocks| edge(blocks) + style.margin);
    let mut image = RgbImage::from_pixel(width, height, Rgb(style.floor));
    let is_thin = style.kind == Kind::Rooms;
    let rule = |image: &mut RgbImage| {
        let Some((thickness, colour)) = style.lines else { return };
        let (low, high) = (style.margin, size.map(edge));
        for at in (0..size[0].max(size[1])).step_by(1 + usize::from(is_thin)).map(edge) {
            fill(image, [at, low], [(at + thickness).min(high[0]), high[1]], colour);
            fill(image, [low, at], [high[0], (at + thickness).min(high[1])], colour);
        }
    };
    if is_thin {
        rule(&mut image);
    }
    for pair in truth.route.windows(2) {
        let Some(colour) = style.route else { break };
        let [a, b] = [pair[0].min(pair[1]), pair[0].max(pair[1])];
        let widen = |at: Position, way: fn(usize) -> usize| Position::new(way(at.x()), way(at.y()));
        let [low, high] = match is_thin {
            true => [
                inner(widen(a, |it| (it - 1) | 1), odd / 3)[0],
                inner(widen(b, |it| it | 1), odd / 3)[1],
            ],
            false => [corners(a)[0], corners(b)[1]],
        };
        fill(&mut image, low, high, colour);
    }
    for (at, colour) in truth.ends().into_iter().zip(style.marks.into_iter().flatten()) {
        let [low, high] = inner(at, if style.margin.is_multiple_of(2) { 0 } else { odd / 5 });
        fill(&mut image, low, high, colour);
    }
    for at in (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| Position::new(x, y))) {
        let is_wall =
            |at: Position| truth.open.get(at.y()).and_then(|it| it.get(at.x())) == Some(&false);
        let is_post = is_thin && at.x() % 2 == 0 && at.y() % 2 == 0;
        let holds_a_wall = Direction::ORTHOGONAL.iter().any(|&it| is_wall(at.shifted(it, 1)));
        if is_wall(at) && (!is_post || holds_a_wall) {
            let [low, high] = corners(at);
            fill(&mut image, low, high, style.wall);
        }
    }
    if !is_thin {
        rule(&mut image);
    }
    image
}

/// A screenshot: a border, and a title bar with strokes for letters.
fn in_window(content: &RgbImage, rng: &mut Rng) -> RgbImage {
    let [bar, letters] = if rng.bool() { [WHITE, BLACK] } else { [[45, 45, 48], WHITE] };
    let (width, height) = (content.width() + 2, content.height() + 31);
    let mut window = RgbImage::from_pixel(width, height, Rgb([90, 90, 90]));
    fill(&mut window, [1, 1], [width - 1, 30], bar);
    for x in (8..(width / 2).min(80)).step_by(4) {
        fill(
            &mut window,
            [x, rng.u32(9..14)],
            [x + rng.u32(1..4), 20],
            blend(letters, bar, rng.f64() / 2.0),
        );
    }
    imageops::replace(&mut window, content, 1, 30);
    window
}
