use std::io::Write;

use crate::{
    budget::BudgetArgs,
    failure::{Exit, Status},
    input::{InputArgs, Source},
    output::{RouteFormat, Stdout},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The maze, or - for standard input
    file: Source,

    /// Numbered steps, one JSON object a route, or one line of letters a route
    #[arg(long, default_value = "text")]
    format: RouteFormat,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let maze = args.input.load(&args.file, out)?;
    let mut budget = args.budget.start();
    let mut routes = maze_search::routes(&maze);
    let mut any = false;
    while let Some(route) = routes.next_with(&mut budget).map_err(|why| budget.failure(why))? {
        writeln!(out, "{route}")?;
        any = true;
    }
    Ok(Status::yes_if(any))
}
