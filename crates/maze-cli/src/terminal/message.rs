//! What the screen waits for.

use crossterm::event::KeyCode;

/// What the user has done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    /// Letters are in lower case.
    Key(KeyCode),
    Quit,
    /// The window has changed, and needs drawing again.
    Redraw,
}

#[derive(Clone, Copy)]
pub(super) enum Signal {
    InterruptKey,
    SuspendKey,
    #[cfg(unix)]
    Sent(i32),
}

pub(super) enum Message {
    Input(Input),
    Signal(Signal),
}

#[cfg(not(unix))]
impl Signal {
    /// Ctrl-C ends the program with the code that a shell would report. Nothing suspends it.
    pub(super) fn obey(self) -> bool {
        if let Self::InterruptKey = self {
            std::process::exit(130)
        }
        false
    }
}
