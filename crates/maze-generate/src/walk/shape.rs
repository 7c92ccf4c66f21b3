//! The shapes that need no picture.

use super::area::Area;

/// The rows and columns in which a shape is laid out. With an odd number, the middle of a room
/// never falls between two of them, so both halves of a maze come out alike.
const SIDE: usize = 4095;

/// A ready-made [`Mask`](crate::Mask).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// An oval, unless there are as many rows as columns.
    Circle,
    /// A square that stands on a corner.
    Diamond,
    /// Two round lobes above a point.
    Heart,
    /// With five points.
    Star,
}

maze_core::named!(Shape {
    Circle => "circle",
    Diamond => "diamond",
    Heart => "heart",
    Star => "star",
});

impl Shape {
    pub(super) fn area(self) -> Area {
        let mut area = Area::empty([SIDE, SIDE]);
        for y in 0..SIDE {
            let reach = self.right_half((y as f64 + 0.5) / SIDE as f64);
            let [inner, outer] = reach.map(|x| ((1.0 - x) / 2.0 * SIDE as f64).round() as usize);
            area.push(y, outer..inner);
            area.push(y, SIDE - inner..SIDE - outer);
        }
        area
    }

    /// Where the shape begins and ends, from 0 in the middle to 1 at the right side, at a depth
    /// from 0 at the top to 1 at the bottom. The left half is its mirror image.
    fn right_half(self, depth: f64) -> [f64; 2] {
        let half_chord = |radius: f64, y: f64| (y * (2.0 * radius - y)).sqrt();
        match self {
            Self::Circle => [0.0, half_chord(1.0, 2.0 * depth)],
            // A hair wider, so that rooms whose middles lie just on its side are all inside.
            Self::Diamond => [0.0, along(&[[0.0, 0.002], [0.5, 1.002], [1.0, 0.002]], depth)],
            Self::Heart if depth < 0.467 => {
                let lobe = half_chord(0.52, 1.85 * depth);
                [if depth < 0.2 { (0.48 - lobe).max(0.0) } else { 0.0 }, 0.48 + lobe]
            }
            Self::Heart => [0.0, along(&[[0.467, 0.87], [1.0, 0.0]], depth)],
            Self::Star => {
                let side = [[0.0, 0.0], [0.329, 0.309], [0.382, 1.0], [0.638, 0.5], [1.0, 0.618]];
                [along(&[[0.0, 0.0], [0.829, 0.0], [1.0, 0.618]], depth), along(&side, depth)]
            }
        }
    }
}

/// How far right a line of straight pieces is at a depth. Each corner is a depth and that distance.
fn along(corners: &[[f64; 2]], depth: f64) -> f64 {
    let next = corners.partition_point(|corner| corner[0] <= depth);
    let ([top, from], [bottom, to]) = (corners[next - 1], corners[next]);
    from + (to - from) * (depth - top) / (bottom - top)
}
