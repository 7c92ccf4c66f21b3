//! Making the moves of an answer, each by [`State::try_step`].

mod plan;

use std::cmp::Reverse;

use maze_core::{Coords, Cost, Direction, Maze, Move, Obstacle, Position, Route, State};
use maze_search::Stopped;

use super::{
    job::Job,
    marks,
    mistake::{Fault, Mistake},
    proposal::{Blot, Content, Pair, Said, Statement},
};

/// How the two numbers of a position are meant.
#[derive(Clone, Copy)]
pub(super) struct Convention {
    pub(super) coords: Coords,
    pub(super) rows_from_bottom: bool,
}

impl From<Coords> for Convention {
    fn from(coords: Coords) -> Self {
        Self { coords, rows_from_bottom: false }
    }
}

/// An answer's moves, as far as they can be made.
pub(super) struct Replay<'m> {
    pub(super) state: State<'m>,
    pub(super) route: Route,
    pub(super) cost: Cost,
    pub(super) mistake: Option<Mistake>,
    /// What cannot be understood, and its line. Nothing before it is wrong.
    pub(super) blot: Option<(Blot, usize)>,
    /// How many moves the answer has, legal or not.
    pub(super) moves: usize,
    convention: Convention,
    moves_made: usize,
    /// Where the latest move began, and its direction.
    just_moved: Option<(Position, Direction)>,
}

/// What a statement means in its place.
#[derive(Clone, Copy)]
enum Act {
    /// The player is here.
    Stand(Pair),
    Go(Direction, Option<u32>),
    /// The move just made has ended here.
    Land(Pair),
    /// A move that is given by its end alone.
    GoTo(Pair),
    Garbled(Blot),
}

