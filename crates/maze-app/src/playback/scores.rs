//! The g, h and f of any one cell, at the present moment of a film.

use maze_core::{Cost, Position, State};
use maze_render::Highlight;
use maze_search::{Algorithm, Candidate, Event, Solver};

use super::film::{Film, MOST_EXPANSIONS_RERUN, is_expansion};
use crate::price::short;

/// What a search knows of a cell. With items, it is of one state there: the one that was expanded
/// last, or the one that will be expanded first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellScores {
    /// `expanded`, `waiting` or `not reached`.
    pub standing: &'static str,
    /// How many gems and keys the state holds.
    pub items_held: usize,
    /// The cost so far (g), the lower bound on the rest (h), and their sum (f). A cell that has not
    /// been reached has only h, and so has any cell of a search that is too long to repeat.
    pub scores: [Option<String>; 3],
}

impl CellScores {
    fn new(standing: &'static str, items_held: usize, so_far: Option<Cost>, bound: Cost) -> Self {
        let scores = [so_far, Some(bound), so_far.map(|it| it + bound)].map(|it| it.map(short));
        Self { standing, items_held, scores }
    }
}

impl Film<'_> {
    /// The scores of a cell, or `None` if nobody can stand there. It takes a search to find them.
    pub fn scores(&self, cell: Position) -> Option<CellScores> {
        let maze = self.scene().maze();
        let fresh = State::new(maze, cell)?;
        let (standing, candidate) = match self.scene().highlight_at(cell) {
            Some(Highlight::Visited) => {
                let index = self.last_expansion(cell)?;
                if self.script.algorithm == Algorithm::Backtracking {
                    let moves = self.recording.moves_to(index, maze);
                    let so_far = moves.iter().fold(Cost::ZERO, |sum, made| sum + made.cost());
                    let state = moves.last().map_or(fresh, |made| made.to());
                    let held = state.held().count();
                    return Some(CellScores::new("expanded", held, Some(so_far), bound(state)));
                }
                // Just before a state is expanded, it is the first on the frontier.
                let earlier = (0..index).filter(|&it| is_expansion(self.recording.event(it)));
                ("expanded", self.waiting_at(cell, earlier.count(), 1))
            }
            Some(_) => ("waiting", self.waiting_at(cell, self.expanded, usize::MAX)),
            None => ("not reached", None),
        };
        Some(match candidate {
            Some(it) => CellScores::new(standing, it.items_held(), Some(it.so_far()), it.bound()),
            None => CellScores::new(standing, fresh.held().count(), None, bound(fresh)),
        })
    }

    /// The index of the latest event so far that tried the moves of a cell.
    fn last_expansion(&self, cell: Position) -> Option<usize> {
        let tries = [Event::Expanded(cell), Event::Advanced(cell)];
        (0..self.beat().min(self.recording.len()))
            .rfind(|&index| tries.contains(&self.recording.event(index)))
    }

    /// The first state on a cell, among the first `most` that wait after so many expansions.
    fn waiting_at(&self, cell: Position, expansions: usize, most: usize) -> Option<Candidate> {
        let expansions = Some(expansions as u64).filter(|&it| it <= MOST_EXPANSIONS_RERUN)?;
        let frontier = self.script.solver().frontier(self.scene().maze(), expansions, most);
        frontier.head().iter().copied().find(|it| it.position() == cell)
    }
}

/// Before its first expansion, the frontier of a search holds its origin alone.
fn bound(state: State) -> Cost {
    let frontier = Solver::new().algorithm(Algorithm::AStar).frontier(state, 0, 1);
    frontier.head().first().map_or(Cost::ZERO, |it| it.bound())
}
