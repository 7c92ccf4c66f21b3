//! Looks for a grid under one scheme of colours, and holds each against the pixels.

use super::{
    blocks,
    doubt::Doubt,
    exact::Blocks,
    frame::Frame,
    freehand, islands,
    lattice::{self, Lattice},
    measure::Measures,
    rooms::{self, Walls},
    sense,
    sketch::{Kind, Sketch},
    tones::Tones,
};
use crate::Grid;

/// Rooms of fewer blocks than this may as well be halls of blocks.
const LEAST_SURE_ROOM: f64 = 4.9;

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
            is_walled: inked.is_walled(),
            cells,
            are_colours_told,
            doubt,
            has_met_grid: false,
            mainland: None,
        })
    }

    /// A grid within an outer wall.
    pub(super) fn walled(&mut self) -> Option<Sketch> {
        if self.is_walled
            && let Some(sketch) = self.within(self.inked)
        {
            // What looks like a margin on one side may be a corridor without an outer wall.
            self.is_walled = sketch.grid.openings().len() <= 2 || !is_lopsided(self.inked, &sketch);
            return self.is_walled.then_some(sketch);
        }
        let (mainland, has_rival) = islands::mainland(self.inked)?;
        // Arrows may touch the outer wall, but no other wall must be cut off with them.
        let trimmed = mainland.around_long_lines();
        let trimmed = trimmed.filter(|it| it.ink() >= mainland.ink() - mainland.ink() / 25);
        let frame = [Some(mainland), trimmed].into_iter().flatten().find(|it| it.is_walled());
        self.mainland = Some(frame.unwrap_or(mainland));
        let frame = frame.filter(|it| it.size != self.inked.size)?;
        let sketch = self.within(frame).filter(|it| sense::is_enclosed(&it.grid))?;
        // The more is left out, the surer must be what remains.
        let is_large = sketch.grid.width() * sketch.grid.height()
            >= if sketch.grid.has_thin_walls() { 9 } else { 35 };
        if !self.holds_most_ink(frame) && !(is_large && sense::is_classic(&sketch.grid)) {
            return None;
        }
        self.keep(if has_rival { Err(Doubt::TwoMazes) } else { Ok(sketch) })
    }

    fn holds_most_ink(&self, frame: Frame<'p>) -> bool {
        frame.size == self.inked.size || frame.ink() >= self.inked.ink() / 4 * 3
    }

    /// A grid without an outer wall, where nothing tells a margin from open ground.
    pub(super) fn open(&mut self) -> Option<Sketch> {
        let is_walled = self.is_walled;
        if self.doubt == Doubt::TwoMazes || is_walled && self.cells.is_none() {
            return None;
        }
        let tries_inked = !is_walled && !self.inked.is_whole();
        self.within(self.whole).or_else(|| tries_inked.then(|| self.within(self.inked))?)
    }

    /// The last resort: blocks that need no more than to be exact, or else pixels.
    pub(super) fn without_grid(&mut self) -> Option<Sketch> {
        if self.cells.is_some() || self.has_met_grid || self.doubt >= Doubt::Colours {
            return None;
        }
        let mainland = self.mainland.unwrap_or(self.inked);
        // A lone block is walled too.
        let is_inner = |it: &Frame<'p>| self.holds_most_ink(*it) && ink_share(*it) < 0.8;
        let frames = [Some(self.inked), Some(mainland).filter(is_inner)];
        let walled = frames.into_iter().flatten().find(|it| it.is_walled());
        let is_bare = self.whole.tones.count(|it| it.is_marked) == 0;
        let frame = walled.unwrap_or(self.whole);
        let frames = [Some(frame), walled.is_none().then_some(self.inked)];
        let mut exact = frames.into_iter().flatten().filter_map(Blocks::of);
        if let Some(blocks) = exact.find(|it| it.sides != [1, 1]) {
            return self.keep(blocks.read(Kind::Blocks, self.are_colours_told));
        }
        // A third shade may be the border and the title of a window.
        let is_exact = !frame.any(|it| (8..248).contains(&it.ink)) && (walled.is_some() || is_bare);
        if !is_exact && !(freehand::is_slanted(mainland) && freehand::is_clean(frame)) {
            return None;
        } else if !self.are_colours_told && ink_share(frame) > 0.7 {
            return self.keep(Err(Doubt::Polarity));
        }
        self.keep(Blocks::pixels(frame).read(Kind::Freehand, self.are_colours_told))
    }

    fn keep(&mut self, reading: Result<Sketch, Doubt>) -> Option<Sketch> {
        reading.map_err(|doubt| self.doubt = self.doubt.max(doubt)).ok()
    }

    fn within(&mut self, frame: Frame<'p>) -> Option<Sketch> {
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
        let side = exact.map(|it| it.sides[0].min(it.sides[1]) as f64);
        for lattice in lattices {
            let is_coarse =
                |it: &lattice::Axis| it.comb.pitch >= LEAST_SURE_ROOM * side.unwrap_or(0.0);
            let is_coarse = lattice.iter().all(is_coarse);
            self.has_met_grid |= is_coarse && lattice.iter().all(|it| it.cells >= 3);
            if has_thick_walls(&lattice) && !is_coarse && self.cells.is_none() {
                continue;
            }
            let Some(sketch) = self.on(frame, &lattice) else { continue };
            // Blocks that explain every pixel are better than blocks that nearly do.
            return match exact.filter(|_| sketch.kind == Kind::Blocks && self.cells.is_none()) {
                Some(exact) if exact.sides != [1, 1] => {
                    self.keep(exact.read(Kind::Blocks, is_told))
                }
                _ => Some(sketch),
            };
        }
        None
    }

    /// First with slack for edges that are off, and then with room for large letters.
    fn on(&mut self, frame: Frame<'p>, lattice: &Lattice) -> Option<Sketch> {
        let least = if frame.is_crisp { 0.6 } else { 1.0 };
        let slacks = [0.18, 0.04].map(|share| lattice.map(|it| (share * it.room()).max(least)));
        let tries = if slacks[0] == slacks[1] { 1 } else { 2 };
        slacks.into_iter().take(tries).find_map(|slack| {
            let reading = self.hold(frame, lattice, slack).map(|(grid, kind)| {
                let [corner, pitch] =
                    [lattice.map(|it| it.place(0)), lattice.map(|it| it.comb.pitch)];
                Sketch::new(grid, kind, frame, corner, pitch)
            });
            self.keep(reading)
        })
    }

    fn hold(
        &self,
        frame: Frame<'p>,
        lattice: &Lattice,
        slack: [f64; 2],
    ) -> Result<(Grid, Kind), Doubt> {
        let size = lattice.map(|axis| axis.cells);
        let (is_sized, is_walled) = (self.cells.is_some(), frame.is_walled());
        let is_clear = size[0].min(size[1]) >= 3 || is_sized;
        let unclear = if is_clear { Doubt::Unclear(size) } else { Doubt::NoGrid };
        if size[0] * size[1] < 2 || !has_only_wall_around(frame, lattice) {
            return Err(Doubt::NoGrid);
        }
        let measures = Measures::take(frame, lattice, slack).map_err(|_| unclear)?;
        let spots = measures.cells.iter().filter(|it| it.has_spot).count();
        if !is_sized && spots > if is_walled { (measures.cells.len() / 4).max(2) } else { 0 } {
            return Err(unclear);
        }
        if !blocks::are_shown(&measures) {
            let kind = if has_thick_walls(lattice) { Kind::Tunnels } else { Kind::Rooms };
            return Ok((self.rooms(frame, lattice, &measures)?, kind));
        }
        let has_lines = lattice.iter().all(|it| it.comb.line.abs() > 0.6);
        let is_cut_off = lattice.iter().any(|it| it.overhangs().iter().any(|it| !it.is_empty()));
        let is_thick = lattice.iter().any(|it| it.comb.line.abs() > 0.3 * it.comb.pitch);
        // Rounding to whole pixels is all that may keep the edges of crisp blocks off the comb.
        let is_off = |it: &lattice::Axis| it.comb.fit < 0.88 - 1.7 / it.comb.pitch.powi(2);
        let is_loose = frame.is_crisp && lattice.iter().any(is_off);
        let is_unsure = !is_clear || is_loose || !is_walled && !is_centred(frame, lattice);
        if is_cut_off || is_thick || is_unsure && !is_sized {
            return Err(Doubt::NoGrid);
        }
        let grid = blocks::read(&measures, self.are_colours_told, is_sized)?;
        Ok((grid, if has_lines { Kind::Tiles } else { Kind::Blocks }))
    }

    fn rooms(
        &self,
        frame: Frame<'p>,
        lattice: &Lattice,
        measures: &Measures,
    ) -> Result<Grid, Doubt> {
        let [width, height] = measures.size;
        let thinnest = lattice[0].comb.line.min(lattice[1].comb.line);
        if thinnest < 0.5 {
            return Err(if thinnest < -0.5 {
                Doubt::NoGrid
            } else {
                Doubt::Unclear(measures.size)
            });
        }
        let walls = Walls::read(measures)?;
        let grid = walls.grid()?;
        let filled = rooms::filled(measures).ok_or(Doubt::NoGrid)?;
        if walls.density() > 0.9 && width * height > 2 {
            return Err(Doubt::NoMaze);
        } else if self.cells.is_some() {
            return Ok(grid);
        }
        let is_in_one_piece = || 10 * sense::largest_region(&grid) >= 9 * (width * height - filled);
        // Posts alone may show the grid of an empty maze.
        let has_posts_only = frame.is_crisp && walls.density() == 0.0 && width.min(height) >= 4;
        if walls.are_on_a_coarser_grid() && !has_posts_only {
            return Err(Doubt::NoGrid);
        } else if walls.hide_a_route() || thinnest < 1.2 && walls.have_lost_lines() {
            return Err(Doubt::Unclear(measures.size));
        }
        let makes_sense = match frame.is_walled() {
            true if has_thick_walls(lattice) => sense::is_classic(&grid),
            true => filled == 0 || is_in_one_piece(),
            false => {
                width.min(height) >= 3
                    && filled == 0
                    && lattice.iter().all(|it| 2.0 * it.comb.line <= it.room())
                    && walls.density() >= 0.2
                    && walls.end_with_the_frame(!frame.is_whole())
                    && is_in_one_piece()
            }
        };
        if makes_sense { Ok(grid) } else { Err(Doubt::NoMaze) }
    }
}

