//! Looks for a grid under one scheme of colours, and holds each against the pixels.

use std::cell::LazyCell;

use super::{
    audit,
    doubt::Doubt,
    exact::{self, Blocks},
    fit::Fit,
    frame::Frame,
    freehand::{self, Slant},
    hypothesis::{Hypothesis, Kind},
    islands,
    lattice::{self, Lattice},
    outline::Outline,
    sense,
    surroundings::{ink_share, is_lopsided, is_solid, walls_go_on},
    tones::Tones,
};

/// Rooms of fewer blocks than this may as well be halls of blocks.
const LEAST_SURE_ROOM: f64 = 4.9;
/// A smaller picture has too few edges to tell round walls from blurred blocks.
const LEAST_SMOOTH_SIDE: usize = 64;

pub(super) struct Attempt<'p> {
    whole: Frame<'p>,
    inked: Frame<'p>,
    /// Whether a wall runs around all the ink.
    is_walled: bool,
    /// The size, if the user has told it.
    cells: Option<[usize; 2]>,
    are_colours_told: bool,
    /// The gravest so far.
    pub(super) doubt: Doubt,
    /// Whether the edges repeat, so that a grid is there even if it cannot be read.
    has_met_grid: bool,
    /// A frame around the maze alone, once it has been looked for.
    mainland: Option<Frame<'p>>,
}

impl<'p> Attempt<'p> {
    pub(super) fn new(
        tones: &'p Tones<'p>,
        cells: Option<[usize; 2]>,
        are_colours_told: bool,
    ) -> Option<Self> {
        let whole = Frame::whole(tones);
        let doubt = if cells.is_some() { Doubt::OtherSize } else { Doubt::NoGrid };
        let inked = whole.around_ink()?;
        Some(Self {
            whole,
            inked,
            // One solid block has ink all round too, but encloses nothing.
            is_walled: inked.is_walled() && !is_solid(inked),
            cells,
            are_colours_told,
            doubt,
            has_met_grid: false,
            mainland: None,
        })
    }

    /// A grid within an outer wall.
    pub(super) fn walled(&mut self) -> Option<Hypothesis> {
        if self.is_walled
            && let Some(hypothesis) = self.within(self.inked)
        {
            // What looks like a margin on one side may be a corridor without an outer wall.
            self.is_walled =
                hypothesis.grid.openings().len() <= 2 || !is_lopsided(self.inked, &hypothesis);
            return self.is_walled.then_some(hypothesis);
        }
        let (mainland, has_rival) = islands::mainland(self.inked)?;
        // Arrows may touch the outer wall, but no other wall must be cut off with them.
        let trimmed = || {
            let ink = mainland.ink();
            mainland.around_long_lines().filter(|it| it.is_walled() && it.ink() >= ink - ink / 25)
        };
        let frame = Some(mainland).filter(|it| it.is_walled()).or_else(trimmed);
        self.mainland = Some(frame.unwrap_or(mainland));
        let frame = frame.filter(|it| it.size != self.inked.size)?;
        let hypothesis = self.within(frame).filter(|it| sense::is_enclosed(&it.grid))?;
        if hypothesis.kind == Kind::Rooms && walls_go_on(frame, &hypothesis) {
            return None;
        }
        // The more is left out, the surer must be what remains.
        let is_large = hypothesis.cells() >= if hypothesis.grid.has_thin_walls() { 9 } else { 35 };
        if !(self.holds_most_ink(frame) || is_large && sense::is_classic(&hypothesis.grid)) {
            return None;
        }
        self.keep(if has_rival { Err(Doubt::TwoMazes) } else { Ok(hypothesis) })
    }

    fn holds_most_ink(&self, frame: Frame<'p>) -> bool {
        frame.size == self.inked.size || frame.ink() >= self.inked.ink() / 4 * 3
    }

    /// A grid within a round or stepped outer wall.
    pub(super) fn shaped(&mut self) -> Option<Hypothesis> {
        let frame = self.mainland.filter(|it| !it.is_whole() && self.holds_most_ink(*it))?;
        if self.doubt == Doubt::TwoMazes || frame.is_walled() {
            return None;
        }
        // What fails here is tried again as a maze without an outer wall.
        let before = (self.doubt, self.has_met_grid);
        let hypothesis = self.within(frame).filter(|it| Outline::of(&it.grid).is_some());
        (self.doubt, self.has_met_grid) = before;
        hypothesis
    }

    /// A grid without an outer wall, where nothing tells a margin from open ground.
    pub(super) fn open(&mut self) -> Option<Hypothesis> {
        let is_walled = self.is_walled;
        if self.doubt == Doubt::TwoMazes || is_walled && self.cells.is_none() {
            return None;
        }
        let tries_inked = !is_walled && !self.inked.is_whole() && !is_solid(self.inked);
        self.within(self.whole).or_else(|| {
            let hypothesis = tries_inked.then(|| self.within(self.inked))??;
            (!is_lopsided(self.inked, &hypothesis)).then_some(hypothesis)
        })
    }

