//! The signals that end a program.

use std::{fs, io, thread};

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};

/// From now on, `last_act` runs before such a signal has its usual effect.
pub(crate) fn on_ending(last_act: fn()) -> io::Result<()> {
    let heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it));
    let (sender, receiver) = std::sync::mpsc::channel::<Signals>();
    // The thread comes first: signals that are caught with nobody to listen would be lost.
    thread::Builder::new().spawn(move || {
        if let Some(signal) = receiver.recv().ok().and_then(|mut it| it.forever().next()) {
            last_act();
            let _ = emulate_default_handler(signal);
        }
    })?;
    sender.send(Signals::new(heeded)?).map_err(io::Error::other)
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
