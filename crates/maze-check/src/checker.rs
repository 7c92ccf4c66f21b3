//! Checking an answer: find the route in what a program printed, replay it, and give a verdict.

mod answer;
mod detour;
mod hint;
mod job;
mod marks;
mod mistake;
mod replay;
mod review;
mod statement;
mod variants;

use std::{cmp::Ordering, sync::OnceLock};

use maze_core::{Coords, Cost, Maze, Metric, Route};
use maze_search::{
    Observer, Solver, Stopped,
    internal::{ByRef, NoLimit, Watch},
    solve,
};

pub use self::{
    detour::Detour,
    hint::Hint,
    mistake::Mistake,
    review::{NoAnswer, Review, Verdict},
};
use self::{
    job::Job,
    replay::Replay,
    statement::{Answer, Content},
    variants::Variants,
};

/// A route is kept whole up to this many moves more than its text and the best route explain.
const SPARE_MOVES: usize = 1 << 20;

/// Gives verdicts on answers to one maze.
///
/// An answer is text as programs print it: numbered steps, JSON, letters (`UDLR` or `NSWE`), words,
/// arrows, the positions rested on, marks on the maze, or a claim that there is no solution. Banners
/// and other remarks around it are passed over. One checker can serve many threads.
///
/// ```
/// use maze_check::{Checker, Verdict};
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
    reads_lengths: bool,
    passes_longer: bool,
    best: Option<Route>,
    /// The maze as text, to know it again above an answer.
    display: OnceLock<String>,
    variants: Variants<'m>,
}

impl<'m> Checker<'m> {
    /// Solves the maze as [`solve`] does, once for all answers.
    pub fn new(maze: &'m Maze) -> Self {
        Self::knowing(maze, solve(maze))
    }

    /// As [`new`](Self::new), while an observer watches the search.
    ///
    /// # Errors
    /// If the observer stops it, or it takes more memory than [that allows](Observer::max_memory).
    pub fn new_with(
        maze: &'m Maze,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Self, Stopped> {
        Ok(Self::knowing(maze, Solver::new().search(maze, observer).into_result()?))
    }

    fn knowing(maze: &'m Maze, best: Option<Route>) -> Self {
        let (coords, reads_lengths, passes_longer, display) = Default::default();
        let variants = Variants::of(maze);
        Self { maze, coords, reads_lengths, passes_longer, best, display, variants }
    }

    /// Sets how answers spell positions. JSON that names its own `coords` is read in those.
    #[must_use]
    pub fn coords(mut self, coords: Coords) -> Self {
        self.coords = coords;
        self
    }

    /// Sets whether an answer may be a length alone, such as `15 moves`. It is
    /// [`Shortest`](Verdict::Shortest) if that is the best route's cost, [`Longer`](Verdict::Longer)
    /// if it is more, and else [`Unfinished`](Verdict::Unfinished).
    #[must_use]
    pub fn lengths(mut self, reads_lengths: bool) -> Self {
        self.reads_lengths = reads_lengths;
        self
    }

    /// Sets whether a route [`passes`](Self::passes) that is longer than the shortest.
    #[must_use]
    pub fn allow_longer(mut self, passes_longer: bool) -> Self {
        self.passes_longer = passes_longer;
        self
    }

    /// A shortest route under the maze's metric, or `None` if the maze has no solution.
    pub fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    /// Whether an answer with this verdict is good enough.
    pub fn passes(&self, verdict: Verdict) -> bool {
        matches!(verdict, Verdict::Shortest | Verdict::Unsolvable)
            || self.passes_longer && verdict == Verdict::Longer
    }

    /// Reviews an answer. If the text holds several, the review is that of the worst.
    ///
    /// # Errors
    /// If there is no answer in the text.
    pub fn check(&self, text: &str) -> Result<Review, NoAnswer> {
        // Under a limit, a hint that is too dear is left out. Only a verdict is worth any memory.
        let checked = self.check_with(text, &mut ());
        checked.or_else(|_| self.check_with(text, &mut NoLimit)).expect("nothing limits the check")
    }

