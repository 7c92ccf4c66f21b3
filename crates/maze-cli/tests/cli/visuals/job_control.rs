//! A game that is stopped, continued or hung up on.

use std::{
    io::Read,
    os::{fd::AsFd, unix::process::ExitStatusExt},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};

use super::terminal::Terminal;
use crate::support::{BINARY, repository};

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
fn a_hang_up_that_was_inherited_as_ignored_is_ignored() {
    let mut terminal = Terminal::script(&format!("trap '' HUP; exec {PLAY}"), WINDOW);
    terminal.wait_for("Moves: 0");
    terminal.signal(Signal::HUP);
    terminal.press("s").wait_for("Moves: 1");
    assert!(terminal.press("q").finish().success());
}

#[test]
fn a_game_ends_when_a_terminal_that_is_not_its_controlling_one_hangs_up() {
    let (mut terminal, device) = pty_process::blocking::open().unwrap();
    let end = || Stdio::from(device.as_fd().try_clone_to_owned().unwrap());
    let mut command = Command::new(BINARY);
    command.args(["play", "mazes/ice/ice-a.txt"]).current_dir(repository()).env("TERM", "xterm");
    let mut child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    let mut written = Vec::new();
    while !written.ends_with(b"\x1b[?2026l") {
        written.push(0);
        terminal.read_exact(written.last_chunk_mut::<1>().unwrap()).unwrap();
    }
    drop(terminal);

    let (pid, (sender, ending)) = (Pid::from_child(&child), mpsc::channel());
    thread::spawn(move || sender.send(child.wait().unwrap()));
    let status = ending.recv_timeout(Duration::from_secs(30));
    let status = status.inspect_err(|_| kill_process(pid, Signal::KILL).unwrap()).unwrap();
    // Under `nohup` the signal is ignored, and the game fails to write its result.
    assert!(status.signal() == Some(Signal::HUP.as_raw()) || status.code() == Some(2), "{status}");
}
