//! What a file says, and how it becomes a valid maze.

use super::tile_fault::{keyless_door, tile_fault};
use crate::{
    Advice, Coords, Diagonals, Edge, Grid, Maze, MazeError, Metric, Position, ReadError,
    ReadErrorKind, ReadOptions, Rules,
    Setting::{self, Goal, Start},
    Symbols, Tile,
    advice::advice,
};

/// Where every reader ends.
pub(super) struct RawMaze {
    pub(super) grid: Grid,
    pub(super) rules: Rules,
    pub(super) symbols: Symbols,
    pub(super) start: Option<Position>,
    /// `None` where the file is silent about them.
    pub(super) goals: Option<Vec<Position>>,
    pub(super) ends_in_corners: bool,
    pub(super) tiles: Vec<(Position, char, Tile)>,
    /// One for each cell, in reading order.
    pub(super) costs: Option<Vec<u32>>,
    pub(super) diagonals: Diagonals,
    pub(super) metric: Option<Metric>,
    pub(super) edge: Edge,
    pub(super) title: Option<String>,
    pub(super) notes: Vec<Advice>,
}

impl RawMaze {
    /// A walking maze of which only the walls are known.
    pub(super) fn new(grid: Grid) -> Self {
        let rules = Rules::Walk;
        let symbols = Symbols::usual(&grid, rules).with_start(None).with_goal(None);
        Self {
            grid,
            rules,
            symbols,
            start: None,
            goals: None,
            ends_in_corners: false,
            tiles: Vec::new(),
            costs: None,
            diagonals: Diagonals::None,
            metric: None,
            edge: Edge::Wall,
            title: None,
            notes: Vec::new(),
        }
    }

    pub(super) fn into_maze(mut self, options: &ReadOptions) -> Result<Maze, ReadError> {
        // An endpoint may be wrong because of a guess, so an error tells the guesses too.
        let guesses = self.notes.clone();
        self.tiles.sort_unstable_by_key(|&(cell, ..)| cell);
        let (start, goals) = self.endpoints(options).map_err(|it| it.after_guessing(guesses))?;
        let Self { grid, rules, symbols, tiles, .. } = self;
        let explain = |error| tile_fault(error, &tiles, options);
        let mut maze = Maze::new(grid, rules, start, goals)?
            .with_symbols(symbols)
            .with_diagonals(options.diagonals.unwrap_or(self.diagonals))
            .with_edge(options.edge.unwrap_or(self.edge));
        if let Some(costs) = self.costs {
            maze = maze.with_costs(costs).map_err(explain)?;
        }
        if !tiles.is_empty() {
            maze = maze.with_tiles(tiles.iter().copied()).map_err(explain)?;
        }
        if options.collects && !maze.goals().is_empty() {
            maze = maze.collecting().map_err(explain)?;
        }
        keyless_door(&maze, options)
            .map_or(Ok(()), |it| Err(explain(MazeError::DoorWithoutKey(it))))?;
        if let Some(metric) = options.metric.or(self.metric) {
            maze = maze.with_metric(metric);
        }
        maze.advice = self.notes;
        Ok(match self.title {
            Some(title) => maze.with_title(title),
            None => maze,
        })
    }

    fn has_gems(&self) -> bool {
        self.tiles.iter().any(|&(.., tile)| tile == Tile::Gem)
    }

    /// Takes the endpoints from the options, else from the file, else from the border.
    fn endpoints(&mut self, options: &ReadOptions) -> Result<(Position, Vec<Position>), ReadError> {
        self.overrule(options)?;
        if options.drops_endpoints {
            let can_stand = |&cell: &Position| self.grid.is_open(cell) && !self.is_pit(cell);
            let no_floor = || ReadError::new(ReadErrorKind::Endpoint, "the map has no floor");
            return Ok((self.grid.positions().find(can_stand).ok_or_else(no_floor)?, Vec::new()));
        }
        if self.ends_in_corners {
            self.take_corners(options.coords)?;
        }
        let goals = self.goals.take().or_else(|| self.has_gems().then(Vec::new));
        let escapes = self.rules == Rules::Walk && !options.collects;
        match (self.start, goals) {
            (Some(start), Some(goals)) => Ok((start, goals)),
            (Some(start), None) if escapes => {
                let openings = self.openings().into_iter();
                let mut goals: Vec<_> =
                    openings.filter(|it| !it.contains(&start)).flatten().collect();
                goals.sort_unstable();
                self.notes.push(advice!("no goal is given, ", ways_out(&goals, options.coords)));
                Ok((start, goals))
            }
            (None, None) if escapes => {
                let [way_in, way_out] = self.openings().try_into().map_err(not_two_openings)?;
                let [from, to] = [way_in[0], way_out[0]].map(|it| options.coords.display(it));
                self.notes.push(advice!(
                    "no start or goal is given, so the way in is the opening at ",
                    format!("{from} and the way out the one at {to}")
                ));
                Ok((way_in[0], way_out))
            }
            (Some(_), None) => Err(missing("goal", Goal)),
            (None, Some(_)) => Err(missing("start", Start)),
            (None, None) => Err(missing("start or goal", advice!(Start, " and ", Goal))),
        }
    }

