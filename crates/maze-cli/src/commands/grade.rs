mod answers;
mod archive;
mod class;
mod programs;
mod table;

use std::{
    path::{Path, PathBuf},
    slice,
    sync::atomic::{AtomicUsize, Ordering},
};

use maze_app::report::{
    grades::{Gradebook, Row},
    verdict::Examiner,
};
use maze_check::{
    class::{Assignment, Submission},
    trial::Case,
};

use self::{class::Class, programs::BuildArgs, table::TableArgs};
use crate::{
    answer::MarkingArgs,
    budget::BudgetArgs,
    failure::{Exit, Failure, Status},
    input::{self, InputArgs, Source},
    messages,
    output::Stdout,
    parallel,
    program::ProgramArgs,
    progress::SharedLine,
};

#[derive(clap::Args)]
#[command(
    mut_arg("timeout", |it| it.help("Give up on a maze, an answer or a run after this long [default: 10 for a run]")),
    after_help = "Without a command, the students' files are their answers. An answer belongs to the maze whose name
it contains: out_maze1.log answers maze1.txt. With a command, each student's program is run.

Examples:
  maze grade mazes/ submissions.zip
  maze grade --totals -o marks.csv mazes/ submissions/
  maze grade mazes/ submissions.zip -- python3 solver.py {}
  maze grade --build 'javac *.java' --as input.txt mazes/ submissions.zip -- java Main"
)]
#[command(mut_args(crate::flags::reading_in_long_help))]
pub(crate) struct Args {
    /// A maze, or a folder of them
    mazes: Source,

    /// A folder or a zip with each student's work, such as a download from Canvas or Moodle
    #[arg(value_name = "SUBMISSIONS")]
    answers: PathBuf,

    #[command(flatten)]
    marking: MarkingArgs,

    #[command(flatten)]
    table: TableArgs,

    #[command(flatten)]
    build: BuildArgs,

    #[command(flatten)]
    program: ProgramArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    input: InputArgs,
}

/// A maze that was set.
struct Exercise {
    case: &'static Case,
    examiner: Examiner<'static>,
}

/// What one student gets, and what the teacher is told about their work.
#[derive(Default)]
struct Graded {
    rows: Vec<Row>,
    notes: Vec<String>,
    /// The files that are no plain text.
    skipped: Vec<PathBuf>,
}

impl Exercise {
    /// It is kept to the end, since a review that overruns its time goes on using it.
    fn load(args: &Args, source: &Source, out: &mut Stdout) -> Result<&'static Self, Failure> {
        let mut budget = args.budget.start();
        let _alarm = budget.alarm();
        let case = &*Box::leak(Box::new(match source.path().filter(|_| args.has_programs()) {
            Some(path) => args.input.load_case(path, out)?,
            None if args.has_programs() => {
                return Err(Failure::Bad(
                    "a program needs its maze as a file, and not as -".into(),
                ));
            }
            None => {
                let name = Path::new(&source.name()).file_name().unwrap_or_default().to_owned();
                Case::given(name.display().to_string(), Vec::new(), args.input.load(source, out)?)
            }
        }));
        let examiner = Examiner::new(case.maze(), args.input.coords, &mut budget)
            .map_err(|why| source.blame(budget.failure(why)))?;
        Ok(Box::leak(Box::new(Self { case, examiner: args.marking.apply(examiner) })))
    }

    fn missing(&self, submission: &Submission) -> Row {
        Row::missing(submission.student.as_deref(), self.case.file_name(), &self.examiner)
    }
}

impl Args {
    fn has_programs(&self) -> bool {
        !self.program.command.is_empty()
    }
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let command_line = args.has_programs().then(|| programs::command_line(args)).transpose()?;
    let sources = input::expand(slice::from_ref(&args.mazes));
    let paths: Vec<_> = sources.iter().map(|it| PathBuf::from(it.name())).collect();
    let assignment = Assignment::new(paths.iter().map(PathBuf::as_path)).map_err(|twins| {
        let [a, b] = twins.map(|place| paths[place].display());
        Failure::Bad(format!("no answer could tell {a} from {b}; rename one of them"))
    })?;
    let exercises = sources.iter().map(|source| Exercise::load(args, source, out));
    let exercises = exercises.collect::<Result<Vec<_>, _>>()?;
    let set = sources.iter().chain([&args.mazes]).filter_map(Source::path);
    let class = Class::open(&args.answers, &assignment, set, command_line.as_deref())?;
    let table = args.table.claim(|| [sources, class.sources()].concat())?;

    let (line, done, count) = (SharedLine::new(), AtomicUsize::new(0), class.submissions.len());
    let show_progress = || {
        line.update(|| format!("grading: {} of {count} students", done.load(Ordering::Relaxed)));
    };
    let grade = |submission: &Submission| {
        let work = class.unpack(submission)?;
        let graded = match args.has_programs() {
            true => programs::grade(args, &exercises, submission, &work, &show_progress)?,
            false => answers::grade(args, &exercises, &assignment, submission, &work),
        };
        done.fetch_add(1, Ordering::Relaxed);
        show_progress();
        Ok::<_, Failure>(graded)
    };
    let all: Result<Vec<_>, _> =
        parallel::in_order(&class.submissions, args.program.jobs(), grade, |it| it.collect());
    drop(line);

    let all = all?;
    messages::skipped(&Vec::from_iter(all.iter().flat_map(|it| it.skipped.clone())));
    all.iter().flat_map(|it| &it.notes).for_each(messages::note);
    let book = Gradebook::new(all.into_iter().flat_map(|it| it.rows).collect());
    table.write(&book, out)?;
    Ok(Status::yes_if(book.all_pass()))
}
