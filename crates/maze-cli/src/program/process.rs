//! Runs a program within limits of time and output, and ends all that it has started.

use std::{
    fs::File,
    io::{self, PipeReader, Read, Write},
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use maze_check::trial::{Ending, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::workspace::Workspace;
use crate::unfinished::Unfinished;

const BETWEEN_LOOKS: Duration = Duration::from_millis(2);
/// Once the solver has ended, only a process that has left its group can keep the pipes open.
const LAST_OUTPUT: Duration = Duration::from_secs(1);
const KEPT_ERROR_BYTES: usize = 1 << 14;

pub(super) struct Limits<'w> {
    pub(super) time: Duration,
    /// Of standard output.
    pub(super) bytes: u64,
    pub(super) is_wanted: &'w dyn Fn() -> bool,
}

/// What a program finds on standard input.
pub(super) enum Input {
    Nothing,
    File(File),
    /// Each piece comes when the one before has been read.
    Typed(Vec<Vec<u8>>),
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// A process together with those that it starts.
struct Group(Mutex<Box<dyn ChildWrapper>>);

impl Group {
    fn lock(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn end(&self) {
        let mut group = self.lock();
        // The second is for a leader that has left its group. Both fail if all has ended already.
        let _ = (group.start_kill(), group.inner_mut().kill());
    }
}

pub(super) fn run(
    mut command: Command,
    input: Input,
    workspace: &Workspace,
    limits: &Limits,
) -> io::Result<Run> {
    let is_running = Arc::new(());
    let stdin = match input {
        Input::Nothing => Stdio::null(),
        Input::File(file) => file.into(),
        Input::Typed(pieces) => type_in(pieces, Arc::downgrade(&is_running))?.into(),
    };
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (group, running) = Unfinished::begin(|| {
        let group = Arc::new(Group(Mutex::new(workspace.act(|| spawn(command))?)));
        Ok((Arc::clone(&group), move || group.end()))
    })?;
    let mut capture = Capture::default();
    let ending = capture.follow(&group, running, limits)?;
    let [output, errors] = [capture.output, capture.errors].map(|it| workspace.text(&it));
    Ok(Run { ending, output, errors })
}

fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// Types as a person does, a line at a time. Many programs in Java make a new `Scanner` for each
/// question, and the first would swallow every line that is waiting.
fn type_in(pieces: Vec<Vec<u8>>, is_running: Weak<()>) -> io::Result<PipeReader> {
    let (reader, mut writer) = io::pipe()?;
    let mut waiting = Some(reader.try_clone()?);
    let typist = move || {
        for (place, piece) in pieces.iter().enumerate() {
            while waiting.as_ref().is_some_and(is_unread) && is_running.strong_count() > 0 {
                thread::sleep(BETWEEN_LOOKS);
            }
            // The last piece may be a large maze, and writing it must fail if nobody reads it.
            waiting.take_if(|_| place + 1 == pieces.len());
            if is_running.strong_count() == 0 || writer.write_all(piece).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(typist).map(|_| reader)
}

#[cfg(unix)]
fn is_unread(pipe: &PipeReader) -> bool {
    rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0)
}

#[cfg(not(unix))]
fn is_unread(_: &PipeReader) -> bool {
    false
}

#[derive(Default)]
struct Capture {
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Capture {
    /// Collects what the solver prints until it ends or passes a limit, and then ends its group.
    fn follow(
        &mut self,
        group: &Group,
        running: Unfinished,
        limits: &Limits,
    ) -> io::Result<Ending> {
        let began = Instant::now();
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(group.lock().stdout().take(), Chunk::Output, sender.clone())?;
        forward(group.lock().stderr().take(), Chunk::Errors, sender)?;
        let is_flooded = |capture: &Self| capture.output.len() as u64 > limits.bytes;
        let status = loop {
            if !self.receive(&chunks) {
                thread::sleep(BETWEEN_LOOKS / 10);
            }
            let status = group.lock().inner_mut().try_wait()?;
            match status {
                _ if is_flooded(self) => return Ok(Ending::Flooded(limits.bytes)),
                Some(status) => break status,
                None if began.elapsed() >= limits.time || !(limits.is_wanted)() => {
                    return Ok(Ending::Late(limits.time));
                }
                None => {}
            }
        };
        drop(running);
        let ended = Instant::now();
        while self.receive(&chunks) && ended.elapsed() < LAST_OUTPUT && !is_flooded(self) {}
        Ok(status.code().map_or_else(|| Ending::Killed(signal_of(status)), Ending::Exited))
    }

    /// Waits a moment for a chunk. False if none can come any more.
    fn receive(&mut self, chunks: &Receiver<Chunk>) -> bool {
        match chunks.recv_timeout(BETWEEN_LOOKS) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(KEPT_ERROR_BYTES));
            }
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        true
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
    let pump = move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(wrap(buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pump).map(drop)
}

fn signal_of(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(name) = std::os::unix::process::ExitStatusExt::signal(&status)
        .and_then(signal_hook::low_level::signal_name)
    {
        return name.to_owned();
    }
    status.to_string()
}
