//! A grid with its rules of motion: the choice of an engine, and routes from waypoints.

use std::iter;

use maze_core::{Cost, Diagonals, Grid, Metric, Position, Route, internal::Bitmap};

use super::{
    best_first::BestFirst,
    bitmaps::Bitmaps,
    hierarchy::{Climb, Hierarchy},
    jumps::Jumps,
    prices::Prices,
    spot::Spot,
    steps::Steps,
};
use crate::{Stopped, watch::Watch};

/// Between cells this close, a search of so many nodes is worth trying before a long climb.
const NEARBY: usize = 48;
const NODES_NEARBY: usize = 512;

#[derive(Clone, Copy)]
pub(super) struct Map<'m> {
    pub(super) grid: &'m Grid,
    pub(super) prices: Prices,
    columns: &'m Bitmap,
    diagonals: Diagonals,
    metric: Metric,
    hierarchy: Option<&'m Hierarchy>,
}

/// The memory that queries write to, one query at a time.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    best_first: Option<BestFirst>,
    climb: Climb,
}

impl<'m> Map<'m> {
    pub(super) fn new(
        grid: &'m Grid,
        columns: &'m Bitmap,
        diagonals: Diagonals,
        metric: Metric,
        hierarchy: Option<&'m Hierarchy>,
    ) -> Self {
        Self { grid, prices: Prices::new(diagonals, metric), columns, diagonals, metric, hierarchy }
    }

    pub(super) fn length(
        self,
        from: Position,
        to: Position,
        scratch: &mut Scratch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Cost>, Stopped> {
        self.search(from, &[to], scratch, None, watch)
    }

    pub(super) fn route(
        self,
        from: Position,
        goals: &[Position],
        scratch: &mut Scratch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Route>, Stopped> {
        let mut waypoints = Vec::new();
        let length = self.search(from, goals, scratch, Some(&mut waypoints), watch)?;
        Ok(length.map(|_| self.through(&waypoints)))
    }

    pub(super) fn prepared(self, hierarchy: &'m Hierarchy) -> Self {
        Self { hierarchy: Some(hierarchy), ..self }
    }

    pub(super) fn steps(self) -> Steps<'m> {
        Steps::new(self.grid, self.diagonals)
    }

    /// Whether a hierarchy of corners can serve this map.
    pub(super) fn has_corners(self) -> bool {
        let blocks = self.grid.blocks();
        self.cuts_no_corner() && blocks.width() * blocks.height() <= Hierarchy::MOST_BLOCKS
    }

    pub(super) fn hierarchy(self, watch: &mut Watch<'_>) -> Result<Hierarchy, Stopped> {
        Hierarchy::new(self.bitmaps(), self.prices, watch)
    }

    /// Whether every step is a clear one between blocks. Four directions qualify, as a clear
    /// diagonal is two straight steps.
    fn cuts_no_corner(self) -> bool {
        self.diagonals == Diagonals::None || self.can_jump()
    }

    fn can_jump(self) -> bool {
        self.diagonals == Diagonals::Clear && !self.grid.has_thin_walls()
    }

    fn bitmaps(self) -> Bitmaps<'m> {
        Bitmaps { rows: self.grid.blocks(), columns: self.columns }
    }

    /// The cost of a shortest route, and its waypoints if there is a place for them.
    fn search(
        self,
        from: Position,
        goals: &[Position],
        scratch: &mut Scratch,
        mut waypoints: Option<&mut Vec<Spot>>,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Cost>, Stopped> {
        let grid = self.grid;
        let to = match *goals {
            _ if !grid.is_open(from) => return Ok(None),
            [to] if grid.is_open(to) => to,
            _ => {
                return self.explore(from, goals, BestFirst::MOST_NODES, scratch, waypoints, watch);
            }
        };
        let blocks = [from, to].map(|cell| Spot::of(grid.block_of(cell)));
        if self.bitmaps().is_direct(blocks[0], blocks[1]) {
            let ends = [from, to].map(Spot::of);
            waypoints.into_iter().for_each(|waypoints| waypoints.extend(ends));
            return Ok(Some(self.prices.cost(self.prices.of(ends[1] - ends[0]))));
        }
        let Some(hierarchy) = self.hierarchy else {
            return self.explore(from, goals, BestFirst::MOST_NODES, scratch, waypoints, watch);
        };
        if hierarchy.is_tall() && from.manhattan_distance(to) <= NEARBY {
            let waypoints = waypoints.as_deref_mut();
            if let Ok(cost) = self.explore(from, goals, NODES_NEARBY, scratch, waypoints, watch) {
                return Ok(cost);
            }
        }
        let length = hierarchy.search(blocks, &mut scratch.climb);
        watch.tick(scratch.climb.work())?;
        let Some(length) = length else { return Ok(None) };
        // With thin walls, two blocks make a cell.
        let halve = u8::from(grid.has_thin_walls());
        if let Some(waypoints) = waypoints {
            let blocks = hierarchy.waypoints(blocks, &scratch.climb).into_iter();
            waypoints.extend(blocks.map(|it| Spot::new(it.x >> halve, it.y >> halve)));
        }
        Ok(Some(hierarchy.prices.cost(length >> halve)))
    }

    /// The same on the grid itself.
    fn explore(
        self,
        from: Position,
        goals: &[Position],
        most_nodes: usize,
        scratch: &mut Scratch,
        waypoints: Option<&mut Vec<Spot>>,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Cost>, Stopped> {
        let (grid, bitmaps, prices, from) =
            (self.grid, self.bitmaps(), self.prices, Spot::of(from));
        let search =
            scratch.best_first.get_or_insert_with(|| BestFirst::new(grid.width(), grid.height()));
        search.goals.reset(goals.iter().copied().filter(|&goal| grid.is_open(goal)).map(Spot::of));
        let length = if self.can_jump() {
            search.search(from, &Jumps { bitmaps, prices }, prices, most_nodes, watch)?
        } else {
            search.search(from, &self.steps(), prices, most_nodes, watch)?
        };
        if let Some(waypoints) = waypoints.filter(|_| length.is_some()) {
            *waypoints = search.waypoints();
        }
        Ok(length.map(|length| prices.cost(length)))
    }

    fn through(self, waypoints: &[Spot]) -> Route {
        let mut directions = Vec::new();
        for way in waypoints.windows(2).map(|pair| pair[1] - pair[0]) {
            let (step, (diagonal, straight)) = (way.heading(), way.split());
            if self.diagonals == Diagonals::None {
                let halves = step.parts().map(Spot::direction);
                directions.extend(iter::repeat_n(halves, diagonal as usize).flatten());
            } else {
                directions.extend(iter::repeat_n(step.direction(), diagonal as usize));
            }
            let rest = (way - step.times(diagonal as i32)).heading();
            directions.extend(iter::repeat_n(rest.direction(), straight as usize));
        }
        Route::walk(waypoints[0].position(), directions, self.diagonals, self.metric)
    }
}
