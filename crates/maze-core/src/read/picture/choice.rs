//! Chooses among the schemes of colours, and between dark walls and light ones.

use super::{
    attempt::Attempt,
    doubt::Doubt,
    hypothesis::{Hypothesis, Kind},
    pixels::Pixels,
    polarity::{are_walls_light, is_beyond_doubt, is_in_doubt},
    scheme::{self, Scheme},
    sense,
    tones::Tones,
};
use crate::ReadOptions;

/// The reading that explains the picture.
pub(super) struct Choice {
    pub(super) hypothesis: Hypothesis,
    /// Whether the lighter colour was guessed to be the wall.
    pub(super) are_walls_light: bool,
    pub(super) scheme: Scheme,
}

impl Choice {
    fn new(hypothesis: Hypothesis, scheme: &Scheme, are_walls_light: bool) -> Self {
        Self { hypothesis, are_walls_light, scheme: scheme.clone() }
    }
}

pub(super) fn make(pixels: &Pixels, options: &ReadOptions) -> Result<Choice, Doubt> {
    // The content of a window may lack a colour that is named.
    best(pixels, &scheme::schemes(pixels, options).unwrap_or_default(), options.cells)
}

fn best(pixels: &Pixels, schemes: &[Scheme], cells: Option<[usize; 2]>) -> Result<Choice, Doubt> {
    let (mut doubt, mut on_colour, mut last_resort) = (None, None, None);
    let mut fewest_light_cells = usize::MAX;
    for scheme in schemes {
        let tones = Tones::new(pixels, scheme);
        let Some(mut attempt) = Attempt::new(&tones, cells, scheme.is_told) else { continue };
        // Any route would pass for a wall, so a less likely wall has to enclose the maze, or be
        // strewn over it.
        let is_likely = scheme.walls[0] == schemes[0].walls[0];
        let is_possible = is_likely || tones.is_wall_commonest();
        let usual = is_possible
            .then(|| attempt.walled().or_else(|| attempt.shaped()).or_else(|| attempt.open()))
            .flatten();
        let usual = usual.filter(|it| {
            is_likely
                || sense::is_enclosed(&it.grid)
                || it.kind == Kind::Tiles && sense::has_lone_walls(&it.grid)
        });
        if !scheme.is_told && !usual.as_ref().is_some_and(is_beyond_doubt) {
            let inverse = Tones::new(pixels, &scheme.inverse());
            let mut negative = Attempt::new(&inverse, cells, false);
            let light = negative.as_mut().and_then(|it| it.walled());
            let light = light.filter(|it| it.kind != Kind::Tunnels);
            fewest_light_cells =
                light.iter().map(Hypothesis::cells).fold(fewest_light_cells, usize::min);
            let is_blurred = light.is_none() && pixels.has_blends();
            if let Some(light) = light
                && are_walls_light(usual.as_ref().map(|it| &it.grid), &light)?
            {
                return Ok(Choice::new(light, &scheme.inverse(), true));
            }
            let light_doubt = negative.map(|it| it.doubt);
            if usual.as_ref().is_some_and(|it| is_in_doubt(it, &tones, is_blurred, light_doubt)) {
                return Err(Doubt::Polarity);
            }
        }
        match usual {
            Some(hypothesis)
                if hypothesis.kind == Kind::Rooms
                    || on_colour.is_none() && scheme.floors[0].is_dull() =>
            {
                return Ok(Choice::new(hypothesis, scheme, false));
            }
            // A brightly coloured floor of blocks may yet prove to be a route between thin walls.
            Some(hypothesis) => {
                on_colour = on_colour.or_else(|| Some(Choice::new(hypothesis, scheme, false)))
            }
            None => {}
        }
        if on_colour.is_some() {
            continue;
        }
        if last_resort.is_none() && is_possible {
            last_resort = Some(
                attempt.without_grid().map(|hypothesis| Choice::new(hypothesis, scheme, false)),
            );
        }
        doubt = doubt.or(Some(attempt.doubt));
        if attempt.doubt == Doubt::TwoMazes {
            return Err(attempt.doubt);
        }
    }
    // Any pixels explain themselves, so they count only where no coarser grid shows.
    let last_resort = last_resort.flatten().filter(|Choice { hypothesis, .. }| {
        hypothesis.cells() / 4 <= fewest_light_cells && !sense::has_parted_tiles(&hypothesis.grid)
    });
    on_colour.or(last_resort).ok_or(doubt.unwrap_or(Doubt::Blank))
}
