//! What a picture is painted on.

use crate::ink::Ink;

/// Pixels from the top left.
pub(crate) type Point = [f32; 2];

/// Whole pixels, so that walls stay sharp.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PixelRect {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

pub(crate) trait Surface {
    fn fill(&mut self, ink: Ink, rectangles: &mut dyn Iterator<Item = PixelRect>);
    fn fill_one(&mut self, ink: Ink, rectangle: PixelRect) {
        self.fill(ink, &mut [rectangle].into_iter());
    }
    /// A line through the points, with round ends and corners.
    fn stroke(&mut self, ink: Ink, width: f32, points: &[Point]);
    fn disc(&mut self, ink: Ink, centre: Point, radius: f32);
    /// The corners of a convex shape, clockwise.
    fn polygon(&mut self, ink: Ink, corners: &[Point]);
    /// `height` is that of a digit.
    fn label(&mut self, ink: Ink, centre: Point, height: f32, text: &str);

    /// Text that begins at a point, which is half way up its digits.
    fn words(&mut self, [x, y]: Point, height: f32, text: &str) {
        let middle = x + height * ADVANCE * text.chars().count() as f32 / 2.0;
        self.label(Ink::Pen, [middle, y], height, text);
    }

    /// As [`words`](Self::words), for a name that may have any letters.
    fn name(&mut self, start: Point, height: f32, text: &str) {
        self.words(start, height, text);
    }
}

/// The width of a character of a label, for a height of 1.
pub(super) const ADVANCE: f32 = 0.8;
