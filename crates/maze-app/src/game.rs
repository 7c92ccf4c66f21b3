//! A game in progress, apart from keys and screens.
//!
//! The game searches for its par, for hints and for traps. Whatever may do so takes an observer,
//! which can stop it. A front end that searches elsewhere, so as never to keep the player waiting,
//! uses the methods that take none, and hands in what it finds.

use maze_core::{Direction, Maze, Metric, Obstacle, Position, Route, State, Tile};
use maze_generate::{GenerateError, IceOrder};
use maze_render::{Highlight, Scene};
use maze_search::{Algorithm, Observer, Solver, Stopped};

use crate::{
    no_solution,
    price::{moves_and_price, short},
    printable,
};

const TRAPPED: &str = "Trapped! No goal can be reached from here. Undo or restart.";
const HINT: &str = "Hint: go";
const LOST: &str = "Lost! The game can no longer be won. Undo or restart.";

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
    /// The state before the last move.
    before: State<'m>,
    /// A shortest route from the start, if there is one.
    best: Option<Route>,
    is_best_known: bool,
    hints: usize,
    /// A cell that is marked until the next move, and the highlight that was there.
    marked: Option<(Position, Option<Highlight>)>,
    message: String,
}

impl<'m> Game<'m> {
    /// Solves the maze, and begins.
    pub fn new(maze: &'m Maze, observer: &mut dyn Observer) -> Result<Self, Stopped> {
        let mut game = Self::unsolved(maze);
        game.set_best(solve(Algorithm::Auto, game.state, observer)?);
        Ok(game)
    }

    /// Begins at once, with the best route unknown.
    pub fn unsolved(maze: &'m Maze) -> Self {
        let state = maze.initial_state();
        let mut game = Self {
            scene: Scene::new(maze),
            state,
            route: Route::new(maze.start()),
            before: state,
            best: None,
            is_best_known: false,
            hints: 0,
            marked: None,
            message: String::new(),
        };
        game.arrive();
        game
    }

    /// Tells it a shortest route from the start, or that there is none.
    pub fn set_best(&mut self, best: Option<Route>) {
        (self.best, self.is_best_known) = (best, true);
        if self.is_over() {
            self.message = self.result();
        }
    }

