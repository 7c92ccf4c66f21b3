//! A grid with its rules of motion: the choice of an engine, and routes from waypoints.

use std::{iter, sync::OnceLock};

use maze_core::{Cost, Diagonals, Grid, Metric, Position, Route, internal::Bitmap};

use super::{
    best_first::BestFirst,
    bitmaps::{self, Bitmaps},
    dijkstra::Dijkstra,
    distances::DistanceMap,
    hierarchy::{Climb, Hierarchy},
    jumps::Jumps,
    prices::Prices,
    spot::Spot,
    steps::Steps,
};
use crate::{Stopped, engine, memory::Memory, watch::Watch};

/// Between cells this close, a search of so many nodes is worth trying before a long climb.
const NEARBY: usize = 48;
const NODES_NEARBY: usize = 512;
/// So many units of the bit engines' work take as long as one node of A*.
const ENGINE_WORK_A_NODE: u64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Map<'m> {
    pub(super) grid: &'m Grid,
    prices: Prices,
    columns: &'m OnceLock<Bitmap>,
    diagonals: Diagonals,
    metric: Metric,
    hierarchy: Option<&'m Hierarchy>,
    /// For tables that are as large as the map.
    memory: Memory,
}

/// The memory that queries write to, one query at a time.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    best_first: Option<BestFirst>,
    climb: Climb,
    pub(super) dijkstra: Option<Dijkstra>,
}

/// What a search has found.
enum Found {
    /// The way itself was not asked for.
    Length(Cost),
    Route(Route),
}

/// What a search is asked.
#[derive(Clone, Copy)]
struct Request<'g> {
    from: Position,
    goals: &'g [Position],
    wants_route: bool,
}

impl<'m> Map<'m> {
    pub(super) fn new(
        grid: &'m Grid,
        columns: &'m OnceLock<Bitmap>,
        diagonals: Diagonals,
        metric: Metric,
        hierarchy: Option<&'m Hierarchy>,
    ) -> Self {
        let (prices, memory) = (Prices::new(diagonals, metric), Memory::UNLIMITED);
        Self { grid, prices, columns, diagonals, metric, hierarchy, memory }
    }

    pub(super) fn within(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }

