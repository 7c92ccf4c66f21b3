//! The interactive screen: it takes over the terminal, and gives it back however the program ends.
//!
//! ```text
//!   keys, resizes ──▶ thread ──┐
//!                              ├──▶ channel ──▶ Screen::input ──▶ the command ──▶ Screen::draw
//!   signals ────────▶ thread ──┘
//! ```
//!
//! So only the main thread writes to the terminal, and a signal never lands inside a frame.

mod message;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;
mod view;

use std::{
    env,
    fs::File,
    io::{self, IsTerminal, Write},
    panic,
    sync::{
        Once, OnceLock,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use crossterm::{
    cursor,
    event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers},
    execute, queue, style, terminal,
};

pub(crate) use message::Input;
use message::{Message, Signal};
pub(crate) use view::{Page, View, title, visible_width};

use crate::output::{Stdout, scene};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_KEYS_ON_STDIN: AtomicBool = AtomicBool::new(false);
/// Standard output once more, without its lock. The main thread holds that for as long as it runs,
/// and any thread may have to restore the terminal.
static DEVICE: OnceLock<File> = OnceLock::new();

/// Whether standard output is a terminal on which the cursor can be moved.
pub(crate) fn is_available() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub(crate) struct Screen<'o> {
    out: &'o mut Stdout,
    messages: Receiver<Message>,
    /// Keeps the channel open where there is no thread to send on it.
    _sender: Sender<Message>,
    has_keys: bool,
    shown: Vec<String>,
}

impl<'o> Screen<'o> {
    /// The keys come from the terminal even when standard input is a pipe.
    pub(crate) fn open(out: &'o mut Stdout) -> io::Result<Self> {
        out.flush()?;
        restore_on_panic();
        let (sender, messages) = mpsc::channel();
        let device = duplicate_stdout()?;
        DEVICE.get_or_init(|| device);
        #[cfg(unix)]
        {
            signals::forward(sender.clone());
            signals::watch_for_hang_up(sender.clone())?;
        }
        let has_keys = take()?;
        let screen = Self { out, messages, _sender: sender.clone(), has_keys, shown: Vec::new() };
        if has_keys {
            thread::Builder::new().spawn(move || forward_events(&sender))?;
        }
        Ok(screen)
    }

    pub(crate) fn has_keys(&self) -> bool {
        self.has_keys
    }

    /// Columns and rows.
    pub(crate) fn size(&self) -> [usize; 2] {
        scene::window().unwrap_or([80, 24])
    }

    /// Writes the lines that differ over the old ones. Nothing is cleared first, so nothing flickers.
    pub(crate) fn draw(&mut self, lines: Vec<String>) -> io::Result<()> {
        if lines == self.shown {
            return Ok(());
        }
        queue!(self.out, terminal::BeginSynchronizedUpdate)?;
        for (row, line) in (0..=u16::MAX).zip(&lines) {
            if self.shown.get(usize::from(row)) != Some(line) {
                queue!(self.out, cursor::MoveTo(0, row), style::Print(line))?;
            }
        }
        self.shown = lines;
        execute!(self.out, terminal::EndSynchronizedUpdate)
    }

    /// The next input, or `None` at the deadline. A signal to end the program does so here.
    pub(crate) fn input(&mut self, deadline: Option<Instant>) -> io::Result<Option<Input>> {
        let wait =
            deadline.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
        let input = match self.messages.recv_timeout(wait) {
            Err(_) => return Ok(None),
            Ok(Message::Input(input)) => input,
            Ok(Message::Signal(signal)) => {
                restore();
                // Ctrl-Z comes back as a signal, and the terminal is the shell's until that is over.
                if signal.obey() {
                    let is_sent = |it| if let Message::Signal(it) = it { Some(it) } else { None };
                    self.messages.iter().filter_map(is_sent).find(|signal| !signal.obey());
                }
                take()?;
                Input::Redraw
            }
        };
        if input == Input::Redraw {
            self.shown.clear();
        }
        Ok(Some(input))
    }
}

impl Drop for Screen<'_> {
    fn drop(&mut self) {
        restore();
    }
}

/// Returns whether there is a keyboard.
fn take() -> io::Result<bool> {
    // First, since a job in the background is stopped here until it may have the terminal.
    let has_keys = terminal::enable_raw_mode().is_ok();
    HAS_KEYS_ON_STDIN.store(io::stdin().is_terminal(), Ordering::SeqCst);
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide
    )?;
    Ok(has_keys)
}

/// Gives the terminal back as it was found, if it has been taken. Any thread may call this.
pub(crate) fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst)
        && let Some(mut device) = DEVICE.get()
    {
        // A terminal that has hung up cannot be restored, and there is nobody to tell. In place of
        // standard input, crossterm would then set the controlling terminal, which may be another.
        if HAS_KEYS_ON_STDIN.load(Ordering::SeqCst) == io::stdin().is_terminal() {
            let _ = terminal::disable_raw_mode();
        }
        let _ = execute!(
            device,
            terminal::EnableLineWrap,
            cursor::Show,
            terminal::LeaveAlternateScreen
        );
    }
}

fn duplicate_stdout() -> io::Result<File> {
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}

/// A release build aborts on a panic and drops nothing. And the message must not be written on the
/// screen that is about to go.
fn restore_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
    });
}

fn forward_events(sender: &Sender<Message>) {
    while let Ok(event) = event::read() {
        let message = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => interpret(key),
            Event::Resize(..) => Message::Input(Input::Redraw),
            _ => continue,
        };
        if sender.send(message).is_err() {
            return;
        }
    }
    // With the keyboard gone, nobody else could end the program.
    let _ = sender.send(Message::Input(Input::Quit));
}

/// In raw mode the terminal turns no keys into signals, so that is done here.
fn interpret(key: KeyEvent) -> Message {
    let code = key.code.as_char().map_or(key.code, |it| KeyCode::Char(it.to_ascii_lowercase()));
    match (key.modifiers == KeyModifiers::CONTROL, code) {
        (true, KeyCode::Char('c')) => Message::Signal(Signal::InterruptKey),
        (true, KeyCode::Char('z')) => Message::Signal(Signal::SuspendKey),
        (true, KeyCode::Char('d')) | (_, KeyCode::Char('q') | KeyCode::Esc) => {
            Message::Input(Input::Quit)
        }
        (true, KeyCode::Char(_)) => Message::Input(Input::Redraw),
        _ => Message::Input(Input::Key(code)),
    }
}
