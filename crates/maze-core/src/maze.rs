mod tiles;

use crate::{
    Advice, Diagonals, Direction, Edge, Grid, MazeError, Metric, Position, Rules, Symbols, Tile,
    tiling::Tiling,
};

/// A grid with its rules, a start and goals, and perhaps tiles. A `Maze` that exists is valid: its
/// start, its goals and its tiles are on open cells.
///
/// It displays as text in its own [`Symbols`], each row ending in a newline.
#[derive(Clone, Debug)]
pub struct Maze {
    grid: Grid,
    rules: Rules,
    start: Position,
    goals: Vec<Position>,
    diagonals: Diagonals,
    edge: Edge,
    metric: Metric,
    is_metric_chosen: bool,
    pub(crate) tiling: Tiling,
    is_plain: bool,
    symbols: Symbols,
    title: Option<String>,
    pub(crate) advice: Vec<Advice>,
    pub(crate) provenance: Provenance,
}

/// How sure the reader was of the endpoints.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Provenance {
    pub(crate) lacks_start: bool,
    pub(crate) lacks_goal: bool,
    pub(crate) is_direction_guessed: bool,
}

impl Maze {
    /// Builds a maze. One with neither goals nor gems has no solution.
    ///
    /// # Errors
    /// If the start or a goal is outside the grid or in a wall.
    pub fn new(
        grid: Grid,
        rules: Rules,
        start: Position,
        goals: impl IntoIterator<Item = Position>,
    ) -> Result<Self, MazeError> {
        let maze = Self {
            symbols: Symbols::usual(&grid, rules),
            grid,
            rules,
            start,
            goals: Vec::new(),
            diagonals: Diagonals::default(),
            edge: Edge::default(),
            metric: Metric::default(),
            is_metric_chosen: false,
            tiling: Tiling::default(),
            is_plain: true,
            title: None,
            advice: Vec::new(),
            provenance: Provenance::default(),
        };
        maze.with_endpoints(start, goals)
    }

    /// A walking maze whose goals are the ways out: every exit, except those of the opening in
    /// which the start itself stands.
    ///
    /// # Errors
    /// If the start is outside the grid or in a wall.
    pub fn escape(grid: Grid, start: Position) -> Result<Self, MazeError> {
        let ways_out = grid.openings().into_iter().filter(|opening| !opening.contains(&start));
        Self::new(grid, Rules::Walk, start, ways_out.flatten())
    }

    /// The same maze under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The same maze with another start and other goals. The grid is not copied.
    ///
    /// # Errors
    /// If one is outside the grid, in a wall or in a pit.
    pub fn with_endpoints(
        mut self,
        start: Position,
        goals: impl IntoIterator<Item = Position>,
    ) -> Result<Self, MazeError> {
        (self.start, self.goals) = (start, goals.into_iter().collect());
        self.provenance = Provenance::default();
        self.goals.sort_unstable();
        self.goals.dedup();
        if !self.grid.is_open(start) {
            return Err(MazeError::StartNotOpen(start));
        }
        if let Some(&goal) = self.goals.iter().find(|&&goal| !self.grid.is_open(goal)) {
            return Err(MazeError::GoalNotOpen(goal));
        }
        self.check_pits().map(|()| self)
    }

    /// The same maze with diagonal moves, or without.
    #[must_use]
    pub fn with_diagonals(self, diagonals: Diagonals) -> Self {
        Self { diagonals, ..self }.settled()
    }

    /// The same maze with something else beyond its edge.
    #[must_use]
    pub fn with_edge(self, edge: Edge) -> Self {
        Self { edge, ..self }.settled()
    }