    pub(super) fn length(
        self,
        from: Position,
        to: Position,
        scratch: &mut Scratch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Cost>, Stopped> {
        let found =
            self.search(Request { from, goals: &[to], wants_route: false }, scratch, watch)?;
        Ok(found.map(|found| match found {
            Found::Length(cost) => cost,
            Found::Route(route) => route.cost(),
        }))
    }

    pub(super) fn route(
        self,
        from: Position,
        goals: &[Position],
        scratch: &mut Scratch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Route>, Stopped> {
        match self.search(Request { from, goals, wants_route: true }, scratch, watch)? {
            Some(Found::Route(route)) => Ok(Some(route)),
            _ => Ok(None),
        }
    }

    pub(super) fn distances(
        self,
        goals: &[Position],
        start: Option<Position>,
        watch: &mut Watch<'_>,
    ) -> Result<DistanceMap, Stopped> {
        DistanceMap::new(self.grid, self.diagonals, self.prices, self.memory)?
            .spread(goals, start, watch)
    }

    pub(super) fn prepared(self, hierarchy: &'m Hierarchy) -> Self {
        Self { hierarchy: Some(hierarchy), ..self }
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
        let rows = self.grid.blocks();
        Bitmaps { rows, columns: self.columns.get_or_init(|| bitmaps::transposed(rows)) }
    }

    fn search(
        self,
        request: Request<'_>,
        scratch: &mut Scratch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Found>, Stopped> {
        let (grid, from) = (self.grid, request.from);
        let to = match *request.goals {
            _ if !grid.is_open(from) => return Ok(None),
            [to] if grid.is_open(to) => to,
            _ => return self.unprepared(request, scratch, watch),
        };
        let blocks = [from, to].map(|cell| Spot::of(grid.block_of(cell)));
        if bitmaps::is_direct(grid.blocks(), blocks[0], blocks[1]) {
            let ends = [from, to].map(Spot::of);
            let cost = self.prices.cost(self.prices.of(ends[1] - ends[0]));
            return Ok(Some(self.found(request, cost, || ends)));
        }
        let Some(hierarchy) = self.hierarchy else {
            return self.unprepared(request, scratch, watch);
        };
        if hierarchy.is_tall()
            && from.manhattan_distance(to) <= NEARBY
            && let Ok(found) = self.best_first(request, NODES_NEARBY, scratch, watch)
        {
            return Ok(found);
        }
        let length = hierarchy.search(blocks, &mut scratch.climb);
        watch.tick(scratch.climb.work())?;
        // With thin walls, two blocks make a cell.
        let halve = u8::from(grid.has_thin_walls());
        Ok(length.map(|length| {
            self.found(request, hierarchy.prices.cost(length >> halve), || {
                let blocks = hierarchy.waypoints(blocks, &scratch.climb).into_iter();
                Vec::from_iter(blocks.map(|it| Spot::new(it.x >> halve, it.y >> halve)))
            })
        }))
    }

    /// Steps are tried for about as long as it takes to set up an engine for the whole map. That
    /// engine is then many times quicker for each cell, and takes less memory.
    fn unprepared(
        self,
        request: Request<'_>,
        scratch: &mut Scratch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Found>, Stopped> {
        if self.can_jump() {
            return self.best_first(request, BestFirst::MOST_NODES, scratch, watch);
        }
        let (Request { from, goals, .. }, grid) = (request, self.grid);
        let (cells, has_bit_engines) =
            (grid.blocks().words().len() * 64, self.diagonals == Diagonals::None);
        let most_nodes = 64 + cells / if has_bit_engines { 512 } else { 16 };
        // In four directions, walls make A* look at much of the rectangle between the ends.
        let is_far = |goal: &Position| from.manhattan_distance(*goal) > 4 * most_nodes.isqrt();
        if !(has_bit_engines && goals.iter().all(|goal| grid.is_open(*goal) && is_far(goal))) {
            match self.best_first(request, most_nodes, scratch, watch) {
                Err(Stopped::MemoryLimit) => {}
                result => return result,
            }
        }
        let route = if has_bit_engines {
            self.memory.without(cells)?;
            let engine_watch = &mut Watch::new(watch.observer());
            let route = engine::walk_between(grid, from, goals, engine_watch)?;
            let work = engine_watch.work() / ENGINE_WORK_A_NODE;
            watch.tick(work as usize)?;
            route
        } else {
            let map = self.distances(goals, Some(from), watch)?;
            map.length(from)
                .map(|_| Route::walk(from, map.moves(from), self.diagonals, self.metric))
        };
        Ok(route.map(Found::Route))
    }

    fn best_first(
        self,
        request: Request<'_>,
        most_nodes: usize,
        scratch: &mut Scratch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Found>, Stopped> {
        let (grid, prices, from) = (self.grid, self.prices, Spot::of(request.from));
        let search = match &mut scratch.best_first {
            Some(search) => search,
            unset => {
                // The directory of pages, and the columns.
                self.memory.without(3 * size_of_val(grid.blocks().words()))?;
                unset.insert(BestFirst::new(grid.width(), grid.height()))
            }
        };
        let goals = request.goals.iter().copied().filter(|&goal| grid.is_open(goal));
        search.goals.reset(goals.map(Spot::of));
        let length = if self.can_jump() {
            search.search(
                from,
                &Jumps { bitmaps: self.bitmaps(), prices },
                prices,
                most_nodes,
                watch,
            )?
        } else {
            search.search(from, &Steps::new(grid, self.diagonals), prices, most_nodes, watch)?
        };
        Ok(length.map(|length| self.found(request, prices.cost(length), || search.waypoints())))
    }

    fn found<W: AsRef<[Spot]>>(
        self,
        request: Request<'_>,
        cost: Cost,
        waypoints: impl FnOnce() -> W,
    ) -> Found {
        match request.wants_route {
            true => Found::Route(self.through(waypoints().as_ref())),
            false => Found::Length(cost),
        }
    }

    /// Diagonal steps and then straight ones lead from each waypoint to the next.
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
