//! What a file says, and how it becomes a valid maze.

use crate::{
    Advice, Coords, Grid, Maze, Position, ReadError, ReadErrorKind, ReadOptions, Rules,
    Setting::{self, Goal, Start},
    Symbols,
    advice::advice,
};

/// Where every reader ends.
pub(super) struct Draft {
    pub(super) grid: Grid,
    pub(super) rules: Rules,
    pub(super) symbols: Symbols,
    pub(super) start: Option<Position>,
    /// `None` where the file is silent about them.
    pub(super) goals: Option<Vec<Position>>,
    pub(super) ends_in_corners: bool,
    pub(super) title: Option<String>,
    pub(super) notes: Vec<Advice>,
}

impl Draft {
    /// A walking maze of which only the walls are known.
    pub(super) fn new(grid: Grid) -> Self {
        let rules = Rules::Walk;
        let symbols = Symbols::usual(&grid, rules).with_start(None).with_goal(None);
        let (start, goals, title, notes) = (None, None, None, Vec::new());
        Self { grid, rules, symbols, start, goals, ends_in_corners: false, title, notes }
    }

    /// An endpoint may be wrong because of a guess, so an error tells the guesses too.
    pub(super) fn into_maze(self, options: &ReadOptions) -> Result<Maze, ReadError> {
        let guesses = self.notes.clone();
        self.with_endpoints(options).map_err(|error| error.after_guessing(guesses))
    }

    /// Takes the endpoints from the options, else from the file, else from the border.
    fn with_endpoints(mut self, options: &ReadOptions) -> Result<Maze, ReadError> {
        self.overrule(options)?;
        if self.ends_in_corners {
            self.take_corners(options.coords)?;
        }
        let maze = match (self.start, self.goals.take()) {
            (Some(start), Some(goals)) => Maze::new(self.grid, self.rules, start, goals)?,
            (Some(start), None) if self.rules == Rules::Walk => {
                let maze = Maze::escape(self.grid, start)?;
                self.notes.push(advice!("no goal is given, ", ways_out(&maze, options.coords)));
                maze
            }
            (None, None) if self.rules == Rules::Walk => {
                let start = entrance(&self.grid)?;
                let maze = Maze::escape(self.grid, start)?;
                let [from, to] = [start, maze.goals()[0]].map(|it| options.coords.display(it));
                self.notes.push(
                    format!(
                        "no start or goal is given, so the way in is the opening at {from} and the \
                     way out the one at {to}"
                    )
                    .into(),
                );
                maze
            }
            (Some(_), None) => return Err(missing("goal", Goal)),
            (None, Some(_)) => return Err(missing("start", Start)),
            (None, None) => return Err(missing("start or goal", advice!(Start, " and ", Goal))),
        };
        let mut maze = maze.with_symbols(self.symbols);
        maze.notes = self.notes.into_iter().collect();
        Ok(match self.title {
            Some(title) => maze.with_title(title),
            None => maze,
        })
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
        if self.goals.is_none() {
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

fn entrance(grid: &Grid) -> Result<Position, ReadError> {
    let openings = match &grid.openings()[..] {
        [way_in, _] => return Ok(way_in[0]),
        [] => "no opening".to_owned(),
        [_] => "one opening".to_owned(),
        many => format!("{} openings", many.len()),
    };
    let message = format!("no start or goal is marked, and the border has {openings}, not two");
    Err(ReadError::new(ReadErrorKind::Endpoint, message).advise(advice!(
        "give them with ",
        Start,
        " and ",
        Goal
    )))
}

fn ways_out(maze: &Maze, coords: Coords) -> Advice {
    match maze.goals() {
        [] => advice!("and the border has no way out; give a goal with ", Goal),
        [only] => format!("so the goal is the way out at {}", coords.display(*only)).into(),
        many => format!("so the goals are the {} ways out on the border", many.len()).into(),
    }
}

fn missing(what: &str, settings: impl Into<Advice>) -> ReadError {
    ReadError::new(ReadErrorKind::Endpoint, format!("no {what} is marked"))
        .advise(advice!("say where with ", settings))
}
