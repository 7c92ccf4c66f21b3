//! Whether a picture without a grid can be solved pixel by pixel.

use std::ops::RangeInclusive;

use super::{frame::Frame, tones::INKED};

/// A straight piece of the edge between two lines of pixels.
#[derive(Clone, Copy)]
struct Piece {
    begin: usize,
    end: usize,
    is_rise: bool,
}

/// How a good part of the edges run. Those that are not upright are stairs of pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slant {
    Upright,
    /// Short, even steps: round and slanted walls have them, but so have blurred corners.
    Steep,
    /// Long steps, as in a picture that is turned a little.
    Askew,
}

impl Slant {
    pub(super) fn of(frame: Frame<'_>) -> Self {
        let (mut all, mut even, mut long) = (0u64, 0, 0);
        for axis in 0..2 {
            let mut before = Vec::new();
            for place in 1..frame.size[axis] {
                let pieces = pieces(frame, axis, place);
                for piece in &pieces {
                    let length = piece.end - piece.begin;
                    let first = before.partition_point(|it: &Piece| it.end < piece.begin);
                    let touching = before[first..].iter().take_while(|it| it.begin <= piece.end);
                    let others = touching.filter(|it| it.is_rise == piece.is_rise);
                    let mut steps = others
                        .map(|it| it.end - it.begin)
                        .map(|other| (length.min(other), length.max(other)));
                    let is_long = steps.clone().any(|(shorter, _)| shorter >= 4);
                    let is_even =
                        is_long || steps.any(|(shorter, longer)| longer <= 2 * shorter + 1);
                    all += length as u64;
                    even += u64::from(is_even) * length as u64;
                    long += u64::from(is_long) * length as u64;
                }
                before = pieces;
            }
        }
        match () {
            () if long > all / 4 => Self::Askew,
            () if even > all / 4 => Self::Steep,
            () => Self::Upright,
        }
    }
}

fn pieces(frame: Frame<'_>, axis: usize, place: usize) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for line in 0..frame.size[1 - axis] {
        let is_rise = frame.is_inked(axis, place, line);
        match pieces.last_mut() {
            _ if is_rise == frame.is_inked(axis, place - 1, line) => {}
            Some(last) if last.end == line && last.is_rise == is_rise => last.end += 1,
            _ => pieces.push(Piece { begin: line, end: line + 1, is_rise }),
        }
    }
    pieces
}

/// Whether the shades between wall and floor lie only along the walls. Anywhere else they are a
/// wall that has faded, a shadow, or a blur that may have closed a passage.
pub(super) fn is_clean(frame: Frame<'_>) -> bool {
    let [width, height] = frame.size;
    let (mut walls, mut faint) = (0usize, 0usize);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let tone = frame.at(x, y);
        let near = |place: usize, length: usize| place.saturating_sub(2)..(place + 3).min(length);
        let has_near = |inks: RangeInclusive<u8>| {
            near(y, height).any(|y| near(x, width).any(|x| inks.contains(&frame.at(x, y).ink)))
        };
        let is_on_edge = || has_near(150..=255) && has_near(0..=51);
        walls += usize::from(tone.ink >= INKED);
        faint += usize::from(tone.is_blend() && !tone.is_marked && !is_on_edge());
    }
    faint <= walls / 50
}
