//! Signals wait until the terminal has been restored, and then have their usual effect.

use std::{io, process, sync::mpsc::Sender};

use super::Message;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

#[derive(Clone, Copy)]
pub(super) enum Signal {
    InterruptKey,
    SuspendKey,
    #[cfg(unix)]
    Sent(i32),
}

#[cfg(unix)]
pub(super) fn forward(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let listen = move || {
        for signal in signals.forever().map(Signal::Sent) {
            if sender.send(Message::Signal(signal)).is_err() {
                // The screen has closed, so there is nothing to wait for.
                signal.obey();
            }
        }
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

#[cfg(not(unix))]
pub(super) fn forward(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

impl Signal {
    /// Returns only when a suspended program is continued.
    #[cfg(unix)]
    pub(super) fn obey(self) {
        use rustix::process::Signal as Number;

        let number = match self {
            Self::SuspendKey => return signal_foreground(Number::TSTP),
            Self::InterruptKey => {
                signal_foreground(Number::INT);
                Number::INT.as_raw()
            }
            Self::Sent(number) => number,
        };
        let _ = signal_hook::low_level::emulate_default_handler(number);
        process::exit(INTERRUPTED)
    }

    #[cfg(not(unix))]
    pub(super) fn obey(self) {
        if let Self::InterruptKey = self {
            process::exit(INTERRUPTED)
        }
    }
}

/// Does what the terminal does for a key: it signals the whole job, so that a script which runs
/// this program stops with it.
#[cfg(unix)]
fn signal_foreground(signal: rustix::process::Signal) {
    if rustix::termios::tcgetpgrp(io::stdout()) == Ok(rustix::process::getpgrp()) {
        let _ = rustix::process::kill_current_process_group(signal);
    }
}
