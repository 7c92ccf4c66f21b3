//! A game that is stopped, continued or hung up on.

use std::{fs::File, io::Read, os::fd::AsFd, os::unix::process::ExitStatusExt, thread};

use rustix::{
    process::Signal,
    termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr},
};

use super::terminal::{END_OF_FRAME, Terminal};
use crate::support::contained;

const WINDOW: [u16; 2] = [80, 24];
const PLAY: &str = "\"$0\" play mazes/ice/ice-a.txt";

#[test]
fn a_suspended_game_gives_the_terminal_back_and_takes_it_again() {
    for by_key in [true, false] {
        let script = format!("set -m; {PLAY}; echo suspended; read line; fg");
        let mut terminal = Terminal::script(&script, WINDOW);
        terminal.wait_for("Moves: 0");
        if by_key {
            terminal.press("\x1a");
        } else {
            terminal.signal_job(Signal::TSTP);
        }
        terminal.wait_for_shell("suspended");
        terminal.press("\n").wait_for("Moves: 0");
        // Without raw mode, a key would wait for the end of its line.
        terminal.press("s").wait_for("Moves: 1");
        assert!(terminal.press("q").finish().success());
    }
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_game() {
    let mut terminal = Terminal::script(&format!("exec {PLAY}"), WINDOW);
    terminal.wait_for("Moves: 0");
    terminal.press("\x1as").wait_for("Moves: 1");
}

#[test]
fn a_game_in_a_container_is_played_and_interrupted() {
    let Some(script) = contained(PLAY) else { return };
    let mut terminal = Terminal::script(&script, WINDOW);
    terminal.wait_for("Moves: 0");
    terminal.press("\x1as").wait_for("Moves: 1");
    assert!(!terminal.press("\x03").finish().success());
    assert!(!terminal.written().contains("panicked"), "{}", terminal.screen());
}

#[test]
fn a_hang_up_that_was_inherited_as_ignored_is_ignored() {
    let mut terminal = Terminal::script(&format!("trap '' HUP; exec {PLAY}"), WINDOW);
    terminal.wait_for("Moves: 0");
    terminal.signal(Signal::HUP);
    terminal.press("s").wait_for("Moves: 1");
    assert!(terminal.press("q").finish().success());
}

#[test]
fn a_game_ends_when_another_terminal_than_its_controlling_one_hangs_up() {
    let (mut other, device) = pty_process::blocking::open().unwrap();
    // So that it would show if these modes were restored to the wrong terminal.
    let mut modes = tcgetattr(&device).unwrap();
    modes.local_modes.toggle(LocalModes::ECHO);
    tcsetattr(&device, OptionalActions::Now, &modes).unwrap();

    let device = File::from(device.as_fd().try_clone_to_owned().unwrap());
    let mut controlling = Terminal::run_on(device, "play mazes/ice/ice-a.txt", WINDOW);
    thread::spawn(move || {
        let (mut written, mut buffer) = (Vec::new(), [0; 4096]);
        while !written.ends_with(END_OF_FRAME)
            && let Ok(length @ 1..) = other.read(&mut buffer)
        {
            written.extend(&buffer[..length]);
        }
    });
    let status = controlling.finish();
    // If the game first sees that its keys are gone, it quits, and fails to write its result.
    let is_unwritten = status.code() == Some(2) && controlling.screen().contains("Input/output");
    let is_hung_up = status.signal() == Some(Signal::HUP.as_raw());
    assert!(is_hung_up || is_unwritten, "{status}\n{}", controlling.screen());
}