    /// What is to be seen now.
    pub fn scene(&self) -> &Scene<'m> {
        &self.scene
    }

    /// Where the player is, and with what.
    pub fn state(&self) -> State<'m> {
        self.state
    }

    /// The moves made so far.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// A shortest route from the start, if there is one.
    pub fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    /// How many hints have been given.
    pub fn hints(&self) -> usize {
        self.hints
    }

    /// A hint, a warning, the result, or nothing.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether the game can be won from its start, for all that is known.
    pub fn is_solvable(&self) -> bool {
        self.best.is_some() || !self.is_best_known
    }

    /// Whether it is won, or never could be.
    pub fn is_over(&self) -> bool {
        self.state.is_goal() || !self.is_solvable()
    }

    /// Whether a hint is being shown.
    pub fn has_hint(&self) -> bool {
        self.message.starts_with(HINT)
    }

    /// Makes a move if it is legal, and returns how many cells it covers.
    pub fn go(&mut self, way: Direction, observer: &mut dyn Observer) -> usize {
        let cells = self.step(way);
        if cells > 0 {
            self.look_for_trap(observer);
        }
        cells
    }

    /// As [`go`](Self::go), but it looks for no trap.
    pub fn step(&mut self, way: Direction) -> usize {
        let made = match self.state.try_step(way) {
            Ok(made) => made,
            Err(obstacle) => {
                self.message = self.explain(obstacle).unwrap_or_else(|| self.message.clone());
                return 0;
            }
        };
        self.route.push(made);
        (self.before, self.state) = (self.state, made.to());
        self.arrive();
        made.length()
    }

    /// Takes the last move back.
    pub fn undo(&mut self, observer: &mut dyn Observer) {
        self.keep_moves(self.route.moves().saturating_sub(1));
        self.look_for_trap(observer);
    }

    /// Takes every move back.
    pub fn restart(&mut self, observer: &mut dyn Observer) {
        self.keep_moves(0);
        self.look_for_trap(observer);
    }

    /// Tells the first move of a shortest route from here, and marks where it ends.
    pub fn hint(&mut self, observer: &mut dyn Observer) {
        if self.has_hint() {
            return;
        }
        match solve(Algorithm::Auto, self.state, observer) {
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
        self.scene.set_held(self.before.held());
        self.scene.set_agent(Some(self.state.position()));
        self.scene.glide(share).unwrap_or(self.state.position())
    }

    /// The score, and what is held.
    pub fn status(&self) -> String {
        let maze = self.state.maze();
        let mut parts = vec![format!("Moves: {}", self.route.moves())];
        if maze.metric() != Metric::Moves {
            let name = if maze.metric() == Metric::Cost { "Cost" } else { "Distance" };
            parts.push(format!("{name}: {}", short(self.route.cost())));
        }
        let best = self.best.as_ref().map_or("none".to_owned(), |best| short(best.cost()));
        parts.push(format!("Best possible: {best}"));
        let held = |tile| self.state.held().filter(move |&it| maze.tile(it) == Some(tile));
        let gems = held(Tile::Gem).count();
        if let all @ 1.. = gems + self.state.missing_gems().count() {
            parts.push(format!("Gems: {gems} of {all}"));
        }
        if maze.legend().iter().any(|&(_, tile)| tile == Tile::Key) {
            let keys: String = held(Tile::Key).filter_map(|it| maze.tile_symbol(it)).collect();
            parts
                .push(format!("Keys: {}", printable(if keys.is_empty() { "none" } else { &keys })));
        }
        parts.extend((self.hints > 0).then(|| format!("Hints: {}", self.hints)));
        parts.join("   ")
    }

    /// How the game stands, as a sentence.
    pub fn result(&self) -> String {
        let maze = self.state.maze();
        let moves = moves_and_price(maze, &self.route);
        let best = match &self.best {
            Some(best) => best,
            None if self.is_best_known => return no_solution(maze).to_owned(),
            None if self.state.is_goal() => return format!("Solved in {moves}."),
            None => return format!("Left after {moves}."),
        };
        let better = if maze.metric() == Metric::Moves { "in" } else { "for" };
        let better = format!("it can be done {better} {}", short(best.cost()));
        match self.state.is_goal() {
            false => format!("Left after {moves}; {better}."),
            true if best.cost() == self.route.cost() => {
                format!("Solved in {moves}: the best possible!")
            }
            true => format!("Solved in {moves}; {better}."),
        }
    }

    /// Takes back all but so many moves.
    pub fn keep_moves(&mut self, moves: usize) {
        let replay = |moves: usize| {
            let kept = self.route.directions().take(moves);
            self.state
                .maze()
                .initial_state()
                .replay(kept)
                .expect("these moves have been made before")
        };
        ((_, self.before), (self.route, self.state)) =
            (replay(moves.saturating_sub(1)), replay(moves));
        self.arrive();
    }

    /// Takes stock after the player has come to a cell.
    fn arrive(&mut self) {
        self.unmark();
        let (maze, here) = (self.state.maze(), self.glide(1.0));
        let missing = self.state.missing_gems().count();
        self.message = if self.is_over() {
            self.result()
        } else if maze.is_goal(here) {
            format!("The goal counts only with every gem: {missing} to go.")
        } else {
            String::new()
        };
    }

    fn look_for_trap(&mut self, observer: &mut dyn Observer) {
        if !self.is_over() && is_lost(self.state, observer) {
            self.warn_of_trap();
        }
    }

    /// Says that the game [is lost](is_lost). The cell stays marked for the rest of the game,
    /// unless it may be safe with other items in hand.
    pub fn warn_of_trap(&mut self) {
        if self.is_over() {
            return;
        }
        self.unmark();
        let (here, has_items) = (self.state.position(), !self.state.maze().items().is_empty());
        let before = self.scene.set_highlight(here, Some(Highlight::Trap));
        self.marked = has_items.then_some((here, before));
        self.message = (if has_items { LOST } else { TRAPPED }).to_owned();
    }

    /// Why a move cannot be made, where the player may not see it. A warning is not talked over.
    fn explain(&self, obstacle: Obstacle) -> Option<String> {
        let reason = match obstacle {
            _ if !self.is_solvable() || [TRAPPED, LOST].contains(&self.message.as_str()) => {
                return None;
            }
            Obstacle::Door(at) => {
                let key = Tile::key_for(self.state.maze().tile_symbol(at)?)?.to_string();
                return Some(format!("That door needs key {}.", printable(&key)));
            }
            Obstacle::OneWay(_) => "That is the wrong way for a one-way tile.",
            Obstacle::Pit(_) => "That move would end in a pit.",
            Obstacle::Fall => "That move would fall off the edge.",
            Obstacle::Corner => "A wall's corner is in the way.",
            Obstacle::Endless => "That move would never end.",
            Obstacle::NoChange => "That move would only come back here.",
            _ => return None,
        };
        Some(reason.to_owned())
    }

    fn unmark(&mut self) {
        if let Some((cell, before)) = self.marked.take() {
            self.scene.set_highlight(cell, before);
        }
    }

    /// Gives a shortest route from here as a hint.
    pub fn point_along(&mut self, route: &Route) {
        let Some(step) = route.steps().next() else { return };
        self.unmark();
        let left = moves_and_price(self.state.maze(), route);
        self.message = format!("{HINT} {}. From here it takes {left}.", step.direction());
        let before = self.scene.set_highlight(step.to(), Some(Highlight::Frontier));
        self.marked = Some((step.to(), before));
        self.hints += 1;
    }
}

/// Whether a game that could be won from its start can no longer be won from here.
pub fn is_lost(state: State, observer: &mut dyn Observer) -> bool {
    // Any route will do, and among many gems the shortest is far harder to find.
    let maze = state.maze();
    let algorithm = if maze.items().is_empty() { Algorithm::Auto } else { Algorithm::Greedy };
    !maze.is_reversible() && solve(algorithm, state, observer) == Ok(None)
}

fn solve(
    algorithm: Algorithm,
    from: State,
    observer: &mut dyn Observer,
) -> Result<Option<Route>, Stopped> {
    Solver::new().algorithm(algorithm).search(from, observer).into_result()
}
