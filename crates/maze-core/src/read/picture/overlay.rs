//! Draws a route on the picture that its maze was read from.

use std::io::{self, Write};

use super::{hypothesis::Placing, pixels::Pixels};
use crate::{
    Maze, Position, Route,
    bitmap::Bitmap,
    write::picture::{GOAL, PALETTE, START, as_io},
};

const ROUTE: [u8; 3] = [0, 110, 255];

pub(super) fn write(
    pixels: &Pixels,
    placing: Placing,
    maze: &Maze,
    route: Option<&Route>,
    out: impl Write,
) -> io::Result<()> {
    let [width, height] = pixels.size;
    let cell = placing.pitch[0].min(placing.pitch[1]);
    let layer = || Layer { placing, covered: Bitmap::new(width, height) };
    let (mut line, mut start, mut goals) = (layer(), layer(), layer());
    // Where a cell is a pixel, the passages may be far wider than a line of one.
    let least = if cell < 2.0 && is_roomy(maze) { width.max(height) as f64 / 600.0 } else { 0.0 };
    for step in route.into_iter().flat_map(Route::steps) {
        let mut from = step.from();
        for to in step.cells() {
            // Nothing is drawn across the maze for a step over a wrapping edge.
            let is_beside = from.x().abs_diff(to.x()).max(from.y().abs_diff(to.y())) == 1;
            line.stroke(if is_beside { from } else { to }, to, (0.13 * cell).max(least));
            from = to;
        }
    }
    let dot = (0.28 * cell).max(3.0 * least);
    start.stroke(maze.start(), maze.start(), dot);
    maze.goals().iter().for_each(|&goal| goals.stroke(goal, goal, dot));
    let layers =
        [(start, PALETTE[usize::from(START)]), (goals, PALETTE[usize::from(GOAL)]), (line, ROUTE)];

    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(as_io)?;
    let mut stream = writer.stream_writer().map_err(as_io)?;
    let mut row = Vec::new();
    for y in 0..height {
        row.clear();
        row.extend((0..width).flat_map(|x| {
            let top = layers.iter().find(|(layer, _)| layer.covered.get(x, y));
            top.map_or_else(|| pixels.rgb(x, y), |&(_, colour)| colour)
        }));
        stream.write_all(&row)?;
    }
    stream.finish().map_err(as_io)?;
    writer.finish().map_err(as_io)
}

/// Whether floor is far commoner than wall.
fn is_roomy(maze: &Maze) -> bool {
    let blocks = maze.grid().blocks();
    blocks.count_ones() as f64 > 0.65 * blocks.width() as f64 * blocks.height() as f64
}

struct Layer {
    placing: Placing,
    covered: Bitmap,
}

impl Layer {
    /// Draws with a round pen from the middle of one cell to that of another.
    fn stroke(&mut self, from: Position, to: Position, radius: f64) {
        let ([a, b], radius) = ([from, to].map(|it| self.placing.centre(it)), radius.max(0.71));
        let way = [b[0] - a[0], b[1] - a[1]];
        let square = (way[0] * way[0] + way[1] * way[1]).max(f64::EPSILON);
        let span = |axis: usize, length: usize| {
            let (low, high) = (a[axis].min(b[axis]) - radius, a[axis].max(b[axis]) + radius);
            low as usize..(high.ceil() as usize).min(length)
        };
        for y in span(1, self.covered.height()) {
            for x in span(0, self.covered.width()) {
                let [dx, dy] = [x as f64 + 0.5 - a[0], y as f64 + 0.5 - a[1]];
                let along = ((dx * way[0] + dy * way[1]) / square).clamp(0.0, 1.0);
                if (dx - along * way[0]).hypot(dy - along * way[1]) <= radius {
                    self.covered.set(x, y, true);
                }
            }
        }
    }
}
