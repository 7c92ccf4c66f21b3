//! The runs of the user's solver: on each maze, and then to learn more about the first failure.

use std::{
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use maze_app::report::{trial::Mark, verdict::Examiner};
use maze_check::trial::{Attempt, Case, Ending, Finding, Shrinker, Shrinking};

use super::{Args, TrialFormat, mazes::Mazes};
use crate::{
    failure::Failure,
    parallel,
    program::workspace::{self, Allowance, Member, Trust, Workspace},
    progress::SharedLine,
};

/// A solver that prints the same for so many other mazes is taken not to read them.
const PROBES: usize = 3;

/// A maze, and the attempt on it that did not pass.
type Failed = (Case, Attempt);

pub(super) struct Trial<'a> {
    args: &'a Args,
    mazes: &'a Mazes,
    /// With `--as`, what lies in the working folder.
    members: Option<Vec<Member>>,
    /// Those that no run is using.
    workspaces: Mutex<Vec<Workspace>>,
    line: SharedLine,
}

impl<'a> Trial<'a> {
    pub(super) fn new(args: &'a Args, mazes: &'a Mazes) -> Result<Self, Failure> {
        args.program.check_installed()?;
        let here = workspace::members(Path::new("."), Path::new(""), true);
        let members = args.program.fixed_path.as_ref().map(|_| Allowance::ONE_PROGRAM.admit(here));
        let members = members.transpose().map_err(uncopied)?;
        Ok(Self { args, mazes, members, workspaces: Mutex::default(), line: SharedLine::new() })
    }

    /// The marks, and the first failure. The mazes behind that are called off, unless it keeps going.
    pub(super) fn run(&self, keeps_going: bool) -> Result<(Vec<Mark>, Option<Failed>), Failure> {
        let (is_over, count) = (AtomicBool::new(false), self.mazes.len());
        let try_one = |place| {
            let case = self.mazes.case(place)?;
            let examiner = self.examiner(&case)?;
            let attempt = self.attempt(&case, &examiner, &|| {
                self.line.update(|| format!("testing: maze {} of {count}", place + 1));
                !is_over.load(Ordering::Relaxed)
            })?;
            let mark = Mark::new(self.mazes.name(place, &case), &attempt, &examiner);
            drop(examiner);
            Ok((mark, (!attempt.passed).then_some((case, attempt))))
        };
        parallel::in_order(0..count, self.args.program.jobs(), try_one, |results| {
            let mut first = None;
            let marks = std::iter::from_fn(|| {
                let result = (keeps_going || first.is_none()).then(|| results.next())??;
                Some(result.map(|(mark, failure)| {
                    first = first.take().or(failure);
                    mark
                }))
            });
            let marks = marks.collect::<Result<_, Failure>>();
            is_over.store(true, Ordering::Relaxed);
            Ok((marks?, first))
        })
    }

    /// Shrinks the maze of a failure, if it is the maze that makes the solver fail.
    pub(super) fn investigate(&self, case: Case, attempt: Attempt) -> Result<Finding, Failure> {
        if self.is_repeated(&case, &attempt)? {
            let first_size = case.size();
            return Ok(Finding { case, attempt, first_size, shrinking: Shrinking::Pointless });
        }
        let options = &self.mazes.options;
        Shrinker { options, at_once: self.args.program.jobs() }.shrink(case, attempt, |cases| {
            let [width, height] = cases[0].size();
            self.line.update(|| format!("shrinking a maze that fails: trying {width}x{height}"));
            self.try_each(cases)
        })
    }

    /// Whether the solver prints the same for mazes whose answers differ.
    fn is_repeated(&self, case: &Case, attempt: &Attempt) -> Result<bool, Failure> {
        if !attempt.run.repeats(&attempt.run) {
            return Ok(false);
        }
        let answer = |case: &Case| maze_search::solve(case.maze()).map(|route| route.to_string());
        let (mut answers, mut probes) = (vec![answer(case)], Vec::new());
        for other in self.mazes.others() {
            let answer = answer(&other);
            if !answers.contains(&answer) {
                answers.push(answer);
                probes.push(other);
            }
            if probes.len() == PROBES {
                break;
            }
        }
        Ok(!probes.is_empty()
            && self.try_each(&probes)?.iter().all(|it| it.run.repeats(&attempt.run)))
    }

    fn try_each(&self, cases: &[Case]) -> Result<Vec<Attempt>, Failure> {
        let try_one = |case| self.attempt(case, &self.examiner(case)?, &|| true);
        parallel::in_order(cases, self.args.program.jobs(), try_one, |results| results.collect())
    }

    fn attempt(
        &self,
        case: &Case,
        examiner: &Examiner<'_>,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Attempt, Failure> {
        let idle = || self.workspaces.lock().expect("nothing panics under this lock");
        let workspace = idle().pop();
        let workspace = workspace.map_or_else(|| self.new_workspace(), Ok)?;
        let Args { program, time, format, .. } = self.args;
        let attempt = program.attempt(&workspace, (case, examiner), time.timeout, is_wanted);
        idle().push(workspace);
        match attempt.run.ending {
            // On Gradescope, a program that did not compile must get a score.
            Ending::Unstarted(reason) if *format != TrialFormat::Gradescope => {
                Err(Failure::Bad(reason))
            }
            _ => Ok(attempt),
        }
    }

    fn new_workspace(&self) -> Result<Workspace, Failure> {
        let mut workspace = Workspace::new(Trust::Own)?;
        if let Some(members) = &self.members {
            workspace.copy(members, Path::new(""), self.args.program.climb()).map_err(uncopied)?;
        }
        Ok(workspace)
    }

    pub(super) fn examiner<'c>(&self, case: &'c Case) -> Result<Examiner<'c>, Failure> {
        let examiner = Examiner::new(case.maze(), self.args.input.coords, &mut ())
            .map_err(|why| Failure::OutOfBudget(format!("{}: {why}", case.file_name())))?;
        Ok(self.args.marking.apply(examiner))
    }
}

fn uncopied(error: std::io::Error) -> Failure {
    Failure::Bad(format!(
        "--as cannot copy the working folder: {error}; run it in a folder that holds only the solver"
    ))
}
