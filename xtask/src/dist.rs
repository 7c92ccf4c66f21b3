//! Packs the release binary with its manual, sample mazes, shell completions and licences.

use std::fs;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::licences;

/// Each shell, and the file name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "maze.bash"),
    ("elvish", "maze.elv"),
    ("fish", "maze.fish"),
    ("powershell", "_maze.ps1"),
    ("zsh", "_maze"),
];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let target = cmd!(shell, "rustc --print host-tuple").read()?;
    let name = format!("maze-{}-{target}", env!("CARGO_PKG_VERSION"));
    let dist = shell.create_dir("target/dist")?;
    let folder = dist.join(&name);
    shell.remove_path(&folder)?;

    let man = shell.create_dir(folder.join("man"))?;
    cmd!(shell, "cargo run --quiet --locked -p maze-cli --features man-pages -- man-pages {man}")
        .run()?;
    cmd!(shell, "cargo build --release --locked -p maze-cli --target-dir target").run()?;
    let binary =
        shell.current_dir().join(format!("target/release/maze{}", std::env::consts::EXE_SUFFIX));
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{binary} completions {kind}").output()?.stdout;
        shell.write_file(folder.join("completions").join(file), script)?;
    }
    shell.copy_file(&binary, &folder)?;
    shell
        .write_file(folder.join("LICENCES.txt"), licences::of(shell, "maze-cli", &target, &[])?)?;
    let files = cmd!(shell, "git ls-files docs mazes README.md CHANGELOG.md LICENSE-*").read()?;
    for file in files.lines() {
        shell.write_file(folder.join(file), shell.read_binary_file(file)?)?;
    }

    // Renamed only when whole.
    let [partial, archive] = ["part", "tar.gz"].map(|suffix| dist.join(format!("{name}.{suffix}")));
    // GNU tar would take the `C:` of a whole path for another computer.
    cmd!(shell, "tar -czf target/dist/{name}.part -C target/dist {name}").run()?;
    fs::rename(partial, &archive)?;
    shell.remove_path(folder)?;
    println!("{}", archive.canonicalize()?.display());
    Ok(())
}
