//! The report on a level, for its designer.

use std::fmt::{self, Display};

use maze_core::{Coords, Maze, Metric, Route, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::{Analysis, CellSet, Floor, Observer, Stopped};
use serde::Serialize;

use crate::json::{Heading, Number, Positions, Steps};

/// Of longer lists, the text gives only the beginning.
const MOST_POSITIONS: usize = 8;
const MOST_LETTERS: usize = 60;

/// A maze and its analysis. It displays as a table of findings.
#[derive(Debug)]
pub struct Level {
    maze: Maze,
    analysis: Analysis,
    coords: Coords,
}

impl Level {
    /// Analyses the maze, unless the observer stops that.
    pub fn analyze(
        maze: Maze,
        coords: Coords,
        observer: &mut impl Observer,
    ) -> Result<Self, Stopped> {
        Ok(Self { analysis: maze_search::analyze_with(&maze, observer)?, maze, coords })
    }

    /// The maze that was analysed.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Whether the level can be won.
    pub fn is_solvable(&self) -> bool {
        self.analysis.route().is_some()
    }

    /// The findings on the maze.
    pub fn scene(&self) -> Scene<'_> {
        let Self { maze, analysis, .. } = self;
        let mut scene = Scene::new(maze);
        // A walker can rest on all of the floor, which tells nothing unless it ends short of the goal.
        if maze.slides() || !self.is_solvable() {
            scene = scene.highlight(Highlight::Reachable, analysis.reachable().iter());
        }
        if let Some(floor) = analysis.floor() {
            scene = scene.highlight(Highlight::DeadEnd, floor.dead_ends().iter());
            scene = scene.highlight(Highlight::Sealed, floor.sealed().iter());
        }
        match analysis.way_into_trap() {
            Some(way) if self.is_solvable() => {
                scene.highlight(Highlight::Trap, analysis.traps().iter()).route(way)
            }
            _ => scene,
        }
    }

    /// The object of `analyze`.
    pub fn json(&self, file: &str) -> impl Serialize {
        let (analysis, floor) = (&self.analysis, self.analysis.floor());
        Json {
            heading: Heading::new(file, &self.maze, self.coords),
            solved: self.is_solvable(),
            moves: analysis.route().map(Route::moves),
            shortest_routes: analysis.shortest_routes().to_string(),
            reachable: analysis.reachable().len(),
            traps: Positions(analysis.traps(), self.coords),
            way_into_trap: analysis.way_into_trap().map(|way| Steps(way, self.coords)),
            dead_ends: floor.map(|floor| floor.dead_ends().len()),
            loops: floor.map(Floor::loops),
            sealed_areas: floor.map(Floor::sealed_areas),
            sealed_cells: floor.map(|floor| floor.sealed().len()),
            notes: self.maze.notes(),
            metric: self.maze.metric().name(),
            cost: analysis.route().map(|route| Number(route.cost())),
        }
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { maze, analysis, coords } = self;
        let mut row = |label: &str, value: &dyn Display| writeln!(f, "{label:<17}{value}");
        let grid = maze.grid();
        row("Maze:", &format_args!("{}x{} under {}", grid.width(), grid.height(), maze.rules()))?;
        row("Solvable:", &if self.is_solvable() { "yes" } else { "no" })?;
        if let Some(route) = analysis.route() {
            let (cost, moves, letters) =
                (route.cost(), plural(route.moves(), "move"), letters(route));
            match maze.metric() {
                Metric::Moves => row("Fewest moves:", &format_args!("{cost}{letters}"))?,
                metric => {
                    row(&format!("Least {metric}:"), &format_args!("{cost}, in {moves}{letters}"))?
                }
            }
            row("Shortest routes:", analysis.shortest_routes())?;
        }
        let reachable = plural(analysis.reachable().len(), "cell");
        row("Reachable:", &format_args!("{reachable} to rest on"))?;
        if self.is_solvable() && analysis.floor().is_none() {
            row("Traps:", &listed(analysis.traps(), *coords))?;
            if let Some(way) = analysis.way_into_trap() {
                let (moves, end) = (plural(way.moves(), "move"), coords.display(way.end()));
                row("Nearest trap:", &format_args!("{end}, after {moves}{}", letters(way)))?;
            }
        }
        if let Some(floor) = analysis.floor() {
            row("Dead ends:", &listed(floor.dead_ends(), *coords))?;
            row("Loops:", &floor.loops())?;
            row("Sealed off:", &sealed(floor))?;
        }
        Ok(())
    }
}

fn letters(route: &Route) -> String {
    if (1..=MOST_LETTERS).contains(&route.moves()) { format!(" ({route})") } else { String::new() }
}

fn listed(cells: &CellSet, coords: Coords) -> String {
    let first = cells.iter().take(MOST_POSITIONS).map(|cell| format!(" {}", coords.display(cell)));
    match cells.len() {
        0 => "none".to_owned(),
        count @ ..=MOST_POSITIONS => format!("{count}, at{}", String::from_iter(first)),
        count => format!("{count}, at{} ...", String::from_iter(first)),
    }
}

fn sealed(floor: &Floor) -> String {
    match floor.sealed_areas() {
        0 => "none".to_owned(),
        areas => format!("{} in {}", plural(floor.sealed().len(), "cell"), plural(areas, "area")),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    heading: Heading,
    solved: bool,
    moves: Option<usize>,
    shortest_routes: String,
    reachable: usize,
    traps: Positions<'a>,
    way_into_trap: Option<Steps<'a>>,
    dead_ends: Option<usize>,
    loops: Option<usize>,
    sealed_areas: Option<usize>,
    sealed_cells: Option<usize>,
    notes: Vec<String>,
    metric: &'static str,
    cost: Option<Number>,
}