    fn is_pit(&self, cell: Position) -> bool {
        let found = self.tiles.binary_search_by_key(&cell, |&(cell, ..)| cell);
        found.is_ok_and(|index| self.tiles[index].2 == Tile::Pit)
    }

    /// A pit in the border is no way in or out.
    fn openings(&self) -> Vec<Vec<Position>> {
        let mut openings = self.grid.openings();
        openings.iter_mut().for_each(|opening| opening.retain(|&cell| !self.is_pit(cell)));
        openings.retain(|opening| !opening.is_empty());
        openings
    }

    fn overrule(&mut self, options: &ReadOptions) -> Result<(), ReadError> {
        let starts = options.start.iter().map(|cell| (Start, cell));
        for (setting, &cell) in starts.chain(options.goals.iter().map(|cell| (Goal, cell))) {
            check_open(&self.grid, setting, cell, options.coords)?;
        }
        self.rules = options.rules.unwrap_or(self.rules);
        self.start = options.start.or(self.start);
        if !options.goals.is_empty() {
            self.goals = Some(options.goals.clone());
        }
        Ok(())
    }

    fn take_corners(&mut self, coords: Coords) -> Result<(), ReadError> {
        let mut told = Vec::new();
        let mut corner = |end: Setting, name: &str, cell| {
            told.push(format!("the {end} is {name}, at {}", coords.display(cell)));
            check_open(&self.grid, format!("the {end}, {name} at"), cell, coords)
                .map(|()| cell)
                .map_err(|error| error.advise(advice!("give another with ", end)))
        };
        if self.start.is_none() {
            self.start = Some(corner(Start, "top left", Position::new(0, 0))?);
        }
        if self.goals.is_none() && !self.has_gems() {
            let last = Position::new(self.grid.width() - 1, self.grid.height() - 1);
            self.goals = Some(vec![corner(Goal, "bottom right", last)?]);
        }
        if !told.is_empty() {
            self.notes.push(format!("as usual in this family, {}", told.join(", and ")).into());
        }
        Ok(())
    }
}

/// Refuses an endpoint that is outside the grid or in a wall.
pub(super) fn check_open(
    grid: &Grid,
    what: impl Into<Advice>,
    cell: Position,
    coords: Coords,
) -> Result<(), ReadError> {
    if grid.is_open(cell) {
        return Ok(());
    }
    let fault = match grid.contains(cell) {
        true => "in a wall".to_owned(),
        false => format!("outside the maze of {} columns and {} rows", grid.width(), grid.height()),
    };
    let order = match coords {
        Coords::Xy1 => "(column,row) from 1",
        Coords::Xy0 => "(column,row) from 0",
        Coords::Rc0 => "(row,column) from 0",
        Coords::Rc1 => "(row,column) from 1",
    };
    let message = advice!(what, format!(" {} is {fault}", coords.display(cell)));
    let help = advice!("positions are ", order, "; ", Setting::Coords, " changes that");
    Err(ReadError::new(ReadErrorKind::Endpoint, message).advise(help))
}

fn not_two_openings(openings: Vec<Vec<Position>>) -> ReadError {
    let openings = match openings.len() {
        0 => "no opening".to_owned(),
        1 => "one opening".to_owned(),
        many => format!("{many} openings"),
    };
    let message = format!("no start or goal is marked, and the border has {openings}, not two");
    ReadError::new(ReadErrorKind::Endpoint, message).advise(advice!(
        "give them with ",
        Start,
        " and ",
        Goal
    ))
}

fn ways_out(goals: &[Position], coords: Coords) -> Advice {
    match goals {
        [] => advice!("and the border has no way out; give a goal with ", Goal),
        [only] => format!("so the goal is the way out at {}", coords.display(*only)).into(),
        many => format!("so the goals are the {} ways out on the border", many.len()).into(),
    }
}

fn missing(what: &str, settings: impl Into<Advice>) -> ReadError {
    ReadError::new(ReadErrorKind::Endpoint, format!("no {what} is marked"))
        .advise(advice!("say where with ", settings))
}
