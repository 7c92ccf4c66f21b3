//! Just enough of a font for move numbers and legends, so that a picture needs none installed.
//!
//! A glyph is pen strokes, parted by `/`. A stroke is points on a lattice, each a column from 0 to
//! 4 and a row from 0 (the top of a digit) through 8 (the baseline) to `b` (below it). A point
//! marked `~` is not touched: the pen curves toward it, as with a quadratic Bézier curve.
//!
//! ```text
//!   00 ──── 40
//!   │             F is "40 00 08/04 34"
//!   04 ── 34
//!   │
//!   08
//! ```

use super::surface::{ADVANCE, Point};

const LOWER_BOWL: &str = "45 ~42 22 ~02 05 ~08 28 ~48 45";

fn glyph(symbol: char) -> [&'static str; 2] {
    let alone = |strokes| [strokes, ""];
    match symbol {
        '0' => alone("20 ~00 04 ~08 28 ~48 44 ~40 20"),
        '1' => alone("02 20 28/08 48"),
        '2' => alone("01 ~10 20 ~40 42 ~43 34 08 48"),
        '3' => alone("01 ~10 20 ~40 42 ~44 24 ~44 46 ~48 28 ~18 07"),
        '4' => alone("38 30 06 46"),
        '5' => alone("40 00 03 23 ~43 45 46 ~48 28 ~18 07"),
        '6' => alone("30 ~00 04 06 ~08 28 ~48 46 45 ~43 23 ~13 04"),
        '7' => alone("00 40 18"),
        '8' => alone("24 ~04 02 ~00 20 ~40 42 ~44 24 ~04 06 ~08 28 ~48 46 ~44 24"),
        '9' => alone("18 ~48 44 42 ~40 20 ~00 02 03 ~05 25 ~35 44"),
        'F' => alone("40 00 08/04 34"),
        'S' => alone("41 ~30 20 ~00 02 ~03 24 ~45 46 ~48 28 ~18 07"),
        'a' => [LOWER_BOWL, "42 48"],
        'b' => [LOWER_BOWL, "00 08"],
        'c' => alone("43 ~32 22 ~02 05 ~08 28 ~38 47"),
        'd' => [LOWER_BOWL, "40 48"],
        'e' => alone("05 45 ~42 22 ~02 05 ~08 28 48"),
        'f' => alone("40 ~20 22 28/03 43"),
        'g' => [LOWER_BOWL, "42 49 ~4b 2b 0b"],
        'h' => alone("00 08/04 ~12 22 ~42 44 48"),
        'i' => alone("12 22 28/08 48/10 20"),
        'j' => alone("12 32 39 ~3b 0b/20 30"),
        'k' => alone("00 08/42 06/25 48"),
        'l' => alone("00 20 26 ~28 48"),
        'm' => alone("08 02 32 ~42 44 48/22 28"),
        'n' => alone("02 08/04 ~12 22 ~42 44 48"),
        'o' => alone(LOWER_BOWL),
        'p' => [LOWER_BOWL, "02 0a"],
        'q' => [LOWER_BOWL, "42 4a"],
        'r' => alone("12 18/15 ~12 42"),
        's' => alone("42 22 ~02 03 ~04 25 ~46 47 ~48 28 08"),
        't' => alone("10 16 ~18 38 48/02 42"),
        'u' => alone("02 06 ~08 28 ~38 46/42 48"),
        'v' => alone("02 28 42"),
        'w' => alone("02 18 24 38 42"),
        'x' => alone("02 48/42 08"),
        'y' => alone("02 28/42 28 ~1b 0b"),
        'z' => alone("02 42 08 48"),
        ':' => alone("13 23/17 27"),
        ',' => alone("27 1a"),
        '.' => alone("18 28"),
        '-' => alone("15 35"),
        _ => alone(""),
    }
}

/// The lines that spell `text` around `centre`, with digits of this height.
pub(super) fn strokes(text: &str, centre: Point, height: f32) -> Vec<Vec<Point>> {
    let mut lines = Vec::new();
    for (index, symbol) in text.chars().enumerate() {
        let middle =
            centre[0] + (index as f32 - (text.chars().count() - 1) as f32 / 2.0) * ADVANCE * height;
        let place = |[x, y]: Point| {
            [middle + (x - 2.0) * 0.125 * height, centre[1] + (y - 4.0) * 0.115 * height]
        };
        let strokes = glyph(symbol).into_iter().flat_map(|part| part.split_terminator('/'));
        lines.extend(strokes.map(|stroke| trace(stroke).into_iter().map(place).collect()));
    }
    lines
}

/// A stroke as points on the lattice, with each curve cut into a few straight pieces.
fn trace(stroke: &str) -> Vec<Point> {
    let (mut points, mut pull): (Vec<Point>, _) = (Vec::new(), None);
    for word in stroke.split(' ') {
        let mut digits = word.chars().filter_map(|digit| digit.to_digit(16));
        let to = [(); 2].map(|()| digits.next().unwrap_or_default() as f32);
        match (pull.take(), points.last().copied()) {
            _ if word.starts_with('~') => pull = Some(to),
            (Some(toward), Some(from)) => {
                points.extend([0.25, 0.5, 0.75, 1.0].map(|t| curve(from, toward, to, t)));
            }
            _ => points.push(to),
        }
    }
    points
}

fn curve(from: Point, toward: Point, to: Point, t: f32) -> Point {
    let mix = |a: Point, b: Point| [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * t);
    mix(mix(from, toward), mix(toward, to))
}

#[test]
fn every_label_can_be_spelled() {
    for symbol in ('a'..='z').chain('0'..='9').chain("SF:,.-".chars()) {
        assert_ne!(glyph(symbol), ["", ""], "{symbol}");
    }
}
