//! Signals wait until the terminal has been restored, and then have their usual effect.

use std::{
    io::{self, IsTerminal},
    os::fd::AsFd,
    process,
    sync::mpsc::Sender,
    thread,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::Errno,
    process::{Signal as Number, getpgrp, getsid, kill_current_process_group},
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::message::{Input, Message, Signal};
use crate::signals::is_ignored;

pub(super) fn forward(sender: Sender<Message>) -> io::Result<()> {
    let heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it));
    let heeded = heeded.chain(can_be_suspended().then_some(SIGTSTP)).chain([SIGCONT]);
    let mut signals = Signals::new(heeded)?;
    let listen = move || {
        for signal in signals.forever().map(Signal::Sent) {
            if sender.send(Message::Signal(signal)).is_err() {
                // The screen has closed, so there is nothing to wait for.
                signal.obey();
            }
        }
    };
    thread::Builder::new().spawn(listen).map(drop)
}

/// Only a program's controlling terminal sends it a signal when it hangs up, and that may be
/// ignored. The reader of keys would then take the end of its input for a pause, for ever.
pub(super) fn watch_for_hang_up(sender: Sender<Message>) -> io::Result<()> {
    // Asked at once, since a terminal that has hung up no longer says that it is one.
    let (stdin, stdout) = (io::stdin(), io::stdout());
    let terminals = [stdin.as_fd(), stdout.as_fd()].into_iter().filter(IsTerminal::is_terminal);
    let terminals = terminals.map(|it| it.try_clone_to_owned()).collect::<io::Result<Vec<_>>>()?;
    let watch = move || {
        let mut watched =
            Vec::from_iter(terminals.iter().map(|it| PollFd::new(it, PollFlags::empty())));
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched.iter().any(|it| it.revents().contains(PollFlags::HUP)) {
            let ending = match is_ignored(SIGHUP) {
                true => Message::Input(Input::Quit),
                false => Message::Signal(Signal::Sent(SIGHUP)),
            };
            let _ = sender.send(ending);
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}

impl Signal {
    /// Returns only if the program is to go on, as when it is continued. The answer is whether
    /// a signal to stop is yet to come.
    pub(super) fn obey(self) -> bool {
        match self {
            Self::SuspendKey => can_be_suspended() && signal_foreground(Number::TSTP),
            Self::InterruptKey => {
                signal_foreground(Number::INT);
                Self::Sent(SIGINT).obey()
            }
            Self::Sent(number) => {
                let _ = emulate_default_handler(number);
                if ![SIGTSTP, SIGCONT].contains(&number) {
                    process::exit(128 + number)
                }
                false
            }
        }
    }
}

/// Without a shell above it, nobody would continue a program that has stopped.
fn can_be_suspended() -> bool {
    !is_ignored(SIGTSTP) && getsid(None) != Ok(getpgrp())
}

/// Does what the terminal does for a key: it signals the whole job, so that a script which runs
/// this program stops with it.
fn signal_foreground(signal: Number) -> bool {
    rustix::termios::tcgetpgrp(io::stdout()) == Ok(getpgrp())
        && kill_current_process_group(signal).is_ok()
}