    /// The last resort: blocks that need no more than to be exact, or else pixels.
    pub(super) fn without_grid(&mut self) -> Option<Hypothesis> {
        if self.cells.is_some() || self.doubt >= Doubt::Colours {
            return None;
        }
        let mainland = self.mainland.unwrap_or(self.inked);
        let slant = LazyCell::new(|| Slant::of(mainland));
        if self.has_met_grid && *slant != Slant::Askew {
            return None;
        }
        // An island that is nearly all ink is an obstacle in open ground, and not the maze.
        let is_inner = |it: &Frame<'p>| self.holds_most_ink(*it) && ink_share(*it) < 0.8;
        let frames =
            [Some(self.inked).filter(|it| !is_solid(*it)), Some(mainland).filter(is_inner)];
        let walled = frames.into_iter().flatten().find(|it| it.is_walled());
        let is_bare = self.whole.tones.count(|it| it.is_marked)
            <= self.whole.size[0] * self.whole.size[1] / 16;
        let frame = walled.unwrap_or(self.whole);
        let frames =
            [Some(frame), (walled.is_none() && !is_solid(self.inked)).then_some(self.inked)];
        let mut exact = frames.into_iter().flatten().filter_map(Blocks::of);
        if let Some(blocks) = exact.find(|it| it.sides != [1, 1]) {
            return self.keep(blocks.read(Kind::Blocks, self.are_colours_told));
        }
        // A third shade may be the border and the title of a window.
        let is_exact = !frame.any(|it| (8..248).contains(&it.ink)) && (walled.is_some() || is_bare);
        let is_freehand = || {
            (*slant == Slant::Askew || *slant == Slant::Steep && !lattice::is_blurred(frame))
                && (frame.is_crisp || frame.size[0].min(frame.size[1]) >= LEAST_SMOOTH_SIDE)
                && freehand::is_clean(frame)
        };
        if !is_exact && !is_freehand() {
            return None;
        } else if !self.are_colours_told && ink_share(frame) > 0.7 {
            return self.keep(Err(Doubt::Polarity));
        }
        self.keep(Blocks::pixels(frame).read(Kind::Freehand, self.are_colours_told))
    }

    fn keep(&mut self, reading: Result<Hypothesis, Doubt>) -> Option<Hypothesis> {
        let is_doubtful = |it: &Hypothesis| audit::are_colours_doubtful(self.whole.tones, it);
        let reading = reading.and_then(|it| match !self.are_colours_told && is_doubtful(&it) {
            true => Err(Doubt::Colours),
            false => Ok(it),
        });
        reading.map_err(|doubt| self.doubt = self.doubt.max(doubt)).ok()
    }

    fn within(&mut self, frame: Frame<'p>) -> Option<Hypothesis> {
        let exact = Blocks::of(frame);
        let is_told = self.are_colours_told || self.cells.is_some();
        let lattices = match (self.cells, exact) {
            (Some(size), _) if size == frame.size => {
                return self.keep(Blocks::pixels(frame).read(Kind::Pixels, true));
            }
            (Some(size), _) => lattice::of_size(frame, size),
            (None, Some(exact)) if exact.are_often_single() => {
                return self.keep(exact.read(Kind::Pixels, is_told));
            }
            (None, _) => lattice::suggested(frame),
        };
        // Some lattice meets the few edges of free shapes by chance.
        let edges = LazyCell::new(|| [0, 1].map(|axis| exact::edges(frame, axis).count()));
        let is_shown = |lattice: &Lattice| {
            !frame.is_crisp || (0..2).all(|axis| edges[axis] >= (lattice[axis].cells / 2).max(6))
        };
        let side = exact.map(|it| it.sides[0].min(it.sides[1]) as f64);
        for lattice in lattices {
            let is_coarse =
                |it: &lattice::Axis| it.comb.pitch >= LEAST_SURE_ROOM * side.unwrap_or(0.0);
            let is_coarse = lattice.iter().all(is_coarse);
            self.has_met_grid |=
                is_coarse && lattice.iter().all(|it| it.cells >= 3) && is_shown(&lattice);
            let Some(hypothesis) = self.on(frame, &lattice) else {
                // Without an outer wall, thin walls that make no sense make none as blocks either.
                let is_thin = |it: &lattice::Axis| {
                    3.5 * it.comb.line < it.comb.pitch && it.comb.line > 0.5 && it.cells >= 3
                };
                self.has_met_grid |=
                    !self.is_walled && lattice.iter().all(is_thin) && is_shown(&lattice);
                continue;
            };
            // Blocks that explain every pixel are better than blocks that nearly do.
            return match exact.filter(|_| hypothesis.kind == Kind::Blocks && self.cells.is_none()) {
                Some(exact) if exact.sides != [1, 1] => {
                    self.keep(exact.read(Kind::Blocks, is_told))
                }
                _ => Some(hypothesis),
            };
        }
        None
    }

    /// First with slack for edges that are off, and then with room for large letters.
    fn on(&mut self, frame: Frame<'p>, lattice: &Lattice) -> Option<Hypothesis> {
        let least = if frame.is_crisp { 0.6 } else { 1.0 };
        let slacks = [0.18, 0.04].map(|share| lattice.map(|it| (share * it.room()).max(least)));
        let fit = Fit { is_sized: self.cells.is_some(), are_colours_told: self.are_colours_told };
        let tries = if slacks[0] == slacks[1] { 1 } else { 2 };
        slacks.into_iter().take(tries).find_map(|slack| {
            let reading = fit.hold(frame, lattice, slack).map(|(grid, kind)| {
                let [corner, pitch] =
                    [lattice.map(|it| it.place(0)), lattice.map(|it| it.comb.pitch)];
                let mut hypothesis = Hypothesis::new(grid, kind, frame, corner, pitch);
                hypothesis.wall = lattice[0].comb.line.min(lattice[1].comb.line);
                hypothesis
            });
            self.keep(reading)
        })
    }
}
