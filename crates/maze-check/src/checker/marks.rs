//! From marks on the maze to the route that they show.
//!
//! A drawing does not tell the order of its marks. It stands for the shortest route that keeps to
//! them and accounts for every one. Mostly that is the shortest route that keeps to them, and
//! otherwise backtracking looks for it.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
};

use maze_core::{Cost, Maze, Move, Position, State, Tile};
use maze_search::{Algorithm, Stopped, internal::search_within, space};

use super::{job::Job, statement::Mark};

/// The moves that backtracking may try, besides a few for each mark.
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
pub(super) fn trace<'m>(
    maze: &'m Maze,
    marks: &[Mark],
    job: &mut Job,
) -> Result<Trace<'m>, Stopped> {
    let symbols: BTreeSet<_> = marks.iter().map(|mark| mark.symbol).collect();
    let are_kinds =
        (2..=MOST_SYMBOLS).contains(&symbols.len()) && marks.iter().all(|it| it.arrow.is_none());
    let mut of_all = None;
    for symbol in symbols.iter().filter(|_| are_kinds).map(Some).chain([None]) {
        let chosen = marks.iter().filter(|mark| symbol.is_none_or(|&it| it == mark.symbol));
        let marks: HashMap<_, _> = chosen.map(|&mark| (mark.cell, mark)).collect();
        for only_rests in [false, true].into_iter().filter(|&it| !it || maze.slides()) {
            let trace = Drawing { maze, marks: &marks, only_rests }.trace(job)?;
            if trace.is_whole() {
                return Ok(trace);
            }
            of_all = of_all.or(symbol.is_none().then_some(trace));
        }
    }
    Ok(of_all.expect("all the marks were tried"))
}

struct Drawing<'a, 'm> {
    maze: &'m Maze,
    marks: &'a HashMap<Position, Mark>,
    /// Whether a slide is marked only where it ends.
    only_rests: bool,
}

impl<'m> Drawing<'_, 'm> {
    /// The cells that a move would have marked.
    fn cells(&self, from: State<'m>, made: Move<'m>) -> impl Iterator<Item = Position> {
        let passed = if self.only_rests { 0 } else { made.length() };
        from.cells_ahead(made.direction())
            .take(passed)
            .chain([from.position(), made.to().position()])
    }

    /// Whether a cell is marked, or may show its own symbol instead.
    fn may_pass(&self, cell: Position) -> bool {
        let has_symbol = self.maze.tile(cell).is_some_and(|it| !matches!(it, Tile::Cost(_)));
        self.marks.contains_key(&cell)
            || cell == self.maze.start()
            || self.maze.is_goal(cell)
            || has_symbol
    }

    /// The moves that keep to such cells.
    fn moves(&self, from: State<'m>) -> impl Iterator<Item = Move<'m>> {
        from.moves().filter(move |&made| self.cells(from, made).all(|cell| self.may_pass(cell)))
    }

    /// The marks that a move accounts for. An arrow must point its way.
    fn marks_of(&self, from: State<'m>, made: Move<'m>) -> impl Iterator<Item = Position> {
        let fits = move |mark: &Mark| mark.arrow.is_none_or(|way| way == made.direction());
        self.cells(from, made).filter(move |cell| self.marks.get(cell).is_some_and(fits))
    }

    fn trace(&self, job: &mut Job) -> Result<Trace<'m>, Stopped> {
        match self.shortest(job)?.map(|moves| self.account(moves)) {
            Some(trace) if trace.stray.is_none() => Ok(trace),
            _ => Ok(self.account(self.fullest(job)?)),
        }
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
        let (mut state, mut used) = (self.maze.initial_state(), HashSet::new());
        for &made in &moves {
            used.extend(self.marks_of(state, made));
            state = made.to();
        }
        let left = self.marks.values().filter(|mark| !used.contains(&mark.cell));
        let stray =
            left.min_by_key(|mark| (mark.cell.manhattan_distance(state.position()), mark.cell));
        Trace { moves, stray: stray.copied() }
    }

    /// The route that accounts for the most marks, as far as patience finds it.
    fn fullest(&self, job: &mut Job) -> Result<Vec<Move<'m>>, Stopped> {
        let start = self.maze.initial_state();
        let (mut route, mut visited) = (Vec::<Move>::new(), HashSet::from([start]));
        let (mut uses, mut costs) = (HashMap::<Position, usize>::new(), vec![Cost::ZERO]);
        let mut choices = vec![self.choices(start, &visited)];
        let (mut best, mut record) = (Vec::new(), None);
        let end_of = |route: &[Move<'m>]| route.last().map_or(start, |last| last.to());
        for _ in 0..PATIENCE + 4 * self.marks.len() {
            job.watch.tick(8)?;
            let Some(untried) = choices.last_mut() else { break };
            if let Some(made) = untried.pop() {
                self.marks_of(end_of(&route), made)
                    .for_each(|it| *uses.entry(it).or_default() += 1);
                visited.insert(made.to());
                costs.push(costs[route.len()] + made.cost());
                route.push(made);
                choices.push(self.choices(made.to(), &visited));
                continue;
            }
            let merit = Some((uses.len(), end_of(&route).is_goal(), Reverse(costs.pop())));
            if merit > record {
                (best, record) = (route.clone(), merit);
                job.watch.tick(route.len())?;
            }
            choices.pop();
            if let Some(made) = route.pop() {
                visited.remove(&made.to());
                for cell in self.marks_of(end_of(&route), made) {
                    if *uses.entry(cell).and_modify(|it| *it -= 1).or_default() == 0 {
                        uses.remove(&cell);
                    }
                }
            }
        }
        Ok(best)
    }

    /// The last is tried first: the move with the fewest ways on, whose mark would soonest be cut off.
    fn choices(&self, from: State<'m>, visited: &HashSet<State<'m>>) -> Vec<Move<'m>> {
        let fresh = |from| self.moves(from).filter(|made| !visited.contains(&made.to()));
        let mut moves = Vec::from_iter(fresh(from));
        moves.sort_by_cached_key(|made| Reverse((made.to().is_goal(), fresh(made.to()).count())));
        moves
    }
}
