//! Every search on one maze: a row for each, and a scene of what it explored.

use std::{
    fmt,
    io::{self, Write},
    ops::ControlFlow,
    time::Duration,
};

use maze_core::{Cost, Maze, Metric, Order, Route, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::{Algorithm, Outcome, Search, Solver};
use serde::{Serialize, Serializer};

use crate::{
    by_name, json,
    playback::highlight_of,
    price::short,
    spreadsheet::{self, or_blank},
};

/// A search that is quicker than this is timed again, or a cold cache would decide the table.
const QUICK: Duration = Duration::from_millis(20);
const RUNS_IF_QUICK: usize = 5;

const COLUMNS: [&str; 12] = [
    "file",
    "width",
    "height",
    "cells",
    "algorithm",
    "solved",
    "moves",
    "exact",
    "expanded",
    "seconds",
    "metric",
    "cost",
];

/// The searches of one maze. It displays as a table.
#[derive(Debug)]
pub struct Comparison<'m> {
    maze: &'m Maze,
    order: Order,
    rows: Vec<Row>,
}

/// One search. Its keys are a contract: add, but never remove.
#[derive(Debug, Serialize)]
pub struct Row {
    file: String,
    #[serde(with = "by_name")]
    algorithm: Algorithm,
    /// Unknown if the search was stopped.
    solved: Option<bool>,
    moves: Option<usize>,
    /// Whether the algorithm promises a shortest route.
    exact: bool,
    expanded: u64,
    seconds: f64,
    width: usize,
    height: usize,
    metric: &'static str,
    #[serde(serialize_with = "as_number")]
    cost: Option<Cost>,
}

impl<'m> Comparison<'m> {
    /// Tries every algorithm. The front end has the clock, so `time` runs a solver on the maze and
    /// tells how long that took.
    pub fn run(
        file: &str,
        maze: &'m Maze,
        order: Order,
        mut time: impl FnMut(Algorithm, &Solver) -> (Search, Duration),
    ) -> Self {
        let rows = Algorithm::ALL.iter().map(|&algorithm| {
            let solver = Solver::new().algorithm(algorithm).order(order);
            let (search, first) = time(algorithm, &solver);
            let runs = if first < QUICK { RUNS_IF_QUICK } else { 1 };
            let others = (1..runs).map(|_| time(algorithm, &solver));
            let others = others.filter(|(again, _)| again.outcome() == search.outcome());
            let best = others.fold(first, |best, (_, took)| best.min(took));
            Row::new(file, maze, algorithm, &search, best)
        });
        Self { maze, order, rows: rows.collect() }
    }

    /// The maze that was searched.
    pub fn maze(&self) -> &'m Maze {
        self.maze
    }

    /// A row for each algorithm.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether there is a route, unless every search was stopped.
    pub fn is_solved(&self) -> Option<bool> {
        self.rows.iter().find_map(|row| row.solved)
    }

    /// What each search explored that can be watched and was not stopped. They are run once more,
    /// since watching would have spoiled the times.
    pub fn scenes(&self) -> impl Iterator<Item = (&Row, Scene<'m>)> {
        let watched = self.rows.iter().filter(|it| it.solved.is_some() && it.can_be_watched());
        watched.map(|row| (row, self.explored(row.algorithm)))
    }

    /// Writes the line of CSV that names the columns.
    pub fn write_csv_header(out: &mut impl Write) -> io::Result<()> {
        spreadsheet::write_row(out, COLUMNS)
    }

    /// Writes a line of CSV for each row.
    pub fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        self.rows.iter().try_for_each(|row| {
            let fields: [&dyn fmt::Display; COLUMNS.len()] = [
                &row.file,
                &row.width,
                &row.height,
                &(row.width * row.height),
                &row.algorithm.name(),
                &or_blank(row.solved),
                &or_blank(row.moves),
                &row.exact,
                &row.expanded,
                &format!("{:.9}", row.seconds),
                &row.metric,
                &or_blank(row.cost),
            ];
            spreadsheet::write_row(out, fields)
        })
    }

    fn explored(&self, algorithm: Algorithm) -> Scene<'m> {
        let scene = Scene::new(self.maze).always_listing(Highlight::Visited);
        let mut scene = scene.always_listing(Highlight::Frontier);
        // It has ended once within the limit that was set.
        let solver = Solver::new().algorithm(algorithm).order(self.order).max_memory(usize::MAX);
        let search = solver.search(self.maze, &mut |event| {
            if let Some((cell, highlight)) = highlight_of(event) {
                scene.set_highlight(cell, Some(highlight));
            }
            ControlFlow::Continue(())
        });
        search.route().into_iter().fold(scene, Scene::route)
    }
}

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let metric = self.maze.metric();
        let price = |text: &str| {
            if metric == Metric::Moves { String::new() } else { format!(" {text:>10}") }
        };
        let heading = price(metric.name());
        writeln!(
            f,
            "{:<12} {:>8}{heading} {:>10} {:>12}",
            "algorithm", "moves", "expanded", "time"
        )?;
        for row @ Row { algorithm, expanded, .. } in &self.rows {
            let (moves, time) = (row.moves_in_words(), format!("{:.3} ms", row.seconds * 1e3));
            let (cost, remark) = (price(&or_blank(row.cost.map(short))), row.remark());
            let line =
                format!("{algorithm:<12} {moves:>8}{cost} {expanded:>10} {time:>12}  {remark}");
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl Row {
    fn new(file: &str, maze: &Maze, algorithm: Algorithm, search: &Search, took: Duration) -> Self {
        let has_ended = !matches!(search.outcome(), Outcome::Stopped(_));
        Self {
            algorithm,
            file: file.to_owned(),
            solved: has_ended.then_some(search.route().is_some()),
            moves: search.route().map(Route::moves),
            exact: search.is_exact(),
            expanded: search.expanded(),
            seconds: took.as_secs_f64(),
            width: maze.grid().width(),
            height: maze.grid().height(),
            metric: maze.metric().name(),
            cost: search.route().map(Route::cost),
        }
    }

    /// The name of the search.
    pub fn algorithm(&self) -> &'static str {
        self.algorithm.name()
    }

    /// The name and the result, for a picture.
    pub fn caption(&self) -> String {
        let moves = match self.moves.zip(self.cost) {
            None => "no route".to_owned(),
            Some((moves, _)) if self.metric == Metric::Moves.name() => plural(moves, "move"),
            Some((_, cost)) => format!("{} {}", self.metric, short(cost)),
        };
        format!("{}: {moves}, {} expanded", self.algorithm, self.expanded)
    }

    fn can_be_watched(&self) -> bool {
        self.algorithm != Algorithm::Auto
    }

    fn moves_in_words(&self) -> String {
        let none = if self.solved.is_some() { "none" } else { "?" };
        self.moves.map_or(none.to_owned(), |moves| moves.to_string())
    }

    fn remark(&self) -> &'static str {
        match self.solved {
            None => "stopped; see --timeout",
            Some(true) if !self.exact => "first found, maybe not shortest",
            _ if !self.can_be_watched() => "may expand lanes or tiles",
            _ => "",
        }
    }
}

fn as_number<S: Serializer>(cost: &Option<Cost>, serializer: S) -> Result<S::Ok, S::Error> {
    cost.map(json::Number).serialize(serializer)
}
