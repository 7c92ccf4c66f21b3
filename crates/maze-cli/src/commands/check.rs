use std::io::{self, Write};

use maze_app::{json, printable, report::verdict::Examiner};
use maze_check::Review;

use crate::{
    answer::{self, MarkingArgs},
    batch::{self, Framing},
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    flags::Format,
    input::{self, InputArgs, Source},
    output::{Stdout, scene},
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

    #[command(flatten)]
    marking: MarkingArgs,

    /// Verdicts in words, or one JSON object an answer
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,

    /// Do not show a wrong answer on the maze
    #[arg(long, help_heading = "Output")]
    no_maze: bool,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    input::check_stdin_once(args.answers.iter().chain([&args.file]))?;
    let mut budget = args.budget.start();
    let _alarm = budget.alarm();
    let maze = args.input.load(&args.file, out)?;
    let examiner = Examiner::new(&maze, args.input.coords, &mut budget);
    let examiner = args.marking.apply(examiner.map_err(|why| budget.failure(why))?);

    let answers = answers(args);
    let is_one_answer = answers == args.answers && answers.len() == 1;
    // A file that cannot be read is handed on too, so that it has its line among the others.
    let review = |source: &Source| Ok(answer::review(&examiner, source, budget));
    let mut verdicts = Vec::new();
    let status = batch::run(&answers, Framing::Lines, out, review, |source, result, out| {
        let name = printable(&source.name());
        match (args.format, &result) {
            (Format::Json, result) => {
                let result = result.as_ref().map_err(Failure::to_string);
                json::write_line(out, &examiner.json(source.name(), result))?
            }
            (Format::Text, Ok(review)) if is_one_answer => explain(args, &examiner, review, out)?,
            (Format::Text, Ok(review)) => writeln!(out, "{name}: {}", examiner.line(review))?,
            (Format::Text, Err(_)) if is_one_answer => {}
            (Format::Text, Err(_)) => writeln!(out, "{name}: unreadable")?,
        }
        let verdict = result?.verdict();
        verdicts.push(verdict);
        Ok(Status::yes_if(examiner.passes(verdict)))
    })?;
    if args.format == Format::Text && !is_one_answer {
        writeln!(out, "\n{}", examiner.total(&verdicts, answers.len()))?;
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

/// The verdict on a single answer, shown on the maze if it is wrong.
fn explain(
    args: &Args,
    examiner: &Examiner<'_>,
    review: &Review,
    out: &mut Stdout,
) -> io::Result<()> {
    if !args.no_maze
        && let Some(scene) = examiner.scene(review)
    {
        scene::print(out, &scene)?;
        if let Some(better) = examiner.better_scene(review).filter(|_| review.detour().is_some()) {
            writeln!(out, "A shortest route:")?;
            scene::print(out, &better)?;
        }
    }
    writeln!(out, "{}", examiner.verdict(review))?;
    examiner.remarks(review).iter().try_for_each(|remark| writeln!(out, "  {remark}"))
}
