//! Where the start and the goals of a maze come from: the options, else the file, else the custom
//! of its format, else the openings in its border.

use super::{Endpoint, options::Need, raw::RawMaze};
use crate::{
    Advice, Coords, Grid, Maze, Position, ReadError, ReadErrorKind, ReadOptions, Remedy, Rules,
    Setting::{self, Goal, Start},
    Tile,
    advice::advice,
};

/// The endpoints that a format takes for granted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Custom {
    /// Begins the note that tells of them.
    pub(super) whose: &'static str,
    pub(super) start: Endpoint,
    pub(super) goal: Endpoint,
}

pub(super) const MICROMOUSE: Custom = Custom {
    whose: "as in a micromouse contest",
    start: Endpoint::BottomLeft,
    goal: Endpoint::Centre,
};

impl RawMaze {
    /// Leaves `start` or `goals` as `None` only where nothing tells them.
    pub(super) fn find_endpoints(&mut self, options: &ReadOptions) -> Result<(), ReadError> {
        let coords = options.coords;
        if let Some(start) = options.start {
            self.start = Some(open_cells(&self.grid, Start, start, coords)?[0]);
        }
        if !options.goals.is_empty() {
            let goals = options.goals.iter().map(|&it| open_cells(&self.grid, Goal, it, coords));
            self.goals = Some(goals.collect::<Result<Vec<_>, _>>()?.concat());
        }
        self.is_direction_guessed &= options.start.is_none() && options.goals.is_empty();
        if options.endpoints == Need::Unwanted {
            (self.start, self.goals, self.is_direction_guessed) = (None, None, false);
            return Ok(());
        }
        if self.tiles.iter().any(|&(.., tile)| tile == Tile::Gem) {
            self.goals.get_or_insert_default();
        }
        match self.custom {
            Some(custom) => self.follow(custom, coords)?,
            None if self.goals.is_none() && self.rules == Rules::Walk && !options.collects => {
                self.take_openings(coords)
            }
            None => {}
        }
        Ok(())
    }

    fn follow(&mut self, custom: Custom, coords: Coords) -> Result<(), ReadError> {
        let mut told = Vec::new();
        let mut take = |end: Setting, place: Endpoint| {
            let (cells, name) = (place.cells(&self.grid), place.spelled(coords).replace('-', " "));
            told.push(match place {
                Endpoint::Centre => format!("the {end} is the centre"),
                _ => format!("the {end} is {name}, at {}", coords.display(cells[0])),
            });
            check_open(&self.grid, format!("the {end}, {name} at"), cells[0], coords)
                .map(|()| cells)
                .map_err(|error| error.advise(advice!("give another with ", end)))
        };
        if self.start.is_none() {
            self.start = Some(take(Start, custom.start)?[0]);
        }
        if self.goals.is_none() {
            self.goals = Some(take(Goal, custom.goal)?);
        }
        if !told.is_empty() {
            self.notes.push(format!("{}, {}", custom.whose, told.join(", and ")).into());
        }
        Ok(())
    }

    pub(super) fn openings(&self) -> Vec<Vec<Position>> {
        self.openings.clone().unwrap_or_else(|| self.grid.openings())
    }

    fn take_openings(&mut self, coords: Coords) {
        let mut openings = self.openings();
        // A pit in the border is no way in or out.
        openings.iter_mut().for_each(|opening| opening.retain(|&cell| !self.is_pit(cell)));
        openings.retain(|opening| !opening.is_empty());
        if let Some(start) = self.start {
            openings.retain(|opening| !opening.contains(&start));
            let goals = self.goals.insert(openings.concat());
            self.notes.push(advice!("no goal is given, ", ways_out(goals, coords)));
        } else if let [way_in, way_out] = &openings[..] {
            let [from, to] = [way_in[0], way_out[0]].map(|it| coords.display(it));
            self.notes.push(advice!(
                "no start or goal is given, so the way in is the opening at ",
                format!("{from} and the way out the one at {to}")
            ));
            (self.start, self.goals) = (Some(way_in[0]), Some(way_out.clone()));
            self.is_direction_guessed = true;
        }
    }

