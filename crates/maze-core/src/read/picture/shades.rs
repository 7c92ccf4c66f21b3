//! Finds a third shade that fills whole blocks, such as the unknown grey of a robot's map.

use super::{
    colour::Colour,
    doubt::Doubt,
    hypothesis::{Hypothesis, Placing},
    palette::SAME,
    pixels::Pixels,
    scheme::Scheme,
    tones::{INKED, Tones},
};
use crate::Position;

/// Shades that are nearer than this are both wall or both floor.
const APART: f32 = 45.0;
/// Of a picture with blends, no more rows than this are looked at.
const SAMPLED_ROWS: usize = 512;

/// Only the user knows whether such blocks can be crossed. Where no grid was found, areas of
/// pixels are looked for.
pub(super) fn check(
    pixels: &Pixels,
    scheme: &Scheme,
    hypothesis: Option<&Hypothesis>,
) -> Result<(), Doubt> {
    let tones = Tones::new(pixels, scheme);
    let ([width, height], placing) = match hypothesis {
        Some(Hypothesis { grid, .. }) if grid.has_thin_walls() => return Ok(()),
        Some(Hypothesis { grid, placing, .. }) => ([grid.width(), grid.height()], *placing),
        None => (pixels.size, Placing { corner: [0.0; 2], pitch: [1.0; 2] }),
    };
    let keys = || pixels.keys.iter().copied().filter(|&key| !tones.of_key(key).is_marked);
    let is_told = scheme.are_walls_named || scheme.others_are_walls;
    if is_told || keys().count() < 3 {
        return Ok(());
    }
    let key_at = |[x, y]: [f64; 2]| {
        pixels.key((x as usize).min(pixels.size[0] - 1), (y as usize).min(pixels.size[1] - 1))
    };
    let colour = |key: usize| pixels.shades[key].colour;
    // A smoothed edge has every shade, but none of them over an area.
    let least = if pixels.has_blends() { 2.0 } else { f64::from(hypothesis.is_none()) };
    let step = if pixels.has_blends() { 1 + height / SAMPLED_ROWS } else { 1 };
    let reach = placing.pitch.map(|it| (0.25 * it).max(least));
    let mut counts = vec![[0usize; 2]; pixels.shades.len()];
    for y in (0..height).step_by(step) {
        for cell in (0..width).map(|x| Position::new(x, y)) {
            let ([x, y], [across, down]) = (placing.centre(cell), reach);
            let key = key_at([x, y]);
            let corners = [[-across, -down], [across, -down], [-across, down], [across, down]];
            let is_alike = |[dx, dy]: [f64; 2]| {
                colour(key_at([x + dx, y + dy])).distance(colour(key)) < SAME / 2.0
            };
            counts[key][usize::from(tones.of_key(key).ink < INKED)] +=
                usize::from(corners.into_iter().all(is_alike));
        }
    }
    let [wall, floor] = [0, 1].map(|kind| {
        let met = keys().filter(|&key| counts[key][kind] > 0);
        met.max_by_key(|&key| counts[key][kind]).filter(|_| hypothesis.is_some()).map(colour)
    });
    let (wall, floor) = (wall.unwrap_or(scheme.walls[0]), floor.unwrap_or(scheme.floors[0]));
    let known = || [wall, floor].into_iter().chain(scheme.floors.iter().copied());
    let is_third = |it: &Colour| it.is_dull() && known().all(|known| known.distance(*it) >= APART);
    let Some(third) = keys().filter(|&key| counts[key] != [0; 2]).map(colour).find(is_third) else {
        return Ok(());
    };
    // The grey may be commoner than the floor, but it is nearer to the walls.
    let [floor, third] =
        if third.distance(wall) > floor.distance(wall) { [third, floor] } else { [floor, third] };
    Err(Doubt::ThirdShade { floor: floor.bytes(), third: third.bytes() })
}
