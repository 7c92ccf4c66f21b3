use std::io::Write;

use clap_complete::Shell;

use crate::{
    failure::{Exit, Status},
    output::Stdout,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze completions bash > ~/.local/share/bash-completion/completions/maze
  maze completions fish > ~/.config/fish/completions/maze.fish")]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut definition: clap::Command, out: &mut Stdout) -> Exit {
    // `generate` panics on a failed write, so it gets a buffer that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut definition, "maze", &mut script);
    out.write_all(&script)?;
    Ok(Status::Yes)
}
