//! The ways to lay a grid over a frame.

use std::ops::Range;

use super::{
    comb::{Comb, Edges},
    frame::Frame,
};

/// The cells along one axis of a frame, and the lines before, between and behind them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// Its centre is that of the first line.
    pub(super) comb: Comb,
    pub(super) cells: usize,
    length: usize,
}

impl Axis {
    fn new(comb: Comb, length: usize) -> Option<Self> {
        // A screenshot may have clipped the outermost blocks.
        let clipped = if comb.line.abs() < 0.05 * comb.pitch { 0.3 * comb.pitch } else { 0.0 };
        let reach = reach(comb).max(clipped);
        let centre = comb.centre - ((comb.centre + reach) / comb.pitch).floor() * comb.pitch;
        let cells = ((length as f64 + reach - centre) / comb.pitch) as usize;
        (cells > 0).then_some(Self { comb: Comb { centre, ..comb }, cells, length })
    }

    /// The middle of a line.
    pub(super) fn place(&self, line: usize) -> f64 {
        self.comb.centre + line as f64 * self.comb.pitch
    }

    /// The pixels before the first line and behind the last, where the frame goes on.
    pub(super) fn overhangs(&self) -> [Range<usize>; 2] {
        let reach = reach(self.comb);
        let last = (self.place(self.cells) + reach).ceil() as usize;
        [0..(self.place(0) - reach).max(0.0) as usize, last.min(self.length)..self.length]
    }

    /// The pixels of a cell, but for `slack` at either end. There is at least one.
    pub(super) fn cell(&self, index: usize, slack: f64) -> Range<usize> {
        let middle = self.place(index) + self.comb.pitch / 2.0;
        let half = (self.room() / 2.0 - slack).max(0.5);
        let begin = ((middle - half).round() as usize).min(self.length - 1);
        begin..((middle + half).round() as usize).clamp(begin + 1, self.length)
    }

    /// The pixels of a line: all from one cell to the next.
    pub(super) fn line(&self, index: usize, slack: f64) -> Range<usize> {
        let [before, behind] = self.overhangs();
        let begin = if index == 0 { before.end } else { self.cell(index - 1, slack).end };
        let end = if index == self.cells { behind.start } else { self.cell(index, slack).start };
        begin.min(end)..end
    }

    /// The space between two lines.
    pub(super) fn room(&self) -> f64 {
        self.comb.pitch - self.comb.line.abs()
    }
}

/// How far from the edge of the frame the middle of an outer line may lie.
fn reach(comb: Comb) -> f64 {
    let room = comb.pitch - comb.line.abs();
    comb.line.abs() / 2.0 + (0.12 * room).max(1.5).min(0.45 * room)
}

pub(super) type Lattice = [Axis; 2];

/// The lattices that the edges suggest: those with square cells first, and then the coarsest.
pub(super) fn suggested(frame: Frame<'_>) -> Vec<Lattice> {
    // A broad blur runs marks and walls together.
    let allows_blur = !frame.is_crisp && !frame.any(|it| it.is_marked);
    match from_edges(frame, Edges::both(frame, false), allows_blur) {
        none if none.is_empty() && allows_blur => from_edges(frame, Edges::both(frame, true), true),
        some => some,
    }
}

/// Whether the round shapes in a frame are those of blocks under a broad blur.
pub(super) fn is_blurred(frame: Frame<'_>) -> bool {
    let lattices = || from_edges(frame, Edges::both(frame, true), true);
    !frame.is_crisp && lattices().iter().any(|it| it.iter().all(|axis| axis.cells >= 5))
}

fn from_edges(frame: Frame<'_>, edges: [Edges; 2], allows_blur: bool) -> Vec<Lattice> {
    let combs = edges.each_ref().map(|edges| {
        // Blur spreads the edges over a good part of a small pitch.
        let fits = |it: &Comb| it.fit >= if allows_blur && it.pitch < 12.0 { 0.5 } else { 0.7 };
        edges.combs().into_iter().filter(fits).filter_map(|it| as_cells(it, frame)).collect()
    });
    let mut lattices = pairs(frame, combs);
    lattices.retain(|it @ [a, b]| {
        let stretch = (a.comb.pitch / b.comb.pitch).max(b.comb.pitch / a.comb.pitch);
        let [thin, thick] = [a, b].map(|it| it.comb.line / it.comb.pitch);
        (thin - thick).abs() < 0.2
            && (is_square(it) || stretch < 4.0 && a.comb.fit.min(b.comb.fit) > 0.8)
    });
    lattices.sort_by_key(|it| (!is_square(it), it[0].cells * it[1].cells));
    if let Some(&coarsest) = lattices.first().filter(|it| is_square(it)) {
        lattices.retain(|it| !is_needless(it, &coarsest));
    }
    lattices.truncate(5);
    lattices
}

pub(super) fn is_square([a, b]: &Lattice) -> bool {
    (a.comb.pitch - b.comb.pitch).abs() <= 0.03 * a.comb.pitch + 1.5 / a.cells.min(b.cells) as f64
}

/// Whether a lattice is finer than another and meets no more edges. Its small cells would pass for
/// plain whatever the picture shows.
fn is_needless(fine: &Lattice, coarse: &Lattice) -> bool {
    let fit = |lattice: &Lattice| lattice[0].comb.fit + lattice[1].comb.fit;
    // Blur may have kept the coarse one from being known as pairs of blocks.
    let may_be_pairs = coarse.iter().all(|it| (0.3..0.7).contains(&(it.comb.line / it.comb.pitch)));
    let ratios = [0, 1].map(|axis| coarse[axis].comb.pitch / fine[axis].comb.pitch);
    coarse.iter().all(|it| it.cells >= 3)
        && ratios.iter().any(|&it| it > if may_be_pairs { 2.2 } else { 1.4 })
        && fit(fine) <= fit(coarse) + 0.04
}

/// The lattices of a size that the user has told.
pub(super) fn of_size(frame: Frame<'_>, size: [usize; 2]) -> Vec<Lattice> {
    if (0..2).any(|axis| !(1..=frame.size[axis]).contains(&size[axis])) {
        return Vec::new();
    }
    let edges = Edges::both(frame, false);
    let mut lattices = pairs(frame, [0, 1].map(|axis| edges[axis].combs_for(size[axis])));
    lattices.retain(|lattice| lattice.map(|axis| axis.cells) == size);
    lattices
}

fn pairs(frame: Frame<'_>, [across, down]: [Vec<Comb>; 2]) -> Vec<Lattice> {
    let pairs = across.iter().flat_map(|a| down.iter().map(move |b| [*a, *b]));
    pairs
        .filter_map(|[a, b]| Some([Axis::new(a, frame.size[0])?, Axis::new(b, frame.size[1])?]))
        .collect()
}

/// Walls as thick as the passages are blocks, two to a pitch.
fn as_cells(comb: Comb, frame: Frame<'_>) -> Option<Comb> {
    let tolerance = match frame.is_crisp {
        true if comb.line < 4.5 => 0.7,
        true => 1.5,
        false => (0.08 * comb.pitch).max(1.3),
    };
    if (comb.pitch - 2.0 * comb.line).abs() > tolerance {
        return Some(comb);
    }
    let pitch = comb.pitch / 2.0;
    (pitch >= 2.9).then_some(Comb { pitch, centre: comb.centre - pitch / 2.0, line: 0.0, ..comb })
}

pub(super) fn has_thick_walls(lattice: &Lattice) -> bool {
    lattice.iter().any(|it| it.comb.line > it.room())
}
