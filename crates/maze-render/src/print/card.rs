//! One puzzle on a page: its name, its small print and its picture, each centred under the last.

use super::{instructions, pdf::PdfPage, puzzle::Puzzle};
use crate::{
    Scene,
    ink::Ink,
    picture::{Panels, surface::Point, typeface},
};

/// The side of a cell, in a maze so small that it would otherwise look like a poster.
const LARGEST_CELL: f32 = 54.0;
/// The share of a slot's spare height that goes above its content.
const HEADROOM: f32 = 0.35;

pub(super) struct Card<'a> {
    puzzle: &'a Puzzle<'a>,
    scene: Scene<'a>,
    name: String,
    small_print: Vec<String>,
    /// Of its slot.
    size: Point,
}

/// The side of a cell, if the maze filled this room.
pub(super) fn cell_side(puzzle: &Puzzle, [width, height]: Point) -> f32 {
    let grid = puzzle.maze.grid();
    (width / grid.width() as f32).min(height / grid.height() as f32)
}

/// The sizes of the name and of the small print, in a slot of this size.
fn lettering([width, height]: Point) -> [f32; 2] {
    let name = (width.min(height) / 20.0).clamp(6.0, 15.0);
    [name, (0.66 * name).max(5.0)]
}

/// Paints the cards of a page at their corners, so that their names and pictures line up.
pub(super) fn paint(page: &mut PdfPage, cards: &[Card], corners: &[Point]) {
    let [width, height] = cards[0].size;
    let [large, small] = lettering([width, height]);
    let baseline = |line: usize| 1.3 * large + 1.3 * small * line as f32;
    let lines = cards.iter().map(|card| card.small_print.len()).max().unwrap_or(0);
    let text = baseline(lines) + 0.5 * large;
    let room = [width, (height - text).max(0.2 * height)];

    let pictures = cards.iter().map(|card| {
        let (panels, cell) = (
            Panels::puzzle("", &card.scene, card.puzzle.ruler),
            cell_side(card.puzzle, room).min(LARGEST_CELL),
        );
        let layout = panels.layout_for_page(1.7 * small / cell);
        let fits = (room[0] / layout.width as f32).min(room[1] / layout.height as f32);
        (panels, fits.min(cell / layout.square as f32), layout)
    });
    let pictures: Vec<_> = pictures.collect();
    let tallest =
        pictures.iter().map(|(_, scale, it)| scale * it.height as f32).fold(0.0, f32::max);

    for ((card, (panels, scale, layout)), &[left, top]) in cards.iter().zip(pictures).zip(corners) {
        let (middle, top) = (left + width / 2.0, top + HEADROOM * (room[1] - tallest));
        let (name, size) = typeface::fit(&card.name, large, width);
        page.centred_text(Ink::Pen, [middle, top + large], size, &name);
        for (number, line) in (1..).zip(&card.small_print) {
            page.centred_text(Ink::Wall, [middle, top + baseline(number)], small, line);
        }
        let corner = [middle - scale * layout.width as f32 / 2.0, top + text];
        page.scaled(corner, scale, |page| panels.paint(&layout, page));
    }
}

impl<'a> Card<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle<'a>,
        number: Option<usize>,
        is_answer: bool,
        size: Point,
    ) -> Self {
        let name = match (number, puzzle.name) {
            (None, name) => name.to_owned(),
            (Some(number), "") => format!("Maze {number}"),
            (Some(number), name) => format!("{number}. {name}"),
        };
        let small_print = match is_answer {
            true => instructions::answer(puzzle.maze, puzzle.solution),
            false => instructions::rules(puzzle.maze, puzzle.solution),
        };
        let small_print = typeface::wrap(&small_print, lettering(size)[1], size[0]);
        Self { puzzle, scene: puzzle.scene(is_answer), name, small_print, size }
    }
}
