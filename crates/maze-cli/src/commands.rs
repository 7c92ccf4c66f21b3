//! One file for each command, which reads like its description: load, ask, print.

mod all;
mod analyze;
mod animate;
mod check;
mod compare;
mod completions;
mod convert;
mod count;
mod draw;
mod generate;
mod grade;
#[cfg(feature = "man-pages")]
mod man_pages;
mod play;
mod query;
pub(crate) mod solve;
mod test;

use clap::Subcommand;

use crate::{failure::Exit, output::Stdout};

// Deferred, so that start-up builds the flags of only the command that runs.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the maze and a shortest route (the default)
    Solve(solve::Args),

    /// Answer many queries on one map, or run a Moving AI scenario
    Query(query::Args),

    /// List every route, by backtracking
    All(all::Args),

    /// Count the routes exactly
    Count(count::Args),

    /// Replay answers and give a verdict on each
    Check(check::Args),

    /// Check the answers of a whole class
    Grade(grade::Args),

    /// Find a small maze on which your own solver fails
    Test(test::Args),

    /// Report on a level: best routes, traps, dead ends
    Analyze(analyze::Args),

    /// Run every algorithm on each maze
    Compare(compare::Args),

    /// Show the agent travelling, or the search at work
    Animate(animate::Args),

    /// Play with the arrow keys
    Play(play::Args),

    /// Make a maze to order
    Generate(generate::Args),

    /// Draw mazes to hand out, as PDF, SVG or PNG
    Draw(draw::Args),

    /// Rewrite a maze in another layout
    Convert(convert::Args),

    /// Print completions for a shell
    Completions(completions::Args),

    #[cfg(feature = "man-pages")]
    #[command(hide = true)]
    ManPages(man_pages::Args),
}

impl Command {
    pub(crate) fn exists(name: &str) -> bool {
        Self::has_subcommand(name)
    }

    /// `definition` gives the whole command line, for the commands that describe it.
    pub(crate) fn run(&'static self, definition: fn() -> clap::Command, out: &mut Stdout) -> Exit {
        match self {
            Self::Solve(args) => solve::run(args, out),
            Self::Query(args) => query::run(args, out),
            Self::All(args) => all::run(args, out),
            Self::Count(args) => count::run(args, out),
            Self::Check(args) => check::run(args, out),
            Self::Grade(args) => grade::run(args, out),
            Self::Test(args) => test::run(args, out),
            Self::Analyze(args) => analyze::run(args, out),
            Self::Compare(args) => compare::run(args, out),
            Self::Animate(args) => animate::run(args, out),
            Self::Play(args) => play::run(args, out),
            Self::Generate(args) => generate::run(args, out),
            Self::Draw(args) => draw::run(args, out),
            Self::Convert(args) => convert::run(args, out),
            Self::Completions(args) => completions::run(args, definition(), out),
            #[cfg(feature = "man-pages")]
            Self::ManPages(args) => man_pages::run(args, definition()),
        }
    }
}
