//! A move under way: what lets it enter the next cell, and what happens there.

use crate::{Diagonals, Direction, Edge, Position, Rules, State, Tile};

/// Why there is no move in some direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The game is won, and the route has ended.
    Won,
    /// The maze allows no diagonal moves.
    NoDiagonals,
    /// A wall is in the way.
    Wall,
    /// The edge of the grid is in the way.
    Edge,
    /// A diagonal step has too little room beside it.
    Corner,
    /// This door is in the way, and its key is not held.
    Door(Position),
    /// This one-way is in the way, and leads in another direction.
    OneWay(Position),
    /// The move would end in this pit.
    Pit(Position),
    /// The move would fall off the grid.
    Fall,
    /// The move would go round and round.
    Endless,
    /// The move would change neither the cell nor what is held.
    NoChange,
}

impl Obstacle {
    /// Whether a slide comes to rest against it. Any other makes the whole move illegal.
    #[inline]
    fn stops_a_slide(self) -> bool {
        matches!(self, Self::Wall | Self::Edge | Self::Corner | Self::Door(_) | Self::OneWay(_))
    }
}

/// As an iterator, it yields each cell that it enters.
pub(super) struct Glide<'m> {
    from: State<'m>,
    direction: Direction,
    pub(super) here: State<'m>,
    /// How many cells have been entered, and what they cost together.
    pub(super) length: u32,
    pub(super) weight: u64,
    has_ended: bool,
    obstacle: Option<Obstacle>,
}

impl<'m> Glide<'m> {
    #[inline(always)]
    pub(super) fn new(from: State<'m>, direction: Direction) -> Self {
        let obstacle = if from.is_goal() {
            Some(Obstacle::Won)
        } else if direction.is_diagonal() && from.maze.diagonals() == Diagonals::None {
            Some(Obstacle::NoDiagonals)
        } else {
            None
        };
        let has_ended = obstacle.is_some();
        Self { from, direction, here: from, length: 0, weight: 0, has_ended, obstacle }
    }

    /// Goes on to the end, and judges the move.
    #[inline(always)]
    pub(super) fn run(mut self) -> Result<Self, Obstacle> {
        self.coast();
        while self.next().is_some() {}
        match self.obstacle {
            Some(obstacle) if self.length == 0 || !obstacle.stops_a_slide() => Err(obstacle),
            _ if self.here == self.from => Err(Obstacle::NoChange),
            _ => Ok(self),
        }
    }

    /// Enters the next cell.
    #[inline(always)]
    fn advance(&mut self) -> Result<Position, Obstacle> {
        let maze = self.here.maze;
        let cell = way_ahead(self.here, self.direction)?;
        self.here.position = cell;
        self.length += 1;
        self.has_ended = match maze.rules() {
            Rules::Slide => cell == maze.start() || maze.is_goal(cell),
            Rules::Roll => false,
            Rules::Walk => true,
        };
        if !maze.is_plain() {
            self.weight += u64::from(maze.tiling.cost(cell));
            match maze.tiling.entry(cell).map(|(_, tile)| tile) {
                Some(Tile::Snow) => self.has_ended = true,
                Some(Tile::Pit) => self.stop(Obstacle::Pit(cell)),
                Some(Tile::Portal) => {
                    self.here.position = maze.twin(cell).expect("portals come in pairs");
                    self.has_ended = true;
                }
                Some(Tile::Gem | Tile::Key) => self.here.held |= maze.tiling.item(cell),
                Some(Tile::OneWay(_) | Tile::Door | Tile::Cost(_)) | None => {}
            }
            // Doors only ever open, so what stopped nothing in one round will stop nothing later.
            if !self.has_ended && cell == self.from.position {
                self.stop(Obstacle::Endless);
            }
        }
        Ok(cell)
    }

    #[inline(always)]
    fn stop(&mut self, obstacle: Obstacle) {
        (self.has_ended, self.obstacle) = (true, Some(obstacle));
    }

