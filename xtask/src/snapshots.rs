//! Runs the tests with `snapshot` in their name, and compares the files they used with those on disk.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

pub(crate) fn run(shell: &Shell, check: bool) -> Result<()> {
    let scratch = shell.create_temp_dir()?;
    let references = scratch.path().join("references");
    cmd!(shell, "cargo test --quiet --locked --workspace --tests snapshot")
        // Unless forced, insta leaves a stale header above a snapshot that still matches.
        .env("INSTA_UPDATE", if check { "no" } else { "force" })
        .env("INSTA_REQUIRE_FULL_MATCH", "1")
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", &references)
        .run()?;

    let used = shell.read_file(&references)?;
    let used = used.lines().map(fs::canonicalize).collect::<Result<HashSet<_>, _>>()?;
    let mut orphans = Vec::new();
    collect_snapshots(&shell.current_dir().join("crates").canonicalize()?, &mut orphans)?;
    orphans.retain(|file| !used.contains(file));
    if check && !orphans.is_empty() {
        bail!("no test uses these snapshots; run `cargo xtask snapshots`: {orphans:#?}");
    }
    Ok(orphans.iter().try_for_each(|file| shell.remove_path(file))?)
}

fn collect_snapshots(folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect_snapshots(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "snap") {
            found.push(path);
        }
    }
    Ok(())
}
