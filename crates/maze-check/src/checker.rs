//! Checking an answer: propose what in a text may be the route (`answer.rs`), replay each proposal
//! (`replay.rs`), choose one (`choice.rs`), and explain its verdict.

mod answer;
mod choice;
mod detour;
mod hint;
mod job;
mod marks;
mod mistake;
mod proposal;
mod replay;
mod review;
mod variants;

use std::sync::OnceLock;

use maze_core::{Coords, Maze, Metric, Route};
use maze_search::{
    Observer, Solver, Stopped,
    internal::{ByRef, NoLimit, Watch},
    solve,
};

use self::{
    answer::Answer,
    choice::Choice,
    job::Job,
    proposal::{Content, Proposal},
    replay::Replay,
    review::Lack,
    variants::Variants,
};
pub use self::{
    detour::Detour,
    hint::Hint,
    mistake::Mistake,
    review::{NoAnswer, Review, Verdict},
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

    /// Reviews an answer. Of several routes that arrive or have a label such as `Path:`, the review
    /// is that of the worst.
    ///
    /// # Errors
    /// If there is no answer in the text, or it cannot be understood.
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
        Some(Review::new(verdict, 0, line))
    }

    fn judge(&self, texts: &[&str], watch: Watch<'_>) -> Result<Result<Review, NoAnswer>, Stopped> {
        let bytes: usize = texts.iter().map(|text| text.len()).sum();
        let most_moves_kept = bytes + 4 * self.best().map_or(0, Route::moves) + SPARE_MOVES;
        let job = &mut Job { watch, most_moves_kept, untangles: true };

        let display = self.display.get_or_init(|| self.maze.to_string());
        let answers = Vec::from_iter(texts.iter().map(|it| Answer::read(it, self.maze, display)));
        let mut outcome = self.decide(&answers, job)?;
        // Where the maze's file does not tell which end is the start, the route may run either way.
        for &goal in self.maze.goals().iter().filter(|_| self.maze.is_direction_guessed()) {
            if outcome.as_ref().is_ok_and(|it| it.verdict == Verdict::Shortest) {
                break;
            }
            let turned = self.maze.clone().with_endpoints(goal, [self.maze.start()]);
            let turned = turned.expect("both ends are open");
            let checker = Checker::knowing(&turned, job.solve(turned.initial_state())?);
            let other =
                checker.coords(self.coords).lengths(self.reads_lengths).decide(&answers, job)?;
            if progress(&other) > progress(&outcome) {
                outcome = other;
            }
        }
        Ok(outcome)
    }

    fn decide(
        &self,
        answers: &[Answer],
        job: &mut Job,
    ) -> Result<Result<Review, NoAnswer>, Stopped> {
        Ok(match choice::choose(self, answers, job)? {
            Some(Choice { proposal, outcome: Ok(review), .. }) => {
                job.untangles = false;
                let explained = self.explain(proposal, review, job);
                job.untangles = true;
                Ok(explained?)
            }
            Some(choice) => choice.outcome,
            None => Err(NoAnswer { lack: Lack::Everything, place: None }),
        })
    }

    /// The verdict on one proposal from one of the texts.
    fn review(
        &self,
        proposal: Proposal<'_>,
        text: usize,
        job: &mut Job,
    ) -> Result<Result<Review, NoAnswer>, Stopped> {
        let best = self.best().map(Route::cost);
        let lacks = |lack, line| Ok(Err(NoAnswer { lack, place: Some((text, line)) }));
        let mut review = Review::new(Verdict::Unfinished, text, proposal.line);
        let coords = proposal.coords.unwrap_or(self.coords);
        if let Some(replay) = Replay::of(proposal.content, self.maze, coords.into(), job)? {
            if let Some((blot, line)) = replay.blot {
                return lacks(Lack::Sense(blot), line);
            }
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
        } else if let Content::Length(length) = proposal.content {
            review.verdict = match best {
                _ if !self.reads_lengths => return lacks(Lack::Route, proposal.line),
                Some(best) if length.is(best) => Verdict::Shortest,
                Some(best) if length.value > best.to_f64() => Verdict::Longer,
                _ => Verdict::Unfinished,
            };
            review.length = Some(length);
            review.moves = (self.maze.metric() == Metric::Moves).then_some(length.value as usize);
        } else if best.is_none() {
            review.verdict = Verdict::Unsolvable;
        }
        Ok(Ok(review))
    }

    /// Adds what helps with an answer that is not the best.
    fn explain(
        &self,
        proposal: Proposal<'_>,
        mut review: Review,
        job: &mut Job,
    ) -> Result<Review, Stopped> {
        let (content, coords) = (proposal.content, proposal.coords.unwrap_or(self.coords));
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
}

/// How well a route does in one direction: by its verdict if it arrives, and else by its legal moves.
fn progress(outcome: &Result<Review, NoAnswer>) -> Option<(bool, bool, usize)> {
    let review = outcome.as_ref().ok()?;
    let moves = review.route()?.moves();
    Some((review.verdict == Verdict::Shortest, review.verdict == Verdict::Longer, moves))
}

/// For what only explains a verdict: where the memory does not do for it, the verdict still stands.
fn if_affordable<T>(result: Result<Option<T>, Stopped>) -> Result<Option<T>, Stopped> {
    match result {
        Err(Stopped::MemoryLimit) => Ok(None),
        result => result,
    }
}
