//! Builds the page into `target/web`: the WebAssembly, its glue, and then all of `web/`.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::licences;

const TARGET: &str = "wasm32-unknown-unknown";
pub(crate) const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Then serve it on 127.0.0.1
    #[arg(long)]
    serve: bool,

    /// The port to serve on
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,

    /// Build soon, not small, and without the licence notices that publishing needs
    #[arg(long)]
    draft: bool,
}

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    // Another toolchain may stand in for one that cannot get the target.
    let rustc = shell.var("WASM_RUSTC").or(shell.var("RUSTC")).unwrap_or("rustc".into());
    require_tools(shell, &rustc)?;

    let profile = if args.draft { "page-draft" } else { "page" };
    let build =
        cmd!(shell, "cargo build --locked -p maze-web --target {TARGET} --profile {profile}");
    build.args(["--target-dir", "target"]).env("RUSTC", rustc).run()?;
    let wasm = format!("target/{TARGET}/{profile}/maze_web.wasm");
    let bindgen = cmd!(shell, "cargo run --locked -p xtask --features bindgen --bin bindgen");
    bindgen.args(["--", &wasm, "web/generated"]).run()?;

    let notices = match args.draft {
        true => "A draft of the page has no licence notices.".to_owned(),
        false => licences::of(shell, "maze-web", TARGET, &[])?,
    };
    let target = shell.current_dir().join("target");
    let (partial, site) = (target.join("web.part"), target.join("web"));
    let _in_web = shell.push_dir("web");
    install_packages(shell)?;
    shell.remove_path(&partial)?;
    let outdir = format!("--outdir={}", partial.display());
    let program = shell.current_dir().join("generated/maze_web_bg.wasm");
    let length = format!("--define:WASM_BYTES={}", fs::metadata(&program)?.len());
    cmd!(shell, "{NPM} run --silent build -- {outdir} {length}").run()?;
    shell.copy_file(program, partial.join("maze.wasm"))?;
    shell.write_file(partial.join("licences.txt"), notices)?;
    for file in ["index.html", "icon.svg"] {
        shell.copy_file(file, &partial)?;
    }
    shell.remove_path(&site)?;
    fs::rename(partial, &site)?;
    let site = site.canonicalize()?;
    println!("{}", site.display());
    if args.serve { serve(shell, &site, args.port) } else { Ok(()) }
}

fn require_tools(shell: &Shell, rustc: &str) -> Result<()> {
    let library = cmd!(shell, "{rustc} --print target-libdir --target {TARGET}").read()?;
    ensure!(
        Path::new(&library).exists(),
        "Rust's target {TARGET} is missing; install it with `rustup target add {TARGET}`"
    );
    if cmd!(shell, "{NPM} --version").read().is_err() {
        bail!(
            "npm is missing; install Node.js 20 or later with `sudo apt-get install npm`, \
             `brew install node` or `winget install OpenJS.NodeJS.LTS`"
        );
    }
    Ok(())
}

/// npm leaves a lockfile of its own beside what it has installed.
fn install_packages(shell: &Shell) -> Result<()> {
    let changed = |file| fs::metadata(shell.current_dir().join(file)).and_then(|it| it.modified());
    let wanted = changed("package-lock.json")?;
    if !changed("node_modules/.package-lock.json").is_ok_and(|installed| installed >= wanted) {
        cmd!(shell, "{NPM} ci").run()?;
    }
    Ok(())
}

fn serve(shell: &Shell, site: &Path, port: u16) -> Result<()> {
    let mut server = Command::new(NPM)
        .args(["exec", "--no", "--", "esbuild", &format!("--serve=127.0.0.1:{port}")])
        .arg(format!("--servedir={}", site.display()))
        .current_dir(shell.current_dir())
        .stdin(Stdio::piped())
        .spawn()
        .context("cannot start the server")?;
    // It runs until its input is closed, which is when this process ends.
    let _input = server.stdin.take();
    ensure!(server.wait()?.success(), "the server has stopped; if the port is taken, use --port");
    Ok(())
}
