use std::io::Write;

use maze_app::{json, printable, report};
use maze_core::Maze;
use maze_search::{Count, Counter, Observer};

use crate::{
    batch::{self, Framing},
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    flags::Format,
    input::{self, InputArgs, Source},
    output::Stdout,
    progress,
};

#[derive(clap::Args)]
#[command(mut_arg("max_memory", |it| it.help("Give up if the count needs more memory than this")))]
#[command(after_help = "Examples:
  maze count maze.txt                 the routes that rest on no cell twice
  maze count --shortest puzzle.txt    1 if the best solution is unique
  maze count --timeout 60 --max-memory 8000 field.txt")]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<Source>,

    /// Count only the shortest routes, which is far quicker
    #[arg(long)]
    shortest: bool,

    /// The number alone, or one JSON object a file
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &'static Args, out: &mut Stdout) -> Exit {
    let sources = input::expand(&args.files);
    let framing = if args.format == Format::Json { Framing::Json } else { Framing::Lines };
    // Two counts at once could take twice the memory.
    batch::run_in_turn(&sources, framing, out, |source, out| {
        let (maze, count) = count(args, source, out).map_err(|it| source.blame(it))?;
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
    let budget = args.budget.start();
    let maze = args.input.load_within(budget, source, out)?;
    let is_quicker = !args.shortest && maze.items().is_empty();
    let advice = if is_quicker { "; --shortest is quick at any size" } else { "" };
    let counter = Counter::new().shortest(args.shortest).max_memory(budget.max_memory());
    let counted = budget.within(move |mut budget| {
        let count = counter.count(&maze, &mut progress::showing("counting", &mut budget));
        Ok((maze, count.map_err(|reason| budget.failure(reason))?))
    });
    counted.map_err(|failure| failure.if_out_of_budget(|why| why + advice))
}
