//! Where to cut one axis of a picture into cells.
//!
//! ```text
//!  pixels   ██······██··············██
//!  edges      |     | |             |       where dark meets light, summed over all lines
//!  cuts     | |     | |     | |     | |     the coarsest even pattern that meets them
//! ```

use super::frame::Frame;
use crate::read::numbers::{commonest, gcd};

/// How many lines are enough to learn how thick a wall is.
const SAMPLED_LINES: usize = 128;

/// The places at which cells begin, and the end of the last.
pub(super) type Cuts = Vec<usize>;

/// What a picture is like along one axis.
pub(super) struct Profile {
    length: usize,
    /// Each place before which dark meets light, and on how many lines.
    edges: Vec<(usize, usize)>,
    edge_total: usize,
    /// The usual thickness of a wall inside the maze, and of the outer wall at either end.
    wall: usize,
    outer: [usize; 2],
    has_single_pixels: bool,
}

impl Profile {
    pub(super) fn both(frame: Frame<'_>) -> [Self; 2] {
        let [width, height] = frame.size;
        let (mut across, mut down) = (vec![0; width], vec![0; height]);
        let (mut above, mut row) = (Vec::new(), Vec::new());
        for (y, changes) in down.iter_mut().enumerate() {
            row.clear();
            row.extend((0..width).map(|x| frame.is_dark(x, y)));
            for ((count, left), right) in across[1..].iter_mut().zip(&row).zip(&row[1..]) {
                *count += usize::from(left != right);
            }
            *changes = row.iter().zip(&above).filter(|(here, above)| here != above).count();
            std::mem::swap(&mut row, &mut above);
        }
        [Self::new(frame, 0, across), Self::new(frame, 1, down)]
    }

    fn new(frame: Frame<'_>, axis: usize, changes: Vec<usize>) -> Self {
        let (length, lines) = (frame.size[axis], frame.size[1 - axis]);
        let (mut inner, mut first, mut last, mut gaps) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        // Odd, so that it does not keep to the walls or to the rooms.
        for line in (0..lines).step_by((lines / SAMPLED_LINES) | 1) {
            let pixels: Vec<_> =
                (0..length).map(|place| frame.is_dark_along(axis, place, line)).collect();
            let runs: Vec<_> = pixels.chunk_by(|a, b| a == b).collect();
            for (index, run) in runs.iter().enumerate().filter(|_| runs.len() > 1) {
                let list = match run[0] {
                    false => &mut gaps,
                    true if index == 0 => &mut first,
                    true if index == runs.len() - 1 => &mut last,
                    true => &mut inner,
                };
                list.push(run.len());
            }
        }
        let are_often_single =
            |runs: &[usize]| 10 * runs.iter().filter(|&&it| it == 1).count() >= runs.len();
        let has_single_pixels = are_often_single(&inner) && are_often_single(&gaps);
        let outer = [first, last].map(|runs| thickness(runs).unwrap_or(0));
        let edge_total = changes.iter().sum();
        let edges = changes.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
        // The outer wall is at least as thick as the others, which may all run the other way.
        let wall =
            thickness(inner).filter(|&it| it <= outer[0].max(outer[1]) + 1).unwrap_or(outer[0]);
        Self { length, edges, edge_total, wall, outer, has_single_pixels }
    }

    /// Whether walls and passages are often one pixel thick.
    pub(super) fn has_single_pixels(&self) -> bool {
        self.has_single_pixels
    }

    pub(super) fn has_many_edges(&self) -> bool {
        self.edges.len() >= 6
    }

    /// The largest side of a block with which every edge lies exactly between two blocks.
    pub(super) fn exact_side(&self) -> usize {
        self.edges.iter().fold(self.length, |side, &(place, _)| gcd(side, place))
    }

    /// Cuts into walls and wider rooms by turns, beginning and ending with a wall.
    pub(super) fn room_cuts(&self, slack: usize, share: f64) -> Option<Cuts> {
        let (wall, [begin, behind]) = (self.wall, self.outer);
        let end = self
            .length
            .checked_sub(behind)
            .filter(|&end| begin > 0 && behind > 0 && end > begin)?;
        let span = end - begin + wall;
        // A block that rounding has made a little wider than a wall must not pass for a room.
        let least_pitch = 2 * wall + 1 + usize::from(wall >= 5) + slack * (2 + wall / 4);
        let rooms = (1..=span / least_pitch)
            .filter(|&rooms| slack > 0 || span.is_multiple_of(rooms))
            .find(|&rooms| {
                let pitch = span as f64 / rooms as f64;
                self.fits(share, |place| {
                    [begin as f64, begin as f64 - wall as f64]
                        .iter()
                        .any(|origin| is_near(place as f64 - origin, pitch, slack))
                })
            })?;
        let room = |index: usize| begin + (index * span + rooms / 2) / rooms;
        let inner = (0..rooms).flat_map(|index| [room(index), room(index + 1) - wall]);
        Some([0].into_iter().chain(inner).chain([self.length]).collect())
    }

    /// Cuts into blocks of the walls' thickness, which need not be a whole number of pixels.
    pub(super) fn block_cuts(&self, share: f64) -> Option<Cuts> {
        let wall = Some(self.wall).filter(|&wall| wall >= 3 && self.has_many_edges())?;
        let slack = usize::from(wall >= 6);
        let counts = self.length / (wall + 2)..=self.length / (wall - 1 - slack).max(3);
        let count = counts.into_iter().filter(|&count| count > 0).find(|&count| {
            self.fits(share, |place| {
                is_near(place as f64, self.length as f64 / count as f64, slack)
            })
        })?;
        Some((0..=count).map(|index| (index * self.length + count / 2) / count).collect())
    }

    fn fits(&self, share: f64, is_on_cut: impl Fn(usize) -> bool) -> bool {
        let allowed = ((1.0 - share) * self.edge_total as f64) as usize;
        let mut missed = self.edges.iter().filter(|&&(place, _)| !is_on_cut(place));
        missed.try_fold(allowed, |left, &(_, count)| left.checked_sub(count)).is_some()
    }
}

/// Runs along a wall are longer than those across it, and may be as many.
fn thickness(mut runs: Vec<usize>) -> Option<usize> {
    runs.sort_unstable();
    let short = *runs.get(runs.len() / 8)?;
    commonest(runs.into_iter().take_while(|&run| run <= short + 1))
}

/// Whether a place is a multiple of `pitch`, but for rounding and `slack`.
fn is_near(place: f64, pitch: f64, slack: usize) -> bool {
    (place - (place / pitch).round() * pitch).abs() < slack as f64 * 0.6 + 0.99
}
