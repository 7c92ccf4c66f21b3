//! Runs someone's program on one maze, and leaves none of its processes behind.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use maze_check::trial::{Case, Ending, Run};

use crate::{failure::Failure, unfinished::Unfinished};

const PLACEHOLDER: &str = "{}";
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

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// `None` if the run was called off.
pub(super) fn run(
    words: &[OsString],
    case: &Case,
    limits: &Limits,
) -> Result<Option<Run>, Failure> {
    let (file, _folder) = write_copy(case)
        .map_err(|error| Failure::Bad(format!("cannot write a temporary file: {error}")))?;
    let (mut child, group) =
        start(words, &file).map_err(|error| cannot_start(&words[0], &error))?;
    let mut capture = Capture::default();
    let ending = capture.follow(&mut child, group, limits);
    let _ = child.kill();
    let _ = child.wait();
    let ending =
        ending.map_err(|error| Failure::Bad(format!("lost track of the solver: {error}")))?;
    // The folder's name is random, and nothing else that is printed is.
    let text = |bytes: &[u8]| {
        encoding_rs::UTF_8.decode(bytes).0.replace(&*file.to_string_lossy(), case.file_name())
    };
    Ok(ending.map(|ending| Run {
        ending,
        output: text(&capture.output),
        errors: text(&capture.errors),
    }))
}

/// Each run has a copy in a folder of its own, so the solver may do to it what it likes.
fn write_copy(case: &Case) -> io::Result<(PathBuf, Unfinished)> {
    let (file, folder) = Unfinished::begin(|| {
        let folder = tempfile::Builder::new().prefix("maze-").tempdir()?;
        Ok((folder.path().join(case.file_name()), || drop(folder)))
    })?;
    fs::write(&file, case.bytes()).map(|()| (file, folder))
}

fn start(words: &[OsString], file: &Path) -> io::Result<(Child, Unfinished)> {
    let filled = |word: &OsString| match word.to_str() {
        Some(word) => word.replace(PLACEHOLDER, &file.to_string_lossy()).into(),
        None => word.clone(),
    };
    let arguments: Vec<_> = words[1..].iter().map(filled).collect();
    let input = if arguments == words[1..] { File::open(file)?.into() } else { Stdio::null() };
    let mut command = Command::new(&words[0]);
    command.args(arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    Unfinished::begin(|| {
        let child = command.spawn()?;
        let leader = child.id();
        Ok((child, move || end_group(leader)))
    })
}

fn cannot_start(program: &OsStr, error: &io::Error) -> Failure {
    let name = program.display();
    let hint = match error.kind() {
        io::ErrorKind::NotFound if Path::new(program).is_file() => {
            "; put ./ or its interpreter in front"
        }
        io::ErrorKind::NotFound if name.to_string().contains(' ') => {
            "; no shell is involved, so give each word by itself"
        }
        _ => "",
    };
    Failure::Bad(format!("cannot start {name}: {error}{hint}"))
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
        child: &mut Child,
        group: Unfinished,
        limits: &Limits,
    ) -> io::Result<Option<Ending>> {
        let began = Instant::now();
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Chunk::Output, sender.clone())?;
        forward(child.stderr.take(), Chunk::Errors, sender)?;
        let is_flooded = |capture: &Self| capture.output.len() as u64 > limits.bytes;
        let status = loop {
            if !self.receive(&chunks) {
                thread::sleep(BETWEEN_LOOKS / 10);
            }
            match child.try_wait()? {
                _ if !(limits.is_wanted)() => return Ok(None),
                _ if is_flooded(self) => return Ok(Some(Ending::Flooded(limits.bytes))),
                Some(status) => break status,
                None if began.elapsed() >= limits.time => {
                    return Ok(Some(Ending::Late(limits.time)));
                }
                None => {}
            }
        };
        drop(group);
        let ended = Instant::now();
        while self.receive(&chunks) && ended.elapsed() < LAST_OUTPUT && !is_flooded(self) {}
        Ok(Some(status.code().map_or_else(|| Ending::Killed(signal_of(status)), Ending::Exited)))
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

#[cfg(unix)]
fn end_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(leader) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        // This fails if the whole group has ended already.
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn end_group(_: u32) {}

fn signal_of(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(name) = std::os::unix::process::ExitStatusExt::signal(&status)
        .and_then(signal_hook::low_level::signal_name)
    {
        return name.to_owned();
    }
    status.to_string()
}
