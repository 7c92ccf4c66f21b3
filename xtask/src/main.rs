//! `cargo xtask`: the chores of this workspace.

mod dist;
mod licences;
mod pictures;
mod snapshots;
mod web;
mod wheel;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write target/dist/maze-VERSION-TARGET.tar.gz
    Dist,

    /// Remake the pictures in docs/images
    Pictures,

    /// Regenerate every snapshot, and delete those that no test uses
    Snapshots {
        /// Change nothing, and fail on a changed, missing or orphaned snapshot
        #[arg(long)]
        check: bool,
    },

    /// Build the page into target/web
    Web(web::Args),

    /// Write the Python wheel into target/dist
    Wheel,
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match Task::parse() {
        Task::Dist => dist::run(&shell),
        Task::Pictures => pictures::run(&shell),
        Task::Snapshots { check } => snapshots::run(&shell, check),
        Task::Web(args) => web::run(&shell, &args),
        Task::Wheel => wheel::run(&shell),
    }
}
