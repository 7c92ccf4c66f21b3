//! `bindgen WASM FOLDER` writes the JavaScript that loads the page's WebAssembly, and its types.
//!
//! It is a program of its own so that the other chores need not compile its large dependency.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let argument = |index| std::env::args_os().nth(index).context("usage: bindgen WASM FOLDER");
    Bindgen::new()
        .input_path(argument(1)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(argument(2)?)
}
