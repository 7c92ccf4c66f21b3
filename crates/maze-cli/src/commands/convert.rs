use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    slice,
};

use maze_core::Layout;

use crate::{
    cli::one_of,
    failure::{Exit, Failure, Status},
    input::{InputArgs, Source},
    output::{Stdout, file, messages},
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze convert picture.png --to thin
  maze convert --start 2,2 --goal 19,20 agent.txt --to toml -o agent.toml")]
pub(crate) struct Args {
    /// A maze, or - for standard input
    file: Source,

    /// The layout to write; only toml loses nothing
    #[arg(long, value_name = "LAYOUT", value_parser = one_of(Layout::ALL, Layout::name))]
    to: Layout,

    /// Write to this file, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let maze = args.input.load(&args.file, out)?;
    match args.output.as_deref().filter(|path| path.as_os_str() != "-") {
        Some(path) => file::write(path, slice::from_ref(&args.file), |to| maze.write(args.to, to))?,
        None if args.to == Layout::Png && io::stdout().is_terminal() => {
            return Err(Failure::Bad("a terminal cannot show a PNG; write it with -o FILE".into()));
        }
        None => maze.write(args.to, &mut *out)?,
    }
    out.flush()?;
    args.to.losses(&maze, args.input.coords).into_iter().for_each(messages::note);
    Ok(Status::Yes)
}
