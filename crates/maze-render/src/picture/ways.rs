//! Arrows outside a printed maze, at its ways in and out.

use super::painter::Painter;
use crate::ink::Ink;

impl Painter<'_> {
    pub(super) fn ways(&mut self) {
        let (maze, layout, length) = (self.scene.maze, self.layout, self.layout.approach as f32);
        for &(cell, side) in self.scene.outline().ways().iter().take_while(|_| layout.approach > 0)
        {
            let ([x, y], (dx, dy)) = (layout.centre(cell), side.offset());
            let rim = layout.square as f32 / 2.0 + 0.15 * length;
            let at = |(out, right): (f32, f32)| {
                let (out, right) = (rim + 0.8 * out * length, right * length);
                [x + out * dx as f32 - right * dy as f32, y + out * dy as f32 + right * dx as f32]
            };
            let (ink, tip, barb) =
                if cell == maze.start() { (Ink::Start, 0.0, 0.35) } else { (Ink::Goal, 1.0, 0.65) };
            self.surface.stroke(ink, 0.1 * length, &[(0.0, 0.0), (1.0, 0.0)].map(at));
            self.surface.stroke(
                ink,
                0.1 * length,
                &[(barb, -0.25), (tip, 0.0), (barb, 0.25)].map(at),
            );
        }
    }
}
