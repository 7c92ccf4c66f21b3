//! Signals wait until the terminal has been restored, and then have their usual effect.

use std::{
    io::{self, IsTerminal},
    os::fd::AsFd,
    sync::mpsc::Sender,
    thread,
};

use nix::unistd::{getpgrp, tcgetpgrp};
use rustix::{
    event::{PollFd, PollFlags, poll},
    io::Errno,
    process::{Signal as Number, kill_current_process_group},
};
use signal_hook::consts::{SIGHUP, SIGINT};

use super::message::{Input, Message, Signal};
use crate::signals::{self, can_be_suspended, is_ignored};

/// Once the screen has closed, signals have nothing to wait for.
pub(super) fn forward(sender: Sender<Message>) {
    signals::divert(Box::new(move |it| sender.send(Message::Signal(Signal::Sent(it))).is_ok()));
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
                signals::obey(number);
                false
            }
        }
    }
}

/// Does what the terminal does for a key: it signals the whole job, so that a script which runs
/// this program stops with it.
fn signal_foreground(signal: Number) -> bool {
    tcgetpgrp(io::stdout()) == Ok(getpgrp()) && kill_current_process_group(signal).is_ok()
}
