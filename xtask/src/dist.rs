//! Packs the release binary with its man pages, shell completions and licences.

use std::{fs, path::Path};

use anyhow::Result;
use xshell::{Shell, cmd};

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
    let texts = ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "crates/maze-render/LICENSE-DEJAVU"];
    for file in texts.map(Path::new).into_iter().chain([&*binary]) {
        shell.copy_file(file, &folder)?;
    }

    // Renamed only when whole.
    let [partial, archive] = ["part", "tar.gz"].map(|suffix| dist.join(format!("{name}.{suffix}")));
    cmd!(shell, "tar -czf {partial} -C {dist} {name}").run()?;
    fs::rename(partial, &archive)?;
    shell.remove_path(folder)?;
    println!("{}", archive.canonicalize()?.display());
    Ok(())
}
