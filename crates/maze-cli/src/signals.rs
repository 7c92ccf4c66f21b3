//! The one listener for signals. They have their usual effect, but only after the terminal has been
//! restored and what is unfinished has been undone.

use std::{
    fs, io, process,
    sync::{Arc, Mutex, Once, PoisonError},
    thread,
};

use nix::unistd::{getpgrp, getsid};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use crate::unfinished;

/// Says whether it has taken the signal, and so will see to it that it is obeyed.
type Deputy = Box<dyn Fn(i32) -> bool + Send>;

static DEPUTY: Mutex<Option<Deputy>> = Mutex::new(None);

/// Starts the listener, once. If the system has no thread for it, signals are left as they were.
pub(crate) fn listen() {
    static LISTENER: Once = Once::new();
    LISTENER.call_once(|| drop(start()));
}

/// From now on, each signal is offered to `deputy` first.
pub(crate) fn divert(deputy: Deputy) {
    *DEPUTY.lock().unwrap_or_else(PoisonError::into_inner) = Some(deputy);
    listen();
}

fn start() -> io::Result<()> {
    // A file that outgrows `ulimit -f` would end the program. With this signal caught, its write
    // fails as on a full disk.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    let heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it));
    let mut heeded = heeded.chain(can_be_suspended().then_some(SIGTSTP)).chain([SIGCONT]);
    let mut signals = Signals::new([0; 0])?;
    let handle = signals.handle();
    // The thread comes first: signals that are caught with nobody to listen would be lost.
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if !DEPUTY.lock().is_ok_and(|it| it.as_ref().is_some_and(|takes| takes(signal))) {
                obey(signal);
            }
        }
    })?;
    heeded.try_for_each(|signal| handle.add_signal(signal))
}

/// Returns only if the signal stops or continues the program.
pub(crate) fn obey(signal: i32) {
    let is_ending = ![SIGTSTP, SIGCONT].contains(&signal);
    if is_ending {
        unfinished::undo_all();
    }
    let _ = emulate_default_handler(signal);
    if is_ending {
        process::exit(128 + signal)
    }
}

/// Without a shell above it, nobody would continue a program that has stopped.
pub(crate) fn can_be_suspended() -> bool {
    !is_ignored(SIGTSTP) && getsid(None) != Ok(getpgrp())
}

/// Whether the program was told to ignore this signal, as by `nohup`. Ask before catching it.
///
/// Safe code can learn this only from Linux. Elsewhere a hang-up is taken to be ignored, so that
/// it is left as it was inherited.
pub(crate) fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == SIGHUP,
    }
}
