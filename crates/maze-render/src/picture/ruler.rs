//! The numbers of the columns above a maze, and of the rows on its left.

use maze_core::{Direction, Position};

use super::{painter::Painter, surface::ADVANCE};
use crate::ink::Ink;

/// Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler {
    /// The number of the first row and column.
    first: usize,
    /// Of a digit.
    height: f32,
    /// Of the longest number.
    width: f32,
}

impl Ruler {
    /// For a maze with so many squares along its longer side, whose lettering suits `extent`.
    pub(super) fn new(first: usize, squares: usize, square: usize, extent: usize) -> Self {
        let extent = extent as f32;
        let height = (0.3 * square as f32).clamp(extent / 90.0, extent / 28.0).max(8.0);
        Self { first, height, width: ADVANCE * height * squares.to_string().len() as f32 }
    }

    /// What it adds to the left of a maze, and above it.
    pub(super) fn room(self) -> [usize; 2] {
        [self.width, self.height].map(|it| (it + self.height) as usize)
    }
}

impl Painter<'_> {
    pub(super) fn ruler(&mut self) {
        let layout = self.layout;
        let Some(Ruler { first, height, width }) = layout.ruler else { return };
        // Where not every number has room, each second, fifth or tenth is shown, and so on.
        let steps = (0..7).flat_map(|zeros| [1, 2, 5].map(|it| it * 10usize.pow(zeros)));
        let mut roomy = steps.filter(|step| (step * layout.square) as f32 >= width + height / 2.0);
        let step = roomy.next().unwrap_or(usize::MAX);
        let shown = |count| (0..count).filter(move |at| (at + first) % step == 0);

        // On a side with a way in or out, the numbers stand beyond its arrow.
        let gap = |side| {
            let has_arrow = self.scene.outline().ways().iter().any(|way| way.1 == side);
            0.8 * height + if has_arrow { layout.approach as f32 } else { 0.0 }
        };
        let left = layout.origin[0] as f32 - gap(Direction::Left) - width / 2.0;
        let top = layout.origin[1] as f32 - gap(Direction::Up) - height / 2.0;
        let middle = |at| layout.centre(Position::new(at, at));
        let columns = shown(layout.columns).map(|x| (x, [middle(x)[0], top]));
        for (at, place) in columns.chain(shown(layout.rows).map(|y| (y, [left, middle(y)[1]]))) {
            self.surface.label(Ink::Pen, place, height, &(at + first).to_string());
        }
    }
}
