//! The licence notices of all that is compiled into a product, gathered by `cargo-about`.

use anyhow::Result;
use xshell::{Shell, cmd};

const TOOL: &str = "cargo-about@0.9.3";
const OWN: [(&str, &str); 2] = [
    ("maze itself, which you may also use under Apache License 2.0", "LICENSE-MIT"),
    ("The typeface DejaVu Sans", "crates/maze-render/LICENSE-DEJAVU"),
];

/// The text for one of the crates, as it is built for a target with some features.
pub(crate) fn of(shell: &Shell, name: &str, target: &str, features: &[&str]) -> Result<String> {
    // It does nothing if that version is installed already.
    let install = cmd!(shell, "cargo install --quiet --locked --debug --features cli {TOOL}");
    install.args(["--root", "target/tools", "--config", "profile.dev.debug=false"]).run()?;
    cmd!(shell, "cargo fetch --quiet --locked").run()?;

    // Under PowerShell the tool refuses to write to a pipe.
    let scratch = shell.create_temp_dir()?;
    let found = scratch.path().join("licences.txt");
    cmd!(shell, "target/tools/bin/cargo-about generate xtask/licences/template.hbs -o {found}")
        .args(["--config", "xtask/licences/about.toml", "--frozen", "--fail", "--target", target])
        .args(["--manifest-path", &format!("crates/{name}/Cargo.toml")])
        .args(features.iter().flat_map(|feature| ["--features", feature]))
        .run()?;

    let mut text = String::new();
    for (what, file) in OWN {
        text += &format!("{}\n{what}\n\n{}\n", "=".repeat(80), shell.read_file(file)?);
    }
    Ok(text + &shell.read_file(found)?)
}
