//! Holds one lattice against the pixels.

use super::{
    blocks,
    doubt::Doubt,
    frame::Frame,
    hypothesis::Kind,
    lattice::{self, Lattice, has_thick_walls},
    measure::{Cell, Measures},
    outline::Outline,
    rooms::{self, Walls},
    sense,
    surroundings::{has_only_wall_around, is_centred},
};
use crate::Grid;

/// What the user has told, which is not doubted.
pub(super) struct Fit {
    pub(super) is_sized: bool,
    pub(super) are_colours_told: bool,
}

impl Fit {
    pub(super) fn hold(
        &self,
        frame: Frame<'_>,
        lattice: &Lattice,
        slack: [f64; 2],
    ) -> Result<(Grid, Kind), Doubt> {
        let size = lattice.map(|axis| axis.cells);
        let (is_sized, is_walled) = (self.is_sized, frame.is_walled());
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
        // A few edges meet some stretched lattice by chance.
        let is_chance = size[0].min(size[1]) < 5 && !lattice::is_square(lattice);
        let is_unsure =
            !is_clear || is_chance || is_loose || !is_walled && !is_centred(frame, lattice);
        if is_cut_off || is_thick || is_unsure && !is_sized {
            return Err(Doubt::NoGrid);
        }
        let grid = blocks::read(&measures, self.are_colours_told, is_sized)?;
        // A mere line around open ground may be the border of a window, and the spots its title.
        let is_smudged =
            |it: &Cell| it.has_spot || !it.is_touched_by_mark && (0.2..0.4).contains(&it.ink);
        if !is_sized
            && is_walled
            && !has_lines
            && !sense::is_enclosed(&grid)
            && measures.cells.iter().any(is_smudged)
        {
            return Err(unclear);
        }
        Ok((grid, if has_lines { Kind::Tiles } else { Kind::Blocks }))
    }

    fn rooms(
        &self,
        frame: Frame<'_>,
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
        let filled = rooms::filled(measures);
        if walls.density() > 0.9 && width * height > 2 {
            return Err(Doubt::NoMaze);
        } else if self.is_sized {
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
        // Blur can take a pixel from either side of a block.
        let may_be_block = |it: &lattice::Axis| {
            let share = it.comb.line / it.comb.pitch;
            share > 0.4
                || share > 0.33 && it.room() - it.comb.line < 4.0
                || share > 0.25 && it.comb.fit < 0.88
        };
        let has_spots = measures.cells.iter().any(|it| it.has_spot || it.is_touched_by_mark);
        let makes_sense = match frame.is_walled() {
            // Blur can make blocks look a little thicker than their passages.
            true if has_thick_walls(lattice) => {
                lattice.iter().all(|it| it.comb.line >= 1.8 * it.room()) && sense::is_classic(&grid)
            }
            true if !frame.is_crisp
                && (lattice.iter().any(may_be_block) || width.min(height) < 3 && has_spots) =>
            {
                false
            }
            true => filled == 0 || 2 * filled <= width * height && is_in_one_piece(),
            false => {
                width.min(height) >= 3
                    && filled == 0
                    && lattice.iter().all(|it| 2.0 * it.comb.line <= it.room())
                    && walls.density() >= 0.2
                    && walls.end_with_the_frame(!frame.is_whole())
                    && is_in_one_piece()
            }
        };
        if makes_sense || !has_thick_walls(lattice) && filled == 0 && Outline::of(&grid).is_some() {
            Ok(grid)
        } else {
            Err(Doubt::NoMaze)
        }
    }
}
