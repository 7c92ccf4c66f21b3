//! Puzzles with tiles. They are strewn over a plain puzzle, and then annealing moves them and the
//! rocks about until the order is met and each kind of tile matters.
//!
//! The plain annealer's board knows only rocks, so here `maze-search` solves every candidate.

mod puzzle;

use std::ops::ControlFlow::{Break, Continue};

use maze_core::{Maze, Position, Route, Tile};
use maze_search::{Algorithm, Solver, Stopped};

use self::puzzle::{FIRST_TILE, TiledPuzzle};
use super::{job::Job, order::IceOrder};
use crate::{GenerateError, meter::Meter, random::Random};

// What each of these takes off a puzzle's score.
const MOVE_AMISS: i64 = 64;
const IDLE_KIND: i64 = 160;
const SECOND_ROUTE: i64 = 64;
const TRAP: i64 = 24;
const ROCK: i64 = 6;
/// Each loss of this much halves the chance that a change is kept.
const HEAT: u64 = 20;
/// The steps that a search costs for each state, so that a step takes as long as it does elsewhere.
const STEPS_A_STATE: usize = 8;

pub(super) fn run(job: &mut Job) -> Result<Maze, GenerateError> {
    let terms = job.terms;
    let mut kinds = Vec::from_iter(terms.stock.iter().map(|&(_, tile)| tile));
    kinds.dedup();
    let mut best = None::<(usize, Maze)>;
    let mut patience = 3000 + 4 * terms.frame.area();
    loop {
        let (mut kept, mut record, mut idle) = (first_puzzle(job, &kinds)?, i64::MIN, 0);
        while idle < patience {
            if kept.is_sound && best.as_ref().is_none_or(|(moves, _)| kept.moves > *moves) {
                job.meter.progress.best_moves = Some(kept.moves);
                best = Some((kept.moves, kept.puzzle.maze_without(&[])));
            }
            if let Some((_, maze)) = best.take_if(|(moves, _)| job.settles_for(*moves)) {
                return Ok(maze);
            }
            let (puzzle, bar) =
                (kept.changed(job), kept.score - job.random.exponential(HEAT) as i64);
            kept = ScoredPuzzle::judge(puzzle, &kinds, bar, job)?.unwrap_or(kept);
            (record, idle) = if kept.score > record { (kept.score, 0) } else { (record, idle + 1) };
        }
        patience += patience / 4;
    }
}

/// A plain puzzle with nearly the moves that are wanted, and the tiles on it.
fn first_puzzle<'t>(
    job: &mut Job<'t, '_>,
    kinds: &[Tile],
) -> Result<ScoredPuzzle<'t>, GenerateError> {
    let terms = job.terms;
    let mut moves = terms.wanted.min(terms.frame.area() / 4).max(1);
    loop {
        let mut order =
            IceOrder::new(terms.frame.width, terms.frame.height).rules(terms.rules).moves(moves);
        (order.rocks, order.unique, order.no_traps) =
            (terms.rocks, terms.unique && moves > 1, terms.no_traps && moves > 1);
        let (most_steps, mut spent) =
            (2_000_000 + 20_000 * moves as u64 + 8 * terms.frame.area() as u64, 0);
        let mut stopped = Ok(());
        let plain = order.generate_with(job.random.seed(), |progress| {
            stopped = job.meter.tick((progress.steps() - spent) as usize);
            spent = progress.steps();
            if stopped.is_ok() && spent < most_steps { Continue(()) } else { Break(()) }
        });
        stopped?;
        if let Ok(plain) = plain {
            let route = solve(&plain, &mut job.meter)?.expect("it was verified");
            let puzzle = TiledPuzzle::strewn(terms, &plain, &cells_of(&route), &mut job.random);
            if let Some(scored) = ScoredPuzzle::judge(puzzle, kinds, i64::MIN, job)? {
                return Ok(scored);
            }
        }
        moves = (moves * 3 / 4).max(1);
    }
}

/// A puzzle that can be solved, and how near it is to the order.
struct ScoredPuzzle<'t> {
    puzzle: TiledPuzzle<'t>,
    score: i64,
    moves: usize,
    /// Whether it meets every condition, except that it may have too few moves.
    is_sound: bool,
    /// The cells of its shortest route, and its traps: a change there is the likeliest to tell.
    in_play: Vec<Position>,
    idle_kinds: Vec<Tile>,
}

