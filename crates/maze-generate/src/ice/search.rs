//! Which method is tried when.

use super::{
    anneal,
    board::Board,
    job::{Draft, Job},
};
use crate::GenerateError;

pub(super) fn run(job: &mut Job) -> Result<Draft, GenerateError> {
    let frame = job.terms.frame;
    if frame.area() > Board::MAX_AREA {
        return Err(GenerateError::impossible("the board is too large"));
    }
    while !job.is_done() {
        let rocks = job.terms.rocks.unwrap_or(frame.area() / 6);
        let board = Board::scattered(frame, rocks, &mut job.random);
        anneal::run(job, board, 3000)?;
    }
    Ok(job.best.take().expect("a job is not done without a draft"))
}
