//! Whether the dark parts of a picture are its walls, or the light ones.

use std::ops::Range;

use super::{
    doubt::Doubt,
    hypothesis::{Hypothesis, Kind},
    sense,
    tones::{INKED, Tones},
};
use crate::Grid;

/// The widths, in blocks, that pass for one.
const A_BLOCK: Range<f64> = 0.6..1.4;

/// Whether dark walls enclose the maze, and are thin or stand at the very edge of the picture.
pub(super) fn is_beyond_doubt(dark: &Hypothesis) -> bool {
    sense::is_enclosed(&dark.grid)
        && match dark.kind {
            Kind::Rooms => true,
            Kind::Pixels => !dark.has_margin() && !dark.grid.openings().is_empty(),
            _ => false,
        }
}

/// Whether a reading with dark walls may be the negative of the maze. `is_blurred` says that no light
/// walls could be read among blended pixels, and `light_doubt` why not.
pub(super) fn is_in_doubt(
    dark: &Hypothesis,
    tones: &Tones<'_>,
    is_blurred: bool,
    light_doubt: Option<Doubt>,
) -> bool {
    // An unread outer wall of the light colour looks like a ring of floor.
    let is_ring = (is_blurred || dark.kind == Kind::Tiles) && sense::has_ring_of_floor(&dark.grid);
    // Light rooms that were only nearly read can pass for much finer dark blocks.
    let is_finer = matches!(light_doubt, Some(Doubt::Unclear([width, height]))
        if dark.kind != Kind::Pixels && dark.cells() >= 9 * width * height);
    is_ring || is_finer || may_be_negative(dark, tones)
}

/// Whether the margin of dark blocks may be the outer wall of light ones. In such a negative the
/// walls are in one piece, and the floor hangs from the gates in parts.
fn may_be_negative(dark: &Hypothesis, tones: &Tones<'_>) -> bool {
    let Hypothesis { grid, placing, .. } = dark;
    let is_plain = |at| !tones.near(placing.centre(at)).is_marked;
    let is_margin_a_block = || {
        let [left, top] = placing.corner;
        let beyond = [left - 1.25 * placing.pitch[0], top + placing.pitch[1]];
        let blocks = left / placing.pitch[0];
        blocks >= A_BLOCK.start && (blocks < A_BLOCK.end || tones.near(beyond).ink >= INKED)
    };
    !grid.has_thin_walls()
        && grid.width().min(grid.height()) >= 7
        && is_margin_a_block()
        && sense::are_gates_apart(grid, is_plain)
        && sense::pieces(grid, |at| !grid.is_open(at) || !is_plain(at)).len() == 1
}

/// Dark walls are the rule. Light ones must make a classic maze, and dark ones none.
///
/// A margin encloses a maze as well as a wall does, so of two rings the inner one is the wall.
pub(super) fn are_walls_light(dark: Option<&Grid>, light: &Hypothesis) -> Result<bool, Doubt> {
    let has_block_margin = A_BLOCK.contains(&(light.placing.corner[0] / light.placing.pitch[0]));
    let light = &light.grid;
    let shorter = light.width().min(light.height());
    let (least, sure) = if light.has_thin_walls() { (3, 4) } else { (5, 9) };
    if shorter < least || !sense::is_classic(light) {
        return Ok(false);
    }
    let if_large = if shorter >= sure { Ok(true) } else { Err(Doubt::Polarity) };
    let (has_dark, dark) = (dark.is_some(), dark.filter(|it| sense::is_enclosed(it)));
    if light.has_thin_walls() {
        return if_large;
    }
    let breaks = sense::breaks_in_outer_corridor(light);
    // An outer wall that is thicker than a block is a margin, and thick inner ones are a floor.
    if 2 * breaks > 3 * (light.width() + light.height() - 6) || sense::has_thick_walls(light) {
        return Ok(false);
    }
    match dark {
        None if breaks <= 2 => {
            if has_dark {
                Err(Doubt::Polarity)
            } else {
                Ok(false)
            }
        }
        // Dark blocks that could not be read may have the margin for their outer wall.
        None if has_block_margin && !has_dark => Err(Doubt::Polarity),
        // The light ring is outside. Whether an even one is more than a margin is asked later.
        Some(dark) if dark.width() < light.width() => {
            let is_even = light.width() + dark.height() == light.height() + dark.width();
            if is_even { Ok(false) } else { Err(Doubt::Polarity) }
        }
        // The dark ring is outside, and one block thick. A small maze may be a spiral by chance.
        Some(dark) if dark.width() == light.width() + 2 && dark.height() == light.height() + 2 => {
            let is_chance = shorter < sure && !light.openings().is_empty();
            if is_chance { Ok(false) } else { Err(Doubt::Polarity) }
        }
        _ => if_large,
    }
}
