//! Someone's program, run on a maze that it takes in its own way.

pub(crate) mod confine;
mod process;
pub(crate) mod workspace;

use std::{
    env,
    ffi::OsString,
    fs::File,
    io,
    num::NonZero,
    path::{self, Component, Path, PathBuf},
    time::Duration,
};

use clap::builder::{PathBufValueParser, TypedValueParser};
use maze_app::report::verdict::Examiner;
use maze_check::trial::{Attempt, Case, Ending, Run};

use self::{
    process::{Input, Limits},
    workspace::Workspace,
};
use crate::{failure::Failure, parallel};

const PLACEHOLDER: &str = "{}";
const USUAL_TIME: Duration = Duration::from_secs(10);
const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub(crate) struct ProgramArgs {
    /// The program and its arguments, where {} is the maze's file; no shell is involved
    #[arg(last = true, value_hint = clap::ValueHint::AnyPath)]
    pub(crate) command: Vec<OsString>,

    /// Put each maze at this path, in a copy of the program's folder
    #[arg(long = "as", value_name = "PATH", value_parser = PathBufValueParser::new().try_map(relative))]
    #[arg(requires = "command", help_heading = "Programs")]
    pub(crate) fixed_path: Option<PathBuf>,

    /// Type this at the program's prompts: {} is the maze's file, and \n ends a line
    #[arg(long = "input", value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(requires = "command", help_heading = "Programs")]
    typed: Option<String>,

    /// Run this many at a time [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Programs")]
    jobs: Option<NonZero<usize>>,
}

/// The path may begin by leaving the folder, as `../examples/maze.txt` does, but not later on.
fn relative(path: PathBuf) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from_iter(path.components().filter(|&it| it != Component::CurDir));
    let mut names = path.components().skip_while(|&it| it == Component::ParentDir);
    let is_relative = names.all(|it| matches!(it, Component::Normal(_)));
    (is_relative && path.file_name().is_some())
        .then_some(path)
        .ok_or("expected the way to a file from the program's folder, such as input/maze.txt")
}

impl ProgramArgs {
    pub(crate) fn jobs(&self) -> usize {
        self.jobs.map_or_else(parallel::cores, NonZero::get)
    }

    /// How many folders above its own the program looks for its maze.
    pub(crate) fn climb(&self) -> usize {
        let parts = self.fixed_path.iter().flat_map(|path| path.components());
        parts.filter(|&it| it == Component::ParentDir).count()
    }

    /// Refuses a program that is nowhere on this machine. One such as `./solver` may yet be built.
    pub(crate) fn check_installed(&self) -> Result<(), Failure> {
        let name = Path::new(&self.command[0]);
        let is_at =
            |it: PathBuf| it.is_file() || it.with_extension(env::consts::EXE_EXTENSION).is_file();
        let folders = env::var_os("PATH").unwrap_or_default();
        if is_local(name) || env::split_paths(&folders).any(|folder| is_at(folder.join(name))) {
            return Ok(());
        }
        let hint = match name.to_string_lossy().contains(' ') {
            true => "no shell is involved, so give each word by itself",
            false => "if it is a file in the program's folder, put ./ or its interpreter in front",
        };
        Err(Failure::Bad(format!("cannot start {}: it is not installed; {hint}", name.display())))
    }

    /// Runs the program on a maze, and judges that. `is_wanted` is asked often, and can stop it.
    pub(crate) fn attempt(
        &self,
        workspace: &Workspace,
        (case, examiner): (&Case, &Examiner<'_>),
        timeout: Option<Duration>,
        is_wanted: &dyn Fn() -> bool,
    ) -> Attempt {
        let time = timeout.unwrap_or(USUAL_TIME);
        let run =
            self.run(workspace, case, &Limits { time, bytes: examiner.most_bytes(), is_wanted });
        let name = self.command[0].to_string_lossy();
        Attempt::new(examiner.checker(), run.unwrap_or_else(|error| unstarted(&name, &error)))
    }

    fn run(&self, workspace: &Workspace, case: &Case, limits: &Limits) -> io::Result<Run> {
        let file = workspace.place(case, self.fixed_path.as_deref())?;
        let name = self.fixed_path.as_ref().unwrap_or(&file).to_string_lossy();
        let filled = |word: &OsString| match word.to_str() {
            Some(text) if text.contains(PLACEHOLDER) => text.replace(PLACEHOLDER, &name).into(),
            _ if self.fixed_path.as_deref() == Some(Path::new(word)) => word.clone(),
            // From a copy of the folder, this would lead nowhere.
            _ if Path::new(word).starts_with("..") && workspace.is_copy() => {
                path::absolute(word).map_or_else(|_| word.clone(), OsString::from)
            }
            _ => word.clone(),
        };
        let mut words = self.command.iter().map(filled).map(PathBuf::from);
        let program = words.next().unwrap_or_default();
        let program = if is_local(&program) { workspace.folder().join(program) } else { program };
        let mut command = workspace.command(program.as_os_str());
        command.args(words);

        let texts = self.command.iter().filter_map(|it| it.to_str()).chain(self.typed.as_deref());
        let is_told =
            self.fixed_path.is_some() || texts.into_iter().any(|it| it.contains(PLACEHOLDER));
        let input = match &self.typed {
            None if is_told => Input::Nothing,
            None => Input::File(File::open(&file)?),
            Some(text) => {
                let text = text.replace(r"\n", "\n").replace(PLACEHOLDER, &name);
                let lines = text.lines().map(|line| format!("{line}\n").into_bytes());
                Input::Typed(lines.chain((!is_told).then(|| case.bytes().to_vec())).collect())
            }
        };
        process::run(command, input, workspace, limits)
    }
}

/// Runs a line of the system's shell.
pub(crate) fn build(
    line: &str,
    workspace: &Workspace,
    timeout: Option<Duration>,
    is_wanted: &dyn Fn() -> bool,
) -> Run {
    let shell = if cfg!(windows) { "cmd" } else { "sh" };
    let mut command = workspace.command(shell.as_ref());
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/C {line}"));
    #[cfg(not(windows))]
    command.args(["-c", line]);
    let time = timeout.unwrap_or_default().max(BUILD_TIME);
    process::run(
        command,
        Input::Nothing,
        workspace,
        &Limits { time, bytes: BUILD_BYTES, is_wanted },
    )
    .unwrap_or_else(|error| unstarted(shell, &error))
}

/// Whether a program is named by its way from the working folder, as `./solver` is.
fn is_local(program: &Path) -> bool {
    program.is_relative() && program.components().count() > 1
}

fn unstarted(program: &str, error: &io::Error) -> Run {
    let ending = Ending::Unstarted(format!("cannot start {program}: {error}"));
    Run { ending, output: String::new(), errors: String::new() }
}