/// Why a replay goes no further.
enum Halt {
    Fault(Fault),
    Blot(Blot),
    Stopped(Stopped),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl<'m> Replay<'m> {
    /// `None` for an answer that is no route.
    pub(super) fn of(
        content: Content<'_>,
        maze: &'m Maze,
        convention: Convention,
        job: &mut Job,
    ) -> Result<Option<Self>, Stopped> {
        match content {
            Content::Moves(statements) => {
                Self::of_moves(statements, maze, convention, job).map(Some)
            }
            Content::Marks(marks) => {
                let mut replay = Self::new(maze, convention);
                let Some(trace) = marks::trace(maze, marks, job)? else {
                    replay.blot = Some((Blot::Tangle, marks[0].line as usize));
                    return Ok(Some(replay));
                };
                trace.moves.iter().for_each(|&made| replay.record(made, usize::MAX));
                replay.moves = trace.moves.len();
                replay.mistake =
                    trace.stray.map(|it| replay.blame(Fault::StrayMark(it.cell), it.line, true));
                Ok(Some(replay))
            }
            Content::Length(_) | Content::NoSolution => Ok(None),
        }
    }

    pub(super) fn of_moves(
        statements: &[Statement],
        maze: &'m Maze,
        convention: Convention,
        job: &mut Job,
    ) -> Result<Self, Stopped> {
        let mut replay = Self::new(maze, convention);
        let plan = plan::best(statements, maze, convention, job)?;
        for (index, statement) in statements.iter().enumerate() {
            let act = match plan.get(index) {
                Some(&Some(way)) => Act::Go(way, None),
                _ => replay.interpret(statements, index),
            };
            replay.moves = replay.moves.saturating_add(replay.moves_in(act));
            if replay.mistake.is_some() {
                continue;
            }
            match replay.follow(act, job) {
                Ok(()) => {}
                Err(Halt::Stopped(reason)) => return Err(reason),
                Err(Halt::Blot(blot)) => {
                    replay.blot = Some((blot, statement.line as usize));
                    break;
                }
                Err(Halt::Fault(fault)) => {
                    let is_last = index + 1 == statements.len();
                    replay.mistake = Some(replay.blame(fault, statement.line, is_last));
                }
            }
        }
        Ok(replay)
    }

    fn new(maze: &'m Maze, convention: Convention) -> Self {
        let (state, route) = (maze.initial_state(), Route::new(maze.start()));
        let (cost, mistake, blot, moves, moves_made, just_moved) = Default::default();
        Self { state, route, cost, mistake, blot, moves, convention, moves_made, just_moved }
    }

    /// Whether it is legal and wins.
    pub(super) fn arrives(&self) -> bool {
        self.mistake.is_none() && self.blot.is_none() && self.state.is_goal()
    }

    fn cell(&self, pair: Pair) -> Option<Position> {
        let cell = pair.position(self.convention.coords)?;
        match self.convention.rows_from_bottom {
            true => Some(Position::new(
                cell.x(),
                (self.state.maze().grid().height() - 1).checked_sub(cell.y())?,
            )),
            false => Some(cell),
        }
    }

    /// Whether a position is where a state is. Either end of a portal will do.
    fn is_at(&self, state: State<'_>, pair: Pair) -> bool {
        let here = state.position();
        self.cell(pair).is_some_and(|cell| cell == here || Some(cell) == state.maze().twin(here))
    }

    fn interpret(&self, statements: &[Statement], index: usize) -> Act {
        let said = |index: usize| statements.get(index).map(|it| it.said);
        match (said(index.wrapping_sub(1)), statements[index].said, said(index + 1)) {
            (_, Said::Go(way, cells), _) => Act::Go(way, cells),
            (_, Said::Garbled(blot), _) => Act::Garbled(blot),
            (_, Said::From(pair), _) | (None, Said::At(pair), Some(Said::Go(..))) => {
                Act::Stand(pair)
            }
            (Some(Said::Go(..) | Said::Garbled(_)), Said::At(pair), _) => Act::Land(pair),
            // A list of positions may begin with the start, or with the end of the first move.
            (None, Said::At(pair), _)
                if self.is_at(self.state, pair) || self.way_to(pair).is_none() =>
            {
                Act::Stand(pair)
            }
            // It may have both ends of a portal.
            (Some(Said::At(entry)), Said::At(pair), _)
                if entry != pair
                    && self.is_at(self.state, entry)
                    && self.cell(pair) == Some(self.state.position()) =>
            {
                Act::Stand(pair)
            }
            (_, Said::At(pair), _) => Act::GoTo(pair),
        }
    }

    fn moves_in(&self, act: Act) -> usize {
        match act {
            Act::Stand(_) | Act::Land(_) | Act::Go(_, Some(0)) => 0,
            Act::Go(_, Some(cells)) if !self.state.maze().slides() => cells as usize,
            Act::Go(..) | Act::GoTo(_) | Act::Garbled(_) => 1,
        }
    }

    /// The direction of a move that ends on a position. Over a wrapping edge there may be
    /// several, and the answer gets the best.
    fn way_to(&self, pair: Pair) -> Option<Direction> {
        let merit = |it: &Move| {
            (
                Some(it.to().position()) != self.cell(pair),
                Reverse(it.to().held().count()),
                it.cost(),
            )
        };
        self.state
            .moves()
            .filter(|it| self.is_at(it.to(), pair))
            .min_by_key(merit)
            .map(Move::direction)
    }

    /// The direction in which a position lies, along a row, a column or a diagonal.
    fn heading(&self, pair: Pair) -> Option<Direction> {
        let (here, there) = (self.state.position(), self.cell(pair)?);
        let cells = here.x().abs_diff(there.x()).max(here.y().abs_diff(there.y()));
        let mut ways = self.state.maze().directions().iter().copied();
        ways.find(|&way| cells > 0 && here.shifted(way, cells) == there)
    }

    fn follow(&mut self, act: Act, job: &mut Job) -> Result<(), Halt> {
        let here = self.state.position();
        match act {
            Act::Stand(pair) | Act::Land(pair) if self.is_at(self.state, pair) => {}
            Act::Stand(pair) if self.moves_made == 0 => Err(Fault::WrongStart(pair))?,
            Act::Stand(pair) => Err(Fault::Elsewhere(pair))?,
            Act::Land(pair) => Err(match self.just_moved {
                Some((from, way)) => Fault::WrongEnd(from, way, pair),
                None => Fault::Elsewhere(pair),
            })?,
            Act::Garbled(blot) => return Err(Halt::Blot(blot)),
            Act::Go(way, Some(cells @ 1..)) if self.state.maze().slides() => {
                let lengths = [self.go(way, job)?.length(), cells as usize];
                if lengths[0] != lengths[1] {
                    Err(Fault::WrongLength(here, way, lengths))?
                }
            }
            Act::Go(way, _) => {
                for _ in 0..self.moves_in(act) {
                    self.go(way, job)?;
                }
            }
            Act::GoTo(_) if self.state.is_goal() => Err(Fault::PastTheEnd)?,
            Act::GoTo(pair) => {
                // Where no move ends there, the one that heads there shows what is wrong.
                let way = self.way_to(pair).or_else(|| self.heading(pair));
                self.go(way.ok_or(Fault::NotInLine(pair))?, job)?;
                self.follow(Act::Land(pair), job)?;
            }
        }
        Ok(())
    }

    fn go(&mut self, way: Direction, job: &mut Job) -> Result<Move<'m>, Halt> {
        let made = self.state.try_step(way).map_err(|obstacle| match obstacle {
            Obstacle::Won => Fault::PastTheEnd,
            _ => Fault::Blocked(way, obstacle),
        })?;
        self.record(made, job.most_moves_kept);
        job.watch.tick(made.length()).map_err(Halt::Stopped)?;
        Ok(made)
    }

    fn record(&mut self, made: Move<'m>, most_moves_kept: usize) {
        if self.moves_made < most_moves_kept {
            self.route.push(made);
        }
        self.just_moved = Some((self.state.position(), made.direction()));
        (self.state, self.cost) = (made.to(), self.cost + made.cost());
        self.moves_made = self.moves_made.saturating_add(1);
    }

    fn blame(&self, fault: Fault, line: u32, is_last: bool) -> Mistake {
        let is_made = matches!(fault, Fault::WrongEnd(..) | Fault::WrongLength(..))
            || is_last && matches!(fault, Fault::Elsewhere(_));
        let coords = self.convention.coords;
        let cell = fault.cell(coords).filter(|&it| self.state.maze().grid().contains(it));
        Mistake {
            step: self.moves_made.saturating_add(usize::from(!is_made)),
            line: line as usize,
            position: cell.unwrap_or(self.state.position()),
            sentence: fault.sentence(self.state, coords),
        }
    }
}
