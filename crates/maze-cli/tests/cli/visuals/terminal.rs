//! Runs the binary on a pseudo-terminal, and reads its screen as a terminal would.

use std::{
    fs::File,
    io::{Read, Write},
    os::fd::AsFd,
    process::{Child, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    sync::{Arc, Once, atomic::AtomicBool},
    thread,
    time::Duration,
};

use pty_process::{
    Size,
    blocking::{Command, Pty, open},
};
use rustix::{
    process::{Pid, Signal, kill_process, kill_process_group},
    termios::{tcgetattr, tcgetpgrp},
};

use crate::support::{BINARY, repository};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub(super) struct Terminal {
    pty: Pty,
    child: Child,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    written: Vec<u8>,
    modes_at_first: String,
}

impl Terminal {
    /// With `input`, standard input is a pipe that holds it.
    pub(super) fn run(arguments: &str, window: [u16; 2], input: Option<&str>) -> Self {
        Self::start(Command::new(BINARY).args(shlex::split(arguments).unwrap()), window, input)
    }

    /// This terminal controls the program and gets its errors. Keys and frames go through `device`.
    pub(super) fn run_on(device: File, arguments: &str, window: [u16; 2]) -> Self {
        let command = Command::new(BINARY).args(shlex::split(arguments).unwrap());
        Self::start(command.stdin(device.try_clone().unwrap()).stdout(device), window, None)
    }

    /// Runs a script of `sh`, in which `$0` is the binary.
    pub(super) fn script(script: &str, window: [u16; 2]) -> Self {
        Self::start(Command::new("/bin/sh").args(["-c", script, BINARY]), window, None)
    }

    fn start(command: Command, [columns, rows]: [u16; 2], input: Option<&str>) -> Self {
        let (pty, device) = open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        heed_signals();
        let modes_at_first = modes(&pty);
        let command = command.current_dir(repository()).env_clear().env("TERM", "xterm-256color");
        let command = if input.is_some() { command.stdin(Stdio::piped()) } else { command };
        let mut child = command.spawn(device).unwrap();
        if let Some(input) = input {
            child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        }
        let (sender, output) = mpsc::channel();
        let mut reader = File::from(pty.as_fd().try_clone_to_owned().unwrap());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            // Linux can report the end while the last bytes are on their way, but not twice.
            for _ in 0..2 {
                while let Ok(length @ 1..) = reader.read(&mut buffer) {
                    let _ = sender.send(buffer[..length].to_vec());
                }
            }
        });
        let parser = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self { pty, child, output, parser, written: Vec::new(), modes_at_first }
    }

    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(super) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Signals the job that has the terminal.
    pub(super) fn signal_job(&self, signal: Signal) {
        kill_process_group(tcgetpgrp(&self.pty).unwrap(), signal).unwrap();
    }

    /// Waits for text on the ordinary screen, and asserts that the terminal is as it was found.
    #[track_caller]
    pub(super) fn wait_for_shell(&mut self, text: &str) {
        while !self.screen().contains(text) {
            assert!(self.receive(), "{text:?} never appeared on:\n{}", self.screen());
        }
        assert!(!self.parser.screen().alternate_screen());
        assert_eq!(modes(&self.pty), self.modes_at_first);
    }

    /// The old picture is wiped, so whatever shows afterwards has been drawn anew.
    pub(super) fn resize(&mut self, [columns, rows]: [u16; 2]) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.parser.process(b"\x1b[2J");
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    /// The screen, once a whole frame shows this text.
    #[track_caller]
    pub(super) fn wait_for(&mut self, text: &str) -> String {
        while !(self.written.ends_with(END_OF_FRAME) && self.screen().contains(text)) {
            assert!(self.receive(), "{text:?} never appeared on:\n{}", self.screen());
        }
        self.screen()
    }

    /// Waits for the end, and asserts that the terminal is as it was found.
    #[track_caller]
    pub(super) fn finish(&mut self) -> ExitStatus {
        while self.receive() {}
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.bgcolor(), vt100::Color::Default);
        let written = self.written();
        assert!(written.rfind("\x1b[?7h") >= written.rfind("\x1b[?7l"), "lines wrap again");
        assert_eq!(modes(&self.pty), self.modes_at_first);
        self.child.wait().unwrap()
    }

    pub(super) fn screen(&self) -> String {
        let screen = self.parser.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// All that the program has written.
    pub(super) fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    /// False when the program has closed the terminal.
    #[track_caller]
    fn receive(&mut self) -> bool {
        let received = self.output.recv_timeout(PATIENCE);
        assert!(received != Err(RecvTimeoutError::Timeout), "stuck at:\n{}", self.screen());
        let Ok(bytes) = received else { return false };
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn modes(pty: &Pty) -> String {
    format!("{:?}", tcgetattr(pty).unwrap())
}

/// Tests that run in the background or under `nohup` ignore these signals, and so would the
/// command. A signal that is handled here has its default action again in a child.
fn heed_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [Signal::HUP, Signal::INT] {
            let always = Arc::new(AtomicBool::new(true));
            signal_hook::flag::register_conditional_default(signal.as_raw(), always).unwrap();
        }
    });
}
