use std::io::Write;

use clap::Args as _;
use clap_complete::Shell;

use super::solve;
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

pub(crate) fn run(args: &Args, definition: clap::Command, out: &mut Stdout) -> Exit {
    // `maze FILE` is short for `maze solve FILE`, which clap does not know.
    let solve = solve::Args::augment_args(clap::Command::new(solve::NAME));
    let flags = solve.get_arguments().filter(|it| !it.is_positional());
    let mut definition = definition.args(flags);
    // `generate` panics on a failed write, so it gets a buffer that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut definition, "maze", &mut script);
    let script = with_files_first(&String::from_utf8_lossy(&script), args.shell, &definition);
    out.write_all(script.as_bytes())?;
    Ok(Status::Yes)
}

/// Offers files beside the commands. The other shells fall back on files by themselves.
fn with_files_first(script: &str, shell: Shell, definition: &clap::Command) -> String {
    match shell {
        Shell::Fish => format!("{script}complete -c maze -n __fish_maze_needs_command -F\n"),
        Shell::Zsh => {
            let names: Vec<_> = definition.get_subcommands().map(|it| it.get_name()).collect();
            let dispatch = "case $line[1] in";
            let or_solve = format!("[[ $line[1] == ({}) ]] || line[1]=solve", names.join("|"));
            script.replacen(":: :_maze_commands", ":: :{_maze_commands; _files}", 1).replacen(
                dispatch,
                &format!("{or_solve}\n        {dispatch}"),
                1,
            )
        }
        _ => script.to_owned(),
    }
}
