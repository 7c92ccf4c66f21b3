//! Makes a maze smaller and plainer for as long as the solver still fails on it.
//!
//! The edits are tried in a circle, the boldest first, until a whole round has changed nothing.
//! Each one that is kept leaves fewer cells, fewer obstacles or a shorter route, so this ends.

use std::{iter, ops::Range};

use maze_core::{Maze, ReadOptions};

use super::{
    attempt::{Attempt, Ending},
    case::{Case, is_enclosed},
    text::{MazeText, Patch},
};

/// The most runs of the solver that shrinking may take.
const MOST_RUNS: f64 = 2000.0;
/// A run that has to be stopped counts as this many for each of its seconds.
const RUNS_PER_SECOND: f64 = 30.0;

/// How to shrink.
#[derive(Debug)]
pub struct Shrinker<'o> {
    /// How each smaller text is read.
    pub options: &'o ReadOptions,
    /// How many mazes are handed over at a time. The result does not depend on it.
    pub at_once: usize,
}

/// A maze on which the solver fails.
#[derive(Debug)]
pub struct Finding {
    /// The smallest maze that was found.
    pub case: Case,
    /// What goes wrong on it.
    pub attempt: Attempt,
    /// The size of the maze on which it failed at first.
    pub first_size: [usize; 2],
    /// How far the shrinking got.
    pub shrinking: Shrinking,
}

/// How shrinking ended.
#[derive(Debug)]
pub enum Shrinking {
    /// No edit keeps the failure.
    Done,
    /// The runs were used up.
    CutShort,
    /// The file is not of a kind that can be edited.
    Impossible,
    /// The solver prints the same for different mazes, so the maze is not to blame.
    Pointless,
}

enum Edit {
    /// These columns and rows go.
    Cut([Range<usize>; 2]),
    Clear(Range<usize>),
    /// The start moves so many moves along a shortest route.
    Advance(usize),
    /// The goal moves so many moves back along it.
    Retreat(usize),
}

impl Shrinker<'_> {
    /// `try_each` runs the solver on some mazes, and judges each run.
    pub fn shrink<E>(
        &self,
        case: Case,
        attempt: Attempt,
        mut try_each: impl FnMut(&[Case]) -> Result<Vec<Attempt>, E>,
    ) -> Result<Finding, E> {
        let mut found =
            Finding { first_size: case.size(), case, attempt, shrinking: Shrinking::Done };
        let (mut next, mut runs) = (0, 0.0);
        'smaller: loop {
            let Some(maze_text) = MazeText::new(&found.case, self.options) else {
                return Ok(Finding { shrinking: Shrinking::Impossible, ..found });
            };
            let editor = Editor::new(found.case.clone(), maze_text);
            let edits = editor.edits();
            let round = (next..next + edits.len()).map(|place| place % edits.len());
            let mut variants =
                round.filter_map(|place| Some((place, editor.apply(&edits[place], self.options)?)));
            loop {
                let (places, cases): (Vec<_>, Vec<_>) =
                    variants.by_ref().take(self.at_once).unzip();
                if cases.is_empty() {
                    return Ok(found);
                }
                for ((attempt, case), place) in try_each(&cases)?.into_iter().zip(cases).zip(places)
                {
                    if runs >= MOST_RUNS {
                        return Ok(Finding { shrinking: Shrinking::CutShort, ..found });
                    }
                    runs += match attempt.run.ending {
                        Ending::Late(time) => 1.0 + time.as_secs_f64() * RUNS_PER_SECOND,
                        _ => 1.0,
                    };
                    if attempt.fails_like(&found.attempt) {
                        // After a cut, bolder cuts are few and may work now.
                        next = if matches!(edits[place], Edit::Clear(_)) { place } else { 0 };
                        (found.case, found.attempt) = (case, attempt);
                        continue 'smaller;
                    }
                }
            }
        }
    }
}

struct Editor {
    case: Case,
    maze_text: MazeText,
    obstacles: Vec<Patch>,
    /// Where a shortest route rests, or nothing if there is none.
    rests: Vec<maze_core::Position>,
}

impl Editor {
    fn new(case: Case, maze_text: MazeText) -> Self {
        let rests = maze_search::solve(case.maze()).iter().flat_map(|it| it.positions()).collect();
        Self { obstacles: maze_text.obstacles(case.maze()), case, maze_text, rests }
    }

    fn edits(&self) -> Vec<Edit> {
        let moves = halvings(self.rests.len().saturating_sub(1) / 2);
        let moves = moves.flat_map(|it| [Edit::Advance(it), Edit::Retreat(it)]);
        let clears = parts(self.obstacles.len(), self.obstacles.len()).map(Edit::Clear);
        moves.chain(self.cuts().into_iter().map(Edit::Cut)).chain(clears).collect()
    }

    /// The largest first.
    fn cuts(&self) -> Vec<[Range<usize>; 2]> {
        let [width, height] = self.case.size();
        let (columns, rows) = (parts(width, width / 2), parts(height, height / 2));
        let mut cuts: Vec<_> = if self.maze_text.header.needs_square() {
            let mirrored = |it: &Range<usize>| width - it.end..width - it.start;
            columns.flat_map(|it| [[it.clone(), it.clone()], [mirrored(&it), it]]).collect()
        } else {
            columns.map(|it| [it, 0..0]).chain(rows.map(|it| [0..0, it])).collect()
        };
        cuts.sort_by_key(|[columns, rows]| (width - columns.len()) * (height - rows.len()));
        cuts
    }

    /// The text after an edit, and the size that its maze should have.
    fn edited(&self, edit: &Edit) -> (String, [usize; 2]) {
        let (text, rests, mut size) = (&self.maze_text, &self.rests, self.case.size());
        let patches = match edit {
            Edit::Cut(cells) => {
                size = [0, 1].map(|axis| size[axis] - cells[axis].len());
                text.cut(cells)
            }
            Edit::Clear(some) => self.obstacles[some.clone()].to_vec(),
            Edit::Advance(moves) => text.swap(rests[0], rests[*moves]),
            Edit::Retreat(moves) => {
                text.swap(rests[rests.len() - 1], rests[rests.len() - 1 - moves])
            }
        };
        (text.patched(patches, size), size)
    }

    /// `None` if the result is no maze, or not one that the solver could be expected to read.
    fn apply(&self, edit: &Edit, options: &ReadOptions) -> Option<Case> {
        let ((text, size), old, rests) = (self.edited(edit), self.case.maze(), &self.rests);
        let case = self.case.rewritten(text, options)?;
        let new = case.maze();
        let habits = |it: &Maze| {
            (
                it.rules(),
                it.symbols(),
                it.grid().has_thin_walls(),
                it.goals().is_empty(),
                it.notes().len(),
            )
        };
        // A solver for mazes with a wall all round need not look where it steps.
        let is_fair = !self.case.is_given || !is_enclosed(old) || is_enclosed(new);
        let is_progress = matches!(edit, Edit::Cut(_) | Edit::Clear(_))
            || maze_search::solve(new).is_some_and(|route| route.moves() < rests.len() - 1);
        (case.size() == size && habits(new) == habits(old) && is_fair && is_progress)
            .then_some(case)
    }
}

/// `first`, half of it, and so on down to 1.
fn halvings(first: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(first), |it| Some(it / 2)).take_while(|&it| it > 0)
}

/// `0..length` in parts of `longest`, then in parts of half that, and so on.
fn parts(length: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(longest).flat_map(move |part| {
        (0..length).step_by(part).map(move |start| start..length.min(start + part))
    })
}
