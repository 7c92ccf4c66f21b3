//! Work on other threads, whose results are taken in order.

use std::{
    collections::VecDeque,
    iter,
    num::NonZero,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, Scope},
    time::Duration,
};

/// The threads are at most this many results ahead of whoever takes them.
const AHEAD: usize = 256;
/// In a long list, results gather for this long when the taker has caught up. To be woken for each
/// would cost more than a small maze does.
const NAP: Duration = Duration::from_micros(500);

/// Work with its types erased, so that what hands it to threads is compiled only once.
pub(crate) type Job<'w> = Box<dyn FnOnce() + Send + 'w>;

/// The result of a [`Job`], which may still be running.
pub(crate) struct Pending<T> {
    result: Arc<Mutex<Option<T>>>,
    /// Nothing is ever sent. The job hangs up when it ends.
    end: Receiver<()>,
}

impl<T: Send> Pending<T> {
    pub(crate) fn new<'w>(work: impl FnOnce() -> T + Send + 'w) -> (Self, Job<'w>)
    where
        T: 'w,
    {
        let ((running, end), result) = (mpsc::channel(), Arc::new(Mutex::new(None)));
        let pending = Self { result: Arc::clone(&result), end };
        let job = move || {
            let made = work();
            *result.lock().expect("nothing panics under this lock") = Some(made);
            drop(running);
        };
        (pending, Box::new(job))
    }

    /// Whether the job ends within this time.
    pub(crate) fn ends_within(&self, time: Duration) -> bool {
        self.end.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    pub(crate) fn wait(self) -> T {
        let _ = self.end.recv();
        self.result.lock().ok().and_then(|mut it| it.take()).expect("the job has not panicked")
    }
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Calls `work` on each input, on up to so many threads, while `take` goes through the results in
/// the order of the inputs. Work that has not begun when `take` returns is called off.
pub(crate) fn in_order<I: Send, T: Send, R>(
    inputs: impl IntoIterator<Item = I>,
    threads: usize,
    work: impl Fn(I) -> T + Sync,
    take: impl FnOnce(&mut Results<T>) -> R,
) -> R {
    let work = &work;
    thread::scope(|scope| {
        let mut pool = Pool::new(scope, threads);
        let mut started = inputs.into_iter().map(|input| {
            let (pending, job) = Pending::new(move || work(input));
            pool.run(job);
            pending
        });
        let ahead = started.by_ref().take(if threads > 1 { AHEAD } else { 0 }).collect();
        take(&mut Results { ahead, later: &mut started })
    })
}

pub(crate) struct Results<'i, T> {
    ahead: VecDeque<Pending<T>>,
    later: &'i mut dyn Iterator<Item = Pending<T>>,
}

impl<T: Send> Results<'_, T> {
    /// Whether the next result can be had without a wait.
    pub(crate) fn is_ready(&self) -> bool {
        self.ahead.front().is_some_and(|next| next.ends_within(Duration::ZERO))
    }
}

impl<T: Send> Iterator for Results<'_, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.ahead.extend(self.later.next());
        if self.ahead.len() > AHEAD && !self.is_ready() {
            thread::sleep(NAP);
        }
        self.ahead.pop_front().map(Pending::wait)
    }
}

/// Threads that take jobs from one queue. Each of the first jobs starts a thread.
struct Pool<'s, 'w> {
    scope: &'s Scope<'s, 'w>,
    sender: Sender<Job<'s>>,
    queue: Arc<Mutex<Receiver<Job<'s>>>>,
    is_closed: Arc<AtomicBool>,
    threads: usize,
    most_threads: usize,
}

impl<'s, 'w> Pool<'s, 'w> {
    fn new(scope: &'s Scope<'s, 'w>, most_threads: usize) -> Self {
        let (sender, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        Self { scope, sender, queue, is_closed: Arc::default(), threads: 0, most_threads }
    }

    /// Where only one thread is wanted, or the system gives no other, this one does the job.
    fn run(&mut self, job: Job<'s>) {
        if self.most_threads > 1 && self.threads < self.most_threads {
            let (queue, is_closed) = (Arc::clone(&self.queue), Arc::clone(&self.is_closed));
            let serve = move || {
                let jobs = iter::from_fn(|| queue.lock().ok()?.recv().ok());
                jobs.take_while(|_| !is_closed.load(Ordering::Relaxed)).for_each(|job| job());
            };
            let thread = thread::Builder::new().spawn_scoped(self.scope, serve);
            self.threads += usize::from(thread.is_ok());
        }
        if self.threads == 0 { job() } else { drop(self.sender.send(job)) }
    }
}

impl Drop for Pool<'_, '_> {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }
}

#[test]
fn results_come_in_order_and_an_endless_list_is_called_off() {
    for threads in [1, 3] {
        let squares = in_order(0_u64.., threads, |it| it * it, |it| Vec::from_iter(it.take(999)));
        assert!(squares.into_iter().eq((0..999).map(|it| it * it)));
    }
}
