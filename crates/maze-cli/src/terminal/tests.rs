//! No input makes the program panic, so this test runs itself on a terminal and panics there.

use std::{env, io::Read, mem};

use pty_process::blocking::{Command, open};

use super::Screen;
use crate::output;

const INSIDE: &str = "MAZE_TEST_PANICS";

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if env::var_os(INSIDE).is_some() {
        // As in a release build, which aborts, nothing is dropped.
        mem::forget(Screen::open(&mut output::stdout()).unwrap());
        panic!("on purpose");
    }
    let (mut terminal, device) = open().unwrap();
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "a_panic_restores_the_terminal"])
        .env(INSIDE, "1")
        .spawn(device)
        .unwrap();
    let mut written = Vec::new();
    // Reading ends with an error when the other side has closed.
    let _ = terminal.read_to_end(&mut written);
    assert!(!child.wait().unwrap().success());

    let written = String::from_utf8_lossy(&written);
    let order =
        ["\x1b[?1049h", "\x1b[?25h", "\x1b[?1049l", "on purpose"].map(|it| written.find(it));
    assert!(order[0].is_some() && order.is_sorted(), "{written:?}");
}