fn has_thick_walls(lattice: &Lattice) -> bool {
    lattice.iter().any(|it| it.comb.line > it.room())
}

fn ink_share(frame: Frame<'_>) -> f64 {
    frame.ink() as f64 / (frame.size[0] * frame.size[1]) as f64
}

/// Whether whatever the lattice leaves of the frame is more of the outer wall.
fn has_only_wall_around(frame: Frame<'_>, lattice: &Lattice) -> bool {
    (0..2).all(|axis| {
        let lines = frame.size[1 - axis];
        lattice[axis].overhangs().into_iter().flatten().all(|place| {
            5 * (0..lines).filter(|&line| frame.is_inked(axis, place, line)).count() >= 3 * lines
        })
    })
}

/// Whether the picture ends with the frame on one side, and a cell later on the other.
fn is_lopsided(frame: Frame<'_>, sketch: &Sketch) -> bool {
    (0..2).any(|axis| {
        let [before, behind] = frame.margins(axis);
        let cells = before.max(behind) as f64 / sketch.placing.pitch[axis];
        before.min(behind) == 0 && (0.6..1.2).contains(&cells)
    })
}

/// Whether the margins are even. If not, one of them may be a row of floor.
fn is_centred(frame: Frame<'_>, lattice: &Lattice) -> bool {
    (0..2).all(|axis| {
        let [before, behind] = frame.margins(axis);
        (behind.abs_diff(before) as f64) < 0.6 * lattice[axis].comb.pitch
    })
}
