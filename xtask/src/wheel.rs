//! Builds the Python package as a wheel that needs no Rust to install.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::licences;

/// Maturin puts any file with such a name among the wheel's licences.
const NOTICES: &str = "crates/maze-python/LICENCES.txt";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let found = cmd!(shell, "maturin --version").read();
    found.context("maturin is missing; install it with `pip install maturin`")?;
    let target = cmd!(shell, "rustc --print host-tuple").read()?;
    shell.write_file(NOTICES, licences::of(shell, "maze-python", &target, &["extension"])?)?;
    let build = cmd!(shell, "maturin build --locked --out target/dist");
    let built = build.args(["--manifest-path", "crates/maze-python/Cargo.toml"]).run();
    shell.remove_path(NOTICES)?;
    Ok(built?)
}
