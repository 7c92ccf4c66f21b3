//! No input makes the program panic, so this test runs itself on a terminal and panics there, on
//! another thread than the one that holds the lock of standard output.

use std::{env, io::Read, mem, thread};

use pty_process::blocking::{Command, open};

use super::Screen;
use crate::output;

const INSIDE: &str = "MAZE_TEST_PANICS";

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if env::var_os(INSIDE).is_some() {
        // As in a release build, which aborts, nothing is dropped.
        let mut out = output::stdout();
        mem::forget(Screen::open(&mut out).unwrap());
        return thread::spawn(|| panic!("on purpose")).join().unwrap();
    }
    let (mut terminal, device) = open().unwrap();
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "a_panic_restores_the_terminal"])
        .env(INSIDE, "1")
        .spawn(device)
        .unwrap();
    let mut written = Vec::new();
    // Reading ends with an error when the other side has closed, at times before the last bytes.
    let _ = terminal.read_to_end(&mut written);
    assert!(!child.wait().unwrap().success());
    let _ = terminal.read_to_end(&mut written);

    let written = String::from_utf8_lossy(&written);
    let order =
        ["\x1b[?1049h", "\x1b[?25h", "\x1b[?1049l", "on purpose"].map(|it| written.find(it));
    assert!(order[0].is_some() && order.is_sorted(), "{written:?}");
}
