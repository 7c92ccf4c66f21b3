use std::io::Write;

use maze_app::{json, printable, report};
use maze_core::Maze;
use maze_search::{Count, Counter, Stopped};

use crate::{
    batch::{self, Framing},
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    flags::Format,
    input::{self, InputArgs, Source},
    output::Stdout,
    progress,
};

const MEGABYTE: usize = 1 << 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze count maze.txt                 the routes that rest on no cell twice
  maze count --shortest puzzle.txt    1 if the best solution is unique
  maze count --timeout 60 --max-memory 8000 field.txt")]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<Source>,

    /// Count only the routes with the fewest moves, which is quick at any size
    #[arg(long)]
    shortest: bool,

    /// The number alone, or one JSON object a file
    #[arg(long, default_value = "text")]
    format: Format,

    /// Give up rather than take more memory than this, with exit code 3
    #[arg(long, value_name = "MB", default_value_t = Counter::DEFAULT_MAX_MEMORY / MEGABYTE)]
    max_memory: usize,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &'static Args, out: &mut Stdout) -> Exit {
    let sources = input::expand(&args.files);
    let framing = if args.format == Format::Json { Framing::Json } else { Framing::Lines };
    // Nothing is done side by side: two counts at once could take twice the memory.
    let wait = |_: &Source| Ok(());
    batch::run(&sources, framing, out, wait, |source, (), out| {
        out.flush()?;
        let (maze, count) = count(args, source, out).map_err(|it| with_advice(args, source, it))?;
        let name = source.name();
        match args.format {
            Format::Json => {
                json::write_line(out, &report::count::json(&name, &maze, args.shortest, &count))?
            }
            Format::Text if args.files == sources && sources.len() == 1 => {
                writeln!(out, "{count}")?
            }
            Format::Text => writeln!(out, "{}: {count}", printable(&name))?,
        }
        Ok(Status::yes_if(!count.is_zero()))
    })
}

fn count(args: &'static Args, source: &Source, out: &mut Stdout) -> Result<(Maze, Count), Failure> {
    let (budget, file) = (args.budget.start(), source.clone());
    let maze = budget.within(move |_| args.input.read(&file))?;
    source.tell_notes(maze.notes(), out)?;
    let bytes = args.max_memory.saturating_mul(MEGABYTE);
    let counter = Counter::new().shortest(args.shortest).max_memory(bytes);
    budget.within(move |mut budget| {
        let count = counter.count(&maze, &mut progress::showing("counting", &mut budget));
        count.map(|count| (maze, count)).map_err(|reason| match reason {
            Stopped::MemoryLimit => Failure::OutOfBudget(format!(
                "no answer within {} MB; allow more with --max-memory",
                args.max_memory
            )),
            _ => budget.failure(reason),
        })
    })
}

fn with_advice(args: &Args, source: &Source, failure: Failure) -> Failure {
    let Failure::OutOfBudget(why) = failure else { return failure };
    let advice = if args.shortest { "" } else { "; --shortest is quick at any size" };
    let file = source.path().map(|path| format!("{}: ", path.display())).unwrap_or_default();
    Failure::OutOfBudget(format!("{file}{why}{advice}"))
}
