//! A line on stderr that tells of long work. It shows only on a terminal, and leaves no trace.

use std::{
    io::{self, IsTerminal, Write},
    ops::ControlFlow,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use maze_search::{Event, Observer};

const QUIET_AT_FIRST: Duration = Duration::from_millis(500);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);
const ERASE_LINE: &str = "\r\x1b[K";

static IS_SHOWN: AtomicBool = AtomicBool::new(false);

/// The same observer, which also shows that `activity` goes on for as long as it lives.
pub(crate) fn showing(activity: &str, observer: &mut impl Observer) -> impl Observer {
    Showing { activity, observer, line: ProgressLine::new() }
}

struct Showing<'a, 'o, O> {
    activity: &'a str,
    observer: &'o mut O,
    line: ProgressLine,
}

impl<O: Observer> Observer for Showing<'_, '_, O> {
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        if let Event::Progress(progress) = event {
            self.line.update(|| match progress.fraction() {
                Some(fraction) => format!("{}: {:.0}%", self.activity, 100.0 * fraction),
                None => format!("{}: {} steps", self.activity, progress.work()),
            });
        }
        self.observer.observe(event)
    }

    fn wants_cells(&self) -> bool {
        self.observer.wants_cells()
    }

    fn max_memory(&self) -> usize {
        self.observer.max_memory()
    }
}

pub(crate) struct ProgressLine {
    began: Instant,
    next_update: Option<Duration>,
}

impl ProgressLine {
    pub(crate) fn new() -> Self {
        let next_update = io::stderr().is_terminal().then_some(QUIET_AT_FIRST);
        Self { began: Instant::now(), next_update }
    }

    /// Calls `text` only when an update is due.
    pub(crate) fn update(&mut self, text: impl FnOnce() -> String) {
        let Some(due) = self.next_update else { return };
        let elapsed = self.began.elapsed();
        if elapsed >= due {
            let line = format!("{ERASE_LINE}{} ({} s)", text(), elapsed.as_secs());
            let _ = io::stderr().write_all(line.as_bytes());
            self.next_update = Some(elapsed + BETWEEN_UPDATES);
            IS_SHOWN.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        erase();
    }
}

/// A line that several threads bring up to date.
pub(crate) struct SharedLine(Mutex<ProgressLine>);

impl SharedLine {
    pub(crate) fn new() -> Self {
        Self(Mutex::new(ProgressLine::new()))
    }

    pub(crate) fn update(&self, text: impl FnOnce() -> String) {
        if let Ok(mut line) = self.0.try_lock() {
            line.update(text);
        }
    }
}

/// Takes the line away, if it is there.
pub(crate) fn erase() {
    if IS_SHOWN.swap(false, Ordering::Relaxed) {
        let _ = io::stderr().write_all(ERASE_LINE.as_bytes());
    }
}
