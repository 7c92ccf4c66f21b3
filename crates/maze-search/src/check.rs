//! Checking an answer: find the route in what a program printed, replay it, and give a verdict.

mod answer;
mod mistake;
mod replay;
mod statement;

use std::{error::Error, fmt, sync::OnceLock};

use maze_core::{Coords, Maze, Route, Rules};

pub use self::mistake::Mistake;
use self::{replay::replay, statement::Answer};
use crate::{Observer, Outcome, Solver, Stopped, solve};

/// Gives verdicts on answers to one maze.
///
/// An answer is text as programs print it: numbered steps, JSON, letters (`UDLR` or `NSWE`), words,
/// arrows, the positions rested on, or a claim that there is no solution. The maze itself, banners
/// and other remarks around it are passed over.
///
/// ```
/// use maze_search::{Checker, Verdict};
///
/// let maze = "S..0\n....\n..F.".parse()?;
/// let checker = Checker::new(&maze);
/// assert_eq!(checker.check("Path: right, down\nTime: 3 ms")?.verdict(), Verdict::Shortest);
///
/// let review = checker.check("1. Start at (1,1)\n2. Move right to (2,1)")?;
/// assert_eq!(
///     review.mistake().unwrap().to_string(),
///     "move 1: sliding right from (1,1) stops at (3,1), not (2,1)"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Checker<'m> {
    maze: &'m Maze,
    coords: Coords,
    fewest_moves: Option<usize>,
    /// The maze as text, to know it again above an answer.
    drawing: OnceLock<String>,
}

impl<'m> Checker<'m> {
    /// Solves the maze, once for all answers.
    pub fn new(maze: &'m Maze) -> Self {
        Self::new_with(maze, &mut ()).expect("only an observer can stop the search")
    }

    /// As [`new`](Self::new), while an observer watches the search.
    ///
    /// # Errors
    /// If the observer stops it.
    pub fn new_with(
        maze: &'m Maze,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Self, Stopped> {
        let search = Solver::new().search(maze, observer);
        if let Outcome::Stopped(reason) = search.outcome() {
            return Err(*reason);
        }
        let fewest_moves = search.route().map(Route::moves);
        Ok(Self { maze, coords: Coords::default(), fewest_moves, drawing: OnceLock::new() })
    }

    /// Sets how answers spell positions. JSON that names its own `coords` is read in those.
    #[must_use]
    pub fn coords(mut self, coords: Coords) -> Self {
        self.coords = coords;
        self
    }

    /// The moves of a shortest route, or `None` if the maze has no solution.
    pub fn fewest_moves(&self) -> Option<usize> {
        self.fewest_moves
    }

    /// Reviews an answer. If the text holds several, the review is that of the worst.
    ///
    /// # Errors
    /// If there is no answer in the text.
    pub fn check(&self, text: &str) -> Result<Review, NoAnswer> {
        let answers =
            answer::read(text, self.maze, self.drawing.get_or_init(|| self.maze.to_string()));
        let reviews = answers.iter().rev().map(|answer| (answer, self.review(answer)));
        let (worst, review) =
            reviews.max_by_key(|(_, it)| it.verdict.badness()).ok_or(NoAnswer(()))?;
        let is_wrong = matches!(review.verdict, Verdict::Unfinished | Verdict::Illegal);
        let hint = if is_wrong { self.hint(worst) } else { None };
        Ok(Review { hint, answers: answers.len(), ..review })
    }

    fn review(&self, answer: &Answer) -> Review {
        let replayed =
            answer.route.as_deref().map(|it| replay(self.maze, it, self.coords_of(answer)));
        let verdict = match &replayed {
            None if self.fewest_moves.is_none() => Verdict::Unsolvable,
            Some(it) if it.mistake.is_some() => Verdict::Illegal,
            Some(it) if it.arrives && Some(it.moves) == self.fewest_moves => Verdict::Shortest,
            Some(it) if it.arrives => Verdict::Longer,
            _ => Verdict::Unfinished,
        };
        let moves = replayed.as_ref().map(|it| it.moves);
        let (route, mistake) = replayed.map_or((None, None), |it| (Some(it.route), it.mistake));
        Review { verdict, moves, route, mistake, hint: None, line: answer.line, answers: 1 }
    }

    fn coords_of(&self, answer: &Answer) -> Coords {
        answer.coords.unwrap_or(self.coords)
    }

    /// Tries the other coords, then the other rules, then both.
    fn hint(&self, answer: &Answer) -> Option<Hint> {
        let (rules, coords) = (self.maze.rules(), self.coords_of(answer));
        let other_mazes: Vec<_> = (Rules::ALL.iter().filter(|&&other| other != rules))
            .map(|&other| self.maze.clone().with_rules(other))
            .collect();
        let other_coords = || Coords::ALL.iter().copied().filter(|&other| other != coords);
        let both = other_mazes.iter().flat_map(|maze| other_coords().map(move |it| (maze, it)));
        let mut readings = other_coords()
            .map(|other| (self.maze, other))
            .chain(other_mazes.iter().map(|maze| (maze, coords)))
            .chain(both);
        let (maze, fitting) = match &answer.route {
            Some(route) => readings.find(|&(maze, coords)| replay(maze, route, coords).arrives)?,
            None => (other_mazes.iter().find(|maze| solve(maze).is_none())?, coords),
        };
        Some(Hint {
            coords: Some(fitting).filter(|&it| it != coords),
            rules: Some(maze.rules()).filter(|&it| it != rules),
        })
    }
}

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is legal, arrives, and has the fewest moves.
    Shortest,
    /// It is legal and arrives, with more moves than needed.
    Longer,
    /// It is legal but does not arrive, or it wrongly says that there is no solution.
    Unfinished,
    /// It makes a move that cannot be made, or states a wrong position.
    Illegal,
    /// It says that there is no solution, and is right.
    Unsolvable,
}

maze_core::named!(Verdict {
    Shortest => "shortest",
    Longer => "longer",
    Unfinished => "unfinished",
    Illegal => "illegal",
    Unsolvable => "unsolvable",
});

impl Verdict {
    fn badness(self) -> u8 {
        match self {
            Self::Shortest | Self::Unsolvable => 0,
            Self::Longer => 1,
            Self::Unfinished => 2,
            Self::Illegal => 3,
        }
    }
}

/// A verdict with its reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    verdict: Verdict,
    moves: Option<usize>,
    route: Option<Route>,
    mistake: Option<Mistake>,
    hint: Option<Hint>,
    line: usize,
    answers: usize,
}

impl Review {
    /// What the answer is worth.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many moves the answer has, legal or not. `None` if it says that there is no solution.
    pub fn moves(&self) -> Option<usize> {
        self.moves
    }

    /// The answer's route as far as it can be replayed. `None` if it says that there is no solution.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The first thing that is wrong with an illegal answer.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// For an answer that is illegal or unfinished: another reading under which it would hold.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// The line of the text on which the answer begins, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// How many answers the text holds, of which this is the worst.
    pub fn answers(&self) -> usize {
        self.answers
    }
}

/// The coords, the rules or both under which a route would be legal and arrive, or under which a
/// claim of no solution would be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    coords: Option<Coords>,
    rules: Option<Rules>,
}

impl Hint {
    /// The coords, if they differ from those that were used.
    pub fn coords(self) -> Option<Coords> {
        self.coords
    }

    /// The rules, if they differ from the maze's.
    pub fn rules(self) -> Option<Rules> {
        self.rules
    }
}

/// A text with no moves, no positions and no claim that there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoAnswer(());

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no answer found: expected moves, positions, or \"No solution\"")
    }
}

impl Error for NoAnswer {}
