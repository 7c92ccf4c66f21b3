//! Simulated annealing: change the board a little, solve it again, and keep the change unless the
//! puzzle got much worse. Putting up with small losses lets the search leave a dead end.
//!
//! The changes are aimed. A rock that the player never meets changes nothing, so most fall on a
//! lane that can be entered, and half of those near the far end, where the route can grow.

use std::mem;

use super::{board::Board, job::Job, puzzle::Goal, survey::Survey, traps::Traps};
use crate::{GenerateError, random::Random};

/// What a move adds to a board's score.
const MOVE: i64 = 64;
/// What a rock takes off. Without a price, rocks would fill half the board.
const ROCK: i64 = 10;
/// What a lane that traps the player takes off, where traps are forbidden.
const TRAP: i64 = 8;
/// Each loss of this much halves the chance that a change is kept.
const HEAT: u64 = 20;
/// The lanes that were discovered last, and count as the far end.
const FAR_END: usize = 16;
/// The steps that a candidate costs besides its lanes.
const OVERHEAD: usize = 8;

/// Improves a board until the job is done, or `patience` candidates in a row set no new record, or
/// the count of steps reaches `until`.
pub(super) fn run(
    job: &mut Job,
    board: Board,
    patience: u64,
    until: u64,
) -> Result<(), GenerateError> {
    let frame = board.frame;
    let (kept, candidate) = (Survey::new(frame), Survey::new(frame));
    let mut annealer = Annealer { board, kept, candidate, traps: Traps::default() };
    let mut record = annealer.judge(job, i64::MIN)?.unwrap_or(i64::MIN);
    let (mut score, mut idle) = (record, 0);
    while idle < patience && !job.is_done() && job.meter.progress.steps() < until {
        idle += 1;
        let Some(change) = annealer.propose(job) else { continue };
        let (undo, renewed) = change.apply(&mut annealer.board);
        job.meter.tick(OVERHEAD + renewed / 8)?;
        let bar = score - job.random.exponential(HEAT) as i64;
        match annealer.judge(job, bar)? {
            Some(passed) => score = passed,
            None => drop(undo.apply(&mut annealer.board)),
        }
        if score > record {
            (record, idle) = (score, 0);
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Change {
    Toggle(usize),
    /// A rock and a cell of ice trade places.
    Swap(usize, usize),
    Start(usize),
}

impl Change {
    /// Returns the change that undoes this one, and the number of cells that it touched.
    fn apply(self, board: &mut Board) -> (Self, usize) {
        match self {
            Self::Toggle(cell) => (self, board.toggle(cell)),
            Self::Swap(a, b) => (self, board.toggle(a) + board.toggle(b)),
            Self::Start(cell) => (Self::Start(mem::replace(&mut board.start, cell)), 0),
        }
    }
}

struct Annealer {
    board: Board,
    /// The survey of the board as it was last accepted.
    kept: Survey,
    candidate: Survey,
    traps: Traps,
}

impl Annealer {
    /// Solves the board, and accepts it with its score if that reaches `bar`.
    fn judge(&mut self, job: &mut Job, bar: i64) -> Result<Option<i64>, GenerateError> {
        let (board, terms) = (&self.board, job.terms);
        self.candidate.run(board);
        job.meter.tick(self.candidate.lanes.len())?;
        let goal = self.candidate.goals(board, terms).next();
        let mut score =
            MOVE * goal.map_or(0, |goal| goal.moves as i64) - ROCK * board.rock_count() as i64;
        if let Some(Goal { cell, moves }) = goal.filter(|_| score >= bar) {
            let mut traps = 0;
            if terms.no_traps {
                traps = self.traps.count(board, &self.candidate, terms.rules, cell);
                job.meter.tick(self.candidate.lanes.len())?;
            }
            if traps == 0 && moves > job.best_moves() {
                let drawn = job.pick_goal(board, &self.candidate, &mut self.traps, moves);
                job.keep(board.puzzle(drawn.expect("one goal is known to do")));
            }
            score -= TRAP * traps as i64;
        }
        if score < bar {
            return Ok(None);
        }
        mem::swap(&mut self.kept, &mut self.candidate);
        Ok(Some(score))
    }

    fn propose(&self, job: &mut Job) -> Option<Change> {
        let (board, random) = (&self.board, &mut job.random);
        if random.one_in(10) {
            return board.pick(false, random).map(Change::Start);
        }
        let cell = if random.one_in(4) {
            board.pick(random.one_in(2), random)?
        } else {
            self.cell_in_play(random)
        };
        if !board.can_toggle(cell) {
            return None;
        }
        let is_rock = board.rocks()[cell];
        let partner = if random.one_in(3) {
            let step = board.frame.step(random.below(2));
            random.pick(&[cell - step, cell + step])
        } else if job.terms.rocks.is_some() {
            board.pick(!is_rock, random)?
        } else {
            return Some(Change::Toggle(cell));
        };
        let can_swap = board.can_toggle(partner) && board.rocks()[partner] != is_rock;
        can_swap.then_some(Change::Swap(cell, partner))
    }

    /// A cell of a lane that the player can enter, or a rock that ends one.
    fn cell_in_play(&self, random: &mut Random) -> usize {
        let lanes = &self.kept.lanes;
        let among = if random.one_in(2) { lanes.len().min(FAR_END) } else { lanes.len() };
        let lane = &lanes[lanes.len() - 1 - random.below(among)];
        let ([first, last], step) = (lane.ends(), self.board.frame.step(lane.axis()));
        first - step + step * random.below((last - first) / step + 3)
    }
}
