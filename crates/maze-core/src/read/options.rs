use super::{Endpoint, legend::Legend, meaning::Meaning};
use crate::{Coords, Diagonals, Edge, Metric, RoomBits, Rules, Setting};

/// What the reader is told, where a file does not say it or is to be overruled.
///
/// ```
/// use maze_core::{Maze, Position, ReadOptions};
///
/// let options = ReadOptions::default().wall('~').floor('_').start_mark('a').goal_mark('z');
/// let maze = Maze::read_with("a_~\n~_z".as_bytes(), &options)?;
/// assert_eq!(maze.start(), Position::new(0, 0));
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) rules: Option<Rules>,
    pub(super) coords: Coords,
    pub(super) start: Option<Endpoint>,
    pub(super) goals: Vec<Endpoint>,
    pub(super) legend: Legend,
    pub(super) collects: bool,
    pub(super) endpoints: Need,
    pub(super) diagonals: Option<Diagonals>,
    pub(super) metric: Option<Metric>,
    pub(super) edge: Option<Edge>,
    pub(super) cells: Option<[usize; 2]>,
    pub(super) bits: Option<RoomBits>,
    pub(super) length: Option<u64>,
}

/// Whether a maze must have endpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Need {
    #[default]
    Required,
    Optional,
    Unwanted,
}

impl ReadOptions {
    /// Sets the rules, in place of those usual for the file's family.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(rules);
        self
    }

    /// Sets how notes and errors spell positions.
    #[must_use]
    pub fn coords(mut self, coords: Coords) -> Self {
        self.coords = coords;
        self
    }

    /// Sets the start. A start marker in the file becomes floor.
    #[must_use]
    pub fn start(mut self, start: impl Into<Endpoint>) -> Self {
        self.start = Some(start.into());
        self
    }

    /// Adds a goal. The goal markers in the file become floor.
    #[must_use]
    pub fn goal(mut self, goal: impl Into<Endpoint>) -> Self {
        self.goals.push(goal.into());
        self
    }

    /// Adds a symbol of a wall. In a 0/1 matrix, this decides which digit it is. Where cells are
    /// separated, a symbol may be longer than one character, as `-1` is. The word `other` makes a
    /// wall of every symbol or colour that is not named or a marker.
    #[must_use]
    pub fn wall(mut self, symbol: impl ToString) -> Self {
        match symbol.to_string() {
            word if word.eq_ignore_ascii_case("other") => self.legend.others_are_walls = true,
            symbol => self.legend.add(Setting::Wall, &symbol, Meaning::Wall),
        }
        self
    }

    /// Adds a symbol of an open cell.
    #[must_use]
    pub fn floor(mut self, symbol: impl ToString) -> Self {
        self.legend.add(Setting::Floor, &symbol.to_string(), Meaning::Floor);
        self
    }

    /// Names the start's marker, in place of those usual for the file's family.
    #[must_use]
    pub fn start_mark(mut self, symbol: impl ToString) -> Self {
        self.legend.set(Setting::StartMark, &symbol.to_string(), Meaning::Start);
        self
    }

    /// Names the goals' marker, in place of those usual for the file's family.
    #[must_use]
    pub fn goal_mark(mut self, symbol: impl ToString) -> Self {
        self.legend.set(Setting::GoalMark, &symbol.to_string(), Meaning::Goal);
        self
    }

    /// Says what a symbol means, or each character of a range such as `a-f`. The other symbols of
    /// the file's family keep their meanings.
    ///
    /// ```
    /// use maze_core::{Maze, Position, ReadOptions, Tile};
    ///
    /// let options = ReadOptions::default().tile("a-c", Tile::Key).tile("A-C", Tile::Door);
    /// let maze = Maze::read_with("b.S#\n##BF".as_bytes(), &options)?;
    /// assert_eq!(maze.tile(Position::new(2, 1)), Some(Tile::Door));
    /// # Ok::<(), maze_core::ReadError>(())
    /// ```
    #[must_use]
    pub fn tile(mut self, symbol: &str, meaning: impl Into<Meaning>) -> Self {
        self.legend.add_tiles(symbol, meaning.into());
        self
    }

    /// Sets whether a cell that is a number costs that much to enter, with `0` for a wall.
    #[must_use]
    pub fn costs(mut self, has_costs: bool) -> Self {
        self.legend.has_costs = has_costs;
        self
    }

    /// Sets whether every goal is a gem, so that a route must visit them all.
    #[must_use]
    pub fn collect(mut self, collects: bool) -> Self {
        self.collects = collects;
        self
    }

    /// Reads a map, which needs no start or goal. Those that it has become floor, and the maze
    /// starts on the first cell on which a player can stand.
    #[must_use]
    pub fn without_endpoints(mut self) -> Self {
        self.endpoints = Need::Unwanted;
        self
    }

    /// Reads a maze even if its start or its goal is missing, and keeps those that it has.
    /// [`Maze::lacks_start`](crate::Maze::lacks_start) and
    /// [`lacks_goal`](crate::Maze::lacks_goal) then tell which to ask for.
    #[must_use]
    pub fn optional_endpoints(mut self) -> Self {
        self.endpoints = Need::Optional;
        self
    }

    /// Sets when a diagonal step is legal.
    #[must_use]
    pub fn diagonals(mut self, diagonals: Diagonals) -> Self {
        self.diagonals = Some(diagonals);
        self
    }

    /// Sets what "shortest" means.
    #[must_use]
    pub fn metric(mut self, metric: Metric) -> Self {
        self.metric = Some(metric);
        self
    }

    /// Sets what lies beyond the area.
    #[must_use]
    pub fn edge(mut self, edge: Edge) -> Self {
        self.edge = Some(edge);
        self
    }

    /// Tells how many columns and rows of cells a picture shows.
    #[must_use]
    pub fn cells(mut self, width: usize, height: usize) -> Self {
        self.cells = Some([width, height]);
        self
    }

    /// Says that text has a number for each room, and which bit of it stands for which side.
    #[must_use]
    pub fn bits(mut self, bits: RoomBits) -> Self {
        self.bits = Some(bits);
        self
    }

    /// Tells how many bytes the input has, as a file can. Memory is then reserved in one piece,
    /// and input that cannot be streamed may be longer than the 256 MiB at which it is otherwise
    /// taken for endless.
    #[must_use]
    pub fn length(mut self, bytes: u64) -> Self {
        self.length = Some(bytes);
        self
    }
}
