//! One file for each command, which reads like its description: load, ask, print.

mod all;
mod completions;
pub(crate) mod solve;

use clap::Subcommand;

use crate::{failure::Exit, output::Stdout};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the maze and a shortest route (the default)
    Solve(solve::Args),

    /// List every route, by backtracking
    All(all::Args),

    /// Print completions for a shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn exists(name: &str) -> bool {
        Self::has_subcommand(name)
    }

    pub(crate) fn run(&self, out: &mut Stdout) -> Exit {
        match self {
            Self::Solve(args) => solve::run(args, out),
            Self::All(args) => all::run(args, out),
            Self::Completions(args) => completions::run(args, out),
        }
    }
}
