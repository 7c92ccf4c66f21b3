mod class;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    slice,
};

use maze_app::{
    json,
    report::{
        grades::{Gradebook, Row},
        verdict::Examiner,
    },
};
use maze_check::{
    Review,
    class::{Assignment, Debt},
};

use crate::{
    answer::{self, MarkingArgs},
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    flags::TableFormat,
    input::{self, InputArgs, Source},
    messages,
    output::Stdout,
    parallel,
};

#[derive(clap::Args)]
#[command(
    after_help = "An answer belongs to the maze whose name it contains: out_maze1.log answers maze1.txt.
--timeout is for each maze and each answer.

Examples:
  maze grade mazes/ submissions/
  maze grade --format csv --totals mazes/ submissions/ > marks.csv"
)]
#[command(mut_args(crate::flags::reading_in_long_help))]
pub(crate) struct Args {
    /// A maze, or a folder of them
    mazes: Source,

    /// A folder with a folder for each student, or with one file for each
    answers: PathBuf,

    #[command(flatten)]
    marking: MarkingArgs,

    /// Give one line for each student, in place of one for each answer
    #[arg(long, help_heading = "Output")]
    totals: bool,

    /// A table to read, one JSON object a line, or a spreadsheet
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: TableFormat,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &'static Args, out: &mut Stdout) -> Exit {
    let sources = input::expand(slice::from_ref(&args.mazes));
    let paths: Vec<_> = sources.iter().map(|it| PathBuf::from(it.name())).collect();
    let assignment = Assignment::new(paths.iter().map(PathBuf::as_path)).map_err(|twins| {
        let [a, b] = twins.map(|place| paths[place].display());
        Failure::Bad(format!("no answer could tell {a} from {b}; rename one of them"))
    })?;
    let examiners = sources.iter().map(|source| examiner(args, source, out));
    let examiners = examiners.collect::<Result<Vec<_>, _>>()?;
    let debts = class::debts(&args.answers, &assignment, &args.mazes, &paths)?;

    let grade = |debt: &Debt| {
        let name = paths[debt.maze].file_name().unwrap_or_default().to_string_lossy();
        let examiner = examiners[debt.maze];
        Row::new(debt, &name, examiner, |file| review(args, examiner, file))
    };
    let book =
        Gradebook::new(parallel::in_order(&debts, parallel::cores(), grade, |rows| rows.collect()));
    print(args, &book, out)?;
    Ok(Status::yes_if(book.all_pass()))
}

/// It is kept to the end, since a review that overruns its time goes on using it.
fn examiner(
    args: &Args,
    source: &Source,
    out: &mut Stdout,
) -> Result<&'static Examiner<'static>, Failure> {
    let mut budget = args.budget.start();
    let _alarm = budget.alarm();
    let maze = Box::leak(Box::new(args.input.load(source, out)?));
    let examiner = Examiner::new(maze, args.input.coords, &mut budget)
        .map_err(|why| source.blame(budget.failure(why)))?;
    Ok(Box::leak(Box::new(args.marking.apply(examiner))))
}

fn review(args: &Args, examiner: &'static Examiner<'_>, file: &Path) -> Result<Review, String> {
    let source = Source::File(args.answers.join(file));
    let review =
        args.budget.start().within(move |budget| answer::review(examiner, &source, budget));
    review.map_err(|failure| failure.to_string())
}

fn print(args: &Args, book: &Gradebook, out: &mut Stdout) -> io::Result<()> {
    if !args.totals {
        return match args.format {
            TableFormat::Text => write!(out, "{book}"),
            TableFormat::Csv => Row::write_csv(book.rows(), out),
            TableFormat::Json => book.rows().iter().try_for_each(|row| json::write_line(out, row)),
        };
    }
    book.unclaimed().for_each(|maze| messages::note(format_args!("nobody answered {maze}")));
    let totals = book.totals();
    match args.format {
        TableFormat::Text => write!(out, "{totals}"),
        TableFormat::Csv => totals.write_csv(out),
        TableFormat::Json => totals.0.iter().try_for_each(|total| json::write_line(out, total)),
    }
}
