//! Which builder is tried when.
//!
//! Annealing gives the richest puzzles, but each change that it tries solves the whole board. Growing a
//! route costs the same for each move on any board, but needs room. The staircase needs the least
//! room, and is dull. They take turns, with twice the steps each round, so an order that any of
//! them can meet is met, and by the most pleasing one that can do so soon.

use super::{
    anneal, board::Board, exhaustive, grow, job::Job, puzzle::PlainPuzzle, staircase, terms::Terms,
};
use crate::GenerateError;

/// The steps of each builder in the first round: some tenths of a second.
const FIRST_TURN: u64 = 24_000_000;
/// The fresh starts in the first round of a builder that builds its board, and does not search.
const FIRST_ATTEMPTS: u64 = 8;
/// Annealing is quick up to this area, and for up to this many moves.
const SMALL_AREA: usize = 64 * 64;
const FEW_MOVES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Builder {
    Anneal,
    Grow,
    Staircase,
}

pub(super) fn run(job: &mut Job) -> Result<PlainPuzzle, GenerateError> {
    if let Some(boards) = exhaustive::boards(job.terms) {
        // Annealing meets most such orders long before an exhaustive search would end.
        take_turn(job, Builder::Anneal, boards, 0)?;
        if !job.is_done() {
            exhaustive::run(job)?;
        }
    } else {
        take_turns(job)?;
    }
    Ok(job.best.take().expect("a job is not done without a puzzle"))
}

fn take_turns(job: &mut Job) -> Result<(), GenerateError> {
    let (terms, builders) = (job.terms, builders_for(job.terms));
    let first_turn = if terms.hardest { (terms.effort / 2).max(1 << 10) } else { FIRST_TURN };
    let mut round = 0;
    while !job.is_done() {
        for &builder in builders {
            take_turn(job, builder, first_turn.saturating_mul(1 << round), round)?;
        }
        if !builders.contains(&Builder::Anneal) && job.best_moves() >= terms.least {
            // Only annealing gains from more effort.
            break;
        }
        round = (round + 1).min(16);
    }
    Ok(())
}

fn builders_for(terms: &Terms) -> &'static [Builder] {
    use Builder::{Anneal, Grow, Staircase};
    let (is_small, is_short) = (terms.frame.area() <= SMALL_AREA, terms.wanted <= FEW_MOVES);
    // Past this, annealing would take much memory and get nowhere.
    let can_anneal = is_short || terms.frame.area() <= 16 * SMALL_AREA;
    // Growing needs two or three rocks a move, and annealing is quick where rocks are few.
    let is_sparse =
        terms.most_rocks() / 3 < terms.wanted && terms.frame.area() <= 4096 * SMALL_AREA;
    match (terms.hardest, can_anneal) {
        (true, true) => &[Staircase, Anneal],
        (true, false) => &[Staircase],
        _ if is_short && (is_small || is_sparse) => &[Anneal, Grow, Staircase],
        (_, true) => &[Grow, Staircase, Anneal],
        (_, false) => &[Grow, Staircase],
    }
}

/// Starts a builder afresh again and again, until the job is done or the turn is over.
fn take_turn(job: &mut Job, builder: Builder, steps: u64, round: u32) -> Result<(), GenerateError> {
    let (terms, frame) = (job.terms, job.terms.frame);
    let until = job.meter.progress.steps().saturating_add(steps);
    let patience = (2000 + 2 * frame.area() as u64) << (round / 2);
    let attempts = if builder == Builder::Anneal { u64::MAX } else { FIRST_ATTEMPTS << round };
    for _ in 0..attempts {
        if job.is_done() || job.meter.progress.steps() >= until {
            break;
        }
        // A fresh start takes time even where it leads to nothing.
        job.meter.tick(1 + frame.area() / 16)?;
        let board = match builder {
            Builder::Anneal => {
                let rocks = terms.rocks.unwrap_or(frame.area() / 6);
                job.meter.tick(frame.area())?;
                Some(Board::scattered(frame, rocks, &mut job.random))
            }
            Builder::Grow => grow::run(job)?.and_then(|puzzle| hand_over(job, puzzle)),
            Builder::Staircase => staircase::run(job)?.and_then(|puzzle| hand_over(job, puzzle)),
        };
        if let Some(board) = board {
            anneal::run(job, board, patience, until)?;
        }
    }
    Ok(())
}

/// Keeps a puzzle if it is the best. Returns its board if annealing may add what it lacks.
fn hand_over(job: &mut Job, puzzle: PlainPuzzle) -> Option<Board> {
    let frame = job.terms.frame;
    let goes_on = frame.area() <= SMALL_AREA && !job.settles_for(puzzle.moves);
    let board = goes_on.then(|| Board::new(frame, puzzle.rocks.clone(), puzzle.start));
    if puzzle.moves > job.best_moves() {
        job.keep(puzzle);
    }
    board
}
