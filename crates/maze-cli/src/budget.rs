//! `--timeout` and `--max-memory`. A search observes its [`Budget`] and stops by itself. Work that
//! cannot, such as reading or drawing, is given up shortly after the deadline: [`Budget::within`]
//! leaves it behind, and [`Budget::alarm`] ends the program, for work that holds the output.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use maze_search::{Counter, Event, Observer, Stopped};

use crate::{
    emergency,
    failure::Failure,
    parallel::{Job, Pending},
    progress,
};

const MEGABYTE: usize = 1 << 20;
const USUAL_MEGABYTES: usize = Counter::DEFAULT_MAX_MEMORY / MEGABYTE;
/// Work has this long past the deadline to stop by itself, since it can then tell how far it came.
const GRACE: Duration = Duration::from_millis(100);
/// Work that was given up still takes memory until it ends, so only this much may be about.
const MOST_STRAGGLERS: usize = 4;

static STRAGGLERS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

#[derive(clap::Args)]
pub(crate) struct TimeArgs {
    /// Give up after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Limits")]
    pub(crate) timeout: Option<Duration>,
}

impl TimeArgs {
    /// Starts the clock.
    pub(crate) fn start(&self) -> Budget {
        Budget { began: Instant::now(), timeout: self.timeout, megabytes: None }
    }
}

#[derive(clap::Args)]
pub(crate) struct BudgetArgs {
    #[command(flatten)]
    pub(crate) time: TimeArgs,

    /// Give up if gems and keys need more memory than this
    #[arg(long, value_name = "MB", default_value_t = USUAL_MEGABYTES, help_heading = "Limits")]
    max_memory: usize,
}

impl BudgetArgs {
    /// Starts the clock.
    pub(crate) fn start(&self) -> Budget {
        Budget { megabytes: Some(self.max_memory), ..self.time.start() }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    began: Instant,
    timeout: Option<Duration>,
    /// `None` in a command that has no flag for it.
    megabytes: Option<usize>,
}

impl Budget {
    /// Whether work may go on.
    pub(crate) fn check(&self) -> ControlFlow<()> {
        match self.timeout {
            Some(timeout) if self.began.elapsed() >= timeout => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }

    /// Whether even the grace after the deadline has passed.
    pub(crate) fn is_overdue(&self) -> bool {
        self.patience() == Some(Duration::ZERO)
    }

    fn patience(&self) -> Option<Duration> {
        Some(self.timeout?.saturating_add(GRACE).saturating_sub(self.began.elapsed()))
    }

    /// Ends the program if time runs out before the alarm is dropped. What has not been flushed
    /// by then is lost.
    pub(crate) fn alarm(&self) -> Alarm {
        Alarm(self.patience().and_then(|patience| {
            let reason = self.failure(Stopped::ByObserver).to_string();
            let (sender, receiver) = mpsc::channel();
            let watch = move || {
                if receiver.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
                    emergency::exit(&reason)
                }
            };
            Some((sender, spawn(Box::new(watch)).ok()?))
        }))
    }

    /// Does work, but stops waiting for it when time runs out, so that the next file has its turn.
    pub(crate) fn within<T: Send + 'static>(
        self,
        work: impl FnOnce(Self) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let Some(patience) = self.patience() else { return work(self) };
        let task = emergency::task();
        let (pending, job) = Pending::new(move || emergency::working_on(task, || work(self)));
        let worker = spawn(job)?;
        if pending.ends_within(patience) { pending.wait() } else { Err(self.give_up(worker)) }
    }

    fn give_up(&self, worker: JoinHandle<()>) -> Failure {
        progress::erase();
        let mut stragglers = STRAGGLERS.lock().unwrap_or_else(PoisonError::into_inner);
        stragglers.retain(|it| !it.is_finished());
        stragglers.push(worker);
        if stragglers.len() > MOST_STRAGGLERS {
            let _ = stragglers.remove(0).join();
        }
        self.failure(Stopped::ByObserver)
    }

    /// The failure to report for work that was stopped under this budget.
    pub(crate) fn failure(&self, reason: Stopped) -> Failure {
        Failure::OutOfBudget(match (reason, self.timeout, self.megabytes) {
            (Stopped::ByObserver, Some(timeout), _) => {
                format!("no answer after {} s; allow more with --timeout", timeout.as_secs_f64())
            }
            (Stopped::MemoryLimit, _, Some(megabytes)) => {
                format!("no answer within {megabytes} MB; allow more with --max-memory")
            }
            _ => reason.to_string(),
        })
    }
}

fn spawn(job: Job<'static>) -> Result<JoinHandle<()>, Failure> {
    let thread = thread::Builder::new().spawn(job);
    thread.map_err(|error| Failure::OutOfBudget(format!("cannot start a thread: {error}")))
}

impl Observer for Budget {
    #[inline]
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        if matches!(event, Event::Progress(_)) { self.check() } else { ControlFlow::Continue(()) }
    }

    fn wants_cells(&self) -> bool {
        false
    }

    fn max_memory(&self) -> usize {
        self.megabytes.unwrap_or(USUAL_MEGABYTES).saturating_mul(MEGABYTE)
    }
}

#[must_use = "an alarm that is dropped at once never rings"]
pub(crate) struct Alarm(Option<(Sender<()>, JoinHandle<()>)>);

impl Drop for Alarm {
    fn drop(&mut self) {
        if let Some((sender, watcher)) = self.0.take() {
            drop(sender);
            // If it has just rung, the program goes no further.
            let _ = watcher.join();
        }
    }
}
