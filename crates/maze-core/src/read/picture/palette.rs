//! The few colours that a picture is made of.
//!
//! Smoothing and JPEG make thousands of shades, but each is a blend. So seen from the commonest
//! colour, the ground, they lie along a few rays, and at the tip of each is a true colour:
//!
//! ```text
//!  ground ●··· · ·  · ···● wall
//!          ·
//!            · ·● route
//! ```

use super::{colour::Colour, pixels::Pixels};

/// Colours nearer than this are one.
pub(super) const SAME: f32 = 36.0;
const MOST_RAYS: usize = 8;

/// A shade, as seen from somewhere.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) colour: Colour,
    pub(super) offset: Colour,
    pub(super) count: usize,
}

impl Point {
    fn weight(&self) -> f32 {
        self.count as f32 * self.offset.dot(self.offset)
    }
}

pub(super) struct Ray {
    pub(super) tip: Point,
    weight: f32,
}

/// Bundles the points whose angle has at least the cosine `likeness`.
pub(super) fn rays(mut points: Vec<Point>, likeness: f32) -> Vec<Ray> {
    let mut rays = Vec::new();
    while let Some(&seed) = points.iter().max_by(|a, b| a.weight().total_cmp(&b.weight()))
        && rays.len() < MOST_RAYS
    {
        let is_along = |it: &mut Point| it.offset.likeness(seed.offset) >= likeness;
        let mut along: Vec<_> = points.extract_if(.., is_along).collect();
        along.sort_by(|a, b| b.offset.length().total_cmp(&a.offset.length()));
        let weight: f32 = along.iter().map(Point::weight).sum();
        // Those at the side are blends with another colour, and the very farthest are noise.
        along.retain(|it| it.offset.likeness(seed.offset) >= likeness.midpoint(1.0));
        let mut beyond = 0.0;
        let far = along.iter().find(|it| {
            beyond += it.weight();
            beyond >= 0.2 * weight
        });
        // Of those about as far, the commonest was painted, and the others are blends with marks.
        let reach = far.unwrap_or(&seed).offset.length();
        let near = along.iter().filter(|it| (0.88 * reach..=reach).contains(&it.offset.length()));
        let tip = *near.max_by_key(|it| it.count).unwrap_or(&seed);
        rays.push(Ray { tip, weight });
    }
    rays
}

/// The ground, and then the colours that may be its partner as wall or floor, the likeliest first.
pub(super) fn main_colours(pixels: &Pixels) -> Vec<Colour> {
    let ground = ground(pixels);
    let points = pixels.shades().map(|it| Point {
        colour: it.colour,
        offset: it.colour - ground,
        count: it.count,
    });
    let mut rays = rays(points.filter(|it| it.offset.length() >= SAME).collect(), 0.975);
    let heaviest = rays.iter().map(|ray| ray.weight).fold(0.0, f32::max);
    rays.retain(|ray| ray.weight >= 0.02 * heaviest);
    // A fine black line is more likely a wall than a broad red one.
    let rank = |ray: &Ray| match ray.tip.colour.is_dull() && ray.tip.offset.length() >= 100.0 {
        true => u8::from(ray.tip.offset.lightness() > 0.0),
        false => 2,
    };
    rays.sort_by(|a, b| rank(a).cmp(&rank(b)).then(b.weight.total_cmp(&a.weight)));
    [ground].into_iter().chain(rays.iter().take(3).map(|ray| ray.tip.colour)).collect()
}

fn ground(pixels: &Pixels) -> Colour {
    let mut shades: Vec<_> = pixels.shades().collect();
    shades.sort_by_key(|shade| std::cmp::Reverse(shade.count));
    shades.truncate(256);
    let near = |to: Colour| shades.iter().filter(move |it| it.colour.distance(to) < SAME);
    let crowd = |it: &Colour| near(*it).map(|shade| shade.count).sum::<usize>();
    let centre = shades.iter().take(32).map(|it| it.colour).rev().max_by_key(crowd);
    centre.and_then(|it| near(it).next()).map_or_else(Colour::default, |shade| shade.colour)
}
