use std::{io::Write, slice};

use maze_app::{json, report::level::Level};

use crate::{
    batch::{self, Framing},
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    flags::Format,
    input::{self, InputArgs, Source},
    output::{Stdout, image::ImageArgs, scene},
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze analyze level.txt                    the report, with traps drawn on the maze
  maze analyze --image traps.svg level.txt
  maze analyze --format json levels/")]
pub(crate) struct Args {
    /// Mazes or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<Source>,

    /// The maze and the report, or one JSON object a file
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,

    /// Print only the report
    #[arg(long, help_heading = "Output")]
    no_maze: bool,

    #[command(flatten)]
    image: ImageArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &'static Args, out: &mut Stdout) -> Exit {
    let overall = args.budget.start();
    let sources = input::expand(&args.files);
    args.image.check(&sources)?;
    let framing = if args.format == Format::Json { Framing::Json } else { Framing::Headings };
    let analyze = |source: &Source| analyze(args, source).map_err(|it| source.blame(it));
    batch::run(&sources, framing, out, analyze, |source, level, out| {
        source.tell_notes(&level.maze().notes(), out)?;
        if args.image.is_wanted() {
            let _alarm = overall.alarm();
            args.image.write(&level.scene(), slice::from_ref(source))?;
        }
        if args.format == Format::Json {
            json::write_line(out, &level.json(&source.name()))?;
        } else {
            if !args.no_maze {
                scene::print(out, &level.scene())?;
            }
            write!(out, "{level}")?;
        }
        Ok(Status::yes_if(level.is_solvable()))
    })
}

fn analyze(args: &'static Args, source: &Source) -> Result<Level, Failure> {
    let source = source.clone();
    args.budget.start().within(move |mut budget| {
        let maze = args.input.read(&source)?;
        batch::postpone_if_many_items(&maze)?;
        Level::analyze(maze, args.input.coords, &mut budget).map_err(|why| budget.failure(why))
    })
}
