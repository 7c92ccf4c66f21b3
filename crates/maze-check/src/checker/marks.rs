//! From marks on the maze to the route that they show.
//!
//! A drawing does not tell the order of its marks. It stands for the shortest route that keeps to
//! them and accounts for every one. Mostly that is the shortest route that keeps to them, and
//! otherwise backtracking looks for it. That is the search for a Hamiltonian path, so it may give up.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
};

use maze_core::{Cost, Direction, Maze, Move, Position, State, Tile, internal::Bitmap};
use maze_search::{Algorithm, Stopped, internal::search_within, space};

use super::{job::Job, proposal::Mark};

/// How many moves backtracking may take back, besides one for each mark.
const PATIENCE: usize = 100_000;
/// A drawing with more kinds of mark than this has its route in all of them.
const MOST_SYMBOLS: usize = 3;

/// A route along marks, and a mark that it leaves over.
pub(super) struct Trace<'m> {
    pub(super) moves: Vec<Move<'m>>,
    pub(super) stray: Option<Mark>,
}

impl Trace<'_> {
    fn is_whole(&self) -> bool {
        self.stray.is_none() && self.moves.last().is_some_and(|last| last.to().is_goal())
    }
}

/// The route that the marks of one symbol show, since another may mean "visited", or else all of them.
/// `None` if they cannot be untangled.
pub(super) fn trace<'m>(
    maze: &'m Maze,
    marks: &[Mark],
    job: &mut Job,
) -> Result<Option<Trace<'m>>, Stopped> {
    let symbols: BTreeSet<_> = marks.iter().map(|mark| mark.symbol).collect();
    let are_kinds = (2..=MOST_SYMBOLS).contains(&symbols.len());
    let mut drawings = Vec::new();
    for symbol in [None].into_iter().chain(symbols.iter().filter(|_| are_kinds).map(Some)) {
        let chosen = marks.iter().filter(|mark| symbol.is_none_or(|&it| it == mark.symbol));
        drawings.push(Drawing::new(maze, chosen.clone().collect(), false));
        drawings.extend(maze.slides().then(|| Drawing::new(maze, chosen.collect(), true)));
    }
    for drawing in &drawings {
        match drawing.shortest(job)?.map(|moves| drawing.account(moves)) {
            Some(trace) if trace.is_whole() => return Ok(Some(trace)),
            _ => {}
        }
    }
    if !job.untangles {
        return Ok(None);
    }
    let mut traces = Vec::new();
    for drawing in drawings.iter().rev() {
        match drawing.fullest(job)?.map(|moves| drawing.account(moves)) {
            Some(trace) if trace.is_whole() => return Ok(Some(trace)),
            trace => traces.push(trace),
        }
    }
    // The marks are known to be no route only if every search came to its end.
    Ok(traces.into_iter().collect::<Option<Vec<_>>>().and_then(|mut it| it.pop()))
}

struct Drawing<'a, 'm> {
    maze: &'m Maze,
    marks: Vec<&'a Mark>,
    marked: Bitmap,
    arrows: HashMap<Position, Direction>,
    /// Whether a slide is marked only where it ends.
    only_rests: bool,
}

impl<'a, 'm> Drawing<'a, 'm> {
    fn new(maze: &'m Maze, marks: Vec<&'a Mark>, only_rests: bool) -> Self {
        let mut marked = Bitmap::new(maze.grid().width(), maze.grid().height());
        marks.iter().for_each(|mark| marked.set(mark.cell.x(), mark.cell.y(), true));
        // With no other mark beside it, `v` is a letter for "visited".
        let are_letters = marks.iter().all(|mark| mark.symbol == 'v');
        let arrows = marks.iter().filter(|_| !are_letters);
        let arrows = arrows.filter_map(|mark| Some((mark.cell, mark.arrow?))).collect();
        Self { maze, marks, marked, arrows, only_rests }
    }

    /// The cells that a move would have marked.
    fn cells(&self, from: State<'m>, made: Move<'m>) -> impl Iterator<Item = Position> {
        let passed = if self.only_rests { 0 } else { made.length() };
        from.cells_ahead(made.direction())
            .take(passed)
            .chain([from.position(), made.to().position()])
    }

    /// Whether a cell is marked, or may show its own symbol instead.
    fn may_pass(&self, cell: Position) -> bool {
        self.marked.get(cell.x(), cell.y())
            || cell == self.maze.start()
            || self.maze.is_goal(cell)
            || self.maze.tile(cell).is_some_and(|it| !matches!(it, Tile::Cost(_)))
    }

