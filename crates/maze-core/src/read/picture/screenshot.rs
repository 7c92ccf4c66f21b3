//! Chooses between the whole of a picture and what a window in it shows.

use super::{
    choice::{self, Choice},
    doubt::Doubt,
    hypothesis::{Hypothesis, Kind},
    palette::SAME,
    pixels::Pixels,
    sense,
    window::Window,
};
use crate::ReadOptions;

pub(super) fn read(pixels: &Pixels, options: &ReadOptions) -> Result<Choice, Doubt> {
    let Some(window) = Window::find(pixels) else { return choice::make(pixels, options) };
    let content = match read_within_rim(pixels, &window, options) {
        Some(content) if is_whole(&content, &window) => return Ok(content),
        other => other,
    };
    let whole = choice::make(pixels, options)
        .map_err(|it| if window.has_words { it.max(Doubt::Window) } else { it })?;
    let (hypothesis, top) = (&whole.hypothesis, window.origin[1] as f64);
    // What looks like a bar may be a caption, or the maze's own first row of rooms.
    let is_no_window = !window.is_set_off
        && match hypothesis.kind {
            _ if hypothesis.top() as f64 + 2.0 >= top => {
                content.is_none_or(|it| it.hypothesis.grid == hypothesis.grid)
            }
            Kind::Rooms => {
                !window.has_words && (top - hypothesis.placing.pitch[1]).abs() < 0.25 * top
            }
            // No letters are made of blocks as large as these.
            Kind::Blocks | Kind::Tiles => {
                window.origin[0] == 0 && hypothesis.placing.pitch[0] >= 5.0
            }
            Kind::Freehand => window.origin[0] == 0,
            _ => false,
        };
    if is_no_window || options.cells.is_some() { Ok(whole) } else { Err(Doubt::Window) }
}

/// Whether nothing of the maze can have passed for the bar.
fn is_whole(content: &Choice, window: &Window) -> bool {
    let may_have_lost_wall = content.scheme.walls[0].distance(window.bar) < 2.0 * SAME;
    window.is_set_off || sense::is_enclosed(&content.hypothesis.grid) && !may_have_lost_wall
}

/// Once resized, the rim of the content may pass for an outer wall, or hide one.
fn read_within_rim(pixels: &Pixels, window: &Window, options: &ReadOptions) -> Option<Choice> {
    let read = |window: &Window| {
        let mut choice = choice::make(&window.content(pixels).ok()?, options).ok()?;
        choice.hypothesis.shift(window.origin);
        // A row or two of blocks are the rest of a field whose top has passed for a bar.
        let Hypothesis { grid, kind, .. } = &choice.hypothesis;
        (*kind != Kind::Freehand && grid.width().min(grid.height()) > 2).then_some(choice)
    };
    let (all, within) = (read(window), window.without_rim());
    let is_clear_of_rim = |it: &Choice| {
        it.hypothesis.placing.corner[0] - it.hypothesis.wall / 2.0 > within.origin[0] as f64
            && sense::is_enclosed(&it.hypothesis.grid)
            && (!window.is_set_off || it.hypothesis.top() > within.origin[1])
    };
    if !pixels.has_blends() || all.as_ref().is_some_and(is_clear_of_rim) {
        return all;
    }
    let inner = read(&within);
    // Without its rim, a maze of light walls may pass for dark tunnels.
    let is_plainer = |Choice { hypothesis, .. }: &Choice| {
        all.as_ref().is_none_or(|all| {
            hypothesis.kind != Kind::Tunnels && hypothesis.cells() <= all.hypothesis.cells()
        })
    };
    match inner {
        Some(inner) if sense::count_exits(&inner.hypothesis.grid) <= 2 && is_plainer(&inner) => {
            Some(inner)
        }
        _ if !window.has_blurred_rim(pixels) => all,
        inner => {
            all.filter(|all| inner.is_some_and(|it| it.hypothesis.grid == all.hypothesis.grid))
        }
    }
}
