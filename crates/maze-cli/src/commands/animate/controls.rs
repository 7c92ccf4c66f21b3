//! A film on the screen, and its keys.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use crossterm::event::KeyCode;
use maze_app::playback::{Command, Player};
use maze_core::Position;

use crate::{
    output::Stdout,
    terminal::{Input, Page, Screen, View},
};

/// A search with more beats goes too fast to be followed, and is best seen whole.
const FOLLOWED_BEATS: usize = 5000;
/// BFS and A* leap from branch to branch. The view waits this long before it leaps after them.
const LINGER: Duration = Duration::from_secs(1);
/// The most entries of the frontier that are listed.
const HEAD: usize = 12;

struct Controls<'p, 'm> {
    player: &'p mut Player<'m>,
    /// Whether a large maze is shrunk to fit.
    overview: bool,
    /// The cell that is kept in view, and since when.
    focus: (Position, Instant),
}

/// A search stays on the screen until the user quits, and a mere journey ends by itself. The last
/// frame and the result are left behind.
pub(super) fn play(player: &mut Player, title: &str, out: &mut Stdout) -> io::Result<()> {
    let film = player.film();
    let (overview, focus) = (film.acts()[0].len() > FOLLOWED_BEATS, (film.agent(), Instant::now()));
    let mut view = View::new();
    Controls { player, overview, focus }.run(&mut Screen::open(out)?, &mut view, title)?;
    view.last_picture().iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "\n{}", player.film().status())
}

impl Controls<'_, '_> {
    fn run(&mut self, screen: &mut Screen, view: &mut View, title: &str) -> io::Result<()> {
        let mut due = Instant::now() + self.player.pace();
        loop {
            self.refocus();
            screen.draw(self.lay_out(view, title, screen.size()))?;
            let waits = self.player.is_paused() || self.player.would_replay() && screen.has_keys();
            match screen.input((!waits).then_some(due))? {
                Some(Input::Quit) => return Ok(()),
                Some(Input::Redraw) => {}
                Some(Input::Key(KeyCode::Char('z'))) => self.overview = !self.overview,
                Some(Input::Key(key)) => {
                    command(key).into_iter().for_each(|it| self.player.obey(it));
                    due = due.min(Instant::now() + self.player.pace());
                }
                None if self.player.is_over() => return Ok(()),
                None => due = Instant::now() + self.player.advance(),
            }
        }
    }

    fn refocus(&mut self) {
        let film = self.player.film();
        if self.player.is_paused() || !film.leaps() || self.focus.1.elapsed() >= LINGER {
            self.focus = (film.agent(), Instant::now());
        }
    }

    fn lay_out(&self, view: &mut View, title: &str, size: [usize; 2]) -> Vec<String> {
        let (film, is_paused) = (self.player.film(), self.player.is_paused());
        let space = match is_paused {
            _ if self.player.would_replay() => "space replay",
            true => "space play",
            false => "space pause",
        };
        let frontier = is_paused.then(|| film.frontier(HEAD)).flatten();
        let page = Page {
            title,
            scene: film.scene(),
            focus: self.focus.0,
            overview: self.overview,
            frontier: frontier.as_ref(),
            message: None,
            status: &self.player.status(),
            keys: &[space, "← → step", "+ - speed", "Home End jump"],
        };
        view.lay_out(&page, size)
    }
}

fn command(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Char(' ') => Command::Toggle,
        KeyCode::Right | KeyCode::Down => Command::Step(1),
        KeyCode::Left | KeyCode::Up => Command::Step(-1),
        KeyCode::PageDown => Command::Leap(1),
        KeyCode::PageUp => Command::Leap(-1),
        KeyCode::Home => Command::Jump(0),
        KeyCode::End => Command::Jump(usize::MAX),
        KeyCode::Char('+' | '=') => Command::Shift(1),
        KeyCode::Char('-' | '_') => Command::Shift(-1),
        _ => return None,
    })
}
