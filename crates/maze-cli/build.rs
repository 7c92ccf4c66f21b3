//! Has the linker put the functions that a plain solve calls side by side.
//!
//! Linux maps a program's code in large pieces. Those functions are a tenth of the code, but when
//! they are scattered, most of it gets mapped, and that is more memory than a small maze takes.
//! `cargo xtask hot-code` makes the list. One that is out of date costs only some of that memory.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=hot_code.ld");
    let setting = |name| env::var(name).unwrap_or_default();
    // GNU ld and LLD understand the script, but not every linker that a user may choose does.
    let flags = setting("CARGO_ENCODED_RUSTFLAGS");
    let has_own_linker = flags.contains("link") || !setting("RUSTC_LINKER").is_empty();
    if setting("PROFILE") == "release" && setting("TARGET").contains("linux") && !has_own_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/hot_code.ld", setting("CARGO_MANIFEST_DIR"));
    }
}
