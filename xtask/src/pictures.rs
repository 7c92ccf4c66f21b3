//! Makes the README's animation and picture with the real binary, from the samples.

use anyhow::Result;
use xshell::{Shell, cmd};

const COMMANDS: [&str; 2] = [
    "animate --search --algorithm astar --delay 100 mazes/walk/cup.txt --image docs/images/search.gif",
    "solve --format moves mazes/ice/ice-a.txt --image docs/images/route.svg",
];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    shell.create_dir("docs/images")?;
    for arguments in COMMANDS.map(str::split_whitespace) {
        cmd!(shell, "cargo run --quiet --locked -p maze-cli -- {arguments...}").run()?;
    }
    Ok(())
}
