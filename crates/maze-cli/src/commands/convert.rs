use std::{path::PathBuf, slice};

use maze_core::Layout;

use crate::{
    failure::{Exit, Status},
    flags::one_of,
    input::{InputArgs, Source},
    output::{Stdout, layout::Destination},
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
    #[arg(help_heading = "Output")]
    to: Layout,

    /// Write to this file, in place of standard output
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, out: &mut Stdout) -> Exit {
    let destination = Destination::new(args.to, args.output.as_deref())?;
    let maze = args.input.load(&args.file, out)?;
    destination.write(&maze, slice::from_ref(&args.file), args.input.coords, out)?;
    Ok(Status::Yes)
}