impl<'t> ScoredPuzzle<'t> {
    /// `None` as soon as the score is known to be below `bar`.
    fn judge(
        puzzle: TiledPuzzle<'t>,
        kinds: &[Tile],
        bar: i64,
        job: &mut Job,
    ) -> Result<Option<Self>, GenerateError> {
        let (terms, meter, maze) = (job.terms, &mut job.meter, puzzle.maze_without(&[]));
        let Some(route) = solve(&maze, meter)? else { return Ok(None) };
        let moves = route.moves();
        let amiss = moves.abs_diff(moves.clamp(terms.wanted, terms.most));
        let mut score = -MOVE_AMISS * amiss as i64 - ROCK * puzzle.rocks as i64;
        let (mut is_sound, mut in_play, mut idle_kinds) =
            (moves <= terms.most, cells_of(&route), Vec::new());
        // Each kind on its own, and then all of them together.
        for lacking in kinds.chunks(1).chain((kinds.len() > 1).then_some(kinds)) {
            if score < bar {
                return Ok(None);
            }
            if solve(&puzzle.maze_without(lacking), meter)?.is_some_and(|it| it.moves() == moves) {
                (score, is_sound) = (score - IDLE_KIND, false);
                idle_kinds.extend(lacking);
            }
        }
        if score >= bar && (terms.unique || terms.no_traps) {
            let report = maze_search::analyze_with(&maze, &mut meter.observer());
            let report = report.map_err(|why| failure(why, meter))?;
            meter.tick(4 * STEPS_A_STATE * report.reachable().len())?;
            if terms.unique {
                let routes = report.shortest_routes().to_u64().unwrap_or(u64::MAX);
                score -= SECOND_ROUTE * i64::from(routes.ilog2());
                is_sound &= routes == 1;
            }
            if terms.no_traps {
                score -= TRAP * report.traps().len() as i64;
                is_sound &= report.traps().is_empty();
                in_play.extend(report.traps().iter());
            }
        }
        Ok((score >= bar).then_some(Self { puzzle, score, moves, is_sound, in_play, idle_kinds }))
    }

    fn changed(&self, job: &mut Job) -> TiledPuzzle<'t> {
        let (terms, random, mut puzzle) = (job.terms, &mut job.random, self.puzzle.clone());
        let cell = self.aim(random);
        if random.one_in(2) {
            let is_idle =
                |&piece: &usize| self.idle_kinds.contains(&terms.stock[piece - FIRST_TILE].1);
            let idle = Vec::from_iter((FIRST_TILE..puzzle.pieces.len()).filter(is_idle));
            let piece = match idle.is_empty() || random.one_in(2) {
                true => random.below(puzzle.pieces.len()),
                false => random.pick(&idle),
            };
            puzzle.swap(puzzle.pieces[piece], cell);
        } else if terms.rocks.is_none() && !puzzle.pieces.contains(&cell) && !random.one_in(3) {
            puzzle.toggle(cell);
        } else {
            let other = if random.one_in(2) {
                puzzle.any_neighbour(cell, random)
            } else {
                puzzle.any_cell(random)
            };
            puzzle.swap(cell, other);
        }
        puzzle
    }

    /// A cell that is in play, or in line with one, or any at all.
    fn aim(&self, random: &mut Random) -> Position {
        let (cell, any) = (random.pick(&self.in_play), self.puzzle.any_cell(random));
        match random.below(8) {
            0 => any,
            1 => Position::new(cell.x(), any.y()),
            2 => Position::new(any.x(), cell.y()),
            3..=5 => self.puzzle.any_neighbour(cell, random),
            _ => cell,
        }
    }
}

fn cells_of(route: &Route) -> Vec<Position> {
    route.steps().flat_map(|step| step.cells()).chain([route.start()]).collect()
}

/// By BFS, which finds the same route in every release, as the puzzle of a seed needs.
fn solve(maze: &Maze, meter: &mut Meter) -> Result<Option<Route>, GenerateError> {
    let search = Solver::new().algorithm(Algorithm::Bfs).search(maze, &mut meter.observer());
    let expanded = search.expanded() as usize;
    let route = search.into_result().map_err(|why| failure(why, meter))?;
    let area = maze.grid().width() * maze.grid().height();
    meter.tick(64 + area / 8 + STEPS_A_STATE * expanded)?;
    Ok(route)
}

fn failure(why: Stopped, meter: &Meter) -> GenerateError {
    match why {
        Stopped::ByObserver => GenerateError::Stopped(meter.progress),
        _ => GenerateError::impossible(
            "a puzzle with so many gems and keys takes too much memory to solve",
        ),
    }
}
