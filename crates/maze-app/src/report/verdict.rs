//! Verdicts on answers: whether they pass, and why.

use maze_check::{Checker, Detour, Hint, Mistake, NoAnswer, Review, Verdict};
use maze_core::{Coords, Cost, Maze, Metric, Route, Setting, internal::plural};
use maze_render::{Highlight, Scene};
use maze_search::{Observer, Stopped};
use serde::Serialize;

use crate::json::Number;

/// Reviews the answers to one maze, and words the reviews.
#[derive(Debug)]
pub struct Examiner<'m> {
    maze: &'m Maze,
    checker: Checker<'m>,
    coords: Coords,
}

impl<'m> Examiner<'m> {
    /// Solves the maze, once for all answers, unless the observer stops that.
    pub fn new(
        maze: &'m Maze,
        coords: Coords,
        observer: &mut impl Observer,
    ) -> Result<Self, Stopped> {
        let checker = Checker::new_with(maze, observer)?.coords(coords);
        Ok(Self { maze, checker, coords })
    }

    /// Sets whether a route passes that is longer than the shortest.
    #[must_use]
    pub fn passing_longer(self, passes_longer: bool) -> Self {
        Self { checker: self.checker.allow_longer(passes_longer), ..self }
    }

    /// Sets whether an answer that gives only a length is judged by it.
    #[must_use]
    pub fn reading_lengths(self, reads_lengths: bool) -> Self {
        Self { checker: self.checker.lengths(reads_lengths), ..self }
    }

    /// The size beyond which a text is not worth reading: room for the maze and its solution in
    /// the widest spelling, and for much else around them.
    pub fn most_bytes(&self) -> u64 {
        let cells = (self.maze.grid().width() * self.maze.grid().height()) as u64;
        (16 << 20) + 24 * cells + 256 * self.best().map_or(0, Route::moves) as u64
    }