    /// The moves that keep to such cells.
    fn moves(&self, from: State<'m>) -> impl Iterator<Item = Move<'m>> {
        from.moves().filter(move |&made| self.cells(from, made).all(|cell| self.may_pass(cell)))
    }

    /// The marks that a move accounts for. An arrow must point its way.
    fn marks_of(&self, from: State<'m>, made: Move<'m>) -> impl Iterator<Item = Position> {
        let fits = move |cell: &_| self.arrows.get(cell).is_none_or(|&way| way == made.direction());
        self.cells(from, made).filter(|cell| self.marked.get(cell.x(), cell.y())).filter(fits)
    }

    /// The shortest route that keeps to the marks.
    fn shortest(&self, job: &mut Job) -> Result<Option<Vec<Move<'m>>>, Stopped> {
        let (start, watch) = (self.maze.initial_state(), &mut job.watch.for_states_of(self.maze));
        if let Some(route) = search_within(start, &|cell| self.may_pass(cell), watch) {
            let make = |state: &mut State<'m>, way| state.step(way).inspect(|it| *state = it.to());
            return Ok(route?.map(|route| route.directions().scan(start, make).collect()));
        }
        let along_marks = space::from_fn(
            |&from: &State<'m>| self.moves(from).map(|made| (made, made.to(), made.cost())),
            |state| state.is_goal(),
        );
        Ok(Algorithm::Dijkstra
            .run_from(&along_marks, &start, watch)?
            .map(|path| path.moves().to_vec()))
    }

    /// Finds the mark that is left over nearest to the end of some moves.
    fn account(&self, moves: Vec<Move<'m>>) -> Trace<'m> {
        let (mut state, mut left) = (self.maze.initial_state(), self.marked.clone());
        for &made in &moves {
            self.marks_of(state, made).for_each(|cell| left.set(cell.x(), cell.y(), false));
            state = made.to();
        }
        let left = self.marks.iter().filter(|mark| left.get(mark.cell.x(), mark.cell.y()));
        let stray = left.min_by_key(|mark| mark.cell.manhattan_distance(state.position()));
        Trace { moves, stray: stray.map(|mark| **mark) }
    }

    /// The route that accounts for the most marks. `None` if patience ends before the search does,
    /// and before any route accounts for all.
    fn fullest(&self, job: &mut Job) -> Result<Option<Vec<Move<'m>>>, Stopped> {
        let start = self.maze.initial_state();
        let (mut visited, mut left) = (HashSet::from([start]), self.marked.clone());
        // The moves that are made, and the marks that they account for.
        let (mut route, mut used) = (Vec::<Move>::new(), Vec::new());
        // For the start and after each move: the moves yet to try, the cost, and how many marks are used.
        let mut stack = vec![(self.choices(start, &visited), Cost::ZERO, 0)];
        // The best route so far, and how many of its moves the present route still shares.
        let (mut best, mut record, mut shared) = (Vec::new(), None, 0);
        let mut patience = PATIENCE + self.marks.len();
        while let Some((untried, cost, marks)) = stack.last_mut().filter(|_| patience > 0) {
            let here = route.last().map_or(start, |last| last.to());
            used.drain(*marks..).for_each(|it: Position| left.set(it.x(), it.y(), true));
            let merit = Some((*marks, here.is_goal(), Reverse(*cost)));
            if merit > record {
                best.truncate(shared);
                best.extend(&route[shared..]);
                (record, shared) = (merit, route.len());
            }
            if let Some(made) = untried.pop() {
                job.watch.tick(8 * made.length())?;
                for cell in self.marks_of(here, made) {
                    used.extend(left.get(cell.x(), cell.y()).then_some(cell));
                    left.set(cell.x(), cell.y(), false);
                }
                let cost = *cost + made.cost();
                visited.insert(made.to());
                route.push(made);
                stack.push((self.choices(made.to(), &visited), cost, used.len()));
            } else {
                stack.pop();
                route.pop();
                visited.remove(&here);
                (shared, patience) = (shared.min(route.len()), patience - 1);
            }
        }
        let is_whole =
            record.is_some_and(|(marks, arrives, _)| arrives && marks == self.marks.len());
        Ok((is_whole || stack.is_empty()).then_some(best))
    }

    /// The last is tried first: the move with the fewest ways on, whose mark would soonest be cut off.
    fn choices(&self, from: State<'m>, visited: &HashSet<State<'m>>) -> Vec<Move<'m>> {
        let fresh = |from| self.moves(from).filter(|made| !visited.contains(&made.to()));
        let mut moves = Vec::from_iter(fresh(from));
        moves.sort_by_cached_key(|made| Reverse((made.to().is_goal(), fresh(made.to()).count())));
        moves
    }
}
