//! Chooses among the schemes of colours, and between dark walls and light ones.

use super::{
    attempt::Attempt,
    colour::Colour,
    doubt::Doubt,
    ends,
    palette::SAME,
    pixels::Pixels,
    scheme::{self, Scheme},
    sense,
    sketch::{Kind, Sketch},
    tones::{INKED, Tone, Tones},
    window::Window,
};
use crate::{Grid, Position, ReadError, ReadOptions};

/// The reading that explains the picture.
pub(super) struct Choice {
    pub(super) sketch: Sketch,
    /// Whether the lighter colour was guessed to be the wall.
    pub(super) are_walls_light: bool,
    wall: Colour,
    pub(super) has_marks: bool,
    /// The cells of the green and of the red mark.
    pub(super) ends: Option<[Position; 2]>,
}

impl Choice {
    fn new(sketch: Sketch, tones: &Tones<'_>, are_walls_light: bool) -> Self {
        let (has_marks, ends) = (tones.count(|it| it.is_marked) > 0, ends::find(tones, &sketch));
        Self { sketch, are_walls_light, wall: tones.wall, has_marks, ends }
    }
}

pub(super) fn make(pixels: &Pixels, options: &ReadOptions) -> Result<Choice, ReadError> {
    let whole = best(pixels, &scheme::schemes(pixels, options)?, options.cells);
    let Some(window) = Window::find(pixels).filter(|_| whole.is_err() || options.cells.is_none())
    else {
        return Ok(whole?);
    };
    let doubt = match whole {
        Ok(choice) if choice.sketch.top() + 2 >= window.origin[1] => return Ok(choice),
        // A picture without a grid has nothing that would tell a title bar from the rest.
        Ok(choice) if choice.sketch.kind == Kind::Freehand && !window.is_set_off => {
            return Ok(choice);
        }
        // Nor is it a bar, if the maze's own rooms fill it.
        Ok(choice) if choice.sketch.kind == Kind::Rooms && !window.is_set_off => return Ok(choice),
        Ok(_) => Doubt::Window,
        Err(doubt) => doubt,
    };
    Ok(in_window(pixels, &window, options).ok_or(doubt)?)
}

fn in_window(pixels: &Pixels, window: &Window, options: &ReadOptions) -> Option<Choice> {
    let content = window.content(pixels).ok()?;
    let mut choice =
        best(&content, &scheme::schemes(&content, options).ok()?, options.cells).ok()?;
    let may_have_lost_wall = choice.wall.distance(window.bar) < 2.0 * SAME;
    let is_whole =
        window.is_set_off || sense::is_enclosed(&choice.sketch.grid) && !may_have_lost_wall;
    choice.sketch.shift(window.origin);
    (is_whole && choice.sketch.kind != Kind::Freehand).then_some(choice)
}

fn best(pixels: &Pixels, schemes: &[Scheme], cells: Option<[usize; 2]>) -> Result<Choice, Doubt> {
    let (mut doubt, mut on_colour, mut last_resort) = (None, None, None);
    for scheme in schemes {
        let tones = Tones::new(pixels, scheme);
        let Some(mut attempt) = Attempt::new(&tones, cells, scheme.is_told) else { continue };
        // Any route would pass for a wall, so a less likely wall has to enclose the maze, or be
        // strewn over it.
        let is_likely = scheme.walls[0] == schemes[0].walls[0];
        let is_possible = is_likely || tones.is_wall_commonest();
        let usual = is_possible.then(|| attempt.walled().or_else(|| attempt.open())).flatten();
        let usual = usual.filter(|it| {
            is_likely
                || sense::is_enclosed(&it.grid)
                || it.kind == Kind::Tiles && sense::has_lone_walls(&it.grid)
        });
        if !scheme.is_told && !usual.as_ref().is_some_and(is_beyond_doubt) {
            let tones = Tones::new(pixels, &scheme.inverse());
            let is_possible = scheme.floors[0] == schemes[0].floors[0] || tones.is_wall_commonest();
            let light = Attempt::new(&tones, cells, false)
                .filter(|_| is_possible)
                .and_then(|mut it| it.walled());
            let is_blurred = light.is_none() && tones.count(Tone::is_blend) > 0;
            if let Some(light) = light
                && (on_colour.is_none() || light.kind == Kind::Rooms)
                && are_walls_light(usual.as_ref().map(|it| &it.grid), &light.grid)?
            {
                return Ok(Choice::new(light, &tones, true));
            }
            // Light walls that could not be read must not pass for floor.
            let is_ring = |it: &Sketch| {
                (is_blurred || it.kind == Kind::Tiles) && sense::has_ring_of_floor(&it.grid)
            };
            if usual.as_ref().is_some_and(is_ring) {
                return Err(Doubt::Polarity);
            }
        }
        match usual {
            Some(sketch)
                if sketch.kind == Kind::Rooms
                    || on_colour.is_none() && scheme.floors[0].is_dull() =>
            {
                return Ok(Choice::new(sketch, &tones, false));
            }
            // A brightly coloured floor of blocks may yet prove to be a route between thin walls.
            Some(sketch) => {
                on_colour = on_colour.or_else(|| Some(Choice::new(sketch, &tones, false)))
            }
            None => {}
        }
        if on_colour.is_some() {
            continue;
        }
        let are_marks_few = tones.count(|it| it.is_marked) < tones.count(|it| it.ink >= INKED);
        if last_resort.is_none() && is_possible && are_marks_few {
            last_resort =
                Some(attempt.without_grid().map(|sketch| Choice::new(sketch, &tones, false)));
        }
        doubt = doubt.or(Some(attempt.doubt));
        if attempt.doubt == Doubt::TwoMazes {
            return Err(attempt.doubt);
        }
    }
    on_colour.or(last_resort.flatten()).ok_or(doubt.unwrap_or(Doubt::Blank))
}

/// Whether dark walls enclose the maze, and are thin or stand at the very edge of the picture.
fn is_beyond_doubt(dark: &Sketch) -> bool {
    sense::is_enclosed(&dark.grid)
        && match dark.kind {
            Kind::Rooms => true,
            Kind::Pixels => !dark.has_margin() && !dark.grid.openings().is_empty(),
            _ => false,
        }
}

/// Dark walls are the rule. Light ones must make a classic maze, and dark ones none.
///
/// A margin encloses a maze as well as a wall does, so of two rings the inner one is the wall.
fn are_walls_light(dark: Option<&Grid>, light: &Grid) -> Result<bool, Doubt> {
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
    // An outer wall that is thicker than a block is a margin.
    if 2 * breaks > 3 * (light.width() + light.height() - 6) {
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
        // The light ring is outside, and is a margin unless it is one block thick.
        Some(dark) if dark.width() < light.width() => {
            // Under light walls, the dark floor would fall into one part between each two breaks.
            let (breaks, parts) = (dark.openings().len(), sense::count_regions(dark));
            let is_possible = dark.width() + 2 == light.width() && parts <= breaks + 1;
            if is_possible && (breaks == 1 || breaks > 1 && !sense::is_classic(dark)) {
                Err(Doubt::Polarity)
            } else {
                Ok(false)
            }
        }
        // The dark ring is outside, and one block thick. A small maze may be a spiral by chance.
        Some(dark) if dark.width() == light.width() + 2 && dark.height() == light.height() + 2 => {
            let is_chance = shorter < sure && !light.openings().is_empty();
            if is_chance { Ok(false) } else { Err(Doubt::Polarity) }
        }
        _ => if_large,
    }
}
