//! Reads a PNG: dark is wall, and light or transparent is floor.
//!
//! The picture becomes one bit a pixel. Then each way to lay a grid over it is tried, and the
//! first is taken whose cells are all plainly dark or plainly light:
//!
//! ```text
//!  ┌──┬──╴ ╶┐       ██████  ██       any other picture
//!  │  ╵  ┌──┤       ██      ██
//!  └─╴ ╶─┴──┘       ██  ██████
//!   rooms            blocks           pixels
//! ```

mod cuts;
mod frame;
mod pixels;
mod sample;

use self::{cuts::Profile, frame::Frame};
use super::{draft::Draft, numbers::gcd};
use crate::{Grid, ReadError, ReadErrorKind, bitmap::Bitmap, write::picture::thickness};

/// How many pixels an edge may be off, and what share of the edges must be where they belong.
/// Letters and dots have edges too, and a finer grid must not be made up to meet those.
const TOLERANCES: [(usize, f64); 4] = [(0, 0.85), (1, 0.85), (0, 1.0), (1, 1.0)];

pub(super) fn read(bytes: &[u8]) -> Result<Draft, ReadError> {
    let pixels::Pixels { light, stated_size, mut notes } = pixels::decode(bytes)?;
    let grid = match stated_size.and_then(|size| as_stated(&light, &size)) {
        Some(grid) => grid,
        None => find_grid(light, &mut notes)?,
    };
    let mut draft = Draft::new(grid);
    draft.symbols.floor = ' ';
    Ok(Draft { notes: notes.into_iter().map(Into::into).collect(), ..draft })
}

/// A picture of our own making, unless it has been resized since.
fn as_stated(light: &Bitmap, size: &str) -> Option<Grid> {
    let (size, unit) = size.split_once(' ')?;
    let (width, height) = size.split_once('x')?;
    let (width, height, is_thin) = (width.parse().ok()?, height.parse().ok()?, unit == "rooms");
    let whole = Frame::whole(light);
    if !is_thin {
        return ([width, height] == whole.size).then(|| Grid::from_blocks(light.clone()).ok())?;
    }
    let [wall, room] = thickness(true, width, height);
    let cuts = |rooms: usize, length: usize| {
        let fits = rooms.checked_mul(wall + room)?.checked_add(wall)? == length;
        fits.then(|| {
            (0..=rooms).flat_map(|it| [0, wall].map(|side| it * (wall + room) + side)).collect()
        })
    };
    sample::rooms(whole, &[cuts(width, whole.size[0])?, cuts(height, whole.size[1])?], 0)
}

fn find_grid(light: Bitmap, notes: &mut Vec<String>) -> Result<Grid, ReadError> {
    let whole = Frame::whole(&light);
    let inked = whole.around_ink().ok_or_else(|| {
        ReadError::new(ReadErrorKind::Unrecognised, "the picture has nothing dark in it")
            .advise("walls must be dark, on a light or transparent ground")
    })?;
    let walled = inked.around_long_lines().filter(|it| it.is_walled());
    // Without an outer wall, nothing tells a margin from open ground.
    let frames = if inked.is_walled() {
        vec![inked]
    } else {
        walled.into_iter().chain([whole, inked]).collect()
    };
    let mut first_profiles = None;
    for &frame in &frames {
        let profiles = Profile::both(frame);
        if let Some((grid, cell)) = rooms(frame, &profiles).or_else(|| blocks(frame, &profiles)) {
            let (width, height) = (grid.width(), grid.height());
            notes.push(format!(
                "the picture is read as {width}x{height} {cell}{}",
                margin_note(frame, whole)
            ));
            return Ok(grid);
        }
        first_profiles.get_or_insert(profiles);
    }
    let frame = frames[0];
    if !first_profiles.is_some_and(|it| it.iter().all(Profile::has_single_pixels)) {
        notes.push(format!(
            "the picture has no regular grid, so each pixel is a cell{}",
            margin_note(frame, whole)
        ));
    } else if frame.size != whole.size {
        notes.push(format!("each pixel is a cell{}", margin_note(frame, whole)));
    }
    if frame.size == whole.size {
        return Ok(Grid::from_blocks(light)?);
    }
    Ok(Grid::from_fn(frame.size[0], frame.size[1], |cell| !frame.is_dark(cell.x(), cell.y()))?)
}

fn margin_note(frame: Frame<'_>, whole: Frame<'_>) -> String {
    let [left, top] = frame.origin;
    match frame.size == whole.size {
        true => String::new(),
        false => format!(", without the margin ({left} pixels at the left, {top} at the top)"),
    }
}

fn rooms(frame: Frame<'_>, [across, down]: &[Profile; 2]) -> Option<(Grid, String)> {
    if !frame.is_walled() {
        return None;
    }
    let grid = TOLERANCES.into_iter().find_map(|(slack, share)| {
        let cuts = [across.room_cuts(slack, share)?, down.room_cuts(slack, share)?];
        sample::rooms(frame, &cuts, slack).filter(|grid| grid.width() * grid.height() > 1)
    })?;
    Some((grid, "rooms with thin walls".to_owned()))
}

fn blocks(frame: Frame<'_>, profiles: &[Profile; 2]) -> Option<(Grid, String)> {
    let mut sides = profiles.each_ref().map(Profile::exact_side);
    // A few edges may be a multiple of the true side apart by chance.
    if !profiles.iter().all(Profile::has_many_edges) || sides.contains(&1) {
        sides = [gcd(sides[0], sides[1]); 2];
    }
    let grid = if sides[0] > 1 {
        sample::blocks(
            frame,
            &[0, 1].map(|axis| (0..=frame.size[axis]).step_by(sides[axis]).collect()),
            0,
        )
    } else {
        let [across, down] = profiles;
        [1.0, 0.85].into_iter().find_map(|share| {
            sample::blocks(frame, &[across.block_cuts(share)?, down.block_cuts(share)?], 1)
        })
    }?;
    let side = (frame.size[0] as f64 / grid.width() as f64).round();
    Some((grid, format!("blocks, {side} pixels wide")))
}
