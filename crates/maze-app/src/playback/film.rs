//! A search and then the journey, as a scene that can be wound to any moment.
//!
//! ```text
//!   beat  0 │ 1   2   3   …   e │ e+1  …  e+m
//!     start │ the search's events │ the route's moves
//! ```

use std::{collections::BTreeSet, ops::Range, time::Duration};

use maze_core::{Coords, Maze, Order, Position, Route, Step, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::{Algorithm, Event, Observer, Outcome, Search, Solver, Stopped};

use super::{
    frontier::FrontierTable,
    recording::{Recording, highlight_of, highlights_of},
};
use crate::{no_solution, price::moves_and_price};

/// After this many delays a search is over however long it is, and so is the journey after it.
const SEARCH_DELAYS: usize = 80;
const JOURNEY_DELAYS: usize = 40;
/// The frontier is found by searching again, which beyond this would hold up every key.
pub(super) const MOST_EXPANSIONS_RERUN: u64 = 1 << 20;

/// What a film is to show.
#[derive(Clone, Copy, Debug)]
pub struct Script {
    /// Who finds the route.
    pub algorithm: Algorithm,
    /// The order in which it tries the directions.
    pub order: Order,
    /// Whether the search comes before the journey. [`Algorithm::Auto`] has nothing to show.
    pub shows_search: bool,
    /// How positions are spelled.
    pub coords: Coords,
}

impl Script {
    pub(super) fn solver(self) -> Solver {
        Solver::new().algorithm(self.algorithm).order(self.order)
    }
}

/// A search and then the journey, at one of their moments.
#[derive(Debug)]
pub struct Film<'m> {
    scene: Scene<'m>,
    pub(super) script: Script,
    pub(super) recording: Recording,
    search: Search,
    /// For each event that has happened, the highlight that its cell had before.
    history: Vec<Option<Highlight>>,
    /// Of those events, how many tried the moves of a cell.
    pub(super) expanded: usize,
    beat: usize,
    /// The latest move in view.
    step: Option<Step>,
    agent: Position,
}

impl<'m> Film<'m> {
    /// Runs the search, and gives the film at its first beat.
    pub fn shoot(
        maze: &'m Maze,
        script: Script,
        observer: &mut dyn Observer,
    ) -> Result<Self, Stopped> {
        let (recording, search) = match script.shows_search {
            true => Recording::make(maze, &script.solver(), observer),
            false => (Recording::default(), script.solver().search(maze, observer)),
        };
        if let Outcome::Stopped(reason) = search.outcome() {
            return Err(*reason);
        }
        let listed =
            highlights_of(script.algorithm).iter().copied().filter(|_| recording.len() > 0);
        let scene = listed.fold(Scene::new(maze).agent(maze.start()), Scene::always_listing);
        let (history, agent) = (Vec::new(), maze.start());
        Ok(Self {
            scene,
            script,
            recording,
            search,
            history,
            expanded: 0,
            beat: 0,
            step: None,
            agent,
        })
    }

