//! A game in progress, apart from keys and screens.

use maze_app::NO_SOLUTION;
use maze_core::{Direction, Maze, Position, Route, Rules, State, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::{Outcome, Solver};

use crate::{budget::BudgetArgs, terminal::shorten_last_move};

const TRAPPED: &str = "Trapped! No goal can be reached from here. Undo or restart.";

pub(super) struct Game<'a> {
    scene: Scene<'a>,
    budget: &'a BudgetArgs,
    /// The fewest moves from the start, if there is a route.
    best: Option<usize>,
    /// Where the player has rested, from the start to now.
    rests: Vec<Position>,
    hints: usize,
    /// Where the hinted move ends.
    hinted: Option<Position>,
    message: String,
}

impl<'a> Game<'a> {
    pub(super) fn new(maze: &'a Maze, best: Option<usize>, budget: &'a BudgetArgs) -> Self {
        let (scene, rests, message) = (Scene::new(maze), vec![maze.start()], String::new());
        let mut game = Self { scene, budget, best, rests, hints: 0, hinted: None, message };
        game.arrive();
        game
    }

    pub(super) fn scene(&self) -> &Scene<'a> {
        &self.scene
    }

    pub(super) fn message(&self) -> &str {
        &self.message
    }

    pub(super) fn is_solvable(&self) -> bool {
        self.best.is_some()
    }

    /// Makes a move if it is legal, and returns how many cells it covers.
    pub(super) fn go(&mut self, way: Direction) -> usize {
        let from = self.position();
        let Some(to) = self.scene.maze().after(from, way) else { return 0 };
        self.rests.push(to);
        self.arrive();
        from.manhattan_distance(to)
    }

    pub(super) fn undo(&mut self) {
        self.rests.truncate(self.moves().max(1));
        self.arrive();
    }

    pub(super) fn restart(&mut self) {
        self.rests.truncate(1);
        self.arrive();
    }

    /// Tells the first move of a shortest route from here, and marks where it ends.
    pub(super) fn hint(&mut self) {
        if self.hinted.is_some() {
            return;
        }
        match self.search() {
            Outcome::Found(route) => self.point_along(&route),
            Outcome::Unsolvable => {}
            Outcome::Stopped(_) => self.message = "No hint was found in time.".to_owned(),
        }
    }

    /// Shows the player this share of the way through the last move, and returns where that is.
    pub(super) fn glide(&mut self, share: f64) -> Position {
        // A whole track on ice soon becomes a tangle, so until the end only the last move shows.
        let is_whole = self.scene.maze().rules() == Rules::Walk || self.has_won() && share >= 1.0;
        let first = if is_whole { 0 } else { self.moves().saturating_sub(1) };
        let rests = self.scene.rests_mut();
        self.rests[first..].clone_into(rests);
        shorten_last_move(rests, share);
        let agent = rests[rests.len() - 1];
        self.scene.set_agent(Some(agent));
        agent
    }

    pub(super) fn status(&self) -> String {
        let best = self.best.map_or("none".to_owned(), |best| best.to_string());
        let hints =
            if self.hints > 0 { format!("   Hints: {}", self.hints) } else { String::new() };
        format!("Moves: {}   Best possible: {best}{hints}", self.moves())
    }

    /// How the game stands, as a sentence.
    pub(super) fn result(&self) -> String {
        let moves = plural(self.moves(), "move");
        match self.best {
            None => NO_SOLUTION.to_owned(),
            Some(best) if !self.has_won() => {
                format!("Left after {moves}; it can be done in {best}.")
            }
            Some(best) if best == self.moves() => format!("Solved in {moves}: the best possible!"),
            Some(best) => format!("Solved in {moves}; it can be done in {best}."),
        }
    }

    fn position(&self) -> Position {
        self.rests[self.moves()]
    }

    fn moves(&self) -> usize {
        self.rests.len() - 1
    }

    fn has_won(&self) -> bool {
        self.scene.maze().is_goal(self.position())
    }

    /// Takes stock after the player has come to a cell. A trap stays marked for the rest of the game.
    fn arrive(&mut self) {
        if let Some(hinted) = self.hinted.take() {
            self.scene.set_highlight(hinted, None);
        }
        self.message = if self.has_won() || !self.is_solvable() {
            self.result()
        } else if self.is_trapped() {
            self.scene.set_highlight(self.position(), Some(Highlight::Trap));
            TRAPPED.to_owned()
        } else {
            String::new()
        };
    }

    fn is_trapped(&self) -> bool {
        // A step can always be taken back, so a walking maze that has a route has no trap.
        self.scene.maze().rules() != Rules::Walk && self.search() == Outcome::Unsolvable
    }

    fn search(&self) -> Outcome {
        let state =
            State::new(self.scene.maze(), self.position()).expect("moves end on open cells");
        Solver::new().search(state, &mut self.budget.start()).outcome().clone()
    }

    fn point_along(&mut self, route: &Route) {
        let Some(step) = route.steps().next() else { return };
        let left = plural(route.moves(), "move");
        self.message = format!("Hint: go {}. From here it takes {left}.", step.direction());
        self.scene.set_highlight(step.to(), Some(Highlight::Frontier));
        self.hinted = Some(step.to());
        self.hints += 1;
    }
}
