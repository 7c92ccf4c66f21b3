//! Tries every board, where there are few enough. So a small order is either met or refuted, and
//! nobody waits for a timeout to learn that 3x3 holds no puzzle of seven moves.

use maze_core::internal::plural;

use super::{
    board::Board,
    job::Job,
    survey::Survey,
    terms::{Terms, describe},
    traps::Traps,
};
use crate::GenerateError;

/// Some tenths of a second.
const MOST_BOARDS: u64 = 1_000_000;

/// The number of boards to try, unless they are too many.
pub(super) fn boards(terms: &Terms) -> Option<u64> {
    let area = terms.frame.area() as u64;
    let within = |boards: u64| (boards <= MOST_BOARDS).then_some(boards);
    let boards = match terms.rocks.map(|rocks| rocks as u64) {
        // The starts, times the ways to choose the rocks among the other cells.
        Some(rocks) => (1..=rocks.min(area - 1 - rocks))
            .try_fold(area, |so_far, nth| within(so_far * (area - nth) / nth)),
        None => (1..area).try_fold(area, |so_far, _| within(2 * so_far)),
    };
    // Long lanes make a board slow to try, and many rocks make the way to it long.
    boards.filter(|_| area <= 1000 && terms.rocks.is_none_or(|rocks| rocks <= 100))
}

/// Leaves one of the best puzzles that there are in the job, drawn at random.
pub(super) fn run(job: &mut Job) -> Result<(), GenerateError> {
    let (terms, frame) = (job.terms, job.terms.frame);
    let cells: Vec<_> = frame.cells().collect();
    let board = Board::new(frame, frame.table(false, true), cells[0]);
    let (survey, traps) = (Survey::new(frame), Traps::default());
    ExhaustiveSearch { job, board, survey, traps, ties: 0 }.place_rocks(&cells)?;
    let closest = match job.best_moves() {
        moves if moves >= terms.least => return Ok(()),
        0 => String::new(),
        moves => format!(", and the closest takes {}", plural(moves, "move")),
    };
    let board = describe(frame, terms.rocks);
    Err(GenerateError::Impossible(format!(
        "no puzzle on {board} meets the order: all were tried{closest}"
    )))
}

struct ExhaustiveSearch<'a, 'j, 'c> {
    job: &'a mut Job<'j, 'c>,
    board: Board,
    survey: Survey,
    traps: Traps,
    /// The boards so far that are as good as the best.
    ties: usize,
}

impl ExhaustiveSearch<'_, '_, '_> {
    /// Tries the board with every choice of further rocks among `cells`.
    fn place_rocks(&mut self, cells: &[usize]) -> Result<(), GenerateError> {
        let owed = self.job.terms.rocks.map(|rocks| rocks - self.board.rock_count());
        if owed.is_none_or(|owed| owed == 0) {
            self.try_every_start()?;
        }
        if owed != Some(0) {
            for index in 0..cells.len() + 1 - owed.unwrap_or(1) {
                self.board.toggle(cells[index]);
                self.place_rocks(&cells[index + 1..])?;
                self.board.toggle(cells[index]);
            }
        }
        Ok(())
    }

    fn try_every_start(&mut self) -> Result<(), GenerateError> {
        let Self { job, board, survey, traps, ties } = self;
        for start in board.frame.cells() {
            if board.rocks()[start] {
                continue;
            }
            board.start = start;
            survey.run(board);
            job.meter.tick(survey.lanes.len())?;
            let best = job.best_moves();
            if let Some(goal) = job.pick_goal(board, survey, traps, best) {
                *ties = if goal.moves == best { *ties + 1 } else { 1 };
                if job.random.one_in(*ties) {
                    job.keep(board.puzzle(goal));
                }
            }
        }
        Ok(())
    }
}
