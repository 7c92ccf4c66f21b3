//! Placing tiles in a maze, and asking about them.

use std::mem;

use super::Maze;
use crate::{MazeError, Position, Tile};

impl Maze {
    /// The same maze with more tiles, each with the symbol by which it is drawn. The symbol also
    /// pairs portals, and matches doors with their keys.
    ///
    /// ```
    /// use maze_core::{Direction, Maze, Position, Tile};
    ///
    /// let (gem, snow) = (Position::new(1, 0), Position::new(3, 0));
    /// let maze: Maze = "S....0\n.....F".parse()?;
    /// let maze = maze.with_tiles([(gem, '$', Tile::Gem), (snow, '_', Tile::Snow)])?;
    ///
    /// let state = maze.initial_state().after(Direction::Right).unwrap();
    /// assert_eq!(state.position(), snow);
    /// assert!(state.holds(gem));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a cell is not open or has a tile already, if a symbol means two things, if a portal's
    /// symbol does not stand exactly twice, if a door's is no capital letter, if an endpoint is in
    /// a pit, or past [`Tile::MAX_ITEMS`] or [`Tile::MAX_COST`].
    pub fn with_tiles(
        mut self,
        tiles: impl IntoIterator<Item = (Position, char, Tile)>,
    ) -> Result<Self, MazeError> {
        self.tiling.place(&self.grid, tiles)?;
        self.check_pits()?;
        Ok(self.settled())
    }

    /// The same maze with a cost for each cell, in reading order. That of a wall is ignored, and a
    /// [`Tile::Cost`] keeps its own.
    ///
    /// # Errors
    /// If there is not one for each cell, or if that of an open cell is 0 or past
    /// [`Tile::MAX_COST`].
    pub fn with_costs(mut self, costs: Vec<u32>) -> Result<Self, MazeError> {
        self.tiling.set_costs(&self.grid, costs)?;
        Ok(self.settled())
    }

    /// The same maze with a gem in place of each goal, so that a route must visit them all.
    ///
    /// # Errors
    /// Past [`Tile::MAX_ITEMS`], or if a goal lies on a tile that has a symbol.
    pub fn collecting(mut self) -> Result<Self, MazeError> {
        let own = self.symbols.goal().unwrap_or('F');
        let is_free = |symbol| self.legend().iter().all(|&it| it.0 != symbol || it.1 == Tile::Gem);
        let symbol = [own, '$', '◆'].into_iter().find(|&it| is_free(it)).unwrap_or(own);
        let goals = mem::take(&mut self.goals);
        self.symbols = self.symbols.with_goal(None);
        self.with_tiles(goals.into_iter().map(|goal| (goal, symbol, Tile::Gem)))
    }

    pub(super) fn check_pits(&self) -> Result<(), MazeError> {
        let mut ends = self.goals.iter().chain([&self.start]);
        let fallen = ends.find(|&&end| self.tile(end) == Some(Tile::Pit));
        fallen.map_or(Ok(()), |&end| Err(MazeError::EndpointInPit(end)))
    }

    /// Whether any cell has a tile or a cost.
    #[inline]
    pub fn has_tiles(&self) -> bool {
        !self.tiling.is_empty()
    }

    /// Whether cells were given costs, by [`with_costs`](Self::with_costs) or as a [`Tile::Cost`].
    pub fn has_costs(&self) -> bool {
        self.tiling.has_costs()
    }

    /// The tile on a cell. Floor that costs 1 and has no symbol has none.
    #[inline]
    pub fn tile(&self, cell: Position) -> Option<Tile> {
        if !self.has_tiles() || !self.grid.is_open(cell) {
            return None;
        }
        let costly = || Some(self.tiling.cost(cell)).filter(|&cost| cost != 1).map(Tile::Cost);
        self.tiling.entry(cell).map(|(_, tile)| tile).or_else(costly)
    }

    /// The symbol of the tile on a cell. The costs of [`with_costs`](Self::with_costs) have none.
    #[inline]
    pub fn tile_symbol(&self, cell: Position) -> Option<char> {
        self.grid.contains(cell).then(|| self.tiling.symbol(cell))?
    }

    /// The tiles that have a symbol, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, char, Tile)> {
        let cells = self.grid.positions().take_while(|_| !self.legend().is_empty());
        cells.filter_map(|cell| self.tiling.entry(cell).map(|(symbol, tile)| (cell, symbol, tile)))
    }

    /// What each symbol of the [`tiles`](Self::tiles) means, in the order in which they were first
    /// placed.
    pub fn legend(&self) -> &[(char, Tile)] {
        &self.tiling.legend
    }

    /// What it costs to enter an open cell under [`Metric::Cost`](crate::Metric::Cost). It is 1
    /// unless it was given.
    #[inline]
    pub fn cost(&self, cell: Position) -> u32 {
        if self.grid.is_open(cell) { self.tiling.cost(cell) } else { 1 }
    }

    /// The highest cost that no symbol shows, or 1.
    pub(crate) fn highest_bare_cost(&self) -> u32 {
        if !self.has_costs() {
            return 1;
        }
        let bare = self.grid.positions().filter(|&cell| self.tile_symbol(cell).is_none());
        bare.map(|cell| self.cost(cell)).max().unwrap_or(1)
    }

    /// The other end of a portal, or `None` if the cell is no portal.
    pub fn twin(&self, portal: Position) -> Option<Position> {
        self.grid.contains(portal).then(|| self.tiling.twin(portal))?
    }

    /// Where the gems and the keys lie, in reading order.
    #[inline]
    pub fn items(&self) -> &[Position] {
        &self.tiling.items
    }
}