    pub(super) fn is_pit(&self, cell: Position) -> bool {
        let found = self.tiles.binary_search_by_key(&cell, |&(cell, ..)| cell);
        found.is_ok_and(|index| self.tiles[index].2 == Tile::Pit)
    }
}

fn open_cells(
    grid: &Grid,
    setting: Setting,
    endpoint: Endpoint,
    coords: Coords,
) -> Result<Vec<Position>, ReadError> {
    let cells = endpoint.cells(grid);
    let what = match endpoint {
        Endpoint::At(_) => advice!(setting),
        _ => advice!(setting, format!(" {} at", endpoint.spelled(coords))),
    };
    check_open(grid, what, cells[0], coords).map(|()| cells)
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

fn ways_out(goals: &[Position], coords: Coords) -> Advice {
    match goals {
        [] => advice!("and the border has no way out; give a goal with ", Goal),
        [only] => format!("so the goal is the way out at {}", coords.display(*only)).into(),
        many => format!("so the goals are the {} ways out on the border", many.len()).into(),
    }
}

/// Settings that would give a maze the endpoints that it lacks: opposite corners where those are
/// open, and otherwise its first and its last open cell.
fn examples(maze: &Maze, coords: Coords) -> Vec<Remedy> {
    let grid = maze.grid();
    // The rooms outside a shaped maze are sealed.
    let is_free = |&cell: &Position| {
        let is_sealed = grid.has_thin_walls() && grid.open_neighbours(cell).next().is_none();
        grid.is_open(cell) && !is_sealed && maze.tile(cell) != Some(Tile::Pit)
    };
    let example = |setting: Setting, corner: Endpoint, other: Position| {
        let place = if is_free(&corner.cells(grid)[0]) { corner } else { other.into() };
        setting.to(place.spelled(coords))
    };
    let mirrored =
        |it: Position| Position::new(grid.width() - 1 - it.x(), grid.height() - 1 - it.y());
    let first = || grid.positions().find(is_free).unwrap_or(maze.start());
    let last = || grid.positions().map(mirrored).find(is_free).unwrap_or(maze.start());
    let start = maze.lacks_start().then(|| example(Start, Endpoint::TopLeft, first()));
    let goal = maze.lacks_goal().then(|| example(Goal, Endpoint::BottomRight, last()));
    start.into_iter().chain(goal).collect()
}

/// The settings that a file still needs for its endpoints. `None` if it has another fault.
pub(super) fn missing(raw: RawMaze, options: ReadOptions) -> Option<Vec<Remedy>> {
    let (is_required, coords) = (options.endpoints == Need::Required, options.coords);
    // With no outer wall, two runs of open cells on the border are hardly meant as the gates.
    let has_no_gates = !raw.grid.has_thin_walls() && !raw.grid.has_outer_wall();
    let is_unmarked = raw.start.is_none() && raw.goals.is_none() && raw.custom.is_none();
    let lenient = match () {
        () if !is_required => options,
        () if has_no_gates
            && is_unmarked
            && options.start.is_none()
            && options.goals.is_empty() =>
        {
            options.without_endpoints()
        }
        () => options.optional_endpoints(),
    };
    let maze = raw.into_maze(&lenient).ok()?;
    Some(if is_required { examples(&maze, coords) } else { Vec::new() })
}

/// Refuses a maze that lacks an endpoint.
pub(super) fn check_present(
    maze: &Maze,
    openings: Option<Vec<Vec<Position>>>,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let escapes = maze.rules() == Rules::Walk && !options.collects;
    let message = match (maze.lacks_start(), maze.lacks_goal()) {
        (false, false) => return Ok(()),
        (true, false) => "no start is marked".to_owned(),
        (false, true) => "no goal is marked".to_owned(),
        (true, true) if !escapes => "no start or goal is marked".to_owned(),
        (true, true) => {
            let openings = match openings.unwrap_or_else(|| maze.grid().openings()).len() {
                0 => "no opening".to_owned(),
                1 => "only one opening".to_owned(),
                many => format!("{many} openings to choose from"),
            };
            format!("no start or goal is marked, and the outer wall has {openings}")
        }
    };
    let help = advice!("say where, as in ", Advice::join(examples(maze, options.coords), " "));
    Err(ReadError::new(ReadErrorKind::Endpoint, message).advise(help))
}