    /// The same maze with another meaning of "shortest".
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, is_metric_chosen: true, ..self }.settled()
    }

    /// Works out once what every move asks.
    fn settled(mut self) -> Self {
        if !self.is_metric_chosen && self.has_costs() {
            self.metric = Metric::Cost;
        }
        let usual = (Diagonals::None, Edge::Wall, Metric::Moves);
        self.is_plain = !self.has_tiles() && (self.diagonals, self.edge, self.metric) == usual;
        self
    }

    /// The same maze, drawn with other symbols.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The same maze with a title.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Whether the maze has no tiles, four directions and a wall at its edge, and asks for the
    /// fewest moves. Only such a maze is given to the methods that work on bits.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Whether every move costs 1, so that the fewest moves make a shortest route.
    pub fn has_equal_moves(&self) -> bool {
        let is_weighted = self.metric == Metric::Cost && self.has_costs();
        self.metric == Metric::Moves
            || !self.slides() && self.diagonals == Diagonals::None && !is_weighted
    }

    /// Whether one move can cover several cells.
    #[inline]
    pub fn slides(&self) -> bool {
        self.rules.slides()
    }

    /// Whether the player can go back from wherever a move that does not win has led, so that there
    /// is no trap unless the start is one.
    pub fn is_reversible(&self) -> bool {
        let is_one_way = |(_, tile): &(char, Tile)| matches!(tile, Tile::OneWay(_) | Tile::Portal);
        let starts_in_a_door = self.tile(self.start) == Some(Tile::Door);
        !self.slides() && !starts_in_a_door && !self.legend().iter().any(is_one_way)
    }

    /// The directions in which the player may move, in the order in which they are tried.
    #[inline]
    pub fn directions(&self) -> &'static [Direction] {
        if self.diagonals == Diagonals::None { &Direction::ORTHOGONAL } else { Direction::ALL }
    }

    /// The cell next to one of the grid, be it a wall or not, or `None` beyond an edge that does
    /// not wrap.
    #[inline]
    pub(crate) fn beside(&self, cell: Position, direction: Direction) -> Option<Position> {
        match cell.shifted(direction, 1) {
            next if self.grid.contains(next) => Some(next),
            next => self.period().map(|period| next.wrapped(period)),
        }
    }

    /// The width and the height, if the edge wraps.
    #[inline]
    pub(crate) fn period(&self) -> Option<[u32; 2]> {
        (self.edge == Edge::Wrap).then(|| [self.grid.width() as u32, self.grid.height() as u32])
    }

    /// When the player may step diagonally.
    #[inline]
    pub fn diagonals(&self) -> Diagonals {
        self.diagonals
    }

    /// What lies beyond the grid.
    #[inline]
    pub fn edge(&self) -> Edge {
        self.edge
    }

    /// What a shortest route keeps least: unless it was set, the cost if there are costs, and
    /// otherwise the moves.
    #[inline]
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The floor plan, which also says what is inside, open, an exit or a neighbour.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How far one move goes.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the player begins.
    #[inline]
    pub fn start(&self) -> Position {
        self.start
    }

    /// The goals in reading order. A route may end on any of them.
    #[inline]
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// Whether this position is a goal. With gems, see [`State::is_goal`](crate::State::is_goal).
    #[inline]
    pub fn is_goal(&self, position: Position) -> bool {
        match self.goals[..] {
            [only] => only == position,
            _ => self.goals.binary_search(&position).is_ok(),
        }
    }

    /// Whether the reader had to guess which end is the start, as between two openings, so that a
    /// route from the goal to the start is as good an answer. Never where moves cannot be undone.
    pub fn is_direction_guessed(&self) -> bool {
        self.provenance.is_direction_guessed && self.is_reversible()
    }

    /// Whether the maze was read with [no start](crate::ReadOptions::optional_endpoints), so that
    /// [`start`](Self::start) is only the first cell on which a player can stand.
    pub fn lacks_start(&self) -> bool {
        self.provenance.lacks_start
    }

    /// Whether the maze was read with [no goal](crate::ReadOptions::optional_endpoints), though it
    /// needs one.
    pub fn lacks_goal(&self) -> bool {
        self.provenance.lacks_goal
    }

    /// The characters with which the maze is drawn.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The title, if the maze has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Each choice that the reader made because the file did not spell it out, as a sentence for
    /// the user. The wording may change.
    pub fn notes(&self) -> Vec<String> {
        self.advice.iter().map(Advice::to_string).collect()
    }
}
