//! Plays a film on the terminal.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use crossterm::event::KeyCode;
use maze_core::Position;

use super::film::Film;
use crate::{
    output::Stdout,
    terminal::{FRAME, Input, Page, Screen, View},
};

/// The speed goes up and down by factors of two, this many times.
const GEARS: i32 = 20;
/// The share of its beat that a glide takes. Then the agent rests.
const GLIDE: f64 = 0.7;
/// A search with more beats goes too fast to be followed, and is best seen whole.
const FOLLOWED_BEATS: usize = 5000;
/// BFS and A* leap from branch to branch. The view waits this long before it leaps after them.
const LINGER: Duration = Duration::from_secs(1);

struct Player<'f, 'm> {
    film: &'f mut Film<'m>,
    delay: Duration,
    gear: i32,
    is_paused: bool,
    /// Whether a large maze is shrunk to fit.
    overview: bool,
    /// The cell that is kept in view, and since when.
    focus: (Position, Instant),
    /// The frames of the present glide: those shown, and all.
    glide: (u32, u32),
}

/// A search stays on the screen until the user quits, and a mere journey ends by itself. The last
/// frame and the result are left behind.
pub(super) fn play(
    film: &mut Film,
    title: &str,
    delay: Duration,
    out: &mut Stdout,
) -> io::Result<()> {
    let (overview, focus) = (film.acts()[0].len() > FOLLOWED_BEATS, (film.agent(), Instant::now()));
    let mut player =
        Player { film, delay, gear: 0, is_paused: false, overview, focus, glide: (1, 1) };
    let mut view = View::new();
    player.run(&mut Screen::open(out)?, &mut view, title)?;
    view.last_picture().iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "\n{}", player.film.status())
}

impl Player<'_, '_> {
    fn run(&mut self, screen: &mut Screen, view: &mut View, title: &str) -> io::Result<()> {
        let stays = self.film.has_search() && screen.has_keys();
        let mut due = Instant::now() + self.delay;
        loop {
            self.refocus();
            screen.draw(self.lay_out(view, title, screen.size()))?;
            let waits = self.is_paused || stays && self.is_over();
            match screen.input((!waits).then_some(due))? {
                Some(Input::Quit) => return Ok(()),
                Some(Input::Redraw) => {}
                Some(Input::Key(key)) => {
                    self.press(key);
                    due = due.min(Instant::now() + self.duration(self.film.beat()));
                }
                None if self.is_over() => return Ok(()),
                None => due = Instant::now() + self.advance(),
            }
        }
    }

    fn is_over(&self) -> bool {
        self.film.beat() == self.film.last_beat() && self.glide.0 == self.glide.1
    }

    fn duration(&self, beat: usize) -> Duration {
        self.film.duration(beat, self.delay).mul_f64(0.5f64.powi(self.gear))
    }

    /// Goes to the next frame, and returns how long it stays.
    fn advance(&mut self) -> Duration {
        let (shown, frames) = self.glide;
        if shown < frames {
            return self.glide_to(shown + 1, frames);
        }
        let next = self.film.beat() + 1;
        let duration = self.duration(next);
        // Beats too short to be seen share a frame. A journey at its own speed shows every move.
        if duration < FRAME && (self.film.has_search() || self.gear > 0) {
            let beats = FRAME.div_duration_f64(duration) as usize;
            let act = self.film.acts().into_iter().find(|act| act.contains(&next));
            let end = act.map_or(next, |act| act.end - 1);
            self.seek(self.film.beat().saturating_add(beats).min(end));
            return FRAME;
        }
        let cells = self.film.seek(next);
        let frames = (GLIDE * duration.div_duration_f64(FRAME)) as usize;
        self.glide_to(1, cells.min(frames).max(1) as u32)
    }

    fn glide_to(&mut self, frame: u32, frames: u32) -> Duration {
        self.glide = (frame, frames);
        self.film.glide(f64::from(frame) / f64::from(frames));
        let duration = self.duration(self.film.beat());
        let each = duration.mul_f64(GLIDE) / frames;
        if frame < frames { each } else { duration.saturating_sub(each * (frames - 1)) }
    }

    fn seek(&mut self, beat: usize) {
        self.film.seek(beat);
        self.glide = (1, 1);
    }

    fn step_to(&mut self, beat: usize) {
        self.is_paused = true;
        self.seek(beat);
    }

    fn press(&mut self, key: KeyCode) {
        let (beat, last) = (self.film.beat(), self.film.last_beat());
        let leap = (last / 20).max(2);
        match key {
            KeyCode::Char(' ') if self.film.has_search() && self.is_over() => {
                self.seek(0);
                self.is_paused = false;
            }
            KeyCode::Char(' ') => self.is_paused = !self.is_paused,
            KeyCode::Right | KeyCode::Down => self.step_to(beat + 1),
            KeyCode::Left | KeyCode::Up => self.step_to(beat.saturating_sub(1)),
            KeyCode::PageDown => self.step_to(beat + leap),
            KeyCode::PageUp => self.step_to(beat.saturating_sub(leap)),
            KeyCode::Home => self.step_to(0),
            KeyCode::End => self.step_to(last),
            KeyCode::Char('+' | '=') => self.gear = (self.gear + 1).min(GEARS),
            KeyCode::Char('-' | '_') => self.gear = (self.gear - 1).max(-GEARS),
            KeyCode::Char('z') => self.overview = !self.overview,
            _ => {}
        }
    }

    fn refocus(&mut self) {
        if self.is_paused || !self.film.leaps() || self.focus.1.elapsed() >= LINGER {
            self.focus = (self.film.agent(), Instant::now());
        }
    }

    fn lay_out(&self, view: &mut View, title: &str, size: [usize; 2]) -> Vec<String> {
        let speed = match self.gear {
            0 => String::new(),
            gear @ 1.. => format!("  [speed {}x]", 1 << gear),
            gear => format!("  [speed 1/{}]", 1 << -gear),
        };
        let (pause, space) = match self.is_paused {
            _ if self.film.has_search() && self.is_over() => ("", "space replay"),
            true => ("  [paused]", "space play"),
            false => ("", "space pause"),
        };
        let page = Page {
            title,
            scene: self.film.scene(),
            focus: self.focus.0,
            overview: self.overview,
            message: None,
            status: &format!("{}{speed}{pause}", self.film.status()),
            keys: &[space, "← → step", "+ - speed", "Home End jump"],
        };
        view.lay_out(&page, size)
    }
}