    /// What gives its verdicts.
    pub fn checker(&self) -> &Checker<'m> {
        &self.checker
    }

    /// Reviews what a solver printed.
    pub fn review(&self, text: &str) -> Result<Review, NoAnswer> {
        self.checker.check(text)
    }

    /// Reviews it unless the observer stops that.
    pub fn review_with(
        &self,
        text: &str,
        observer: &mut impl Observer,
    ) -> Result<Result<Review, NoAnswer>, Stopped> {
        self.checker.check_with(text, observer)
    }

    /// Reviews several texts as one answer. [`Review::text`] tells which of them decided.
    pub fn review_all(
        &self,
        texts: &[impl AsRef<str>],
        observer: &mut impl Observer,
    ) -> Result<Result<Review, NoAnswer>, Stopped> {
        self.checker.check_all(texts, observer)
    }

    /// A shortest route, or `None` if the maze has no solution.
    pub fn best(&self) -> Option<&Route> {
        self.checker.best()
    }

    /// Whether an answer with this verdict is good enough.
    pub fn passes(&self, verdict: Verdict) -> bool {
        self.checker.passes(verdict)
    }

    /// A route that does not pass, on the maze.
    pub fn scene(&self, review: &Review) -> Option<Scene<'m>> {
        let route = review.route().filter(|_| !self.passes(review.verdict()))?;
        let wrong = match (review.mistake(), review.detour()) {
            (Some(mistake), _) => vec![mistake.position()],
            (_, Some(detour)) => Vec::from_iter(route.positions().nth(detour.step())),
            _ if review.verdict() == Verdict::Longer => Vec::new(),
            _ if review.missing_gems().is_empty() => Vec::from_iter(review.end()),
            _ => review.missing_gems().to_vec(),
        };
        Some(Scene::new(self.maze).route(route).highlight(Highlight::Mistake, wrong))
    }

    /// A shortest route, to show beside an answer that does not pass. It sets out as a longer one does.
    pub fn better_scene(&self, review: &Review) -> Option<Scene<'m>> {
        let route = review.detour().map(Detour::shortest).or(self.checker.best())?;
        (!self.passes(review.verdict())).then(|| Scene::new(self.maze).route(route))
    }

    /// The verdict and its remarks, in one line.
    pub fn line(&self, review: &Review) -> String {
        [vec![self.verdict(review)], self.remarks(review)].concat().join("; ")
    }

    /// `longer: 16 moves against 15`.
    pub fn verdict(&self, review: &Review) -> String {
        let moves = plural(review.moves().unwrap_or(0), "move");
        let best = self.checker.best().map_or(Cost::ZERO, Route::cost);
        let reason =
            match (review.verdict(), review.mistake(), review.stated_length(), review.end()) {
                (_, Some(mistake), ..) => format!("{mistake} (line {})", mistake.line()),
                (Verdict::Shortest, _, Some(_), _) => {
                    format!("{}, by its length alone", self.measure(best))
                }
                (_, _, Some(length), _) if self.checker.best().is_none() => {
                    format!("it gives a length of {length}, but the maze has no solution")
                }
                (_, _, Some(length), _) => {
                    format!(
                        "it gives a length of {length}, but a shortest route has {}",
                        self.measure(best)
                    )
                }
                (Verdict::Longer, ..) => {
                    format!("{} against {best}", self.measure(review.cost().unwrap_or_default()))
                }
                (Verdict::Unfinished, .., Some(end)) => {
                    let lack =
                        self.missing_gems(review).unwrap_or_else(|| "which is no goal".into());
                    format!("after {moves} it is at {}, {lack}", self.coords.display(end))
                }
                (Verdict::Unfinished, ..) => {
                    format!(
                        "it says that there is no solution, but there is one of {}",
                        self.measure(best)
                    )
                }
                (Verdict::Unsolvable, ..) => "it rightly says that there is no solution".to_owned(),
                _ if self.maze.metric() == Metric::Moves => moves,
                _ => format!("{} in {moves}", self.measure(best)),
            };
        format!("{}: {reason}", review.verdict())
    }

    /// `15 moves`, or `distance 42`.
    fn measure(&self, cost: Cost) -> String {
        match self.maze.metric() {
            Metric::Moves => plural(cost.straight() as usize, "move"),
            metric => format!("{metric} {cost}"),
        }
    }

    /// `without the gems at (2,1) and (4,4)`.
    fn missing_gems(&self, review: &Review) -> Option<String> {
        const MOST_NAMED: usize = 4;

        let gems = review.missing_gems();
        let mut names =
            Vec::from_iter(gems.iter().map(|&gem| self.coords.display(gem).to_string()));
        if names.len() > MOST_NAMED {
            names.splice(MOST_NAMED - 1.., [format!("{} more", gems.len() + 1 - MOST_NAMED)]);
        }
        Some(match names.split_last()? {
            (last, []) => format!("without the gem at {last}"),
            (last, others) => format!("without the gems at {} and {last}", others.join(", ")),
        })
    }

    /// The first move after which no shortest route is possible.
    fn detour(&self, review: &Review) -> Option<String> {
        let detour = review.detour()?;
        let step = review.route()?.steps().nth(detour.step() - 1)?;
        let better = detour.shortest().directions().nth(detour.step() - 1)?;
        Some(format!(
            "after move {}, {} from {}, no shortest route is possible: it should go {better}",
            detour.step(),
            step.direction(),
            self.coords.display(step.from())
        ))
    }

    /// What else helps to understand the verdict.
    pub fn remarks(&self, review: &Review) -> Vec<String> {
        let mut remarks = Vec::from_iter(self.detour(review));
        remarks.extend(review.hint().map(|hint| hinted(hint, review)));
        let cells = self.best().map(|best| best.moves() + 1);
        if review.stated_length().is_some() && cells.is_some() && review.moves() == cells {
            remarks.push("it may have counted the start as a move".to_owned());
        }
        if self.best().is_none() && review.route().is_some() {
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
            shortest: self.best().map(Route::moves),
            step: review.and_then(Review::mistake).map(Mistake::step),
            passed: review.is_some_and(|it| self.passes(it.verdict())),
            line: review.map(|it| it.mistake().map_or(it.line(), Mistake::line)),
            fits_coords: hint.and_then(|it| Some(it.coords()?.name())),
            fits_rules: hint.and_then(|it| Some(it.rules()?.name())),
            cost: review.and_then(Review::cost).map(Number),
            best_cost: self.checker.best().map(|best| Number(best.cost())),
            detour: review.and_then(Review::detour).map(Detour::step),
            fits_diagonals: hint.and_then(|it| Some(it.diagonals()?.name())),
            fits_metric: hint.and_then(|it| Some(it.metric()?.name())),
            message: review.map(|it| self.line(it)),
            error: result.err(),
        }
    }
}

/// Why a text has no verdict.
pub fn no_answer(reason: NoAnswer) -> String {
    match reason.has_length() {
        true => "it gives a length and no route; judge it by that with --length".to_owned(),
        false => reason.to_string(),
    }
}

fn hinted(hint: Hint, review: &Review) -> String {
    let flags = [
        hint.coords().or(hint.rows_from_bottom()).map(|coords| format!(" --coords {coords}")),
        hint.rules().map(|rules| format!(" --rules {rules}")),
        hint.diagonals().map(|diagonals| format!(" --diagonals {diagonals}")),
        hint.metric().map(|metric| format!(" --metric {metric}")),
    ];
    let flags = String::from_iter(flags.into_iter().flatten());
    match review.route() {
        _ if hint.is_only_start_wrong() => {
            "its moves reach the goal, and only the start that it states is wrong".to_owned()
        }
        _ if hint.rows_from_bottom().is_some() => {
            format!("it would reach the goal if rows were counted from the bottom, under{flags}")
        }
        Some(_) if hint.metric().is_some() => format!("it would be shortest under{flags}"),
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
    fits_diagonals: Option<&'static str>,
    fits_metric: Option<&'static str>,
    cost: Option<Number>,
    best_cost: Option<Number>,
    detour: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// A remark with each `--setting value` in it in the words of a front end that has no flags.
pub fn with_flags_spelled(remark: &str, spell: impl Fn(Setting, &str) -> String) -> String {
    let mut parts = remark.split(" --");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        let (flag, rest) = part.split_once(' ').unwrap_or((part, ""));
        let (value, rest) =
            rest.split_at(rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len()));
        match flag.parse() {
            Ok(setting) => format!("{done} {}{rest}", spell(setting, value)),
            Err(_) => format!("{done} --{part}"),
        }
    })
}