    /// As [`check`](Self::check), while an observer watches the replay and the searches that
    /// explain a verdict.
    ///
    /// # Errors
    /// If the observer stops it, or a drawing or list of positions among gems or keys takes more
    /// memory to follow than [that allows](Observer::max_memory).
    pub fn check_with(
        &self,
        text: &str,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Result<Review, NoAnswer>, Stopped> {
        self.check_all(&[text], observer)
    }

    /// As [`check_with`](Self::check_with), for several texts that are one answer together, such as
    /// a student's files. [`Review::text`] tells which of them decided.
    ///
    /// # Errors
    /// As [`check_with`](Self::check_with).
    pub fn check_all(
        &self,
        texts: &[impl AsRef<str>],
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Result<Review, NoAnswer>, Stopped> {
        let texts = Vec::from_iter(texts.iter().map(AsRef::as_ref));
        self.judge(&texts, Watch::new(&mut ByRef(observer)))
    }

    /// Reviews a claim of no solution, if the text has one, and looks for no route. This is for a
    /// solver's standard error, where one that gives up may print `Exception: no solution`.
    pub fn check_claim(&self, text: &str) -> Option<Review> {
        let line = answer::claim_in(text)?;
        let verdict = if self.best.is_none() { Verdict::Unsolvable } else { Verdict::Unfinished };
        Some(Review::new(verdict, line))
    }

    fn judge(&self, texts: &[&str], watch: Watch<'_>) -> Result<Result<Review, NoAnswer>, Stopped> {
        let bytes: usize = texts.iter().map(|text| text.len()).sum();
        let most_moves_kept = bytes + 4 * self.best().map_or(0, Route::moves) + SPARE_MOVES;
        let job = &mut Job { watch, most_moves_kept };

        let display = self.display.get_or_init(|| self.maze.to_string());
        let (mut answers, mut claim) = (Vec::new(), None);
        for (text, offer) in texts.iter().map(|it| answer::read(it, self.maze, display)).enumerate()
        {
            answers.extend(offer.answers.into_iter().map(|it| Answer { text, ..it }));
            claim = claim.or(offer.claim.map(|it| Answer { text, ..it }));
        }
        let is_length = |answer: &Answer| matches!(answer.content, Content::Length(_));
        let has_length = answers.iter().any(is_length);
        answers.retain(|answer| !has_length || is_length(answer) == self.reads_lengths);

        let (mut worst, mut one_arrives) = (None::<(&Answer, Review)>, false);
        for answer in &answers {
            let review = self.review(answer, job)?;
            one_arrives |= matches!(review.verdict, Verdict::Shortest | Verdict::Longer);
            if worst.as_ref().is_none_or(|(_, it)| review.verdict.badness() > it.verdict.badness())
            {
                worst = Some((answer, Review { answers: answers.len(), ..review }));
            }
        }
        if let Some(claim) = claim.as_ref().filter(|_| !one_arrives) {
            worst = Some((claim, self.review(claim, job)?));
        }
        match worst {
            Some((answer, review)) => self.explain(answer, review, job).map(Ok),
            None => Ok(Err(NoAnswer { has_length })),
        }
    }

    fn review(&self, answer: &Answer, job: &mut Job) -> Result<Review, Stopped> {
        let best = self.best().map(Route::cost);
        let mut review =
            Review { text: answer.text, ..Review::new(Verdict::Unfinished, answer.line) };
        if let Some(replay) =
            Replay::of(&answer.content, self.maze, self.coords_of(answer).into(), job)?
        {
            review.verdict = match replay.arrives() {
                true if Some(replay.cost) == best => Verdict::Shortest,
                true => Verdict::Longer,
                false if replay.mistake.is_some() => Verdict::Illegal,
                false => Verdict::Unfinished,
            };
            review.cost = Some(replay.cost).filter(|_| replay.mistake.is_none());
            review.end = Some(replay.state.position());
            review.missing_gems = replay.state.missing_gems().collect();
            (review.moves, review.route, review.mistake) =
                (Some(replay.moves), Some(replay.route), replay.mistake);
        } else if let Content::Length(length) = answer.content {
            let compare = |best: Cost| {
                if length.is(best) {
                    Ordering::Equal
                } else {
                    length.value.total_cmp(&best.to_f64())
                }
            };
            review.verdict = match best.map(compare) {
                Some(Ordering::Equal) => Verdict::Shortest,
                Some(Ordering::Greater) => Verdict::Longer,
                _ => Verdict::Unfinished,
            };
            review.length = Some(length);
            review.moves = (self.maze.metric() == Metric::Moves).then_some(length.value as usize);
        } else if best.is_none() {
            review.verdict = Verdict::Unsolvable;
        }
        Ok(review)
    }

    /// Adds what helps with an answer that is not the best.
    fn explain(
        &self,
        answer: &Answer,
        mut review: Review,
        job: &mut Job,
    ) -> Result<Review, Stopped> {
        let (content, coords) = (&answer.content, self.coords_of(answer));
        review.hint = if_affordable(match review.verdict {
            Verdict::Shortest | Verdict::Unsolvable => return Ok(review),
            _ if review.length.is_some() => self.variants.other_metric(content, coords, job),
            Verdict::Longer => self.variants.other_metric(content, coords, job),
            _ => self.variants.other_reading(content, coords, job),
        })?;
        if let (Verdict::Longer, Some(route), Some(best)) =
            (review.verdict, &review.route, &self.best)
        {
            review.detour = if_affordable(Detour::find(self.maze, route, best, job).map(Some))?;
        }
        Ok(review)
    }

    fn coords_of(&self, answer: &Answer) -> Coords {
        answer.coords.unwrap_or(self.coords)
    }
}

/// For what only explains a verdict: where the memory does not do for it, the verdict still stands.
fn if_affordable<T>(result: Result<Option<T>, Stopped>) -> Result<Option<T>, Stopped> {
    match result {
        Err(Stopped::MemoryLimit) => Ok(None),
        result => result,
    }
}
