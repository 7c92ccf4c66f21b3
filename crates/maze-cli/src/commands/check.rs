mod wording;

use std::io::{self, Read, Write};

use maze_core::{Maze, internal::decode};
use maze_render::{Highlight, Scene};
use maze_search::{Checker, Mistake, Review, Verdict};
use serde::Serialize;

use self::wording::Wording;
use crate::{
    batch::{self, Framing},
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    input::{self, InputArgs, Source},
    output::{Format, Stdout, json, messages, scene},
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  java Solver puzzle.txt | maze check puzzle.txt -
  maze check puzzle.txt answers/                 one line for each answer, and a total
  maze check --any --coords rc0 maze.txt answer.txt")]
pub(crate) struct Args {
    /// The maze, or - for standard input
    file: Source,

    /// What a solver printed: files, folders of them, or - for standard input
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<Source>,

    /// Also pass a route that is longer than the shortest
    #[arg(long)]
    any: bool,

    /// Verdicts in words, or one JSON object an answer
    #[arg(long, default_value = "text")]
    format: Format,

    /// Do not show a wrong answer on the maze
    #[arg(long)]
    no_maze: bool,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

impl Args {
    fn passes(&self, verdict: Verdict) -> bool {
        matches!(verdict, Verdict::Shortest | Verdict::Unsolvable)
            || self.any && verdict == Verdict::Longer
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    if args.answers.iter().chain([&args.file]).filter(|&it| *it == Source::Stdin).count() > 1 {
        return Err(Failure::Bad("standard input can be read only once: give - only once".into()));
    }
    let mut budget = args.budget.start();
    let maze = args.input.load(&args.file, out)?;
    let checker = Checker::new_with(&maze, &mut budget).map_err(|why| budget.failure(why))?;
    let checker = checker.coords(args.input.coords);
    let wording = Wording { coords: args.input.coords, fewest_moves: checker.fewest_moves() };

    let answers = answers(args);
    let is_one_answer = answers == args.answers && answers.len() == 1;
    // A file that cannot be read is handed on too, so that it has its line among the others.
    let review = |source: &Source| Ok(review(&maze, &checker, source));
    let mut verdicts = Vec::new();
    let status = batch::run(&answers, Framing::Lines, out, review, |source, result, out| {
        let name = messages::printable(&source.name());
        match (args.format, &result) {
            (Format::Json, _) => json::write_line(out, &Json::new(args, source, &result, wording))?,
            (Format::Text, Ok(review)) if is_one_answer => {
                explain(args, &maze, review, wording, out)?
            }
            (Format::Text, Ok(review)) => writeln!(out, "{name}: {}", wording.line(review))?,
            (Format::Text, Err(_)) if is_one_answer => {}
            (Format::Text, Err(_)) => writeln!(out, "{name}: unreadable")?,
        }
        let verdict = result?.verdict();
        verdicts.push(verdict);
        Ok(Status::yes_if(args.passes(verdict)))
    })?;
    if args.format == Format::Text && !is_one_answer {
        let passed = verdicts.iter().filter(|&&verdict| args.passes(verdict)).count();
        writeln!(out, "\n{}", wording::total(passed, &verdicts, answers.len()))?;
    }
    Ok(status)
}

/// The maze may lie in the folder of its answers.
fn answers(args: &Args) -> Vec<Source> {
    let mut answers = input::expand(&args.answers);
    let is_the_maze = |source: &Source| match (source.path(), args.file.path()) {
        (Some(a), Some(b)) if a.is_file() && b.is_file() => {
            same_file::is_same_file(a, b).unwrap_or(false)
        }
        _ => false,
    };
    if answers.len() > 1 {
        answers.retain(|source| args.answers.contains(source) || !is_the_maze(source));
    }
    answers
}

fn review(maze: &Maze, checker: &Checker<'_>, source: &Source) -> Result<Review, Failure> {
    let bytes = read(source, most_bytes(maze, checker))?;
    let name = source.name();
    checker.check(&decode(&bytes)).map_err(|error| Failure::Bad(format!("{name}: {error}")))
}

/// Room for the maze and its solution in the widest spelling, and for much else around them.
fn most_bytes(maze: &Maze, checker: &Checker<'_>) -> u64 {
    let cells = (maze.grid().width() * maze.grid().height()) as u64;
    (16 << 20) + 24 * cells + 256 * checker.fewest_moves().unwrap_or(0) as u64
}

fn read(source: &Source, most_bytes: u64) -> Result<Vec<u8>, Failure> {
    let (name, mut bytes) = (source.name(), Vec::new());
    match source.open()?.take(most_bytes + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= most_bytes => Ok(bytes),
        Ok(_) => Err(Failure::Bad(format!(
            "{name}: over {} MB is too long for an answer to this maze",
            most_bytes >> 20
        ))),
        Err(error) => Err(Failure::Bad(format!("{name}: {error}"))),
    }
}

/// The verdict on a single answer, shown on the maze if it is wrong.
fn explain(
    args: &Args,
    maze: &Maze,
    review: &Review,
    wording: Wording,
    out: &mut Stdout,
) -> io::Result<()> {
    if let Some(route) = review.route().filter(|_| !args.no_maze && !args.passes(review.verdict()))
    {
        let stranded = (review.verdict() == Verdict::Unfinished).then(|| route.end());
        let wrong = review.mistake().map(Mistake::position).or(stranded);
        scene::print(out, &Scene::new(maze).route(route).highlight(Highlight::Mistake, wrong))?;
    }
    writeln!(out, "{}", wording.verdict(review))?;
    wording.remarks(review).iter().try_for_each(|remark| writeln!(out, "  {remark}"))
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

impl Json {
    fn new(
        args: &Args,
        source: &Source,
        result: &Result<Review, Failure>,
        wording: Wording,
    ) -> Self {
        let review = result.as_ref().ok();
        let hint = review.and_then(Review::hint);
        Self {
            answer: source.name(),
            verdict: review.map(|it| it.verdict().name()),
            moves: review.and_then(Review::moves),
            shortest: wording.fewest_moves,
            step: review.and_then(Review::mistake).map(Mistake::step),
            passed: review.is_some_and(|it| args.passes(it.verdict())),
            line: review.map(|it| it.mistake().map_or(it.line(), Mistake::line)),
            fits_coords: hint.and_then(|it| Some(it.coords()?.name())),
            fits_rules: hint.and_then(|it| Some(it.rules()?.name())),
            message: review.map(|it| wording.line(it)),
            error: result.as_ref().err().map(Failure::to_string),
        }
    }
}
