//! Making the moves of an answer, each by [`State::step`].

use maze_core::{Coords, Direction, Maze, Move, Position, Route, State};

use super::{
    mistake::{Fault, Mistake},
    statement::{Pair, Said, Statement},
};

pub(super) struct Replay {
    /// As far as it could be made.
    pub(super) route: Route,
    pub(super) mistake: Option<Mistake>,
    /// Whether it is legal and ends on a goal.
    pub(super) arrives: bool,
    /// How many moves the answer has, legal or not.
    pub(super) moves: usize,
}

pub(super) fn replay(maze: &Maze, statements: &[Statement], coords: Coords) -> Replay {
    let mut player = Player {
        state: maze.initial_state(),
        coords,
        route: Route::new(maze.start()),
        just_moved: None,
    };
    let mut mistake = None;
    let mut moves = 0;
    for (index, statement) in statements.iter().enumerate() {
        let said = player.interpret(statements, index);
        if mistake.is_none() {
            let is_last = index + 1 == statements.len();
            mistake =
                player.follow(said).err().map(|it| player.mistake(it, statement.line, is_last));
        }
        moves += match said {
            Act::Go(_, Some(cells)) if !maze.slides() => cells,
            Act::Go(..) | Act::GoTo(_) => 1,
            Act::Stand(_) | Act::Land(_) => 0,
        };
    }
    let arrives = mistake.is_none() && player.state.is_goal();
    Replay { route: player.route, mistake, arrives, moves }
}

/// What a statement means in its place.
#[derive(Clone, Copy)]
enum Act {
    /// The player is here.
    Stand(Pair),
    /// A move, and how many cells it covers if that is stated. A walker takes that many steps.
    Go(Direction, Option<usize>),
    /// The move just made has ended here.
    Land(Pair),
    /// A move that is given by its end alone.
    GoTo(Pair),
}

struct Player<'m> {
    state: State<'m>,
    coords: Coords,
    route: Route,
    /// Where the latest move began, and its direction.
    just_moved: Option<(Position, Direction)>,
}

impl<'m> Player<'m> {
    fn interpret(&self, statements: &[Statement], index: usize) -> Act {
        let said = |index: usize| statements.get(index).map(|it| it.said);
        match (said(index.wrapping_sub(1)), statements[index].said, said(index + 1)) {
            (_, Said::Go(way, cells), _) => Act::Go(way, cells.map(|it| it.get() as usize)),
            (_, Said::From(pair), _) | (None, Said::At(pair), Some(Said::Go(..))) => {
                Act::Stand(pair)
            }
            (Some(Said::Go(..)), Said::At(pair), _) => Act::Land(pair),
            // A list of positions may begin with the start, or with the end of the first move.
            (None, Said::At(pair), _) if self.way_to(pair).is_none() => Act::Stand(pair),
            (_, Said::At(pair), _) => Act::GoTo(pair),
        }
    }

    /// The direction of a move that ends on a position.
    fn way_to(&self, pair: Pair) -> Option<Direction> {
        let cell = pair.position(self.coords)?;
        self.state.moves().find(|it| it.to().position() == cell).map(Move::direction)
    }

    fn follow(&mut self, act: Act) -> Result<(), Fault> {
        let here = self.route.end();
        match act {
            Act::Stand(pair) | Act::Land(pair) if pair.position(self.coords) == Some(here) => {
                Ok(())
            }
            Act::Stand(pair) if self.route.moves() == 0 => Err(Fault::WrongStart(pair)),
            Act::Stand(pair) => Err(Fault::Elsewhere(pair)),
            Act::Land(pair) => Err(match self.just_moved {
                Some((from, way)) => Fault::WrongEnd(from, way, pair),
                None => Fault::Elsewhere(pair),
            }),
            Act::Go(way, None) => self.go(way).map(drop),
            Act::Go(way, Some(cells)) if !self.state.maze().slides() => {
                (0..cells).try_for_each(|_| self.go(way).map(drop))
            }
            Act::Go(way, Some(cells)) => {
                let covered = self.go(way)?.length();
                if covered == cells {
                    Ok(())
                } else {
                    Err(Fault::WrongLength(here, way, [covered, cells]))
                }
            }
            Act::GoTo(_) if self.state.is_goal() => Err(Fault::PastGoal),
            Act::GoTo(pair) => {
                // Where no move ends there, the one that heads there shows what is wrong.
                let heading = || Direction::between(here, pair.position(self.coords)?);
                let way = self.way_to(pair).or_else(heading);
                self.go(way.ok_or(Fault::NotInLine(pair))?)?;
                self.follow(Act::Land(pair))
            }
        }
    }

    fn go(&mut self, way: Direction) -> Result<Move<'m>, Fault> {
        let why_not = if self.state.is_goal() { Fault::PastGoal } else { Fault::Blocked(way) };
        let made = self.state.step(way).ok_or(why_not)?;
        self.just_moved = Some((self.state.position(), way));
        self.state = made.to();
        self.route.push(made);
        Ok(made)
    }

    fn mistake(&self, fault: Fault, line: u32, is_last: bool) -> Mistake {
        let is_made = matches!(fault, Fault::WrongEnd(..) | Fault::WrongLength(..))
            || is_last && matches!(fault, Fault::Elsewhere(_));
        let stated = fault.stated().and_then(|pair| pair.position(self.coords));
        Mistake {
            step: self.route.moves() + usize::from(!is_made),
            line: line as usize,
            position: stated
                .filter(|&it| self.state.maze().grid().contains(it))
                .unwrap_or(self.route.end()),
            sentence: fault.sentence(self.state.maze(), self.coords, self.route.end()),
        }
    }
}