    /// A shortcut: crosses at once the bare ice ahead, on which nothing can happen.
    #[inline(always)]
    fn coast(&mut self) {
        const FEW_GOALS: usize = 8;

        let (maze, from) = (self.from.maze, self.from.position);
        if self.has_ended || !maze.slides() || !maze.is_plain() || maze.goals().len() > FEW_GOALS {
            return;
        }
        let reach = maze.grid().reach(from, self.direction);
        let mut cells = reach;
        let mut stop_before = |end: Position| {
            // Seldom true, and so easy to predict, which the directions themselves are not.
            let is_in_line = end.x() == from.x() || end.y() == from.y();
            if is_in_line && Direction::between(from, end) == Some(self.direction) {
                cells = cells.min(from.manhattan_distance(end) - 1);
            }
        };
        stop_before(maze.start());
        maze.goals().iter().for_each(|&goal| stop_before(goal));
        self.here.position = from.shifted(self.direction, cells);
        (self.length, self.has_ended) = (cells as u32, cells == reach && cells > 0);
    }
}

impl Iterator for Glide<'_> {
    type Item = Position;

    #[inline(always)]
    fn next(&mut self) -> Option<Position> {
        if self.has_ended {
            return None;
        }
        self.advance().map_err(|obstacle| self.stop(obstacle)).ok()
    }
}

/// The next cell, if a step may enter it.
#[inline(always)]
fn way_ahead(from: State<'_>, direction: Direction) -> Result<Position, Obstacle> {
    if !from.maze.is_plain() {
        return way_among_tiles(from, direction);
    }
    let grid = from.maze.grid();
    let is_inside = grid.contains(from.position.shifted(direction, 1));
    let obstacle = if is_inside { Obstacle::Wall } else { Obstacle::Edge };
    grid.neighbour(from.position, direction).ok_or(obstacle)
}

fn way_among_tiles(from: State<'_>, direction: Direction) -> Result<Position, Obstacle> {
    let (maze, grid) = (from.maze, from.maze.grid());
    let ahead = maze.beside(from.position, direction);
    match ahead.map(|cell| (cell, maze.tile(cell))) {
        None if maze.edge() != Edge::Pit => return Err(Obstacle::Edge),
        Some((cell, _)) if !grid.is_open(cell) => return Err(Obstacle::Wall),
        Some((cell, Some(Tile::Door))) if from.is_locked_out(cell) => {
            return Err(Obstacle::Door(cell));
        }
        Some((cell, Some(Tile::OneWay(way)))) if way != direction => {
            return Err(Obstacle::OneWay(cell));
        }
        _ => {}
    }
    // Over an edge that wraps, the outer walls on both sides need a gap.
    let has_gap = |cell, side: Direction| {
        !grid.has_thin_walls()
            || grid.has_gap(cell, side)
                && maze.beside(cell, side).is_none_or(|next| grid.has_gap(next, side.opposite()))
    };
    let leads_round = |first, second| {
        let is_free =
            |side| grid.is_open(side) && !from.is_locked_out(side) && has_gap(side, second);
        has_gap(from.position, first) && maze.beside(from.position, first).is_none_or(is_free)
    };
    let ways_needed = match maze.diagonals() {
        _ if ahead.is_none() => u8::from(grid.has_thin_walls()),
        Diagonals::Clear => 2,
        Diagonals::Corner => 1,
        Diagonals::Any | Diagonals::None => u8::from(grid.has_thin_walls()),
    };
    match direction.components() {
        None if !has_gap(from.position, direction) => Err(Obstacle::Wall),
        Some([a, b]) if u8::from(leads_round(a, b)) + u8::from(leads_round(b, a)) < ways_needed => {
            Err(Obstacle::Corner)
        }
        _ => ahead.ok_or(Obstacle::Fall),
    }
}
