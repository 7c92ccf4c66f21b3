//! A game in progress, apart from keys and screens.
//!
//! The game searches for hints and traps. Whatever may do so takes an observer, which can stop it.

use maze_core::{Direction, Maze, Position, Route, State, internal::plural};
use maze_generate::{GenerateError, IceOrder};
use maze_render::{Highlight, Scene};
use maze_search::{Observer, Outcome, Solver, Stopped};

use crate::NO_SOLUTION;

const TRAPPED: &str = "Trapped! No goal can be reached from here. Undo or restart.";

/// A puzzle for a player who has brought none.
pub fn deal(seed: u64) -> Result<Maze, GenerateError> {
    IceOrder::new(12, 10).min_moves(10).generate(seed)
}

/// A maze, the moves made in it, and what the player is told.
#[derive(Debug)]
pub struct Game<'m> {
    scene: Scene<'m>,
    state: State<'m>,
    route: Route,
    /// A shortest route from the start, if there is one.
    best: Option<Route>,
    hints: usize,
    /// Where the hinted move ends, and the highlight that was there.
    hinted: Option<(Position, Option<Highlight>)>,
    message: String,
}

impl<'m> Game<'m> {
    /// Solves the maze, and begins.
    pub fn new(maze: &'m Maze, observer: &mut dyn Observer) -> Result<Self, Stopped> {
        let (state, route) = (maze.initial_state(), Route::new(maze.start()));
        let (scene, best, message) = (Scene::new(maze), solve(state, observer)?, String::new());
        let mut game = Self { scene, state, route, best, hints: 0, hinted: None, message };
        game.arrive(observer);
        Ok(game)
    }

    /// What is to be seen now.
    pub fn scene(&self) -> &Scene<'m> {
        &self.scene
    }

    /// A hint, a warning, the result, or nothing.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether the game can be won from its start.
    pub fn is_solvable(&self) -> bool {
        self.best.is_some()
    }

    /// Makes a move if it is legal, and returns how many cells it covers.
    pub fn go(&mut self, way: Direction, observer: &mut dyn Observer) -> usize {
        let Some(made) = self.state.step(way) else { return 0 };
        self.route.push(made);
        self.state = made.to();
        self.arrive(observer);
        made.length()
    }

    /// Takes the last move back.
    pub fn undo(&mut self, observer: &mut dyn Observer) {
        self.keep_moves(self.route.moves().saturating_sub(1), observer);
    }

    /// Takes every move back.
    pub fn restart(&mut self, observer: &mut dyn Observer) {
        self.keep_moves(0, observer);
    }

    /// Tells the first move of a shortest route from here, and marks where it ends.
    pub fn hint(&mut self, observer: &mut dyn Observer) {
        if self.hinted.is_some() {
            return;
        }
        match solve(self.state, observer) {
            Ok(Some(route)) => self.point_along(&route),
            Ok(None) => {}
            Err(_) => self.message = "No hint was found in time.".to_owned(),
        }
    }

    /// Shows the player this share of the way through the last move, and returns where that is.
    pub fn glide(&mut self, share: f64) -> Position {
        // A whole track on ice soon becomes a tangle, so until the end only the last move shows.
        let is_whole = !self.state.maze().slides() || self.state.is_goal() && share >= 1.0;
        let hidden = if is_whole { 0 } else { self.route.moves().saturating_sub(1) };
        self.scene.set_steps(self.route.steps().skip(hidden));
        self.scene.set_agent(Some(self.state.position()));
        self.scene.glide(share).unwrap_or(self.state.position())
    }

    /// The score.
    pub fn status(&self) -> String {
        let best = self.best.as_ref().map_or("none".to_owned(), |best| best.moves().to_string());
        let hints =
            if self.hints > 0 { format!("   Hints: {}", self.hints) } else { String::new() };
        format!("Moves: {}   Best possible: {best}{hints}", self.route.moves())
    }

    /// How the game stands, as a sentence.
    pub fn result(&self) -> String {
        let moves = plural(self.route.moves(), "move");
        match self.best.as_ref().map(Route::cost) {
            None => NO_SOLUTION.to_owned(),
            Some(best) if !self.state.is_goal() => {
                format!("Left after {moves}; it can be done in {best}.")
            }
            Some(best) if best == self.route.cost() => {
                format!("Solved in {moves}: the best possible!")
            }
            Some(best) => format!("Solved in {moves}; it can be done in {best}."),
        }
    }

    fn keep_moves(&mut self, moves: usize, observer: &mut dyn Observer) {
        let kept = self.state.maze().initial_state().replay(self.route.directions().take(moves));
        (self.route, self.state) = kept.expect("these moves have been made before");
        self.arrive(observer);
    }

    /// Takes stock after the player has come to a cell. A trap stays marked for the rest of the game.
    fn arrive(&mut self, observer: &mut dyn Observer) {
        if let Some((cell, before)) = self.hinted.take() {
            self.scene.set_highlight(cell, before);
        }
        self.glide(1.0);
        self.message = if self.state.is_goal() || !self.is_solvable() {
            self.result()
        } else if !self.state.maze().is_reversible() && solve(self.state, observer) == Ok(None) {
            self.scene.set_highlight(self.state.position(), Some(Highlight::Trap));
            TRAPPED.to_owned()
        } else {
            String::new()
        };
    }

    fn point_along(&mut self, route: &Route) {
        let Some(step) = route.steps().next() else { return };
        let left = plural(route.moves(), "move");
        self.message = format!("Hint: go {}. From here it takes {left}.", step.direction());
        let before = self.scene.set_highlight(step.to(), Some(Highlight::Frontier));
        self.hinted = Some((step.to(), before));
        self.hints += 1;
    }
}

fn solve(from: State, observer: &mut dyn Observer) -> Result<Option<Route>, Stopped> {
    let search = Solver::new().search(from, observer);
    match search.outcome() {
        Outcome::Stopped(reason) => Err(*reason),
        _ => Ok(search.into_route()),
    }
}
