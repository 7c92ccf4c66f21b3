//! The endpoints of a micromouse contest, which its files leave unsaid.

use crate::{Position, ReadOptions, read::raw::RawMaze};

pub(super) fn with_contest_ends(mut raw: RawMaze, options: &ReadOptions) -> RawMaze {
    let (width, height) = (raw.grid.width(), raw.grid.height());
    let middle = |side: usize| (side - 1) / 2..=side / 2;
    let centre = middle(height).flat_map(|y| middle(width).map(move |x| Position::new(x, y)));
    raw.start = Some(Position::new(0, height - 1));
    raw.goals = Some(centre.collect());
    let told = match (options.start.is_none(), options.goals.is_empty()) {
        (true, true) => "the start is bottom left and the goals are the centre",
        (true, false) => "the start is bottom left",
        (false, true) => "the goals are the centre",
        (false, false) => return raw,
    };
    raw.notes.push(format!("as in a micromouse contest, {told}").into());
    raw
}