    /// What is to be seen now.
    pub fn scene(&self) -> &Scene<'m> {
        &self.scene
    }

    /// The route, if there is one.
    pub fn route(&self) -> Option<&Route> {
        self.search.route()
    }

    /// Where the agent is now.
    pub fn agent(&self) -> Position {
        self.agent
    }

    /// The present moment.
    pub fn beat(&self) -> usize {
        self.beat
    }

    /// The moment of arrival, or the end of a search that found nothing.
    pub fn last_beat(&self) -> usize {
        self.recording.len() + self.moves()
    }

    /// The beats of the search, and those of the journey.
    pub fn acts(&self) -> [Range<usize>; 2] {
        let journey = self.recording.len() + 1;
        [1..journey, journey..self.last_beat() + 1]
    }

    /// Whether a search comes before the journey.
    pub(super) fn has_search(&self) -> bool {
        self.recording.len() > 0
    }

    /// Whether the agent may be anywhere in the next beat.
    pub fn leaps(&self) -> bool {
        self.beat < self.last_beat()
            && matches!(self.event(), Some(Event::Discovered(_) | Event::Expanded(_)))
    }

    /// How long a beat lasts, if an unhurried one lasts for `delay`.
    pub(super) fn duration(&self, beat: usize, delay: Duration) -> Duration {
        let [search, journey] = self.acts();
        let (beats, delays) = match search.contains(&beat) {
            _ if beat == 0 || !self.has_search() => return delay,
            true => (search.len(), SEARCH_DELAYS),
            false => (journey.len(), JOURNEY_DELAYS),
        };
        delay.mul_f64(delays as f64 / beats.max(delays) as f64)
    }

    /// Winds to the end of a beat. Returns how many cells the agent glides in it.
    pub fn seek(&mut self, beat: usize) -> usize {
        self.beat = beat.min(self.last_beat());
        let events = self.beat.min(self.recording.len());
        while self.history.len() < events {
            self.redo();
        }
        while self.history.len() > events {
            self.undo();
        }
        let steps = self.steps();
        self.step = steps.last().copied();
        let maze = self.scene.maze();
        if !maze.items().is_empty() {
            let earlier = steps[..steps.len().saturating_sub(1)].iter().map(|it| it.direction());
            let (_, before) = maze.initial_state().replay(earlier).expect("the moves are legal");
            self.scene.set_held(before.held());
        }
        self.scene.set_steps(steps);
        self.agent = match self.event() {
            Some(_) => self.recording.cell_at_work(self.beat - 1),
            None => maze.start(),
        };
        self.scene.set_agent(Some(self.agent));
        self.glide(1.0);
        let moving = self.step.filter(|_| !matches!(self.event(), Some(Event::Expanded(_))));
        moving.map_or(0, |step| step.length())
    }

    /// Shows the agent this share of the way through the present beat.
    pub(super) fn glide(&mut self, share: f64) {
        let share = match self.event() {
            Some(Event::Expanded(_)) => 1.0,
            Some(Event::Retreated(_)) => 1.0 - share,
            _ => share,
        };
        self.agent = self.scene.glide(share).unwrap_or(self.agent);
    }

    /// The counts so far, and what has just happened.
    pub fn status(&self) -> String {
        let at = |cell| self.script.coords.display(cell);
        let happening = match (self.event(), self.step) {
            _ if self.beat == self.last_beat() => return self.result(),
            (Some(Event::Discovered(cell)), _) => format!("discovers {}", at(cell)),
            (Some(Event::Expanded(cell)), _) => format!("expands {}", at(cell)),
            (Some(Event::Advanced(cell)), _) => format!("advances to {}", at(cell)),
            (Some(Event::Retreated(cell)), _) => format!("retreats from {}", at(cell)),
            (_, None) => return format!("Start at {}", at(self.agent)),
            (_, Some(step)) => {
                let (done, all) = (self.beat - self.recording.len(), self.moves());
                return format!("Move {done} of {all}: {} to {}", step.direction(), at(step.to()));
            }
        };
        let expanded = self.expanded;
        if self.script.algorithm == Algorithm::Backtracking {
            let retreats = self.history.len() - expanded;
            return format!("{expanded} advances, {retreats} retreats; {happening}");
        }
        if !self.scene.maze().items().is_empty() {
            // With items the frontier is made of states, and the marked cells do not count them.
            return format!("{} expanded; {happening}", plural(expanded, "state"));
        }
        let waiting = self.scene.highlight_count(Highlight::Frontier);
        format!("{expanded} expanded, {waiting} on the frontier; {happening}")
    }

    /// How it all ends, as a sentence.
    pub fn result(&self) -> String {
        let maze = self.scene.maze();
        let ending = match self.route().map(|route| moves_and_price(maze, route)) {
            Some(moves) if self.search.is_exact() => format!("Arrived in {moves}."),
            Some(moves) => format!("Arrived in {moves}, by the first route found."),
            None => no_solution(maze).to_owned(),
        };
        let node = if maze.items().is_empty() { "cell" } else { "state" };
        match self.recording.len() {
            0 => ending,
            _ => format!("{ending} {} expanded.", plural(self.search.expanded() as usize, node)),
        }
    }

    /// The head of the queue, stack or heap, while the search is on. It takes a search to find.
    pub fn frontier(&self, most: usize) -> Option<FrontierTable> {
        let (Script { algorithm, coords, .. }, maze) = (self.script, self.scene.maze());
        let event = self.event()?;
        if algorithm == Algorithm::Backtracking {
            let mut moves = self.recording.moves_to(self.beat - 1, maze);
            let depth = moves.len() + usize::from(!matches!(event, Event::Retreated(_)));
            moves.truncate(depth.saturating_sub(1));
            let stack = FrontierTable::of_route(maze.start(), &moves, most, coords);
            return Some(stack).filter(|_| depth > 0);
        }
        // The solver tells how things stand once the present expansion is over, so what it has
        // yet to discover is held back. With items, a cell does not say which state that is.
        let is_new = |&cell: &Position| self.scene.highlight_at(cell) != Some(Highlight::Frontier);
        let due = self.recording.discoveries_due(self.beat).filter(|_| maze.items().is_empty());
        let due: BTreeSet<_> = due.filter(is_new).collect();
        let expanded = Some(self.expanded as u64).filter(|&it| it <= MOST_EXPANSIONS_RERUN)?;
        let frontier = self.script.solver().frontier(maze, expanded, most + due.len());
        let head = frontier.head().iter().filter(|it| !due.contains(&it.position())).take(most);
        Some(FrontierTable::of_search(
            algorithm,
            frontier.len().saturating_sub(due.len()),
            head,
            coords,
        ))
    }

    fn moves(&self) -> usize {
        self.route().map_or(0, Route::moves)
    }

    /// The moves that are in view in the present beat.
    fn steps(&self) -> Vec<Step> {
        let maze = self.scene.maze();
        match self.event() {
            None => {
                let done = self.beat.saturating_sub(self.recording.len());
                self.route().into_iter().flat_map(Route::steps).take(done).collect()
            }
            // A step's way back would only flicker. On ice it explains the scattered cells,
            // but with items a cell has many ways back, and an event does not say which is meant.
            Some(Event::Discovered(_) | Event::Expanded(_))
                if !maze.slides() || !maze.items().is_empty() =>
            {
                Vec::new()
            }
            Some(_) => {
                let mut route = Route::new(maze.start());
                self.recording
                    .moves_to(self.beat - 1, maze)
                    .into_iter()
                    .for_each(|it| route.push(it));
                route.steps().collect()
            }
        }
    }

    /// The event of the present beat, if it is one of the search.
    fn event(&self) -> Option<Event> {
        self.acts()[0].contains(&self.beat).then(|| self.recording.event(self.beat - 1))
    }

    fn redo(&mut self) {
        let event = self.recording.event(self.history.len());
        let before =
            highlight_of(event).and_then(|(cell, new)| self.scene.set_highlight(cell, Some(new)));
        self.history.push(before);
        self.expanded += usize::from(is_expansion(event));
    }

    fn undo(&mut self) {
        let before = self.history.pop().flatten();
        let event = self.recording.event(self.history.len());
        if let Some((cell, _)) = highlight_of(event) {
            self.scene.set_highlight(cell, before);
        }
        self.expanded -= usize::from(is_expansion(event));
    }
}

pub(super) fn is_expansion(event: Event) -> bool {
    matches!(event, Event::Expanded(_) | Event::Advanced(_))
}
