//! Verdicts on answers: whether they pass, and why.

use maze_core::{Coords, Maze, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::{Checker, Hint, Mistake, NoAnswer, Observer, Review, Stopped, Verdict};
use serde::Serialize;

/// Reviews the answers to one maze, and words the reviews.
#[derive(Debug)]
pub struct Examiner<'m> {
    maze: &'m Maze,
    checker: Checker<'m>,
    coords: Coords,
    passes_longer: bool,
}

impl<'m> Examiner<'m> {
    /// Solves the maze, once for all answers, unless the observer stops that.
    pub fn new(
        maze: &'m Maze,
        coords: Coords,
        observer: &mut impl Observer,
    ) -> Result<Self, Stopped> {
        let checker = Checker::new_with(maze, observer)?.coords(coords);
        Ok(Self { maze, checker, coords, passes_longer: false })
    }

    /// Sets whether a route passes that is longer than the shortest.
    #[must_use]
    pub fn passing_longer(self, passes_longer: bool) -> Self {
        Self { passes_longer, ..self }
    }

    /// The size beyond which a text is not worth reading: room for the maze and its solution in
    /// the widest spelling, and for much else around them.
    pub fn most_bytes(&self) -> u64 {
        let cells = (self.maze.grid().width() * self.maze.grid().height()) as u64;
        (16 << 20) + 24 * cells + 256 * self.checker.fewest_moves().unwrap_or(0) as u64
    }

    /// Reviews what a solver printed.
    pub fn review(&self, text: &str) -> Result<Review, NoAnswer> {
        self.checker.check(text)
    }

    /// Whether an answer with this verdict is good enough.
    pub fn passes(&self, verdict: Verdict) -> bool {
        matches!(verdict, Verdict::Shortest | Verdict::Unsolvable)
            || self.passes_longer && verdict == Verdict::Longer
    }

    /// A route that does not pass, on the maze.
    pub fn scene(&self, review: &Review) -> Option<Scene<'m>> {
        let route = review.route().filter(|_| !self.passes(review.verdict()))?;
        let stranded = (review.verdict() == Verdict::Unfinished).then(|| route.end());
        let wrong = review.mistake().map(Mistake::position).or(stranded);
        Some(Scene::new(self.maze).route(route).highlight(Highlight::Mistake, wrong))
    }

    /// The verdict and its remarks, in one line.
    pub fn line(&self, review: &Review) -> String {
        [vec![self.verdict(review)], self.remarks(review)].concat().join("; ")
    }

    /// `longer: 16 moves against 15`.
    pub fn verdict(&self, review: &Review) -> String {
        let moves = plural(review.moves().unwrap_or(0), "move");
        let fewest = self.checker.fewest_moves().unwrap_or(0);
        let reason = match (review.verdict(), review.mistake(), review.route()) {
            (_, Some(mistake), _) => format!("{mistake} (line {})", mistake.line()),
            (Verdict::Longer, ..) => format!("{moves} against {fewest}"),
            (Verdict::Unfinished, _, Some(route)) => {
                format!(
                    "after {moves} it is at {}, which is no goal",
                    self.coords.display(route.end())
                )
            }
            (Verdict::Unfinished, _, None) => {
                format!(
                    "it says that there is no solution, but there is one of {}",
                    plural(fewest, "move")
                )
            }
            (Verdict::Unsolvable, ..) => "it rightly says that there is no solution".to_owned(),
            _ => moves,
        };
        format!("{}: {reason}", review.verdict())
    }

    /// What else helps to understand the verdict.
    pub fn remarks(&self, review: &Review) -> Vec<String> {
        let mut remarks = Vec::from_iter(review.hint().map(|hint| hinted(hint, review)));
        if self.checker.fewest_moves().is_none() && review.route().is_some() {
            remarks.push("the maze has no solution".to_owned());
        }
        if review.answers() > 1 && review.verdict() != Verdict::Shortest {
            let (count, line) = (review.answers(), review.line());
            remarks.push(format!("this is the worst of {count} routes, the one from line {line}"));
        }
        remarks
    }

    /// `2 of 5 answers passed: 2 shortest, 1 longer, 1 illegal, 1 unreadable`.
    pub fn total(&self, verdicts: &[Verdict], answers: usize) -> String {
        let count = |&verdict: &Verdict| {
            (verdicts.iter().filter(|&&it| it == verdict).count(), verdict.name())
        };
        let counts =
            Verdict::ALL.iter().map(count).chain([(answers - verdicts.len(), "unreadable")]);
        let parts: Vec<_> =
            counts.filter(|&(n, _)| n > 0).map(|(n, name)| format!("{n} {name}")).collect();
        let passed = verdicts.iter().filter(|&&verdict| self.passes(verdict)).count();
        format!("{passed} of {} passed: {}", plural(answers, "answer"), parts.join(", "))
    }

    /// The object of `check`, for the review of the file `answer` or the reason that it has none.
    pub fn json(&self, answer: String, result: Result<&Review, String>) -> impl Serialize {
        let review = result.as_ref().ok().copied();
        let hint = review.and_then(Review::hint);
        Json {
            answer,
            verdict: review.map(|it| it.verdict().name()),
            moves: review.and_then(Review::moves),
            shortest: self.checker.fewest_moves(),
            step: review.and_then(Review::mistake).map(Mistake::step),
            passed: review.is_some_and(|it| self.passes(it.verdict())),
            line: review.map(|it| it.mistake().map_or(it.line(), Mistake::line)),
            fits_coords: hint.and_then(|it| Some(it.coords()?.name())),
            fits_rules: hint.and_then(|it| Some(it.rules()?.name())),
            message: review.map(|it| self.line(it)),
            error: result.err(),
        }
    }
}

fn hinted(hint: Hint, review: &Review) -> String {
    let coords = hint.coords().map(|coords| format!(" --coords {coords}"));
    let rules = hint.rules().map(|rules| format!(" --rules {rules}"));
    let flags = String::from_iter(coords.into_iter().chain(rules));
    match review.route() {
        Some(_) => format!("it would reach the goal under{flags}"),
        None => format!("it would be right under{flags}"),
    }
}

#[derive(Serialize)]
struct Json {
    answer: String,
    verdict: Option<&'static str>,
    moves: Option<usize>,
    shortest: Option<usize>,
    step: Option<usize>,
    passed: bool,
    line: Option<usize>,
    fits_coords: Option<&'static str>,
    fits_rules: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}
