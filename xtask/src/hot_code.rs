//! Lists the functions that solving a plain maze calls, as a script that has the linker put them
//! side by side. `crates/maze-cli/build.rs` tells why.

use std::{collections::BTreeSet, fmt::Write, path::Path};

use anyhow::{Context, Result};
use regex_lite::Regex;
use xshell::{Shell, cmd};

const SCRIPT: &str = "crates/maze-cli/hot_code.ld";
/// The C runtime's start comes first.
const OPENING: &str = "/* Written by `cargo xtask hot-code`. */
SECTIONS { .text.hot : {
*(.text .text.main)
";
/// There it adjoins `.init` and the constants, which every run maps as well.
const CLOSING: &str = "} } INSERT BEFORE .text;\n";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "valgrind --version").read().context("this needs valgrind")?;
    cmd!(shell, "cargo build --release --locked -p maze-cli --target-dir target").run()?;
    let scratch = shell.create_temp_dir()?;
    let [maze, profile] = ["maze.txt", "profile"].map(|name| scratch.path().join(name));

    // Between them, these reach each engine for a wide maze.
    let corridors = cmd!(shell, "target/release/maze generate walk --size 300x300 --seed 1");
    let mut symbols = BTreeSet::new();
    for text in [corridors.read()?, field(4), field(40), field(200)] {
        shell.write_file(&maze, text)?;
        for flags in ["--rules walk", "--rules slide", "--rules slide --format moves"] {
            symbols.extend(called(shell, flags, &maze, &profile)?);
        }
    }

    // Hashes, and the offsets that they shift, differ from build to build.
    let unstable = Regex::new(r"17h[0-9a-f]{16}E.*|Cs[[:alnum:]]+_|B[[:alnum:]]{0,2}_|(\.\d+)?$")?;
    let patterns = BTreeSet::from_iter(symbols.iter().map(|it| unstable.replace_all(it, "*")));
    let mut script = OPENING.to_owned();
    for pattern in patterns {
        writeln!(script, "*(.text*.{pattern})")?;
    }
    Ok(shell.write_file(SCRIPT, script + CLOSING)?)
}

/// The mangled names of the Rust functions that one run calls.
fn called(shell: &Shell, flags: &str, maze: &Path, profile: &Path) -> Result<Vec<String>> {
    let flags = flags.split(' ');
    let tool = ["--tool=callgrind", "--demangle=no", "--compress-strings=no", "--separate-recs=1"];
    cmd!(shell, "valgrind {tool...} --callgrind-out-file={profile} target/release/maze solve {flags...} {maze}")
        // A field may have no route.
        .ignore_status()
        .output()?;
    let profile = shell.read_file(profile)?;
    let names = profile.lines().filter_map(|line| line.strip_prefix("fn="));
    Ok(names.filter(|it| it.starts_with("_ZN") || it.starts_with("_R")).map(From::from).collect())
}

/// 1000 by 1000 cells, with this many rocks in a thousand.
fn field(rocks: u32) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let cell = |index| match index {
        100_500 => 'S',
        900_700 => 'F',
        _ if index % 1001 == 1000 => '\n',
        _ if random.u32(..1000) < rocks => '0',
        _ => '.',
    };
    (0..1001 * 1000).map(cell).collect()
}
